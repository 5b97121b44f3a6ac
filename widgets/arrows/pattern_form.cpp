#include "widgets/arrows/pattern_form.h"

#include "editor-core/arrows/level_line.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace tactus::arrows {

PatternForm::PatternForm(std::function<void()> closed)
    : m_closed(std::move(closed)), m_name(new QLineEdit), m_type(new QComboBox), m_length(new QSpinBox) {
    m_name->setObjectName("pattern name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name"));
    m_type->setObjectName("pattern type");
    m_type->setAccessibleName(tr("Type"));
    for (const std::string_view name : patternTypeNames) m_type->addItem(qString(name));
    m_length->setObjectName("pattern length");
    m_length->setAccessibleName(tr("Length"));
    m_length->setSuffix(tr(" beats"));

    auto* row = new QHBoxLayout;
    row->addWidget(m_type);
    row->addWidget(m_length);
    row->addStretch();
    for (const auto& [text, act] :
         {std::pair(tr("Save"), &PatternForm::save), std::pair(tr("Cancel"), &PatternForm::finish)}) {
        auto* button = new QPushButton(text);
        button->setFixedWidth(58);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(m_name);
    column->addLayout(row);
    hide();
}

void PatternForm::ask(Pattern pattern, bool asksShape, Submit submit) {
    m_pattern = std::move(pattern);
    m_submit = std::move(submit);
    m_name->setText(qString(m_pattern.name));
    m_type->setCurrentIndex(int(m_pattern.shape.type));
    // The game does not cut a pattern to its length, so that must hold the last arrow.
    const int shortest = m_pattern.arrows.empty() ? 1 : int(std::ceil(m_pattern.arrows.back().beat));
    m_length->setRange(std::clamp(shortest, 1, m_pattern.shape.length), longestPattern);
    m_length->setValue(m_pattern.shape.length);
    m_type->setVisible(asksShape);
    m_length->setVisible(asksShape);
    show();
    m_name->setFocus();
    m_name->selectAll();
}

void PatternForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        save();
    else if (event->key() == Qt::Key_Escape)
        finish();
    else
        QWidget::keyPressEvent(event);
}

void PatternForm::save() {
    m_length->interpretText();
    m_pattern.name = m_name->text().trimmed().toStdString();
    m_pattern.shape = {PatternType(m_type->currentIndex()), m_length->value()};
    if (m_submit(m_pattern)) finish();
}

void PatternForm::finish() {
    m_closed();
    hide();
}

} // namespace tactus::arrows
