#include "editor-core/catch/easing/manner.h"
#include "editor-core/catch/easing/sketch.h"
#include "editor-core/catch/edits/style.h"
#include "editor-core/catch/falling.h"
#include "editor-core/editing/thinning.h"
#include "editor-core/timing/grid.h"

#include <map>

// Which of a map's notes an easier one keeps, and which of those stay streams.
namespace tactus::osu {
namespace {

/// A moment at which the easier map could have a fruit.
struct Cue {
    /// On the grid.
    double time = 0;
    double writtenTime = 0;
    LineId owner = LineId::None;
    /// Absent for a tick inside a stream, where the source has no fruit but a shorter stream may end.
    std::optional<Hitsound> sound;
    Movement approach = Movement::Walk;
    bool startsObject = false;
    /// Counts the source's combos.
    std::uint32_t phrase = 0;
    double weight = 0;
    /// Thinning has taken fruit from just before it.
    bool followsCut = false;
};

/// The tick that a note was meant for. Old maps have notes that miss theirs, which a new one must not.
double meantTick(const TempoMap& tempo, double time) {
    const auto tick = [&](int divisor) { return mapTime(snap(tempo, songTime(time), divisor)); };
    for (const double tolerance : {2.0, 10.0}) {
        for (const int divisor : {1, 2, 4, 3, 6, 8}) {
            if (std::abs(tick(divisor) - time) < tolerance) return tick(divisor);
        }
    }
    return std::abs(tick(12) - time) < std::abs(tick(16) - time) ? tick(12) : tick(16);
}

double stressOfSound(const Hitsound& sound) {
    const auto has = [&](Addition addition) { return (sound.additions & int(addition)) != 0; };
    return has(Addition::Finish) ? 0.8 : has(Addition::Clap) ? 0.45 : has(Addition::Whistle) ? 0.2 : 0;
}

double stressOfMovement(Movement movement) {
    return movement == Movement::Hyperdash ? 0.45 : movement >= Movement::Dash ? 0.25 : 0;
}

class Sketcher {
public:
    Sketcher(const Map& source, Tier tier)
        : m_source(source), m_tempo(source.tempo()), m_manner(mannerOf(tier)), m_falling(allFalling(source)) {
        std::erase_if(m_falling, [](const Falling& object) { return object.type == FallingType::Banana; });
    }

    Sketch run() && {
        listFruit();
        stressRestsAndBars();
        listStreamTicks();
        thin();
        joinIntoStreams();
        for (auto first = m_cues.begin(); first != m_cues.end();) {
            const auto last =
                std::find_if(first, m_cues.end(), [&](const Cue& cue) { return cue.owner != first->owner; });
            addFigures({first, last});
            first = last;
        }
        for (const TimedLine& line : m_source.objects().order()) {
            if (const MapObject& object = m_source.objects()[line.id]; object.kind == ObjectKind::Shower)
                m_sketch.showers.push_back(
                    {{meantTick(m_tempo, object.time), meantTick(m_tempo, object.endTime)},
                     hitsoundsOf(m_source.objectLine(line.id)).front()});
        }
        m_sketch.breaks = m_source.breaks();
        return std::move(m_sketch);
    }

private:
    Cue cueAt(double time, const Falling& object) const {
        const double tick = meantTick(m_tempo, time);
        const bool isWhole = time == std::floor(time) && std::abs(tick - time) < 1;
        return {.time = tick,
                .writtenTime = isWhole ? time : m_source.timing().wholeTime(tick),
                .owner = object.owner,
                .phrase = object.combo.colour,
                .weight = metricalWeight(m_tempo, songTime(tick))};
    }

    void listFruit() {
        // The sounds that each object under way has yet to make, the next one last.
        std::map<LineId, std::vector<Hitsound>> sounds;
        const Falling* last = nullptr;
        for (const Falling& object : m_falling) {
            if (!givesCombo(object.type)) continue;
            const Falling* const from = std::exchange(last, &object);
            if (object.type != FallingType::Fruit) continue;
            Cue cue = cueAt(object.mapTime, object);
            const auto [own, isNew] = sounds.try_emplace(object.owner);
            if (isNew) {
                own->second = hitsoundsOf(m_source.objectLine(object.owner));
                std::ranges::reverse(own->second);
            }
            cue.sound = own->second.back();
            if (own->second.size() > 1) own->second.pop_back();
            cue.startsObject = isNew;
            if (from != nullptr) {
                cue.approach = from->movement;
                cue.weight += 0.2 * std::abs(object.x - from->x) / fieldWidth;
            }
            cue.weight += stressOfSound(*cue.sound) + stressOfMovement(cue.approach);
            if (isNew) cue.weight += object.combo.number == 1 ? 0.7 : 0.4;
            m_cues.push_back(cue);
        }
    }

    /// A note that rings on is heard as stressed, and each bar should keep its strongest.
    void stressRestsAndBars() {
        std::map<std::int64_t, Cue*> strongest;
        for (std::size_t i = 0; i < m_cues.size(); ++i) {
            Cue& cue = m_cues[i];
            const double rest = i + 1 < m_cues.size() ? m_cues[i + 1].time - cue.time : endOfTime;
            if (rest > feltBeatAt(cue.time) * 1.2) cue.weight += 0.8;
            ++m_fruitInBar[barOf(cue)];
            if (!cue.startsObject) continue;
            Cue*& best = strongest[barOf(cue)];
            if (best == nullptr || cue.weight > best->weight) best = &cue;
        }
        for (const auto& [bar, cue] : strongest) cue->weight += 1.5;
    }

    void listStreamTicks() {
        constexpr double belowEveryFruit = 10;
        for (const Falling& head : m_falling) {
            const MapObject& stream = m_source.objects()[head.owner];
            if (head.index != 0 || stream.kind != ObjectKind::Stream) continue;
            const double step = std::max(feltBeatAt(stream.time) / 2, m_manner.leastGap / 2);
            for (int i = 1; stream.time + (i + 0.25) * step < stream.endTime; ++i) {
                Cue cue = cueAt(mapTime(snap(m_tempo, songTime(stream.time + i * step), 2)), head);
                cue.weight -= belowEveryFruit;
                if (stream.time < cue.time && cue.time < stream.endTime) m_cues.push_back(cue);
            }
        }
        std::ranges::stable_sort(m_cues, {}, &Cue::time);
    }

    double feltBeatAt(double time) const { return feltBeat(m_source.timing().redAt(time).beatLength()); }
    std::int64_t barOf(const Cue& cue) const { return barAt(m_tempo, songTime(cue.time)); }

    void thin() {
        std::vector<Onset> onsets;
        onsets.reserve(m_cues.size());
        for (const Cue& cue : m_cues) onsets.push_back({songTime(cue.time), cue.weight});
        std::map<std::int64_t, int> keptInBar;
        const std::vector<bool> kept = keepHeaviest(onsets, [&](std::size_t index, Seconds room) {
            const Cue& cue = m_cues[index];
            const double gap = (room + instant).milliseconds();
            if (gap < std::max(m_manner.leastGap, m_manner.leastBeats * feltBeatAt(cue.time))) return false;
            const TempoSection& section = m_tempo.sectionAt(songTime(cue.time));
            const double most = std::min(m_manner.notesPerSecond * section.beatLength.value * section.meter,
                                         m_manner.shareKept * m_fruitInBar[barOf(cue)]);
            int& count = keptInBar[barOf(cue)];
            if (gap < m_manner.easyGap && count >= std::max(1.0, std::round(most))) return false;
            ++count;
            return true;
        });
        std::vector<Cue> left;
        bool hasCut = false;
        for (std::size_t i = 0; i < m_cues.size(); ++i) {
            hasCut = hasCut || (!kept[i] && m_cues[i].sound);
            if (kept[i]) left.emplace_back(m_cues[i]).followsCut = std::exchange(hasCut, false);
        }
        m_cues = std::move(left);
    }

    /// Where a run of notes has been cut down to a strong one and a weak one, a stream stands for it.
    void joinIntoStreams() {
        const auto isLoneFruit = [&](std::size_t i) {
            const Cue& cue = m_cues[i];
            return cue.sound && cue.sound->sample.file.empty() &&
                   (i == 0 || m_cues[i - 1].owner != cue.owner) &&
                   (i + 1 == m_cues.size() || m_cues[i + 1].owner != cue.owner);
        };
        for (std::size_t i = 0; i + 1 < m_cues.size(); ++i) {
            const Cue& head = m_cues[i];
            Cue& tail = m_cues[i + 1];
            const double beats = (tail.time - head.time) / feltBeatAt(head.time);
            if (!tail.followsCut || !isLoneFruit(i) || !isLoneFruit(i + 1) || tail.weight > head.weight ||
                beats < 0.9 || beats > 2.1 || tail.phrase != head.phrase || barOf(tail) != barOf(head))
                continue;
            tail.owner = head.owner;
            // The next note stays a fruit, so that streams and fruit take turns.
            i += 2;
        }
    }

    /// From the cues that are left of one object. Those at even gaps make a stream with repeats.
    void addFigures(std::span<const Cue> cues) {
        if (cues.size() == 1 && !cues.front().sound) return;
        std::vector<const Cue*> edges;
        for (const Cue& cue : cues) {
            if (cue.sound || &cue == &cues.front() || &cue == &cues.back()) edges.push_back(&cue);
        }
        constexpr std::size_t mostEdges = 4;
        for (std::span<const Cue* const> rest = edges; !rest.empty();) {
            const auto repeats = [&](std::size_t edge) {
                const double span = rest[1]->time - rest[0]->time;
                return rest[edge]->sound &&
                       std::abs(rest[0]->time + double(edge) * span - rest[edge]->time) < 0.5;
            };
            std::size_t count = std::min<std::size_t>(rest.size(), 2);
            while (count < std::min(rest.size(), mostEdges) && repeats(count)) ++count;
            if (count > 1 || rest.front()->sound) addFigure(rest.first(count));
            rest = rest.subspan(count);
        }
    }

    void addFigure(std::span<const Cue* const> edges) {
        const Cue& head = *edges.front();
        Figure figure{.course = {waypointAt(head.writtenTime)},
                      .spans = std::max(int(edges.size()) - 1, 1),
                      .weight = head.weight,
                      .approach = head.approach,
                      .startsPhrase = std::exchange(m_phrase, head.phrase) != head.phrase};
        for (const Cue* const edge : edges) figure.sounds.push_back(edge->sound.value_or(Hitsound{}));
        if (edges.size() > 1) {
            const double span = edges[1]->time - head.time;
            const int pieces = std::clamp(int(span / m_manner.streamStep), 1, 64);
            for (int i = 1; i <= pieces; ++i)
                figure.course.push_back(waypointAt(head.writtenTime + span * i / pieces));
            m_reached = figure.end();
        }
        m_sketch.figures.push_back(std::move(figure));
    }

    /// Where the source's catcher is then. It is asked in time order.
    Waypoint waypointAt(double time) {
        const auto nearest = [&](double to) {
            const auto next = std::ranges::lower_bound(m_falling, to, {}, &Falling::mapTime);
            const bool isBefore =
                next == m_falling.end() ||
                (next != m_falling.begin() && to - std::prev(next)->mapTime < next->mapTime - to);
            return isBefore ? std::prev(next) : next;
        };
        const auto here = nearest(time);
        Waypoint point{time, here->x, {here->x, here->x}};
        for (auto passed = nearest(std::exchange(m_reached, time)); passed < here; ++passed)
            point.sweep = {std::min<double>(point.sweep.from, passed->x),
                           std::max<double>(point.sweep.to, passed->x)};
        return point;
    }

    const Map& m_source;
    const TempoMap& m_tempo;
    const Manner& m_manner;
    std::vector<Falling> m_falling;
    std::vector<Cue> m_cues;
    std::map<std::int64_t, int> m_fruitInBar;
    Sketch m_sketch;
    std::uint32_t m_phrase = 0;
    double m_reached = -endOfTime;
};

} // namespace

Sketch sketchOf(const Map& source, Tier tier) {
    return Sketcher(source, tier).run();
}

} // namespace tactus::osu
