#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/streams.h"
#include "widgets/catch/fruit_sprites.h"
#include "widgets/catch/map_painting.h"
#include "widgets/catch/map_tools.h"
#include "widgets/editor/key_places.h"
#include "widgets/timeline/edit_gesture.h"

#include <QKeyEvent>

namespace tactus::osu {
namespace {

class ObjectTool : public MapTool<PlacingTool> {
public:
    using MapTool::MapTool;

    /// Fruit are large, so only one on the very tick that is pointed at is in the way.
    bool isOnEvent(const Pointer& pointer) const override {
        const std::optional<Falling> under = view().fallingAt(pointer);
        return under && under->type == FallingType::Fruit &&
               std::abs(under->mapTime - mapTime(pointer.snapped)) <= sameMoment;
    }

protected:
    /// A new combo is for one object; sounds stay on until they are turned off.
    Style takeStyle() {
        const Style style = view().style;
        view().style.newCombo = false;
        emit editor().optionsChanged();
        return style;
    }

    /// Paints what the edit would add, exactly as it would fall.
    void paintOutcome(Canvas& canvas, const Viewport& viewport, Result<Edit> edit) const {
        if (!edit || !edit->selection) return;
        Map trial = map();
        trial.apply(std::move(edit->patch));
        const int size = view().scaleOf(viewport).fruitSize();
        for (const Falling& falling : fallingIn(trial, viewport.visible(size), view().mods)) {
            if (!edit->selection->contains(falling.owner)) continue;
            canvas.draw(fallingSprite({falling.type, comboColour(trial, falling.combo), falling.isHyper(),
                                       false, falling.ownerIndex},
                                      size),
                        view().pixelOf(viewport, {falling.time(), view().seen(falling.x)}));
        }
    }

    void paintReachAt(Canvas& canvas, const Viewport& viewport, PathPoint point) const {
        canvas.painter().setOpacity(1);
        view().paintReachOf(canvas, viewport, point);
    }
};

class FruitTool final : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    std::string_view id() const override { return "fruit"; }
    std::string hint() const override {
        return "Click to place · A, S and D tap a fruit left of, above or right of the last, also while "
               "playing · right click deletes";
    }

    bool takesKey(const QKeyEvent& key) const override { return sideOf(key).has_value(); }

    void pressKey(const QKeyEvent& key) override {
        const Seconds time = editor().tappedTime();
        double x = fieldWidth / 2;
        if (const std::optional<Reach> reach = reachAt(map(), time)) {
            const int side = *sideOf(key) * (view().mods.mirror ? -1 : 1);
            x = side == 0 ? reach->from().x
                          : xAtSpacing(map(), reach->from(), {time, reach->from().x + side},
                                       view().snapping.preset);
        }
        editor().transport().soundPlacement(time);
        editor().edit("Add fruit", [&] { return placeFruit(map(), time, x, takeStyle()); });
    }

private:
    static std::optional<int> sideOf(const QKeyEvent& key) {
        const Qt::Key place = key.modifiers() == Qt::NoModifier ? keyByPlace(key) : Qt::Key_unknown;
        if (place == Qt::Key_S) return 0;
        if (place == Qt::Key_A || place == Qt::Key_D) return place == Qt::Key_A ? -1 : 1;
        return std::nullopt;
    }

    std::unique_ptr<Gesture> place(const Pointer& pointer) override {
        if (!editor().transport().isPlaying()) editor().transport().soundPlacement(pointer.snapped);
        return EditGesture::startAt(
            pointer, editor(), "Add fruit", [this, style = takeStyle()](const Pointer& at) {
                return placeFruit(map(), at.snapped, view().snappedPoint(at).x, style);
            });
    }

    void paintGhost(Canvas& canvas, const Pointer& pointer) const override {
        const PathPoint point = view().snappedPoint(pointer);
        paintOutcome(canvas, pointer.viewport, placeFruit(map(), point.time, point.x, view().style));
        paintReachAt(canvas, pointer.viewport, point);
    }
};

/// Calls back where a drag ends. A click does nothing more.
class ReleaseGesture final : public Gesture {
public:
    using Callback = std::function<void(const Pointer&)>;
    ReleaseGesture(Callback released, std::function<void(Canvas&, const Pointer&)> paint)
        : m_released(std::move(released)), m_paint(std::move(paint)) {}

    void drag(const Pointer& pointer) override { m_last = pointer; }
    void release() override {
        if (m_last) m_released(*m_last);
    }
    void paint(Canvas& canvas, const Viewport& /*viewport*/) const override {
        if (m_last) m_paint(canvas, *m_last);
    }

private:
    Callback m_released;
    std::function<void(Canvas&, const Pointer&)> m_paint;
    std::optional<Pointer> m_last;
};

/// Makes an object from several clicks, or from one drag.
class PointsTool : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    bool isOnEvent(const Pointer& pointer) const override {
        return m_points.empty() && ObjectTool::isOnEvent(pointer);
    }

    bool rightClick(const Pointer& pointer) override {
        if (m_points.empty()) return ObjectTool::rightClick(pointer);
        finishAt(pointer);
        return true;
    }

    bool doubleClick(const Pointer& /*pointer*/) override {
        if (m_points.size() < 2) return false;
        finish();
        return true;
    }

    bool abandon() override { return !std::exchange(m_points, {}).empty(); }

    bool takesKey(const QKeyEvent& key) const override {
        return !m_points.empty() &&
               (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Backspace);
    }

    void pressKey(const QKeyEvent& key) override {
        if (key.key() == Qt::Key_Backspace)
            m_points.pop_back();
        else
            finish();
        emit editor().optionsChanged();
    }

    void paint(Canvas& canvas, const Viewport& viewport, const Pointer* hover) const override {
        if (hover != nullptr)
            ObjectTool::paint(canvas, viewport, hover);
        else if (editor().gesture() == nullptr)
            paintDraft(canvas, viewport, m_points);
    }

protected:
    virtual Result<Edit> make(const std::vector<PathPoint>& points, const Style& style) const = 0;
    virtual void paintDraft(Canvas& canvas, const Viewport& viewport,
                            const std::vector<PathPoint>& points) const = 0;
    virtual std::size_t mostPoints() const = 0;
    virtual std::string stepName() const = 0;
    bool hasBegun() const { return !m_points.empty(); }

private:
    /// A point takes the place of one at the same time.
    std::vector<PathPoint> pointsWith(const Pointer& pointer) const {
        std::vector<PathPoint> points = m_points;
        PathPoint added = view().snappedPoint(pointer);
        if (!points.empty() && view().snapping.usesSpacing != pointer.modifiers.testFlag(Qt::AltModifier))
            added.x = view().snappedX({added.time, view().xAt(pointer)}, pointer.modifiers ^ Qt::AltModifier);
        std::erase_if(
            points, [&](PathPoint point) { return std::abs((point.time - added.time).milliseconds()) < 1; });
        points.insert(std::ranges::upper_bound(points, added.time, {}, &PathPoint::time), added);
        return points;
    }

    std::unique_ptr<Gesture> place(const Pointer& pointer) override {
        const bool isFirst = m_points.empty();
        m_points = pointsWith(pointer);
        if (m_points.size() == mostPoints()) finish();
        emit editor().optionsChanged();
        if (!isFirst) return nullptr;
        return std::make_unique<ReleaseGesture>(
            [this](const Pointer& at) {
                if (pointsWith(at).size() > 1) finishAt(at);
            },
            [this](Canvas& canvas, const Pointer& at) { paintDraft(canvas, at.viewport, pointsWith(at)); });
    }

    void paintGhost(Canvas& canvas, const Pointer& pointer) const override {
        canvas.painter().setOpacity(hasBegun() ? 0.8 : 0.45);
        paintDraft(canvas, pointer.viewport, pointsWith(pointer));
    }

    void finishAt(const Pointer& pointer) {
        m_points = pointsWith(pointer);
        finish();
    }

    void finish() {
        const std::vector<PathPoint> points = std::exchange(m_points, {});
        if (points.size() > 1) editor().edit(stepName(), [&] { return make(points, takeStyle()); });
        emit editor().optionsChanged();
    }

    std::vector<PathPoint> m_points;
};

class StreamTool final : public PointsTool {
public:
    using PointsTool::PointsTool;

    std::string_view id() const override { return "stream"; }
    std::string hint() const override {
        return hasBegun() ? "Click the next point · right click ends there, Enter at the last · Backspace "
                            "takes one back, Esc all"
                          : "Click the stream's head and then its points, or drag a straight one · right "
                            "click deletes";
    }

    std::vector<Field> options() const override {
        std::vector<Field> fields = PointsTool::options();
        fields.push_back({"curve", "Curve", Field::Type::Flag, m_isCurve ? "1" : "0"});
        return fields;
    }

    Result<> setOption(std::string_view key, std::string_view value) override {
        if (key != "curve") return PointsTool::setOption(key, value);
        m_isCurve = value == "1";
        return {};
    }

private:
    std::size_t mostPoints() const override { return 500; }
    std::string stepName() const override { return "Add stream"; }

    Result<Edit> make(const std::vector<PathPoint>& points, const Style& style) const override {
        return drawStream(map(), {points, m_isCurve}, style);
    }

    void paintDraft(Canvas& canvas, const Viewport& viewport,
                    const std::vector<PathPoint>& points) const override {
        if (points.empty()) return;
        if (points.size() == 1) {
            paintOutcome(canvas, viewport, placeFruit(map(), points[0].time, points[0].x, view().style));
        } else {
            paintOutcome(canvas, viewport, make(points, view().style));
            QPolygonF line;
            for (const PathPoint& point : lineOf({points, m_isCurve}))
                line << view().pixelOf(viewport, point);
            drawThickLine(canvas, line, colour::selection);
        }
        paintReachAt(canvas, viewport, points.front());
        for (const PathPoint& point : points) paintHandle(canvas, view().pixelOf(viewport, point));
    }

    bool m_isCurve = false;
};

class ShowerTool final : public PointsTool {
public:
    using PointsTool::PointsTool;

    std::string_view id() const override { return "shower"; }
    std::string hint() const override {
        return hasBegun() ? "Click where the shower ends · Esc gives it up"
                          : "Click where the shower starts, or drag it out · right click deletes";
    }

private:
    std::size_t mostPoints() const override { return 2; }
    std::string stepName() const override { return "Add shower"; }

    Result<Edit> make(const std::vector<PathPoint>& points, const Style& style) const override {
        return placeShower(map(), {points.front().time, points.back().time}, style);
    }

    void paintDraft(Canvas& canvas, const Viewport& viewport,
                    const std::vector<PathPoint>& points) const override {
        if (points.empty()) return;
        const QRect area =
            viewport.rect({points.front().time, points.back().time}, view().scaleOf(viewport).walls());
        canvas.outline(area.adjusted(0, -2, 0, 2), bananaColour, 2);
        if (points.size() > 1) paintOutcome(canvas, viewport, make(points, {}));
    }
};

} // namespace

std::unique_ptr<Tool> makeFruitTool(Editor& editor) {
    return std::make_unique<FruitTool>(editor);
}

std::unique_ptr<Tool> makeStreamTool(Editor& editor) {
    return std::make_unique<StreamTool>(editor);
}

std::unique_ptr<Tool> makeShowerTool(Editor& editor) {
    return std::make_unique<ShowerTool>(editor);
}

} // namespace tactus::osu
