#pragma once

#include "widgets/timeline/viewport.h"

#include <QImage>
#include <QWidget>

namespace tactus {

class Editor;
class Timeline;

/// The whole song in one strip. A click or a drag moves the playhead.
class Overview : public QWidget {
public:
    Overview(Editor& editor, Timeline& timeline);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Viewport viewport() const;
    void renderChart(const Viewport& view);

    Editor& m_editor;
    Timeline& m_timeline;
    /// All that stands still during playback; null when it is out of date.
    QImage m_chart;
    double m_chartPixelsPerSecond = 0;
};

} // namespace tactus
