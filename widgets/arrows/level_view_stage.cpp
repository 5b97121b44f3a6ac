#include "editor-core/arrows/game/rush.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/scene_painting.h"
#include "widgets/editor/editor.h"

// A level as the game shows it.
namespace tactus::arrows {

void LevelView::paintPreview(Canvas& canvas, Seconds time) const {
    if (!m_scrubber) m_scrubber = std::make_shared<Scrubber>(level());
    paintScene(canvas, level(), m_editor.selection(), m_scrubber->sceneAt(time));
    paintRunningBlocks(canvas, level(), time);
}

void LevelView::paintPlay(Canvas& canvas, const Play& play) const {
    const auto& rush = dynamic_cast<const Rush&>(play);
    paintScene(canvas, rush.chart(), {}, rush.scene());
}

} // namespace tactus::arrows
