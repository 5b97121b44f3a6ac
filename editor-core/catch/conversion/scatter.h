#pragma once

#include <array>
#include <cstdint>

namespace tactus::osu {

/// The game's one sequence of random numbers, by index. Reading on in order is cheapest, but any
/// draw is a few microseconds away, so an edit need not touch the objects after it.
class Scatter {
public:
    using State = std::array<std::uint32_t, 4>;

    std::uint32_t draw(std::uint64_t index);
    /// From 0 up to 1.
    double unit(std::uint64_t index) { return (draw(index) & 0x7FFF'FFFF) / 2'147'483'648.0; }
    /// What a tiny droplet is moved by, before the walls limit it.
    float tinyOffset(std::uint64_t index) { return float(int(-20 + unit(index) * 40)); }

private:
    State m_state{1337, 842'502'087, 3'579'807'591, 273'326'509};
    std::uint64_t m_drawn = 0;
};

} // namespace tactus::osu
