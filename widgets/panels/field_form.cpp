#include "widgets/panels/field_form.h"

#include "editor-core/document/text.h"
#include "widgets/look/theme.h"
#include "widgets/panels/colour_row.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace tactus {
namespace {

/// Not a spin box: those follow the locale's decimal mark, round, and cannot show "mixed".
class ValueEdit final : public QLineEdit {
public:
    std::function<void(const QString&)> commit;
    std::function<void()> finish;
    /// 0 for text.
    double step = 0;

    ValueEdit() {
        connect(this, &QLineEdit::editingFinished, this, [this] {
            if (!isModified()) return;
            setModified(false);
            commit(text());
        });
    }

    void showValue(const QString& value) {
        m_value = value;
        if (isModified() && hasFocus()) return;
        if (text() != value) setText(value);
        if (!hasFocus()) setCursorPosition(0);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) return QLineEdit::event(event);
        const auto* key = static_cast<QKeyEvent*>(event);
        // With nothing typed, undo means the chart's.
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        // A number is tuned by ear, so it leaves these keys to playback and the metronome.
        if (step != 0 && (key->key() == Qt::Key_Space || key->key() == Qt::Key_M)) {
            emit editingFinished();
            return false;
        }
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const std::optional<double> number = parseTypedNumber(text().toStdString());
        if (step != 0 && number && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            const double size = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 * step : step;
            setText(qString(numberText(*number + (event->key() == Qt::Key_Up ? size : -size))));
            commit(text());
            return;
        }
        if (event->key() == Qt::Key_Escape) setText(m_value);
        QLineEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            finish();
    }

    void mousePressEvent(QMouseEvent* event) override {
        // The first click on a number is to type another.
        if (step != 0 && std::exchange(m_wasJustFocused, false))
            selectAll();
        else
            QLineEdit::mousePressEvent(event);
    }

    void focusInEvent(QFocusEvent* event) override {
        m_wasJustFocused = event->reason() == Qt::MouseFocusReason;
        QLineEdit::focusInEvent(event);
    }

private:
    QString m_value;
    bool m_wasJustFocused = false;
};

/// A wheel that scrolls the panel must not change a value on its way.
class ChoiceBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

bool isSameControl(const Field& a, const Field& b) {
    return a.key == b.key && a.label == b.label && a.type == b.type && a.choices == b.choices;
}

} // namespace

FieldForm::FieldForm(Qt::Orientation orientation, Setter set)
    : m_orientation(orientation), m_set(std::move(set)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
}

void FieldForm::setFields(std::vector<Field> fields) {
    const bool fits = std::ranges::equal(fields, m_fields, isSameControl);
    m_fields = std::move(fields);
    if (!fits) rebuild();
    for (std::size_t i = 0; i < m_fields.size(); ++i) showValue(i);
}

void FieldForm::focusFirst() {
    if (!m_rows.empty()) m_rows.front().control->setFocus(Qt::TabFocusReason);
}

void FieldForm::rebuild() {
    if (m_body != nullptr) {
        if (m_body->isAncestorOf(QApplication::focusWidget())) emit finished();
        // One of its controls may be in the middle of the event that led here.
        for (const Row& row : m_rows) row.control->setObjectName("");
        m_body->hide();
        m_body->deleteLater();
    }
    m_rows.clear();
    m_body = new QWidget;
    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    const bool isColumn = m_orientation == Qt::Vertical;
    for (const Field& field : m_fields) {
        const Row row{makeControl(field), plainLabel({}, colour::dimText)};
        QLabel* label = plainLabel(qString(field.label), colour::dimText);
        label->setWordWrap(false);
        row.unit->setWordWrap(false);
        row.control->setObjectName(qString(field.key));
        row.control->setAccessibleName(qString(field.label));
        if (!field.help.empty()) row.control->setToolTip(asRichText(qString(field.help)));

        const int index = int(m_rows.size());
        const int y = isColumn ? index : 0;
        const int x = isColumn ? 0 : 2 * index;
        const bool showsUnit = isColumn && !field.unit.empty();
        if (!isColumn) label->setIndent(6);
        grid->addWidget(label, y, x);
        grid->addWidget(row.control, y, x + 1, 1, isColumn && !showsUnit ? 2 : 1);
        if (showsUnit) grid->addWidget(row.unit, y, 2);
        row.unit->setParent(m_body);
        row.unit->setVisible(showsUnit);
        m_rows.push_back(row);
    }
    if (isColumn) {
        grid->setColumnMinimumWidth(0, labelWidth);
        grid->setColumnMinimumWidth(2, 68);
        grid->setColumnStretch(1, 1);
    }
    layout()->addWidget(m_body);
    m_body->show();
}

QWidget* FieldForm::makeControl(const Field& field) {
    const auto set = [this, key = field.key](const QString& value) { commit(key, value); };
    if (field.type == Field::Type::Note) return plainLabel();
    if (field.type == Field::Type::Colours) return new ColourRow(set);
    if (field.type == Field::Type::Flag) {
        auto* box = new QCheckBox;
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this,
                [set, box] { set(box->checkState() == Qt::Unchecked ? "0" : "1"); });
        return box;
    }
    if (field.type == Field::Type::Choice) {
        auto* box = new ChoiceBox;
        for (const std::string& choice : field.choices) box->addItem(qString(choice));
        box->setMaxVisibleItems(20);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::textActivated, this, set);
        return box;
    }
    auto* edit = new ValueEdit;
    edit->commit = set;
    edit->finish = [this] { emit finished(); };
    edit->step = field.type == Field::Type::Number ? field.step : 0;
    if (m_orientation == Qt::Horizontal) edit->setFixedWidth(46);
    if (field.type == Field::Type::Picture) {
        QAction* browse = edit->addAction(icon("search"), QLineEdit::TrailingPosition);
        browse->setToolTip(tr("Choose a picture"));
        connect(browse, &QAction::triggered, this, &FieldForm::pictureWanted);
    }
    return edit;
}

void FieldForm::showValue(std::size_t index) {
    const Field& field = m_fields[index];
    QWidget* const control = m_rows[index].control;
    const QString value = qString(field.value.value_or(""));
    const QString placeholder = field.value ? value : tr("mixed");
    m_rows[index].unit->setText(qString(field.unit));
    switch (field.type) {
    case Field::Type::Note: static_cast<QLabel*>(control)->setText(placeholder); break;
    case Field::Type::Colours: static_cast<ColourRow*>(control)->showValue(value); break;
    case Field::Type::Flag: {
        auto* box = static_cast<QCheckBox*>(control);
        box->setCheckState(!field.value ? Qt::PartiallyChecked : value == "1" ? Qt::Checked : Qt::Unchecked);
        box->setTristate(!field.value);
        break;
    }
    case Field::Type::Choice: {
        auto* box = static_cast<QComboBox*>(control);
        box->setPlaceholderText(placeholder);
        box->setCurrentIndex(field.value ? box->findText(value) : -1);
        break;
    }
    default:
        static_cast<ValueEdit*>(control)->setPlaceholderText(field.value ? "" : placeholder);
        static_cast<ValueEdit*>(control)->showValue(value);
    }
}

void FieldForm::commit(const std::string& key, const QString& value) {
    const Result<> result = m_set(key, value.toStdString());
    if (result) {
        emit accepted();
        return;
    }
    for (std::size_t i = 0; i < m_fields.size(); ++i) showValue(i);
    emit refused(qString(result.error()));
}

} // namespace tactus
