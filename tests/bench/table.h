#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tactus::bench {

double steadyMs();
double msOf(const std::function<void()>& work);
double medianOf(std::vector<double> values);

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

    /// For work at the usual size, which has the target, and at ten times that.
    void growth(const std::string& name, std::optional<double> targetMs, double usualMs,
                double largeMs) const;

    /// For a figure that is no time.
    void atMost(const std::string& name, double value, double target) const;
    void atLeast(const std::string& name, double value, double target) const;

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
void benchReading(const Table& table);
void benchSongs(const Table& table);
void benchFootprint(const Table& table);
void benchCommands(const Table& table);
void benchActions(const Table& table);

/// The program that `benchFootprint` starts is this one, with that option and a chart.
constexpr auto footprintOption = "--footprint";
void printFootprint(const char* chart);

/// The program that `benchRecovery` kills is this one, with that option and a level.
constexpr auto editUntilKilledOption = "--edit-until-killed";
[[noreturn]] void editUntilKilled(const char* level);

} // namespace tactus::bench
