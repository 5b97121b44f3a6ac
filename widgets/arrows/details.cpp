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
    Labeller(const Canvas& canvas, const Level& level, const Lanes& lanes)
        : m_canvas(canvas), m_level(level), m_lanes(lanes) {}

    /// Labels are centred and no wider than `room`, the distance to the nearer neighbour, so they cannot
    /// meet.
    void label(const Spot& spot, int room) {
        const Event& arrow = m_level.event(spot.line->id);
        const Band lane = m_lanes.bandOf(arrow);
        const int clearance = m_lanes.markerSize() * 2 / 3 + 1;
        m_spot = spot;
        m_room = room - m_canvas.px(3);
        const int glyphSize = m_canvas.px(11);
        if (m_room < glyphSize) return;

        const int bottom = lane.middle() - clearance;
        const std::string_view name = nameOf(arrow.direction);
        const QImage word = m_canvas.label(name, colourOf(arrow.direction), TextStyle::Strong);
        const bool wordFits = word.width() <= m_room && bottom - word.height() >= lane.from;
        const QImage direction =
            wordFits ? word : directionSprite(arrow.direction, std::min(glyphSize, bottom - lane.from));
        add(wordFits ? std::string(name) : "", direction, bottom - direction.height());

        m_top = lane.middle() + clearance;
        m_bottom = lane.to;
        const std::string beat = numberText(m_level.gridBeatOf(arrow.beat).value, 3);
        const std::string speed = numberText(arrow.speed, 2);
        if (!addRow({"beat " + beat, beat}, colour::text)) return;
        if (arrow.type != ArrowType::Normal) addRow({std::string(labelOf(arrow.type))}, colour::text);
        addRow({"speed " + speed, "×" + speed}, colour::dimText);
        if (const std::optional<Beats> gap = gapAfter(m_level, spot.line))
            addRow({"gap " + fractionText(*gap), "+" + fractionText(*gap)}, colour::dimText);
        if (arrow.type == ArrowType::Normal) addRow({std::string(labelOf(arrow.type))}, colour::dimText);
    }

    std::vector<DetailLabel> takeLabels() { return std::move(m_labels); }

private:
    void add(std::string text, const QImage& image, int top) {
        m_labels.push_back({m_spot.line->id,
                            std::move(text),
                            image,
                            {{m_spot.along - image.width() / 2, top}, image.size()}});
    }

    /// Takes the first of the wordings that fits.
    bool addRow(std::initializer_list<std::string> wordings, QRgb tint) {
        // No character is narrower, so most wordings that cannot fit are never rendered.
        const int narrowest = m_canvas.px(4);
        for (const std::string& text : wordings) {
            if (std::ssize(text) * narrowest > m_room) continue;
            const QImage image = m_canvas.label(text, tint, TextStyle::Small);
            if (m_top + image.height() > m_bottom) return false;
            if (image.width() > m_room) continue;
            add(text, image, std::exchange(m_top, m_top + image.height()));
            return true;
        }
        return false;
    }

    const Canvas& m_canvas;
    const Level& m_level;
    const Lanes& m_lanes;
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

    Labeller labeller(canvas, level, lanes);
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
