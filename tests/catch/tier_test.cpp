#include "editor-core/catch/ranking/guide.h"
#include "editor-core/document/check_context.h"
#include "tests/catch/maps.h"

// At CS 4 and from rest: in 250 ms a walk ends at 171 px and a hyperdash starts at 307, in 125 ms at 109
// and 182, and in 62 ms at 77 and 119.
namespace tactus::osu {
namespace {

/// Fruit from 1000 ms on: the first x, and then each gap and x.
std::string hops(int x, std::initializer_list<std::pair<int, int>> gapsAndXs) {
    int time = 1000;
    std::string text = fruitLines({{time, x}});
    for (const auto& [gap, next] : gapsAndXs) text += fruitLines({{time += gap, next}});
    return text;
}

std::string toAndFro(int count, int gap, int distance) {
    std::string text;
    for (int i = 0; i <= count; ++i) text += fruitLines({{1000 + i * gap, 100 + i % 2 * distance}});
    return text;
}

std::string showerLine(int start, int end) {
    return fmt::format("256,192,{},12,0,{},0:0:0:0:\n", start, end);
}

/// Under the speed of `streamPoints`, 1.4 px a ms.
std::string fastStream(int spans, int length) {
    return fmt::format("50,192,1000,2,0,L|500:192,{},{}\n", spans, length);
}

std::vector<Problem> tierProblems(const Map& map, Tier tier, std::string_view rule) {
    std::vector<Problem> problems = checkTier(map, tier);
    std::erase_if(problems, [&](const Problem& problem) { return problem.rule != rule; });
    return problems;
}

struct TierCase {
    Tier tier;
    std::string_view rule;
    Severity severity;
    std::string trips;
    std::string passes;
    std::string_view points = steady120;
};

} // namespace

TEST_CASE("Each rule of a tier is tripped, and passed just inside its limit") {
    using enum Tier;
    using enum Severity;
    constexpr std::string_view streamPoints = "0,500,4,1,0,100,1,0\n0,-20,4,1,0,100,0,0\n";
    constexpr std::string_view fasterPoints = "0,500,4,1,0,100,1,0\n0,-12.5,4,1,0,100,0,0\n";
    constexpr std::string_view at180 = "0,333.333333,4,1,0,100,1,0\n";
    const std::vector<TierCase> cases{
        {Cup, "dash", Error, toAndFro(1, 250, 223), toAndFro(1, 250, 222)},
        {Cup, "dash", Error, hops(20, {{250, 190}, {250, 360}, {250, 493}}),
         hops(20, {{250, 190}, {250, 360}, {250, 492}})},
        {Cup, "near-dash", Warning, toAndFro(1, 250, 172), toAndFro(1, 250, 171)},
        {Cup, "hyperdash", Error, toAndFro(1, 250, 307), toAndFro(1, 250, 306)},
        {Salad, "hyperdash", Error, toAndFro(1, 250, 307), toAndFro(1, 250, 306)},
        {Salad, "short-dash", Error, toAndFro(1, 124, 150), toAndFro(1, 125, 150)},
        {Salad, "dash-row", Error, toAndFro(3, 250, 250), toAndFro(2, 250, 250)},
        {Salad, "mixed-snaps", Warning, hops(100, {{250, 350}, {255, 100}}),
         hops(100, {{250, 350}, {254, 100}})},
        {Salad, "higher-dash", Error, toAndFro(2, 249, 250), toAndFro(2, 250, 250)},
        {Salad, "antiflow", Warning, hops(100, {{125, 250}, {250, 189}}),
         hops(100, {{125, 250}, {250, 190}})},
        {Salad, "edge-dash", Error, toAndFro(1, 250, 304), toAndFro(1, 250, 303)},
        {Platter, "edge-dash", Error, toAndFro(1, 250, 304), toAndFro(1, 250, 303)},
        {Platter, "short-dash", Error, toAndFro(1, 61, 100), toAndFro(1, 62, 100)},
        {Platter, "dash-row", Error, toAndFro(5, 125, 150), toAndFro(4, 125, 150)},
        {Platter, "higher-dash", Error, hops(20, {{100, 130}, {100, 230}, {100, 330}}),
         hops(20, {{100, 130}, {100, 230}})},
        {Platter, "higher-dash", Error, toAndFro(2, 124, 150), toAndFro(2, 125, 150)},
        {Platter, "short-hyperdash", Error, toAndFro(1, 124, 200), toAndFro(1, 125, 200)},
        {Platter, "hyperdash-row", Error, toAndFro(3, 250, 350), toAndFro(2, 250, 350)},
        {Platter, "mixed-snaps", Error, hops(100, {{250, 450}, {255, 100}}),
         hops(100, {{250, 450}, {254, 100}})},
        {Platter, "higher-hyperdash", Error, hops(100, {{249, 450}, {250, 200}}),
         hops(100, {{250, 450}, {250, 200}})},
        {Platter, "antiflow", Warning, hops(100, {{125, 300}, {250, 251}}),
         hops(100, {{125, 300}, {250, 252}})},
        {Platter, "hyperdash-in-stream", Error, fastStream(2, 350), fastStream(1, 350), streamPoints},
        {Platter, "strong-hyperdash", Warning, hops(20, {{250, 481}}), hops(20, {{250, 480}})},
        {Platter, "strong-hyperdash", Warning, toAndFro(1, 125, 237), toAndFro(1, 125, 236)},
        {Rain, "short-dash", Error, toAndFro(1, 61, 100), toAndFro(1, 62, 100)},
        {Rain, "short-hyperdash", Error, toAndFro(1, 61, 200), toAndFro(1, 62, 200)},
        {Rain, "hyperdash-row", Error, toAndFro(5, 125, 250), toAndFro(4, 125, 250)},
        {Rain, "hyperdash-row", Error, fastStream(3, 350), fastStream(2, 350), streamPoints},
        {Rain, "mixed-snaps", Warning, hops(100, {{125, 350}, {130, 100}}),
         hops(100, {{125, 350}, {129, 100}})},
        {Rain, "higher-hyperdash", Error, toAndFro(2, 124, 250), toAndFro(2, 125, 250)},
        {Rain, "higher-hyperdash", Error, fastStream(1, 277), fastStream(1, 280), fasterPoints},
        {Rain, "antiflow", Warning, hops(100, {{124, 350}, {250, 100}}), hops(100, {{125, 350}, {250, 100}})},
        {Rain, "higher-dash", Warning, hops(20, {{100, 250}, {124, 400}}),
         hops(20, {{100, 250}, {125, 400}})},
        {Rain, "higher-dash", Warning, hops(200, {{124, 350}, {100, 100}}),
         hops(20, {{124, 170}, {100, 420}})},
        {Rain, "hyperdash-in-stream", Warning, fastStream(2, 350), fastStream(1, 350), streamPoints},
        {Rain, "edge-dash", Warning, hops(100, {{250, 404}, {250, 150}}),
         hops(100, {{250, 403}, {250, 150}})},
        {Overdose, "edge-dash", Warning, toAndFro(3, 250, 305), toAndFro(2, 250, 305)},
        {Overdose, "edge-dash", Warning, hops(50, {{250, 450}, {250, 146}}),
         hops(50, {{250, 450}, {250, 147}})},
        {Overdose, "border", Warning, hops(250, {{250, 15}}), hops(250, {{250, 16}})},
        {Overdose, "border", Warning, hops(50, {{250, 497}}), hops(50, {{250, 496}})},

        {Salad, "shower-gap", Error, hops(256, {}) + showerLine(1249, 2000),
         hops(256, {}) + showerLine(1250, 2000)},
        {Platter, "shower-gap", Error, hops(256, {}) + showerLine(1124, 2000),
         hops(256, {}) + showerLine(1125, 2000)},
        {Overdose, "shower-gap", Error, hops(256, {}) + showerLine(1061, 2000),
         hops(256, {}) + showerLine(1062, 2000)},
        {Platter, "shower-gap", Error, showerLine(0, 751) + hops(256, {}),
         showerLine(0, 750) + hops(256, {})},
        {Rain, "shower-gap", Error, showerLine(0, 876) + hops(256, {}), showerLine(0, 875) + hops(256, {})},
        {Salad, "shower-trap", Warning, showerLine(0, 500) + hops(48, {}), showerLine(0, 500) + hops(49, {})},
        // The bananas fall at x = 66, 483 and 165, and the best route ends by x = 213.
        {Rain, "shower-trap", Warning, showerLine(725, 875) + hops(388, {}),
         showerLine(725, 875) + hops(387, {})},
        {Cup, "long-combo", Warning, toAndFro(8, 500, 0), toAndFro(7, 500, 0)},
        {Salad, "long-combo", Warning, toAndFro(10, 500, 0), toAndFro(9, 500, 0)},
        {Platter, "long-combo", Warning, toAndFro(12, 500, 0), toAndFro(11, 500, 0)},
        {Rain, "long-combo", Warning, toAndFro(16, 500, 0), toAndFro(15, 500, 0)},
        {Cup, "fine-rhythm", Warning, toAndFro(1, 109, 0), toAndFro(1, 110, 0), at180},
        {Salad, "fine-rhythm", Warning, toAndFro(1, 81, 0), toAndFro(1, 82, 0), at180},
        {Salad, "fine-rhythm", Warning, toAndFro(1, 60, 0), toAndFro(1, 61, 0)},
        {Cup, "dense-rhythm", Warning, toAndFro(16, 331, 0), toAndFro(16, 332, 0), at180},
    };
    for (const TierCase& row : cases) {
        INFO(nameOf(row.tier) << ' ' << row.rule << '\n' << row.trips);
        const auto found = tierProblems(*readMap(mapText(row.points, row.trips)), row.tier, row.rule);
        CHECK(found.size() == 1);
        CHECK(std::ranges::count(found, row.severity, &Problem::severity) == 1);
        CHECK(tierProblems(*readMap(mapText(row.points, row.passes)), row.tier, row.rule).empty());
    }
}

TEST_CASE("A tier's settings have a range") {
    const auto [tier, key, inside, outside] = GENERATE(table<Tier, const char*, const char*, const char*>({
        {Tier::Cup, "approachRate", "6", "6.1"},
        {Tier::Cup, "drainRate", "2", "1.9"},
        {Tier::Salad, "circleSize", "3", "3.1"},
        {Tier::Platter, "drainRate", "5", "5.1"},
        {Tier::Rain, "overallDifficulty", "9", "9.1"},
        {Tier::Overdose, "circleSize", "4", "3.9"},
    }));
    MapEditor editor(mapText(steady120));
    editor.set(key, inside);
    const std::size_t others = tierProblems(editor.map(), tier, "tier-settings").size();
    editor.set(key, outside);
    CHECK(tierProblems(editor.map(), tier, "tier-settings").size() == others + 1);
}

TEST_CASE("The fixes of a tier's problems mend them") {
    const auto [rule, objects] = GENERATE(table<std::string_view, std::string>({
        {"long-combo", toAndFro(40, 250, 0)},
        {"shower-gap", hops(256, {}) + showerLine(1125, 3000)},
        {"shower-gap", showerLine(0, 875) + hops(256, {})},
    }));
    MapEditor editor(mapText(steady120, objects));
    editor.perform(tierProblems(editor.map(), Tier::Salad, rule).at(0).fix->make(editor.map()));
    CHECK(tierProblems(editor.map(), Tier::Salad, rule).empty());
}

TEST_CASE("The guide says of each x what the checks would say of a fruit there") {
    const Tier tier = GENERATE(Tier::Salad, Tier::Platter, Tier::Rain, Tier::Overdose);
    const std::string before =
        GENERATE(hops(100, {{250, 350}, {250, 100}}), hops(20, {{375, 30}, {125, 300}}));
    const int time = GENERATE(1600, 1750);
    const std::unique_ptr<Map> map = readMap(mapText(steady120, before));
    for (const auto& [xs, breach] : TierGuide(*map, tier, *reachAt(*map, songTime(time))).spans()) {
        for (const double x : {xs.from, xs.to}) {
            std::vector<Problem> found =
                checkTier(*readMap(mapText(steady120, before + fruitLines({{time, int(x)}}))), tier);
            std::erase_if(found, [&](const Problem& problem) { return problem.time != songTime(time); });
            INFO(nameOf(tier) << ' ' << time << ' ' << x << '\n' << before);
            CHECK(
                (breach == (found.empty()
                                ? std::nullopt
                                : std::optional(std::ranges::min(found, {}, &Problem::severity).severity))));
        }
    }
}

TEST_CASE("A map's tier is the chosen one, or else its name's, or else its stars'") {
    CHECK(tierInName("Rain's Light Salad") == Tier::Salad);
    CHECK(tierInName("Chris' CUP") == Tier::Cup);
    CHECK(tierInName("-Deluge-") == Tier::Overdose);
    CHECK_FALSE(tierInName("Rain's Nightmare"));
    CHECK_FALSE(tierInName("Rainbow"));
    CHECK(tierOfStars(1.99) == Tier::Cup);
    CHECK(tierOfStars(2) == Tier::Salad);
    CHECK(tierOfStars(5.3) == Tier::Overdose);
    CHECK(tierOf(*readMap(mapText(steady120, toAndFro(4, 500, 10), {}, "Dream"))) == Tier::Cup);

    MapEditor editor(mapText(steady120));
    const std::string before = editor.text();
    CHECK(tierOf(editor.map()) == Tier::Salad);
    editor.perform(chooseTier(editor.map(), Tier::Rain));
    CHECK(tierOf(*readMap(editor.text())) == Tier::Rain);
    editor.perform(chooseTier(editor.map(), std::nullopt));
    CHECK(editor.text() == before);
}

} // namespace tactus::osu
