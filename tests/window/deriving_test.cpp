#include "editor-core/catch/map.h"
#include "editor-core/document/archive.h"
#include "tests/window/driver.h"

#include <QClipboard>
#include <QGuiApplication>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

std::string mapToDerive(int mode) {
    std::string text =
        fmt::format("osu file format v14\n[General]\nAudioFilename: song.wav\nMode: {}\n[Metadata]\n"
                    "Version:Cup\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n0,300\n[HitObjects]\n",
                    mode);
    for (int i = 0; i < 40; ++i) text += fmt::format("{},192,{},1,0\n", i % 2 == 0 ? 64 : 448, 1200 + i * 75);
    return text;
}

TEST_CASE_METHOD(Driver, "An easier difficulty joins the set as one step, under a free name") {
    open("a.osu", mapToDerive(2));
    command("Make a Cup");
    waitUntil([&] { return editor().workspace().files().size() == 2; });
    CHECK_THAT(text(), Catch::Contains("Version:Cup 2"));
    CHECK(hasBanner("file.derive"));
    press("Ctrl+Z");
    CHECK(editor().workspace().files().size() == 1);
    CHECK(text() == mapToDerive(2));
}

TEST_CASE_METHOD(Driver, "A map in an archive converts to an unsaved level that takes its song along") {
    const Archive set = Archive()
                            .with({{"a.osu", mapToDerive(3)},
                                   {.name = "song.wav", .source = folder.writeClicks("x.wav", 5, {})}},
                                  {})
                            .value();
    open("set.osz", set.bytes());
    command("Convert to a level");
    waitUntil([&] { return editor().view().game() == Game::Arrows; });
    settle();
    CHECK(editor().workspace().isModified());
    CHECK(transport().songLength() == Seconds{5});
    clickBanner("file.derive");
    CHECK(QGuiApplication::clipboard()->text().startsWith("a.osu:13: dropped at 00:01.275"));

    answer(QString::fromStdString(folder.path("level.txt")));
    press("Ctrl+S");
    CHECK_THAT(folder.read("level.txt"), Catch::Contains("# SONG: song.wav"));
    CHECK(folder.read("song.wav") == folder.read("x.wav"));
    CHECK(folder.read("set.osz") == set.bytes());
}

TEST_CASE_METHOD(Driver, "A level converts to an unsaved map that hears its song, and writes nothing") {
    folder.writeClicks("music/song.wav", 5, {});
    open("levels/a.txt", "# BPM: 120\n# SONG: ../music/song.wav\n4,arrow,up,5,normalarrow\n");
    command("Convert to a catch map");
    waitUntil([&] { return editor().view().game() == Game::Catch; });
    settle();
    CHECK(editor().chart().songName() == "song.wav");
    CHECK(transport().songLength() == Seconds{5});
    CHECK(editor().workspace().isModified());
    CHECK_FALSE(exists(editor().workspace().active().path));
}

} // namespace
} // namespace tactus
