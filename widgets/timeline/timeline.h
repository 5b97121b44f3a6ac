#pragma once

#include "widgets/timeline/sound_band.h"
#include "widgets/timeline/tool.h"

#include <QTimer>
#include <QWidget>

class QSinglePointEvent;

namespace tactus {

/// Shows a stretch of the chart against the song, and hands the mouse and keys to the tools.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Editor& editor);

    Viewport viewport() const;

    /// Logical pixels a second.
    double zoom() const { return m_zoom; }
    double usualZoom() const;
    /// The user has not zoomed, so the zoom follows the window's size.
    bool hasUsualZoom() const { return m_hasUsualZoom; }
    /// Keeps the playhead where it is, or the middle if the playhead is out of view.
    void setZoom(double zoom);
    void fit(TimeSpan span);
    /// Scrolls only if the time is out of view.
    void reveal(Seconds time);
    void centreOn(Seconds time);

signals:
    void scrolled();
    void menuWanted(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    // In timeline_input.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Mouse {
        QPointF position;
        Qt::KeyboardModifiers modifiers;
    };

    struct Press {
        QPointF position;
        Qt::MouseButton button = Qt::NoButton;
        bool isDragging = false;
        /// For panning, which keeps this time under the mouse.
        Seconds time;
    };

    /// Where the tool in hand works.
    Band toolBand(const Viewport& viewport) const;
    Seconds visibleLength() const;
    void scrollTo(Seconds start);
    void zoomAbout(Seconds anchor, double zoom);
    void showChartAfresh();
    void followPlayhead();

    Pointer pointer() const;
    void track(const QSinglePointEvent& event);
    void rightClick(const Pointer& at, QPoint globalPosition);
    void dragGesture();
    void scrollAtEdge();
    void updateCursor();

    Editor& m_editor;
    SoundBand m_sound;
    /// The time at the gutter's edge.
    Seconds m_start;
    Seconds m_shownPlayhead;
    double m_zoom = 200;
    bool m_hasUsualZoom = true;
    bool m_wasShown = false;
    /// Where the playhead is held while the view follows it, as a share of the view's length.
    double m_heldShare = 0;
    /// The user has scrolled away during playback.
    bool m_isLookingElsewhere = false;

    std::optional<Mouse> m_mouse;
    std::optional<Press> m_press;
    QTimer m_edgeScroll;
    /// Turns of the wheel too small for a step so far.
    int m_wheelRest = 0;
};

} // namespace tactus
