#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/game/dues.h"
#include "editor-core/catch/easing/sketch.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/stars.h"
#include "editor-core/convert/conversion.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/thinning.h"
#include "editor-core/timing/grid.h"

#include <set>

// From a Violet Rush level to a catch map.
namespace tactus {
namespace {

/// Left, down, up and right lie across the field as on a dance pad, and the diagonals next to them.
double homeOfSide(arrows::Direction side) {
    return std::array{312, 368, 432, 400, 200, 144, 80, 112}[std::size_t(side)];
}

/// The tier in which such a rhythm is usual.
osu::Tier tierForRhythm(const std::vector<arrows::Due>& dues) {
    std::vector<Seconds> times(dues.size());
    std::ranges::transform(dues, times.begin(), &arrows::Due::time);
    const double quick = gapAtShare(times, 0.2).milliseconds();
    using enum osu::Tier;
    return quick >= 240 ? Salad : quick >= 120 ? Platter : quick >= 62 ? Rain : Overdose;
}

class MapMaker {
public:
    MapMaker(const arrows::Level& level, std::string_view title)
        : m_level(level), m_dues(arrows::duesIn(level, {{}, osu::songTime(osu::largestNumber / 2)})),
          m_tier(tierForRhythm(m_dues)), m_blank(blankFor(title)) {}

    Conversion make() && {
        addFruit();
        addShowers();
        dropTheRest();
        std::ranges::stable_sort(m_result.dropped, {}, &Loss::time);
        std::unique_ptr<osu::Map> map = osu::realise(*m_blank, std::move(m_sketch), m_tier, osu::endOfTime);
        describe(*map);
        m_result.chart = std::move(map);
        return std::move(m_result);
    }

private:
    std::unique_ptr<osu::Map> blankFor(std::string_view title) const {
        // The game wants the red point ahead of every object.
        const Seconds bar = m_level.timeOf(4);
        const Seconds origin = m_level.header().gridStart;
        const Seconds first = std::min(m_level.extent().value_or(TimeSpan{origin}).start,
                                       m_dues.empty() ? origin : m_dues.front().time);
        const double barsBack = std::max(0.0, std::ceil((origin - first - instant) / bar));
        std::unique_ptr<osu::Map> map = osu::firstDifficulty({.title = std::string(title),
                                                              .creator = "Unknown",
                                                              .difficulty = std::string(osu::nameOf(m_tier)),
                                                              .bpm = m_level.header().bpm(),
                                                              .firstBeat = origin - bar * barsBack},
                                                             m_level.songName());
        std::vector<double> marks;
        for (const Beat mark : m_level.bookmarks())
            marks.push_back(std::round(osu::mapTime(m_level.tempo().secondsAt(mark))));
        map->apply(osu::writeBookmarks(*map, std::move(marks)).patch);
        return map;
    }

    void drop(LineId line, Seconds time, std::string_view reason) {
        m_result.dropped.push_back({m_level.document().lineNumber(line), time, reason});
    }

    void addFruit() {
        std::vector<osu::Figure>& figures = m_sketch.figures;
        std::int64_t lastBar = -1;
        for (const arrows::Due& due : m_dues) {
            const double time = std::round(osu::mapTime(due.time));
            if (!figures.empty() && time - figures.back().start() <= osu::sameMoment) {
                drop(due.line, due.time, "an arrow due together with another");
                continue;
            }
            const double x = homeOfSide(arrows::turned(due.arrow.direction, due.isInverse() ? 4 : 0));
            const double jump = figures.empty() ? 0 : std::abs(x - figures.back().course.back().x);
            const bool isSpecial = due.arrow.type != arrows::ArrowType::Normal;
            const std::int64_t bar = barAt(m_level.tempo(), due.time);
            figures.push_back({.course = {{time, x, {x, x}}},
                               .sounds = {{isSpecial ? int(osu::Addition::Whistle) : 0}},
                               .weight = metricalWeight(m_level.tempo(), due.time) + jump / osu::fieldWidth,
                               .approach = jump > 300   ? osu::Movement::Hyperdash
                                           : jump > 200 ? osu::Movement::Dash
                                                        : osu::Movement::Walk,
                               .startsPhrase = std::exchange(lastBar, bar) != bar});
        }
    }

    void addShowers() {
        for (const TimedLine& line : m_level.blocks()) {
            const arrows::Challenge* const challenge = m_level.challengeOf(m_level.event(line.id));
            const Seconds start = m_level.timeOf(line.time);
            if (challenge == nullptr || start < Seconds{} || osu::mapTime(start) > osu::largestNumber / 2)
                continue;
            const Seconds end = snap(m_blank->tempo(), start + m_level.durationOf(m_level.event(line.id)), 2);
            m_sketch.showers.push_back(
                {.span = {osu::mapTime(snap(m_blank->tempo(), start, 12)), osu::mapTime(end)}});
            m_challenges.insert(line.id);
            drop(line.id, start, "the hazards of a challenge, for which bananas fall where there is room");
        }
    }

    void dropTheRest() {
        std::set<LineId> used = m_challenges;
        for (const arrows::Due& due : m_dues) used.insert(due.line);
        for (const TimedLine& line : m_level.events()) {
            if (used.contains(line.id)) continue;
            drop(line.id, m_level.timeOf(line.time),
                 m_level.event(line.id).kind == arrows::EventKind::Pattern
                     ? "a pattern block that sends no arrow"
                     : "an event that the game cannot play");
        }
    }

    void describe(const osu::Map& map) {
        m_result.summary =
            fmt::format("Made {} of {:.2f} stars, with {} fruit.", osu::limitsOf(m_tier).withArticle,
                        osu::starRating(map), map.objects().counts()[osu::FallingType::Fruit]);
        if (const std::size_t blocks = m_level.countOf(arrows::EventKind::Pattern); blocks > 0)
            m_result.notes.push_back(fmt::format("{} became what seed {} picks.",
                                                 counted(blocks, "pattern block"),
                                                 m_level.circumstances().seed));
        const auto isUnreadable = [&](const Line& line) {
            return m_level.roleOf(line.id) == arrows::LineRole::Unreadable;
        };
        if (const std::size_t count = std::ranges::count_if(m_level.document().lines(), isUnreadable);
            count > 0)
            m_result.notes.push_back(
                fmt::format("{} of the level could not be read.", counted(count, "line")));
        if (m_level.header().ignoredOffset != Seconds{})
            m_result.notes.emplace_back("The level's OFFSET was ignored, as the game ignores it.");
        m_result.notes.emplace_back("Speeds do not carry over, and special arrows are fruit with a whistle.");
    }

    const arrows::Level& m_level;
    std::vector<arrows::Due> m_dues;
    osu::Tier m_tier;
    std::unique_ptr<osu::Map> m_blank;
    osu::Sketch m_sketch;
    std::set<LineId> m_challenges;
    Conversion m_result;
};

} // namespace

Conversion mapFromLevel(const arrows::Level& level, std::string_view title) {
    return MapMaker(level, title).make();
}

} // namespace tactus
