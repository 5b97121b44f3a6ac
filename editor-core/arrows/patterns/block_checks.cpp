#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/library.h"
#include "editor-core/document/text.h"

// The game may draw any candidate on any load, so every one is checked, whatever the seed.
namespace tactus::arrows {
namespace {

/// No frame of the game comes between catches this close.
constexpr Seconds sameFrame{0.001};
/// A pile of blocks deeper than this has collisions to report already.
constexpr std::size_t deepestPile = 8;
constexpr std::size_t mostComparisons = 50'000'000;

/// A beat and side that some candidates of one shape have an arrow on.
struct Slot {
    double beat = 0;
    Direction direction = Direction::Up;
    std::vector<const Pattern*> patterns;
    /// Those of them that have an arrow from another side at that instant too.
    std::vector<const Pattern*> torn;
};

std::vector<Slot> slotsOf(std::span<const Pattern> candidates, double nearness) {
    std::map<std::pair<double, Direction>, Slot> byPlace;
    for (const Pattern& pattern : candidates) {
        const PatternArrow* previous = nullptr;
        for (const PatternArrow& arrow : pattern.arrows) {
            Slot& slot = byPlace.try_emplace({arrow.beat, arrow.direction}, Slot{arrow.beat, arrow.direction})
                             .first->second;
            slot.patterns.push_back(&pattern);
            if (previous != nullptr && previous->direction != arrow.direction &&
                arrow.beat - previous->beat <= nearness)
                slot.torn.push_back(&pattern);
            previous = &arrow;
        }
    }
    std::vector<Slot> slots;
    slots.reserve(byPlace.size());
    for (auto& [place, slot] : byPlace) slots.push_back(std::move(slot));
    return slots;
}

/// Of things in order of beat, those from one to another.
template <class Timed>
std::span<const Timed> withinBeats(std::span<const Timed> all, double from, double to) {
    const auto first = std::ranges::lower_bound(all, from, {}, &Timed::beat);
    return {first, std::ranges::upper_bound(first, all.end(), to, {}, &Timed::beat)};
}

class BlockChecker {
public:
    BlockChecker(const Level& level, std::vector<Problem>& problems)
        : m_level(level), m_problems(problems), m_nearness(level.writtenBeatAt(sameFrame)) {}

    void run() {
        listNeighbours();
        for (const TimedLine& line : m_level.blocks()) {
            const Event& event = m_level.event(line.id);
            if (event.kind != EventKind::Pattern || event.hasUnknownName() || event.length < 1) continue;
            if (m_comparisons > mostComparisons) {
                report(line.id, event.beat, Severity::Warning, "pattern-unchecked",
                       "Too many patterns overlap: blocks from here on are not checked");
                return;
            }
            checkBlock(line.id, event);
        }
    }

private:
    struct Block {
        LineId id;
        double start = 0;
        std::span<const Slot> slots;

        double first() const { return start + slots.front().beat; }
        double last() const { return start + slots.back().beat; }
    };

    struct DueArrow {
        double beat = 0;
        LineId id;
    };

    /// A challenge, with the one that ends last of all that start no later.
    struct Running {
        double beat = 0;
        double end = 0;
        LineId id;
    };

    /// One kind of trouble in one block: its first case, and every candidate that has any.
    struct Trouble {
        double beat = 0;
        std::string firstCase;
        std::vector<const Pattern*> patterns;
    };

    void report(LineId id, double beat, Severity severity, std::string_view rule, std::string message) {
        m_problems.push_back({id, m_level.timeOf(beat), severity, rule, std::move(message)});
    }

    std::size_t lineOf(LineId id) const { return m_level.document().lineNumber(id); }

    void listNeighbours() {
        for (const TimedLine& line : m_level.events()) {
            const Event& event = m_level.event(line.id);
            if (event.hasUnknownName()) continue;
            if (event.kind == EventKind::Arrow) {
                const Catches catches = catchesOf(event.type);
                m_due.push_back({event.beat + catches.first.count, line.id});
                if (catches.second) m_due.push_back({event.beat + catches.second->count, line.id});
            } else if (event.challenge != nullptr &&
                       event.challenge->certainty != Challenge::Certainty::Unknown) {
                Running running{event.beat, event.beat + m_level.lengthOf(event).count, line.id};
                if (!m_challenges.empty() && m_challenges.back().end > running.end)
                    running = {event.beat, m_challenges.back().end, m_challenges.back().id};
                m_challenges.push_back(running);
            }
        }
        std::ranges::stable_sort(m_due, {}, &DueArrow::beat);
    }

    void checkBlock(LineId id, const Event& event) {
        const Shape shape = shapeOf(event);
        const Pick pick = pickOf(m_level, event);
        if (pick.candidates.empty()) {
            const bool isCertain = m_level.patterns().isProject();
            report(id, event.beat, isCertain ? Severity::Error : Severity::Warning, "unfilled-pattern",
                   fmt::format("The {} has no pattern that is {}, so the block stays empty: bake it into arrows",
                               isCertain ? "Unity project" : "game", textOf(shape)));
            return;
        }
        const auto [known, isNew] = m_slots.try_emplace(shape);
        if (isNew) known->second = slotsOf(pick.candidates, m_nearness);
        const Block block{id, event.beat, known->second};
        if (block.slots.empty()) return;

        compareWithArrows(block);
        compareWithBlocks(block);
        compareWithChallenges(block);
        reportTrouble(block, pick, std::exchange(m_collision, {}), "pattern-collision",
                      pick.isStandIn || m_clashesWithStandInsAlone ? Severity::Warning : Severity::Error);
        reportTrouble(block, pick, std::exchange(m_doubling, {}), "pattern-duplicate", Severity::Warning);
        reportTrouble(block, pick, std::exchange(m_inChallenge, {}), "pattern-in-challenge", Severity::Warning);
    }

    template <class Describe>
    void note(Trouble& trouble, double beat, const std::vector<const Pattern*>& patterns, Describe describe) {
        if (trouble.patterns.empty()) std::tie(trouble.beat, trouble.firstCase) = std::pair(beat, describe());
        trouble.patterns.insert(trouble.patterns.end(), patterns.begin(), patterns.end());
        m_comparisons += patterns.size();
    }

    void compareWithArrows(const Block& block) {
        const auto near = withinBeats<DueArrow>(m_due, block.first() - m_nearness, block.last() + m_nearness);
        m_comparisons += block.slots.size();
        for (const Slot& slot : block.slots) {
            const double beat = block.start + slot.beat;
            if (!slot.torn.empty())
                note(m_collision, beat, slot.torn, [] { return "has arrows from two sides at once"; });
            for (const DueArrow& due : withinBeats(near, beat - m_nearness, beat + m_nearness)) {
                ++m_comparisons;
                const Event& arrow = m_level.event(due.id);
                const bool isInverse = arrow.type == ArrowType::Inverse;
                if ((arrow.direction == slot.direction) == isInverse) {
                    note(m_collision, beat, slot.patterns, [&] {
                        return fmt::format("needs {} while line {} {} {}", nameOf(slot.direction), lineOf(due.id),
                                           isInverse ? "forbids" : "needs", nameOf(arrow.direction));
                    });
                } else if (!isInverse) {
                    note(m_doubling, beat, slot.patterns,
                         [&] { return fmt::format("doubles the arrow of line {}", lineOf(due.id)); });
                }
            }
        }
        m_clashesWithStandInsAlone = m_collision.patterns.empty();
    }

    /// With the earlier ones, so that a pair is reported once.
    void compareWithBlocks(const Block& block) {
        const double earliest = block.start - m_level.patterns().overhang() - m_nearness;
        std::erase_if(m_pile, [&](const Block& other) { return other.last() < earliest; });
        for (const Block& other : m_pile) {
            const bool isStandIn = m_level.patterns().hasStandInsFor(shapeOf(m_level.event(other.id)));
            for (const Slot& slot : withinBeats(block.slots, other.first() - block.start - m_nearness,
                                                other.last() - block.start + m_nearness)) {
                const double beat = block.start + slot.beat;
                const double there = beat - other.start;
                ++m_comparisons;
                for (const Slot& theirs : withinBeats(other.slots, there - m_nearness, there + m_nearness)) {
                    const auto them = [&] {
                        return fmt::format("{}{} in the block of line {}", isStandIn ? "the stand-in " : "",
                                           excerpt(theirs.patterns.front()->name), lineOf(other.id));
                    };
                    if (theirs.direction == slot.direction) {
                        note(m_doubling, beat, slot.patterns, [&] { return "doubles an arrow of " + them(); });
                        continue;
                    }
                    m_clashesWithStandInsAlone &= isStandIn;
                    note(m_collision, beat, slot.patterns, [&] {
                        return fmt::format("needs {} while {} needs {}", nameOf(slot.direction), them(),
                                           nameOf(theirs.direction));
                    });
                }
            }
        }
        if (m_pile.size() == deepestPile) m_pile.erase(m_pile.begin());
        m_pile.push_back(block);
    }

    void compareWithChallenges(const Block& block) {
        for (const Slot& slot : block.slots) {
            // An arrow on the challenge's own beat is caught before the controls change.
            const double beat = block.start + slot.beat;
            const auto next = std::ranges::lower_bound(m_challenges, beat - m_nearness, {}, &Running::beat);
            if (next == m_challenges.begin() || std::prev(next)->end <= beat + m_nearness) continue;
            note(m_inChallenge, beat, slot.patterns, [&] {
                return fmt::format("has an arrow inside the challenge of line {}", lineOf(std::prev(next)->id));
            });
        }
    }

    void reportTrouble(const Block& block, const Pick& pick, Trouble trouble, std::string_view rule,
                       Severity severity) {
        if (trouble.patterns.empty()) return;
        const Pattern* const first = trouble.patterns.front();
        std::string message =
            fmt::format("At beat {} the {} {} {}", numberText(m_level.gridBeatOf(trouble.beat).value, 3),
                        pick.isStandIn ? "stand-in" : "pattern", excerpt(first->name), trouble.firstCase);

        std::vector<const Pattern*>& others = trouble.patterns;
        std::erase(others, first);
        std::ranges::sort(others);
        others.erase(std::ranges::unique(others).begin(), others.end());
        message += fmt::format(" ({} of {}", others.size() + 1, counted(pick.candidates.size(), "candidate"));
        constexpr std::size_t mostNamed = 6;
        for (std::size_t i = 0; i < std::min(others.size(), mostNamed); ++i)
            message += (i == 0 ? "; also " : ", ") + excerpt(others[i]->name);
        message += others.size() > mostNamed ? " and more)" : ")";
        report(block.id, trouble.beat, severity, rule, std::move(message));
    }

    const Level& m_level;
    std::vector<Problem>& m_problems;
    /// `sameFrame` in beats.
    double m_nearness;
    std::vector<DueArrow> m_due;
    std::vector<Running> m_challenges;
    std::map<Shape, std::vector<Slot>> m_slots;
    /// The earlier blocks that may still reach the present one.
    std::vector<Block> m_pile;
    std::size_t m_comparisons = 0;

    // Of the present block.
    Trouble m_collision;
    Trouble m_doubling;
    Trouble m_inChallenge;
    bool m_clashesWithStandInsAlone = false;
};

} // namespace

void checkBlocks(const Level& level, std::vector<Problem>& problems) {
    if (level.countOf(EventKind::Pattern) == 0) return;
    for (const std::string& trouble : level.patterns().troubles())
        problems.push_back({.severity = Severity::Warning, .rule = "pattern-file", .message = trouble});
    BlockChecker(level, problems).run();
}

} // namespace tactus::arrows
