#pragma once

#include "widgets/catch/map_view.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/select_tool.h"

namespace tactus::osu {

/// Selects and moves, and reshapes the one selected stream or shower.
std::unique_ptr<Tool> makeShapeTool(Editor& editor);
std::unique_ptr<Tool> makeFruitTool(Editor& editor);
std::unique_ptr<Tool> makeStreamTool(Editor& editor);
std::unique_ptr<Tool> makeShowerTool(Editor& editor);
std::unique_ptr<Tool> makeStampTool(Editor& editor);

/// Gives a tool the map, its view and the snap options.
template <class Base>
class MapTool : public Base {
public:
    using Base::Base;

    std::vector<Field> options() const override { return view().snapOptions(); }
    Result<> setOption(std::string_view key, std::string_view value) override {
        view().setSnapOption(key, value);
        return {};
    }

protected:
    const Map& map() const { return mapOf(this->editor()); }
    MapView& view() const { return mapViewOf(this->editor()); }
};

/// The small square that marks a point of a stream.
void paintHandle(Canvas& canvas, QPoint centre);

} // namespace tactus::osu
