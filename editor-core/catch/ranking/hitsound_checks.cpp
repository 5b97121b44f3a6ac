#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/catch/ranking/used_files.h"
#include "editor-core/catch/sounds.h"
#include "editor-core/document/text.h"

namespace tactus::osu {
namespace {

/// A WAV's header and nothing more, which is how a sample is silenced.
constexpr std::uint64_t blankWavBytes = 44;

/// Anything but the same plain sound on every object.
bool hasHitsounds(const Map& map) {
    std::optional<std::tuple<int, int, std::string_view>> plain;
    for (const TimedLine& line : map.objects().order()) {
        for (const Hitsound& hit : hitsoundsOf(map.objectLine(line.id))) {
            const HitSample sample = asPlayed(hit.sample, map.timing(), line.time);
            const std::tuple sound(std::max(sample.normalSet, 1), sample.index, sample.file);
            if (hit.additions != 0 || plain.value_or(sound) != sound) return true;
            plain = sound;
        }
    }
    return false;
}

class HitsoundChecker {
public:
    HitsoundChecker(const Map& map, const SetView& set, ProblemList& problems)
        : m_map(map), m_set(set), m_problems(problems) {}

    void run() {
        const std::vector<Sound>& sounds = m_set.sounds();
        // Mania may do without, and its samples are often the music itself.
        const bool isMania = m_map.header().mode == Mode::Mania;
        if (!isMania && m_set.own().hasObjects && !hasHitsounds(m_map))
            m_problems.error(LineId::None, "no-hitsounds",
                             "every object has the same plain sound; a map must be hitsounded");
        // A hit's additions follow its normal sound.
        const auto startsAnother = [](const Sound& sound) {
            return sound.voice == Sound::Voice::Hit || sound.voice == Sound::Voice::Tick;
        };
        for (auto first = sounds.begin(); first != sounds.end();) {
            const auto end = std::find_if(first + 1, sounds.end(), startsAnother);
            bool isHeard = false;
            for (const Sound& sound : std::span(first, end)) isHeard = faultOf(sound).empty() || isHeard;
            if (!isMania && first->voice == Sound::Voice::Hit) checkHit(*first, isHeard);
            first = end;
        }
        closeQuietRun();
        for (const auto& [sample, hits] : m_dullHits)
            m_problems.error(
                hits.first, "dull-hit",
                fmt::format("{}, and {} no better sound; each must have a WAV or Ogg that strikes "
                            "within 5 ms",
                            m_faults[sample],
                            hits.count == 1 ? "this hit has" : fmt::format("{} hits have", hits.count)));
    }

private:
    struct Hits {
        LineId first = LineId::None;
        std::size_t count = 0;

        void add(LineId line) {
            if (count++ == 0) first = line;
        }
    };

    /// The fruit or stream that starts with the sound; `None` for an end or a repeat, which may be soft.
    LineId objectStarting(const Sound& sound) const {
        const double time = mapTime(sound.time);
        const auto found = m_map.objects().order().lowerBound({time - 1e-3});
        return found != m_map.objects().order().end() && found->time < time + 1e-3 &&
                       m_map.objects()[found->id].kind != ObjectKind::Shower
                   ? found->id
                   : LineId::None;
    }

    void checkHit(const Sound& hit, bool isHeard) {
        const bool isQuiet = hit.gain < 0.105F;
        const LineId object = isHeard && !isQuiet ? LineId::None : objectStarting(hit);
        if (object == LineId::None) return;
        if (!isHeard) m_dullHits[hit.sample].add(object);
        if (!isQuiet) return;
        constexpr Seconds onePassage{10};
        if (hit.time - std::exchange(m_lastQuiet, hit.time) > onePassage) closeQuietRun();
        m_quietGain = m_quiet.count == 0 ? hit.gain : std::max(m_quietGain, hit.gain);
        m_quiet.add(object);
    }

    void closeQuietRun() {
        if (m_quiet.count > 0)
            m_problems.warn(
                m_quiet.first, "quiet-hit",
                fmt::format("{} a volume of {:.0f}% or less; hits must be audible, which takes more than 10%",
                            m_quiet.count == 1 ? "it has"
                                               : fmt::format("{} objects from here on have", m_quiet.count),
                            m_quietGain * 100));
        m_quiet = {};
    }

    /// Why that sound alone would not do for a hit; empty if it would.
    const std::string& faultOf(const Sound& sound) {
        const auto [known, isNew] = m_faults.try_emplace(sound.sample);
        if (isNew && !sound.sample.empty()) known->second = examine(sound);
        return known->second;
    }

    std::string examine(const Sound& sound) {
        const Folder::File* const file = firstFound(m_set.folder(), m_map.filesForSample(sound.sample));
        const auto report = [&](Severity severity, std::string_view rule, std::string message) {
            m_problems.add(severity, objectStarting(sound), rule, std::move(message)).time = sound.time;
        };
        // The skin stands in for a numbered sample, but nothing does for a named one.
        if (file == nullptr && m_set.isAtHome() && sound.sample.find('.') != std::string::npos)
            report(Severity::Warning, "missing-file",
                   fmt::format("the sample {} is not in the set", excerpt(sound.sample)));
        if (file == nullptr) return {};
        const std::string name = excerpt(file->name);
        if (file->size == 0 || file->size == blankWavBytes) return name + " is silent";
        const Result<SoundFacts>& facts = m_set.folder().soundOf(*file);
        if (!facts) {
            report(Severity::Error, "unreadable-file",
                   fmt::format(
                       "the sample {} holds no sound that can be read; a silent one must be the 44-byte WAV",
                       name));
            return {};
        }
        if (!facts->impact) {
            report(Severity::Error, "silent-sample",
                   fmt::format("{} is {} bytes of silence; a silent sample must be the 44-byte WAV", name,
                               file->size));
            return name + " is silent";
        }
        if (facts->length.milliseconds() < 25 - 1e-6)
            report(Severity::Error, "short-sample",
                   fmt::format("{} lasts {} ms; a sample must last 25 ms or more", name,
                               numberText(facts->length.milliseconds(), 2)));
        if (facts->format != SoundFacts::Format::Wav && facts->format != SoundFacts::Format::Vorbis)
            return name + " is neither WAV nor Ogg";
        if (facts->impact->milliseconds() <= 5 + 1e-6) return {};
        return fmt::format("{} strikes after {} ms", name, numberText(facts->impact->milliseconds(), 1));
    }

    const Map& m_map;
    const SetView& m_set;
    ProblemList& m_problems;
    std::unordered_map<std::string_view, std::string> m_faults;
    std::map<std::string_view, Hits> m_dullHits;
    Hits m_quiet;
    Seconds m_lastQuiet;
    float m_quietGain = 0;
};

} // namespace

void checkHitsounds(const Map& map, const SetView& set, ProblemList& problems) {
    HitsoundChecker(map, set, problems).run();
}

} // namespace tactus::osu
