#include "editor-core/arrows/challenges/rows.h"

#include "editor-core/document/text.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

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

struct Limits {
    double least = 0;
    double most = 0;
    bool isWhole = false;
};

struct NumberKey {
    std::string_view name;
    double Part::*member;
    Limits limits;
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

/// One key and its value. Each way of reading it throws at a fault, as the parser does.
struct TableEntry {
    std::string key;
    const toml::node* value = nullptr;

    [[noreturn]] void refuse(const std::string& cause) const {
        throw toml::parse_error((excerpt(key) + " " + cause).c_str(), value->source());
    }

    double number(Limits limits) const {
        const std::optional<double> found = value->value<double>();
        if (found && *found >= limits.least && *found <= limits.most &&
            (!limits.isWhole || *found == std::floor(*found)))
            return *found;
        refuse(fmt::format("must be a {}number from {} to {}", limits.isWhole ? "whole " : "", limits.least,
                           limits.most));
    }

    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const {
        const std::size_t index = indexOfName(names, trimmed(value->value_or(std::string_view())));
        if (index == names.size()) refuse(fmt::format("must be one of \"{}\"", fmt::join(names, "\", \"")));
        return Enum(index);
    }

    /// One value stands for a list of one.
    template <class Read>
    auto list(Read read) const {
        std::vector<decltype(read(*this))> items;
        if (!value->is_array())
            items.push_back(read(*this));
        else
            for (const toml::node& item : *value->as_array()) items.push_back(read({key, &item}));
        if (items.empty()) refuse("must not be empty");
        return items;
    }

    std::vector<double> numbers(Limits limits) const {
        return list([&](const TableEntry& item) { return item.number(limits); });
    }

    template <class Enum>
    std::vector<Enum> choices(std::span<const std::string_view> names) const {
        return list([&](const TableEntry& item) { return item.choice<Enum>(names); });
    }
};

/// In the file's order, with keys in lower case.
std::vector<TableEntry> entriesOf(const toml::table& table) {
    std::vector<TableEntry> entries;
    for (const auto& [key, value] : table) {
        entries.push_back({std::string(key.str()), &value});
        std::ranges::transform(key.str(), entries.back().key.begin(), lowerCase);
    }
    std::ranges::stable_sort(entries, {},
                             [](const TableEntry& entry) { return entry.value->source().begin.line; });
    return entries;
}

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
        row.label = trimmed(entry.value->value_or(std::string_view()));
        const auto isControl = [](unsigned char c) { return c < ' '; };
        if (row.label.empty() || row.label.size() > 80 || std::ranges::any_of(row.label, isControl))
            entry.refuse("must be one short line of text");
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
        if (!entry.value->is_boolean()) entry.refuse("must be true or false");
        row.isFaithful = entry.value->value_or(false);
    } else {
        entry.refuse("is no key of a challenge");
    }
}

Challenge readRow(Challenge row, const TableEntry& entry) {
    if (!entry.value->is_table()) entry.refuse("must be a heading in brackets, with its keys below");
    for (const TableEntry& key : entriesOf(*entry.value->as_table())) readRowKey(row, key);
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
            troubles.push_back(
                fmt::format("{}:{}: {}", fileName, error.source().begin.line, error.description()));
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
