#include "editor-core/document/figures.h"

#include <cmath>

namespace tactus {
namespace {

/// Half of what lies between a twelfth and a sixteenth of a beat.
constexpr double beatLeeway = 0.01;

/// Knuth, Morris and Pratt's search, over the steps between points.
class FormSearch {
public:
    FormSearch(const Figure& form, float leeway) : m_form(form), m_leeway(leeway), m_fallBack(form.size()) {
        for (std::size_t i = 1; i < form.size(); ++i) m_fallBack[i] = extended(m_fallBack[i - 1], form, i);
    }

    /// How many of the form's points match up to `index`, where `matched` did up to the one before.
    std::size_t extended(std::size_t matched, const Figure& points, std::size_t index) const {
        while (matched == m_form.size() || (matched > 0 && !fits(matched, points, index)))
            matched = m_fallBack[matched - 1];
        return fits(matched, points, index) ? matched + 1 : 0;
    }

    /// The search takes a near match of a near match for a match, so this has the last word.
    bool liesAt(const Figure& points, std::size_t start) const {
        for (std::size_t i = 0; i < m_form.size(); ++i) {
            if (!fits(i, points, start + i)) return false;
        }
        return true;
    }

private:
    bool fits(std::size_t own, const Figure& points, std::size_t index) const {
        const FigurePoint& wanted = m_form[own];
        const FigurePoint& found = points[index];
        if (wanted.kind != found.kind) return false;
        if (own == 0) return true;
        const FigurePoint& wantedFrom = m_form[own - 1];
        const FigurePoint& foundFrom = points[index - 1];
        if (std::abs((wanted.beat - wantedFrom.beat) - (found.beat - foundFrom.beat)) > beatLeeway)
            return false;
        return !(wanted.across && wantedFrom.across && found.across && foundFrom.across) ||
               std::abs((*wanted.across - *wantedFrom.across) - (*found.across - *foundFrom.across)) <=
                   m_leeway;
    }

    const Figure& m_form;
    float m_leeway;
    std::vector<std::size_t> m_fallBack;
};

Selection eventsOfFigure(std::span<const FigurePoint> points) {
    std::vector<LineId> events;
    for (const FigurePoint& point : points) {
        if (events.empty() || events.back() != point.event) events.push_back(point.event);
    }
    return Selection(std::move(events));
}

} // namespace

std::span<const FigurePoint> figureIn(const Figure& chart, const Selection& selection) {
    const auto isSelected = [&](const FigurePoint& point) { return selection.contains(point.event); };
    const auto first = std::ranges::find_if(chart, isSelected);
    if (first == chart.end()) return {};
    return {first, std::find_if(chart.rbegin(), chart.rend(), isSelected).base()};
}

std::vector<Selection> findFigure(const Figure& chart, std::span<const FigurePoint> figure,
                                  std::span<const Figure> forms, float leeway) {
    if (figure.empty()) return {};
    const std::size_t length = figure.size();
    std::vector<FormSearch> searches;
    searches.reserve(forms.size());
    // By the point at which a form starts.
    std::vector<const FormSearch*> found(chart.size());
    for (const Figure& form : forms) {
        const FormSearch& search = searches.emplace_back(form, leeway);
        for (std::size_t i = 0, matched = 0; i < chart.size(); ++i) {
            matched = search.extended(matched, chart, i);
            if (matched == length) found[i + 1 - length] = &search;
        }
    }

    const auto own = std::size_t(figure.data() - chart.data());
    std::vector<Selection> places;
    for (std::size_t start = 0; start < chart.size();) {
        const bool runsIntoOwn = start < own && start + length > own;
        if (start == own || (found[start] != nullptr && !runsIntoOwn && found[start]->liesAt(chart, start))) {
            places.push_back(eventsOfFigure(std::span(chart).subspan(start, length)));
            start += length;
        } else {
            ++start;
        }
    }
    return places;
}

} // namespace tactus
