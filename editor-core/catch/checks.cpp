#include "editor-core/catch/files/names.h"
#include "editor-core/catch/game/corridor.h"
#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/document/checking.h"
#include "editor-core/document/text.h"

#include <cmath>
#include <set>

// What the game would drop or misplay. The ranking criteria are in ranking/.
namespace tactus::osu {
namespace {

class MapChecker {
public:
    MapChecker(const Map& map, const CheckContext& context)
        : m_map(map), m_header(map.header()), m_context(context), m_songLength(context.songLength),
          m_problems(map) {}

    std::vector<Problem> run() {
        const Folder* const folder = m_context.folder.get();
        if (const Folder::File* const song = folder != nullptr ? folder->find(m_map.songName()) : nullptr;
            song != nullptr && folder->soundOf(*song))
            m_songLength = folder->soundOf(*song)->length;
        checkLines();
        checkHeader();
        checkTiming();
        checkBreaks();
        checkObjects();
        checkSongEnd();
        checkCatchable();
        if (folder != nullptr) checkRanking(m_map, SetView(m_map, m_context), m_problems);
        return std::move(m_problems).inFileOrder();
    }

private:
    Problem& error(LineId line, std::string_view rule, std::string message) {
        return m_problems.error(line, rule, std::move(message));
    }
    Problem& warn(LineId line, std::string_view rule, std::string message) {
        return m_problems.warn(line, rule, std::move(message));
    }

    void checkLines() {
        const auto tidy = remedyFix("Tidy the file", "tidy");
        bool isFirst = true;
        for (const Line& line : m_map.document().lines()) {
            if (trimmed(line.text()).empty()) continue;
            if (std::exchange(isFirst, false) && !trimmed(line.text()).starts_with("osu file format v"))
                warn(line.id, "no-version",
                     "the file does not start with \"osu file format v14\", so that version is assumed");
            const Flaw flaw = m_map.flawOf(line.id);
            if (flaw == Flaw::None) continue;
            error(line.id, isDropped(flaw) ? "dropped-line" : "misread-line", flawMessage(flaw, line.text()))
                .fix = tidy;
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
                warn(
                    m_header.lineOf(key), "clamped",
                    fmt::format("{} is out of range, so the game uses {}", nameOf(key), numberText(value, 4)))
                    .fix = keyFix("Write what the game uses", key, numberText(value, 4));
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
        }
    }

    void checkObjects() {
        if (!m_map.playsAsCatch()) return;
        for (const TimedLine& line : m_map.objects().order()) {
            const MapObject& object = m_map.objects()[line.id];
            if (object.kind != ObjectKind::Shower && (object.x < 0 || object.x > fieldWidth))
                warn(line.id, "outside-field",
                     fmt::format("its x of {} is outside the field, so it falls at the wall",
                                 numberText(object.x)));
            if (object.body && object.body->isCutShort)
                error(line.id, "too-large",
                      "it asks for more objects, or a longer curve, than can be played");
            else if (object.kind == ObjectKind::Shower && object.body->nested.empty())
                warn(line.id, "no-length", "the shower has no length, so no banana falls");
            else if (object.kind == ObjectKind::Stream)
                checkStream(line.id, object);
        }
    }

    void checkSongEnd() {
        const TimeIndex& order = m_map.objects().order();
        const auto first = firstAfter(order, m_songLength ? mapTime(*m_songLength) : endOfTime);
        if (first == order.end() || !m_map.playsAsCatch()) return;
        const auto more = std::distance(first, order.end()) - 1;
        warn(first->id, "after-song",
             fmt::format("it starts {:.0f} ms after the song's end{}", first->time - mapTime(*m_songLength),
                         more > 0 ? fmt::format(", with {} after it", counted(more, "object")) : ""));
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
        const bool isForRanking = m_context.folder && m_header.mode == Mode::Catch;
        const std::vector<Drop> drops = dropsIn(m_map, wholeMap, {});
        Corridor corridor(drops, m_map.playfield(), fieldWidth / 2);
        if (isForRanking) corridor.askForTinyDroplets();
        std::set<LineId> named;
        for (const auto& [drop, shortfall] : corridor.uncatchable()) {
            if (!named.insert(drop.owner).second) continue;
            const bool isTiny = drop.type == FallingType::Tiny;
            m_problems
                .add(severity, drop.owner, "uncatchable",
                     fmt::format("no player can catch its {} at {} ms as well as all {} it: the catcher "
                                 "falls {} px short",
                                 isTiny ? "tiny droplet" : nameOf(drop.type), numberText(drop.time, 0),
                                 isTiny ? "around" : "before", std::ceil(shortfall)))
                .time = songTime(drop.time);
        }
    }

    const Map& m_map;
    const Header& m_header;
    const CheckContext& m_context;
    std::optional<Seconds> m_songLength;
    ProblemList m_problems;
};

} // namespace

std::vector<Problem> Map::check(const CheckContext& context) const {
    return MapChecker(*this, context).run();
}

} // namespace tactus::osu
