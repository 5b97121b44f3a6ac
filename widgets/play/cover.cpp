#include "widgets/play/cover.h"

#include <QApplication>
#include <QKeyEvent>

namespace tactus {
namespace {

/// Swallows repeats until a key is pressed afresh, which ends the repeating of any other.
class RepeatGuard final : public QObject {
public:
    explicit RepeatGuard(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
        if (static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            event->accept();
            return true;
        }
        qApp->removeEventFilter(this);
        deleteLater();
        return false;
    }
};

} // namespace

Cover::Cover(QWidget& window) : QWidget(&window) {
    hide();
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    window.installEventFilter(this);
}

bool Cover::holds(const QWidget* widget) {
    while (widget != nullptr && dynamic_cast<const Cover*>(widget) == nullptr)
        widget = widget->parentWidget();
    return widget != nullptr;
}

void Cover::cover() {
    setGeometry(parentWidget()->rect());
    raise();
    show();
    setFocus();
}

void Cover::uncover() {
    if (isHidden()) return;
    parentWidget()->setFocus();
    hide();
    new RepeatGuard(this);
}

bool Cover::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride ||
        static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_Q))
        return QWidget::event(event);
    event->accept();
    return true;
}

bool Cover::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden()) setGeometry(parentWidget()->rect());
    return false;
}

bool Cover::focusNextPrevChild(bool isForward) {
    QWidget* const from = focusWidget() != nullptr ? focusWidget() : this;
    const auto next = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* widget = (from->*next)(); widget != from; widget = (widget->*next)()) {
        if (widget == this || !isAncestorOf(widget) || !widget->isVisible() || !widget->isEnabled() ||
            widget->focusProxy() != nullptr || (widget->focusPolicy() & Qt::TabFocus) == 0)
            continue;
        widget->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        break;
    }
    return true;
}

} // namespace tactus
