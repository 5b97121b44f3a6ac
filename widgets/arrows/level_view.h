#pragma once

#include "editor-core/arrows/level.h"
#include "widgets/timeline/chart_view.h"

namespace tactus::arrows {

/// The editor's chart, which must be a level.
const Level& levelOf(const Editor& editor);

class LevelView final : public ChartView {
public:
    explicit LevelView(Editor& editor);

    Game game() const override { return Game::Arrows; }
    bool canShow(const Chart& chart) const override { return dynamic_cast<const Level*>(&chart) != nullptr; }
    Layout layout() const override;

    void paintField(Canvas& canvas, const Viewport& viewport) const override;
    void paintEvents(Canvas& canvas, const Viewport& viewport) const override;
    void paintGutter(Canvas& canvas, const Viewport& viewport) const override;
    void paintPreview(Canvas& canvas, Seconds time) const override;
    std::vector<Region> regions() const override;

    LineId eventAt(const Pointer& pointer) const override;
    std::vector<LineId> eventsInBox(const Viewport& viewport, TimeSpan span, Band band) const override;
    double acrossAt(const Pointer& pointer) const override;

private:
    const Level& level() const { return levelOf(m_editor); }
    LineId arrowAt(const Pointer& pointer) const;

    const Editor& m_editor;
};

} // namespace tactus::arrows
