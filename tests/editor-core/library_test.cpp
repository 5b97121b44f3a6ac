#include "editor-core/library/catalogue.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/songs_folder.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

using Listed = std::vector<std::string>;

struct Library {
    void scan() {
        catalogue.beginScan();
        scanForSets({folder.path()}, false, [this](ListedSet set) { catalogue.add(std::move(set)); });
        catalogue.endScan();
    }

    Listed find(std::string_view query) const {
        Listed found;
        for (const auto& [set, chart] : catalogue.search(query))
            found.push_back(fmt::format("{} [{}] {}", set->title, set->charts[chart].name,
                                        nameOf(set->charts[chart].kind)));
        return found;
    }

    Scratch folder;
    Catalogue catalogue;
};

TEST_CASE_METHOD(Library, "A folder is listed by set, and searched by any of a map's words") {
    folder.write("1/a.osu", mapAbout({"Étoile", "Oni", 1, "Nora", "Kim", "piano"}));
    folder.write("1/b.osu", mapAbout({"Étoile", "Rain", 2, "Nora", "Kim", "piano", "1,1,1,1,0\n"}));
    folder.write("1/c.OSU", mapAbout({"Étoile", "Cup", 2, "Nora", "Guest", "piano"}));
    folder.write("1/other.osu", mapAbout({"Piano Rain", "4K", 3}));
    folder.write("levels/deep/First.txt", "# by Lee\n# SONG: 夜.ogg\n" + levelHead);
    folder.write("levels/Packed.osz", "");
    for (const char* const junk : {"readme.txt", "broken.osu", "1/._a.osu"})
        folder.write(junk, std::string("hello\0", 6));
    std::filesystem::create_directory_symlink(folder.path(), folder.path("levels/circle"));
    scan();

    CHECK(find("") == Listed{"Étoile [Cup] catch", "First [120 BPM] level", "Packed [Packed mapset] osz",
                             "Piano Rain [4K] mania"});
    CHECK(find("ETOILE") == Listed{"Étoile [Cup] catch"});
    CHECK(find("ｎｏｒａ taiko") == Listed{"Étoile [Oni] taiko"});
    CHECK(find("Nora - Étoile (Kim) [Rain]") == Listed{"Étoile [Rain] catch"});
    CHECK(find("piano") == Listed{"Piano Rain [4K] mania", "Étoile [Cup] catch"});
    CHECK(find("oni catch").empty());
    CHECK(find("夜 lee") == Listed{"First [120 BPM] level"});
    CHECK(catalogue.search("nora rain").at(0).set->background == "bg.jpg");

    std::filesystem::remove(folder.path("1/c.OSU"));
    std::filesystem::remove_all(folder.path("levels"));
    scan();
    CHECK(find("") == Listed{"Étoile [Rain] catch", "Piano Rain [4K] mania"});
}

TEST_CASE_METHOD(Library, "A map is listed however it was saved, and however long its header") {
    QString text = QString::fromStdString(mapAbout({"星空"}));
    std::string bytes;
    SECTION("CRLF and a mark") {
        bytes = "\xEF\xBB\xBF" + text.replace("\n", "\r\n").toStdString();
    }
    SECTION("UTF-16") {
        bytes = "\xFF\xFE" + std::string(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
    }
    SECTION("Many bookmarks") {
        // Each length cuts another line of the metadata at the end of the first reading.
        const int length = GENERATE(range(1900, 1980, 7), 40'000);
        bytes = text.replace("Bookmarks: ", "Bookmarks: " + QString(length, '1')).toStdString();
    }
    folder.write("a.osu", bytes);
    scan();
    CHECK(find("星") == Listed{"星空 [Rain] catch"});
}

TEST_CASE_METHOD(Library, "A scan ends as soon as it is told to") {
    writeSongsFolder(folder.path(), 20);
    std::atomic<bool> stop = false;
    int found = 0;
    scanForSets({folder.path()}, stop, [&](const ListedSet&) { stop = ++found == 3; });
    CHECK(found == 3);
}

} // namespace
} // namespace tactus
