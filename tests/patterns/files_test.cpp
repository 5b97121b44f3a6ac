#include "editor-core/arrows/patterns/own_patterns.h"
#include "editor-core/arrows/patterns/project.h"
#include "editor-core/library/pattern_store.h"
#include "tests/support/patterns.h"
#include "tests/support/shared_data.h"

namespace tactus::arrows {
namespace {

using Catch::Contains;
using Catch::StartsWith;

constexpr Shape easyTwo{PatternType::Easy, 2};
const Pattern first = patternOf("First", easyTwo, "U.L.");
const Pattern second = patternOf("Second", easyTwo, "D.R.");

std::string replaced(const std::string& text, const QString& from, const QString& to) {
    return QString::fromStdString(text).replace(from, to).toStdString();
}

std::string namesOf(std::span<const Pattern> patterns) {
    std::string names;
    for (const Pattern& pattern : patterns) names += pattern.name + ';';
    return names;
}

PatternLibrary libraryAround(const Scratch& folder, const std::string& level = "Game/Assets/Levels/a.txt") {
    return PatternLibrary(findPatternFiles(folder.path(level)));
}

TEST_CASE("The game's own pattern files are written back byte for byte") {
    const auto folder = sharedData("levels/patterns");
    if (!folder) return;
    const Companions files = patternFilesIn(*folder);
    REQUIRE(files.size() == 2);
    for (const Member& file : files)
        CHECK(assetText(readPattern(file.name, file.bytes).value()) == file.bytes);
    CHECK(readPattern(files[0].name, files[0].bytes)->arrows.at(1) == PatternArrow{0.5, Direction::Up});
}

TEST_CASE("A pattern reads back with any name, side and beat") {
    Pattern pattern{.name = GENERATE("a: b", "#1 [x]", "曲 'é'", "null"), .shape = {PatternType::Climax, 8}};
    CHECK(readPattern(pattern.name + ".asset", assetText(pattern)).value() == pattern);
    for (int side = 0; side < 8; ++side) pattern.arrows.push_back({side * 1.125, Direction(side)});
    CHECK(readPattern(pattern.name + ".asset", assetText(pattern)).value() == pattern);
}

TEST_CASE("A pattern file reads the same however it was saved") {
    const std::string clean = assetText(first);
    std::string wide = "\xFF\xFE";
    for (const char c : clean) wide += {c, '\0'};
    const std::string text =
        GENERATE_COPY(replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), "\xEF\xBB\xBF" + clean,
                      replaced(clean, "\n", " \n\n"), wide, clean.substr(0, clean.size() - 1),
                      QString::fromStdString(clean).toUpper().toStdString());
    CHECK(looksLikePattern(text));
    CHECK(readPattern("First.asset", text).value() == first);
}

TEST_CASE("A damaged pattern is refused with its file and line") {
    const auto [from, to, cause] = GENERATE(table<QString, QString, std::string>({
        {"patternType: 0", "patternType: 9", "a.asset:15: patternType"},
        {"lengthInBeats: 2", "lengthInBeats: 2.5", "a.asset:16: lengthInBeats is 2.5"},
        {"beat: 1", "beat: 1,5", "a.asset:20: beat is \"1,5\""},
        {"beat: 1", "beat: 1e30", "a.asset:20: beat"},
        {"beat: 1", "beat:", "a.asset:20: beat"},
        {"x: -1", "x: 0", "a.asset:21: the direction"},
        {"x: -1,", "", "a.asset:21: \"x\" is missing"},
        {"y: 1}", "y: 1", "a.asset:20:"},
        {"MonoBehaviour", "Material", "a.asset:1: it is not"},
        {"beat: 1", "beat: " + QString(50'000, '['), "a.asset:"},
    }));
    const Result<Pattern> read = readPattern("a.asset", replaced(assetText(first), from, to));
    REQUIRE_FALSE(read);
    CHECK_THAT(read.error(), StartsWith(cause));
}

TEST_CASE("A level in a Unity project draws from that project") {
    const Scratch folder;
    folder.write("Game/Assets/Data/Card.asset", "%YAML 1.1\nMonoBehaviour:\n  m_Name: Card\n  arrows: 3\n");
    folder.write("Game/Assets/Old~/Ignored.asset", assetText(first));

    SECTION("from all of its patterns, if it has no database") {
        writeProject(folder, {second, first});
        const PatternLibrary library = libraryAround(folder);
        CHECK(namesOf(library.candidatesFor(easyTwo)) == "First;Second;");
        CHECK(library.candidatesFor({PatternType::Easy, 4}).empty());
        CHECK(library.troubles().empty());
        CHECK(namesOf(libraryAround(folder, "Game/Drafts/a.txt").patterns()) == "First;Second;");
    }
    SECTION("only from those that its database lists") {
        writeProject(folder, {second, first}, 1);
        CHECK(namesOf(libraryAround(folder).patterns()) == "Second;");
        CHECK(libraryAround(folder).troubles().empty());
    }
    SECTION("from none, if the database is empty") {
        writeProject(folder, {first}, 0);
        CHECK(libraryAround(folder).candidatesFor(easyTwo).empty());
    }
    SECTION("and says what the database lists in vain") {
        writeProject(folder, {second, first}, 2);
        std::filesystem::remove(folder.path("Game/Assets/Data/First.asset"));
        folder.write("Game/Assets/Data/Second.asset", replaced(assetText(second), "beat: 1", "beat: one"));
        const std::vector<std::string> troubles = libraryAround(folder).troubles();
        REQUIRE(troubles.size() == 2);
        CHECK_THAT(troubles[0], Contains("Second.asset:20"));
        CHECK_THAT(troubles[1], Contains("lists 1 pattern"));
    }
    SECTION("with both of two files of one name, and through no loop of links") {
        writeProject(folder, {first});
        folder.write("Game/Assets/More/First.asset", assetText(second));
        std::filesystem::create_directory_symlink(folder.path("Game/Assets"),
                                                  folder.path("Game/Assets/More/Loop"));
        CHECK(namesOf(libraryAround(folder).patterns()) == "First;First 2;");
    }
    SECTION("but from stand-ins, if the project has nothing to do with patterns") {
        CHECK(libraryAround(folder).hasStandInsFor(easyTwo));
    }
}

TEST_CASE("A patterns folder beside a level is completed by stand-ins") {
    const Scratch folder;
    folder.write("patterns/First.asset", assetText(first));
    const PatternLibrary library = libraryAround(folder, "a.txt");
    CHECK(namesOf(library.candidatesFor(easyTwo)) == "First;");
    CHECK_FALSE(library.hasStandInsFor(easyTwo));
    CHECK(library.hasStandInsFor({PatternType::Hard, 4}));
}

TEST_CASE("One's own patterns are files in a folder") {
    const Scratch folder;
    // As every earlier Tactus wrote it.
    folder.write("own/First.asset", assetText(first));
    PatternStore own(folder.path("own"), assetFormat);
    REQUIRE(own.add(libraryPatternOf(second)));
    const auto kept = [&] {
        const PatternStore again(folder.path("own"), assetFormat);
        std::vector<Pattern> patterns;
        std::ranges::transform(again.patterns(), std::back_inserter(patterns), patternIn);
        return patterns;
    };
    const auto firstAs = [](const std::string& name) {
        return LibraryPattern{name, tagsFrom(" intro,, Calm ,calm"), libraryPatternOf(first).content};
    };

    SECTION("and none replaces another, or leaves the folder") {
        const std::string name = GENERATE("SECOND", "", "../up", "a:b", ".hidden");
        CHECK_FALSE(own.add(firstAs(name)));
        CHECK_FALSE(own.replace("First", firstAs(name)));
        CHECK(kept() == std::vector{first, second});
        CHECK(folder.read("own/First.asset") == assetText(first));
    }
    SECTION("which can be renamed and tagged") {
        REQUIRE(own.replace("First", firstAs("first")));
        CHECK(namesOf(kept()) == "first;Second;");
        CHECK(tagsText(own.patterns().front().tags) == "intro, Calm");
        CHECK_THAT(folder.read("own/first.asset"), Contains("m_Name: first\n"));
    }
    SECTION("and a deleted one comes back, even if its name has been taken") {
        const Result<std::filesystem::path> deleted = own.remove("Second");
        CHECK(namesOf(kept()) == "First;");
        CHECK(folder.read("own/deleted/Second.asset") == assetText(second));
        REQUIRE(own.add(firstAs("Second")));
        CHECK(patternIn(own.restore(deleted.value(), "Second").value()).arrows == second.arrows);
        CHECK(namesOf(kept()) == "First;Second;Second 2;");
    }
    SECTION("and an import is kept once") {
        const auto file = folder.write("First.asset", assetText(second));
        CHECK(own.import({file}).patterns.at(0).name == "First 2");
        CHECK(own.import({file}).patterns.at(0).name == "First 2");
        CHECK(namesOf(kept()) == "First;First 2;Second;");
    }
}

TEST_CASE("An exported pattern takes its script from the project, and says what is left to do") {
    const Scratch folder;
    const Pattern& starter = starterPatterns().front();
    const PatternLibrary none({});
    CHECK_THAT(exportPattern(starter, folder.path("Loose.asset"), none).value(), Contains("script"));

    writeProject(folder, {first});
    CHECK(exportPattern(starter, folder.path("Game/Assets/New.asset"), none).value().empty());
    CHECK_THAT(folder.read("Game/Assets/New.asset"), Contains(madeUpScriptGuid) && Contains("m_Name: New\n"));

    writeProject(folder, {first}, 1);
    CHECK_THAT(exportPattern(starter, folder.path("Game/Assets/New.asset"), none).value(),
               Contains("PatternDatabase"));
}

} // namespace
} // namespace tactus::arrows
