#pragma once

#include "editor-core/document/field.h"
#include "widgets/look/canvas.h"
#include "widgets/timeline/viewport.h"

#include <memory>

class QKeyEvent;

namespace tactus {

class Editor;

/// The mouse over the timeline.
struct Pointer {
    Viewport viewport;
    QPoint pixel;
    Seconds time;
    /// The nearest tick; with Shift held, `time` itself.
    Seconds snapped;
    Qt::KeyboardModifiers modifiers;

    int along() const { return viewport.alongOf(pixel); }
    int across() const { return viewport.acrossOf(pixel); }
};

/// One press of a mouse button. It ends with exactly one `release` or `cancel`.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// Called once the mouse has moved further than a click does.
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() {}
    virtual void cancel() {}
    virtual bool isEditing() const { return false; }
    virtual bool scrollsAtEdges() const { return true; }
    virtual void paint(Canvas& /*canvas*/, const Viewport& /*viewport*/) const {}
};

/// Turns the mouse and keys in the timeline's field into edits.
class Tool {
public:
    virtual ~Tool() = default;

    /// Its action is "tool.<id>".
    virtual std::string_view id() const = 0;
    /// What the mouse and keys do now, for the status bar.
    virtual std::string hint() const = 0;

    /// The left button. Null if the press does all that there is to do.
    virtual std::unique_ptr<Gesture> press(const Pointer& pointer) = 0;
    /// False to let the timeline offer its menu.
    virtual bool rightClick(const Pointer& /*pointer*/) { return false; }
    /// False to let the timeline seek to the event there.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    /// Drops whatever is half made. False if there was nothing.
    virtual bool abandon() { return false; }

    /// A key that the tool takes comes to it before any shortcut.
    virtual bool takesKey(const QKeyEvent& /*key*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*key*/) {}

    /// Shows what a click would do. `hover` is null when the mouse is elsewhere or dragging.
    virtual void paint(Canvas& /*canvas*/, const Viewport& /*viewport*/, const Pointer* /*hover*/) const {}

    /// Shown in the toolbar.
    virtual std::vector<Field> options() const { return {}; }
    virtual Result<> setOption(std::string_view /*key*/, std::string_view /*value*/) { return {}; }
};

} // namespace tactus
