#include "app/editor/memory.h"
#include "tests/bench/charts.h"
#include "tests/bench/programs.h"
#include "tests/bench/table.h"

namespace tactus::bench {
namespace {

/// In a call, IN stands for the chart, and a word that starts with OUT for a file beside it.
void benchCommand(const Table& table, bool isMap, const QString& call) {
    const std::string name = fmt::format("command, {}: {}", isMap ? "map" : "level", call.toStdString());
    if (!table.wants(name)) return;
    const auto timeAt = [&](int events) {
        const Scratch folder;
        const QString chart = pathText(writeChart(folder, isMap, events));
        QStringList words = call.split(' ');
        for (QString& word : words)
            word = word == "IN" ? chart : word.startsWith("OUT") ? pathText(folder.path()) + word : word;
        return costOf(TACTUS_CLI, words).wallMs;
    };
    table.growth(name, {}, timeAt(usualEventCount), timeAt(10 * usualEventCount));
}

void benchFolderCheck(const Table& table) {
    if (!table.wants("check of a folder")) return;
    const Scratch folder;
    const std::string map = osu::generatedMap(usualEventCount, 50);
    for (int i = 0; i < 2000; ++i)
        folder.write(fmt::format("all/{}/set {}/{}.osu", i < 200 ? "few" : "rest", i / 4, i), map);
    const QStringList few{"check", pathText(folder.path("all/few"))};
    const QStringList all{"check", pathText(folder.path("all"))};
    const Cost cost = costOf(TACTUS_CLI, all);
    table.growth("check of a folder of 200 maps", {}, costOf(TACTUS_CLI, few).wallMs, cost.wallMs);
    table.atLeast("check of a folder of 2,000 maps: cores busy", cost.cpuMs / cost.wallMs, 1.8);
    table.atMost("check of a folder of 2,000 maps: memory, times that for 200",
                 peakMegabytesOf(TACTUS_CLI, all) / peakMegabytesOf(TACTUS_CLI, few), 1.2);
}

} // namespace

void benchCommands(const Table& table) {
    for (const char* const call : {"info IN", "objects IN", "objects IN --json", "check IN", "play IN --auto",
                                   "convert IN OUT.osu", "convert IN OUT.osz", "convert IN OUT.txt"}) {
        benchCommand(table, false, call);
        benchCommand(table, true, call);
    }
    for (const char* const call : {"convert IN OUT.txt --for-game", "convert IN OUT.txt --ease 60"})
        benchCommand(table, false, call);
    for (const char* const call : {"convert IN OUT.osu --for-game", "convert IN OUT.osu --tier salad",
                                   "convert IN OUT --replace", "info IN --mods HR,DT"})
        benchCommand(table, true, call);
    benchFolderCheck(table);
}

} // namespace tactus::bench
