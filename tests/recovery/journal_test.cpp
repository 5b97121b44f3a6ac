#include "editor-core/document/archive.h"
#include "editor-core/recovery/codec.h"
#include "editor-core/recovery/versions.h"
#include "tests/catch/random_edits.h"
#include "tests/recovery/desk.h"

#include <catch2/catch.hpp>

namespace tactus::recovery {
namespace {

namespace fs = std::filesystem;

/// Every state of the history, from the first.
std::vector<Contents> statesOf(Workspace& workspace) {
    const std::size_t now = workspace.history().doneCount();
    std::vector<Contents> states;
    for (std::size_t done = 0; done <= workspace.history().steps().size(); ++done) {
        workspace.travelTo(done);
        states.push_back(contentsOf(workspace));
    }
    workspace.travelTo(now);
    return states;
}

void doAnything(Workspace& work, std::mt19937& random) {
    const std::string name = fmt::format("Name {}", random() % 1000);
    std::map<std::size_t, std::unique_ptr<Chart>> other;
    switch (random() % 16) {
    case 0: return work.undo();
    case 1: return work.redo();
    case 2: return work.travelTo(random() % (work.history().steps().size() + 1));
    case 3: return work.activate(random() % work.files().size());
    case 4: work.changeSetting("Rename", random() % 2 == 0 ? "version" : "creator", name); return;
    case 5: return work.add("Add", readChart("a.osu", mapNamed(name)).value());
    case 6: work.removeActive("Remove"); return;
    case 7: REQUIRE(work.save()); return;
    case 8:
        other[work.activeIndex()] =
            readChart("a.osu",
                      "\xEF\xBB\xBF" +
                          work.chart().document().toBytes().erase(
                              0, work.chart().document().encoding() == Document::Encoding::Plain ? 0 : 3))
                .value();
        return work.replace("Replace", std::move(other));
    default: return osu::editAtRandom(work, {20}, random);
    }
}

TEST_CASE_METHOD(Desk, "After any work and a crash, the set and all its history come back") {
    std::mt19937 random(GENERATE(1, 2, 3, 4, 5, 6));
    const bool isPacked = random() % 3 == 0;
    writeSet();
    folder.write("set.osz", Archive().with({{"A - T (C) [Cup].osu", mapNamed("Cup")}}, {}).value().bytes());
    const std::string home = isPacked ? "set.osz" : "set";
    std::unique_ptr<Sitting> sitting = sit(home);
    for (int crash = 0; crash < 6; ++crash) {
        for (int action = 0; action < 15; ++action) {
            doAnything(sitting->work, random);
            sitting->record();
        }
        const Contents contents = contentsOf(sitting->work);
        const bool wasModified = sitting->work.isModified();
        const std::vector<Contents> states = statesOf(sitting->work);
        sitting.reset();

        sitting = sit(home);
        REQUIRE(contentsOf(sitting->work) == contents);
        CHECK(sitting->resumed.isRecovered == wasModified);
        CHECK(sitting->work.isModified() == wasModified);
        CHECK(sitting->work.lookAtDisk().empty());
        REQUIRE(statesOf(sitting->work) == states);
    }
    REQUIRE(sitting->work.save());
    CHECK(contentsOf(openWorkspace(folder.path(home)).value()).size() == sitting->work.files().size());
}

TEST_CASE_METHOD(Desk, "History survives a restart, and what was discarded is left to redo") {
    auto sitting = sit("level.txt");
    sitting->close();
    CHECK(filesUnder(journals).empty());
    sitting->mark(1);
    REQUIRE(sitting->work.save());
    sitting->mark(2);
    sitting->close();

    sitting = sit("level.txt");
    CHECK_FALSE(sitting->resumed.isRecovered);
    CHECK(sitting->work.chart().document().toBytes() == folder.read("level.txt"));
    sitting->work.redo();
    CHECK(sitting->work.chart().bookmarks().size() == 2);
    sitting->work.travelTo(0);
    CHECK(sitting->work.chart().document().toBytes() == level);
}

TEST_CASE_METHOD(Desk, "A journal torn anywhere gives back all that is whole, and goes on") {
    std::vector<std::uintmax_t> ends;
    fs::path path;
    {
        const auto sitting = sit("level.txt");
        for (int beat = 1; beat <= 3; ++beat) {
            sitting->mark(beat);
            sitting->journal.wait();
            for (const fs::path& file : filesUnder(journals))
                path = file.extension() == ".open" ? file : path;
            ends.push_back(fs::file_size(path));
        }
    }
    const std::string whole = readFile(path, 1 << 20).value();
    const std::string filler = GENERATE(std::string(), std::string(4096, '\0'));
    for (std::size_t size = 0; size < whole.size(); size += 23) {
        CAPTURE(size);
        fs::remove_all(journals);
        const std::string torn = whole.substr(0, size) + filler;
        folder.write("journals/" + path.filename().string(), torn);
        const auto steps = std::size_t(std::ranges::count_if(
            ends, [&](std::size_t end) { return torn.starts_with(whole.substr(0, end)); }));
        auto sitting = sit("level.txt");
        REQUIRE(sitting->work.chart().bookmarks().size() == steps);
        sitting->mark(9);
        sitting.reset();
        REQUIRE(sit("level.txt")->work.chart().bookmarks().size() == steps + 1);
    }
}

TEST_CASE_METHOD(Desk, "A journal of a newer format is left untouched") {
    const std::string name = "journals/" + journalKeyOf(openWorkspace(levelPath).value()) + "-x.open";
    folder.write(name, "Tactus journal 2\nwho knows");
    const auto sitting = sit("level.txt");
    CHECK(sitting->resumed.hasNewerJournal);
    sitting->mark(1);
    sitting->close();
    CHECK(findOrphans(journals).empty());
    CHECK(folder.read(name) == "Tactus journal 2\nwho knows");
}

TEST_CASE_METHOD(Desk, "Work that was never saved is offered, but not while its program runs") {
    {
        Workspace work(newLevel(folder.path("song.ogg")));
        Journal journal(journals, nullptr, {});
        journal.follow(work);
        work.perform("Mark", work.chart().setBookmarks({{3}}));
        journal.record(work);
        journal.wait();
        CHECK(findOrphans(journals).empty());
    }
    const Orphan orphan = findOrphans(journals).at(0);
    CHECK(orphan.home == folder.path("song.txt"));
    CHECK(adopt(orphan).value().workspace.chart().bookmarks() == std::vector{Beat{3}});
    discard(orphan);
    CHECK(findOrphans(journals).empty());
}

TEST_CASE_METHOD(Desk, "The history follows Save As") {
    auto sitting = sit("level.txt");
    sitting->mark(1);
    REQUIRE(sitting->work.saveAs(folder.path("copy.txt")));
    sitting->mark(2);
    sitting.reset();
    CHECK(sit("level.txt")->work.history().steps().empty());
    CHECK(sit("copy.txt")->work.chart().bookmarks().size() == 2);
}

TEST_CASE_METHOD(Desk, "A set's history takes in a new difficulty, and never brings back a deleted one") {
    writeSet();
    auto sitting = sit("set");
    sitting->mark(1);
    REQUIRE(sitting->work.save());
    sitting->close();
    folder.write("set/guest.osu", mapNamed("Guest"));
    sitting = sit("set/guest.osu");
    CHECK(sitting->work.active().path.filename() == "guest.osu");
    CHECK(sitting->work.history().canUndo());
    CHECK_FALSE(sitting->work.isModified());
    sitting->close();
    fs::remove(folder.path("set/A - T (C) [Rain].osu"));
    CHECK(sit("set")->work.files().size() == 2);
}

TEST_CASE_METHOD(Desk, "A checkpoint keeps the steps nearest the present") {
    const auto sitting = sit("level.txt");
    for (int beat = 0; beat < 20; ++beat) sitting->mark(beat);
    const Checkpoint checkpoint = checkpointOf(sitting->work, 1000);
    Workspace back = workspaceFrom(checkpoint.bytes).value();
    REQUIRE((checkpoint.firstStep > 0 && checkpoint.firstStep < 20));
    back.travelTo(0);
    CHECK(back.chart().bookmarks().size() == checkpoint.firstStep);
}

TEST_CASE_METHOD(Desk, "Two windows on one file cannot overwrite each other") {
    const auto first = sit("level.txt");
    const auto second = sit("level.txt");
    first->mark(1);
    second->mark(2);
    REQUIRE(first->work.save());
    CHECK_THAT(second->work.save().error(), Catch::Contains("another program"));
    CHECK(folder.read("level.txt") == first->work.chart().document().toBytes());
    second->work.overrule(second->work.lookAtDisk().at(0));
    REQUIRE(second->work.save());
    CHECK(folder.read("level.txt") == second->work.chart().document().toBytes());
}

TEST_CASE_METHOD(Desk,
                 "A save keeps what another program added to the archive or did to a removed difficulty") {
    const Archive archive = Archive().with({{"a.osu", mapNamed("Cup")}}, {}).value();
    folder.write("set.osz", archive.bytes());
    auto sitting = sit("set.osz");
    sitting->mark(1);
    folder.write("set.osz", archive.with({{"bg.png", "picture"}}, {}).value().bytes());
    REQUIRE(sitting->work.save());
    CHECK(Archive::open(folder.path("set.osz")).value().bytesOf("bg.png") == "picture");

    writeSet();
    sitting = sit("set/A - T (C) [Cup].osu");
    REQUIRE(sitting->work.removeActive("Remove"));
    folder.write("set/A - T (C) [Cup].osu", mapNamed("Cup") + "\r\n9,192,2000,1,0");
    REQUIRE(sitting->work.save());
    CHECK(fs::exists(folder.path("set/A - T (C) [Cup].osu")));
}

TEST_CASE_METHOD(Desk, "A save keeps permissions and symbolic links") {
    fs::permissions(levelPath, fs::perms(0640));
    fs::create_symlink(levelPath, folder.path("link.txt"));
    const auto sitting = sit("link.txt");
    sitting->mark(1);
    REQUIRE(sitting->work.save());
    CHECK(fs::is_symlink(folder.path("link.txt")));
    CHECK(folder.read("level.txt") != level);
    CHECK(fs::status(levelPath).permissions() == fs::perms(0640));
}

TEST_CASE_METHOD(Desk, "Earlier versions are kept newest first, within their limit") {
    for (std::size_t save = 0; save < mostVersionsOfFile + 3; ++save) {
        for (int twice = 0; twice < 2; ++twice)
            REQUIRE(keepVersion(folder.path("versions"), levelPath, std::to_string(save)));
    }
    const std::vector<Version> versions = versionsOf(folder.path("versions"), levelPath);
    REQUIRE(versions.size() == mostVersionsOfFile);
    CHECK(readFile(versions.back().copy, 9) == "3");
    deleteOldest(filesUnder(folder.path("versions")), 9);
    CHECK(filesUnder(folder.path("versions")).size() <= 9);
}

TEST_CASE_METHOD(Desk, "A crash between a save and its record does not double a new difficulty") {
    writeSet();
    auto sitting = sit("set/A - T (C) [Cup].osu");
    sitting->mark(1);
    sitting->work.add("Add", readChart("a.osu", mapNamed("Salad")).value());
    sitting->record();
    REQUIRE(sitting->work.save());
    const Contents saved = contentsOf(sitting->work);
    sitting.reset();

    sitting = sit("set/A - T (C) [Cup].osu");
    CHECK(contentsOf(sitting->work) == saved);
    CHECK_FALSE(sitting->work.isModified());
}

TEST_CASE_METHOD(Desk, "A picture that waits to go into an archive survives a crash") {
    folder.write("set.osz", Archive().with({{"a.osu", mapNamed("Cup")}}, {}).value().bytes());
    auto sitting = sit("set.osz");
    sitting->mark(1);
    const std::string name = sitting->work.adopt(folder.write("bg.png", "picture")).value();
    REQUIRE(sitting->work.changeSetting("Background", "background", name));
    sitting->record();
    sitting.reset();
    fs::remove(folder.path("bg.png"));

    REQUIRE(sit("set.osz")->work.save());
    CHECK(Archive::open(folder.path("set.osz")).value().bytesOf("bg.png") == "picture");
}

} // namespace
} // namespace tactus::recovery
