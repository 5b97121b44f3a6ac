#include "editor-core/arrows/game/rush.h"

namespace tactus::arrows {

Rush::Rush(std::shared_ptr<const Level> level, Conditions conditions)
    : Play(std::move(conditions)), m_level(std::move(level)), m_lastResolved(this->conditions().start),
      m_paddle(m_level->laneCount()) {
    m_tally.healthPoints = rules::health;
    const Seconds start = this->conditions().start - instant;
    m_unread = m_level->events().lowerBound({m_level->writtenBeatAt(start)});
    for (const Due& due : duesCarriedTo(*m_level, start)) {
        if (opensFlight(due)) launch({due}, due.time);
    }
}

bool Rush::isInPlay(const Due& due) const {
    return due.time >= conditions().start - instant &&
           due.time <= conditions().end.value_or(endOfPlay) + instant;
}

bool Rush::opensFlight(const Due& due) const {
    return isInPlay(due) && (!due.isSecond || m_level->timeOf(due.arrow.beat) < conditions().start - instant);
}

void Rush::launch(Flight flight, Seconds time) {
    // What is under way at the end is settled there.
    m_flights.emplace(std::min(time, conditions().end.value_or(endOfPlay)), flight);
}

void Rush::readNextEvent() {
    std::vector<Due> dues;
    // Events that send nothing are passed at once, so that they never put off the level's end.
    while (m_unread != m_level->events().end() && dues.empty()) addDues(*m_level, (m_unread++)->id, dues);
    for (const Due& due : dues) {
        if (opensFlight(due)) launch({due}, due.time);
    }
}

Seconds Rush::endTime() const {
    if (conditions().end) return *conditions().end;
    return m_flights.empty() ? m_lastResolved + rules::outro : endOfPlay;
}

void Rush::step(Seconds to) {
    while (m_outcome == Outcome::Running) {
        const Seconds nextFlight = m_flights.empty() ? endOfPlay + instant : m_flights.begin()->first;
        if (m_unread != m_level->events().end() &&
            m_level->timeOf(m_unread->time) - instant <=
                std::min(nextFlight, conditions().end.value_or(endOfPlay))) {
            readNextEvent();
            continue;
        }
        if (std::min(nextFlight, endTime()) > to) return;
        if (endTime() < nextFlight) {
            endCombo();
            m_outcome = Outcome::Cleared;
            return;
        }
        const auto [due, hasPassedGoal] = m_flights.extract(m_flights.begin()).mapped();
        m_lastResolved = nextFlight;
        if (!hasPassedGoal)
            reachGoal(due, nextFlight);
        else if (due.isInverse())
            score(due, {Effect::Kind::Pass, nextFlight, {}, due.arrow.direction});
        else
            miss(due, {Effect::Kind::Miss, nextFlight, {}, due.arrow.direction});
    }
}

void Rush::setButton(Button button, bool isPressed) {
    if (m_outcome == Outcome::Failed || std::exchange(m_held[std::size_t(button)], isPressed) == isPressed)
        return;
    if (isDirection(button)) m_paddle.steer(std::span(m_held).first<4>(), now());
}

void Rush::reachGoal(const Due& due, Seconds time) {
    const Direction side = due.arrow.direction;
    const Point goal = heading(side) * rules::goalDistance;
    if (!m_paddle.covers(side, time)) return launch({due, true}, time + rules::goalToPlayer);
    if (due.isInverse()) return miss(due, {Effect::Kind::Miss, time, goal, side});
    const bool isCrit = time - m_paddle.turnedAt() <= rules::critWindow + instant;
    score(due, {isCrit ? Effect::Kind::Crit : Effect::Kind::Catch, time, goal, side});
}

void Rush::score(const Due& due, Effect effect) {
    const bool isCrit = effect.kind == Effect::Kind::Crit;
    m_judgements.push_back({due.time, isCrit ? Judgement::Kind::Crit : Judgement::Kind::Catch, due.line});
    m_tally.score += isCrit ? rules::critScore : rules::catchScore;
    m_charge += int(isCrit);
    show(effect);

    if (const std::optional<Beats> second = catchesOf(due.arrow.type).second; second && !due.isSecond) {
        const Due bounce{m_level->timeOf(due.arrow.beat + second->count), due.line, due.arrow, true};
        if (isInPlay(bounce)) return launch({bounce}, bounce.time);
    }
    ++m_tally.caught;
    m_tally.maxCombo = std::max(m_tally.maxCombo, ++m_tally.combo);
}

void Rush::miss(const Due& due, Effect effect) {
    m_judgements.push_back({due.time, Judgement::Kind::Miss, due.line});
    ++m_tally.missed;
    if (due.arrow.type == ArrowType::Magic) m_charge = std::max(0, m_charge - rules::magicDrain);
    show(effect);
    hurt(effect.time);
}

void Rush::hurt(Seconds time) {
    endCombo();
    if (time < m_immuneUntil) return;
    m_immuneUntil = time + rules::immunity - instant;
    ++m_tally.damage;
    m_tally.health = std::max(0, rules::health - m_tally.damage) / double(rules::health);
    if (m_tally.damage >= rules::health && !conditions().noFail) m_outcome = Outcome::Failed;
}

void Rush::endCombo() {
    m_tally.score += std::int64_t(rules::comboScore) * std::exchange(m_tally.combo, 0);
}

void Rush::show(const Effect& effect) {
    constexpr std::size_t mostEffects = 24;
    if (m_effects.size() == mostEffects) m_effects.pop_front();
    m_effects.push_back(effect);
}

Summary Rush::summary() const {
    const auto count = [&](Judgement::Kind kind) {
        return std::ranges::count(m_judgements, kind, &Judgement::kind);
    };
    const int mishaps = m_tally.missed + int(count(Judgement::Kind::Damage));
    const double share = mishaps == 0 ? 1 : m_tally.caught / double(m_tally.caught + mishaps);
    Summary summary{.grade = m_outcome == Outcome::Failed ? "F"
                             : mishaps == 0               ? "S"
                             : share >= 0.95              ? "A"
                             : share >= 0.85              ? "B"
                             : share >= 0.7               ? "C"
                                                          : "D"};
    const auto add = [&](const char* label, auto value) {
        summary.figures.emplace_back(label, fmt::to_string(value));
    };
    add("Caught", m_tally.caught);
    add("Crits", count(Judgement::Kind::Crit));
    add("Missed", m_tally.missed);
    add("Damage", m_tally.damage);
    add("Best combo", m_tally.maxCombo);
    if (const auto targets = count(Judgement::Kind::Extra); targets > 0) add("Targets shot", targets);
    return summary;
}

std::vector<Controls> Rush::controlsIn(TimeSpan span) const {
    return {{span.start, {}, {{{Button::Up, Button::Left, Button::Down, Button::Right}, "Face"}}}};
}

} // namespace tactus::arrows
