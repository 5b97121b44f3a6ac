#include "editor-core/arrows/courses/numbers.h"

#include "editor-core/arrows/table_entry.h"

#include <fmt/format.h>

namespace tactus::arrows::courses {
namespace {

void flattenInto(Numbers::Values& values, const std::string& path, const toml::node& node) {
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table)
            flattenInto(values, path + (path.empty() ? "" : ".") + std::string(key.str()), value);
    } else if (const toml::array* list = node.as_array()) {
        values[path + "#"] = double(list->size());
        for (std::size_t i = 0; i < list->size(); ++i)
            flattenInto(values, fmt::format("{}[{}]", path, i), (*list)[i]);
    } else if (node.is_string()) {
        values[path] = node.value_or(std::string());
    } else {
        values[path] = node.is_boolean() ? double(node.value_or(false)) : node.value_or(0.0);
    }
}

} // namespace

Numbers::Numbers(const std::string& name) {
    flattenInto(m_values, "", toml::parse(builtInTable("courses/" + name + ".toml")));
}

const Numbers::Values::mapped_type& Numbers::valueOf(const std::string& key) const {
    const auto found = m_values.find(key);
    if (found == m_values.end()) throw std::logic_error("A course's table lacks " + key);
    return found->second;
}

double Numbers::operator[](const std::string& key) const {
    return std::get<double>(valueOf(key));
}

double Numbers::at(const std::string& key, int difficulty) const {
    return (*this)[fmt::format("{}[{}]", key, difficulty - 1)];
}

const std::string& Numbers::text(const std::string& key) const {
    return std::get<std::string>(valueOf(key));
}

const Numbers& sharedNumbers() {
    static const Numbers numbers("shared");
    return numbers;
}

} // namespace tactus::arrows::courses
