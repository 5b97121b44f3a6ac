#pragma once

#include "editor-core/document/field.h"

#include <QWidget>

#include <functional>

class QLabel;

namespace tactus {

/// Shows fields as controls, in a column or in a row. Each control's object name is its field's key.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    using Setter = std::function<Result<>(const std::string& key, const std::string& value)>;

    /// In a column, so that forms above each other line up.
    static constexpr int labelWidth = 104;

    FieldForm(Qt::Orientation orientation, Setter set);

    /// Keeps the controls, and so the focus, where only values differ.
    void setFields(std::vector<Field> fields);
    void focusFirst();

signals:
    /// A value was not taken, and the control shows the old one again.
    void refused(const QString& cause);
    void accepted();
    /// The user wants to browse for the value of a `Picture`.
    void pictureWanted();
    /// The user is done with the control, and wants the keys back on the timeline.
    void finished();

private:
    struct Row {
        QWidget* control = nullptr;
        QLabel* unit = nullptr;
    };

    void rebuild();
    QWidget* makeControl(const Field& field);
    void showValue(std::size_t index);
    void commit(const std::string& key, const QString& value);

    Qt::Orientation m_orientation;
    Setter m_set;
    std::vector<Field> m_fields;
    std::vector<Row> m_rows;
    QWidget* m_body = nullptr;
};

} // namespace tactus
