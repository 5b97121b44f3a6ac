#include "editor-core/catch/edits/style.h"
#include "editor-core/convert/conversion.h"
#include "editor-core/convert/sides.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/thinning.h"
#include "editor-core/timing/grid.h"

#include <set>

// From an osu! map of any mode to a Violet Rush level.
namespace tactus {
namespace {

/// The quickest turn that a level asks for. The paddle can do with less, but a hand cannot.
constexpr Seconds quickestTurn{0.12};

/// The notes that come together, of which one can be an arrow.
struct NoteMoment {
    Seconds time;
    std::span<const osu::Note> chord;
    osu::Note::Part part = osu::Note::Part::Start;
    double weight = 0;
};

struct PlannedArrow {
    Seconds time;
    const osu::Note* note = nullptr;
    arrows::Direction side = arrows::Direction::Up;
    double weight = 0;
    arrows::ArrowType type = arrows::ArrowType::Normal;
};

class LevelMaker {
public:
    explicit LevelMaker(const osu::Map& map)
        : m_map(map), m_notes(osu::notesOf(map)), m_level(arrows::Level::blank(map.songName())) {}

    Conversion make() && {
        layGrid();
        dropOutOfReach();
        chooseArrows();
        joinQuickArrows();
        chooseTypes();
        writeArrows();
        describe();
        std::ranges::stable_sort(m_result.dropped, {}, &Loss::time);
        m_result.chart = std::move(m_level);
        return std::move(m_result);
    }

private:
    void drop(LineId line, double time, std::string_view reason) {
        m_result.dropped.push_back({m_map.document().lineNumber(line), {time / 1000}, reason});
    }

    /// The tempo that most notes are in, with bar 1 as near to the song's start as it can be.
    void layGrid() {
        const TempoMap& tempo = m_map.tempo();
        std::vector<std::size_t> counts(tempo.sections().size());
        for (const osu::Note& note : m_notes) ++counts[tempo.indexAt(osu::songTime(note.time))];
        TempoSection grid = tempo.sections()[std::ranges::max_element(counts) - counts.begin()];
        // What the game's own editor takes.
        while (grid.bpm() > 300) grid.beatLength = grid.beatLength * 2;
        while (grid.bpm() < 20) grid.beatLength = grid.beatLength * 0.5;
        const Seconds bar = grid.beatLength * 4;
        grid.start = grid.start - bar * std::floor(grid.start / bar);
        m_level->apply(m_level->setTempo(TempoMap({{grid.start, grid.beatLength}})).patch);

        std::vector<Beat> marks = m_map.bookmarks();
        for (Beat& mark : marks) mark = m_level->tempo().beatAt(tempo.secondsAt(mark));
        m_level->apply(m_level->setBookmarks(std::move(marks)).patch);
    }

    void dropOutOfReach() {
        for (const LineId id : osu::spinnersOf(m_map))
            drop(id, m_map.objects()[id].time, "a spinner or shower, which a level has nothing like");
        std::erase_if(m_notes, [&](const osu::Note& note) {
            const double beat = m_level->writtenBeatAt(osu::songTime(note.time));
            if (beat >= 0 && beat < arrows::mostBeats) return false;
            drop(note.line, note.time,
                 beat < 0 ? "a note before the song starts" : "a note later than a level can last");
            return true;
        });
    }

    /// On the level's tick or else the map's, where that is within the ms that the map's time was cut to.
    Seconds songTimeOf(double time) const {
        constexpr Seconds rounding{0.00098};
        const Seconds written = osu::songTime(time);
        const auto onGrid = [&](int divisor) { return snap(m_level->tempo(), written, divisor); };
        for (const Seconds tick : {onGrid(4), onGrid(3), osu::songTime(m_map.timing().tickNear(time))}) {
            if (tick >= Seconds{} && std::abs((tick - written).value) < rounding.value) return tick;
        }
        return written;
    }

    std::vector<NoteMoment> findMoments() const {
        std::vector<NoteMoment> moments;
        for (auto first = m_notes.begin(); first != m_notes.end();) {
            const auto last = std::find_if(first, m_notes.end(), [&](const osu::Note& note) {
                return note.time - first->time >= osu::sameMoment;
            });
            const std::span chord(first, last);
            const osu::Note& lead = *std::ranges::min_element(chord, {}, &osu::Note::part);
            const Seconds time = songTimeOf(lead.time);
            const double stress =
                (lead.additions & int(osu::Addition::Finish)) != 0 || chord.size() > 2 ? 0.5 : 0;
            moments.push_back({time, chord, lead.part,
                               metricalWeight(m_map.tempo(), time) + stress - 1.5 * int(lead.part)});
            first = last;
        }
        return moments;
    }

    /// The strongest that there is time to turn for, and every one that follows a rest. Lesser parts of
    /// sliders do not end a rest.
    static std::vector<bool> momentsToKeep(const std::vector<NoteMoment>& moments) {
        std::vector<Onset> onsets;
        onsets.reserve(moments.size());
        for (const NoteMoment& moment : moments) onsets.push_back({moment.time, moment.weight});
        std::vector<bool> kept = keepHeaviest(onsets, quickestTurn);
        std::array<Seconds, 3> lastOfPart{{{-1}, {-1}, {-1}}};
        for (std::size_t i = 0; i < moments.size(); ++i) {
            const auto part = std::size_t(moments[i].part);
            if (moments[i].time - lastOfPart[part] >= quickestTurn) kept[i] = true;
            std::fill(lastOfPart.begin() + part, lastOfPart.end(), moments[i].time);
        }
        return kept;
    }

    void chooseArrows() {
        const std::vector<NoteMoment> moments = findMoments();
        const std::vector<bool> kept = momentsToKeep(moments);
        SideChooser sides(m_map, m_notes);
        const osu::Note* passed = m_notes.data();
        for (std::size_t i = 0; i < moments.size(); ++i) {
            const auto& [time, chord, part, weight] = moments[i];
            if (kept[i]) {
                const auto [note, side] = sides.choose(chord, {passed, chord.data()});
                m_arrows.push_back({time, note, side, weight});
                passed = chord.data() + chord.size();
            }
            for (const osu::Note& note : chord) {
                if (!kept[i])
                    drop(note.line, note.time, "a note too near a stronger one to turn for");
                else if (&note != m_arrows.back().note)
                    drop(note.line, note.time, "a note of a chord, as the player faces one way at a time");
            }
        }
    }

    /// Arrows with no time for a turn between them all come from the side of the strongest.
    void joinQuickArrows() {
        const auto leavesTime = [](const PlannedArrow& a, const PlannedArrow& b) {
            return b.time - a.time + instant >= quickestTurn;
        };
        for (auto first = m_arrows.begin(); first != m_arrows.end();) {
            auto last = std::adjacent_find(first, m_arrows.end(), leavesTime);
            if (last != m_arrows.end()) ++last;
            const arrows::Direction side =
                std::ranges::max_element(first, last, {}, &PlannedArrow::weight)->side;
            for (; first != last; ++first) m_joined += std::exchange(first->side, side) != side ? 1 : 0;
        }
    }

    /// A hold of just the length of a durable arrow becomes one, if its return is clear of all else.
    void chooseTypes() {
        using enum arrows::ArrowType;
        std::set<Seconds> catches;
        for (const PlannedArrow& arrow : m_arrows) catches.insert(catches.end(), arrow.time);
        for (PlannedArrow& arrow : m_arrows) {
            const osu::Note& note = *arrow.note;
            if (m_map.header().mode == osu::Mode::Taiko && (note.additions & int(osu::Addition::Finish)) != 0)
                arrow.type = Magic;
            if (note.endTime <= note.time) continue;
            ++m_cutHolds;
            for (const arrows::ArrowType type : {FastDurable, SlowDurable}) {
                const Seconds back = arrow.time + m_level->timeOf(arrows::catchesOf(type).last().count);
                const auto next = catches.upper_bound(back - quickestTurn);
                if (std::abs(osu::mapTime(back) - note.endTime) > 1 ||
                    (next != catches.end() && *next < back + quickestTurn))
                    continue;
                arrow.type = type;
                catches.insert(back);
                --m_cutHolds;
            }
        }
    }

    /// One speed for all, so that none overtakes; fast enough to keep the close ones apart to the eye.
    double chooseSpeed() const {
        std::vector<Seconds> times(m_arrows.size());
        std::ranges::transform(m_arrows, times.begin(), &PlannedArrow::time);
        constexpr double unitsApart = 1.15;
        return std::clamp(std::round(2 * unitsApart / gapAtShare(times, 0.2).value) / 2, 5.0, 10.0);
    }

    void writeArrows() {
        const double speed = chooseSpeed();
        PatchBuilder patch(m_level->document());
        for (const PlannedArrow& arrow : m_arrows) {
            patch.insertAfter(m_level->document().lastPlace(),
                              arrows::eventText({.beat = m_level->writtenBeatAt(arrow.time),
                                                 .speed = speed,
                                                 .kind = arrows::EventKind::Arrow,
                                                 .direction = arrow.side,
                                                 .type = arrow.type}));
        }
        m_level->apply(patch.build());
    }

    void describe() {
        const std::string bpm = numberText(m_level->header().bpm(), 3);
        m_result.summary = fmt::format("Made a level of {} from {}.", counted(m_arrows.size(), "arrow"),
                                       counted(m_notes.size(), "note"));
        const auto note = [&](std::size_t count, std::string_view noun, const std::string& what) {
            if (count > 0) m_result.notes.push_back(fmt::format("{} {}.", counted(count, noun), what));
        };
        const auto isOffGrid = [&](const PlannedArrow& arrow) {
            return std::abs((snap(m_level->tempo(), arrow.time, 48) - arrow.time).milliseconds()) > 1;
        };
        if (m_map.tempo().sections().size() > 1)
            note(
                std::ranges::count_if(m_arrows, isOffGrid), "arrow",
                fmt::format(
                    "kept time with the song but not with the grid, as a level has one tempo ({} BPM)", bpm));
        note(m_joined, "arrow", "took a neighbour's side, with no time to turn");
        note(m_cutHolds, "long note", "kept only the start");
        note(m_map.objects().counts()[osu::FallingType::Tiny] * (m_map.header().mode == osu::Mode::Catch),
             "tiny droplet", "had no place");
        note(m_map.flawCount(), "line", "of the map that the game drops or misreads fared the same here");
        m_result.notes.emplace_back("Hitsounds, combos, kiai and changes of velocity do not carry over.");
    }

    const osu::Map& m_map;
    std::vector<osu::Note> m_notes;
    std::unique_ptr<arrows::Level> m_level;
    std::vector<PlannedArrow> m_arrows;
    std::size_t m_joined = 0;
    std::size_t m_cutHolds = 0;
    Conversion m_result;
};

} // namespace

Conversion levelFromMap(const osu::Map& map) {
    return LevelMaker(map).make();
}

} // namespace tactus
