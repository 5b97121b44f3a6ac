#include "editor-core/catch/patterns/pattern.h"

#include <algorithm>

namespace tactus::osu {
namespace {

std::vector<double> xsOfPattern(const Pattern& pattern) {
    std::vector<double> xs;
    for (const PatternObject& object : pattern.objects) {
        if (object.kind == ObjectKind::Fruit) xs.push_back(object.x);
        for (const Knot& knot : object.drawing.knots) xs.push_back(knot.x);
    }
    if (xs.empty()) xs.push_back(fieldWidth / 2);
    return xs;
}

} // namespace

double lastBeatOf(const Pattern& pattern) {
    double last = 0;
    for (const PatternObject& object : pattern.objects) last = std::max(last, object.beat + object.length);
    return last;
}

double firstXOf(const Pattern& pattern) {
    return xsOfPattern(pattern).front();
}

Interval xExtentOf(const Pattern& pattern) {
    const auto [least, most] = std::ranges::minmax(xsOfPattern(pattern));
    return {least, most};
}

void changeXs(Pattern& pattern, const std::function<double(double)>& changed) {
    for (PatternObject& object : pattern.objects) {
        if (object.kind == ObjectKind::Fruit) object.x = changed(object.x);
        for (Knot& knot : object.drawing.knots) knot.x = changed(knot.x);
    }
}

} // namespace tactus::osu
