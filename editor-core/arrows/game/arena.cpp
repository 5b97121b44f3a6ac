#include "editor-core/arrows/game/arena.h"

#include "editor-core/arrows/challenges/bosses.h"

namespace tactus::arrows {
namespace {

constexpr Seconds never = endOfPlay * 2;

} // namespace

Arena::Arena(const Level& level, Seconds start)
    : m_level(&level), m_start(start), m_bout(boutFrom(level, start)) {}

Seconds Arena::nextChange() const {
    if (!m_bout) return never;
    return m_begun < m_bout->stretches.size() ? m_bout->stretches[m_begun].start : m_bout->span.end;
}

Seconds Arena::nextTick() const {
    return m_hazards.empty() ? never : Seconds{double(m_tick) / rules::ticksPerSecond};
}

Seconds Arena::nextTime() const {
    return std::min(nextChange(), nextTick());
}

std::vector<Arena::Contact> Arena::advance(bool isImmune) {
    const Seconds time = nextTime();
    if (time < nextChange()) {
        ++m_tick;
        return tick(time, isImmune);
    }
    if (m_begun == m_bout->stretches.size()) {
        m_hazards.clear();
        m_begun = 0;
        m_bout = boutFrom(*m_level, time);
        return {};
    }
    if (m_begun == 0) enterBout();
    const Stretch& stretch = m_bout->stretches[m_begun++];
    m_body.steerBy(stretch.steering(), stretch.recentres, time);
    return {};
}

void Arena::enterBout() {
    const std::shared_ptr<const BoutLayout> layout = layoutOf(*m_level, *m_bout);
    m_hazards = m_start > m_bout->span.start ? hazardsFrom(*layout, m_start) : layout->hazards;
    m_tick = std::int64_t(std::ceil(std::max(m_start, m_bout->span.start).value * rules::ticksPerSecond));
}

std::vector<Arena::Contact> Arena::tick(Seconds time, bool isImmune) {
    std::erase_if(m_shots, [&](const Shot& shot) { return time - shot.fired > rules::shotLife; });
    const Point player = m_body.placeAt(time);
    std::vector<Contact> contacts;
    for (auto hazard = m_hazards.begin(); hazard != m_hazards.end() && hazard->appears <= time;) {
        const Outline outline = hazard->outlineAt(time);
        const Gauge gauge(outline);
        const LineId line = m_bout->challenges[hazard->challenge].line;
        const auto isHitBy = [&](const Shot& shot) {
            return gauge.distanceTo(shot.placeAt(time)) <= rules::shotRadius;
        };
        bool isGone = time >= hazard->ends;
        if (!isGone && hazard->look == Look::Target && std::erase_if(m_shots, isHitBy) > 0) {
            contacts.push_back({{Effect::Kind::Burst, time, outline.centre}, line});
            isGone = true;
        }
        if (!isGone && !isImmune && time >= hazard->arms && gauge.distanceTo(player) <= rules::playerRadius) {
            contacts.push_back({{Effect::Kind::Damage, time, player}, line});
            isGone = hazard->isProjectile();
            isImmune = true;
        }
        hazard = isGone ? m_hazards.erase(hazard) : hazard + 1;
    }
    return contacts;
}

void Arena::setButton(Button button, bool isPressed, Direction facing, Seconds time) {
    if (!isPressed) {
        if (button == Button::Jump) m_body.releaseJump(time);
    } else if (button == Button::Jump) {
        m_body.jump(facing, time);
    } else if (button == Button::Up || button == Button::Down) {
        m_body.changeLane(button == Button::Up ? 1 : -1, time,
                          m_bout ? closedLanes(*m_bout, time) : std::vector<int>());
    } else if (button == Button::Shoot && m_body.steering().mode == Steering::Mode::Shoot &&
               time >= m_reloaded) {
        m_shots.push_back({time, m_body.placeAt(time), facing});
        m_reloaded = time + rules::reload - instant;
    }
}

void Arena::addTo(Scene& scene) const {
    const Seconds time = scene.time;
    scene.player = m_body.placeAt(time);
    scene.steering = m_body.steering();
    if (m_bout) scene.closedLanes = closedLanes(*m_bout, time);
    for (const Hazard& hazard : m_hazards) {
        if (hazard.appears <= time && time < hazard.ends) scene.hazards.push_back(hazard);
    }
    for (const Shot& shot : m_shots) {
        if (time - shot.fired < rules::shotLife) scene.shots.push_back({shot.placeAt(time), shot.direction});
    }
}

} // namespace tactus::arrows
