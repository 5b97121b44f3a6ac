#pragma once

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/course.h"
#include "editor-core/arrows/courses/limits.h"

#include <catch2/catch.hpp>

namespace tactus::arrows::courses {

/// At 120 BPM.
inline Spec specFor(std::string_view game, int difficulty, std::uint64_t seed, double seconds = 16) {
    return {.game = findChallenge(game)->course, .length = {seconds}, .difficulty = difficulty, .seed = seed};
}

/// '#' is rock, '=' a block and '^' spikes. Rock lies all around.
inline TileMap tilesFrom(const std::vector<std::string_view>& rows) {
    TileMap tiles(int(rows.front().size()), int(rows.size()), {}, {Matter::Rock});
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) {
            const std::size_t matter = std::string_view(" ^#=").find(rows[y][x]);
            tiles.set({x, y}, {Matter(matter)});
        }
    }
    return tiles;
}

inline void hold(World& world, Keys keys, int ticks) {
    for (int i = 0; i < ticks; ++i) world.step(keys);
}

} // namespace tactus::arrows::courses
