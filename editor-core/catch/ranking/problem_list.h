#pragma once

#include "editor-core/catch/map.h"
#include "editor-core/document/check_context.h"

namespace tactus::osu {

/// Collects the problems of one map.
class ProblemList {
public:
    explicit ProblemList(const Map& map) : m_map(map) {}

    /// Its time is that of its line, if that has one. The reference holds until the next is added.
    Problem& add(Severity severity, LineId line, std::string_view rule, std::string message);
    Problem& error(LineId line, std::string_view rule, std::string message) {
        return add(Severity::Error, line, rule, std::move(message));
    }
    Problem& warn(LineId line, std::string_view rule, std::string message) {
        return add(Severity::Warning, line, rule, std::move(message));
    }
    void add(Problem problem) { m_problems.push_back(std::move(problem)); }

    std::vector<Problem> inFileOrder() &&;

private:
    const Map& m_map;
    std::vector<Problem> m_problems;
};

/// `make` gets the map as it is by then, in which a line may have changed or gone.
std::shared_ptr<const Fix> mapFix(std::string label, std::function<Result<Edit>(const Map&)> make);
std::shared_ptr<const Fix> keyFix(std::string label, Key key, std::string value);
/// By `Map::setSetting`, so that what depends on it follows.
std::shared_ptr<const Fix> settingFix(std::string key, std::string_view label, double value);
std::shared_ptr<const Fix> removalFix(std::string label, LineId line);

} // namespace tactus::osu
