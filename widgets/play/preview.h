#pragma once

#include <QWidget>

namespace tactus {

class Editor;

/// The game at the playhead.
class Preview : public QWidget {
public:
    explicit Preview(Editor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Editor& m_editor;
};

} // namespace tactus
