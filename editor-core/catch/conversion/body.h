#pragma once

#include "editor-core/catch/conversion/path.h"
#include "editor-core/catch/format/header.h"

// What falls from one stream or shower, before the random offsets.
namespace tactus::osu {

enum class FallingType : std::uint8_t { Fruit, Droplet, Tiny, Banana };

constexpr bool givesCombo(FallingType type) {
    return type <= FallingType::Droplet;
}

/// "fruit", "droplet", "tiny" or "banana"
std::string_view nameOf(FallingType type);

struct Counts {
    std::array<std::uint32_t, 4> byType{};

    std::uint32_t operator[](FallingType type) const { return byType[std::size_t(type)]; }
    std::uint32_t combo() const { return byType[0] + byType[1]; }
    std::uint32_t total() const { return combo() + byType[2] + byType[3]; }
    void operator+=(const Counts& other) {
        for (std::size_t i = 0; i < byType.size(); ++i) byType[i] += other.byType[i];
    }
};

/// Ticks stop at this length of a span.
constexpr double longestTickedSpan = 100'000;

/// What the timing at a stream's start gives it.
struct Pace {
    /// Px a ms.
    double velocity = 1;
    double tickDistance = 1;

    bool operator==(const Pace&) const = default;
};

Pace paceOf(const Header& header, double beatLength, double speed);

/// A falling object of a stream, by its place along the path.
struct StreamEvent {
    double time = 0;
    double progress = 0;
    FallingType type = FallingType::Fruit;
};

struct StreamPlan {
    double start = 0;
    Pace pace;
    double length = 0;
    int spans = 1;

    double spanTime() const { return spans * length / pace.velocity / spans; }
    /// No fewer than it has, worked out without making them.
    double mostEvents() const;
    /// Replaces `events` with the stream's, in time order.
    void listEvents(std::vector<StreamEvent>& events) const;
};

struct Nested {
    double time = 0;
    float x = 0;
    /// How many random draws its stream or shower takes before it.
    std::uint32_t drawsBefore = 0;
    FallingType type = FallingType::Fruit;
};

struct Body {
    /// In time order.
    std::vector<Nested> nested;
    Counts counts;
    std::uint32_t draws = 0;
    /// It asked for more than the budget, and holds a stream's head alone.
    bool isCutShort = false;

    // Of a stream.
    StreamPlan plan;
    /// Hard Rock goes on from here.
    float lastControlX = 0;
};

/// Makes bodies within one budget, and keeps its working memory between them.
class BodyMaker {
public:
    /// Absent if the game would drop the line for its path.
    std::optional<Body> stream(const ObjectLine& line, int version, Pace pace);
    Body shower(double start, double end);

    bool isPathReadable(const ObjectLine& line, int version) {
        return m_path.readControlPoints(line, version);
    }

private:
    Budget m_budget;
    Path m_path;
    std::vector<StreamEvent> m_events;
};

} // namespace tactus::osu
