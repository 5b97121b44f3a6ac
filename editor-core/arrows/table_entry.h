#pragma once

#include <toml++/toml.h>

#include <span>
#include <vector>

// Reading the game's TOML tables.
namespace tactus::arrows {

/// Several times any built-in table. The parser recurses for each dot of a key, so more is a risk.
constexpr std::size_t mostTableBytes = 32 << 10;

/// One key and its value. Each way of reading it throws at a fault, as the parser does.
struct TableEntry {
    struct Limits {
        double least = 0;
        double most = 0;
        bool isWhole = false;
    };

    std::string key;
    const toml::node* value = nullptr;

    [[noreturn]] void refuse(const std::string& cause) const;
    std::size_t line() const { return value->source().begin.line; }

    double number(Limits limits) const;
    int whole(int least, int most) const { return int(number({double(least), double(most), true})); }
    bool flag() const;
    /// One line, trimmed and not empty.
    std::string text(std::size_t mostBytes = 80) const;
    /// Those below a heading.
    std::vector<TableEntry> entries() const;
    /// Of a list, each under the list's key. One value stands for a list of one.
    std::vector<TableEntry> items() const;
    std::size_t indexIn(std::span<const std::string_view> names) const;

    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const {
        return Enum(indexIn(names));
    }

    template <class Read>
    auto list(Read read) const {
        std::vector<decltype(read(*this))> values;
        for (const TableEntry& item : items()) values.push_back(read(item));
        if (values.empty()) refuse("must not be empty");
        return values;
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
std::vector<TableEntry> entriesOf(const toml::table& table);

/// A file as people save it, as UTF-8 with plain line ends.
std::string tableText(const std::string& bytes);

/// The text of a table in resources/.
std::string builtInTable(std::string_view fileName);

/// "file:line: cause"
std::string troubleText(std::string_view fileName, const toml::parse_error& error);

} // namespace tactus::arrows
