#pragma once

#include "editor-core/arrows/level.h"
#include "widgets/timeline/chart_view.h"

namespace tactus::arrows {

/// The editor's chart, which must be a level.
const Level& levelOf(const Editor& editor);
bool hasSelectedBlock(const Editor& editor);

class Scrubber;

class LevelView final : public ChartView {
public:
    explicit LevelView(Editor& editor);

    Game game() const override { return Game::Arrows; }

    Layout layout() const override { return {.gutter = 68}; }
    double usualZoom(const Viewport& viewport) const override;

    void paintField(Canvas& canvas, const Viewport& viewport) const override;
    void paintEvents(Canvas& canvas, const Viewport& viewport) const override;
    void paintGutter(Canvas& canvas, const Viewport& viewport) const override;
    void paintPreview(Canvas& canvas, Seconds time) const override;
    void paintPlay(Canvas& canvas, const Play& play) const override;
    std::vector<Region> regions() const override;

    LineId eventAt(const Pointer& pointer) const override;
    std::vector<LineId> eventsInBox(const Viewport& viewport, TimeSpan span, Band band) const override;
    AcrossDrag dragAcross(const Pointer& press, LineId grabbed) const override;

    std::vector<Field> selectionFields() const override;
    Result<Edit> setSelectionField(std::string_view key, std::string_view value) const override;

private:
    const Level& level() const { return levelOf(m_editor); }
    LineId arrowAt(const Pointer& pointer) const;

    const Editor& m_editor;
    /// Null after each change of the level.
    mutable std::shared_ptr<Scrubber> m_scrubber;
    QObject m_connections;
};

} // namespace tactus::arrows
