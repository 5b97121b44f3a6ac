#pragma once

#include <nlohmann/json.hpp>

#include <set>

namespace tactus {

/// Throws for a fraction or a huge number anywhere but under these keys, because the library would cast
/// it to a whole field unchecked.
inline nlohmann::json parseStoredJson(std::string_view text, const std::set<std::string>& fractionKeys = {}) {
    nlohmann::json whole = nlohmann::json::parse(text);
    for (std::vector waiting{&whole}; !waiting.empty();) {
        nlohmann::json& part = *waiting.back();
        waiting.pop_back();
        if (part.is_number_float()) throw std::range_error("a number is out of range");
        if (!part.is_structured()) continue;
        for (const auto& item : part.items()) {
            if (!fractionKeys.contains(item.key())) waiting.push_back(&item.value());
        }
    }
    return whole;
}

} // namespace tactus
