#include "app/editor/action_set.h"

#include "app/editor/documents.h"
#include "app/editor/memory.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/key_places.h"
#include "widgets/play/cover.h"
#include "widgets/play/play_log.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>

namespace tactus {
namespace {

QString tooltipOf(const Action& action, const QAction& item) {
    QString tip = "<b>" + item.text().toHtmlEscaped() + "</b>";
    if (!item.shortcut().isEmpty())
        tip += "&nbsp;&nbsp;" + item.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
    if (!action.help.empty()) tip += "<br>" + qString(action.help).toHtmlEscaped();
    return tip;
}

/// The first letter, except where a key of osu!'s or another menu has it.
QString withMnemonic(std::string_view menu) {
    const bool takesSecond = menu == "Edit" || menu == "Sounds" || menu == "Timing" || menu == "Playtest";
    return qString(menu).insert(takesSecond ? 1 : 0, '&');
}

bool isTyping() {
    return qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr;
}

bool isForNavigation(const QKeyEvent& key) {
    return (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown) &&
           (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
}

} // namespace

ActionSet::ActionSet(QMainWindow& window, Parts parts) : m_window(window), m_parts(std::move(parts)) {
    for (const Action& action : allActions()) {
        const std::size_t slash = action.menu.find('/');
        QMenu*& top = m_menus[action.menu.substr(0, slash)];
        if (top == nullptr) top = window.menuBar()->addMenu(withMnemonic(action.menu.substr(0, slash)));
        QMenu*& menu = m_menus[action.menu];
        if (menu == nullptr) menu = top->addMenu(qString(action.menu.substr(slash + 1)));
        menu->setToolTipsVisible(true);
        if (action.startsGroup) menu->addSeparator();
        m_items.push_back(makeItem(action));
        menu->addAction(m_items.back());
    }
    addRecentMenu();

    Editor& editor = m_parts.editor;
    for (const auto signal :
         {&Editor::chartChanged, &Editor::selectionChanged, &Editor::historyChanged, &Editor::optionsChanged})
        connect(&editor, signal, this, &ActionSet::refresh);
    connect(&editor.transport(), &Transport::stateChanged, this, &ActionSet::refresh);
    connect(&editor.plays(), &PlayLog::changed, this, &ActionSet::refresh);
    connect(&editor, &Editor::opened, this, &ActionSet::bindKeys);
    qApp->installEventFilter(this);
    bindKeys();
    refresh();
}

void ActionSet::bindKeys() {
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        const Action& action = allActions()[i];
        QList<QKeySequence> keys;
        for (const QString& key :
             qString(action.keysIn(m_parts.editor.view().game())).split(' ', Qt::SkipEmptyParts))
            keys.push_back(key);
        m_items[i]->setShortcuts(keys);
        m_items[i]->setToolTip(tooltipOf(action, *m_items[i]));
    }
}

QAction* ActionSet::makeItem(const Action& action) {
    auto* item = new QAction(qString(action.text), &m_window);
    item->setObjectName(qString(action.id));
    item->setData(qString(action.menu).replace("/", " › "));
    item->setStatusTip(qString(action.help));
    item->setCheckable(action.checked != nullptr);
    item->setAutoRepeat(action.checked == nullptr);
    if (!action.icon.empty()) item->setIcon(icon(action.icon));
    item->setIconVisibleInMenu(false);
    connect(item, &QAction::triggered, this, [this, &action] {
        // Leaving a field commits what was typed in it, so that Ctrl+S saves it.
        const bool isForListening = action.id == "play.toggle" || action.id == "play.metronome";
        if (!isForListening || !isTyping()) m_parts.timeline.setFocus();
        // What an action needs may be there only for as long as a drag is, which its edit would cancel.
        const Gesture* drag = m_parts.editor.gesture();
        if (action.enabled != nullptr && action.id != "edit.undo" && drag != nullptr && drag->isEditing())
            m_parts.editor.cancelGesture();
        if (action.enabled == nullptr || action.enabled(m_parts.editor)) action.run(m_parts);
        refresh();
    });
    return item;
}

void ActionSet::addRecentMenu() {
    auto* menu = new QMenu(tr("Open recent"), &m_window);
    menu->setObjectName("recent");
    m_menus["File"]->insertMenu(named("file.demo"), menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const std::filesystem::path& path : recentFiles()) {
            const QString text = tr("%1  (%2)").arg(pathText(path.filename()), pathText(path.parent_path()));
            menu->addAction(QString(text).replace("&", "&&").replace('\t', ' '), this,
                            [this, path] { m_parts.documents.open(path); });
        }
        if (menu->isEmpty()) menu->addAction(tr("Nothing yet"))->setEnabled(false);
    });
}

QAction* ActionSet::named(std::string_view id) const {
    return m_items.value(std::ranges::find(allActions(), id, &Action::id) - allActions().begin());
}

void ActionSet::refresh() {
    const Editor& editor = m_parts.editor;
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        const Action& action = allActions()[i];
        const bool belongs = !action.game || action.game == editor.view().game();
        m_items[i]->setVisible(belongs);
        m_items[i]->setEnabled(belongs && (action.enabled == nullptr || action.enabled(editor)));
        if (belongs && action.checked != nullptr) m_items[i]->setChecked(action.checked(editor));
    }
    for (const auto& [name, menu] : m_menus) menu->menuAction()->setVisible(!menu->isEmpty());
}

void ActionSet::showContextMenu(QPoint globalPosition) {
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (qsizetype i = 0; i < m_items.size(); ++i) {
        const Action& action = allActions()[i];
        const bool isAboutSelection = action.enabled == hasSelection && !action.text.starts_with("Move") &&
                                      !action.text.starts_with("Scale");
        const bool isAlways = action.id == "edit.copy" || action.id == "edit.paste" ||
                              action.id == "play.loop" || action.id.starts_with("stream.") ||
                              action.id.starts_with("block.");
        if (!m_items[i]->isEnabled() || !(isAboutSelection || isAlways)) continue;
        if (action.startsGroup || action.id == "play.loop") menu->addSeparator();
        menu->addAction(m_items[i]);
    }
    menu->popup(globalPosition);
}

QAction* ActionSet::actionByPlace(const QKeyEvent& key) const {
    // Qt finds Ctrl+Z on a Russian keyboard only if a Latin layout is installed as well.
    const auto letter = key.modifiers().testFlag(Qt::ControlModifier) ? latinLetterFor(key) : std::nullopt;
    const Qt::Key placed = letter.value_or(keyByPlace(key));
    if (!letter && (placed < Qt::Key_0 || placed > Qt::Key_9)) return nullptr;
    const QKeySequence sequence(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, placed));
    const auto found = std::ranges::find_if(m_items, [&](const QAction* item) {
        return item->isEnabled() && item->shortcuts().contains(sequence);
    });
    return found == m_items.end() ? nullptr : *found;
}

bool ActionSet::eventFilter(QObject* watched, QEvent* event) {
    const bool isOffer = event->type() == QEvent::ShortcutOverride;
    if (!isOffer && event->type() != QEvent::KeyPress) return false;
    auto* const widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != &m_window || Cover::holds(widget)) return false;
    const auto& key = static_cast<QKeyEvent&>(*event);

    // Digits go by their place in the row: on some layouts they need Shift, which here means the snap.
    if (QAction* item = isTyping() ? nullptr : actionByPlace(key)) {
        event->accept();
        if (!isOffer) item->trigger();
        return true;
    }
    // A list or a field that has the focus keeps the keys that move about in it.
    if (isOffer && widget != &m_parts.timeline && widget == QApplication::focusWidget() &&
        (isForNavigation(key) || (isTyping() && key.key() == Qt::Key_Escape))) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace tactus
