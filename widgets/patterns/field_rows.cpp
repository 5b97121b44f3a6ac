#include "widgets/patterns/field_rows.h"

#include <QVBoxLayout>

namespace tactus {

FieldRows::FieldRows(const FieldForm::Setter& set, const std::function<void()>& finished) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    // A long row must not widen the panel.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (FieldForm*& row : m_rows) {
        row = new FieldForm(Qt::Horizontal, set);
        column->addWidget(row, 0, Qt::AlignLeft);
        connect(row, &FieldForm::finished, this, finished);
    }
    hide();
}

void FieldRows::setFields(const std::vector<Field>& fields) {
    constexpr std::ptrdiff_t abreast = 3;
    auto next = fields.begin();
    for (FieldForm* row : m_rows) {
        const auto first = std::exchange(next, next + std::min(abreast, fields.end() - next));
        row->setFields({first, next});
        row->setVisible(first != next);
    }
    setVisible(!fields.empty());
}

} // namespace tactus
