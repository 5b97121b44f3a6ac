#include "tests/bench/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace tactus::bench {

Table::Table(std::string filter) : m_filter(std::move(filter)) {
    fmt::print("{:<68} {:>9} {:>9} {:>8}\n", "Milliseconds", "median", "99th", "target");
}

void Table::time(const std::string& name, std::optional<double> targetMs, int runs,
                 const std::function<void(int)>& work, const std::function<void(int)>& prepare) const {

    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        if (prepare) prepare(run);
        const auto start = std::chrono::steady_clock::now();
        work(run);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    add(name, targetMs, std::move(times));
}

double Table::add(const std::string& name, std::optional<double> targetMs, std::vector<double> times) const {
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    const std::string verdict =
        targetMs ? fmt::format("{:>8} {}", *targetMs, median <= *targetMs ? "met" : "MISSED") : "";
    fmt::print("{:<68} {:>9.3f} {:>9.3f} {}\n", name, median, times[times.size() * 99 / 100], verdict);
    std::fflush(stdout);
    return median;
}

} // namespace tactus::bench
