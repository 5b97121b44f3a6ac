#include "app/editor/main_window.h"
#include "tests/bench/charts.h"
#include "tests/bench/window_bench.h"

#include <QDialog>
#include <QSettings>
#include <QTest>

// Every row of the action table, each in a window of its own, on a usual chart and on one ten times as large.
namespace tactus::bench {
namespace {

/// The longest that the window goes without answering, until all that `start` began is done and painted.
/// A dialog is cancelled once it has shown.
double longestHold(MainWindow& window, const std::function<void()>& start) {
    double longest = 0;
    double answeredAt = steadyMs();
    int dialogBeats = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, steadyMs() - answeredAt);
        auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && ++dialogBeats % 5 == 0) dialog->reject();
        answeredAt = steadyMs();
    });
    pulse.start(1);
    start();
    const double startedAt = steadyMs();
    while (steadyMs() < startedAt + 25 || !hasSettled(window.editor()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return longest;
}

/// Absent if the action cannot be used there.
std::optional<double> holdOf(const Action& action, bool isMap, int events, bool selectsAll) {
    QSettings().clear();
    const Scratch folder;
    MainWindow window;
    Editor& editor = window.editor();
    const auto item = [&](std::string_view id) { return window.findChild<QAction*>(qString(id)); };
    window.resize(1920, 1080);
    window.show();
    window.documents().open(writeChart(folder, isMap, events));

    // So that there is something to paste, undo, redo and save, and a loop.
    editor.transport().seek({20});
    editor.select(Selection(editor.chart().eventsIn({{20}, {24}})));
    for (const char* const id : {"edit.copy", "play.loop", "edit.later", "edit.later", "edit.undo"})
        item(id)->trigger();
    if (selectsAll) item("select.all")->trigger();
    longestHold(window, [] {});

    if (!item(action.id)->isEnabled()) return std::nullopt;
    return longestHold(window, [&] { item(action.id)->trigger(); });
}

void benchAction(const Table& table, const Action& action, bool isMap, bool selectsAll) {
    const std::string name =
        fmt::format("action, {}: {}{}", isMap ? "map" : "level", action.id, selectsAll ? ", of all" : "");
    if (!table.wants(name)) return;
    std::array<std::vector<double>, 2> holds;
    for (int run = 0; run < 3; ++run) {
        const auto usual = holdOf(action, isMap, usualEventCount, selectsAll);
        const auto large = usual ? holdOf(action, isMap, 10 * usualEventCount, selectsAll) : std::nullopt;
        if (!large) return fmt::print("{}: not timed, as it cannot be used there\n", name);
        holds[0].push_back(*usual);
        holds[1].push_back(*large);
    }
    table.growth(name, 16, medianOf(holds[0]), medianOf(holds[1]));
}

} // namespace

void benchActions(const Table& table) {
    for (const bool isMap : {false, true}) {
        for (const Action& action : allActions()) {
            if (action.game && (action.game == Game::Catch) != isMap) continue;
            benchAction(table, action, isMap, false);
            if (action.enabled == hasSelection) benchAction(table, action, isMap, true);
        }
    }
}

} // namespace tactus::bench
