#include "widgets/play/play_card.h"

#include "widgets/look/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tactus {

PlayCard::PlayCard(const QString& title) : m_column(new QVBoxLayout(this)) {
    setObjectName("card");
    setFixedWidth(440);
    setCursor(Qt::ArrowCursor);
    m_column->setContentsMargins(28, 22, 28, 24);
    m_column->setSpacing(6);
    m_column->addWidget(headingLabel(title, 26));
    m_column->addSpacing(8);
}

void PlayCard::addSummary(const Summary& summary) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    int row = 0;
    for (const auto& [label, value] : summary.figures) {
        grid->addWidget(plainLabel(qString(label), colour::dimText), row, 1);
        QLabel* figure = headingLabel(qString(value), 15);
        figure->setWordWrap(false);
        grid->addWidget(figure, row++, 2, Qt::AlignRight);
    }
    grid->addWidget(headingLabel(qString(summary.grade), 76, colour::accent), 0, 0, std::max(row, 1), 1,
                    Qt::AlignCenter);
    grid->setColumnMinimumWidth(0, 140);
    grid->setColumnStretch(1, 1);
    m_column->addLayout(grid);
    m_column->addSpacing(14);
}

void PlayCard::addLine(const QString& text) {
    m_column->addWidget(plainLabel(text, colour::dimText));
}

void PlayCard::addControl(QWidget* control) {
    m_column->addWidget(control);
    if (focusProxy() == nullptr) setFocusProxy(control);
}

void PlayCard::addChoice(const QString& label, const QString& key, std::function<void()> choose) {
    auto* button = new QPushButton(label);
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(0, 0, 14, 0);
    QLabel* keyLabel = plainLabel(key, colour::dimText);
    keyLabel->setWordWrap(false);
    row->addWidget(keyLabel, 0, Qt::AlignRight);
    // Later, as every choice takes the card away.
    connect(button, &QPushButton::clicked, this, std::move(choose), Qt::QueuedConnection);
    addControl(button);
}

void PlayCard::addTextField(const QString& placeholder, std::function<void(const QString&)> enter) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setMaxLength(2000);
    connect(
        field, &QLineEdit::returnPressed, this, [field, enter = std::move(enter)] { enter(field->text()); },
        Qt::QueuedConnection);
    addControl(field);
}

} // namespace tactus
