#include "editor-core/arrows/game/rush.h"

#include "editor-core/arrows/challenges/bosses.h"

namespace tactus::arrows {
namespace {

Controls controlsOf(const Stretch& stretch, bool hasAbility) {
    using enum Button;
    const Steering steering = stretch.steering();
    Controls controls{
        stretch.start, stretch.row != nullptr ? stretch.row->label : "", {{{Up, Left, Down, Right}, "Face"}}};
    if (steering.lanes > 0) controls.uses = {{{Up, Down}, "Change lane"}, {{Left, Right}, "Face"}};
    if (steering.canJump()) controls.uses.push_back({{Jump}, "Jump (hold to go further)"});
    if (steering.mode == Steering::Mode::Shoot) controls.uses.push_back({{Shoot}, "Shoot"});
    if (hasAbility) controls.uses.push_back({{Ability}, "Ability"});
    return controls;
}

} // namespace

Rush::Rush(std::shared_ptr<const Level> level, Conditions conditions)
    : Play(std::move(conditions)), m_level(std::move(level)),
      m_staged(withBoss(m_level, this->conditions().loadout.value_or(Loadout{}).boss)),
      m_lastResolved(this->conditions().start), m_paddle(m_level->laneCount()),
      m_arena(*m_staged, this->conditions().start), m_kit(this->conditions().loadout.value_or(Loadout{})) {
    const Seconds start = this->conditions().start - instant;
    m_unread = m_level->events().lowerBound({m_level->writtenBeatAt(start)});
    for (const PlacedChallenge& challenge : challengesAt(*m_level, start))
        m_lastResolved = std::max(m_lastResolved, challenge.span.end);
    for (const Due& due : duesCarriedTo(*m_level, start)) {
        if (opensFlight(due)) launch({due}, due.time);
    }
    m_kit.startLevel(this->conditions().start);
    settleKit(this->conditions().start);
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
    while (m_unread != m_level->events().end() && dues.empty()) {
        const TimedLine& line = *m_unread++;
        addDues(*m_level, line.id, dues);
        if (const Challenge* challenge = m_level->challengeOf(m_level->event(line.id)))
            m_lastResolved = std::max(m_lastResolved, m_level->timeOf(line.time) + challenge->length);
    }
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
        const Seconds readUpTo =
            std::min(nextFlight, conditions().end.value_or(endOfPlay)) + earliestCatch(*m_level) + instant;
        if (m_unread != m_level->events().end() && m_level->timeOf(m_unread->time) <= readUpTo) {
            readNextEvent();
            continue;
        }
        const Seconds next = std::min({nextFlight, m_arena.nextTime(), m_courses.nextTime(), endTime(),
                                       m_nextSecond.value_or(nextFlight)});
        if (next > to) return;
        if (next == nextFlight) {
            landFlight();
        } else if (next == endTime()) {
            endCombo();
            m_outcome = Outcome::Cleared;
            m_kit.endLevel(next);
            settleKit(next);
        } else if (next == m_nextSecond) {
            passSecond();
        } else if (next == m_courses.nextTime()) {
            advanceCourse();
        } else {
            advanceArena();
        }
    }
}

void Rush::setButton(Button button, bool isPressed) {
    if (m_outcome == Outcome::Failed || std::exchange(m_held[std::size_t(button)], isPressed) == isPressed)
        return;
    if (isDirection(button)) m_paddle.steer(std::span(m_held).first<4>(), now());
    if (isPressed) pressWithKit(button);
    m_courses.setButton(button, isPressed);
    m_arena.setButton(button, isPressed, m_paddle.facing(), now());
}

void Rush::advanceArena() {
    for (const auto& [effect, line] : m_arena.advance(m_arena.nextTime() < m_immuneUntil)) {
        const bool isDamage = effect.kind == Effect::Kind::Damage;
        m_judgements.push_back(
            {effect.time, isDamage ? Judgement::Kind::Damage : Judgement::Kind::Extra, line});
        show(effect);
        if (isDamage) hurt(effect.time);
    }
}

void Rush::landFlight() {
    const Seconds time = m_flights.begin()->first;
    const auto [due, hasPassedGoal] = m_flights.extract(m_flights.begin()).mapped();
    m_lastResolved = std::max(m_lastResolved, time);
    if (!hasPassedGoal)
        reachGoal(due, time);
    else if (due.isInverse())
        score(due, {Effect::Kind::Pass, time, {}, due.arrow.direction});
    else
        miss(due, {Effect::Kind::Miss, time, {}, due.arrow.direction});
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
    if (isCrit) m_kit.addCharge(1, effect.time);
    show(effect);

    if (const std::optional<Beats> second = catchesOf(due.arrow.type).second; second && !due.isSecond) {
        const Due bounce{m_level->timeOf(due.arrow.beat + second->count), due.line, due.arrow, true};
        if (isInPlay(bounce)) {
            launch({bounce}, bounce.time);
            return settleKit(effect.time);
        }
    }
    ++m_tally.caught;
    m_tally.maxCombo = std::max(m_tally.maxCombo, ++m_tally.combo);
    m_kit.catchArrow(effect.time, m_tally.combo, isCrit, markOf(due));
    settleKit(effect.time);
}

void Rush::miss(const Due& due, Effect effect) {
    m_judgements.push_back({due.time, Judgement::Kind::Miss, due.line});
    ++m_tally.missed;
    if (due.arrow.type == ArrowType::Magic) m_kit.addCharge(-rules::magicDrain, effect.time);
    show(effect);
    hurt(effect.time);
}

void Rush::hurt(Seconds time) {
    endCombo();
    if (time >= m_immuneUntil) {
        m_immuneUntil = time + rules::immunity - instant + Seconds{m_kit.stat(Stat::Shield)};
        if (m_kit.takeHit(time)) ++m_tally.damage;
        if (m_kit.health() == 0 && !conditions().noFail) m_outcome = Outcome::Failed;
    }
    settleKit(time);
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
    const int feats = m_tally.caught + m_courses.total().feats;
    const double share = mishaps == 0 ? 1 : feats / double(feats + mishaps);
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
    if (const auto targets = count(Judgement::Kind::Extra) - m_courses.cleared(); targets > 0)
        add("Targets shot", targets);
    addCourseFigures(summary);
    return summary;
}

std::vector<Controls> Rush::controlsIn(TimeSpan span) const {
    const bool hasAbility = conditions().loadout.has_value();
    std::vector<Controls> all{controlsOf({span.start}, hasAbility)};
    for (auto bout = boutFrom(*m_staged, std::max(span.start, conditions().start));
         bout && bout->span.start <= span.end; bout = boutFrom(*m_staged, bout->span.end)) {
        for (const Stretch& stretch : bout->stretches) {
            const Controls controls = controlsOf(stretch, hasAbility);
            if (stretch.start <= span.start)
                all = {controls};
            else if (stretch.start <= span.end &&
                     (controls.title != all.back().title || controls.uses != all.back().uses))
                all.push_back(controls);
        }
    }
    return courses::withCourseControls(*m_level, span, std::move(all), controlsOf({}, hasAbility));
}

} // namespace tactus::arrows
