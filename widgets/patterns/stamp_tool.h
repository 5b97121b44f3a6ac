#pragma once

#include "editor-core/document/chart.h"
#include "widgets/timeline/select_tool.h"

namespace tactus {

class PatternShelves;

/// Adds the pattern in hand to the chart. Each game has one, which keeps its shelves.
class StampTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    virtual PatternShelves& shelves() = 0;

    std::string_view id() const override { return "stamp"; }
    std::string hint() const override;
    std::vector<Field> options() const override;
    Result<> setOption(std::string_view key, std::string_view value) override;
    bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& key) override;

    /// While paused the playhead goes on to the pattern's end, ready for the next.
    void stampAtPlayhead();

protected:
    bool isMirrored() const { return m_isMirrored; }
    bool isReversed() const { return m_isReversed; }

    /// `pointer` is null at the playhead.
    virtual Result<Edit> stampAt(Seconds time, const Pointer* pointer) const = 0;
    /// Until a pattern that follows the one in hand starts.
    virtual Beats lengthInHand() const = 0;
    virtual std::string stepName() const;

private:
    bool isOnEvent(const Pointer& /*pointer*/) const override { return false; }
    std::unique_ptr<Gesture> place(const Pointer& pointer) override;

    bool m_isMirrored = false;
    bool m_isReversed = false;
};

StampTool& stampToolOf(const Editor& editor);

} // namespace tactus
