#include "editor-core/arrows/table_entry.h"

#include "editor-core/arrows/event.h"
#include "editor-core/document/text.h"

#include <QFile>
#include <QTextStream>

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace tactus::arrows {

void TableEntry::refuse(const std::string& cause) const {
    throw toml::parse_error((excerpt(key) + " " + cause).c_str(), value->source());
}

double TableEntry::number(Limits limits) const {
    const std::optional<double> found = value->value<double>();
    if (found && *found >= limits.least && *found <= limits.most &&
        (!limits.isWhole || *found == std::floor(*found)))
        return *found;
    refuse(fmt::format("must be a {}number from {} to {}", limits.isWhole ? "whole " : "", limits.least,
                       limits.most));
}

bool TableEntry::flag() const {
    if (!value->is_boolean()) refuse("must be true or false");
    return value->value_or(false);
}

std::string TableEntry::text(std::size_t mostBytes) const {
    const std::string_view found = trimmed(value->value_or(std::string_view()));
    const auto isControl = [](unsigned char c) { return c < ' '; };
    if (found.empty() || found.size() > mostBytes || std::ranges::any_of(found, isControl))
        refuse("must be one short line of text");
    return std::string(found);
}

std::vector<TableEntry> TableEntry::entries() const {
    if (!value->is_table()) refuse("must be a heading in brackets, with its keys below");
    return entriesOf(*value->as_table());
}

std::vector<TableEntry> TableEntry::items() const {
    if (!value->is_array()) return {*this};
    std::vector<TableEntry> all;
    for (const toml::node& item : *value->as_array()) all.push_back({key, &item});
    return all;
}

std::size_t TableEntry::indexIn(std::span<const std::string_view> names) const {
    const std::size_t index = indexOfName(names, trimmed(value->value_or(std::string_view())));
    if (index == names.size()) refuse(fmt::format("must be one of \"{}\"", fmt::join(names, "\", \"")));
    return index;
}

std::vector<TableEntry> entriesOf(const toml::table& table) {
    std::vector<TableEntry> entries;
    for (const auto& [key, value] : table) {
        entries.push_back({std::string(key.str()), &value});
        std::ranges::transform(key.str(), entries.back().key.begin(), lowerCase);
    }
    std::ranges::stable_sort(entries, {}, &TableEntry::line);
    return entries;
}

std::string tableText(const std::string& bytes) {
    return QTextStream(QByteArray::fromStdString(bytes))
        .readAll()
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .toStdString();
}

std::string builtInTable(std::string_view fileName) {
    QFile file(":/" + QString::fromUtf8(fileName));
    file.open(QIODevice::ReadOnly);
    return file.readAll().toStdString();
}

std::string troubleText(std::string_view fileName, const toml::parse_error& error) {
    return fmt::format("{}:{}: {}", fileName, error.source().begin.line, error.description());
}

} // namespace tactus::arrows
