#include "tests/bench/window_bench.h"

#include "editor-core/editing/edits.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/play/play_log.h"
#include "widgets/timeline/timeline.h"

#include <QTest>

namespace tactus::bench {

WindowBench::WindowBench(const Table& table, std::string subject, const std::filesystem::path& chart)
    : m_table(table), m_subject(std::move(subject)) {
    m_window.resize(1920, 1080);
    m_window.show();
    m_table.time(
        named("open, to the first paint"), {}, 5,
        [&](int) {
            m_window.documents().open(chart);
            m_window.repaint();
        },
        [&](int) { settle(); });
    m_window.documents().open(chart);
    editor().setShowsDetails(true);
    settle();
    if (m_window.size() != QSize(1920, 1080)) throw std::logic_error("the window has another size");
}

bool hasSettled(Editor& editor) {
    const auto& song = editor.transport().song();
    return (!song || song->state() != audio::Song::State::Loading) && editor.problems().isUpToDate() &&
           editor.difficulty().isUpToDate();
}

void WindowBench::settle() {
    do {
        QTest::qWait(1);
    } while (!hasSettled(editor()));
}

void WindowBench::trigger(const char* action) {
    m_window.findChild<QAction*>(action)->trigger();
}

void WindowBench::timeFrames(Seconds start) {
    const auto frame = [&](int number) {
        const Seconds time = start + Seconds{number / 60.0};
        editor().transport().seek(time);
        timeline().centreOn(time);
        m_window.repaint();
    };
    m_table.time(named("frame"), 2, 900, frame);
    SongAnalysis& analysis = editor().analysis();
    analysis.setLook(SongAnalysis::Look::Both);
    analysis.setShowsOnsets(true);
    while (analysis.isListening()) QTest::qWait(1);
    m_table.time(named("frame, with spectrogram and onsets"), 2, 900, frame, [](int) { QTest::qWait(1); });
    analysis.setLook(SongAnalysis::Look::Waveform);
    analysis.setShowsOnsets(false);
    const double zoom = timeline().zoom();
    trigger("view.zoomAll");
    m_table.time(named("frame, zoomed out to the whole song"), 4, 200, [&](int number) {
        editor().transport().seek(start + Seconds{number / 60.0});
        m_window.repaint();
    });
    timeline().setZoom(zoom);
    frame(0);
}

void WindowBench::timeEdits() {
    constexpr int runs = 300;
    const std::vector<LineId> events = editor().chart().eventsIn(allTime);
    // During playback, so that each edit also renews the sound's cues.
    editor().transport().play();
    m_table.time(
        named("edit, while playing"), 1, runs, [&](int) { trigger("edit.later"); },
        [&](int run) { editor().select({events[events.size() * run / runs]}); });
    m_table.time(named("undo, while playing"), 1, runs, [&](int) { trigger("edit.undo"); });
    m_table.time(named("redo, while playing"), 1, runs, [&](int) { trigger("edit.redo"); });
    editor().transport().pause();
    editor().travelTo(0);

    trigger("select.all");
    m_table.time(named("move all"), 50, 5, [&](int) { trigger("edit.later"); });
    m_table.time(named("undo of that"), 50, 5, [&](int) { trigger("edit.undo"); });
    trigger("edit.copy");
    m_table.time(
        named("paste all"), 50, 5, [&](int) { trigger("edit.paste"); },
        [&](int) {
            editor().travelTo(0);
            editor().transport().seek(editor().chart().extent()->end + Seconds{2});
        });
    editor().travelTo(0);
    editor().select({});
}

void WindowBench::timePlay(Seconds start) {
    QWidget* const screen = m_window.findChild<QWidget*>("play");
    const auto enter = [&](int) {
        trigger("test.play");
        m_window.repaint();
        if (m_window.playMode().session() == nullptr) throw std::logic_error("play did not start");
    };
    const auto leave = [&](int) {
        QTest::keyClick(screen, Qt::Key_Escape);
        m_window.repaint();
    };
    // Somewhere else and after an edit each time, so that nothing worked out earlier helps.
    const auto prepare = [&](int run) {
        m_window.playMode().leave(PlayMode::Exit::WhereItBegan);
        const Seconds time = start + Seconds{run * 3.7};
        editor().select(Selection(editor().chart().eventsIn({time, time + Seconds{1}})));
        trigger("edit.later");
        editor().transport().seek(time);
        settle();
    };
    constexpr int runs = 15;
    if (!isOn(PlayOption::NoFail)) toggle(PlayOption::NoFail);
    m_table.time(named("F5 for the first time"), 16, 1, enter, prepare);
    m_table.time(named("F5, to the first frame of play"), 16, runs, enter, prepare);
    m_table.time(named("Esc, to the editor's frame"), 16, 4, leave, [&](int run) {
        prepare(run);
        enter(run);
        QTest::qWait(2600);
    });
    prepare(0);
    trigger("test.auto");
    m_table.time(
        named("frame of play"), 4, 400,
        [&](int) {
            m_window.playMode().advance();
            screen->repaint();
        },
        [](int) { QThread::msleep(12); });
    leave(0);
    editor().plays().forgetShown();
    editor().travelTo(0);
    editor().select({});
}

void WindowBench::timeDrag(std::string_view what, QPoint from, QPoint to) {
    const auto send = [&](QEvent::Type type, QPointF point) {
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&timeline(), &event);
    };
    send(QEvent::MouseButtonPress, from);
    send(QEvent::MouseMove, to);
    if (editor().gesture() == nullptr || !editor().workspace().isModified())
        throw std::logic_error("the drag changes nothing");
    m_table.time(named(what), 1, 300,
                 [&](int run) { send(QEvent::MouseMove, run % 2 == 0 ? (from + to) / 2 : to); });
    editor().cancelGesture();
    send(QEvent::MouseButtonRelease, to);
}

} // namespace tactus::bench
