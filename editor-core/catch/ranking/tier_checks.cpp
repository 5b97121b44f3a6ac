#include "editor-core/catch/edits/hitsounds.h"
#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/game/catcher.h"
#include "editor-core/catch/ranking/moves.h"
#include "editor-core/catch/ranking/problem_list.h"
#include "editor-core/document/text.h"

namespace tactus::osu {
namespace {

/// The places where a catcher can be, and the bananas that it has then.
struct Haul {
    Interval places;
    int bananas = 0;
};

/// Where the routes end that catch the most of a shower's bananas.
std::vector<Haul> bestHauls(std::span<const Falling> bananas, double halfCatch) {
    std::vector<Haul> hauls{{{0, fieldWidth}}};
    double time = bananas.front().mapTime;
    for (const Falling& banana : bananas) {
        const double reach = (banana.mapTime - std::exchange(time, banana.mapTime)) * dashSpeed;
        std::vector<Haul> grown;
        for (const auto& [places, count] : hauls) {
            const Interval wide{std::max(0.0, places.from - reach),
                                std::min<double>(fieldWidth, places.to + reach)};
            const Interval catching{std::max(wide.from, banana.x - halfCatch),
                                    std::min(wide.to, banana.x + halfCatch)};
            grown.push_back({wide, count});
            if (catching.from <= catching.to) grown.push_back({catching, count + 1});
        }
        std::ranges::sort(grown, {}, [](const Haul& haul) {
            return std::pair(-haul.bananas, haul.places.from - haul.places.to);
        });
        hauls.clear();
        for (const Haul& haul : grown) {
            const auto covers = [&](const Haul& better) {
                return better.places.contains(haul.places.from) && better.places.contains(haul.places.to);
            };
            if (std::ranges::none_of(hauls, covers)) hauls.push_back(haul);
        }
    }
    std::erase_if(hauls, [most = hauls.front().bananas](const Haul& haul) { return haul.bananas < most; });
    return hauls;
}

/// Draws a shower in to the nearest quarter beats that lie within `room`.
std::shared_ptr<const Fix> showerFix(LineId id, Interval room) {
    return mapFix("Shorten the shower", [=](const Map& map) -> Result<Edit> {
        const MapObject& shower = map.objects()[id];
        if (!map.isEvent(id) || shower.kind != ObjectKind::Shower) return Edit{};
        const auto tick = [&](double time, int way) {
            const TimingPoint& red = map.timing().redAt(time);
            const double step = red.beatLength() / 4;
            return red.time + way * std::ceil(way * (time - red.time) / step - 1e-6) * step;
        };
        const double start = shower.time < room.from ? tick(room.from, 1) : shower.time;
        const double end = shower.endTime > room.to ? tick(room.to, -1) : shower.endTime;
        if (end <= start) return failure("There is no room for a shower there.");
        return resizeShower(map, id, {songTime(start), songTime(end)});
    });
}

class TierChecker {
public:
    TierChecker(const Map& map, Tier tier)
        : m_map(map), m_tier(tier), m_limits(limitsOf(tier)), m_falling(allFalling(map)),
          m_halfCatch(map.playfield().catchWidth / 2), m_problems(map) {}

    std::vector<Problem> run() {
        checkSettings();
        checkMoves();
        checkShowerGaps();
        if (m_tier != Tier::Cup && m_tier != Tier::Overdose) checkTraps();
        checkCombos();
        checkRhythm();
        return std::move(m_problems).inFileOrder();
    }

private:
    Problem& reportAt(const Falling& object, Severity severity, std::string_view rule, std::string message) {
        Problem& problem = m_problems.add(severity, object.owner, rule, std::move(message));
        problem.time = object.time();
        return problem;
    }

    void checkSettings() {
        const Difficulty& difficulty = m_map.header().difficulty;
        const auto check = [&](Key key, const char* setting, const char* label, double value,
                               Interval range) {
            const double nearest = range.nearest(value);
            if (std::abs(nearest - value) < 1e-4) return;
            Problem& problem = m_problems.warn(
                m_map.header().lineOf(key), "tier-settings",
                fmt::format("{} is {}, {} too {}; in {}, it should be from {} to {}", label,
                            numberText(value, 2), numberText(std::abs(nearest - value), 2),
                            value > nearest ? "high" : "low", m_limits.withArticle, range.from, range.to));
            // Another circle size would move every dash threshold.
            if (key != Key::CircleSize) problem.fix = settingFix(setting, label, nearest);
        };
        check(Key::HPDrainRate, "drainRate", "HP", difficulty.drainRate, m_limits.drainRate);
        check(Key::CircleSize, "circleSize", "CS", difficulty.circleSize, m_limits.circleSize);
        check(Key::OverallDifficulty, "overallDifficulty", "OD", difficulty.overall, m_limits.approachRate);
        check(Key::ApproachRate, "approachRate", "AR", difficulty.approachRate, m_limits.approachRate);
    }

    void checkMoves() {
        MoveJudge judge(m_tier, m_map.playfield());
        const Falling* from = nullptr;
        bool crossesShower = false;
        for (const Falling& object : m_falling) {
            if (object.type == FallingType::Banana) {
                crossesShower = true;
                continue;
            }
            const double walkShortfall = m_tier == Tier::Cup ? walkTo(object) : 0;
            bool isNamed = false;
            if (from != nullptr && givesCombo(object.type)) {
                const Leg leg = legBetween(m_map, *from, object, crossesShower);
                for (Problem& problem : judge.judge(leg)) {
                    if (problem.rule == "dash" && walkShortfall > 0) continue;
                    // The class is an estimate, and a Cup has an exact test.
                    if (problem.rule == "dash") problem = nearDash(leg);
                    isNamed = isNamed || problem.rule == "hyperdash";
                    reportAt(object, problem.severity, problem.rule, std::move(problem.message));
                }
                judge.advance(leg);
            }
            if (walkShortfall > 0 && !isNamed)
                reportAt(
                    object, Severity::Error, "dash",
                    fmt::format("a walking catcher falls {} px short of this {}; in a Cup, there must "
                                "be no dashes",
                                std::ceil(walkShortfall),
                                object.type == FallingType::Tiny ? "tiny droplet" : nameOf(object.type)));
            if (!givesCombo(object.type)) continue;
            from = &object;
            crossesShower = false;
        }
    }

    static Problem nearDash(const Leg& leg) {
        return {.severity = Severity::Warning,
                .rule = "near-dash",
                .message = fmt::format("{:.0f} px in {:.0f} ms can be walked only from the plate's edge, so "
                                       "players will dash; a Cup should not ask for that",
                                       leg.distance(), leg.gap)};
    }

    /// Moves on a catcher that never dashes, and returns the px by which it misses the object.
    double walkTo(const Falling& object) {
        const double reach = (object.mapTime - std::exchange(m_walkTime, object.mapTime)) * walkSpeed;
        const Interval catching{object.x - m_halfCatch, object.x + m_halfCatch};
        const Interval both{std::max(m_walked.from - reach, catching.from),
                            std::min(m_walked.to + reach, catching.to)};
        m_walked = both.from <= both.to ? both : catching;
        return both.from - both.to;
    }

    void checkShowerGaps() {
        const auto check = [&](LineId shower, double gap, double least, const char* side, Interval room) {
            if (gap <= -sameMoment || std::round(gap) >= least) return static_cast<Problem*>(nullptr);
            Problem& problem = m_problems.error(
                shower, "shower-gap",
                fmt::format("the gap {} this shower is {:.0f} ms, {:.0f} too short; in {}, it must be {} ms "
                            "or more",
                            side, std::abs(gap), least - std::abs(gap), m_limits.withArticle, least));
            problem.fix = showerFix(shower, room);
            return &problem;
        };
        LineId shower = LineId::None;
        double lastEnd = -endOfTime;
        for (const TimedLine& line : m_map.objects().order()) {
            const MapObject& object = m_map.objects()[line.id];
            if (object.kind == ObjectKind::Shower) {
                const double least = m_limits.gapBeforeShower;
                check(line.id, object.time - lastEnd, least, "before", {lastEnd + least, endOfTime});
                shower = line.id;
                continue;
            }
            lastEnd = std::max(lastEnd, object.endTime);
            if (shower == LineId::None) continue;
            const double least = m_limits.gapAfterShower;
            const double end = m_map.objects()[shower].endTime;
            if (Problem* const problem = check(std::exchange(shower, LineId::None), object.time - end, least,
                                               "after", {-endOfTime, object.time - least}))
                problem->time = songTime(end);
        }
    }

    void checkTraps() {
        const auto isBanana = [](const Falling& object) { return object.type == FallingType::Banana; };
        for (auto first = std::ranges::find_if(m_falling, isBanana); first != m_falling.end();) {
            const auto next = std::find_if_not(first, m_falling.end(), isBanana);
            // One that lies within a shower is reported as that.
            if (next != m_falling.end() && next->mapTime > m_map.objects()[first->owner].endTime)
                checkTrap({first, next}, *next);
            first = std::find_if(next, m_falling.end(), isBanana);
        }
    }

    void checkTrap(std::span<const Falling> bananas, const Falling& fruit) {
        constexpr double nearWall = 48;
        const double gap = fruit.mapTime - bananas.back().mapTime;
        const double toWall = std::min(fruit.x, fieldWidth - fruit.x);
        const double farthest = fieldWidth - toWall - m_halfCatch;
        const auto report = [&](const std::string& what) {
            reportAt(fruit, Severity::Warning, "shower-trap",
                     fmt::format("{}; in {}, catching bananas should not cost the next fruit", what,
                                 m_limits.withArticle));
        };
        if (toWall <= nearWall && farthest > gap * walkSpeed)
            return report(fmt::format("it is {:.0f} px from the wall, and comes {:.0f} ms too soon after "
                                      "the shower for a walk from the far side",
                                      toWall, std::ceil(farthest / walkSpeed - gap)));
        if (farthest <= gap * dashSpeed) return;
        double shortfall = endOfTime;
        for (const Haul& haul : bestHauls(bananas, m_halfCatch))
            shortfall = std::min(shortfall, std::abs(haul.places.nearest(fruit.x) - fruit.x) - m_halfCatch -
                                                gap * dashSpeed);
        if (shortfall > 0)
            report(fmt::format("it is {} px beyond a dash from every route that catches the most bananas",
                               std::ceil(shortfall)));
    }

    void checkCombos() {
        std::vector<LineId> combo;
        int fruit = 0;
        const auto close = [&] {
            if (fruit > m_limits.fruitInCombo) {
                Problem& problem = m_problems.warn(
                    combo.front(), "long-combo",
                    fmt::format("this combo has {} fruit, {} too many; in {}, it should have {} at most",
                                fruit, fruit - m_limits.fruitInCombo, m_limits.withArticle,
                                m_limits.fruitInCombo));
                if (combo.size() > 1) problem.fix = comboFix(combo, m_limits.fruitInCombo);
            }
            combo.clear();
            fruit = 0;
        };
        m_map.objects().visit(-endOfTime, endOfTime,
                              [&](LineId id, const MapObject& object, const Walk&, const Walk& after) {
                                  if (after.combo.number <= 1) close();
                                  combo.push_back(id);
                                  fruit += fruitIn(object);
                              });
        close();
    }

    static int fruitIn(const MapObject& object) {
        return object.body ? int(object.body->counts[FallingType::Fruit]) : 1;
    }

    /// Splits it at the starts of bars where that will do.
    static std::shared_ptr<const Fix> comboFix(const std::vector<LineId>& combo, int most) {
        return mapFix("Split the combo", [combo, most](const Map& map) {
            const auto startsBar = [&](LineId id) {
                const double time = map.objects()[id].time;
                const TimingPoint& red = map.timing().redAt(time);
                return std::abs(std::remainder(time - red.time, red.beatLength() * red.meter)) < sameMoment;
            };
            std::vector<LineId> starts;
            std::size_t first = 0;
            std::size_t bar = 0;
            int fruit = 0;
            for (std::size_t i = 0; i < combo.size(); ++i) {
                if (!map.isEvent(combo[i])) continue;
                if (startsBar(combo[i])) bar = i;
                fruit += fruitIn(map.objects()[combo[i]]);
                if (fruit <= most || i == first) continue;
                i = first = bar > first ? bar : i;
                fruit = fruitIn(map.objects()[combo[first]]);
                starts.push_back(combo[first]);
            }
            return setNewCombo(map, Selection(std::move(starts)), true);
        });
    }

    void checkRhythm() {
        const Falling* last = nullptr;
        std::size_t gaps = 0;
        std::size_t unusual = 0;
        bool wasTooFine = false;
        for (const Falling& fruit : m_falling) {
            if (fruit.type != FallingType::Fruit) continue;
            const Falling* const from = std::exchange(last, &fruit);
            const double gap = from != nullptr ? fruit.mapTime - from->mapTime : 0;
            if (gap < sameMoment) continue;
            const double beat = feltBeat(m_map.timing().redAt(from->mapTime).beatLength());
            const double finest = beat / m_limits.finestDivisor;
            ++gaps;
            if (gap < beat / m_limits.usualDivisor - sameMoment) ++unusual;
            if (const bool isTooFine = gap < finest - sameMoment;
                !std::exchange(wasTooFine, isTooFine) && isTooFine)
                reportAt(fruit, Severity::Warning, "fine-rhythm",
                         fmt::format("it comes {:.0f} ms after the fruit before; in {} at this tempo, fruit "
                                     "should be {:.0f} ms apart or more",
                                     gap, m_limits.withArticle, finest));
        }
        constexpr std::size_t fewestToTell = 16;
        if (gaps >= fewestToTell && unusual * 2 > gaps)
            m_problems.warn(LineId::None, "dense-rhythm",
                            fmt::format("{}% of the gaps between fruit are finer than what 1/{} is at 180 "
                                        "BPM; {} should use those sparingly",
                                        unusual * 100 / gaps, m_limits.usualDivisor, m_limits.withArticle));
    }

    const Map& m_map;
    Tier m_tier;
    const TierLimits& m_limits;
    std::vector<Falling> m_falling;
    double m_halfCatch;
    ProblemList m_problems;
    Interval m_walked{0, fieldWidth};
    double m_walkTime = -endOfTime;
};

} // namespace

std::vector<Problem> checkTier(const Map& map, Tier tier) {
    return TierChecker(map, tier).run();
}

} // namespace tactus::osu
