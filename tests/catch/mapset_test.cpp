#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/catch/files/export.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "tests/catch/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

#include <zip.h>

namespace tactus::osu {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

/// With names exactly as given, and not marked as UTF-8.
fs::path writeZip(const fs::path& path, const Files& members) {
    zip_t* const zip = zip_open(path.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0),
                     ZIP_FL_ENC_CP437);
    REQUIRE(zip_close(zip) == 0);
    return path;
}

Files membersOf(const fs::path& path) {
    const Archive archive = must(Archive::open(path));
    Files files;
    must(archive.read(archive.entries(), [&](const Archive::Entry& entry, std::string bytes) -> Result<> {
        files[entry.name] = std::move(bytes);
        return {};
    }));
    return files;
}

Lines namesIn(const fs::path& path) {
    Lines names;
    if (fs::is_directory(path)) {
        for (const Member& member : must(gatherFolder(path)).members) names.push_back(member.name);
    } else {
        for (const auto& member : membersOf(path)) names.push_back(member.first);
    }
    return names;
}

const Map& mapIn(const Workspace& workspace, std::size_t file) {
    return dynamic_cast<const Map&>(*workspace.files()[file].chart);
}

std::string nameFor(std::string_view difficulty, std::string_view title = "Song") {
    return fmt::format("Band - {} (Me) [{}].osu", title, difficulty);
}

/// As a folder or an archive.
fs::path writeSet(const Scratch& scratch, bool isPacked) {
    const Files files{
        {nameFor("Cup"), mapText(steady120, fruitLines({{1000, 1}}), "", "Cup")},
        {nameFor("Rain"), mapText(steady120, fruitLines({{1000, 1}, {1500, 2}, {2000, 3}}), "", "Rain")},
        {nameFor("Salad"), mapText(steady120, fruitLines({{1000, 1}, {2000, 2}}))},
        {"SONG.ogg", "sound"},
        {"sb/star.png", "picture"}};
    if (isPacked) return writeZip(scratch.path("set.osz"), files);
    for (const auto& [name, bytes] : files) scratch.write("set/" + name, bytes);
    return scratch.path("set");
}

} // namespace

TEST_CASE("Every shared archive opens, and unpacks and packs with equal members") {
    const auto folder = sharedData("osu/archives");
    if (!folder) return;
    for (const auto& entry : fs::directory_iterator(*folder)) {
        INFO(entry.path());
        const Scratch scratch;
        const Workspace workspace = must(openWorkspace(entry.path()));
        must(writeFolder(must(gatherMapset(workspace)), scratch.path("set"), {}));
        must(writeArchive(must(gatherFolder(scratch.path("set"))), scratch.path("again.osz")));
        CHECK(membersOf(scratch.path("again.osz")) == membersOf(entry.path()));
    }
    CHECK(membersOf(*folder / "japanese-filename.osz").contains("見本.ogg"));
    CHECK(must(openWorkspace(*folder / "renatus.osz")).files().size() == 12);
}

TEST_CASE("A change to the set reaches every difficulty, and a rename leaves no old file") {
    const Scratch scratch;
    const fs::path path = writeSet(scratch, GENERATE(false, true));
    Workspace workspace = must(openWorkspace(path));
    const Lines first = namesIn(path);
    CHECK(must(readFile(workspace.findFile("song.ogg").value(), 99)) == "sound");

    must(workspace.changeSetting("Title", "title", "Why? \"A/B\""));
    must(workspace.save());
    CHECK_FALSE(workspace.isModified());
    CHECK(namesIn(path) == Lines{nameFor("Cup", "Why AB"), nameFor("Rain", "Why AB"),
                                 nameFor("Salad", "Why AB"), "SONG.ogg", "sb/star.png"});
    const Workspace reopened = must(openWorkspace(path));
    for (std::size_t file = 0; file < 3; ++file) {
        CHECK(mapIn(reopened, file).header()[Key::Title] == "Why? \"A/B\"");
        CHECK(mapIn(reopened, file).objects().order().size() == file + 1);
    }

    workspace.undo();
    CHECK(workspace.isModified());
    must(workspace.save());
    CHECK(namesIn(path) == first);

    CHECK_THAT(workspace.changeSetting("Name", "version", "rain").error(), Catch::Contains("has that name"));
    CHECK_FALSE(workspace.isModified());
    // A set may still arrive with two of one name.
    workspace.perform("Name", must(workspace.chart().setSetting("version", "Rain")));
    must(workspace.save());
    CHECK(must(openWorkspace(path)).files().size() == 3);
}

TEST_CASE("A new tempo reaches every difficulty as one step") {
    const Scratch scratch;
    Workspace workspace = must(openWorkspace(writeSet(scratch, false) / nameFor("Salad")));
    REQUIRE(workspace.activeIndex() == 1);
    Transaction transaction(workspace);
    must(setPointField(transaction, {mapIn(workspace, 1).timing().reds().front().id}, "bpm", "240"));
    addRedPoint(transaction, songTime(8000), 100);
    transaction.commit("Tempo");
    CHECK(startsIn(mapIn(workspace, 2)) == Times{500, 750, 1000});
    CHECK(mapIn(workspace, 0).timing().redAt(8000).bpm() == 100);
    workspace.undo();
    CHECK_FALSE(workspace.isModified());

    workspace.perform("Lead-in", addRedPoint(mapIn(workspace, 1), songTime(-2000)));
    must(workspace.changeSetting("Offset", "offset", "-1990"));
    CHECK(startsIn(mapIn(workspace, 0)) == Times{1010});
    CHECK(startsIn(mapIn(workspace, 1)) == Times{1010, 2010});
}

TEST_CASE("Adding a difficulty is an undo step, and gives it no online id") {
    const Scratch scratch;
    const fs::path path = writeSet(scratch, GENERATE(false, true));
    Workspace workspace = must(openWorkspace(path));
    const Lines first = namesIn(path);
    const Start start = GENERATE(Start::Empty, Start::Copy);
    CHECK_FALSE(addDifficulty(workspace, "rain", start));
    must(addDifficulty(workspace, "Overdose", start));
    REQUIRE(workspace.activeIndex() == 3);
    CHECK(mapIn(workspace, 3).header()[Key::BeatmapID] == "0");
    CHECK(mapIn(workspace, 3).objects().order().size() == (start == Start::Copy ? 1 : 0));
    CHECK(workspace.isModified());
    must(workspace.save());
    CHECK(namesIn(path).size() == first.size() + 1);

    workspace.undo();
    CHECK(workspace.activeIndex() == 0);
    CHECK(workspace.isModified());
    must(workspace.save());
    CHECK(namesIn(path) == first);
    workspace.redo();
    must(workspace.save());
    CHECK(must(openWorkspace(path)).files().size() == 4);
}

TEST_CASE("A new mapset holds its song, and exports with its unsaved work") {
    const Scratch scratch;
    const bool needsEncoding = GENERATE(false, true);
    Workspace workspace = must(createMapset(
        scratch.path(), {.song = scratch.write(needsEncoding ? "曲.wav" : "曲.OGG", "sound"),
                         .title = "Canción",
                         .artist = "Band",
                         .creator = "Me",
                         .writeOgg = [](const fs::path& to) { return writeFile(to, "encoded"); }}));
    workspace.perform("Place", placeFruit(mapIn(workspace, 0), songTime(500), 9));
    must(workspace.changeSetting("Background", "background",
                                 must(workspace.adopt(scratch.write("Fondo, é.jpg", "picture")))));
    must(writeArchive(must(gatherMapset(workspace)), scratch.path("out.osz")));
    const Files members = membersOf(scratch.path("out.osz"));
    CHECK(namesIn(scratch.path("out.osz")) == Lines{nameFor("Salad", "Cancion"), "Fondo e.jpg", "audio.ogg"});
    CHECK(members.at("audio.ogg") == (needsEncoding ? "encoded" : "sound"));
    CHECK_THAT(members.begin()->second, Catch::EndsWith("\r\n[HitObjects]\r\n9,192,500,1,0,0:0:0:0:\r\n"));
    const Workspace reopened = must(openWorkspace(scratch.path("out.osz")));
    CHECK(reopened.chart().check({}).empty());
    CHECK(reopened.findFile(reopened.chart().songName()));

    Lines replaced;
    const auto note = [&](const fs::path& file) {
        replaced.push_back(file.filename());
        return Result<>();
    };
    const fs::path installed = must(writeToSongs(must(gatherMapset(workspace)), scratch.path("Songs"), note));
    must(workspace.changeSetting("Name", "version", "Cup"));
    must(writeToSongs(must(gatherMapset(workspace)), scratch.path("Songs"), note));
    CHECK(replaced == Lines{nameFor("Salad", "Cancion")});
    CHECK(namesIn(installed) == Lines{nameFor("Cup", "Cancion"), "Fondo e.jpg", "audio.ogg"});
}

TEST_CASE("An archive keeps its Shift-JIS names and its folder through a save") {
    const Scratch scratch;
    // The second byte of this character is a backslash.
    const std::string raw = "set/\x95\x5C.ogg";
    const fs::path path =
        writeZip(scratch.path("a.osz"), {{"set/map.osu", mapText(steady120)}, {raw, "sound"}});
    Workspace workspace = must(openWorkspace(path));
    CHECK(workspace.findFile("表.OGG").has_value());
    CHECK(must(workspace.adopt(scratch.write("bg.jpg", "picture"))) == "bg.jpg");
    must(workspace.changeSetting("Title", "title", "New"));
    must(workspace.save());
    CHECK(namesIn(path) == Lines{"bg.jpg", "map.osu", "表.ogg"});
    CHECK_THAT(scratch.read("a.osz"), Catch::Contains(raw) && Catch::Contains("set/bg.jpg"));
}

TEST_CASE("No member can leave its folder") {
    const Scratch scratch;
    const std::string name =
        GENERATE(as<std::string>{}, "../x", "a/../../x", "..\\x", "/tmp/x", "C:\\x", "set//tmp/x");
    const fs::path path = writeZip(scratch.path("a.osz"), {{"set/map.osu", mapText(steady120)}, {name, "?"}});
    CHECK_THAT(openWorkspace(path).error(), Catch::Contains("out of its folder"));
}

TEST_CASE("An archive that is damaged, or lies about its sizes, is refused") {
    const Scratch scratch;
    writeZip(scratch.path("a.osz"), {{"map.osu", mapText(steady120) + std::string(100'000, '\n')}});
    std::string bytes = scratch.read("a.osz");
    const auto [size, cause] = GENERATE(
        table<std::string, std::string>({{{"\x10\0\0\0", 4}, "damaged"}, {"\xF0\xFF\xFF\x7F", "limit"}}));
    bytes.replace(bytes.find("PK\1\2") + 24, 4, size);
    CHECK_THAT(openWorkspace(scratch.write("a.osz", bytes)).error(), Catch::Contains(cause));
    CHECK_THAT(openWorkspace(scratch.write("b.osz", "text")).error(),
               Catch::Contains("cannot be read as an archive"));
}

TEST_CASE("An export takes nothing from outside the set") {
    const Scratch scratch;
    const fs::path secret = scratch.write("secret.png", "secret");
    const fs::path map = scratch.write(
        "downloads/map.osu", mapText(steady120, "", "0,0,\"../secret.png\"\nSprite,0,0,\"link.png\",0,0\n"));
    scratch.write("downloads/song.ogg", "sound");
    fs::create_symlink(secret, scratch.path("downloads/link.png"));
    if (GENERATE(false, true)) scratch.write("downloads/taxes.pdf", "private");
    must(writeArchive(must(gatherMapset(must(openWorkspace(map)))), scratch.path("out.osz")));
    CHECK(namesIn(scratch.path("out.osz")) == Lines{"map.osu", "song.ogg"});
}

} // namespace tactus::osu
