#include "editor-core/playtest/records.h"

#include "editor-core/document/stored_json.h"

namespace tactus {

using Json = nlohmann::json;

constexpr int firstFormat = 1;
constexpr int loadoutFormat = 2;

// nlohmann::json finds these by their names.
// NOLINTBEGIN(readability-identifier-naming)

void to_json(Json& json, Seconds time) {
    json = time.value;
}

void from_json(const Json& json, Seconds& time) {
    json.get_to(time.value);
    if (std::abs(time.value) > endOfPlay.value) throw std::range_error("a time is out of range");
}

void to_json(Json& json, const Input& input) {
    json = {input.time, buttonNames[std::size_t(input.button)], int(input.isPressed)};
}

void from_json(const Json& json, Input& input) {
    const auto* const name = std::ranges::find(buttonNames, json.at(1).get<std::string>());
    if (name == buttonNames.end()) throw std::range_error("a button is unknown");
    input = {json.at(0), Button(name - buttonNames.begin()), json.at(2) != 0};
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Loadout, health, maxHealth, charge, currency, rerolls, upgrades, modifiers,
                                   boss)

void to_json(Json& json, const Conditions& conditions) {
    json = {{"start", conditions.start}, {"mods", conditions.mods}, {"noFail", conditions.noFail}};
    if (conditions.end) json["end"] = *conditions.end;
    if (conditions.loadout) json["loadout"] = *conditions.loadout;
}

void from_json(const Json& json, Conditions& conditions) {
    conditions = {.start = json.at("start"), .mods = json.at("mods"), .noFail = json.at("noFail")};
    if (json.contains("end")) conditions.end = json.at("end").get<Seconds>();
    if (json.contains("loadout")) conditions.loadout = json.at("loadout").get<Loadout>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mishap, time, isDamage, eventStart, eventChecksum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Replay, tester, playedAt, version, seed, picks, conditions, inputs,
                                   reached, caught, mishaps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Note, time, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Answer, question, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feedback, begunAt, tester, signature, isReturning, notes, answers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stamp, time, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReviewNote, number, heading, text, stamps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Review, pastedAt, tester, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NoteId, source, number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Response, note, isDone, reply)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Brief, id, title, seed, picks, mods, questionsForNew,
                                   questionsForReturning)

// NOLINTEND(readability-identifier-naming)

/// The oldest that holds the record, so that an older Tactus reads all that it can replay, and no more.
template <class Record>
int formatOf(const Record& record) {
    if constexpr (std::is_same_v<Record, Replay>) {
        if (record.conditions.loadout ||
            std::ranges::count(record.inputs, Button::Ability, &Input::button) > 0)
            return loadoutFormat;
    }
    return firstFormat;
}

template <class Record>
std::string toJson(const Record& record) {
    Json json = record;
    json["format"] = formatOf(record);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Record>
Result<Record> fromJson(std::string_view text) try {
    const Json json = parseStoredJson(text, {"time", "start", "end", "reached", "eventStart", "inputs"});
    const int newest = std::is_same_v<Record, Replay> ? loadoutFormat : firstFormat;
    if (json.at("format").get<int>() > newest) return failure("it was made by a newer Tactus");
    return json.get<Record>();
} catch (const std::exception& error) {
    return failure("it is damaged: {}", error.what());
}

template std::string toJson(const Replay&);
template std::string toJson(const Feedback&);
template std::string toJson(const Review&);
template std::string toJson(const Response&);
template std::string toJson(const Brief&);
template Result<Replay> fromJson(std::string_view);
template Result<Feedback> fromJson(std::string_view);
template Result<Review> fromJson(std::string_view);
template Result<Response> fromJson(std::string_view);
template Result<Brief> fromJson(std::string_view);

} // namespace tactus
