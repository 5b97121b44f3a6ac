#pragma once

#include <cstdint>
#include <span>
#include <string>

// The well is painted in any colours, and then printed in three.
namespace tactus::arrows::courses::well {

/// Colours are 0xffRRGGBB.
struct Inks {
    std::string name;
    std::uint32_t dark = 0;
    std::uint32_t pale = 0;
    std::uint32_t red = 0;
};

std::span<const Inks> palettes();

/// Paint that prints as a dither of pale on dark, thinner with distance. `strength` is under 255.
constexpr std::uint32_t fading(std::uint32_t strength) {
    return 0xff000000 | strength * 0x010101;
}

/// Where the light is, in the world's pixels.
struct Lamp {
    int x = 0;
    int y = 0;
};

/// Turns a row of pixels, the first of which is the world's (`left`, `y`), into the three inks. Any
/// paint that does not fade becomes the nearest of them.
void printRow(std::span<std::uint32_t> pixels, int left, int y, Lamp lamp, const Inks& inks);

} // namespace tactus::arrows::courses::well
