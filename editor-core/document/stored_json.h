#pragma once

#include <nlohmann/json.hpp>

#include <set>

namespace tactus {

/// Throws for a fraction or a huge number anywhere but under these keys, because the library would cast
/// it to a whole field unchecked.
inline nlohmann::json parseStoredJson(std::string_view text, const std::set<std::string>& fractionKeys = {}) {
    using Json = nlohmann::json;
    std::string key;
    return Json::parse(text, [&](int, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::key) key = parsed;
        if (parsed.is_number_float() && !fractionKeys.contains(key))
            throw std::range_error("a number is out of range");
        return true;
    });
}

} // namespace tactus
