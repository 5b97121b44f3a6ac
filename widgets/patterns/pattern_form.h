#pragma once

#include "editor-core/library/library_pattern.h"

#include <QWidget>

class QLineEdit;

namespace tactus {

class Editor;
class FieldRows;

/// Asks for a pattern's name and tags, and for a new one what else its game wants to know, while the
/// rest of the window goes on.
class PatternForm : public QWidget {
public:
    /// `closed` is called after Save or Cancel.
    PatternForm(Editor& editor, std::function<void()> closed);

    /// One that is not new is among the user's own.
    void ask(LibraryPattern pattern, bool isNew);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Result<> setField(const std::string& key, const std::string& value);
    void save();
    void finish();

    Editor& m_editor;
    std::function<void()> m_closed;
    LibraryPattern m_pattern;
    bool m_isNew = false;
    /// The Return that ended a wrong value must not save as well.
    bool m_hasJustRefused = false;
    QLineEdit* m_name;
    QLineEdit* m_tags;
    FieldRows* m_fields;
};

} // namespace tactus
