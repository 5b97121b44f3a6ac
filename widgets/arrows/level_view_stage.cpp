#include "widgets/arrows/level_view.h"
#include "widgets/arrows/scene_painting.h"
#include "widgets/editor/editor.h"

// A level as the game shows it.
namespace tactus::arrows {

void LevelView::paintPreview(Canvas& canvas, Seconds time) const {
    paintScene(canvas, level(), m_editor.selection(), time);
}

void LevelView::paintPlay(Canvas& /*canvas*/, const Play& /*play*/) const {}

} // namespace tactus::arrows
