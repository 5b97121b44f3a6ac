#include "editor-core/document/archive.h"
#include "editor-core/editing/edits.h"
#include "tests/support/songs_folder.h"
#include "tests/window/map_driver.h"
#include "widgets/catch/game_sprites.h"

#include <QBuffer>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

std::string pngOf(QSize size, QRgb colour) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    QBuffer bytes;
    image.save(&bytes, "png");
    return bytes.data().toStdString();
}

/// Of the pixels that have just that colour.
QSize extentOfColour(const QImage& image, QRgb colour) {
    QRect box;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == colour) box |= QRect(x, y, 1, 1);
        }
    }
    return box.size();
}

constexpr QRgb skinWhite = 0xffffffff;
constexpr QRgb skinCyan = 0xff00ffff;
constexpr QRgb skinPink = 0xffff00ff;

struct Skinning : MapDriver {
    ~Skinning() { wearSkin({}); }

    void wear(const std::string& name) {
        window.documents().drop(folder.path(name));
        waitForSkin(window);
    }
    static void waitForSkin(MainWindow& shown) {
        waitUntil([&] { return !shown.documents().skins().isLoading(); });
    }
    static QImage fruit(std::uint32_t index, osu::FallingType type = osu::FallingType::Fruit) {
        return osu::gameSprite({.type = type, .tint = skinPink, .ownerIndex = index}, index, 64);
    }
    QImage preview() {
        QImage image(622, 600, QImage::Format_RGB32);
        Canvas canvas(image, 1);
        view().paintPreview(canvas, osu::songTime(700));
        return image;
    }
};

TEST_CASE_METHOD(Skinning, "A skin's pictures are tinted and sized as in the game, and ours fill its gaps") {
    open("a.osu", mapAbout({.objects = "256,1,1000,5,0\n"}));
    const QImage ownGrapes = fruit(1);
    const QImage ownPreview = preview();
    folder.write("skin/Fruit-Pear.PNG", pngOf({10, 10}, skinWhite));
    folder.write("skin/fruit-pear@2X.png", pngOf({256, 128}, skinWhite));
    folder.write("skin/fruit-pear-overlay.png", pngOf({32, 32}, skinCyan));
    folder.write("skin/fruit-apple.png", pngOf({400, 400}, skinWhite));
    folder.write("skin/fruit-drop.png", pngOf({80, 100}, skinWhite));
    folder.write("skin/fruit-catcher-idle-0.png", pngOf({305, 200}, 0xff123456));
    folder.write("skin/Skin.ini",
                 "\xEF\xBB\xBF[Colours]\r\n//Combo2: 1,1,1\r\ncombo1 : 250, 100, 7 // warm\r\n");
    wear("skin");

    CHECK(extentOfColour(fruit(4), skinPink) == QSize(64, 32));
    CHECK(extentOfColour(fruit(4), skinCyan) == QSize(16, 16));
    CHECK(extentOfColour(fruit(2), skinPink) == QSize(80, 80));
    CHECK(extentOfColour(fruit(0, osu::FallingType::Droplet), skinPink) == QSize(32, 40));
    CHECK(extentOfColour(fruit(0, osu::FallingType::Tiny), skinPink) == QSize(16, 20));
    CHECK(fruit(1) == ownGrapes);
    // At CS 5, and a pixel to the playfield's px.
    CHECK(extentOfColour(preview(), 0xff123456).width() == 107);
    CHECK(extentOfColour(preview(), qRgb(250, 100, 7)).width() == 64);
    CHECK(extentOfColour(osu::fallingSprite({.tint = skinPink}, 64), skinPink) == QSize(64, 32));

    SECTION("The next run has it too") {
        wearSkin({});
        MainWindow next;
        next.documents().open(folder.path("a.osu"));
        waitForSkin(next);
        CHECK(currentSkin().name == "skin");
    }
    SECTION("The built-in one undoes it") {
        command("Use the built-in skin");
        waitForSkin(window);
        CHECK(preview() == ownPreview);
        MainWindow next;
        next.documents().open(folder.path("a.osu"));
        CHECK_FALSE(next.documents().skins().isLoading());
    }
}

TEST_CASE_METHOD(Skinning, "A map's own samples come first, then the skin's, then ours") {
    folder.writeClicks("soft-hitnormal.wav", 0.1, {});
    folder.writeClicks("hitnormal.wav", 0.1, {});
    folder.writeClicks("skin/Soft-HitNormal.WAV", 0.2, {});
    folder.writeClicks("skin/hitclap.wav", 0.3, {});
    folder.write("skin/soft-hitwhistle.wav", "");
    folder.write("skin/skin.ini", "");
    std::string bytes = mapAbout({.objects = "1,1,1000,1,14\n1,1,3000,1,0\n"});
    bytes.replace(bytes.find("0,500,4,1,1"), 11, "0,500,4,2,1,100,1,0\n2000,500,4,2,0");
    open("a.osu", bytes);
    wear("skin");

    const std::vector<Sound> sounds = editor().chart().soundsIn(allTime);
    SampleBank& bank = transport().samples();
    for (const Sound& sound : sounds) bank.sampleFor(sound);
    waitUntil([&] { return !bank.isLoading(); });
    REQUIRE(sounds.size() == 5);
    CHECK(bank.sampleFor(sounds[0])->frames.size() == 4800);
    CHECK(bank.sampleFor(sounds[1]) == nullptr);
    CHECK(bank.sampleFor(sounds[2]) == audio::builtInSample(audio::BuiltInSample::Finish));
    CHECK(bank.sampleFor(sounds[3])->frames.size() == 14'400);
    CHECK(bank.sampleFor(sounds[4])->frames.size() == 9600);
    CHECK(bank.sampleFor({.voice = Sound::Voice::Clap}) == audio::builtInSample(audio::BuiltInSample::Clap));
}

TEST_CASE_METHOD(Skinning, "Of a packed skin, huge and broken files are left out by name") {
    open("a.osu", mapAbout({}));
    const std::string good = pngOf({128, 128}, skinWhite);
    const std::vector<Member> members{{"My/FRUIT-PEAR.png", good},
                                      {"My/fruit-pear@2x.png", pngOf({2049, 1}, skinWhite)},
                                      {"My/fruit-apple.png", good.substr(0, 60)},
                                      {"My/normal-hitclap.wav", std::string(500, 'x')},
                                      {"My/skin.ini", "\nCombo1: red\nHyperDash: 0,255,255"}};
    folder.write("My.osk", Archive().with(members, {})->bytes());
    wear("My.osk");
    CHECK(extentOfColour(fruit(0), skinPink) == QSize(64, 64));
    CHECK(currentSkin().hyperFruit == skinCyan);
    CHECK(currentSkin().refused ==
          std::vector<std::string>{"fruit-pear@2x.png is 2049×1 pixels, and the limit is 2048 a side",
                                   "fruit-apple.png is not a picture that can be read",
                                   "normal-hitclap.wav is not a sound of at most a minute",
                                   "skin.ini:2 is not a colour such as 255,128,0"});

    folder.write("bad.osk", "text");
    wear("bad.osk");
    CHECK(hasBanner("skin"));
    CHECK(currentSkin().name == "My");
}

} // namespace
} // namespace tactus
