#include "editor-core/arrows/for_game.h"
#include "editor-core/document/check_context.h"
#include "tests/catch/maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

#include <QRegularExpression>
#include <QStringEncoder>

// Real files, written again as people and spreadsheets write them.
namespace tactus {
namespace {

struct Form {
    std::string name;
    /// Regular expressions and their replacements, applied in turn.
    std::vector<std::pair<QString, QString>> changes;
    std::function<QByteArray(const QString&)> encode = [](const QString& text) { return text.toUtf8(); };

    std::string of(const std::string& clean) const {
        QString text = QString::fromStdString(clean).remove('\r').remove(QChar::ByteOrderMark);
        for (const auto& [pattern, replacement] : changes)
            text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
        return encode(text).toStdString();
    }
};

template <QStringConverter::Encoding encoding>
QByteArray markedAs(const QString& text) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

std::vector<Form> commonForms() {
    const std::pair<QString, QString> decimalCommas{R"((\d)\.(\d))", R"(\1,\2)"};
    return {{"CRLF", {{"\n", "\r\n"}}},
            {"CR", {{"\n", "\r"}}},
            {"UTF-8 mark", {}, markedAs<QStringConverter::Utf8>},
            {"UTF-16", {{"\n", "\r\n"}}, markedAs<QStringConverter::Utf16LE>},
            {"UTF-16, big-endian", {}, markedAs<QStringConverter::Utf16BE>},
            {"capitals", {}, [](const QString& text) { return text.toUpper().toUtf8(); }},
            {"small letters", {}, [](const QString& text) { return text.toLower().toUtf8(); }},
            {"spaces", {{R"((?:^\d|\G(?!^))[^,\n]*\K,)", " "}, {R"(^(\d\S*),)", R"(\1 )"}}},
            {"spaces after commas", {{",", ", "}}},
            {"tabs", {{",", "\t"}}},
            {"semicolons", {{",", ";"}}},
            {"semicolons and decimal commas", {{",", ";"}, decimalCommas, {"$", ";;"}}},
            {"quoted cells", {{"\"", "\"\""}, {"([^,\n]+)", R"("\1")"}}},
            {"quoted rows", {{"^([^\"\n]+)$", R"("\1")"}}},
            {"trailing empty cells", {{"$", ",,,"}}},
            {"blank rows", {{"\n", "\n\n \t\n"}}},
            {"rows of empty cells", {{R"(^(\d.*)$)", "\\1\n,,,,"}}},
            {"a title", {{R"(\A)", "My best work, second try\n"}}},
            {"column names", {{R"(^(?!\d)(.*\n)(?=\d))", "\\1time,kind,side,speed,type\n"}}},
            {"unsorted lines", {{R"(^(\d.*\n)((?:\d.*\n)+))", R"(\2\1)"}}}};
}

/// The demo's file, then those of the shared ones that are there.
std::vector<std::string> realFiles(const char* demo, std::initializer_list<const char*> shared) {
    std::vector<std::string> texts{
        readFile(std::filesystem::path(TACTUS_SOURCE_DIR "/resources/demo") / demo, mostChartBytes).value()};
    for (const char* const name : shared) {
        if (const auto bytes = readFile(sharedFolder() / name, mostChartBytes)) texts.push_back(*bytes);
    }
    return texts;
}

auto errorsIn(const Chart& chart) {
    return std::ranges::count(chart.check({}), Severity::Error, &Problem::severity);
}

/// In an order that does not depend on that of the lines.
std::multiset<std::string> eventTextsOf(const arrows::Level& level) {
    std::multiset<std::string> texts;
    for (const arrows::Event& event : eventsOf(level)) texts.insert(arrows::eventText(event));
    return texts;
}

std::vector<std::tuple<double, float, osu::FallingType>> placesIn(const osu::Map& map) {
    std::vector<std::tuple<double, float, osu::FallingType>> places;
    for (const osu::Falling& object : allFalling(map))
        places.emplace_back(object.mapTime, object.x, object.type);
    return places;
}

TEST_CASE("Every ordinary form of a real level has its events, and tidies and exports to the game's form") {
    const Scratch folder;
    const std::set<std::string> readByTheGame{"CRLF",
                                              "CR",
                                              "UTF-8 mark",
                                              "UTF-16",
                                              "UTF-16, big-endian",
                                              "capitals",
                                              "small letters",
                                              "blank rows",
                                              "unsorted lines",
                                              "spaces after commas"};
    std::vector<Form> forms = commonForms();
    forms.push_back({"decimal commas", {{R"((\d)\.(\d))", R"(\1,\2)"}}});
    for (const std::string& text :
         realFiles("level.txt", {"levels/LevelA1.txt", "levels/LevelC1_Remake.txt"})) {
        const auto clean = levelFrom(text);
        for (const Form& form : forms) {
            INFO(form.name << " of " << text.substr(0, 60));
            const auto level = levelFrom(form.of(text));
            CHECK(level->document().toBytes() == form.of(text));
            CHECK(level->header().bpm() == clean->header().bpm());
            CHECK((eventTextsOf(*level) == eventTextsOf(*clean)));
            const bool needsTidying = !readByTheGame.contains(form.name) && form.of(text) != Form().of(text);
            CHECK(level->remedies().size() == needsTidying);
            if (needsTidying) CHECK(errorsIn(*level) > 0);

            REQUIRE(exportForGame(*level, {}, folder.path("out.txt")));
            level->apply(level->mend("tidy").patch);
            for (const std::string& mended : {folder.read("out.txt"), level->document().toBytes()}) {
                CHECK((eventTextsOf(*levelFrom(mended)) == eventTextsOf(*clean)));
                CHECK(levelFrom(mended)->remedies().empty());
            }
        }
    }
}

TEST_CASE("Every ordinary form of a real map falls as the clean one, or is an error that one tidying mends") {
    for (const std::string& text :
         realFiles("catch.osu", {"osu/catch/basic.osu", "osu/catch/1597806.osu", "osu/std/20544.osu"})) {
        const auto clean = osu::readMap(text);
        for (const Form& form : commonForms()) {
            INFO(form.name << " of " << (*clean).header()[osu::Key::Title]);
            const auto map = osu::readMap(form.of(text));
            CHECK(map->document().toBytes() == form.of(text));
            if (placesIn(*map) != placesIn(*clean)) {
                CHECK(errorsIn(*map) > errorsIn(*clean));
                CHECK(map->remedies().size() == 1);
            }
            map->apply(map->mend("tidy").patch);
            const auto tidied = osu::readMap(map->document().toBytes());
            CHECK((placesIn(*tidied) == placesIn(*clean)));
            CHECK(tidied->remedies().empty());
            CHECK(std::ranges::count(tidied->check({}), "points-unsorted", &Problem::rule) == 0);
            CHECK(tidied->header().version == clean->header().version);
            CHECK(tidied->header().mode == clean->header().mode);
            CHECK(tidied->header().colours == clean->header().colours);
            CHECK(tidied->header().bookmarks == clean->header().bookmarks);
            CHECK(tidied->breaks().size() == clean->breaks().size());
            CHECK_THAT(tidied->songName(), Catch::Equals(clean->songName(), Catch::CaseSensitive::No));
        }
    }
}

TEST_CASE(
    "A map's line that the game would misread is an error, and is mended only where its meaning is clear") {
    const auto [lines, mended] = GENERATE(table<std::string, std::string>({
        {"[Difficulty]\nCircleSize\t3", "CircleSize:3"},
        {"[Difficulty]\nCircleSize:\"3\"", "CircleSize:3"},
        {"\f[Colours]", "[Colours]"},
        {"[General]\nMode: 2.0", "Mode: 2"},
        {"[General]\nSampleSet: SOFT", "SampleSet: Soft"},
        {"[Colours]\ncombo1 : 1,2,3", "Combo1 : 1,2,3"},
        {"[TimingPoints]\n900,333,5,4,1,0,100,1,0", "900,333.5,4,1,0,100,1,0"},
        {"[TimingPoints]\n900,5,-50,4,1,0,100,0,0", "900.5,-50,4,1,0,100,0,0"},
        {"[TimingPoints]\n900,4,333,333,4,1,0,100,1,0", "900.4,333.333,4,1,0,100,1,0"},
        {"[TimingPoints]\n900,\"333,5\",4,1,0,100,1,0", "900,333.5,4,1,0,100,1,0"},
        {"[TimingPoints]\n900,333,333,4,1,0,100,1,0", "// 900,333,333,4,1,0,100,1,0"},
        {"9,9,500,2,0,L|300:9,1,140,5", "9,9,500,2,0,L|300:9,1,140.5"},
        {"9,9,500,2,0,L|300:9,1,140,2,2|0,0:0|0:0", "9,9,500,2,0,L|300:9,1,140.2,2|0,0:0|0:0"},
        {"9,9,500,2,0,b|300:9,1,140", "9,9,500,2,0,B|300:9,1,140"},
        {"9.0,9.0,500.0,1.0,0.0", "9,9,500,1,0"},
        {"9;9;3.000;1;0", "// 9;9;3.000;1;0"},
        {"9,9,\"3,000\",1,0", "// 9,9,\"3,000\",1,0"},
    }));
    INFO(lines);
    osu::MapEditor editor(osu::mapText(osu::steady120, lines + '\n'));
    CHECK(editor.map().flawCount() == 1);
    editor.perform(editor.map().mend("tidy"));
    CHECK_THAT(editor.text(), Catch::EndsWith('\n' + mended + '\n'));
}

TEST_CASE("A pattern or table that cannot be read is named by every report") {
    const Scratch folder;
    folder.write("patterns/a.asset", "MonoBehaviour:\n  patternType: 0\n  lengthInBeats: 2,5\n  arrows:\n");
    folder.write("tactus-challenges.toml", "[wallhole]\nlength = 2,5\n");
    const std::string level = folder.write("level.txt", levelHead + "4,pattern,easy,2,6\n");
    const CliRun run = runCli({GENERATE("info", "objects", "check"), level});
    CHECK_THAT(run.out + run.error,
               Catch::Contains("a.asset:3: lengthInBeats") && Catch::Contains(".toml:2:"));
}

TEST_CASE("A table may have any line ends") {
    const Scratch folder;
    folder.write("tactus-challenges.toml", "[wallhole]\rlength = 3\r");
    const std::string level = folder.write("level.txt", levelHead + "0,obstacle,0,0,wallhole\n");
    CHECK(runCli({"objects", level, "--json"}).json()["objects"][0]["end"] == 3000);
}

TEST_CASE("A map that is written for the game loses no line without a word") {
    const Scratch folder;
    const std::string map = folder.write("a.osu", "[HitObjects]\n9;9;500;1;0\n9;9;3.000;1;0\n");
    const CliRun run = runCli({"convert", map, folder.path("b.osu"), "--for-game"});
    CHECK_THAT(run.error, Catch::Contains("a.osu:3: it cannot be read") && !Catch::Contains("a.osu:2"));
    CHECK_THAT(folder.read("b.osu"), Catch::Contains("9,9,500,1,0\n// 9;9;3.000"));
}

TEST_CASE("A song's name may hold quotes and separators") {
    const std::string name = GENERATE("\"Heroes\".ogg", "a, b; c.ogg", "12\" mix #2.ogg");
    CHECK(arrows::Level::blank(name)->songName() == name);
}

} // namespace
} // namespace tactus
