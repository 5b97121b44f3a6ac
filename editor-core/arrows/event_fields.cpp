#include "editor-core/arrows/challenges/layout.h"
#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/arrows/event_edits.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"

#include <cmath>

// The inspector's view of a level's events.
namespace tactus::arrows {
namespace {

/// A list to choose from, whose entries stand for the values of an enum in order.
template <class Enum, class Label>
std::vector<std::string> labelsOf(Label label) {
    std::vector<std::string> labels;
    labels.reserve(int(Enum::Unknown));
    for (int i = 0; i < int(Enum::Unknown); ++i) labels.emplace_back(label(Enum(i)));
    return labels;
}

constexpr auto byName = [](auto value) { return nameOf(value); };
constexpr auto byLabel = [](ArrowType type) { return labelOf(type); };

std::vector<std::string> directionChoices(int laneCount) {
    std::vector<std::string> names;
    names.reserve(laneCount);
    for (int lane = 0; lane < laneCount; ++lane) names.emplace_back(nameOf(directionOfLane(lane, laneCount)));
    return names;
}

std::vector<std::string> challengeChoices(const Level& level) {
    std::vector<std::string> labels;
    for (const Challenge& challenge : level.challengeTable().rows()) labels.emplace_back(challenge.label);
    for (const Challenge& course : courseChallenges()) labels.emplace_back(course.label);
    return labels;
}

Result<std::size_t> chosen(const std::vector<std::string>& choices, std::string_view value) {
    const auto found = std::ranges::find(choices, value);
    if (found == choices.end()) return failure("{} is not one of the choices.", excerpt(value));
    return found - choices.begin();
}

std::string lengthNote(const Level& level, const Challenge& challenge) {
    if (challenge.certainty == Challenge::Certainty::Unknown) return "Not known; drawn as a stand-in";
    return fmt::format("{}{} s, {} beats", challenge.certainty == Challenge::Certainty::Exact ? "" : "About ",
                       numberText(challenge.length.value),
                       numberText(challenge.length / level.beatLength(), 2));
}

std::string fidelityNote(const Challenge& challenge) {
    const std::string source =
        challenge.isOverridden ? fmt::format(" Changed by {}.", challengeTableName) : "";
    if (challenge.parts.empty()) return "An empty span: the game's hazards are not known." + source;
    if (challenge.isFaithful)
        return (challenge.isOverridden ? "No hazard is moved or dropped."
                                       : "As in the game, drawn by the seed.") +
               source;
    return "Approximated: the hazards are Tactus's own, laid out so that they can be avoided." + source;
}

std::string wavesNote(const Level& level, LineId line) {
    const TimeSpan span = level.tempo().secondsOf(level.spanOf(line));
    BoutLayout::Fate total;
    for (auto bout = boutFrom(level, span.start); bout && bout->span.start < span.end;
         bout = boutFrom(level, bout->span.end)) {
        const auto placed = std::ranges::find(bout->challenges, line, &PlacedChallenge::line);
        if (placed == bout->challenges.end()) continue;
        const BoutLayout::Fate fate = layoutOf(level, *bout)->fates[placed - bout->challenges.begin()];
        total = {total.kept + fate.kept, total.moved + fate.moved, total.dropped + fate.dropped};
    }
    return fmt::format("{} as drawn, {} moved, {} dropped", total.kept, total.moved, total.dropped);
}

Field noteField(std::string key, std::string label, std::string text) {
    return {std::move(key), std::move(label), Field::Type::Note, std::move(text)};
}

Field choiceField(std::string key, std::string label, std::optional<std::string> value,
                  std::vector<std::string> choices) {
    return {std::move(key), std::move(label), Field::Type::Choice, std::move(value), std::move(choices)};
}

void addCourseFields(const Level& level, const Selection& events, std::vector<Field>& fields) {
    Common<int> beats;
    Common<int> difficulty;
    Common<int> seed;
    Common<Seconds> length;
    for (const LineId id : events) {
        const Event& course = level.event(id);
        if (!course.isCourse()) continue;
        beats.add(courses::beatsOf(course));
        difficulty.add(courses::difficultyOf(course));
        seed.add(course.seed);
        length.add(level.durationOf(course));
    }
    if (!beats.any()) return;
    const auto whole = [](int value) { return std::to_string(value); };
    fields.push_back({.key = "course-length",
                      .label = "Length",
                      .value = beats.text(whole),
                      .unit = "beats",
                      .help = fmt::format("A course lasts from {} to {} s", courses::shortest.value,
                                          courses::longest.value)});
    fields.push_back({.key = "difficulty",
                      .label = "Difficulty",
                      .value = difficulty.text(whole),
                      .unit = fmt::format("of {}", courses::hardest)});
    fields.push_back(
        {.key = "seed",
         .label = "Seed",
         .value = seed.text(whole),
         .help = "0 draws the course from the level's seed; any other always gives the same one"});
    if (length.value())
        fields.push_back(noteField("lasts", "Lasts", numberText(length.value()->value, 2) + " s"));
    fields.push_back(
        noteField("plays", "Plays",
                  "In Tactus only: the game skips it. Arrows and challenges inside it are not played."));
}

Result<Edit> setCourseField(const Level& level, const Selection& events, std::int32_t Event::*member,
                            std::string_view label, std::string_view value, int least, int most) {
    const Result<double> number = typedNumber(label, value, least, most);
    if (number && *number != std::floor(*number)) return failure("{} is a whole number.", label);
    return number.map([&](double typed) {
        return changeEvents(level, events, [&](Event& event) {
            if (event.isCourse()) event.*member = std::int32_t(typed);
        });
    });
}

Edit setChallenge(const Level& level, const Selection& events, std::size_t choice) {
    const std::size_t known = challenges().size();
    return changeEvents(level, events, [&](Event& event) {
        if (event.kind != EventKind::Challenge) return;
        event.challenge = choice < known ? &challenges()[choice] : &courseChallenges()[choice - known];
        if (!event.isCourse()) event.length = event.difficulty = event.seed = 0;
    });
}

} // namespace

std::vector<Field> Level::fieldsOf(const Selection& events) const {
    if (events.empty()) return {};
    Common<Direction> direction;
    Common<ArrowType> type;
    Common<const Challenge*> challenge;
    Common<PatternType> patternType;
    Common<double> length;
    Common<double> speed;
    for (const LineId id : events) {
        const Event& selected = event(id);
        if (selected.kind == EventKind::Challenge) {
            challenge.add(challengeOf(selected));
            continue;
        }
        speed.add(selected.speed);
        if (selected.kind == EventKind::Arrow) {
            direction.add(selected.direction);
            type.add(selected.type);
        } else {
            patternType.add(selected.patternType);
            length.add(selected.length);
        }
    }

    const auto number = [](double value) { return numberText(value); };
    const Beat first = startsOf(*this, events).start;
    std::vector<Field> fields{{.key = "beat",
                               .label = events.size() == 1 ? "Beat" : "First beat",
                               .value = numberText(first.value),
                               .step = 0.25,
                               .unit = clockText(m_tempo.secondsAt(first)),
                               .help = "Moves the selection, keeping its rhythm"}};
    if (direction.any()) {
        fields.push_back(
            choiceField("direction", "From", direction.text(byName), directionChoices(laneCount())));
        fields.push_back(choiceField("type", "Type", type.text(byLabel), labelsOf<ArrowType>(byLabel)));
    }
    if (patternType.any()) {
        fields.push_back(
            choiceField("pattern", "Pattern", patternType.text(byName), labelsOf<PatternType>(byName)));
        fields.push_back({.key = "length", .label = "Length", .value = length.text(number), .unit = "beats"});
    }
    if (speed.any())
        fields.push_back(
            {.key = "speed", .label = "Speed", .value = speed.text(number), .step = 0.5, .unit = "units/s"});
    if (challenge.any()) {
        const auto label = [](const Challenge* known) { return known != nullptr ? known->label : "unknown"; };
        fields.push_back(
            choiceField("challenge", "Challenge", challenge.text(label), challengeChoices(*this)));
        addCourseFields(*this, events, fields);
        if (const Challenge* known = challenge.value().value_or(nullptr);
            known != nullptr && known->course == nullptr) {
            fields.push_back(noteField("lasts", "Lasts", lengthNote(*this, *known)));
            fields.push_back(noteField("plays", "Plays", fidelityNote(*known)));
            if (events.size() == 1 && !known->parts.empty())
                fields.push_back(noteField("waves", "Waves", wavesNote(*this, *events.begin())));
        }
    }
    return fields;
}

Result<Edit> Level::setField(const Selection& events, std::string_view key, std::string_view value) const {
    if (events.empty()) return Edit{};
    /// Makes the edit that sets one member of each selected event of a kind.
    const auto setting = [&]<class T>(EventKind kind, T Event::*member) {
        return [&, kind, member](auto typed) {
            return changeEvents(*this, events, [&](Event& event) {
                if (event.kind == kind) event.*member = T(typed);
            });
        };
    };

    if (key == "beat") {
        return typedNumber("The beat", value, gridBeatOf(0).value, mostBeats).map([&](double beat) {
            const Beats distance = Beat{beat} - startsOf(*this, events).start;
            return move(
                events, [&](Beat start) { return start + distance; }, 0);
        });
    }
    if (key == "speed") {
        return typedNumber("The speed", value, leastTypedSpeed, mostTypedSpeed).map([&](double speed) {
            return changeEvents(*this, events, [&](Event& event) {
                if (event.kind != EventKind::Challenge) event.speed = speed;
            });
        });
    }
    if (key == "length") {
        const Result<double> length = typedNumber("The length", value, 1, longestPattern);
        if (length && *length != std::floor(*length))
            return failure("A pattern block lasts a whole number of beats.");
        return length.map(setting(EventKind::Pattern, &Event::length));
    }
    if (key == "direction")
        return chosen(labelsOf<Direction>(byName), value).map(setting(EventKind::Arrow, &Event::direction));
    if (key == "type")
        return chosen(labelsOf<ArrowType>(byLabel), value).map(setting(EventKind::Arrow, &Event::type));
    if (key == "pattern")
        return chosen(labelsOf<PatternType>(byName), value)
            .map(setting(EventKind::Pattern, &Event::patternType));
    if (key == "challenge") {
        return chosen(challengeChoices(*this), value).map([&](std::size_t choice) {
            return setChallenge(*this, events, choice);
        });
    }
    if (key == "course-length")
        return setCourseField(*this, events, &Event::length, "The length", value, 1,
                              courses::mostCourseBeats);
    if (key == "difficulty")
        return setCourseField(*this, events, &Event::difficulty, "The difficulty", value, 1,
                              courses::hardest);
    if (key == "seed")
        return setCourseField(*this, events, &Event::seed, "The seed", value, 0, courses::mostSeed);
    return failure("Events have no field {}.", excerpt(key));
}

} // namespace tactus::arrows
