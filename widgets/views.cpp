#include "widgets/views.h"

#include "widgets/arrows/level_view.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/editor.h"

namespace tactus {

std::unique_ptr<ChartView> makeView(Editor& editor) {
    if (dynamic_cast<const osu::Map*>(&editor.chart()) != nullptr)
        return std::make_unique<osu::MapView>(editor);
    return std::make_unique<arrows::LevelView>(editor);
}

} // namespace tactus
