#include "tools/timing-trial/songs/generator.h"
#include "tools/timing-trial/songs/score.h"

#include <QTemporaryDir>

#include <fmt/format.h>

namespace tactus::trial {
namespace {

std::string verdictOn(const audio::Timing& timing, const Score& score) {
    return fmt::format("found {:8.3f} in {:2} sections, confidence {:.2f}, worst beat {:5.1f} ms",
                       timing.hasSteadyBeat() ? timing.sections.front().bpm : 0, timing.sections.size(),
                       timing.confidence, 1000 * score.worstMiss);
}

void tryGenerated(Tempo tempo, int firstSeed, int count) {
    const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("song.wav").toStdString();
    int rightBpm = 0;
    int rightOffset = 0;
    int rightDownbeat = 0;
    double beats = 0;
    double near = 0;
    double nearInOctave = 0;
    double sections = 0;
    for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
        const GeneratedSong song = generateSong(seed, tempo);
        writeSong(path, song.samples);
        const audio::Timing timing = findTiming(audio::Song(path, {})).value();
        const Score score = scoreOf(timing, song.beats, song.beatsPerBar);
        const auto length = static_cast<double>(song.beats.size());
        const bool isRight = tempo == Tempo::Steady ? score.hasRightBpm && score.worstMiss <= 0.005
                                                    : score.beatsNearInOctave >= 0.95 * length;
        fmt::print("{:6} {:9} {:9.5f} from {:7.4f} s: {}, {:3.0f}% near{}{}\n", seed, song.style,
                   60 / (song.beats[1] - song.beats[0]), song.beats[0], verdictOn(timing, score),
                   100 * score.beatsNear / length, score.hasRightDownbeat ? "" : ", other downbeat",
                   isRight ? "" : ", MISSED");
        std::fflush(stdout);
        rightBpm += score.hasRightBpm;
        rightOffset += score.hasRightBpm && score.worstMiss <= 0.005;
        rightDownbeat += score.hasRightDownbeat;
        beats += length;
        near += score.beatsNear;
        nearInOctave += score.beatsNearInOctave;
        sections += static_cast<double>(timing.sections.size());
    }
    if (tempo == Tempo::Steady)
        fmt::print("One section within 0.02 BPM: {} of {}. Every beat within 5 ms: {} of those.\n", rightBpm,
                   count, rightOffset);
    fmt::print("Beats within 10 ms: {:.1f}%, and in the right octave {:.1f}%. Downbeat: {} of {}. Sections a "
               "song: {:.1f}.\n",
               100 * near / beats, 100 * nearInOctave / beats, rightDownbeat, count, sections / count);
}

void tryFile(const std::filesystem::path& path, double bpm, double firstBeat) {
    const audio::Song song(path, {});
    const std::optional<audio::Timing> timing = findTiming(song);
    if (!timing) throw std::runtime_error(song.error());
    const Score score = scoreOf(*timing, evenBeats(firstBeat, bpm, audio::secondsAt(song.length())), 4);
    fmt::print("{:34} {:8.3f}: {}{}\n", path.filename().string(), bpm, verdictOn(*timing, score),
               score.hasRightBpm && score.worstMiss <= 0.010 ? "" : ", MISSED");
}

} // namespace
} // namespace tactus::trial

int main(int argc, char** argv) try {
    using namespace tactus::trial;
    const std::map<std::string, Tempo> tempos{
        {"steady", Tempo::Steady}, {"steps", Tempo::Steps}, {"drift", Tempo::Drift}};
    if (argc != 4) {
        fmt::print(stderr, "Usage: timing-trial steady|steps|drift FIRST_SEED COUNT\n"
                           "       timing-trial SONG BPM SECONDS_OF_A_BEAT\n");
        return 2;
    }
    if (tempos.contains(argv[1]))
        tryGenerated(tempos.at(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]));
    else
        tryFile(argv[1], std::stod(argv[2]), std::stod(argv[3]));
} catch (const std::exception& error) {
    std::fprintf(stderr, "timing-trial: %s\n", error.what());
    return 1;
}
