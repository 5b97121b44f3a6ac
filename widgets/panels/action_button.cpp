#include "widgets/panels/action_button.h"

#include <QPushButton>

namespace tactus {

QWidget* buttonFor(QAction* action, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName("button " + action->objectName());
    button->setAccessibleName(action->text());
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 16);
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

} // namespace tactus
