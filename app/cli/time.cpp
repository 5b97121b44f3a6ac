#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "audio/analysis/timing.h"

namespace tactus::cli {
namespace {

// To a hundredth, which is finer than any attack.
double songMilliseconds(double seconds) {
    return std::round(seconds * 1e5) / 100 + 0.0; // adding zero turns -0 into 0
}

Json sectionsJson(std::span<const audio::TempoSection> sections) {
    Json list = Json::array();
    for (const audio::TempoSection& section : sections)
        list.push_back({{"time", songMilliseconds(section.time)},
                        {"bpm", section.bpm},
                        {"beat_in_bar", section.beatInBar + 1}});
    return list;
}

Json timingJson(const audio::Timing& timing) {
    Json answer{{"sections", sectionsJson(timing.sections)},
                {"confidence", std::round(timing.confidence * 100) / 100},
                {"alternatives", Json::array()},
                {"beats_per_bar", timing.beatsPerBar},
                {"beats", Json::array()}};
    for (const audio::TimingAlternative& alternative : timing.alternatives)
        answer["alternatives"].push_back(
            {{"kind", nameOf(alternative.kind)}, {"sections", sectionsJson(alternative.sections)}});
    for (const double beat : timing.beats) answer["beats"].push_back(songMilliseconds(beat));
    return answer;
}

std::string sectionText(const audio::TempoSection& section) {
    return fmt::format("{:.7g} BPM from {:.1f} ms{}", section.bpm, songMilliseconds(section.time),
                       section.beatInBar == 0 ? ""
                                              : fmt::format(" (beat {} of its bar)", section.beatInBar + 1));
}

void printTiming(const audio::Timing& timing) {
    if (!timing.hasSteadyBeat()) return printLine("no steady beat");
    for (const audio::TempoSection& section : timing.sections) printLine(sectionText(section));
    printLine(fmt::format("beats in a bar: {}", timing.beatsPerBar));
    printLine(fmt::format("confidence: {:.2f}", timing.confidence));
    printLine("alternatives:");
    for (const audio::TimingAlternative& alternative : timing.alternatives)
        printLine(
            fmt::format("  {}: {}", nameOf(alternative.kind), sectionText(alternative.sections.front())));
}

} // namespace

Result<Status> timeSong(const Options& options) {
    if (!(options.spanFrom < options.spanTo)) return failure("--from must come before --to");
    const audio::Song song(options.paths.front(), {});
    const std::optional<audio::Timing> timing =
        findTiming(song, {options.spanFrom / 1000, options.spanTo / 1000});
    if (!timing) return failure("{}", song.error());
    const double length = 1000 * audio::secondsAt(song.length());
    if (options.spanFrom >= length) return failure("--from is past the song's end, at {:.0f} ms", length);
    if (options.json)
        printJson(timingJson(*timing));
    else
        printTiming(*timing);
    return Status::Done;
}

} // namespace tactus::cli
