#include "editor-core/arrows/courses/well/inks.h"

#include "editor-core/arrows/courses/well/rules.h"

#include <array>

namespace tactus::arrows::courses::well {

std::span<const Inks> palettes() {
    static const std::vector<Inks> all = [] {
        std::vector<Inks> read(wellNumbers().count("look.palettes"));
        for (std::size_t i = 0; i < read.size(); ++i) {
            const std::string key = "look.palettes[" + std::to_string(i) + "].";
            const auto ink = [&](const char* name) {
                return 0xff000000 | std::uint32_t(wellNumbers()[key + name]);
            };
            read[i] = {wellNumbers().text(key + "name"), ink("dark"), ink("pale"), ink("red")};
        }
        return read;
    }();
    return all;
}

void printRow(std::span<std::uint32_t> pixels, int left, int y, Lamp lamp, const Inks& inks) {
    static constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    // The light is at a quarter of its strength so many pixels away.
    constexpr std::int64_t reach = 200;
    const int* thresholds = &bayer[(y & 3) * 4];
    const std::int64_t rowDimness = reach * reach + std::int64_t(y - lamp.y) * (y - lamp.y);
    int x = left;
    for (std::uint32_t& pixel : pixels) {
        const std::uint32_t red = pixel >> 16 & 0xff;
        const std::uint32_t green = pixel >> 8 & 0xff;
        const std::uint32_t blue = pixel & 0xff;
        if (red == green && green == blue && red < 0xff) {
            const std::int64_t dimness = rowDimness + std::int64_t(x - lamp.x) * (x - lamp.x);
            const bool isLit =
                red * reach * reach * reach * reach > (thresholds[x & 3] * 9 + 18) * dimness * dimness;
            pixel = isLit ? inks.pale : inks.dark;
        } else {
            pixel = red > 0xc0 && green < 0x68          ? inks.red
                    : red + green > 0xf0 || blue > 0xc0 ? inks.pale
                                                        : inks.dark;
        }
        ++x;
    }
}

} // namespace tactus::arrows::courses::well
