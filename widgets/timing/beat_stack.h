#pragma once

#include <QWidget>

namespace tactus {

class Canvas;
class Editor;

/// Lays beats under each other, so that a wrong offset shows as attacks beside the line, and a wrong tempo
/// as a slant. On the left are the waveforms of eight beats at the playhead, and on the right the onsets
/// of the whole song, where a click goes to that place.
class BeatStack : public QWidget {
public:
    explicit BeatStack(Editor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    struct Panes {
        QRect near;
        QRect whole;
    };

    Panes panes() const;
    std::vector<double> nearBeats() const;
    QImage drawNear(QSize size, const std::vector<double>& beats) const;
    QImage drawWhole(QSize size) const;
    void paintScale(Canvas& canvas, const QRect& pane, std::string_view title) const;

    Editor& m_editor;
    // Each is kept for as long as what it shows.
    QImage m_near;
    std::vector<double> m_nearBeats;
    QImage m_whole;
};

} // namespace tactus
