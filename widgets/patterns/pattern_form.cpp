#include "widgets/patterns/pattern_form.h"

#include "widgets/patterns/field_rows.h"
#include "widgets/patterns/pattern_shelves.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace tactus {

PatternForm::PatternForm(Editor& editor, std::function<void()> closed)
    : m_editor(editor), m_closed(std::move(closed)), m_name(new QLineEdit), m_tags(new QLineEdit),
      m_fields(new FieldRows(std::bind_front(&PatternForm::setField, this), [] {})) {
    m_name->setObjectName("pattern name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name"));
    m_tags->setObjectName("pattern tags");
    m_tags->setAccessibleName(tr("Tags"));
    m_tags->setPlaceholderText(tr("Tags, with commas"));

    auto* row = new QHBoxLayout;
    row->addWidget(m_tags, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(m_name);
    column->addLayout(row);
    column->addWidget(m_fields);
    for (const auto& [text, act] :
         {std::pair(tr("Save"), &PatternForm::save), std::pair(tr("Cancel"), &PatternForm::finish)}) {
        auto* button = new QPushButton(text);
        button->setFixedWidth(58);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    }
    setTabOrder(m_name, m_tags);
    hide();
}

void PatternForm::ask(LibraryPattern pattern, bool isNew) {
    m_pattern = std::move(pattern);
    m_isNew = isNew;
    m_name->setText(qString(m_pattern.name));
    m_tags->setText(qString(tagsText(m_pattern.tags)));
    m_fields->setFields(isNew ? shelvesOf(m_editor).fieldsOf(m_pattern) : std::vector<Field>());
    show();
    m_name->setFocus();
    m_name->selectAll();
}

Result<> PatternForm::setField(const std::string& key, const std::string& value) {
    if (isHidden()) return {};
    PatternShelves& shelves = shelvesOf(m_editor);
    Result<> outcome = shelves.setField(m_pattern, key, value);
    m_fields->setFields(shelves.fieldsOf(m_pattern));
    shelves.tell({outcome ? "" : outcome.error(), !outcome});
    m_hasJustRefused = !outcome;
    QTimer::singleShot(0, this, [this] { m_hasJustRefused = false; });
    return outcome;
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
    if (m_hasJustRefused) return;
    const LibraryPattern named{m_name->text().trimmed().toStdString(), tagsFrom(m_tags->text().toStdString()),
                               m_pattern.content};
    PatternShelves& shelves = shelvesOf(m_editor);
    if (m_isNew ? shelves.add(named) : shelves.replace(m_pattern.name, named)) finish();
}

void PatternForm::finish() {
    m_closed();
    hide();
}

} // namespace tactus
