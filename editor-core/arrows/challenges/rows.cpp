#include "editor-core/arrows/challenges/rows.h"

#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/result.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

constexpr std::array<std::string_view, 3> certaintyNames{"exact", "approximate", "unknown"};
constexpr std::array<std::string_view, 4> steeringNames{"none", "jump", "shoot", "lanes"};
constexpr std::array<std::string_view, 11> mechanicNames{
    "beam", "rank", "wall", "corridor", "ring", "crossing", "spiral", "arm", "emitter", "target", "lane"};
constexpr std::array<std::string_view, 11> lookNames{"beam",     "wall", "ring", "sword", "spike", "void",
                                                     "fireball", "orb",  "bone", "bomb",  "target"};
constexpr std::size_t mostParts = 8;

struct NumberKey {
    std::string_view name;
    double Part::*member;
    TableEntry::Limits limits;
};

// The limits keep a layout quick.
constexpr auto numberKeys = std::to_array<NumberKey>({
    {"count", &Part::count, {0, 200, true}},
    {"first", &Part::first, {0, 120}},
    {"every", &Part::every, {0.1, 120}},
    {"quicken", &Part::quicken, {0, 10}},
    {"warning", &Part::warning, {0, 10}},
    {"lasts", &Part::lasts, {0.05, 120}},
    {"distance", &Part::distance, {1, 15}},
    {"gap", &Part::gap, {0, 300}},
    {"angle", &Part::angle, {-360, 360}},
    {"spin", &Part::spin, {-180, 180}},
    {"arc", &Part::arc, {0, 4}},
    {"curve", &Part::curve, {0, 4}},
    {"volley", &Part::volley, {1, 16, true}},
});

void readPartKey(Part& part, const TableEntry& entry) {
    const auto* const number = std::ranges::find(numberKeys, entry.key, &NumberKey::name);
    if (number != numberKeys.end())
        part.*number->member = entry.number(number->limits);
    else if (entry.key == "mechanic")
        part.mechanic = entry.choice<Mechanic>(mechanicNames);
    else if (entry.key == "look")
        part.looks = entry.choices<Look>(lookNames);
    else if (entry.key == "speed")
        part.speeds = entry.numbers({0, 20});
    else if (entry.key == "size")
        part.sizes = entry.numbers({0.1, 4});
    else if (entry.key == "abreast")
        part.abreast = entry.numbers({1, 16, true});
    else if (entry.key == "from")
        part.sides = entry.choices<Direction>(directionNames);
    else
        entry.refuse("is no key of a part");
}

void readPart(Challenge& row, const TableEntry& entry) {
    const std::vector<TableEntry> keys = entriesOf(*entry.value->as_table());
    auto part = std::ranges::find(row.parts, entry.key, &Part::name);
    if (part == row.parts.end()) {
        if (std::ranges::count(keys, "mechanic", &TableEntry::key) == 0)
            entry.refuse(fmt::format("is a new part of {}, so it needs a mechanic", row.name));
        if (row.parts.size() == mostParts)
            entry.refuse(fmt::format("is a part beyond the limit of {}", mostParts));
        part = row.parts.insert(part, {.name = entry.key});
    }
    for (const TableEntry& key : keys) readPartKey(*part, key);
}

void readRowKey(Challenge& row, const TableEntry& entry) {
    if (entry.value->is_table()) {
        readPart(row, entry);
    } else if (entry.key == "label") {
        row.label = entry.text();
    } else if (entry.key == "about") {
        row.about = entry.text(200);
    } else if (entry.key == "closes-every") {
        row.closesEvery = {entry.number({1, 120})};
    } else if (entry.key == "closes-for") {
        row.closesFor = {entry.number({0, 10})};
    } else if (entry.key == "stage") {
        row.stage = int(entry.number({1, 99, true}));
    } else if (entry.key == "length") {
        row.length = {entry.number({0.1, 120})};
        if (row.certainty == Challenge::Certainty::Unknown) row.certainty = Challenge::Certainty::Approximate;
    } else if (entry.key == "certainty") {
        row.certainty = entry.choice<Challenge::Certainty>(certaintyNames);
    } else if (entry.key == "controls") {
        row.steering.mode = entry.choice<Steering::Mode>(steeringNames);
    } else if (entry.key == "lanes") {
        row.steering.lanes = int(entry.number({3, 7, true}));
        if (row.steering.lanes % 2 == 0) entry.refuse("must be 3, 5 or 7, so that one is in the middle");
    } else if (entry.key == "faithful") {
        row.isFaithful = entry.flag();
    } else {
        entry.refuse("is no key of a challenge");
    }
}

Challenge readRow(Challenge row, const TableEntry& entry) {
    for (const TableEntry& key : entry.entries()) readRowKey(row, key);
    constexpr int usualLanes = 5;
    if (row.steering.mode != Steering::Mode::Lanes)
        row.steering.lanes = 0;
    else if (row.steering.lanes == 0)
        row.steering.lanes = usualLanes;
    if (row.steering.mode == Steering::Mode::None && std::ranges::any_of(row.parts, &Part::count))
        entry.refuse("has hazards, so it needs controls");
    return row;
}

} // namespace

std::vector<std::string> readRows(std::string_view fileName, std::string_view text,
                                  std::vector<Challenge>& rows) {
    std::vector<std::string> troubles;
    const auto attempt = [&](const auto& read) {
        try {
            read();
        } catch (const toml::parse_error& error) {
            troubles.push_back(troubleText(fileName, error));
        }
    };
    toml::table table;
    attempt([&] { table = toml::parse(text); });
    const bool isBuiltIn = rows.empty();
    for (const TableEntry& entry : entriesOf(table)) {
        attempt([&] {
            if (isBuiltIn) return rows.push_back(readRow({.name = entry.key}, entry));
            const auto row = std::ranges::find(rows, entry.key, &Challenge::name);
            if (row == rows.end()) entry.refuse("is no challenge that the game knows");
            *row = readRow(*row, entry);
            row->isOverridden = true;
        });
    }
    return troubles;
}

} // namespace tactus::arrows
