#pragma once

#include "editor-core/arrows/event.h"

#include <cmath>
#include <numbers>

namespace tactus::arrows {

/// In the game's world units: the centre is (0, 0), and y points up.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    double length() const { return std::sqrt(x * x + y * y); }
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator*(Point point, double factor) {
    return {point.x * factor, point.y * factor};
}
constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

/// Every angle of the game is in degrees, clockwise from up.
constexpr double angleOf(Direction direction) {
    return int(direction) * 45.0;
}

inline double angleOf(Point way) {
    return std::atan2(way.x, way.y) * (180 / std::numbers::pi);
}

/// One unit long.
inline Point heading(double angle) {
    const double radians = angle * (std::numbers::pi / 180);
    return {std::sin(radians), std::cos(radians)};
}

inline Point heading(Direction direction) {
    return heading(angleOf(direction));
}

inline Point rotated(Point point, double angle) {
    if (angle == 0) return point;
    const Point up = heading(angle);
    return up * point.y + Point{up.y, -up.x} * point.x;
}

} // namespace tactus::arrows
