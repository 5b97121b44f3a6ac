#include "widgets/timeline/time_gestures.h"

#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"

namespace tactus {
namespace {

bool isNear(const Pointer& pointer, Seconds time) {
    return std::abs(pointer.viewport.along(time) - pointer.along()) <= pointer.viewport.px(6);
}

/// The playhead's handle is the half of the ruler next to the waveform.
bool isOnPlayhead(const Editor& editor, const Pointer& pointer) {
    return !editor.transport().isPlaying() && isNear(pointer, editor.transport().position()) &&
           pointer.across() >= pointer.viewport.ruler.to - pointer.viewport.px(10);
}

/// The end of the loop that stays put, if the pointer is on the other.
std::optional<Seconds> oppositeLoopEnd(const Editor& editor, const Pointer& pointer) {
    const std::optional<TimeSpan> loop = editor.transport().loopTimes();
    if (loop && isNear(pointer, loop->end)) return loop->start;
    if (loop && isNear(pointer, loop->start)) return loop->end;
    return std::nullopt;
}

class ScrubGesture final : public Gesture {
public:
    explicit ScrubGesture(Transport& transport)
        : m_transport(transport), m_wasPlaying(transport.isPlaying()) {}

    void drag(const Pointer& pointer) override {
        m_transport.pause();
        m_transport.scrub(pointer.time);
    }
    void release() override {
        if (m_wasPlaying) m_transport.play();
    }

private:
    Transport& m_transport;
    bool m_wasPlaying;
};

class LoopGesture final : public Gesture {
public:
    LoopGesture(Editor& editor, const Pointer& press)
        : m_editor(editor), m_before(editor.transport().loop()), m_click(press.snapped),
          m_anchor(oppositeLoopEnd(editor, press).value_or(press.snapped)) {}

    void drag(const Pointer& pointer) override {
        m_wasDragged = true;
        const auto [start, end] = std::minmax(m_anchor, pointer.snapped);
        constexpr Seconds shortestLoop{0.01};
        const BeatSpan span{m_editor.tempo().beatAt(start), m_editor.tempo().beatAt(end)};
        m_editor.transport().setLoop(end - start < shortestLoop ? std::nullopt : std::optional(span));
    }

    void release() override {
        Transport& transport = m_editor.transport();
        const std::optional<TimeSpan> loop = transport.loopTimes();
        if (!m_wasDragged)
            transport.scrub(m_click);
        else if (loop && transport.isPlaying() && !loop->contains(transport.heardNow()))
            transport.seek(loop->start);
    }

    void cancel() override { m_editor.transport().setLoop(m_before); }

private:
    Editor& m_editor;
    std::optional<BeatSpan> m_before;
    Seconds m_click;
    Seconds m_anchor;
    bool m_wasDragged = false;
};

} // namespace

std::unique_ptr<Gesture> pressWaveform(Editor& editor, const Pointer& pointer) {
    const bool isOnOnsets = pointer.across() >= pointer.viewport.waveform.to;
    const Seconds reach = pointer.viewport.durationOf(isOnOnsets ? pointer.viewport.px(8) : 0);
    editor.transport().scrub(editor.analysis().onsetNear(pointer.time, reach).value_or(pointer.time));
    return std::make_unique<ScrubGesture>(editor.transport());
}

std::unique_ptr<Gesture> pressRuler(Editor& editor, const Pointer& pointer) {
    if (isOnPlayhead(editor, pointer)) return std::make_unique<ScrubGesture>(editor.transport());
    return std::make_unique<LoopGesture>(editor, pointer);
}

bool isOnRulerHandle(const Editor& editor, const Pointer& pointer) {
    return isOnPlayhead(editor, pointer) || oppositeLoopEnd(editor, pointer);
}

} // namespace tactus
