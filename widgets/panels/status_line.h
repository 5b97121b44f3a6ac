#pragma once

#include <QTimer>
#include <QWidget>

namespace tactus {

class Editor;

/// The playhead, the tempo, the selection, what the mouse does now and the difficulty. It paints itself,
/// because a label would lay the window out again on each frame.
class StatusLine : public QWidget {
public:
    explicit StatusLine(Editor& editor);

    /// The passing message, or else the tool's hint.
    std::string message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Editor& m_editor;
    std::string m_said;
    QTimer m_saidTimer;
};

} // namespace tactus
