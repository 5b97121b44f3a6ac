#pragma once

#include "widgets/timeline/tool.h"

namespace tactus {

/// Selects and moves the events of any game.
class SelectTool : public Tool {
public:
    explicit SelectTool(Editor& editor) : m_editor(editor) {}

    std::string_view id() const override { return "select"; }
    std::string hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

protected:
    Editor& editor() const { return m_editor; }

private:
    Editor& m_editor;
};

/// The base of the tools that add events. On an event that is already there they select and move
/// it, or with the right button delete it; a right click elsewhere leaves the tool.
class PlacingTool : public SelectTool {
public:
    using SelectTool::SelectTool;

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool rightClick(const Pointer& pointer) override;
    void paint(Canvas& canvas, const Viewport& viewport, const Pointer* hover) const override;

protected:
    /// Whether a press there is meant for an event that exists.
    virtual bool isOnEvent(const Pointer& pointer) const;
    virtual std::unique_ptr<Gesture> place(const Pointer& pointer) = 0;
    virtual void paintGhost(Canvas& canvas, const Pointer& pointer) const = 0;
};

} // namespace tactus
