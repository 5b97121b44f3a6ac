#include "app/editor/memory.h"
#include "tests/bench/charts.h"
#include "tests/bench/programs.h"
#include "tests/bench/window_bench.h"
#include "widgets/timeline/timeline.h"

#include <QProcess>
#include <QTest>

// What the editor costs by being there: launching, idling and memory. Each is measured in a fresh program.
namespace tactus::bench {
namespace {

class PaintCounter : public QObject {
public:
    PaintCounter() { qApp->installEventFilter(this); }
    int count = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        count += int(event->type() == QEvent::Paint);
        return false;
    }
};

void sleepInEventLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Footprint {
    double launchMs = 0;
    double megabytes = 0;
    double idlePaints = 0;
    double idlePercent = 0;
    double historyMegabytes = 0;
};

Footprint footprintOf(const std::filesystem::path& chart) {
    const double start = steadyMs();
    QTextStream figures(
        outputOf(QCoreApplication::applicationFilePath(), {footprintOption, pathText(chart)}));
    Footprint footprint;
    figures >> footprint.launchMs >> footprint.megabytes >> footprint.idlePaints >> footprint.idlePercent >>
        footprint.historyMegabytes;
    footprint.launchMs -= start;
    return footprint;
}

} // namespace

void printFootprint(const char* chart) {
    PaintCounter paints;
    MainWindow window;
    window.documents().open(chart);
    window.documents().offerUnsavedWork(false);
    window.resize(1920, 1080);
    window.show();
    while (paints.count == 0) QCoreApplication::processEvents();
    const double paintedAt = steadyMs();

    Editor& editor = window.editor();
    window.startSound();
    while (!hasSettled(editor)) QTest::qWait(10);
    sleepInEventLoop(1500);
    const double megabytes = residentMegabytes();

    constexpr int idleMs = 3000;
    paints.count = 0;
    const double cpuBefore = ownCpuMs();
    sleepInEventLoop(idleMs);
    fmt::print("{} {} {} {} ", paintedAt, megabytes, paints.count, 100 * (ownCpuMs() - cpuBefore) / idleMs);

    const std::vector<LineId> events = editor.chart().eventsIn(allTime);
    for (std::size_t step = 0; step < 10'000; ++step) {
        editor.select({events[step / 2 % events.size()]});
        window.findChild<QAction*>(step % 2 == 0 ? "edit.later" : "edit.earlier")->trigger();
        if (step % 100 == 0) QCoreApplication::processEvents();
    }
    while (!hasSettled(editor)) QTest::qWait(10);
    fmt::print("{}\n", residentMegabytes() - megabytes);
}

void benchFootprint(const Table& table) {
    for (const bool isMap : {false, true}) {
        const std::string subject = fmt::format("footprint, {}: ", isMap ? "map" : "level");
        if (!table.wants(subject)) continue;
        const auto withSongOf = [&](double minutes) {
            const Scratch folder;
            folder.writeClicks("song.wav", minutes * 60, {1});
            return footprintOf(
                isMap ? folder.write("map.osu", osu::generatedMap(usualEventCount, 50, "song.wav"))
                      : folder.write("level.txt", generatedLevel(usualEventCount, 0.5, "song.wav")));
        };
        const Footprint usual = withSongOf(4);
        const Footprint mix = withSongOf(60);
        table.add(subject + "launch, to the first paint", 150,
                  {usual.launchMs, mix.launchMs, withSongOf(1).launchMs});
        table.atMost(subject + "paints while idle", usual.idlePaints, 0);
        table.atMost(subject + "percent of a core while idle", usual.idlePercent, 1);
        table.atMost(subject + "MB with a four-minute song", usual.megabytes, 200);
        table.atMost(subject + "MB with a one-hour mix", mix.megabytes, 1000);
        table.atMost(subject + "MB for 10,000 steps", usual.historyMegabytes, 10);
    }
}

} // namespace tactus::bench
