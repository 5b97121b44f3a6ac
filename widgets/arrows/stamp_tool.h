#pragma once

#include "editor-core/arrows/event_edits.h"
#include "widgets/timeline/select_tool.h"

namespace tactus::arrows {

/// Adds the pattern in hand as plain arrows.
class StampTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    std::string_view id() const override { return "stamp"; }
    std::string hint() const override;
    std::vector<Field> options() const override;
    Result<> setOption(std::string_view key, std::string_view value) override;

    /// While paused the playhead goes on to the pattern's end, ready for the next.
    void stampAtPlayhead();

private:
    bool isOnEvent(const Pointer& /*pointer*/) const override { return false; }
    std::unique_ptr<Gesture> place(const Pointer& pointer) override;
    void paintGhost(Canvas& canvas, const Pointer& pointer) const override;

    std::string stepName() const;
    Result<Edit> stampAt(Seconds time) const;

    double m_speed = usualSpeed;
};

} // namespace tactus::arrows
