#pragma once

#include <map>
#include <string>
#include <variant>

namespace tactus::arrows::courses {

/// One of the tables in resources/courses. Keys are paths: "jump.height", "variants[2].cost". A
/// missing one is a bug, and throws. Look-ups are slow, so read what a step needs once.
class Numbers {
public:
    explicit Numbers(const std::string& name);

    double operator[](const std::string& key) const;
    /// From a list with an entry for each difficulty.
    double at(const std::string& key, int difficulty) const;
    const std::string& text(const std::string& key) const;
    /// The entries of a list.
    int count(const std::string& key) const { return int((*this)[key + "#"]); }

    using Values = std::map<std::string, std::variant<double, std::string>>;

private:
    const Values::mapped_type& valueOf(const std::string& key) const;

    Values m_values;
};

/// What the four have in common.
const Numbers& sharedNumbers();

} // namespace tactus::arrows::courses
