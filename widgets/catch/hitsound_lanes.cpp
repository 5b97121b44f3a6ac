#include "widgets/catch/hitsound_lanes.h"

#include "editor-core/catch/edits/sound_lanes.h"
#include "widgets/catch/map_view.h"
#include "widgets/timeline/edit_gesture.h"

namespace tactus::osu {
namespace {

struct AdditionLane {
    Addition addition;
    std::string_view letter;
    std::string_view plural;
    QRgb tint;
};

constexpr std::array additionLanes{AdditionLane{Addition::Whistle, "W", "whistles", 0xff5ad1ff},
                                   AdditionLane{Addition::Finish, "F", "finishes", 0xffffd75e},
                                   AdditionLane{Addition::Clap, "C", "claps", 0xffff8fb1}};
constexpr QRgb volumeColour = 0xff5fd97a;
/// Around 0 and 100%, in logical pixels.
constexpr int volumeMargin = 4;

/// Gives every hit from the first to the pointer the addition, or takes it away.
class AdditionStroke final : public EditGesture {
public:
    AdditionStroke(Editor& editor, const AdditionLane& lane, bool isOn, double firstTime)
        : EditGesture(editor, fmt::format("{} {}", isOn ? "Paint" : "Erase", lane.plural),
                      [this, &lane, isOn](const Pointer& pointer) {
                          return paintAddition(mapOf(m_editor), cover(pointer), lane.addition, isOn);
                      }),
          m_editor(editor), m_firstTime(firstTime) {}

    void drag(const Pointer& pointer) override {
        EditGesture::drag(pointer);
        if (const std::optional<double> time = std::exchange(m_reached, {}))
            m_editor.transport().soundPlacement(songTime(*time));
    }

private:
    std::vector<Hit> cover(const Pointer& pointer) {
        const double time = mapTime(pointer.time);
        // A cell is reached at its edge. Until the mouse moves, only the one that was pressed counts.
        const double edge = pointer.viewport.durationOf(pointer.viewport.px(3)).milliseconds();
        const double to =
            std::exchange(m_hasMoved, true) ? time + std::copysign(edge, time - m_firstTime) : m_firstTime;
        std::vector<Hit> hits =
            hitsIn(mapOf(m_editor), std::min(m_firstTime, to) - 0.5, std::max(m_firstTime, to) + 0.5);
        if (std::exchange(m_count, hits.size()) < hits.size())
            m_reached = (to < m_firstTime ? hits.front() : hits.back()).time;
        return hits;
    }

    Editor& m_editor;
    double m_firstTime;
    bool m_hasMoved = false;
    std::size_t m_count = 0;
    /// The hit that the stroke has just come to, to be heard.
    std::optional<double> m_reached;
};

std::unique_ptr<Gesture> startStroke(Editor& editor, const Pointer& press, const AdditionLane& lane) {
    double time = mapTime(press.time);
    const double reach = press.viewport.durationOf(press.viewport.px(9)).milliseconds();
    const std::vector<Hit> near = hitsIn(mapOf(editor), time - reach, time + reach);
    bool isOn = true;
    if (!near.empty()) {
        const Hit nearest =
            std::ranges::min(near, {}, [&](const Hit& hit) { return std::abs(hit.time - time); });
        time = nearest.time;
        isOn = (nearest.sound.additions & int(lane.addition)) == 0;
    }
    auto stroke = std::make_unique<AdditionStroke>(editor, lane, isOn, time);
    stroke->drag(press);
    return stroke;
}

std::unique_ptr<Gesture> startRamp(Editor& editor, const Pointer& press) {
    const auto endAt = [](const Pointer& pointer) {
        return std::pair(mapTime(pointer.snapped),
                         HitsoundLanes(pointer.viewport).volumeAt(pointer.across()));
    };
    emit editor.said(
        QObject::tr("Drag along this lane to ramp the volume from %1%.").arg(endAt(press).second));
    return std::make_unique<EditGesture>(
        editor, "Ramp the volume", [&editor, endAt, press](const Pointer& pointer) {
            const auto [first, last] = std::minmax({endAt(press), endAt(pointer)});
            emit editor.said(QObject::tr("Volume from %1% to %2%").arg(first.second).arg(last.second));
            return rampVolume(mapOf(editor), {first.first, last.first}, first.second, last.second);
        });
}

} // namespace

Band HitsoundLanes::lane(int index) const {
    return {m_viewport.field.to + m_viewport.px(index * laneWidth),
            m_viewport.field.to + m_viewport.px((index + 1) * laneWidth)};
}

int HitsoundLanes::acrossOfVolume(int percent) const {
    const int margin = m_viewport.px(volumeMargin);
    return volume().from + margin + (volume().size() - 2 * margin) * std::clamp(percent, 0, 100) / 100;
}

int HitsoundLanes::volumeAt(int across) const {
    const double share = double(across - acrossOfVolume(0)) / (acrossOfVolume(100) - acrossOfVolume(0));
    // The game plays nothing softer than 5%.
    return std::clamp(5 * qRound(share * 20), 5, 100);
}

void HitsoundLanes::paintVolume(Canvas& canvas, const Map& map) const {
    // Each step is a pixel at least, so a crowd of points costs nothing.
    for (int along = 0; along < m_viewport.length();) {
        const double time = mapTime(m_viewport.timeAt(along) + m_viewport.durationOf(0.5));
        const int next = std::max(along + 1, m_viewport.along(songTime(map.timing().nextTime(time))));
        const Band level{acrossOfVolume(0), acrossOfVolume(map.timing().stateAt(time).volume)};
        canvas.fill(m_viewport.rect(along, std::min(next, m_viewport.length()), level),
                    blended(colour::field, volumeColour, 0.16));
        along = next;
    }
}

void HitsoundLanes::paintHits(Canvas& canvas, const Map& map) const {
    const TimeSpan visible = m_viewport.visible(canvas.px(8));
    constexpr std::size_t mostObjects = 500;
    if (map.countBefore(visible.end) - map.countBefore(visible.start) > mostObjects) return;
    // Cells are as tall as leaves quarter beats apart.
    const double quarter =
        map.tempo().sectionAt(visible.start).beatLength.value * m_viewport.pixelsPerSecond / 4;
    const int half = std::clamp(int(quarter / 2), 1, canvas.px(7));
    for (const Hit& hit : hitsIn(map, mapTime(visible.start), mapTime(visible.end))) {
        const int along = m_viewport.along(songTime(hit.time));
        for (int i = 0; i < std::ssize(additionLanes); ++i) {
            const auto& [addition, letter, plural, tint] = additionLanes[i];
            const bool isOn = (hit.sound.additions & int(addition)) != 0;
            const int inset = canvas.px(isOn ? 2 : 6);
            const int reach = isOn ? half : std::min(half, canvas.px(2));
            const QRect cell = m_viewport.rect(along - reach, along + reach + 1,
                                               {lane(i).from + inset, lane(i).to - inset + 1});
            canvas.fill(cell, isOn ? tint : blended(colour::field, tint, 0.25));
            if (isOn && half >= canvas.px(6))
                canvas.draw(canvas.label(letter, colour::field, TextStyle::Small), cell.center());
        }
        const int percent = asPlayed(hit.sound.sample, map.timing(), hit.time).volume;
        canvas.fill(m_viewport.rect(along, along + std::min(half, canvas.px(2)),
                                    {acrossOfVolume(0), acrossOfVolume(percent) + 1}),
                    blended(colour::field, volumeColour, 0.75));
    }
}

void HitsoundLanes::paint(Canvas& canvas, const Map& map, Seconds playhead) const {
    const Band all{m_viewport.field.to, m_viewport.whole().to};
    canvas.fill(m_viewport.rect(all), colour::field);
    paintVolume(canvas, map);
    for (const int across : {lane(0).from, lane(1).from, lane(2).from, volume().from})
        canvas.fill(m_viewport.rect({across, across + 1}), colour::raised);
    canvas.fill(m_viewport.line(playhead, all), colour::dimText);
    if (map.playsAsCatch()) paintHits(canvas, map);

    const QRect head = m_viewport.rect(m_viewport.length() - canvas.px(19), m_viewport.length(), all);
    canvas.fill(head, colour::window);
    const auto name = [&](std::string_view text, QRgb tint, Band band) {
        canvas.draw(canvas.label(text, tint, TextStyle::Small), {band.middle(), head.center().y()});
    };
    for (int i = 0; i < std::ssize(additionLanes); ++i)
        name(additionLanes[i].letter, additionLanes[i].tint, lane(i));
    name("volume", volumeColour, volume());
}

std::unique_ptr<Gesture> pressHitsoundLanes(Editor& editor, const Pointer& press) {
    if (!mapOf(editor).playsAsCatch()) return nullptr;
    const HitsoundLanes lanes(press.viewport);
    for (int i = 0; i < std::ssize(additionLanes); ++i) {
        if (lanes.lane(i).contains(press.across())) return startStroke(editor, press, additionLanes[i]);
    }
    return startRamp(editor, press);
}

} // namespace tactus::osu
