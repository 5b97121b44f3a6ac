#pragma once

#include "tests/window/driver.h"
#include "widgets/play/play_log.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTest>

#include <catch2/catch.hpp>

namespace tactus {

/// A driver that also plays. With no sound device, the silent clock runs in real time.
template <class Base>
class Playing : public Base {
public:
    PlaySession* session() { return this->window.playMode().session(); }
    const Play& play() { return session()->play(); }
    PlayLog& log() { return this->editor().plays(); }

    static void hold(Qt::Key key) { QTest::keyPress(QApplication::focusWidget(), key); }
    static void letGo(Qt::Key key) { QTest::keyRelease(QApplication::focusWidget(), key); }

    void playUntil(double seconds) {
        Base::waitUntil([&] { return play().now().value >= seconds; });
    }
    void waitForDisk() {
        Base::waitUntil([&] { return log().isIdle(); });
    }

    QAbstractButton* shownButton(const QString& label) {
        for (auto* button : this->window.template findChildren<QAbstractButton*>()) {
            if (button->text() == label && button->isVisible()) return button;
        }
        return nullptr;
    }
    void choose(const QString& label) {
        Base::waitUntil([&] { return shownButton(label) != nullptr; });
        shownButton(label)->click();
        this->settle();
    }

    /// The time and the count of plays of each mark of that kind.
    std::vector<std::pair<double, std::size_t>> marks(PlayMark::Kind kind = PlayMark::Kind::Miss) {
        std::vector<std::pair<double, std::size_t>> found;
        for (const PlayMark& mark : log().marks()) {
            if (mark.kind == kind)
                found.emplace_back(std::round(mark.time.value * 100) / 100, mark.replays.size());
        }
        return found;
    }
};

using Marks = std::vector<std::pair<double, std::size_t>>;

} // namespace tactus
