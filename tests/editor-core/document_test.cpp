#include "editor-core/document/patch_builder.h"
#include "editor-core/document/text.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

#include <random>
#include <set>

namespace tactus {
namespace {

using namespace std::string_literals;

TEST_CASE("Any text file is written back byte for byte") {
    const std::string bytes =
        GENERATE(""s, "a"s, "a\n"s, "a\r\nb\r\n"s, "a\rb\r"s, "a\nb\r\nc\rd"s, "\n\n\r\r\n"s, "\xEF\xBB\xBF"s,
                 "\xEF\xBB\xBFx\n"s, "caf\xE9\n\0\xFF"s, "\xFF\xFEx\0\r\0\n\0y\0"s, "\xFE\xFF\0x\0\n"s);
    CHECK(Document::fromBytes(bytes).value().toBytes() == bytes);
}

TEST_CASE("UTF-16 that would not survive a save is refused") {
    CHECK_THAT(Document::fromBytes("\xFF\xFEx\0y"s).error(), Catch::Contains("UTF-16"));
}

TEST_CASE("A file past the limits is refused with the limit") {
    CHECK_THAT(Document::fromBytes(std::string(mostLines + 1, '\n')).error(),
               Catch::Contains("2000000 lines"));
    const Scratch folder;
    std::filesystem::resize_file(folder.write("big.txt", "x"), mostChartBytes + 1);
    CHECK_THAT(readFile(folder.path("big.txt"), mostChartBytes).error(), Catch::Contains("64 MB"));
}

TEST_CASE("A new line takes the file's line end, and a missing last one stays missing") {
    Document document = Document::fromBytes("a\r\nb").value();
    PatchBuilder patch(document);
    patch.insertAfter(document.lastPlace(), "two\nlines");
    const Patch opposite = document.apply(patch.build());
    CHECK(document.toBytes() == "a\r\nb\r\ntwo lines");
    document.apply(opposite);
    CHECK(document.toBytes() == "a\r\nb");
}

TEST_CASE("Lines can be inserted at one spot without end, and all undone") {
    const std::string first = "top\nmiddle\nbottom\n";
    Document document = Document::fromBytes(first).value();
    std::vector<Patch> opposites;
    std::string expected;
    for (int i = 0; i < 500; ++i) {
        PatchBuilder patch(document);
        // The line that is edited is among those that make room.
        patch.replace(LineId(2), "middle " + std::to_string(i));
        patch.insertAfter(document.line(LineId(1)).place, std::to_string(i));
        opposites.push_back(document.apply(patch.build()));
        expected.insert(0, std::to_string(i) + '\n');
    }
    CHECK(document.toBytes() == "top\n" + expected + "middle 499\nbottom\n");
    CHECK(document.lineNumber(LineId(3)) == 503);
    for (; !opposites.empty(); opposites.pop_back()) document.apply(opposites.back());
    CHECK(document.toBytes() == first);
}

TEST_CASE("A snapshot does not see later edits") {
    Document document = Document::fromBytes("a\nb\n").value();
    const Document snapshot = document;
    PatchBuilder patch(document);
    patch.replace(LineId(1), "c");
    patch.remove(LineId(2));
    document.apply(patch.build());
    CHECK(document.toBytes() == "c\n");
    CHECK(snapshot.toBytes() == "a\nb\n");
}

TEST_CASE("Sorted chunks agree with a set under scattered updates") {
    std::mt19937 random(7);
    SortedChunks<int> chunks;
    std::set<int> model;
    for (int round = 0; round < 200; ++round) {
        std::set<int> touched;
        const int from = int(random() % 5000);
        for (int i = int(random() % (round % 10 == 0 ? 4000 : 20)); i > 0; --i)
            touched.insert(from + int(random() % 3000));
        std::vector<int> removed;
        std::vector<int> inserted;
        for (const int item : touched) (model.contains(item) ? removed : inserted).push_back(item);
        if (round % 50 == 49) removed.assign(model.begin(), model.end());
        for (const int item : removed) model.erase(item);
        model.insert(inserted.begin(), inserted.end());
        chunks.update(removed, inserted);
        REQUIRE(std::ranges::equal(chunks, model));
        REQUIRE(chunks.indexOf(chunks.lowerBound(from)) ==
                std::size_t(std::distance(model.begin(), model.lower_bound(from))));
    }
}

TEST_CASE("Numbers are read and written without a locale or an exponent") {
    CHECK(numberText(100000) == "100000");
    CHECK(numberText(1.0 / 3) == "0.333333");
    CHECK(numberText(-1e-9) == "0");
    CHECK(parseTypedNumber(" 125,89 ") == 125.89);
    CHECK(parseNumber("+4") == 4);
    for (const char* text : {"", "nan", "inf", "1,5", "4 ", "+-4", "1e999"}) CHECK_FALSE(parseNumber(text));
}

TEST_CASE("A named file is found in another letter case and through backslashes") {
    const Scratch folder;
    const auto song = folder.write("Music/Canción.OGG", "x");
    CHECK(findNamedFile(folder.path(), "music\\CANCIÓN.ogg") == song);
    CHECK_FALSE(findNamedFile(folder.path(), "music"));
    CHECK(nameFrom(folder.path("levels"), song) == "../Music/Canción.OGG");
}

TEST_CASE("Saving keeps a file's link and permissions, and a failed save says why") {
    namespace fs = std::filesystem;
    const Scratch folder;
    const auto ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real.txt", "old"), ownerOnly);
    fs::create_symlink("real.txt", folder.path("link.txt"));
    REQUIRE(writeFile(folder.path("link.txt"), "new"));
    CHECK(folder.read("real.txt") == "new");
    CHECK(fs::is_symlink(folder.path("link.txt")));
    CHECK(fs::status(folder.path("real.txt")).permissions() == ownerOnly);
    CHECK_THAT(writeFile(folder.path("gone/level.txt"), "x").error(), Catch::Contains("gone/level.txt"));
}

TEST_CASE("An empty line stays one when it comes to follow a carriage return") {
    Document document = Document::fromBytes("a\rb\n\nc\n").value();
    PatchBuilder patch(document);
    patch.remove(LineId{2});
    document.apply(patch.build());
    CHECK(Document::fromBytes(document.toBytes()).value().size() == 3);
}

TEST_CASE("A file whose name is not UTF-8 is read, and is never written under another name") {
    const Scratch folder;
    const std::filesystem::path path = folder.path("caf\xE9.txt");
    std::filesystem::rename(folder.write("a.txt", "old"), path);
    CHECK(readFile(path, 9) == "old");
    CHECK_THAT(writeFile(path, "new").error(), Catch::Contains("not UTF-8"));
    CHECK(filesUnder(folder.path()) == std::vector{path});
}

} // namespace
} // namespace tactus
