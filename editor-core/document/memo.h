#pragma once

#include <any>
#include <map>
#include <mutex>
#include <typeindex>

namespace tactus {

/// Keeps one value of each type, made by whichever thread first asks for it.
class Memo {
public:
    template <class Make>
    const auto& get(Make make) const {
        using Value = decltype(make());
        const std::scoped_lock lock(m_mutex);
        std::any& value = m_values[typeid(Value)];
        if (!value.has_value()) value = make();
        return std::any_cast<const Value&>(value);
    }

private:
    mutable std::mutex m_mutex;
    mutable std::map<std::type_index, std::any> m_values;
};

} // namespace tactus
