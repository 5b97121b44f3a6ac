#pragma once

#include "editor-core/editing/tempo_edits.h"
#include "widgets/timeline/tool.h"

#include <QTimer>

namespace tactus {

/// Times the song by hand: drags and pins beats, takes taps, and nudges. Apart from a drag or a pin, it
/// works on the section at the playhead, whichever tool is in hand.
class GridTool final : public Tool {
public:
    explicit GridTool(Editor& editor);

    std::string_view id() const override { return "grid"; }
    std::string hint() const override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool rightClick(const Pointer& pointer) override;
    bool doubleClick(const Pointer& /*pointer*/) override { return true; }
    bool abandon() override;
    bool takesKey(const QKeyEvent& key) const override;
    void pressKey(const QKeyEvent& /*key*/) override { tap(); }
    void paint(Canvas& canvas, const Viewport& viewport, const Pointer* hover) const override;

    /// The section's tempo and start, and the beats between two pins.
    std::vector<Field> fields() const;
    Result<> setField(std::string_view key, std::string_view value);

    void nudge(Seconds by);
    /// These two only change how the beats are counted, so events stay where they are in the song.
    void multiplyTempo(double factor);
    void startBarAtPlayhead();

    /// Starts playback if need be. When the taps stop, their tempo becomes one step.
    void tap();
    /// Empty unless the user is tapping.
    std::string tapReport() const;

    bool eventsFollow() const { return m_eventsFollow; }
    void setEventsFollow(bool follow);

private:
    class BeatDrag;

    /// The section at that time, as it is.
    SectionChange sectionAt(Seconds time) const;
    /// Puts the beat that lies at `beat` on `target`: by another tempo if there is an `anchor` to stay.
    Result<SectionChange> beatMoved(Seconds beat, Seconds target, std::optional<Seconds> anchor,
                                    bool isPinning) const;
    /// Nothing hangs on its bars yet, so the first pin or tap starts one. Otherwise it moves as little as it
    /// can.
    bool hasFreeBars(std::size_t section) const;
    /// Those that still lie on a beat, in time order.
    std::vector<Seconds> pins() const;
    std::optional<Seconds> anchorFor(Seconds beat) const;
    Seconds targetOf(const Pointer& pointer, Seconds time) const;
    Result<> perform(std::string name, const SectionChange& change);
    void takeTaps();

    Editor& m_editor;
    bool m_eventsFollow = true;
    std::vector<Seconds> m_pins;
    std::vector<Seconds> m_taps;
    QTimer m_tapsEnd;
};

GridTool& gridToolOf(const Editor& editor);
bool isTimingByHand(const Editor& editor);

} // namespace tactus
