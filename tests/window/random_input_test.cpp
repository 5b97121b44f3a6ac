#include "tests/support/levels.h"
#include "tests/window/map_driver.h"

#include <QTest>

#include <catch2/catch.hpp>

#include <random>

namespace tactus {
namespace {

/// Presses, drags, scrolls and runs commands at random, also in the middle of each other.
class Monkey {
public:
    Monkey(Driver& driver, unsigned seed) : m_driver(driver), m_random(seed) {}

    void act() {
        switch (below(10)) {
        case 0:
            m_driver.click(anyPoint(), anyModifiers(), below(4) == 0 ? Qt::RightButton : Qt::LeftButton);
            break;
        case 1: QTest::mouseDClick(&m_driver.timeline(), Qt::LeftButton, {}, anyPoint()); break;
        case 2: m_driver.drag(anyPoint(), anyPoint(), anyModifiers()); break;
        case 3: m_driver.dragThrough({anyPoint(), anyPoint()}); break;
        case 4: m_driver.release(); break;
        case 5: m_driver.wheel(anyPoint(), below(5) - 2, anyModifiers()); break;
        case 6:
            QTest::keyClick(&m_driver.timeline(), std::array{Qt::Key_A, Qt::Key_D, Qt::Key_Up, Qt::Key_Return,
                                                             Qt::Key_Backspace}[below(5)]);
            break;
        default: runAnyCommand();
        }
        if (below(2) == 0) m_driver.window.playMode().leave(PlayMode::Exit(below(2)));
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        QCoreApplication::processEvents();
    }

private:
    int below(int limit) { return int(m_random() % unsigned(limit)); }

    Qt::KeyboardModifiers anyModifiers() {
        return below(3) > 0 ? Qt::NoModifier
                            : std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}[below(3)];
    }

    /// From a coarse lattice, so that it often hits what it placed before.
    QPoint anyPoint() {
        return {m_driver.timeline().width() * (1 + below(11)) / 12,
                m_driver.timeline().height() * (1 + 2 * below(9)) / 19};
    }

    void runAnyCommand() {
        const Action& action = allActions()[below(int(allActions().size()))];
        const bool mayAsk = action.id.starts_with("file.") || action.text.ends_with("…");
        const bool growsTooMuch = m_driver.editor().chart().document().size() > 600 &&
                                  (action.id == "edit.duplicate" || action.id == "edit.paste");
        if (!mayAsk && !growsTooMuch) m_driver.window.findChild<QAction*>(qString(action.id))->trigger();
    }

    Driver& m_driver;
    std::mt19937 m_random;
};

TEST_CASE_METHOD(Driver, "After random mouse and key events, undoing all restores the first bytes") {
    const std::string name = GENERATE("level.txt", "catch.osu");
    const unsigned seed = GENERATE(1U, 2U) + 1000 * Catch::rngSeed();
    CAPTURE(name, seed);
    const std::string first = readFile(TACTUS_SOURCE_DIR "/resources/demo/" + name, mostChartBytes).value();
    folder.writeClicks("song.ogg", 20, {});
    open(name, first);

    Monkey monkey(*this, seed);
    for (int i = 0; i < 1500; ++i) monkey.act();
    release();
    REQUIRE(editor().workspace().history().steps().size() > 20);
    editor().travelTo(0);
    REQUIRE(editor().workspace().files().size() == 1);
    CHECK(text() == first);
    CHECK_FALSE(window.isWindowModified());
}

} // namespace
} // namespace tactus
