#include "editor-core/editing/differences.h"

#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"

#include <cmath>

namespace tactus {
namespace {

/// Below a map's whole millisecond, and above the rounding of a level's beats.
constexpr Seconds unmoved{0.0005};

/// What two events must share to be taken for one.
struct Kinship {
    bool sharesPlace = false;
    bool sharesTraits = false;
    Seconds within;
    bool sharesLine = false;
};

/// The surest first. Each works on what those before it have left.
constexpr std::array kinships{Kinship{true, true, unmoved},
                              Kinship{true, false, unmoved},
                              Kinship{false, true, unmoved},
                              Kinship{false, false, unmoved},
                              Kinship{true, true, Differences::furthestMove},
                              Kinship{false, true, Differences::furthestMove * 0.5}};

using Unpaired = std::vector<const Likeness*>;

Seconds gapBetween(const Likeness& a, const Likeness& b) {
    return {std::abs((a.span.start - b.span.start).value)};
}

/// Takes the pairs out of both lists.
void pairOff(Unpaired& own, Unpaired& other, Kinship kinship, std::vector<Difference>& found) {
    const auto familyOf = [&](const Likeness* event) {
        return std::tuple(kinship.sharesLine ? event->id : LineId::None, event->kind,
                          kinship.sharesPlace ? event->across : 0,
                          kinship.sharesTraits ? event->traits : decltype(event->traits){});
    };
    const auto keyOf = [&](const Likeness* event) { return std::pair(familyOf(event), event->span.start); };
    std::ranges::sort(own, {}, keyOf);
    std::ranges::sort(other, {}, keyOf);

    for (auto now = own.begin(), was = other.begin(); now != own.end() && was != other.end();) {
        const Seconds gap = gapBetween(**now, **was);
        const auto nextIsNearer = [&](auto place, const Unpaired& list, const Likeness* partner) {
            return ++place != list.end() && familyOf(*place) == familyOf(partner) &&
                   gapBetween(**place, *partner) < gap;
        };
        if (familyOf(*now) != familyOf(*was) || gap > kinship.within) {
            keyOf(*now) < keyOf(*was) ? ++now : ++was;
        } else if (nextIsNearer(now, own, *was)) {
            ++now;
        } else if (nextIsNearer(was, other, *now)) {
            ++was;
        } else {
            const bool isMoved = gap > unmoved || (*now)->across != (*was)->across;
            if (isMoved || (*now)->traits != (*was)->traits)
                found.push_back(
                    {isMoved ? Difference::Kind::Moved : Difference::Kind::Changed, **now, **was});
            *now++ = *was++ = nullptr;
        }
    }
    std::erase(own, nullptr);
    std::erase(other, nullptr);
}

Unpaired allOf(const Likenesses& chart) {
    Unpaired all(chart.events.size());
    std::ranges::transform(chart.events, all.begin(), [](const Likeness& event) { return &event; });
    return all;
}

} // namespace

std::string Differences::describe(const Difference& difference) const {
    if (difference.kind == Difference::Kind::Added) return "Added";
    if (difference.kind == Difference::Kind::Removed) return "Removed";
    const auto& [kind, now, was] = difference;
    std::vector<std::string> ways;
    if (const Seconds gap = gapBetween(now, was); gap > unmoved)
        ways.push_back(fmt::format("{} ms {}", numberText(gap.milliseconds(), 0),
                                   now.span.start > was.span.start ? "later" : "earlier"));
    if (now.across != was.across) ways.emplace_back("across");
    for (std::size_t i = 0; i < traitNames.size(); ++i) {
        if (now.traits[i] != was.traits[i]) ways.push_back(fmt::format("other {}", traitNames[i]));
    }
    return fmt::format("{}: {}", kind == Difference::Kind::Moved ? "Moved" : "Changed",
                       fmt::join(ways, ", "));
}

Differences differencesOf(const Likenesses& own, const Likenesses& other, bool sharesLines) {
    Differences found{.traitNames = own.traitNames};
    Unpaired added = allOf(own);
    Unpaired removed = allOf(other);
    if (sharesLines) pairOff(added, removed, {.within = allTime.length(), .sharesLine = true}, found.events);
    for (const Kinship kinship : kinships) {
        if (!sharesLines || kinship.within == unmoved) pairOff(added, removed, kinship, found.events);
    }
    for (const Likeness* event : removed) found.events.push_back({Difference::Kind::Removed, *event, *event});
    for (const Likeness* event : added) found.events.push_back({Difference::Kind::Added, *event, *event});
    std::ranges::stable_sort(found.events, {}, &Difference::time);
    for (const Difference& difference : found.events) {
        ++found.counts[std::size_t(difference.kind)];
        if (difference.kind == Difference::Kind::Moved) found.origins.push_back(difference.was);
    }
    std::ranges::sort(found.origins, {}, [](const Likeness& event) { return event.span.start; });
    return found;
}

std::vector<std::string> differingSettings(const Chart& own, const Chart& other) {
    std::vector<std::string> labels;
    const std::vector<Field> others = other.settings();
    for (const Field& field : own.settings()) {
        const auto twin = std::ranges::find(others, field.key, &Field::key);
        if (field.type != Field::Type::Note && twin != others.end() && twin->value != field.value)
            labels.push_back(field.label);
    }
    if (!std::ranges::equal(own.tempo().sections().subspan(1), other.tempo().sections().subspan(1)))
        labels.emplace_back("Tempo changes");
    if (own.bookmarks() != other.bookmarks()) labels.emplace_back("Bookmarks");
    return labels;
}

} // namespace tactus
