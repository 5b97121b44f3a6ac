#include "widgets/views.h"

#include "widgets/arrows/level_view.h"

namespace tactus {

std::unique_ptr<ChartView> makeView(Editor& editor) {
    return std::make_unique<arrows::LevelView>(editor);
}

} // namespace tactus
