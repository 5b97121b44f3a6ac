#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/courses/course_checks.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/arrows/fixes.h"
#include "editor-core/arrows/game/proof.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/taste/breaches.h"
#include "editor-core/arrows/taste/measures.h"
#include "editor-core/arrows/taste/preset_shelf.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"

#include <cmath>

// What the game would skip, stop at or misplay.
namespace tactus::arrows {
namespace {

struct Finding {
    std::string_view rule;
    std::string message;
};

Finding describe(const LevelLine& line, std::string_view text) {
    const Cells& cells = line.cells;
    const std::string meant = "; it should read " + excerpt(tidyText(text));
    switch (line.flaw) {
    case Flaw::None: break;
    case Flaw::Separator: return {"separator", "The game splits fields only at commas" + meant};
    case Flaw::Quotes: return {"quotes", "The game does not understand quotes" + meant};
    case Flaw::DecimalComma: return {"decimal-comma", "The game splits a number at a decimal comma" + meant};
    case Flaw::EmptyCells:
        if (line.role == LineRole::Blank)
            return {"empty-cells", "The game takes this row of empty cells for an event"};
        return {"empty-cells", "The game misreads the stray characters around the fields" + meant};
    case Flaw::ShortChallenge:
        return {"short-line", "The game skips a line with fewer than 5 fields" + meant};
    case Flaw::UnusedField: return {"bad-number", "The game needs a number in field 4" + meant};
    case Flaw::LengthWithDecimals:
        return {"bad-number", "The game fails on a pattern length with decimals" + meant};
    case Flaw::HeaderSpelling: return {"header-form", "The game does not read a header in this form" + meant};
    case Flaw::CourseField:
        return {"course-field", fmt::format("A course takes whole numbers: up to {} beats, a difficulty up "
                                            "to {} and a seed up to {}; it is played as {}",
                                            courses::mostCourseBeats, courses::hardest, courses::mostSeed,
                                            excerpt(tidyText(text)))};
    case Flaw::TooFewFields:
        return {"short-line", fmt::format("The game skips {}, which has fewer than 5 fields", excerpt(text))};
    case Flaw::UnknownKind:
        return {"unknown-kind",
                fmt::format("{} is not arrow, obstacle or pattern: the game stops loading here, and "
                            "every later line is lost",
                            excerpt(cells[1]))};
    case Flaw::BadBeat:
        return {"bad-number", fmt::format("The beat {} is not a number up to {}: the level fails to load",
                                          excerpt(cells[0]), numberText(mostBeats))};
    case Flaw::BadSpeed:
        return {"bad-number", fmt::format("The speed {} is not a number: the level fails to load",
                                          excerpt(cells[equalsIgnoringCase(cells[1], "pattern") ? 4 : 3]))};
    case Flaw::BadLength:
        return {"bad-number",
                fmt::format("The pattern length {} is not a whole number up to {}: the level fails to load",
                            excerpt(cells[3]), longestPattern)};
    case Flaw::BadHeaderValue:
        return {"bad-header", fmt::format("{} is no usable value for {}", excerpt(cells[0]),
                                          headerNames[std::size_t(line.key)])};
    }
    return {};
}

class Checker {
public:
    Checker(const Level& level, const CheckContext& context) : m_level(level), m_context(context) {}

    std::vector<Problem> run() {
        checkHeader();
        for (const Line& line : m_level.document().lines()) {
            if (m_level.flawOf(line.id) != Flaw::None) {
                Finding finding = describe(parseLine(line.text()), line.text());
                error(line.id, finding.rule, std::move(finding.message), fixes::tidyLine(m_level, line.id));
            }
            if (m_level.isEvent(line.id)) checkEvent(line);
        }
        checkDuplicates();
        listCatches();
        checkPerfectPlay(m_level, m_problems);
        checkChallenges();
        courses::checkCourses(m_level, m_problems);
        checkBlocks(m_level, m_problems);
        if (m_context.presets) checkPreset(*m_context.presets);
        std::ranges::stable_sort(m_problems, {}, [&](const Problem& problem) {
            return m_level.document().line(problem.line).place;
        });
        return std::move(m_problems);
    }

private:
    struct Catch {
        Seconds time;
        LineId id;
    };

    Problem& report(Severity severity, LineId id, std::string_view rule, std::string message,
                    fixes::Shared fix) {
        std::optional<Seconds> time;
        if (m_level.isEvent(id)) time = m_level.timeOf(m_level.event(id).beat);
        return m_problems.emplace_back(Problem{id, time, severity, rule, std::move(message), std::move(fix)});
    }
    void error(LineId id, std::string_view rule, std::string message, fixes::Shared fix = {}) {
        report(Severity::Error, id, rule, std::move(message), std::move(fix));
    }
    Problem& warning(LineId id, std::string_view rule, std::string message, fixes::Shared fix = {}) {
        return report(Severity::Warning, id, rule, std::move(message), std::move(fix));
    }

    std::size_t numberOf(LineId id) const { return m_level.document().lineNumber(id); }
    std::string beatText(Seconds time) const { return numberText(m_level.tempo().beatAt(time).value, 3); }

    void checkHeader() {
        const Header& header = m_level.header();
        if (!header.writtenBpm)
            error(LineId::None, "no-bpm",
                  "There is no readable \"# BPM:\" line, so the game loads no events");
        for (const LineId id : header.stranded)
            error(id, "late-header", "The game reads headers only above the first line that is not a comment",
                  fixes::remedy("Tidy the file", "tidy"));
        if (header.ignoredOffset != Seconds{}) {
            error(header.lineOf(HeaderKey::Offset), "ignored-offset",
                  fmt::format("The game ignores OFFSET, so every event will come {} ms {} against the song",
                              numberText(std::abs(header.ignoredOffset.milliseconds()), 3),
                              header.ignoredOffset.value > 0 ? "early" : "late"),
                  fixes::remedy("Fold it into the beats", "offset"));
        }
    }

    void checkNames(const Line& line, const Event& event) {
        const Cells cells = parseLine(line.text()).cells;
        if (event.direction == Direction::Unknown)
            error(line.id, "unknown-direction",
                  excerpt(cells[2]) + " is no direction: the arrow appears on top of the player",
                  fixes::respell(m_level, line.id, 2));
        if (event.type == ArrowType::Unknown)
            error(line.id, "unknown-arrow",
                  excerpt(cells[4]) + " is no arrow type: from here on the game spawns nothing",
                  fixes::respell(m_level, line.id, 4));
        if (event.patternType == PatternType::Unknown)
            error(line.id, "unknown-pattern",
                  excerpt(cells[2]) + " is no pattern type: the game skips the block",
                  fixes::respell(m_level, line.id, 2));
        if (event.kind == EventKind::Challenge)
            error(line.id, "unknown-challenge", excerpt(cells[4]) + " is no challenge: the game skips it",
                  fixes::respell(m_level, line.id, 4));
    }

    void checkEvent(const Line& line) {
        const Event& event = m_level.event(line.id);
        if (event.hasUnknownName()) checkNames(line, event);
        if (event.kind != EventKind::Challenge && event.speed <= 0)
            error(line.id, "bad-speed",
                  fmt::format("At speed {} an arrow never arrives", numberText(event.speed)),
                  fixes::useUsualSpeed(line.id));
        if (event.kind == EventKind::Pattern && event.length < 1)
            error(line.id, "empty-pattern",
                  fmt::format("No pattern lasts {} beats, so the block stays empty", event.length));
        if (isDiagonal(event.direction) && m_level.header().directions == 4)
            warning(line.id, "diagonal",
                    fmt::format("An arrow from {} in a level of 4 directions", nameOf(event.direction)),
                    fixes::useEightDirections());
        if (m_level.timeOf(event.beat) + instant < Seconds{})
            error(line.id, "before-song",
                  "It lies before the start of the song, where the game cannot play it");

        const Challenge* challenge = m_level.challengeOf(event);
        const bool lengthIsKnown =
            challenge == nullptr || challenge->certainty != Challenge::Certainty::Unknown;
        const Seconds end = m_level.timeOf(event.beat + (lengthIsKnown ? m_level.lengthOf(event).count : 0));
        if (m_context.songLength && end > *m_context.songLength + oneInstant) {
            warning(line.id, "past-song-end",
                    fmt::format("It lasts until {}, past the song's end at {}", clockText(end),
                                clockText(*m_context.songLength)));
        }
    }

    void checkDuplicates() {
        // The distinct events of the present instant. Speed and seed aside there are few, however many lines
        // there are.
        std::vector<LineId> distinct;
        for (const TimedLine& line : m_level.events()) {
            if (!distinct.empty() &&
                m_level.timeOf(line.time - m_level.event(distinct.front()).beat) > oneInstant)
                distinct.clear();
            const Event& event = m_level.event(line.id);
            if (event.hasUnknownName()) continue;
            const auto twin = std::ranges::find_if(distinct, [&](LineId id) {
                Event other = m_level.event(id);
                other.beat = event.beat;
                other.speed = event.speed;
                other.seed = event.seed;
                return other == event;
            });
            if (twin == distinct.end())
                distinct.push_back(line.id);
            else
                warning(line.id, "duplicate",
                        fmt::format("A duplicate of the {} at beat {} (line {})", nameOf(event.kind),
                                    beatText(m_level.timeOf(line.time)), numberOf(*twin)),
                        fixes::removeDuplicate(m_level, line.id, *twin));
        }
    }

    void listCatches() {
        for (const TimedLine& line : m_level.events()) {
            const Event& arrow = m_level.event(line.id);
            if (arrow.kind != EventKind::Arrow || arrow.hasUnknownName()) continue;
            const Catches catches = catchesOf(arrow.type);
            m_catches.push_back({m_level.timeOf(arrow.beat + catches.first.count), line.id});
            if (catches.second)
                m_catches.push_back({m_level.timeOf(arrow.beat + catches.second->count), line.id});
        }
        std::ranges::stable_sort(m_catches, {}, &Catch::time);
    }

    void checkChallenges() {
        for (const std::string& trouble : m_level.challengeTable().troubles())
            warning(LineId::None, "challenge-table", trouble + "; what is built in stays");
        // Of the challenges begun so far, the one that ends last.
        LineId running = LineId::None;
        Seconds runningEnd;
        auto due = m_catches.begin();
        std::vector<bool> reported(std::size_t(m_level.document().firstUnusedId()));
        for (const TimedLine& line : m_level.blocks()) {
            const Challenge* challenge = m_level.challengeOf(m_level.event(line.id));
            if (challenge == nullptr || challenge->course != nullptr) continue;
            const Seconds start = m_level.timeOf(line.time);
            if (running != LineId::None && start + oneInstant < runningEnd)
                warning(line.id, "overlapping-challenges",
                        "It starts inside " + challengeText(running, runningEnd));
            if (challenge->certainty == Challenge::Certainty::Unknown) continue;

            const Seconds end = start + challenge->length;
            if (running == LineId::None || end > runningEnd)
                std::tie(running, runningEnd) = std::pair(line.id, end);
            // An arrow on the challenge's own beat is caught before the controls change.
            for (; due != m_catches.end() && due->time + oneInstant < end; ++due) {
                if (due->time <= start + oneInstant || reported[std::size_t(due->id)]) continue;
                reported[std::size_t(due->id)] = true;
                warning(due->id, "arrow-in-challenge",
                        fmt::format("It is due at beat {}, inside {}", beatText(due->time),
                                    challengeText(line.id, end)))
                    .time = due->time;
            }
        }
    }

    void checkPreset(const PresetShelf& shelf) {
        const Preset& preset = shelf.presetFor(m_level);
        const std::string name = presetNameOf(m_level);
        if (!shelf.isImposed() && !name.empty() && shelf.find(name) == nullptr)
            warning(LineId::None, "unknown-preset",
                    fmt::format("The level names the preset {}, which is not among yours, so {} is used",
                                excerpt(name), excerpt(preset.name)),
                    fixes::forgetPreset());
        checkTaste(m_level, preset, m_problems);
    }

    std::string challengeText(LineId id, Seconds end) const {
        const Challenge& challenge = *m_level.challengeOf(m_level.event(id));
        return fmt::format("{} (line {}), which lasts until {}beat {}", challenge.name, numberOf(id),
                           challenge.certainty == Challenge::Certainty::Exact ? "" : "about ", beatText(end));
    }

    const Level& m_level;
    const CheckContext& m_context;
    std::vector<Catch> m_catches;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> Level::check(const CheckContext& context) const {
    return Checker(*this, context).run();
}

} // namespace tactus::arrows
