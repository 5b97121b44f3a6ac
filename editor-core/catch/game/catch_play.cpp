#include "editor-core/catch/game/catch_play.h"

#include <cmath>

namespace tactus::osu {
namespace {

constexpr int easyLives = 2;
/// Lets the last fruit burst before the results.
constexpr Seconds outro{0.8};

double scoreFactorOf(const Mods& mods) {
    const double forRate = mods.rate > 1 ? 1.1 : mods.rate < 1 ? 0.3 : 1;
    return (mods.hardRock ? 1.12 : 1) * (mods.easy ? 0.5 : 1) * forRate;
}

double shareOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

} // namespace

TimeSpan dueSpanOf(const Conditions& conditions) {
    return {conditions.start - instant, conditions.end.value_or(endOfPlay) + instant};
}

std::string_view gradeFor(double accuracy) {
    constexpr std::array<std::pair<double, std::string_view>, 5> grades{
        {{1, "SS"}, {0.98, "S"}, {0.94, "A"}, {0.9, "B"}, {0.85, "C"}}};
    for (const auto& [least, grade] : grades) {
        if (accuracy >= least) return grade;
    }
    return "D";
}

CatchPlay::CatchPlay(const Map& map, const Conditions& conditions, const Mods& mods)
    : Play(conditions), m_map(map), m_mods(mods), m_rests(map), m_queue(m_map, dueSpanOf(conditions), mods),
      m_catcher(map.playfield(mods), startingX(map, dueSpanOf(conditions).start, m_queue.next())),
      m_end(conditions.end.value_or(std::max(conditions.start, songTime(map.objects().latest())) + outro)) {
    m_tally.accuracy = 1;
    std::packaged_task task([this](const std::stop_token& stop) { return rehearse(m_map, m_mods, stop); });
    m_calibration = task.get_future();
    m_rehearser = std::jthread(std::move(task));
}

void CatchPlay::step(Seconds to) {
    // What lies a rounding past the end is still due.
    const Seconds horizon = to >= m_end ? m_end + instant : to;
    while (m_outcome == Outcome::Running && m_queue.next() != nullptr &&
           songTime(m_queue.next()->time) <= horizon)
        judge(m_queue.take(horizon));
    if (m_outcome != Outcome::Running) return;
    if (const Drop* next = m_queue.next()) m_tally.health = healthAt(mapTime(to), next->time);
    if (to >= m_end) m_outcome = Outcome::Cleared;
}

void CatchPlay::setButton(Button button, bool isPressed) {
    if (m_outcome == Outcome::Failed) return;
    if (button == Button::Left) m_holdsLeft = isPressed;
    if (button == Button::Right) m_holdsRight = isPressed;
    if (button == Button::Dash) m_holdsDash = isPressed;
    m_catcher.steer(mapTime(now()), int(m_holdsRight) - int(m_holdsLeft), m_holdsDash);
}

double CatchPlay::healthAt(double time, double nextDrop) const {
    if (!m_lastJudged || m_rests.liesBetween(*m_lastJudged, nextDrop)) return m_health;
    return std::clamp(m_health - m_calibration.get().drain * (time - *m_lastJudged), 0.0, m_health);
}

void CatchPlay::judge(const Drop& drop) {
    using Kind = Judgement::Kind;
    const bool isCaught = m_catcher.meet(drop);
    const Kind kind = givesCombo(drop.type) ? (isCaught ? Kind::Catch : Kind::Miss)
                                            : (isCaught ? Kind::Extra : Kind::LostExtra);
    m_judgements.push_back({songTime(drop.time), kind, drop.owner});
    count(drop.type, isCaught);

    double health = healthAt(drop.time, drop.time);
    if (isCaught) health += m_calibration.get().healthFactor * healthFor(drop.type);
    if (kind == Kind::Miss) health -= difficultyRange(m_map.playfield(m_mods).drainRate, 0.03, 0.125, 0.2);
    m_health = std::clamp(health, 0.0, 1.0);
    m_lastJudged = drop.time;
    if (m_health == 0 && drop.type != FallingType::Tiny) {
        if (m_mods.easy && m_livesUsed < easyLives) {
            ++m_livesUsed;
            m_health = 1;
        } else if (!conditions().noFail) {
            m_outcome = Outcome::Failed;
        }
    }
    m_tally.health = m_health;
}

void CatchPlay::count(FallingType type, bool isCaught) {
    ++m_judged.byType[std::size_t(type)];
    if (isCaught) ++m_caught.byType[std::size_t(type)];
    if (givesCombo(type)) {
        ++(isCaught ? m_tally.caught : m_tally.missed);
        m_tally.combo = isCaught ? m_tally.combo + 1 : 0;
        m_tally.maxCombo = std::max(m_tally.maxCombo, m_tally.combo);
        if (isCaught) m_comboPoints += comboPointsFor(type, m_tally.combo);
    }
    if (type != FallingType::Banana)
        m_tally.accuracy = shareOf(m_caught.combo() + m_caught[FallingType::Tiny],
                                   m_judged.combo() + m_judged[FallingType::Tiny]);
    m_tally.score = score();
}

std::int64_t CatchPlay::score() const {
    const Counts& all = m_map.objects().counts();
    const double tiny = all[FallingType::Tiny];
    const double forTiny = 400'000 * shareOf(tiny, tiny + all[FallingType::Fruit]);
    const double plain = (1'000'000 - forTiny) * shareOf(m_comboPoints, m_calibration.get().fullComboPoints) +
                         forTiny * shareOf(m_caught[FallingType::Tiny], tiny) +
                         200.0 * m_caught[FallingType::Banana];
    // Halves go to the even side, as in the game.
    return std::llrint(std::nearbyint(plain) * scoreFactorOf(m_mods));
}

Summary CatchPlay::summary() const {
    Summary summary{std::string(outcome() == Outcome::Failed ? "F" : gradeFor(*m_tally.accuracy))};
    constexpr std::array labels{"Fruit", "Droplets", "Tiny droplets", "Bananas"};
    for (std::size_t type = 0; type < labels.size(); ++type) {
        if (m_judged.byType[type] > 0)
            summary.figures.emplace_back(
                labels[type], fmt::format("{} of {}", m_caught.byType[type], m_judged.byType[type]));
    }
    if (m_mods.easy)
        summary.figures.emplace_back("Extra lives used", fmt::format("{} of {}", m_livesUsed, easyLives));
    return summary;
}

std::vector<Controls> CatchPlay::controlsIn(TimeSpan /*span*/) const {
    return {{.since = conditions().start - longestLeadIn,
             .uses = {{{Button::Left, Button::Right}, "Move"}, {{Button::Dash}, "Dash"}}}};
}

} // namespace tactus::osu
