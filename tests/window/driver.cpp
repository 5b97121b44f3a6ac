#include "tests/window/driver.h"

#include "app/editor/memory.h"
#include "tests/support/levels.h"
#include "widgets/arrows/lanes.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/problem_watcher.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

QWidget* keyTarget() {
    QWidget* const popup = QApplication::activePopupWidget();
    QWidget* const target = popup != nullptr && popup->focusWidget() != nullptr ? popup->focusWidget()
                                                                                : QApplication::focusWidget();
    REQUIRE(target != nullptr);
    return target;
}

void answerDialog(QWidget& dialog, const QString& reply) {
    if (qobject_cast<QFileDialog*>(&dialog) != nullptr) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        for (auto* files : dialog.findChildren<QAbstractItemView*>()) files->clearSelection();
        name->setText(reply);
        QTest::keyClick(name, Qt::Key_Return);
        return;
    }
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().remove('&') == reply) button->click();
    }
}

} // namespace

Driver::Driver() {
    QSettings().clear();
    std::filesystem::remove_all(dataFolder("journals"));
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&window));

    m_answerer.start(5);
    QObject::connect(&m_answerer, &QTimer::timeout, [this] {
        QWidget* const dialog = QApplication::activeModalWidget();
        if (dialog == nullptr) return;
        // A question that nobody expected fails the test, and does not hang it.
        CHECK_FALSE(m_replies.isEmpty());
        if (!m_replies.isEmpty()) answerDialog(*dialog, m_replies.takeFirst());
        if (dialog->isVisible()) dialog->close();
    });
}

void Driver::open(const std::string& name, const std::string& bytes) {
    window.documents().open(folder.write(name, bytes));
    settle();
}

void Driver::waitUntil(const std::function<bool()>& condition) {
    constexpr int patience = 60'000;
    REQUIRE(QTest::qWaitFor(condition, patience));
}

void Driver::settle() {
    QCoreApplication::processEvents();
    if (window.isVisible() && QApplication::activeWindow() != &window &&
        QApplication::activePopupWidget() == nullptr) {
        window.activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(&window));
    }
    const auto& song = transport().song();
    waitUntil([&] { return !song || song->state() != audio::Song::State::Loading; });
    QCoreApplication::processEvents();
    waitUntil([&] {
        return editor().problems().isUpToDate() && editor().difficulty().isUpToDate() &&
               !window.tempoFinder().isListening();
    });
    QCoreApplication::processEvents();
}

void Driver::press(const QString& keys) {
    for (const QString& key : keys.split(' ')) {
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(keyTarget(), combination.key(), combination.keyboardModifiers());
        if (!transport().isPlaying()) settle();
    }
}

void Driver::type(const QString& text) {
    QTest::keyClicks(keyTarget(), text);
}

void Driver::command(const QString& name) {
    press("Ctrl+K");
    type(name);
    press("Return");
}

void Driver::fill(const QString& key, const QString& value, const QString& within) {
    settle();
    QWidget* const parent = within.isEmpty() ? window.centralWidget() : window.findChild<QWidget*>(within);
    auto* const control = parent->findChild<QWidget*>(key);
    INFO(key.toStdString() << " = " << value.toStdString());
    REQUIRE((control != nullptr && control->isVisible()));
    if (auto* box = qobject_cast<QComboBox*>(control)) {
        REQUIRE(box->findText(value) >= 0);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(value), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    } else if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        if (button->isChecked() != (value == "1")) button->click();
    } else {
        QTest::mouseClick(control, Qt::LeftButton);
        press("Ctrl+A");
        type(value);
        press("Return");
    }
    settle();
}

bool Driver::hasBanner(const QString& key) {
    settle();
    const auto* banner = window.findChild<QWidget*>("banner " + key);
    return banner != nullptr && banner->isVisible();
}

void Driver::clickBanner(const QString& key) {
    REQUIRE(hasBanner(key));
    QTest::mouseClick(window.findChild<QWidget*>("banner " + key)->findChild<QPushButton*>(), Qt::LeftButton);
    settle();
}

void Driver::answer(const QString& reply) {
    m_replies.push_back(reply);
}

QPoint Driver::pointAt(double beat, int across) {
    const Viewport view = timeline().viewport();
    return view.point(view.along(editor().tempo().secondsAt({beat})), across) / view.scale;
}

void Driver::sendMouse(QEvent::Type type, QPoint point, Qt::MouseButton button, Qt::MouseButtons held,
                       Qt::KeyboardModifiers modifiers) {
    QMouseEvent event(type, point, timeline().mapToGlobal(point), button, held, modifiers);

    QApplication::sendEvent(&timeline(), &event);
    m_mouse = point;
    m_modifiers = modifiers;
    QCoreApplication::processEvents();
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    REQUIRE(timeline().rect().contains(point));
    sendMouse(QEvent::MouseMove, point, Qt::NoButton, {}, modifiers);
    QTest::mouseClick(&timeline(), button, modifiers, point);
    QCoreApplication::processEvents();
}

void Driver::dragThrough(std::initializer_list<QPoint> points, Qt::KeyboardModifiers modifiers) {
    REQUIRE(timeline().rect().contains(*points.begin()));
    timeline().setFocus();
    sendMouse(QEvent::MouseButtonPress, *points.begin(), Qt::LeftButton, Qt::LeftButton, modifiers);
    for (const QPoint point : points)
        sendMouse(QEvent::MouseMove, point, Qt::NoButton, Qt::LeftButton, modifiers);
}

void Driver::release() {
    sendMouse(QEvent::MouseButtonRelease, m_mouse, Qt::LeftButton, {}, m_modifiers);
}

void Driver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    dragThrough({from, (from + to) / 2, to}, modifiers);
    release();
}

void Driver::wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event(point, timeline().mapToGlobal(point), {}, {0, 120 * notches}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&timeline(), &event);
}

void LevelDriver::openEvents(const std::string& events) {
    open("level.txt", levelHead + events);
}

QPoint LevelDriver::at(double beat, Lane lane) {
    const arrows::Lanes lanes(timeline().viewport(), arrows::levelOf(editor()));
    const Band band = lane == Patterns     ? lanes.patterns()
                      : lane == Challenges ? lanes.challenges()
                                           : lanes.lane(lane * lanes.count() / 4);
    return pointAt(beat, band.middle());
}

} // namespace tactus
