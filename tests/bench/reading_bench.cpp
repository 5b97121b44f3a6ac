#include "app/editor/memory.h"
#include "editor-core/catch/stars.h"
#include "editor-core/convert/open.h"
#include "tests/bench/charts.h"
#include "tests/bench/programs.h"
#include "tests/bench/table.h"
#include "tests/support/shared_folder.h"

namespace tactus::bench {
namespace {

namespace fs = std::filesystem;

struct Sample {
    fs::path path;
    std::string bytes;
};

/// The catch and osu!standard maps, which both programs rate.
std::vector<Sample> sharedMaps() {
    std::vector<Sample> maps;
    for (const char* const folder : {"osu/catch", "osu/std"}) {
        for (const fs::path& path : filesUnder(sharedFolder() / folder)) {
            if (hasExtension(path, ".osu")) maps.push_back({path, readFile(path, mostChartBytes).value()});
        }
    }
    return maps;
}

double medianMsOf(const std::function<void()>& work) {
    std::vector<double> times(9);
    std::ranges::generate(times, [&] { return msOf(work); });
    return medianOf(times);
}

void benchThroughput(const Table& table, const std::string& subject, const std::vector<Sample>& samples) {
    double kilobytes = 0;
    std::vector<std::unique_ptr<Chart>> charts;
    for (const auto& [path, bytes] : samples) {
        kilobytes += double(bytes.size()) / 1e3;
        charts.push_back(readChart(path, bytes).value());
    }
    const double reading = medianMsOf([&] {
        for (const auto& [path, bytes] : samples) readChart(path, bytes).value();
    });
    const double writing = medianMsOf([&] {
        for (const auto& chart : charts) chart->document().toBytes();
    });
    table.atLeast(fmt::format("reading {}: MB/s", subject), kilobytes / reading, 200);
    table.atLeast(fmt::format("writing {}: MB/s", subject), kilobytes / writing, 400);
}

double peerMsOf(const std::vector<Sample>& maps) {
    QStringList arguments{TACTUS_SOURCE_DIR "/tools/rosu/time.js"};
    for (const Sample& map : maps) arguments << pathText(map.path);
    return outputOf("node", arguments).trimmed().toDouble();
}

void compareWithPeer(const Table& table, const std::string& subject, double ours, double peers) {
    table.add("rating " + subject, {}, {ours});
    table.add("rating " + subject + ": rosu-pp-js", {}, {peers});
    table.atLeast("rating " + subject + ": times as fast", peers / ours, 2.5);
}

} // namespace

void benchReading(const Table& table) {
    if (!table.wants("reading, writing and rating")) return;
    const Scratch folder;
    const std::string longMap = osu::generatedMap(100'000, 5000);
    const std::vector<Sample> generated{{folder.write("long.osu", longMap), longMap}};
    benchThroughput(table, "a level of 100,000", {{"level.txt", generatedLevel(100'000, 0.25)}});
    benchThroughput(table, "a map of 100,000", generated);
    const double whole = costOf(TACTUS_CLI, {"info", pathText(generated[0].path)}).wallMs;
    compareWithPeer(table, "a map of 100,000 by tactus-cli info",
                    whole - costOf(TACTUS_CLI, {"--version"}).wallMs, peerMsOf(generated));

    const std::vector<Sample> real = sharedMaps();
    if (real.empty())
        return fmt::print("Skipped the real maps, which are not in {}\n", sharedFolder().string());
    benchThroughput(table, "the real maps", real);
    const double rating = medianMsOf([&] {
        for (const Sample& map : real) osu::starRating(*osu::Map::fromBytes(map.bytes).value());
    });
    compareWithPeer(table, "the real maps", rating, peerMsOf(real));
}

} // namespace tactus::bench
