#pragma once

#include "editor-core/arrows/game/rush.h"
#include "tests/support/levels.h"
#include "tests/window/play_driver.h"
#include "widgets/runs/run_screen.h"

#include <QLabel>

namespace tactus {

/// A driver that also lays out and plays runs.
class RunDriver : public Playing<LevelDriver> {
public:
    /// a.txt, b.txt and boss.txt in one stage.
    void openRun() {
        for (const char* name : {"a.txt", "b.txt", "boss.txt"})
            folder.write(name, levelHead + "2,arrow,up,6,normalarrow\n");
        open("run.toml", "# Mine\n[[stage]]\nlevels = ['a.txt', 'b.txt']\nboss = 'boss.txt'\n");
    }

    const runs::Run& run() { return *window.runs().screen()->run(); }
    const arrows::Rush& rush() { return dynamic_cast<const arrows::Rush&>(play()); }
    bool isShown(const QString& name) {
        const auto* widget = window.findChild<QWidget*>(name);
        return widget != nullptr && widget->isVisible();
    }

    /// Whether a label that is showing has these words, as plain text.
    bool says(const QString& words) {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words) &&
                   label->textFormat() == Qt::PlainText;
        });
    }

    /// Tabs to the button and presses it.
    void pick(const QString& label) {
        const auto isThere = [&] {
            const auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
            return button != nullptr && button->text().startsWith(label);
        };
        for (int tabs = 0; tabs < 60 && !isThere(); ++tabs) press("Tab");
        INFO(label.toStdString());
        REQUIRE(isThere());
        press("Return");
    }

    /// Ends the level in play without the wait: as a perfect player would, or one who presses nothing.
    void finishLevel(bool isPerfect) {
        REQUIRE(session() != nullptr);
        auto& level = const_cast<Play&>(play()); // NOLINT(*-const-cast)
        playUpTo(level, isPerfect ? level.chart().autoplay(level.conditions()) : std::vector<Input>(), {200});
        waitUntil([&] { return session() == nullptr && window.runs().screen()->isListening(); });
    }
};

} // namespace tactus
