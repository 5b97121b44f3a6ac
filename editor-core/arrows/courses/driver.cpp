#include "editor-core/arrows/courses/driver.h"

#include "editor-core/arrows/courses/numbers.h"

namespace tactus::arrows::courses {
namespace {

constexpr std::array ledgerSums{&Ledger::damage, &Ledger::healing, &Ledger::gems, &Ledger::score,
                                &Ledger::feats};

void changeKeys(Keys from, Keys to, Seconds time, std::vector<Input>& inputs) {
    for (int i = 0; from != to && i <= int(Button::Shoot); ++i) {
        const Keys key = keyOf(Button(i));
        if (((from ^ to) & key) != 0) inputs.push_back({time, Button(i), (to & key) != 0});
    }
}

Keys withButton(Keys keys, Button button, bool isPressed) {
    return Keys(isPressed ? keys | keyOf(button) : keys & ~keyOf(button));
}

} // namespace

Driver::Driver(const Level& level, Seconds start) : m_level(&level), m_start(start), m_end(start) {
    awaitCourseAfter(start);
}

void Driver::awaitCourseAfter(Seconds time) {
    m_world.reset();
    m_placed = courseIn(*m_level, {time, endOfPlay});
    m_nextTime = m_placed ? std::max(m_placed->span.start, m_start - Play::longestLeadIn) : endOfPlay * 2;
}

Driver::Report Driver::advance() {
    Report report;
    if (!m_world) {
        m_course = courseFor(m_placed->spec);
        m_world = m_course->worldAt(m_placed->ticksBy(m_nextTime));
        m_end = m_placed->span.end;
        ++m_begun;
    } else if (m_world->tick() < m_placed->spec.ticks()) {
        report = step();
    } else {
        m_cleared = cleared();
        awaitCourseAfter(m_end);
        return report;
    }
    m_tapped = 0;
    m_nextTime = std::min(m_placed->timeOf(m_world->tick() + 1), m_end);
    return report;
}

Driver::Report Driver::step() {
    static const Seconds grace{sharedNumbers()["grace"]};
    if (m_world.use_count() > 1) m_world = m_world->copy();
    World& world = *m_world;
    if (world.tick() < m_placed->ticksBy(m_start)) {
        world.step(m_course->keysAt(world.tick()));
        return {};
    }
    const Ledger before = world.ledger();
    const bool wasOver = world.isOver();
    world.step(m_held | m_tapped);

    Report report{.line = m_placed->line};
    for (const auto sum : ledgerSums) report.gained.*sum = world.ledger().*sum - before.*sum;
    if (m_start > m_placed->span.start && m_nextTime < m_start + grace) report.gained.damage = 0;
    for (const auto sum : ledgerSums) m_total.*sum += report.gained.*sum;
    if (!wasOver) {
        report.penalty = world.penalty();
        report.isCleared = world.outcome() == Play::Outcome::Cleared;
    }
    return report;
}

int Driver::cleared() const {
    return m_cleared + int(m_world && m_world->outcome() == Play::Outcome::Cleared);
}

void Driver::setButton(Button button, bool isPressed) {
    m_held = withButton(m_held, button, isPressed);
    if (isPressed) m_tapped |= keyOf(button);
}

std::optional<Sight> Driver::sightAt(Seconds time) const {
    if (!m_world) return std::nullopt;
    const auto hasCourseAt = [&](Seconds moment) { return courseIn(*m_level, {moment, moment}).has_value(); };
    constexpr Seconds beside{0.001};
    return Sight{m_world, std::min(time, m_nextTime) - m_placed->span.start,
                 hasCourseAt(m_placed->span.start - beside), hasCourseAt(m_end + beside)};
}

std::vector<Input> withRoutes(const Level& level, TimeSpan span, std::vector<Input> inputs) {
    if (level.courses().empty()) return inputs;
    std::vector<Input> all;
    auto other = inputs.begin();
    Keys othersHeld = 0;
    const auto passOthersUpTo = [&](Seconds time, bool areKept) {
        for (; other != inputs.end() && other->time < time; ++other) {
            othersHeld = withButton(othersHeld, other->button, other->isPressed);
            if (areKept) all.push_back(*other);
        }
    };
    for (const PlacedCourse& placed : coursesIn(level, span)) {
        const int first = placed.ticksBy(span.start);
        const int last = std::min(placed.spec.deadline(), placed.ticksBy(span.end) + 1);
        if (first >= last) continue;
        const std::shared_ptr<const Course> course = courseFor(placed.spec);
        passOthersUpTo(placed.timeOf(first), true);
        Keys held = othersHeld;
        // Midway between ticks, where no rounding can move an input to another.
        for (int tick = first; tick < last; ++tick)
            changeKeys(std::exchange(held, course->keysAt(tick)), course->keysAt(tick),
                       placed.timeOf(tick + 0.5), all);
        passOthersUpTo(placed.timeOf(last + 0.5), false);
        // All is let go first, so that the paddle turns back to where the others left it.
        changeKeys(held, 0, placed.timeOf(last + 0.5), all);
        changeKeys(0, othersHeld, placed.timeOf(last + 0.5), all);
    }
    all.insert(all.end(), other, inputs.end());
    return all;
}

std::vector<Controls> withCourseControls(const Level& level, TimeSpan span, std::vector<Controls> all,
                                         Controls usual) {
    const auto change = [&](const Controls& controls) {
        const auto next = std::ranges::upper_bound(all.begin() + 1, all.end(), controls.since + instant, {},
                                                   &Controls::since);
        if (controls.since <= span.start + instant)
            all.front() = controls;
        else if (controls.since <= span.end)
            all.insert(next, controls);
    };
    const std::vector<PlacedCourse> placed = coursesIn(level, {span.start, span.end + instant * 2});
    if (placed.empty()) return all;
    for (const PlacedCourse& course : placed) {
        const auto isCovered = [&](const Controls& other) {
            return other.since + instant >= course.span.start && other.since + instant < course.span.end;
        };
        all.erase(std::remove_if(all.begin() + 1, all.end(), isCovered), all.end());
        change({course.span.start, std::string(course.spec.game->label), course.spec.game->uses});
        usual.since = course.span.end;
        if (std::ranges::none_of(all, [&](const Controls& other) {
                return std::abs((other.since - usual.since).value) <= instant.value;
            }))
            change(usual);
    }
    const auto isSame = [](const Controls& a, const Controls& b) {
        return a.title == b.title && a.uses == b.uses;
    };
    all.erase(std::ranges::unique(all, isSame).begin(), all.end());
    return all;
}

} // namespace tactus::arrows::courses
