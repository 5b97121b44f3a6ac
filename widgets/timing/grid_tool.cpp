#include "widgets/timing/grid_tool.h"

#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"
#include "editor-core/timing/taps.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/timeline/chart_view.h"

#include <QKeyEvent>

namespace tactus {
namespace {

/// How well an attack's time is known.
constexpr Seconds pinSlack{0.002};

Seconds nearestBeatOf(const TempoSection& section, Seconds time) {
    return section.start + section.beatLength * std::round((time - section.start) / section.beatLength);
}

Seconds nearestBeat(const TempoMap& tempo, Seconds time) {
    return nearestBeatOf(tempo.sectionAt(time), time);
}

double beatsBetween(const TempoMap& tempo, Seconds from, Seconds to) {
    return std::round((to - from) / tempo.sectionAt(std::max(from, to)).beatLength);
}

/// With so many beats from `anchor`, which keeps its own beat, to `target`.
SectionChange stretched(SectionChange section, Seconds anchor, Seconds target, double beats) {
    const double anchorBeat = std::round((anchor - section.start).value * section.bpm / 60);
    section.bpm = roundestTempo(beats, target - anchor, pinSlack);
    section.start = anchor - Seconds{anchorBeat * 60 / section.bpm};
    return section;
}

} // namespace

/// A click puts the nearest beat on the sound there and pins it. A drag moves the beat that it took.
class GridTool::BeatDrag final : public Gesture {
public:
    BeatDrag(GridTool& tool, const Pointer& press)
        : m_tool(tool), m_pressed(press.time), m_target(tool.targetOf(press, press.time)),
          m_beat(nearestBeat(tool.m_editor.tempo(), m_target)), m_anchor(tool.anchorFor(m_beat)),
          m_transaction(tool.m_editor.openTransaction()) {}

    void drag(const Pointer& pointer) override {
        m_wasDragged = true;
        m_target = m_tool.targetOf(pointer, m_beat + pointer.time - m_pressed);
        move();
        m_tool.m_editor.announce();
    }

    void release() override {
        if (!m_wasDragged) move();
        if (m_anchor || !m_wasDragged) m_tool.m_pins = {m_anchor.value_or(m_target), m_target};
        m_transaction->commit(m_anchor ? "Stretch the grid" : "Move the grid");
        emit m_tool.m_editor.optionsChanged();
    }

    void cancel() override { m_transaction->rollBack(); }
    bool isEditing() const override { return m_wasDragged; }

    void paint(Canvas& canvas, const Viewport& viewport) const override {
        canvas.fill(viewport.line(m_target, viewport.whole()), colour::selection);
    }

private:
    void move() {
        m_transaction->rollBack();
        const Result<> moved =
            m_tool.beatMoved(m_beat, m_target, m_anchor, !m_wasDragged)
                .and_then([&](const SectionChange& change) { return changeSection(*m_transaction, change); });
        if (!moved) emit m_tool.m_editor.said(qString(moved.error()));
    }

    GridTool& m_tool;
    Seconds m_pressed;
    Seconds m_target;
    Seconds m_beat;
    std::optional<Seconds> m_anchor;
    std::unique_ptr<Transaction> m_transaction;
    bool m_wasDragged = false;
};

GridTool::GridTool(Editor& editor) : m_editor(editor) {
    m_tapsEnd.setSingleShot(true);
    QObject::connect(&m_tapsEnd, &QTimer::timeout, [this] { takeTaps(); });
}

std::string GridTool::hint() const {
    if (!m_taps.empty()) return tapReport();
    const std::size_t count = pins().size();
    return count == 0   ? "Drag the grid · click a sound to pin a beat on it · T taps · Esc is done"
           : count == 1 ? "Click or drag a second beat, far off, to set the tempo · right click unpins"
                        : "Mend the beats between the pins, or pin one farther off · right click unpins";
}

SectionChange GridTool::sectionAt(Seconds time) const {
    const std::size_t index = m_editor.tempo().indexAt(time + pinSlack);
    const TempoSection& section = m_editor.tempo().sections()[index];
    return {index, section.start, section.bpm(), m_eventsFollow};
}

std::vector<Seconds> GridTool::pins() const {
    std::vector<Seconds> held;
    for (const Seconds pin : m_pins) {
        const bool isOnBeat =
            std::abs((nearestBeat(m_editor.tempo(), pin + pinSlack) - pin).value) < 1.5 * pinSlack.value;
        if (isOnBeat && (held.empty() || held.back() != pin)) held.push_back(pin);
    }
    std::ranges::sort(held);
    return held;
}

std::optional<Seconds> GridTool::anchorFor(Seconds beat) const {
    std::vector<Seconds> others = pins();
    std::erase_if(others, [&](Seconds pin) {
        return sectionAt(pin).section != sectionAt(beat).section ||
               beatsBetween(m_editor.tempo(), pin, beat) == 0;
    });
    if (others.empty()) return std::nullopt;
    return std::ranges::max(others, {}, [&](Seconds pin) { return std::abs((pin - beat).value); });
}

Seconds GridTool::targetOf(const Pointer& pointer, Seconds time) const {
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) return time;
    const Seconds reach = std::min(pointer.viewport.durationOf(pointer.viewport.px(8)), Seconds{0.1});
    return m_editor.analysis().onsetNear(time, reach).value_or(time);
}

Result<SectionChange> GridTool::beatMoved(Seconds beat, Seconds target, std::optional<Seconds> anchor,
                                          bool isPinning) const {
    SectionChange change = sectionAt(beat);
    if (!anchor) {
        const TempoSection& section = m_editor.tempo().sections()[change.section];
        change.start = isPinning && hasFreeBars(change.section)
                           ? firstDownbeat({target, section.beatLength, section.meter})
                           : change.start + target - beat;
        return change;
    }
    if ((target - *anchor) / (beat - *anchor) < 0.1) return failure("A beat cannot reach the pinned one.");
    // A grid that misses the pin by far cannot count the beats up to it, but the sound may.
    const TempoMap* const heard = m_editor.analysis().heardGrid();
    const auto isHeard = [&](Seconds pin) { return std::abs((snap(*heard, pin, 1) - pin).value) < 0.02; };
    const bool countsByEar = isPinning && std::abs((target - beat).value) > 0.02 && heard != nullptr &&
                             isHeard(*anchor) && isHeard(target);
    const double beats = countsByEar ? std::round((heard->beatAt(target) - heard->beatAt(*anchor)).count) : 0;
    return stretched(change, *anchor, target,
                     beats != 0 ? beats : beatsBetween(m_editor.tempo(), *anchor, beat));
}

bool GridTool::hasFreeBars(std::size_t section) const {
    return section == 0 && std::ranges::none_of(m_editor.workspace().files(), [](const OpenFile& file) {
               return file.chart->extent().has_value();
           });
}

std::unique_ptr<Gesture> GridTool::press(const Pointer& pointer) {
    return std::make_unique<BeatDrag>(*this, pointer);
}

bool GridTool::rightClick(const Pointer& /*pointer*/) {
    abandon();
    emit m_editor.optionsChanged();
    return true;
}

bool GridTool::abandon() {
    const bool hadAny = !pins().empty() || !m_taps.empty();
    m_pins.clear();
    m_taps.clear();
    return hadAny;
}

bool GridTool::takesKey(const QKeyEvent& key) const {
    return key.key() == Qt::Key_T && key.modifiers() == Qt::NoModifier;
}

void GridTool::paint(Canvas& canvas, const Viewport& viewport, const Pointer* hover) const {
    // The usual grid is too faint to be laid against the sound.
    const Band sound{viewport.waveform.from, viewport.field.from};
    for (const GridLine& line :
         gridLines(m_editor.tempo(), viewport.visible(), 1, viewport.durationOf(canvas.px(10))))
        canvas.fill(viewport.line(line.time, sound), line.startsBar ? colour::text : colour::dimText);
    for (const Seconds tap : m_taps) canvas.fill(viewport.line(tap, viewport.whole()), colour::loop);
    const int size = canvas.px(18);
    const QImage head = sprite("pin", {size, size}, [&](QPainter& painter) {
        icon("pin-angle-fill", colour::selection).paint(&painter, {-size / 2, -size / 2, size, size});
    });
    for (const Seconds pin : pins()) {
        canvas.fill(viewport.line(pin, viewport.whole()), colour::selection);
        canvas.draw(head, viewport.point(viewport.along(pin), viewport.waveform.from + canvas.px(40)),
                    Qt::AlignLeft | Qt::AlignBottom);
    }
    if (hover != nullptr)
        canvas.fill(viewport.line(targetOf(*hover, hover->time), viewport.whole()),
                    translucent(colour::selection, 0.6));
}

Result<> GridTool::perform(std::string name, const SectionChange& change) {
    Result<> changed;
    m_editor.perform(std::move(name),
                     [&](Transaction& transaction) { changed = changeSection(transaction, change); });
    if (!changed) emit m_editor.said(qString(changed.error()));
    return changed;
}

std::vector<Field> GridTool::fields() const {
    const SectionChange section = sectionAt(m_editor.transport().position());
    std::vector<Field> fields{
        {.key = "gridBpm",
         .label = "Tempo",
         .value = numberText(section.bpm, 4),
         .step = 0.01,
         .unit = "BPM"},
        {.key = "gridStart",
         .label = "Offset",
         .value = numberText(m_editor.view().shownTime(section.start).milliseconds(), 1),
         .unit = "ms",
         .help = "Alt+J and Alt+K nudge it by 1 ms, and with Shift by 10"}};
    if (const std::vector<Seconds> held = pins(); held.size() == 2) {
        fields.push_back({.key = "gridBeats",
                          .label = "Pin to pin",
                          .value = numberText(beatsBetween(m_editor.tempo(), held[0], held[1])),
                          .unit = "beats"});
    }
    return fields;
}

Result<> GridTool::setField(std::string_view key, std::string_view value) {
    m_editor.cancelGesture();
    SectionChange change = sectionAt(m_editor.transport().position());
    if (key == "gridBpm") {
        return typedNumber("The tempo", value, 10, 1000).and_then([&](double bpm) {
            change.bpm = bpm;
            return perform("Set tempo", change);
        });
    }
    if (key == "gridStart") {
        return typedNumber("The offset", value, -1e7, 1e8).and_then([&](double milliseconds) {
            change.start =
                change.start + Seconds{milliseconds / 1000} - m_editor.view().shownTime(change.start);
            return perform("Set offset", change);
        });
    }
    const std::vector<Seconds> held = pins();
    if (held.size() < 2) return failure("Pin two beats first.");
    return typedNumber("The number of beats", value, 1, 1e6).and_then([&](double beats) {
        return perform("Stretch the grid",
                       stretched(sectionAt(held[0]), held[0], held[1], std::round(beats)));
    });
}

void GridTool::nudge(Seconds by) {
    m_editor.cancelGesture();
    for (Seconds& pin : m_pins) pin = pin + by;
    SectionChange change = sectionAt(m_editor.transport().position());
    change.start = change.start + by;
    if (perform("Nudge the grid", change))
        emit m_editor.said(qString(fmt::format(
            "Offset {} ms", numberText(m_editor.view().shownTime(change.start).milliseconds(), 1))));
}

void GridTool::multiplyTempo(double factor) {
    m_editor.cancelGesture();
    const SectionChange now = sectionAt(m_editor.transport().position());
    perform(factor > 1 ? "Double the tempo" : "Halve the tempo",
            {now.section, now.start, now.bpm * factor, false});
}

void GridTool::startBarAtPlayhead() {
    m_editor.cancelGesture();
    const Seconds now = m_editor.transport().meantNow();
    const SectionChange change = sectionAt(now);
    const TempoSection& section = m_editor.tempo().sections()[change.section];
    const Seconds bar = section.beatLength * section.meter;
    const Seconds shift{std::remainder((nearestBeatOf(section, now) - section.start).value, bar.value)};
    perform("Move the bar lines", {change.section, section.start + shift, change.bpm, false});
}

void GridTool::setEventsFollow(bool follow) {
    m_eventsFollow = follow;
    emit m_editor.optionsChanged();
}

void GridTool::tap() {
    Transport& transport = m_editor.transport();
    m_editor.analysis().listen();
    if (!transport.isPlaying()) {
        transport.play();
        emit m_editor.said("Now tap along with the beat, from the start of a bar.");
        return;
    }
    const Seconds now = transport.meantNow();
    // After a seek, or at the loop's end, the count is lost.
    if (!m_taps.empty() && now <= m_taps.back()) takeTaps();
    m_taps.push_back(now);
    m_tapsEnd.start(int(1600 / std::min(transport.rate(), 1.0)));
    emit m_editor.said(qString(tapReport()));
    emit m_editor.optionsChanged();
}

std::string GridTool::tapReport() const {
    if (m_taps.empty()) return {};
    const std::optional<Pulse> pulse = pulseOf(m_taps);
    return counted(m_taps.size(), "tap") +
           (pulse ? fmt::format(": {} BPM. Stop to use it", numberText(60 / pulse->beatLength.value, 2))
                  : ": go on");
}

void GridTool::takeTaps() {
    const std::vector<Seconds> taps = std::exchange(m_taps, {});
    if (taps.empty()) return;
    emit m_editor.optionsChanged();
    const std::optional<Pulse> tapped = pulseOf(taps);
    if (!tapped) return emit m_editor.said("Tap at least four even beats.");
    const TempoMap* const heard = m_editor.analysis().heardGrid();
    const std::optional<Pulse> exact =
        heard != nullptr ? onHeardBeats(*tapped, taps.back(), *heard) : std::nullopt;
    const Pulse pulse = exact.value_or(*tapped);

    m_editor.cancelGesture();
    SectionChange change = sectionAt(taps[taps.size() / 2]);
    if (hasFreeBars(change.section)) {
        change.start = firstDownbeat({pulse.start, pulse.beatLength, m_editor.tempo().sections()[0].meter});
    } else {
        change.start = nearestBeatOf({pulse.start, pulse.beatLength}, change.start);
    }
    change.bpm = 60 / pulse.beatLength.value;
    if (perform("Tap the tempo", change))
        emit m_editor.said(qString(fmt::format("Tapped {} BPM{}", numberText(change.bpm, 3),
                                               exact ? ", and laid it on the sound." : ".")));
}

GridTool& gridToolOf(const Editor& editor) {
    return dynamic_cast<GridTool&>(**std::ranges::find(editor.view().tools(), "grid", &Tool::id));
}

bool isTimingByHand(const Editor& editor) {
    return editor.tool().id() == "grid";
}

} // namespace tactus
