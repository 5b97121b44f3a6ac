#include "editor-core/arrows/courses/mine/ground.h"

#include "editor-core/arrows/courses/mover.h"

namespace tactus::arrows::courses::mine {

const Numbers& mineNumbers() {
    static const Numbers numbers("mine");
    return numbers;
}

const Rules& rules() {
    static const Rules all = [](const Numbers& numbers) {
        return Rules{.speed = numbers["speed"],
                     .safeFall = int(numbers["safe_fall"]),
                     .leadTicks = ticksIn(numbers["lead"]),
                     .soilTicks = ticksIn(numbers["dig.soil"]),
                     .stoneTicks = ticksIn(numbers["dig.stone"]),
                     .creakTicks = ticksIn(numbers["dig.creak"]),
                     .worths = {0, int(numbers["gems.amber"]), int(numbers["gems.ruby"]),
                                int(numbers["gems.diamond"])}};
    }(mineNumbers());
    return all;
}

Cell landingFrom(const TileMap& tiles, Cell cell) {
    while (!tiles.at({cell.x, cell.y + 1}).isSolid()) ++cell.y;
    return cell;
}

bool isLongFall(const TileMap& tiles, int row, Cell cell) {
    return landingFrom(tiles, cell).y - row > rules().safeFall;
}

} // namespace tactus::arrows::courses::mine
