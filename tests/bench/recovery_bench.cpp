#include "app/editor/main_window.h"
#include "app/editor/memory.h"
#include "editor-core/convert/open.h"
#include "tests/bench/table.h"
#include "tests/support/scratch.h"

#include <QAction>
#include <QProcess>
#include <QTest>

#include <random>
#include <sstream>

// A real window moves all arrows a quarter beat at a time and saves now and then, until it is killed.
namespace tactus::bench {
namespace {

std::string levelAfter(long moves) {
    std::string text = "# BPM: 120\n\n";
    for (int arrow = 0; arrow < 1000; ++arrow)
        text += fmt::format("{},arrow,up,6,normalarrow\n", arrow + double(moves) / 4);
    return text;
}

long movesIn(const Chart& chart) {
    const long moves = std::lround(chart.extent()->start.value * 8);
    if (chart.document().toBytes() != levelAfter(moves)) throw std::runtime_error("the level is not whole");
    return moves;
}

} // namespace

void editUntilKilled(const char* level) {
    MainWindow window;
    window.documents().open(level);
    window.show();
    const auto tell = [&](const char* what) {
        fmt::print("{} {} {}\n", what, std::lround(window.editor().chart().extent()->start.value * 8),
                   steadyMs());
        std::fflush(stdout);
    };
    tell("opened");
    for (std::mt19937 random(std::random_device{}());; QTest::qWait(int(random() % 4))) {
        for (const char* action : {"select.all", "edit.later"}) window.findChild<QAction*>(action)->trigger();
        tell("step");
        if (random() % 4 != 0) continue;
        tell("saving");
        tell(window.documents().save() ? "saved" : "refused");
    }
}

void benchRecovery(const Table& table) {
    if (!table.wants("recovery")) return;
    constexpr int kills = 200;
    const Scratch scratch;
    std::mt19937 random(1);
    std::filesystem::path level;
    long recovered = 0;
    double oldestLoss = 0;
    int duringSave = 0;
    for (int kill = 0; kill < kills; ++kill) {
        if (kill % 10 == 0) {
            level = scratch.write(fmt::format("{}.txt", kill), levelAfter(0));
            recovered = 0;
        }
        std::set<long> savable{movesIn(*openChart(level).value().chart)};
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {editUntilKilledOption, pathText(level)});
        editor.waitForReadyRead(-1);
        QThread::msleep(random() % 150);
        const double killedAt = steadyMs();
        editor.kill();
        editor.waitForFinished(-1);

        const long before = std::exchange(
            recovered,
            movesIn(
                recovery::resume(dataFolder("journals"), openWorkspace(level).value()).workspace.chart()));
        const long onDisk = movesIn(*openChart(level).value().chart);
        // A save that the journal had not caught up with is read from the file.
        recovered = std::max(recovered, onDisk);
        std::istringstream told(editor.readAllStandardOutput().toStdString());
        std::string what;
        long moves = 0;
        for (double time = 0; told >> what >> moves >> time;) {
            if (what == "refused" || (what == "opened" && moves != before))
                throw std::runtime_error(fmt::format("{} at {} moves, not {}", what, moves, before));
            if (what == "saved") savable.clear();
            if (what.starts_with("sav")) savable.insert(moves);
            if (what == "step" && moves > recovered) oldestLoss = std::max(oldestLoss, killedAt - time);
        }
        duringSave += what == "saving" ? 1 : 0;
        if (!savable.contains(onDisk))
            throw std::runtime_error("the file is neither the old nor the new one");
    }
    table.add(fmt::format("recovery: oldest lost step in {} kills, {} in a save", kills, duringSave), 200,
              {oldestLoss});
}

} // namespace tactus::bench
