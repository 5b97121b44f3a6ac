#include "editor-core/catch/files/names.h"
#include "editor-core/catch/game/corridor.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/text.h"

#include <cmath>
#include <set>

// What the game would drop or misplay.
namespace tactus::osu {
namespace {

class MapChecker {
public:
    MapChecker(const Map& map, const CheckContext& context)
        : m_map(map), m_header(map.header()), m_context(context) {}

    std::vector<Problem> run() {
        checkLines();
        checkHeader();
        checkTiming();
        checkBreaks();
        checkObjects();
        checkCatchable();
        std::ranges::stable_sort(m_problems, {}, [&](const Problem& problem) {
            return m_map.document().line(problem.line).place;
        });
        return std::move(m_problems);
    }

private:
    void report(Severity severity, LineId line, std::string_view rule, std::string message) {
        std::optional<Seconds> time;
        if (m_map.roleOf(line) == LineRole::Object) time = songTime(m_map.objects()[line].time);
        if (m_map.roleOf(line) == LineRole::TimingPoint) time = songTime(m_map.timing()[line].time);
        if (m_map.roleOf(line) == LineRole::Break)
            time = songTime(parseEvent(m_map.textOf(line), timeShiftOf(m_header.version)).start);
        m_problems.push_back({line, time, severity, rule, std::move(message)});
    }
    void error(LineId line, std::string_view rule, std::string message) {
        report(Severity::Error, line, rule, std::move(message));
    }
    void warn(LineId line, std::string_view rule, std::string message) {
        report(Severity::Warning, line, rule, std::move(message));
    }

    void checkLines() {
        bool isFirst = true;
        for (const Line& line : m_map.document().lines()) {
            if (trimmed(line.text()).empty()) continue;
            if (std::exchange(isFirst, false) && !trimmed(line.text()).starts_with("osu file format v"))
                warn(line.id, "no-version",
                     "the file does not start with \"osu file format v14\", so that version is assumed");
            const Flaw flaw = m_map.flawOf(line.id);
            if (flaw == Flaw::None) continue;
            error(line.id, isDropped(flaw) ? "dropped-line" : "misread-line", flawMessage(flaw, line.text()));
        }
    }

    void checkHeader() {
        const Difficulty& used = m_header.difficulty;
        const std::array<std::pair<Key, double>, 6> settings{{{Key::HPDrainRate, used.drainRate},
                                                              {Key::CircleSize, used.circleSize},
                                                              {Key::OverallDifficulty, used.overall},
                                                              {Key::ApproachRate, used.approachRate},
                                                              {Key::SliderMultiplier, used.sliderMultiplier},
                                                              {Key::SliderTickRate, used.tickRate}}};
        for (const auto& [key, value] : settings) {
            if (std::abs(gameNumber(m_header[key]).value_or(value) - value) > 1e-4)
                warn(m_header.lineOf(key), "clamped",
                     fmt::format("{} is out of range, so the game uses {}", nameOf(key),
                                 numberText(value, 4)));
        }
        const auto checkName = [&](LineId line, const std::string& name) {
            if (!staysInFolder(name))
                error(line, "outside-folder", fmt::format("{} is not in the map's folder", excerpt(name)));
        };
        checkName(m_header.lineOf(Key::AudioFilename), m_header[Key::AudioFilename]);
        checkName(m_header.backgroundLine, m_header.background);
        if (m_header[Key::AudioFilename].empty())
            warn(m_header.lineOf(Key::AudioFilename), "no-song", "the map names no song");
    }

    void checkTiming() {
        const TimingTable& timing = m_map.timing();
        if (timing.reds().empty() && !m_map.objects().order().empty())
            error(LineId::None, "no-red-point",
                  "the map has no red point: osu!stable refuses it, and lazer plays it at 60 BPM");
        const TimedLine* last = nullptr;
        for (const TimedLine& line : timing.order()) {
            const TimingPoint& point = timing[line.id];
            if (last != nullptr && last->place > line.place)
                warn(last->id, "points-unsorted",
                     "this point stands after a later one; osu!stable needs them in time order");
            last = &line;
            if (point.isRed && timing.redLineAt(line.time) != line.id)
                warn(line.id, "point-overruled", "an earlier red point at the same time overrules this one");
            if (!point.isRed && timing.lineAt(line.time) != line.id)
                warn(line.id, "point-overruled", "a later green point at the same time overrules this one");
            if (!point.isRed && !timing.reds().empty() && line.time < timing.reds().front().time)
                warn(line.id, "green-before-red",
                     "osu!stable misreads a green point before the first red one");
            if (point.isRed && point.beatLength() != point.beatField)
                warn(line.id, "clamped",
                     fmt::format("its tempo is out of range, so the game uses {} BPM",
                                 numberText(point.bpm())));
            if (!point.isRed && m_map.playsAsCatch() && point.beatField < 0 &&
                std::abs(100 / -point.beatField - point.speed()) > 1e-6)
                warn(
                    line.id, "clamped",
                    fmt::format("its speed is out of range, so the game uses {}", numberText(point.speed())));
        }
    }

    void checkBreaks() {
        for (const auto& [start, end, line] : m_map.breaks()) {
            if (m_header.version < firstLazerVersion &&
                (start != std::floor(start) || end != std::floor(end)))
                error(line, "fractional-break", "osu!stable refuses a map whose break is not in whole ms");
            if (!between(m_map.objects().order(), start + 1, end - 1).empty())
                warn(line, "object-in-break", "an object starts during this break");
        }
    }

    void checkObjects() {
        if (!m_map.playsAsCatch()) return;
        double lastStart = -endOfTime;
        for (const TimedLine& line : m_map.objects().order()) {
            const MapObject& object = m_map.objects()[line.id];
            if (line.time - std::exchange(lastStart, line.time) < sameMoment)
                warn(line.id, "same-moment", "it starts at the same moment as the object before");
            if (object.kind != ObjectKind::Shower && (object.x < 0 || object.x > fieldWidth))
                warn(line.id, "outside-field",
                     fmt::format("its x of {} is outside the field, so it falls at the wall",
                                 numberText(object.x)));
            if (m_context.songLength && songTime(object.time) > *m_context.songLength)
                warn(line.id, "after-song", "it starts after the song's end");
            if (object.body && object.body->isCutShort)
                error(line.id, "too-large",
                      "it asks for more objects, or a longer curve, than can be played");
            else if (object.kind == ObjectKind::Shower && object.body->nested.empty())
                warn(line.id, "no-length", "the shower has no length, so no banana falls");
            else if (object.kind == ObjectKind::Stream)
                checkStream(line.id, object);
        }
    }

    void checkStream(LineId id, const MapObject& stream) {
        if (stream.body->plan.length <= 1e-7)
            warn(id, "no-length", "the stream has no length, so it is two fruit in one place");
        const double next = m_map.timing().nextTime(stream.time);
        if (next - stream.time <= sameMoment &&
            m_map.paceAt(next).velocity != stream.body->plan.pace.velocity)
            warn(id, "late-point",
                 fmt::format("a timing point comes {} ms too late to give this stream its velocity",
                             numberText(next - stream.time, 3)));
        const std::string_view path = m_map.objectLine(id).path;
        if (m_header.version < firstLazerVersion && path.find_first_of("BCLP", 1) != std::string_view::npos)
            warn(id, "mixed-curves",
                 "its path has several curve letters; osu!stable applies the last to all of it");
    }

    void checkCatchable() {
        // An osu!standard map was not made for a catcher.
        const Severity severity = m_header.mode == Mode::Catch ? Severity::Error : Severity::Warning;
        std::set<LineId> named;
        for (const auto& [drop, shortfall] : uncatchableIn(m_map)) {
            if (!named.insert(drop.owner).second) continue;
            m_problems.push_back(
                {drop.owner, songTime(drop.time), severity, "uncatchable",
                 fmt::format("no player can catch its {} at {} ms as well as all before it: the catcher "
                             "falls {} px short",
                             nameOf(drop.type), numberText(drop.time, 0), std::ceil(shortfall))});
        }
    }

    const Map& m_map;
    const Header& m_header;
    const CheckContext& m_context;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> Map::check(const CheckContext& context) const {
    return MapChecker(*this, context).run();
}

} // namespace tactus::osu
