#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tactus::bench {

/// Prints one row a measurement, beside its target.
class Table {
public:
    /// Only charts whose name holds `filter` are measured.
    explicit Table(std::string filter);

    bool wants(const std::string& subject) const { return subject.find(m_filter) != std::string::npos; }

    /// Times each call of `work` singly. `prepare` runs before each, off the clock.
    void time(const std::string& name, std::optional<double> targetMs, int runs,
              const std::function<void(int)>& work, const std::function<void(int)>& prepare = {}) const;

    /// For times that were taken some other way. Returns their median.
    double add(const std::string& name, std::optional<double> targetMs, std::vector<double> times) const;

private:
    std::string m_filter;
};

void benchLevels(const Table& table);
void benchCourses(const Table& table);
void benchMaps(const Table& table);
void benchDifficulty(const Table& table);
void benchTogether(const Table& table);
void benchTiming(const Table& table);
void benchRuns(const Table& table);
void benchStart(const Table& table);
void benchRecovery(const Table& table);

/// The program that `benchRecovery` kills is this one, with that option and a level.
constexpr auto editUntilKilledOption = "--edit-until-killed";
[[noreturn]] void editUntilKilled(const char* level);

} // namespace tactus::bench
