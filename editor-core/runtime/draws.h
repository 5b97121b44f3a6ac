#pragma once

#include <cmath>
#include <cstdint>

namespace tactus {

/// The random numbers of one block or challenge. They depend on the seed and its own beat alone, so
/// editing one never rerolls another. This is SplitMix64: the standard distributions differ between
/// libraries, and a replay must not.
class Draws {
public:
    Draws(std::uint64_t seed, double beat) : m_state(seed) {
        m_state = next() ^ std::uint64_t(std::llround(beat * 1000));
        m_state = next();
    }

    /// From 0 up to, but not, 1.
    double unit() { return std::ldexp(double(next() >> 11), -53); }
    double between(double least, double most) { return least + (most - least) * unit(); }
    int below(int limit) { return int(unit() * limit); }

private:
    std::uint64_t next() {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    std::uint64_t m_state;
};

} // namespace tactus
