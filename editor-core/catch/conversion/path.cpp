#include "editor-core/catch/conversion/path.h"

#include "editor-core/document/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tactus::osu {
namespace {

/// Far above any real slider, and low enough to bound one path's time and memory.
constexpr std::int64_t mostStepsInPath = 2'000'000'000;
constexpr std::size_t mostVertices = 4'000'000;
constexpr std::size_t stepsForVertex = 32;

Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
Point operator*(float factor, Point p) {
    return {factor * p.x, factor * p.y};
}
float squared(Point p) {
    return p.x * p.x + p.y * p.y;
}
float norm(Point p) {
    return std::sqrt(squared(p));
}

float cross(Point a, Point b, Point c) {
    return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

bool areInLine(Point a, Point b, Point c) {
    return std::abs(cross(a, b, c)) <= 0.001f;
}

bool isCurveLetter(std::string_view item) {
    return !item.empty() && lowerCase(item.front()) >= 'a' && lowerCase(item.front()) <= 'z';
}

ControlPoint curveOf(std::string_view letter) {
    switch (letter.front()) {
    case 'L': return {.type = CurveType::Linear};
    case 'P': return {.type = CurveType::Circle};
    case 'B':
        return {.type = CurveType::Bezier, .degree = std::max(gameInteger(letter.substr(1)).value_or(0), 0)};
    default: return {.type = CurveType::Catmull};
    }
}

bool isFlat(std::span<const Point> piece) {
    for (std::size_t i = 1; i + 1 < piece.size(); ++i) {
        if (squared(piece[i - 1] - 2 * piece[i] + piece[i + 1]) > 0.25f) return false;
    }
    return true;
}

/// Leaves the right half in `piece`.
void halve(std::span<Point> piece, std::span<Point> left) {
    for (std::size_t row = 0; row < piece.size(); ++row) {
        left[row] = piece[0];
        for (std::size_t i = 0; i + row + 1 < piece.size(); ++i) piece[i] = 0.5f * (piece[i] + piece[i + 1]);
    }
}

float catmullAt(float a, float b, float c, float d, float t) {
    const float t2 = t * t;
    const float t3 = t * t2;
    return 0.5f * (2 * b + (-a + c) * t + (2 * a - 5 * b + 4 * c - d) * t2 + (-a + 3 * b - 3 * c + d) * t3);
}

} // namespace

bool Path::readControlPoints(const ObjectLine& stream, int version) {
    m_controlPoints.clear();
    CellReader items(stream.path, '|');
    const std::string_view firstLetter = items.next();
    if (!isCurveLetter(firstLetter)) return false;
    ControlPoint run = curveOf(firstLetter);
    std::optional<ControlPoint> nextRun;
    m_points.assign(1, {});
    while (items.hasMore()) {
        const std::string_view item = items.next();
        if (isCurveLetter(item)) {
            if (nextRun) return false;
            nextRun = curveOf(item);
            continue;
        }
        CellReader halves(item, ':');
        const std::optional<float> x = parseCoordinate(halves.next(), version);
        const std::optional<float> y = parseCoordinate(halves.next(), version);
        if (!x || !y) return false;
        const Point point{*x - stream.x, *y - stream.y};
        if (nextRun) {
            addRun(run, point, version);
            run = *std::exchange(nextRun, std::nullopt);
            m_points.clear();
        }
        m_points.push_back(point);
    }
    addRun(run, std::nullopt, version);
    return !nextRun;
}

void Path::addRun(ControlPoint start, std::optional<Point> sharedEnd, int version) {
    const bool isLegacy = version < firstLazerVersion;
    if (start.type == CurveType::Circle) {
        const std::size_t count = m_points.size() + (sharedEnd ? 1 : 0);
        if (count > 3 || (isLegacy && count < 3))
            start.type = CurveType::Bezier;
        else if (isLegacy && areInLine(m_points[0], m_points[1], sharedEnd.value_or(m_points.back())))
            start.type = CurveType::Linear;
    }
    m_controlPoints.push_back({m_points[0], start.type, start.degree});
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        const bool cuts = m_points[i] == m_points[i - 1] && i + 1 < m_points.size() &&
                          !(isLegacy && start.type == CurveType::Catmull && i > 1);
        if (cuts)
            m_controlPoints.back() = {m_points[i], start.type, start.degree};
        else
            m_controlPoints.push_back({m_points[i]});
    }
}

bool Path::isStraight() const {
    return std::ranges::all_of(m_controlPoints,
                               [](const ControlPoint& point) { return point.type <= CurveType::Linear; });
}

bool Path::flatten(double statedLength, Budget& budget) {
    const std::int64_t allowed = m_stepsLeft = std::min(budget.curveSteps, mostStepsInPath);
    m_vertices.assign(1, {});
    m_points.assign(1, m_controlPoints[0].at);
    for (std::size_t start = 0, i = 1; i < m_controlPoints.size() && m_stepsLeft >= 0; ++i) {
        m_points.push_back(m_controlPoints[i].at);
        if (m_controlPoints[i].type == CurveType::None && i + 1 < m_controlPoints.size()) continue;
        addSegment(m_controlPoints[std::exchange(start, i)]);
        m_points.assign(1, m_controlPoints[i].at);
    }
    budget.curveSteps -= allowed - std::max<std::int64_t>(m_stepsLeft, 0);
    if (m_stepsLeft < 0) m_vertices.resize(1);
    fitTo(statedLength);
    return m_stepsLeft >= 0;
}

bool Path::spend(std::size_t steps) {
    m_stepsLeft -= m_vertices.size() > mostVertices ? mostStepsInPath : std::int64_t(steps);
    return m_stepsLeft >= 0;
}

void Path::addSegment(const ControlPoint& start) {
    const std::size_t first = m_vertices.size();
    if (start.type == CurveType::Linear)
        m_vertices.insert(m_vertices.end(), m_points.begin(), m_points.end());
    else if (start.type == CurveType::Catmull)
        addCatmull();
    else if (start.type != CurveType::Circle || !addArc())
        addSpline(start.degree > 0 ? std::min<std::size_t>(start.degree, m_points.size() - 1)
                                   : m_points.size() - 1);
    if (m_vertices.size() > first && m_vertices[first] == m_vertices[first - 1])
        m_vertices.erase(m_vertices.begin() + first);
}

bool Path::addArc() {
    if (m_points.size() != 3) return false;
    const Point a = m_points[0], b = m_points[1], c = m_points[2];
    if (areInLine(a, b, c)) return false;
    const float d = 2 * (a.x * (b.y - c.y) + b.x * (c.y - a.y) + c.x * (a.y - b.y));
    const Point centre{(squared(a) * (b.y - c.y) + squared(b) * (c.y - a.y) + squared(c) * (a.y - b.y)) / d,
                       (squared(a) * (c.x - b.x) + squared(b) * (a.x - c.x) + squared(c) * (b.x - a.x)) / d};
    const float radius = norm(a - centre);
    if (!std::isfinite(radius)) return false;

    constexpr double fullTurn = 2 * std::numbers::pi;
    const auto angleOf = [&](Point p) { return std::atan2(double((p - centre).y), double((p - centre).x)); };
    const double from = angleOf(a);
    double to = angleOf(c);
    if (to < from) to += fullTurn;
    const bool isBackwards = cross(a, b, c) > 0;
    const double sweep = isBackwards ? fullTurn - (to - from) : to - from;

    const double stride = 2 * radius <= 0.1f ? 0 : 2 * std::acos(double(1 - 0.1f / radius));
    const double count = stride == 0 ? 2 : std::max(2.0, std::ceil(sweep / stride));
    if (count >= 1000) return false;
    spend(std::size_t(count) * stepsForVertex);
    for (int i = 0; i < count; ++i) {
        const double angle = from + (isBackwards ? -1 : 1) * (i / (count - 1)) * sweep;
        m_vertices.push_back(centre + radius * Point{float(std::cos(angle)), float(std::sin(angle))});
    }
    return true;
}

void Path::addCatmull() {
    constexpr int detail = 50;
    for (std::size_t i = 0; i + 1 < m_points.size() && spend(2 * detail * stepsForVertex); ++i) {
        const Point a = m_points[i > 0 ? i - 1 : 0], b = m_points[i], c = m_points[i + 1];
        const Point d = i + 2 < m_points.size() ? m_points[i + 2] : c + c - b;
        for (int half = 1; half <= 2 * detail; ++half) {
            const int step = half / 2; // each inner point comes twice
            const float t = float(step) / detail;
            m_vertices.push_back({catmullAt(a.x, b.x, c.x, d.x, t), catmullAt(a.y, b.y, c.y, d.y, t)});
        }
    }
}

/// Cuts a B-spline into Bézier pieces by Boehm's knot insertion. At full degree it is one piece.
void Path::addSpline(std::size_t degree) {
    const Point last = m_points.back();
    const std::size_t cuts = m_points.size() - 1 - degree;
    std::vector<Point> piece(cuts > 0 ? degree + 1 : 0);
    for (std::size_t i = 0; i < cuts; ++i) {
        if (!spend(degree * degree)) return;
        piece[0] = m_points[i];
        for (std::size_t j = 0; j + 1 < degree; ++j) {
            piece[j + 1] = m_points[i + 1];
            for (std::size_t k = 1; k < degree - j; ++k) {
                const auto weight = float(std::min(k, cuts - i));
                const Point sum = weight * m_points[i + k] + m_points[i + k + 1];
                m_points[i + k] = {sum.x / (weight + 1), sum.y / (weight + 1)};
            }
        }
        piece[degree] = m_points[i + 1];
        addBezier(piece);
    }
    addBezier(std::span(m_points).subspan(cuts));
    m_vertices.push_back(last);
}

void Path::addBezier(std::span<const Point> piece) {
    // A stack of pieces, the leftmost on top.
    const std::size_t count = piece.size();
    m_pieces.assign(piece.begin(), piece.end());
    for (std::size_t depth = 1; depth > 0;) {
        if (!spend(count * (count / 2 + stepsForVertex))) return;
        if (m_pieces.size() < (depth + 1) * count) m_pieces.resize((depth + 1) * count);
        const std::span<Point> right(m_pieces.data() + (depth - 1) * count, count);
        const std::span<Point> left(m_pieces.data() + depth * count, count);
        const bool wasFlat = isFlat(right);
        halve(right, left);
        if (!wasFlat) {
            ++depth;
            continue;
        }
        const auto joined = [&](std::size_t i) { return i < count ? left[i] : right[i - count + 1]; };
        m_vertices.push_back(left[0]);
        for (std::size_t i = 1; i + 1 < count; ++i)
            m_vertices.push_back(0.25f * (joined(2 * i - 1) + 2 * joined(2 * i) + joined(2 * i + 1)));
        --depth;
    }
}

void Path::fitTo(double statedLength) {
    m_distances.resize(m_vertices.size());
    m_distances[0] = 0;
    for (std::size_t i = 1; i < m_vertices.size(); ++i)
        m_distances[i] = m_distances[i - 1] + norm(m_vertices[i] - m_vertices[i - 1]);

    const std::size_t last = m_vertices.size() - 1;
    if (statedLength <= 0 || statedLength == length() || last == 0) return;
    if (statedLength > length() && m_vertices[last] == m_vertices[last - 1]) return;
    const std::size_t end = std::min<std::size_t>(
        std::ranges::lower_bound(m_distances, statedLength) - m_distances.begin(), last);
    m_vertices.resize(end + 1);
    m_distances.resize(end + 1);
    const Point edge = m_vertices[end] - m_vertices[end - 1];
    if (norm(edge) > 0)
        m_vertices[end] =
            m_vertices[end - 1] + float(statedLength - m_distances[end - 1]) * ((1 / norm(edge)) * edge);
    m_distances[end] = statedLength;
}

float Path::xAt(double progress) const {
    const double distance = std::clamp(progress, 0.0, 1.0) * length();
    const std::size_t i = std::ranges::lower_bound(m_distances, distance) - m_distances.begin();
    if (i == 0) return m_vertices[0].x;
    const double edge = m_distances[i] - m_distances[i - 1];
    if (edge <= 1e-7) return m_vertices[i - 1].x;
    return m_vertices[i - 1].x +
           (m_vertices[i].x - m_vertices[i - 1].x) * float((distance - m_distances[i - 1]) / edge);
}

} // namespace tactus::osu
