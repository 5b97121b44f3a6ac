#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/library.h"
#include "editor-core/arrows/patterns/slots.h"
#include "editor-core/document/text.h"

// The game may draw any candidate on any load, so every one is checked, whatever the seed.
namespace tactus::arrows {
namespace {

// These bound the work on absurd levels.
constexpr std::size_t deepestPile = 8;
constexpr std::size_t mostComparisons = 50'000'000;

class BlockChecker {
public:
    BlockChecker(const Level& level, std::vector<Problem>& problems)
        : m_level(level), m_problems(problems), m_spacing(level) {}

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
        std::span<const Slot> overlay;
        bool hasStandIns = false;

        double first() const { return start + overlay.front().beat; }
        double last() const { return start + overlay.back().beat; }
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
            } else if (event.challenge != nullptr && !event.isCourse() &&
                       m_level.challengeOf(event)->certainty != Challenge::Certainty::Unknown) {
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
            report(
                id, event.beat, isCertain ? Severity::Error : Severity::Warning, "unfilled-pattern",
                fmt::format("The {} has no pattern that is {}, so the block stays empty: bake it into arrows",
                            isCertain ? "Unity project" : "game", textOf(shape)));
            return;
        }
        const auto [known, isNew] = m_slots.try_emplace(shape);
        if (isNew) known->second = slotsOf(pick.candidates, m_spacing);
        const Block block{id, event.beat, known->second, pick.isStandIn};
        if (block.overlay.empty()) return;

        compareWithArrows(block);
        compareWithBlocks(block);
        compareWithChallenges(block);
        reportTrouble(block, pick, std::exchange(m_collision, {}), "pattern-collision",
                      pick.isStandIn || m_clashesWithStandInsAlone ? Severity::Warning : Severity::Error);
        reportTrouble(block, pick, std::exchange(m_doubling, {}), "pattern-duplicate", Severity::Warning);
        reportTrouble(block, pick, std::exchange(m_inChallenge, {}), "pattern-in-challenge",
                      Severity::Warning);
    }

    template <class Describe>
    void note(Trouble& trouble, double beat, const std::vector<const Pattern*>& patterns, Describe describe) {
        if (trouble.patterns.empty()) std::tie(trouble.beat, trouble.firstCase) = std::pair(beat, describe());
        trouble.patterns.insert(trouble.patterns.end(), patterns.begin(), patterns.end());
        m_comparisons += patterns.size();
    }

    void compareWithArrows(const Block& block) {
        const double margin = m_spacing.widest();
        const auto near = withinBeats<DueArrow>(m_due, block.first() - margin, block.last() + margin);
        m_comparisons += block.overlay.size();
        for (const Slot& slot : block.overlay) {
            const double beat = block.start + slot.beat;
            if (!slot.torn.empty())
                note(m_collision, beat, slot.torn,
                     [] { return "leaves no time to turn between two arrows"; });
            for (const DueArrow& due : withinBeats(near, beat - margin, beat + margin))
                compare(slot, beat, due);
        }
        m_clashesWithStandInsAlone = m_collision.patterns.empty();
    }

    void compare(const Slot& slot, double beat, const DueArrow& due) {
        ++m_comparisons;
        const Event& arrow = m_level.event(due.id);
        const bool isInverse = arrow.type == ArrowType::Inverse;
        const bool coincides =
            arrow.direction == slot.direction && std::abs(due.beat - beat) <= m_spacing.together();
        if (isInverse ? coincides : m_spacing.collide(arrow.direction, slot.direction, due.beat - beat)) {
            note(m_collision, beat, slot.patterns, [&] {
                return fmt::format("needs {} while line {} {} {}", nameOf(slot.direction), lineOf(due.id),
                                   isInverse ? "forbids" : "needs", nameOf(arrow.direction));
            });
        } else if (coincides) {
            note(m_doubling, beat, slot.patterns,
                 [&] { return fmt::format("doubles the arrow of line {}", lineOf(due.id)); });
        }
    }

    /// With the earlier ones, so that a pair is reported once.
    void compareWithBlocks(const Block& block) {
        const double margin = m_spacing.widest();
        const double earliest = block.start - m_level.patterns().overhang() - margin;
        std::erase_if(m_pile, [&](const Block& other) { return other.last() < earliest; });
        for (const Block& other : m_pile) {
            for (const Slot& slot : withinBeats(block.overlay, other.first() - block.start - margin,
                                                other.last() - block.start + margin))
                compare(slot, block.start + slot.beat, other);
        }
        m_pile.push_back(block);
        if (m_pile.size() <= deepestPile) return;
        m_pile.erase(m_pile.begin());
        if (!std::exchange(m_hasOverflown, true))
            report(block.id, block.start, Severity::Warning, "pattern-unchecked",
                   fmt::format("Over {0} blocks overlap here: each is checked against the last {0}",
                               deepestPile));
    }

    void compare(const Slot& slot, double beat, const Block& other) {
        const double there = beat - other.start;
        ++m_comparisons;
        for (const Slot& theirs :
             withinBeats(other.overlay, there - m_spacing.widest(), there + m_spacing.widest())) {
            ++m_comparisons;
            const auto them = [&] {
                return fmt::format("{}{} in the block of line {}", other.hasStandIns ? "the stand-in " : "",
                                   excerpt(theirs.patterns.front()->name), lineOf(other.id));
            };
            if (m_spacing.collide(theirs.direction, slot.direction, theirs.beat - there)) {
                m_clashesWithStandInsAlone &= other.hasStandIns;
                note(m_collision, beat, slot.patterns, [&] {
                    return fmt::format("needs {} while {} needs {}", nameOf(slot.direction), them(),
                                       nameOf(theirs.direction));
                });
            } else if (std::abs(theirs.beat - there) <= m_spacing.together()) {
                note(m_doubling, beat, slot.patterns, [&] { return "doubles an arrow of " + them(); });
            }
        }
    }

    void compareWithChallenges(const Block& block) {
        for (const Slot& slot : block.overlay) {
            // An arrow on the challenge's own beat is caught before the controls change.
            const double beat = block.start + slot.beat;
            const auto next =
                std::ranges::lower_bound(m_challenges, beat - m_spacing.together(), {}, &Running::beat);
            if (next == m_challenges.begin() || std::prev(next)->end <= beat + m_spacing.together()) continue;
            note(m_inChallenge, beat, slot.patterns, [&] {
                return fmt::format("has an arrow inside the challenge of line {}",
                                   lineOf(std::prev(next)->id));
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
    Spacing m_spacing;
    std::vector<DueArrow> m_due;
    std::vector<Running> m_challenges;
    std::map<Shape, std::vector<Slot>> m_slots;
    /// The earlier blocks that may still reach the present one.
    std::vector<Block> m_pile;
    bool m_hasOverflown = false;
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
