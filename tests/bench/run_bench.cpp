#include "editor-core/runs/balance.h"
#include "tests/bench/table.h"

namespace tactus::bench {

void benchRuns(const Table& table) {
    const std::string subject = "The demo run";
    if (!table.wants(subject)) return;
    const std::filesystem::path path = TACTUS_SOURCE_DIR "/resources/demo/run.toml";
    const runs::Plan plan = runs::openPlan(path).value();
    const runs::Levels levels = runs::openLevels(plan, path).value();
    // The best player gets furthest, and a new seed finds no layout remembered.
    table.time(subject + ": simulate 1000 at skill 1", 10'000, 3, [&](int seed) {
        runs::simulate(plan, levels, {.skills = {1}, .seed = std::uint64_t(seed)}).value();
    });
}

} // namespace tactus::bench
