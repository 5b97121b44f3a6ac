#pragma once

#include "editor-core/arrows/patterns/pattern.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace tactus::arrows {

/// Asks for a pattern's name, and perhaps its type and length, while the rest of the window goes on.
class PatternForm : public QWidget {
public:
    /// False keeps the form open.
    using Submit = std::function<bool(const Pattern&)>;

    /// `closed` is called after Save or Cancel.
    explicit PatternForm(std::function<void()> closed);

    void ask(Pattern pattern, bool asksShape, Submit submit);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void save();
    void finish();

    std::function<void()> m_closed;
    Submit m_submit;
    Pattern m_pattern;
    QLineEdit* m_name;
    QComboBox* m_type;
    QSpinBox* m_length;
};

} // namespace tactus::arrows
