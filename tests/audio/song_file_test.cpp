#include "audio/song_file.h"
#include "tests/audio/fixtures.h"

#include <QCoreApplication>

#include <catch2/catch.hpp>
#include <sndfile.hh>

using namespace tactus::audio;
using namespace tactus::audio::testing;
using Catch::Contains;

TEST_CASE("Songs are told by their extension in any case") {
    CHECK(isSongFile("a/Canción.OGG"));
    CHECK(isSongFile("b.m4a"));
    CHECK_FALSE(isSongFile("level.txt"));
    CHECK_FALSE(isSongFile("mp3"));
}

TEST_CASE_METHOD(SoundFolder, "A click lands at its time in every format, whatever the file is called") {
    const auto [format, rate, channels] = GENERATE(table<int, int, int>({{wav16, 48000, 2},
                                                                         {wav16, 8000, 1},
                                                                         {wav24, 44101, 2},
                                                                         {wavFloat, 192000, 6},
                                                                         {flac, 96000, 2},
                                                                         {vorbis, 44100, 2},
                                                                         {vorbis, 22050, 1},
                                                                         {vorbis, 48000, 6},
                                                                         {opus, 48000, 2},
                                                                         {opus, 24000, 1},
                                                                         {mp3, 44100, 2},
                                                                         {mp3, 48000, 1},
                                                                         {mp3, 22050, 2}}));
    CAPTURE(format, rate, channels);
    const auto path = record("canción.m4a", {format, rate, channels, 5, clickAt(Frame{4} * rate)});

    CHECK(songLength(path).value() == Approx(5).margin(0.001));
    const auto song = loadWhole(path);
    CHECK(song->length() == frameAt(5));
    CHECK(secondsAt(loudestFrame(framesOf(*song, 0, song->length()))) == Approx(4).margin(0.0001));
}

// No linked library writes AAC. The file is one second at 44.1 kHz with a click in the middle:
// ffmpeg -f lavfi -i "aevalsrc='0.8*exp(-pow((n-22050)/4,2))':d=1" -b:a 96k -movflags +faststart click.m4a
TEST_CASE_METHOD(SoundFolder, "An M4A opens in a program with no display") {
    int argumentCount = 1;
    std::string name = "audio-tests";
    std::array arguments{name.data()};
    const QCoreApplication application(argumentCount, arguments.data());
    const std::string bytes = bytesOf(TACTUS_SOURCE_DIR "/tests/audio/click.m4a");

    SECTION("with its click in place") {
        const auto path = write("why #1?.mp3", bytes);
        CHECK(songLength(path).value() == Approx(1).margin(0.025));
        const auto song = loadWhole(path);
        CHECK(secondsAt(loudestFrame(framesOf(*song, 0, song->length()))) == Approx(0.5).margin(0.0001));
    }
    SECTION("as far as it goes when cut short") {
        CHECK(songLength(write("cut.m4a", bytes.substr(0, bytes.size() - 60))).value() < 1);
    }
    SECTION("unless it declares over three hours") {
        std::string longer = bytes;
        longer[longer.find("mvhd") + 20] = 1; // the top byte of its length in milliseconds
        CHECK_THAT(songLength(write("long.m4a", longer)).error(), Contains("three hours"));
    }
    SECTION("or says that it is damaged") {
        CHECK_THAT(songLength(write("bad.m4a", bytes.substr(0, 40))).error(), Contains("bad.m4a"));
    }
}

TEST_CASE_METHOD(SoundFolder, "An MP3 of variable bit rate with no header is read to its end") {
    const Signal loudThenSilent = [](Frame frame, int channel) {
        return frame < 44100 ? noiseAt(frame, channel) : 0;
    };
    std::string bytes = bytesOf(record("a.mp3", {mp3, 44100, 2, 20, loudThenSilent}));
    bytes.erase(0, bytes.find("\xff\xfb", bytes.find("LAME")));
    CHECK(songLength(write("b.mp3", bytes)).value() == Approx(20).margin(0.08));
}

TEST_CASE_METHOD(SoundFolder, "A file that cannot be read is named, with the cause") {
    std::string garbage;
    for (Frame index = 0; index < 2'000'000; ++index)
        garbage += static_cast<char>(static_cast<int>(noiseAt(index, 0) * 32768));
    std::filesystem::create_directory(pathOf("folder.ogg"));
    const std::vector<std::pair<std::filesystem::path, std::string>> cases{
        {pathOf("missing.ogg"), "no such file"},
        {pathOf("folder.ogg"), "not a file"},
        {write("empty.wav", ""), "is empty"},
        {write("text.mp3", "not a song\n"), "is not WAV"},
        {write("garbage.mp3", garbage), "is not WAV"},
        {write("garbage.ogg", "OggS" + garbage), "damaged"},
        {record("nothing.wav", {.seconds = 0}), "no sound"},
        {record("long.wav", {wav16, 10, 1, 3 * 3600 + 1, noiseAt}), "three hours"},
    };
    for (const auto& [path, cause] : cases) {
        const auto length = songLength(path);
        CHECK_THAT(length ? "read" : length.error(), Contains(path.filename().string()) && Contains(cause));
    }
}

TEST_CASE_METHOD(SoundFolder, "A file cut short gives the part that is there") {
    const int format = GENERATE(wav16, flac, vorbis, opus, mp3);
    CAPTURE(format);
    const auto whole = record("whole", {format, sampleRate, 2, 10, noiseAt});
    const std::string bytes = bytesOf(whole);
    const auto song = loadWhole(write("cut", bytes.substr(0, bytes.size() / 2)));

    CHECK(secondsAt(song->length()) == Approx(5).margin(1.1));
    const Frame count = song->length() - 2000;
    CHECK(largestDifference(framesOf(*song, 0, count), framesOf(*loadWhole(whole), 0, count)) < 0.0001F);
}

TEST_CASE_METHOD(SoundFolder, "The silent lead ends at the first sample above -60 dBFS") {
    const Signal late = [](Frame frame, int channel) {
        return frame >= 33075 && channel == 1 ? 0.002F : 0.0005F;
    };
    CHECK(silentLead(record("late.wav", {wav16, 44100, 2, 1, late})).value() == 0.75);
    CHECK(silentLead(record("silent.wav", {.signal = [](Frame, int) { return 0.0F; }})).value() == 1);
}

TEST_CASE_METHOD(SoundFolder, "A shifted WAV is the song, moved to the sample") {
    const Frame shift = GENERATE(0, 1, 10001, -1, -10001);
    const auto from = record("from.flac", {flac, 44100, 3, 1, noiseAt});
    REQUIRE(writeShiftedWav(from, pathOf("to.wav"), static_cast<double>(shift) / 44100));

    SndfileHandle wav(pathOf("to.wav").c_str());
    CHECK(wav.samplerate() == 44100);
    REQUIRE(wav.channels() == 3);
    REQUIRE(wav.frames() == 44100 + shift);
    std::vector<float> samples(wav.frames() * 3);
    wav.read(samples.data(), std::ssize(samples));
    int wrong = 0;
    for (int index = 0; index < std::ssize(samples); ++index)
        wrong += samples[index] != (index / 3 < shift ? 0 : noiseAt(index / 3 - shift, index % 3));
    CHECK(wrong == 0);
}

TEST_CASE_METHOD(SoundFolder, "A shifted WAV that cannot be made leaves the old file alone") {
    const auto from = record("from.wav", {.signal = noiseAt});
    const auto to = write("to.wav", "old");
    CHECK_THAT(writeShiftedWav(from, to, -2).error(), Contains("to.wav") && Contains("nothing"));
    CHECK_THAT(writeShiftedWav(from, to, 1e9).error(), Contains("three hours"));
    CHECK_THAT(writeShiftedWav(pathOf("gone.wav"), to, 1).error(), Contains("gone.wav"));
    CHECK_THAT(writeShiftedWav(from, pathOf("no/folder.wav"), 1).error(), Contains("folder.wav"));
    CHECK(bytesOf(to) == "old");
}
