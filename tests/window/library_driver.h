#pragma once

#include "tests/window/driver.h"
#include "widgets/patterns/pattern_shelves.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>
#include <QTest>

#include <catch2/catch.hpp>

namespace tactus {

/// A game's driver, with the Patterns tab and a library that starts empty.
template <class Base>
class LibraryDriver : public Base {
public:
    using Base::settle;

    LibraryDriver() { ownFolder().removeRecursively(); }
    ~LibraryDriver() { ownFolder().removeRecursively(); }

    static QDir ownFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/patterns";
    }
    static QString ownFiles() { return ownFolder().entryList(QDir::Files).join(';'); }

    template <class Widget>
    Widget& shown(const QString& name) {
        settle();
        auto* widget = this->window.template findChild<Widget*>(name);
        REQUIRE((widget != nullptr && widget->isVisible()));
        return *widget;
    }

    void push(const QString& button) {
        QTest::mouseClick(&shown<QPushButton>(button), Qt::LeftButton);
        settle();
    }

    void clickCard(const QString& name) {
        auto& gallery = shown<QListWidget>("patterns");
        const QList<QListWidgetItem*> found = gallery.findItems(name, Qt::MatchExactly);
        REQUIRE_FALSE(found.isEmpty());
        gallery.scrollToItem(found.front());
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualItemRect(found.front()).center());
        settle();
    }

    void chooseFrom(QMenu& menu, const QString& text) {
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        REQUIRE((found != actions.end() && (*found)->isEnabled()));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
        settle();
    }

    void more(const QString& text) {
        auto* menu = this->window.template findChild<QMenu*>("pattern menu");
        menu->popup({});
        chooseFrom(*menu, text);
    }
};

} // namespace tactus
