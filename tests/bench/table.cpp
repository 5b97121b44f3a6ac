#include "tests/bench/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace tactus::bench {

namespace {

std::string verdictOf(double target, bool isMet) {
    return fmt::format("{:>8} {}", target, isMet ? "met" : "MISSED");
}

std::string timeVerdictOf(std::optional<double> targetMs, double ms) {
    return targetMs ? verdictOf(*targetMs, ms <= *targetMs) : "";
}

void printRow(const std::string& name, double value, const std::string& beside, const std::string& verdict) {
    fmt::print("{:<68} {:>9.3f} {:>9} {}\n", name, value, beside, verdict);
    std::fflush(stdout);
}

} // namespace

double steadyMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double msOf(const std::function<void()>& work) {
    const double start = steadyMs();
    work();
    return steadyMs() - start;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

Table::Table(std::string filter) : m_filter(std::move(filter)) {
    fmt::print("{:<68} {:>9} {:>9} {:>8}\n", "Milliseconds, unless the row says otherwise", "median", "99th",
               "target");
}

void Table::time(const std::string& name, std::optional<double> targetMs, int runs,
                 const std::function<void(int)>& work, const std::function<void(int)>& prepare) const {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        if (prepare) prepare(run);
        times.push_back(msOf([&] { work(run); }));
    }
    add(name, targetMs, std::move(times));
}

double Table::add(const std::string& name, std::optional<double> targetMs, std::vector<double> times) const {
    std::ranges::sort(times);
    const double median = medianOf(times);
    printRow(name, median, times.size() > 1 ? fmt::format("{:.3f}", times[times.size() * 99 / 100]) : "",
             timeVerdictOf(targetMs, median));
    return median;
}

void Table::growth(const std::string& name, std::optional<double> targetMs, double usualMs,
                   double largeMs) const {
    // Sorting and caches make linear work a little steeper.
    constexpr double steepest = 13;
    printRow(name, usualMs, "",
             fmt::format("{:<15} {:>9.3f} at ten times the size{}", timeVerdictOf(targetMs, usualMs), largeMs,
                         largeMs > steepest * usualMs ? ": TOO STEEP" : ""));
}

void Table::atMost(const std::string& name, double value, double target) const {
    printRow(name, value, "at most", verdictOf(target, value <= target));
}

void Table::atLeast(const std::string& name, double value, double target) const {
    printRow(name, value, "at least", verdictOf(target, value >= target));
}

} // namespace tactus::bench
