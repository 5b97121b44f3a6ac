#include "widgets/runs/form_page.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace tactus::runs {

FormPage::FormPage(QWidget& window) : Cover(window) {
    setAutoFillBackground(true);
}

void FormPage::keyPressEvent(QKeyEvent* event) {
    auto* const button = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape)
        uncover();
    else if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
}

} // namespace tactus::runs
