#include "editor-core/catch/conversion/scatter.h"

#include <bit>
#include <vector>

namespace tactus::osu {
namespace {

using State = Scatter::State;

State stepped(const State& state) {
    const std::uint32_t t = state[0] ^ (state[0] << 11);
    return {state[1], state[2], state[3], state[3] ^ (state[3] >> 19) ^ t ^ (t >> 8)};
}

/// A step only shifts and xors, so many steps are one matrix of bits: what each bit becomes.
using Leap = std::array<State, 128>;

constexpr int shortestLeapBits = 10;
constexpr int mostIndexBits = 36;

State leapt(const Leap& leap, const State& state) {
    State result{};
    for (std::size_t word = 0; word < state.size(); ++word) {
        for (std::uint32_t bits = state[word]; bits != 0; bits &= bits - 1) {
            const State& image = leap[32 * word + std::countr_zero(bits)];
            for (std::size_t i = 0; i < result.size(); ++i) result[i] ^= image[i];
        }
    }
    return result;
}

/// Over 1, 2, 4, ... draws.
std::vector<Leap> makeLeaps() {
    std::vector<Leap> leaps(mostIndexBits);
    for (std::size_t bit = 0; bit < leaps[0].size(); ++bit) {
        State single{};
        single[bit / 32] = 1U << (bit % 32);
        leaps[0][bit] = stepped(single);
    }
    for (std::size_t power = 1; power < leaps.size(); ++power) {
        for (std::size_t bit = 0; bit < leaps[0].size(); ++bit)
            leaps[power][bit] = leapt(leaps[power - 1], leaps[power - 1][bit]);
    }
    return leaps;
}

} // namespace

std::uint32_t Scatter::draw(std::uint64_t index) {
    if (index + 1 < m_drawn) *this = {};
    std::uint64_t distance = index + 1 - m_drawn;
    for (int bit = shortestLeapBits; (distance >> bit) != 0 && bit < mostIndexBits; ++bit) {
        static const std::vector<Leap> leaps = makeLeaps();
        if (((distance >> bit) & 1) != 0) m_state = leapt(leaps[bit], m_state);
    }
    for (distance %= 1U << shortestLeapBits; distance > 0; --distance) m_state = stepped(m_state);
    m_drawn = index + 1;
    return m_state[3];
}

} // namespace tactus::osu
