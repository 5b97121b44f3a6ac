#include "widgets/arrows/courses/climb_scenery.h"
#include "widgets/arrows/courses/mine_scenery.h"
#include "widgets/arrows/courses/runner_scenery.h"
#include "widgets/arrows/courses/well_scenery.h"

namespace tactus::arrows::courses {

const Scenery& sceneryOf(const Game& game) {
    static const std::vector<Scenery> all{
        runner::scenery(),
        mine::scenery(),
        well::scenery(),
        climb::scenery(),
    };
    const auto found = std::ranges::find(all, game.name, &Scenery::game);
    if (found == all.end()) throw std::logic_error("A course has no scenery");
    return *found;
}

} // namespace tactus::arrows::courses
