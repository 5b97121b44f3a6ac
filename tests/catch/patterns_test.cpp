#include "editor-core/catch/edits/streams.h"
#include "editor-core/catch/patterns/generators.h"
#include "editor-core/catch/ranking/tier.h"
#include "editor-core/document/files.h"
#include "editor-core/library/pattern_store.h"
#include "tests/catch/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

namespace tactus::osu {
namespace {

using Catch::Contains;

/// A fruit, a curved stream with a repeat, a fruit and a shower, from beat 2 at 120 BPM.
const std::string patternPhrase = "100,192,1000,21,8,2:3:4:50:hit.wav\n"
                                  "200,192,1250,2,0,P|260:150|300:192,2,140,2|0|4,1:2|0:0|3:0,0:0:0:0:\n"
                                  "320,192,2500,1,2,0:0:0:0:\n"
                                  "256,192,3000,12,4,4000,0:0:0:0:\n";

std::string mapAtTempo(double bpm, std::string_view circleSize = "4", std::string_view multiplier = "1.4") {
    std::string text = mapText(fmt::format("0,{},4,1,0,100,1,0\n", 60'000 / bpm));
    text.replace(text.find("1.4"), 3, multiplier);
    return text.replace(text.find("CircleSize:4") + 11, 1, circleSize);
}

LibraryPattern keptAs(std::string name, Pattern pattern) {
    LibraryPattern kept{std::move(name), {"rain", "my own"}};
    kept.hold(std::move(pattern));
    return kept;
}

Pattern patternOfText(const std::string& text) {
    return *must(readPatternFile(patternFormat, "a.catchpattern", text)).as<Pattern>();
}

Pattern throughItsFile(const Map& map, const Selection& objects) {
    return patternOfText(patternFileText(patternFormat, keptAs("a", must(patternFrom(map, objects)))));
}

Pattern phrasePattern() {
    const MapEditor source(mapText(steady120, patternPhrase));
    return throughItsFile(source.map(), source.all());
}

std::vector<Falling> caughtIn(const Map& map) {
    std::vector<Falling> caught = allFalling(map);
    std::erase_if(caught, [](const Falling& falling) { return !givesCombo(falling.type); });
    return caught;
}

std::vector<int> caughtXsIn(const Map& map) {
    std::vector<int> xs;
    for (const Falling& falling : caughtIn(map)) xs.push_back(int(std::lround(falling.x)));
    return xs;
}

std::ptrdiff_t movesOfClass(const Map& map, Movement movement) {
    return std::ranges::count(caughtIn(map), movement, &Falling::movement);
}

Recipe recipeNamed(std::string_view name,
                   std::initializer_list<std::pair<const char*, std::string>> options = {}) {
    const std::vector<LibraryPattern> all = generators();
    Recipe recipe = *std::ranges::find(all, name, &LibraryPattern::name)->as<Recipe>();
    for (const auto& [key, value] : options) recipe = must(withOption(recipe, key, value));
    return recipe;
}

void stampRecipe(MapEditor& editor, const Recipe& recipe) {
    editor.perform(stamp(editor.map(), generate(editor.map(), recipe, {4}), {{4}}));
}

TEST_CASE("A catch pattern keeps its beats, shapes, combos and sounds in any map") {
    const double bpm = GENERATE(120, 75, 200);
    MapEditor target(mapAtTempo(bpm, "4", GENERATE("1.4", "0.4", "3.6")));
    target.perform(stamp(target.map(), phrasePattern(), {.at = {8}, .keepsSpeeds = false}));
    const Map& map = target.map();

    const std::array<BeatSpan, 4> spans{{{{8}, {8}}, {{8.5}, {10.5}}, {{11}, {11}}, {{12}, {14}}}};
    for (int i = 0; i < 4; ++i) {
        CHECK(map.spanOf(target.object(i)).start.value == Approx(spans[i].start.value));
        CHECK(map.spanOf(target.object(i)).end.value == Approx(spans[i].end.value));
    }
    const std::vector<int> wanted = caughtXsIn(*readMap(mapText(steady120, patternPhrase)));
    CHECK_THAT(caughtXsIn(map), Catch::Approx(wanted).margin(1));
    CHECK_THAT(target.objects()[0], Catch::EndsWith(",21,8,2:3:4:50:hit.wav"));
    CHECK_THAT(target.objects()[1], Contains(",2|0|4,1:2|0:0|3:0,"));
    CHECK(map.objectLine(target.object(3)).hitSound == 4);
    CHECK(target.workspace.selection() == target.all());
    CHECK(showsWhatIsSaved(map));
}

TEST_CASE("A stamp goes where it is put, and stays inside the walls") {
    const Pattern pattern =
        patternOfText("catch_pattern: 1\nbpm: 120\nbeats: 2\nobjects:\n"
                      "- {beat: 0, x: 100}\n- {beat: 0.5, x: 140}\n- {beat: 1.5, x: 300}\n");
    const auto xsOf = [&](double bpm, const Stamping& stamping) {
        MapEditor target(mapAtTempo(bpm));
        target.perform(stamp(target.map(), pattern, stamping));
        return caughtXsIn(target.map());
    };
    CHECK(xsOf(120, {.x = 10}) == std::vector{10, 50, 210});
    CHECK(xsOf(120, {.x = 500}) == std::vector{312, 352, 512});
    CHECK(xsOf(120, {.isMirrored = true}) == std::vector{412, 372, 212});
    CHECK(xsOf(120, {.x = 20, .isMirrored = true}) == std::vector{200, 160, 0});
    CHECK(xsOf(120, {.x = 400, .isReversed = true}) == std::vector{400, 240, 200});
    CHECK(xsOf(240, {.x = 100}) == std::vector{100, 120, 200});
    CHECK(xsOf(240, {.x = 100, .keepsSpeeds = false}) == std::vector{100, 140, 300});
    CHECK(xsOf(30, {.x = 100}) == std::vector{0, 102, 512});
}

TEST_CASE("A reversed stamp is what Reverse makes of a plain one") {
    MapEditor plain(mapAtTempo(120));
    plain.perform(stamp(plain.map(), phrasePattern(), {{4}}));
    plain.perform(plain.map().reverse(plain.all()));
    MapEditor reversed(mapAtTempo(120));
    reversed.perform(stamp(reversed.map(), phrasePattern(), {.at = {4}, .isReversed = true}));
    CHECK(reversed.objects() == plain.objects());
}

TEST_CASE("A stamped stream ends on its beat across a change of tempo") {
    MapEditor target(mapText("0,500,4,1,0,100,1,0\n2500,250,4,1,0,100,1,0\n"));
    target.perform(stamp(target.map(), phrasePattern(), {{4}}));
    CHECK(target.map().objects()[target.object(1)].endTime == Approx(2875).margin(1));
    CHECK(startsIn(target.map()) == Times{2000, 2250, 3000, 3250});
}

TEST_CASE("A stamp's outcome tells both joins and what it replaces") {
    const MapEditor target(mapText(steady120, fruitLines({{1750, 500}, {2250, 30}, {2750, 280}})));
    const Pattern pattern = patternOfText(
        "catch_pattern: 1\nbpm: 120\nbeats: 2\nobjects: [{beat: 0, x: 100}, {beat: 1, x: 170}]\n");
    const StampOutcome outcome = outcomeOf(target.map(), must(stamp(target.map(), pattern, {{4}})));
    CHECK(outcome.before.value().move.movement == Movement::Hyperdash);
    CHECK(outcome.after.value().move.movement == Movement::Walk);
    CHECK(outcome.after.value().to.x == 280);
    CHECK(outcome.replaced == Selection{target.object(1)});
    CHECK(movesText(outcome) == "1 walk");
    CHECK_FALSE(outcome.overlaps);

    const MapEditor busy(mapText(steady120, patternPhrase));
    CHECK(outcomeOf(busy.map(), must(stamp(busy.map(), pattern, {{3}}))).overlaps);
}

TEST_CASE("Phrases of real maps fall as they did when they are stamped back") {
    const auto folder = sharedData("osu/catch");
    if (!folder) return;
    std::size_t compared = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
        if (entry.path().extension() != ".osu" || !std::isdigit(entry.path().filename().string()[0]))
            continue;
        INFO(entry.path());
        MapEditor editor(must(readFile(entry.path(), mostChartBytes)));
        const std::vector<LineId> all = editor.map().inOrder(editor.all());
        const Selection phrase(std::vector(all.begin(), all.begin() + std::min<long>(60, std::ssize(all))));
        const auto lasting = [&] {
            std::vector<Falling> caught = caughtIn(editor.map());
            // In old versions a stream's droplets lie by its speed, which a stamp chooses anew.
            if (editor.map().header().version < 8)
                std::erase_if(caught, [](const Falling& each) { return each.type == FallingType::Droplet; });
            return caught;
        };
        const std::vector<Falling> before = lasting();
        editor.perform(
            stamp(editor.map(), throughItsFile(editor.map(), phrase), {editor.map().spanOf(all[0]).start}));
        const std::vector<Falling> after = lasting();
        REQUIRE(after.size() == before.size());
        double furthest = 0;
        double latest = 0;
        for (std::size_t i = 0; i < after.size(); ++i, ++compared) {
            furthest = std::max<double>(furthest, std::abs(after[i].x - before[i].x));
            latest = std::max(latest, std::abs(after[i].mapTime - before[i].mapTime));
        }
        CHECK(furthest <= 2);
        CHECK(latest <= 3);
    }
    CHECK(compared > 0);
}

TEST_CASE("A wrong catch pattern is refused with its line") {
    const std::string head = "catch_pattern: 1\nbpm: 120\nbeats: 2\nobjects:\n- {beat: 0, x: 1}\n";
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {"", ":1: it is not a Tactus pattern"},
        {"catch_pattern: 2\nnews: 1\n", ":1: it needs a newer Tactus"},
        {head + "- {beat: 0,5, x: 1}", ":6: \"5\" is no key"},
        {head + "- {beat: 1, x: 513}", ":6: x is \"513\""},
        {head + "- {beat: 1, x: 1, x: 2}", "comes twice"},
        {head + "- {beat: 1e9, x: 1}", ":6: beat"},
        {head + "- {beat: 1, x: 1, sample: \"0:0:0:0:a\\n1,1,1,1,0\"}", "which a map cannot hold"},
        {head + "- {beat: 1, stream: 1, points: [{at: 0, x: 1}]}", "two points"},
        {head + "- {beat: 1, stream: 1, points: [{at: 0, x: 1}, {at: 0.5, x: 1}]}", "from 0 to 1"},
        {head + "- {beat: 1, shower: 1000}\n- {beat: 1, shower: 1000}", ":7: its streams and showers"},
    }));
    const Result<LibraryPattern> read = readPatternFile(patternFormat, "a.catchpattern", text);
    REQUIRE_FALSE(read);
    CHECK_THAT(read.error(), Catch::StartsWith("a.catchpattern:") && Contains(cause));
}

TEST_CASE("A catch pattern reads the same as Windows saves it") {
    const std::string clean = patternFileText(patternFormat, keptAs("a", phrasePattern()));
    std::string saved = "\xEF\xBB\xBF\r\n";
    for (const char c : clean) saved += c == '\n' ? "  \r\n\r\n" : std::string(1, c);
    CHECK(patternFileText(patternFormat, must(readPatternFile(patternFormat, "a.catchpattern", saved))) ==
          clean);
}

TEST_CASE("A library travels as one file, with its tags") {
    const Scratch folder;
    PatternStore mine(folder.path("mine"), patternFormat);
    CHECK_FALSE(mine.exportLibrary(folder.path("all.zip")));
    must(mine.add(keptAs("Phrase", phrasePattern())));
    must(mine.add(starterPatterns().front()));
    must(mine.exportLibrary(folder.path("all.zip")));

    PatternStore yours(folder.path("yours"), patternFormat);
    must(yours.add(keptAs("Phrase", *starterPatterns().back().as<Pattern>())));
    for (int time = 0; time < 2; ++time) CHECK(yours.import({folder.path("all.zip")}).patterns.size() == 2);
    yours.reread();
    REQUIRE(yours.patterns().size() == 3);
    CHECK(yours.patterns().back().name == "Phrase 2");
    CHECK(tagsText(yours.patterns().back().tags) == "rain, my own");
    CHECK(yours.import({folder.write("bad.zip", "no")}).refusals.size() == 1);
}

TEST_CASE("Each starter keeps to the rules and guidelines of the tier that it is tagged with") {
    CHECK(starterPatterns().size() >= 15);
    for (const LibraryPattern& starter : starterPatterns()) {
        const Tier tier = tierInName(starter.tags.front()).value();
        const double circleSize = std::min(limitsOf(tier).circleSize.to, 4.2);
        MapEditor editor(mapAtTempo(180, fmt::format("{}", circleSize)));
        editor.perform(stamp(editor.map(), *starter.as<Pattern>(), {{4}}));
        for (const Problem& problem : checkTier(editor.map(), tier)) {
            if (editor.map().isEvent(problem.line)) FAIL_CHECK(starter.name << ": " << problem.message);
        }
        CHECK(movesOfClass(editor.map(), Movement::EdgeDash) == 0);
    }
}

TEST_CASE("A generator's moves have the class asked for, at any tempo and circle size") {
    const double bpm = GENERATE(140, 180, 230);
    const char* circleSize = GENERATE("2", "4", "6");
    const std::string rhythm = GENERATE("1/2", "1/4");
    const auto [moves, movement] = GENERATE(table<std::string, Movement>(
        {{"Walk", Movement::Walk}, {"Dash", Movement::Dash}, {"Hyper", Movement::Hyperdash}}));
    for (const LibraryPattern& generator : generators()) {
        INFO(generator.name << ' ' << bpm << ' ' << circleSize << ' ' << rhythm << ' ' << moves);
        MapEditor editor(mapAtTempo(bpm, circleSize));
        stampRecipe(editor,
                    recipeNamed(generator.name, {{"rhythm", rhythm}, {"moves", moves}, {"count", "9"}}));
        const std::vector<Falling> caught = caughtIn(editor.map());
        REQUIRE(caught.size() == 9);
        CHECK(std::ranges::max(caught, {}, &Falling::movement).movement <= movement);
        CHECK(std::ranges::all_of(caught, [](const Falling& each) { return each.x >= 16 && each.x <= 496; }));
        if (generator.name == "Wiggle") CHECK(movesOfClass(editor.map(), movement) == 8);
        if (generator.name == "Stairs") CHECK(movesOfClass(editor.map(), movement) >= 2);
    }
}

TEST_CASE("A generator's phrase starts a combo") {
    MapEditor editor(mapAtTempo(120));
    const Pattern phrase = generate(editor.map(), recipeNamed("Stairs", {}), {4});
    CHECK(phrase.objects.front().comboBits == typeBit::newCombo);
    CHECK(phrase.objects.back().comboBits == 0);
}

TEST_CASE("Generators have their shapes") {
    const auto xsOf = [](std::string_view name, const char* count, const char* growth = "0") {
        MapEditor editor(mapAtTempo(120));
        stampRecipe(
            editor,
            recipeNamed(name,
                        {{"moves", "By width"}, {"across", "120"}, {"count", count}, {"growth", growth}}));
        return caughtXsIn(editor.map());
    };
    CHECK(xsOf("Stairs", "6") == std::vector{196, 196, 256, 256, 316, 316});
    CHECK(xsOf("Wiggle", "4") == std::vector{196, 316, 196, 316});
    CHECK(xsOf("Wiggle", "4", "200") == std::vector{236, 276, 196, 316});
    CHECK(xsOf("Zigzag", "6") == std::vector{196, 256, 316, 256, 196, 256});
    CHECK(xsOf("Wave", "6") == std::vector{196, 214, 256, 298, 316, 298});
    CHECK(xsOf("Climb", "4") == std::vector{196, 276, 236, 316});
    CHECK(xsOf("Saw", "6") == std::vector{196, 236, 276, 316, 196, 236});
    CHECK(recipeNamed("Stairs", {{"length", "3"}}).count == 7);
    CHECK_FALSE(withOption({}, "count", "100000"));
}

TEST_CASE("A generator makes one stream, with repeats where it goes to and fro") {
    MapEditor editor(mapAtTempo(120));
    const auto [name, spans] = GENERATE(table<const char*, int>({{"Wiggle", 8}, {"Wave", 4}, {"Stairs", 1}}));
    const Recipe recipe = recipeNamed(name, {{"stream", "1"}});
    stampRecipe(editor, recipe);
    REQUIRE(editor.objects().size() == 1);
    CHECK(shapeOf(editor.map(), editor.object(0)).spans == spans);
    CHECK(editor.map().spanOf(editor.object(0)).length().count ==
          Approx((recipe.count - 1.0) / recipe.divisor));
}

TEST_CASE("A wiggle keeps its class on a rhythm that makes it drift") {
    std::string fruit;
    for (int bar = 0; bar < 6; ++bar) fruit += fruitLines({{500 * bar, 256}, {500 * bar + 125, 256}});
    MapEditor editor(mapText(steady120, fruit));
    editor.perform(shapeObjects(editor.map(), editor.all(), recipeNamed("Wiggle", {{"moves", "Dash"}}), {}));
    CHECK(movesOfClass(editor.map(), Movement::Dash) >= 6);
    CHECK(movesOfClass(editor.map(), Movement::Hyperdash) == 0);
}

TEST_CASE("A generator shapes a selection, and leaves its rhythm and sounds") {
    MapEditor editor(mapText(steady120, patternPhrase));
    const Lines before = editor.objects();
    Recipe recipe = recipeNamed("Wiggle", {{"moves", "Dash"}, {"rhythm", "Selection"}});
    editor.perform(shapeObjects(editor.map(), editor.all(), recipe, {}));
    CHECK(startsIn(editor.map()) == Times{1000, 1250, 2500, 3000});
    CHECK(editor.map().objects()[editor.object(1)].endTime == Approx(2250).margin(0.1));
    CHECK_THAT(editor.objects()[0], Catch::EndsWith(",21,8,2:3:4:50:hit.wav"));
    CHECK(editor.objects()[3] == before[3]);
    CHECK(movesOfClass(editor.map(), Movement::Dash) >= 2);
    CHECK(movesOfClass(editor.map(), Movement::Hyperdash) == 0);
    CHECK_FALSE(shapeObjects(editor.map(), {editor.object(0)}, recipe, {}));

    recipe.isStream = true;
    editor.perform(shapeObjects(editor.map(), editor.all(), recipe, {}));
    CHECK(startsIn(editor.map()) == Times{1000, 3000});
}

} // namespace
} // namespace tactus::osu
