#include "widgets/arrows/details.h"

#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/markers.h"

namespace tactus::arrows {
namespace {

struct Spot {
    TimeIndex::Iterator line;
    int along;
};

/// To the next arrow of any lane that is written later.
std::optional<Beats> gapAfter(const Level& level, TimeIndex::Iterator line) {
    const double beat = line->time;
    for (; line != level.events().end(); ++line) {
        if (line->time > beat && level.event(line->id).kind == EventKind::Arrow)
            return Beats{line->time - beat};
    }
    return std::nullopt;
}

class Labeller {
public:
    Labeller(const Canvas& canvas, const Level& level, const Lanes& lanes, bool isZoomedIn)
        : m_canvas(canvas), m_level(level), m_lanes(lanes), m_isZoomedIn(isZoomedIn) {}

    /// Labels are centred and no wider than `room`, the distance to the nearer neighbour, so they cannot
    /// meet.
    void label(const Spot& spot, int room) {
        const Event& arrow = m_level.event(spot.line->id);
        const Band lane = m_lanes.bandOf(arrow);
        const int clearance = m_lanes.markerSize() * 7 / 10;
        m_spot = spot;
        m_room = room - m_canvas.px(3);
        const int glyphSize = m_canvas.px(11);
        if (m_room < glyphSize) return;

        m_top = lane.from + 1;
        m_bottom = lane.middle() - clearance;
        if (!addRow(std::string(nameOf(arrow.direction)), colourOf(arrow.direction), Side::Above,
                    TextStyle::Strong))
            add("", directionSprite(arrow.direction, std::min(glyphSize, m_bottom - m_top)), Side::Above);
        // Most arrows are normal, so that word waits until there is room to spare.
        if (arrow.type != ArrowType::Normal || m_isZoomedIn)
            addRow(std::string(labelOf(arrow.type)), colour::text, Side::Above);

        m_top = lane.middle() + clearance;
        m_bottom = lane.to;
        const bool isWide = m_room >= m_canvas.px(66);
        const std::string beat = numberText(m_level.gridBeatOf(arrow.beat).value, 3);
        if (!addRow((isWide ? "beat " : "") + beat, colour::text, Side::Below)) return;
        addRow((isWide ? "speed " : "×") + numberText(arrow.speed, 2), colour::dimText, Side::Below);
        if (const std::optional<Beats> gap = gapAfter(m_level, spot.line))
            addRow((isWide ? "gap " : "+") + fractionText(*gap), colour::dimText, Side::Below);
    }

    std::vector<DetailLabel> takeLabels() { return std::move(m_labels); }

private:
    /// Rows stack outward from the marker, in what is left between `m_top` and `m_bottom`.
    enum class Side { Above, Below };

    bool add(std::string text, const QImage& image, Side side) {
        if (image.width() > m_room || image.height() > m_bottom - m_top) return false;
        const int top =
            side == Side::Above ? m_bottom -= image.height() : std::exchange(m_top, m_top + image.height());
        m_labels.push_back({m_spot.line->id,
                            std::move(text),
                            image,
                            {{m_spot.along - image.width() / 2, top}, image.size()}});
        return true;
    }

    bool addRow(const std::string& text, QRgb tint, Side side, TextStyle style = TextStyle::Small) {
        // No character is narrower, so most rows that cannot fit are never rendered.
        const int narrowest = m_canvas.px(4);
        return std::ssize(text) * narrowest <= m_room && add(text, m_canvas.label(text, tint, style), side);
    }

    const Canvas& m_canvas;
    const Level& m_level;
    const Lanes& m_lanes;
    bool m_isZoomedIn;
    std::vector<DetailLabel> m_labels;
    Spot m_spot{};
    int m_room = 0;
    int m_top = 0;
    int m_bottom = 0;
};

} // namespace

std::vector<DetailLabel> layOutDetails(const Canvas& canvas, const Viewport& viewport, const Level& level) {
    const Lanes lanes(viewport, level);
    // Neighbours just out of view count too, or labels would change as they scroll in.
    const int widest = canvas.px(96);
    const auto near = arrowsNear(level, viewport, 2 * widest);
    if (level.events().indexOf(near.end()) - level.events().indexOf(near.begin()) > mostMarkers) return {};

    std::array<std::vector<Spot>, directionNames.size()> spots;
    for (auto line = near.begin(); line != near.end(); ++line) {
        const Event& arrow = level.event(line->id);
        if (arrow.kind != EventKind::Arrow || arrow.direction == Direction::Unknown) continue;
        std::vector<Spot>& lane = spots[std::size_t(arrow.direction)];
        const int along = viewport.along(level.timeOf(arrow.beat));
        // Of markers on one spot, the last is on top.
        if (!lane.empty() && lane.back().along == along) lane.pop_back();
        lane.push_back({line, along});
    }

    Labeller labeller(canvas, level, lanes, viewport.pixelsPerSecond * level.beatLength().value > widest);
    for (const std::vector<Spot>& lane : spots) {
        for (std::size_t i = 0; i < lane.size(); ++i) {
            if (lane[i].along < -widest / 2 || lane[i].along > viewport.length() + widest / 2) continue;
            int room = widest;
            if (i > 0) room = std::min(room, lane[i].along - lane[i - 1].along);
            if (i + 1 < lane.size()) room = std::min(room, lane[i + 1].along - lane[i].along);
            labeller.label(lane[i], room);
        }
    }
    return labeller.takeLabels();
}

} // namespace tactus::arrows
