#pragma once

#include "app/editor/main_window.h"
#include "tests/support/scratch.h"
#include "widgets/timeline/timeline.h"

namespace tactus {

/// Works the real window with mouse and key events, as a user would.
class Driver {
public:
    Driver();

    Editor& editor() { return window.editor(); }
    Transport& transport() { return editor().transport(); }
    Timeline& timeline() { return window.timeline(); }
    std::string text() { return editor().chart().document().toBytes(); }
    double playheadBeat() { return editor().tempo().beatAt(transport().position()).value; }

    /// Writes the file and opens it.
    void open(const std::string& name, const std::string& bytes);
    /// Lets panels, checks and the song catch up.
    void settle();
    static void waitUntil(const std::function<bool()>& condition);

    /// Keys such as "Ctrl+Z", separated by spaces, to whatever has the focus.
    void press(const QString& keys);
    static void type(const QString& text);
    /// Finds it in the command palette.
    void command(const QString& name);
    /// Types into the field of that key, or picks from its list. `within` is the toolbar's "options", or
    /// empty for the panels.
    void fill(const QString& key, const QString& value, const QString& within = {});
    /// Whether a banner of that key is showing.
    bool hasBanner(const QString& key);
    void clickBanner(const QString& key);
    /// Answers the next file dialog with a path, or the next question with the button of that name.
    void answer(const QString& reply);

    /// The point of the timeline at a beat, `across` device pixels from its edge.
    QPoint pointAt(double beat, int across);
    QPoint rulerAt(double beat) { return pointAt(beat, timeline().viewport().ruler.from + 8); }
    QPoint waveformAt(double beat) { return pointAt(beat, timeline().viewport().waveform.middle()); }

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    /// Presses at the first point and moves through the rest, and does not let go.
    void dragThrough(std::initializer_list<QPoint> points, Qt::KeyboardModifiers modifiers = {});
    void release();
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void wheel(QPoint point, int notches, Qt::KeyboardModifiers modifiers = {});

    Scratch folder;
    MainWindow window;

private:
    void sendMouse(QEvent::Type type, QPoint point, Qt::MouseButton button, Qt::MouseButtons held,
                   Qt::KeyboardModifiers modifiers);

    QPoint m_mouse;
    Qt::KeyboardModifiers m_modifiers;
    QStringList m_replies;
    QTimer m_answerer;
};

/// The same, with a level's lanes.
class LevelDriver : public Driver {
public:
    enum Lane { Up, Right, Down, Left, Patterns, Challenges };

    void openEvents(const std::string& events);
    /// The text below the header.
    std::string events() { return text().substr(text().find("\n\n") + 2); }
    QPoint at(double beat, Lane lane);
};

} // namespace tactus
