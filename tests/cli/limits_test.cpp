#include "editor-core/catch/files/export.h"
#include "editor-core/convert/open.h"
#include "editor-core/playtest/playtest.h"
#include "tests/catch/maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <sys/resource.h>

namespace tactus {
namespace {

namespace fs = std::filesystem;
using osu::mapText;
using osu::must;
using osu::steady120;

/// With 1 GB of memory and 10 s of CPU time.
CliRun runCapped(const std::vector<std::string>& arguments) {
    return runCli(arguments, [](QProcess& process) {
        process.setChildProcessModifier([] {
            const rlimit seconds{10, 10};
            setrlimit(RLIMIT_CPU, &seconds);
            // The sanitizers reserve terabytes that they never use.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
            const rlimit bytes{1 << 30, 1 << 30};
            setrlimit(RLIMIT_AS, &bytes);
#endif
        });
    });
}

void checkEachCommand(const fs::path& file, int status, int checkStatus, const std::string& cause) {
    const std::string copy = file.parent_path() / ("out" + file.extension().string());
    for (const std::vector<std::string>& call :
         std::vector<std::vector<std::string>>{{"info", file},
                                               {"objects", file},
                                               {"check", file},
                                               {"play", file, "--auto"},
                                               {"convert", file, copy, "--for-game"}}) {
        INFO(call[0] << " for " << cause);
        const CliRun run = runCapped(call);
        CHECK(run.status == (call[0] == "check" ? checkStatus : status));
        if (run.status == 2) CHECK_THAT(run.error, Catch::Contains(cause));
    }
    CHECK(fs::remove(copy) == (status == 0));
}

std::string littleEndian(std::uint32_t number) {
    return {char(number), char(number >> 8), char(number >> 16), char(number >> 24)};
}

/// Of silence that takes no room on the disk.
fs::path writeHollowWav(const Scratch& folder, std::uint32_t rate, std::uint32_t claimed,
                        std::uint32_t held) {
    const std::string head = "RIFF" + littleEndian(claimed + 36) + "WAVEfmt " + littleEndian(16) +
                             littleEndian(0x10001) + littleEndian(rate) + littleEndian(rate) +
                             littleEndian(0x80001) + "data" + littleEndian(claimed);
    fs::resize_file(folder.write("song.wav", head), head.size() + held);
    return folder.path("song.wav");
}

TEST_CASE("Every command refuses a file that is too large or has too many lines") {
    const Scratch folder;
    for (const char* const name : {"a.txt", "a.osu", "a.osz"}) {
        fs::resize_file(folder.write(name, ""), std::uintmax_t{3} << 30);
        checkEachCommand(folder.path(name), 2, 2, "larger than the limit");
    }
    for (const char* const name : {"a.txt", "a.osu"})
        checkEachCommand(folder.write(name, levelHead + std::string(mostLines, '\n')), 2, 2, "2000000 lines");
}

TEST_CASE("Every command refuses a small map that asks for huge work") {
    const Scratch folder;
    const char* const object = GENERATE("0,0,0,2,0,L|9:9,9000,131072\n", "0,0,0,8,0,2147483647\n");
    checkEachCommand(folder.write("a.osu", mapText("0,60000\n0,-1000,4,1,0,9,0,0\n", object)), 2, 2,
                     "past the limits");
}

TEST_CASE("A map's absurd numbers are dropped or clamped, as in the game") {
    const Scratch folder;
    const fs::path map = folder.write(
        "a.osu", mapText("0,0\n5,1e300\n9,NaN\n", "0,0,1e300,1,0\nNaN,0,1,1,0\n0,0,0,2,0,L|9:9,1000000000,9\n"
                                                  "0,0,2147483647,1,0\n"));
    checkEachCommand(map, 0, 1, "");
    const nlohmann::json info = runCapped({"info", map, "--json"}).json();
    CHECK(info["bpm"] == 10'000);
    CHECK(info["counts"]["fruit"] == 1);
}

TEST_CASE("A level's absurd number is an error for check, and is refused by the other commands") {
    const Scratch folder;
    const auto [lines, cause] = GENERATE(table<std::string, std::string>({
        {"# BPM: 0", "a tempo is from"},
        {"# BPM: NaN", "a tempo is from"},
        {"# BPM: 90\n1e300,arrow,up,5,normalarrow", "a.txt:2: \"1e300"},
        {"# BPM: 90\n1e999,arrow,up,5,normalarrow", "a beat is"},
        {"# BPM: 90\nNaN,arrow,up,5,normalarrow", "a beat is"},
        {"# BPM: 90\n1,arrow,up,inf,normalarrow", "a speed is"},
        {"# BPM: 90\n1,pattern,easy,2000000000,5", "1024 beats"},
    }));
    const std::string text = lines + "\n4,arrow,up,5,normalarrow\n";
    checkEachCommand(folder.write("a.txt", text), 2, 1, cause);
    CHECK(runCapped({"convert", folder.path("a.txt"), folder.path("copy.txt")}).status == 0);
    CHECK(folder.read("copy.txt") == text);
}

TEST_CASE("Every command refuses an archive that would inflate past the limits") {
    const Scratch folder;
    const auto [name, megabytes] =
        GENERATE(table<std::string, std::uint32_t>({{"b.osu", 65}, {"b.wav", 401}}));
    std::string bytes =
        must(Archive().with({{"a.osu", mapText(steady120)}, {name, std::string(999, ' ')}}, {})).bytes();
    bytes.replace(bytes.rfind("PK\1\2") + 24, 4, littleEndian(megabytes << 20));
    checkEachCommand(folder.write("a.osz", bytes), 2, 2, "the limit of");
}

TEST_CASE("A song that is too long, or that a few bytes would make so, is refused") {
    const Scratch folder;
    const auto [rate, seconds, cause] = GENERATE(table<std::uint32_t, std::uint32_t, std::string>(
        {{8000, 4 * 3600, "three hours"}, {1, 20'000, "three hours"}, {1, 10'000, "1 Hz"}}));
    const fs::path song = writeHollowWav(folder, rate, rate * seconds, rate * seconds);
    const fs::path level = folder.write("song.txt", "# BPM: 90\n# OFFSET: 0.1\n");
    for (const CliRun& run :
         {runCapped({"time", song}), runCapped({"convert", level, folder.path("b.txt"), "--for-game"})}) {
        CHECK(run.status == 2);
        CHECK_THAT(run.error, Catch::Contains(cause));
    }
}

TEST_CASE("A song whose header claims days gives the second that is there") {
    const Scratch folder;
    const CliRun run = runCapped({"time", writeHollowWav(folder, 8000, 0xF000'0000, 8000), "--from", "5000"});
    CHECK_THAT(run.error, Catch::Contains("past the song's end, at 1000 ms"));
}

TEST_CASE("No name or link in a mapset brings a file from outside into an export or a playtest") {
    const Scratch folder;
    const fs::path secret = folder.write("private/secret.wav", "secret");
    const std::string name =
        GENERATE_COPY(as<std::string>(), "../private/secret.wav", "..\\private\\secret.wav", secret.string(),
                      "link.wav", "LINK.WAV", "linked/secret.wav");
    INFO(name);
    const fs::path map = folder.write(
        "set/map.osu",
        mapText(steady120,
                fmt::format("9,9,500,1,0,0:0:0:0:{}\n9,9,900,1,8,0:0:1:0:\n[General]\nAudioFilename: {}\n",
                            name, name),
                fmt::format("0,0,\"{0}\"\nVideo,0,\"{0}\"\nSprite,0,0,\"{0}\",0,0\nSample,0,0,\"{0}\",9\n",
                            name)));
    fs::create_symlink(secret, folder.path("set/link.wav"));
    fs::create_symlink(secret, folder.path("set/normal-hitclap.wav"));
    fs::create_directory_symlink(secret.parent_path(), folder.path("set/linked"));
    // Then only the files that the map names are exported.
    if (GENERATE(false, true)) folder.write("set/taxes.pdf", "");

    const Workspace workspace = must(openWorkspace(map));
    const auto song = workspace.findFile(workspace.chart().songName());
    for (const std::vector<Member>& members :
         {must(osu::gatherMapset(workspace)).members, gatherPlaytest(workspace, song, {})})
        CHECK(std::ranges::count(members, fs::path(), &Member::source) == std::ssize(members));
    const CliRun run = runCli({"convert", map, folder.path("out.osz")});
    CHECK_THAT(run.error, Catch::Contains("outside the set's folder"));
}

TEST_CASE("A link to a file that only reads like a map is not exported") {
    const Scratch folder;
    folder.write("set/map.osu", mapText(steady120));
    fs::create_symlink(folder.write("mail.conf", "[General]\nPassword=1\n"), folder.path("set/other.osu"));
    CHECK_THAT(osu::gatherMapset(must(openWorkspace(folder.path("set")))).error(),
               Catch::Contains("other.osu: it is a link"));
}

TEST_CASE("Unpacking writes nothing into a folder whose files differ, unless it is told to") {
    const Scratch folder;
    const fs::path set = folder.write(
        "a.osz", must(Archive().with({{"a.ogg", "sound"}, {"b.osu", mapText(steady120)}}, {})).bytes());
    folder.write("out/b.osu", "a day's work");
    const CliRun refused = runCli({"convert", set, folder.path("out")});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.error, Catch::Contains("b.osu") && Catch::Contains("--replace"));
    CHECK(filesUnder(folder.path("out")).size() == 1);
    CHECK(folder.read("out/b.osu") == "a day's work");

    CHECK(runCli({"convert", set, folder.path("out"), "--replace"}).status == 0);
    CHECK(folder.read("out/b.osu") == mapText(steady120));
    CHECK(runCli({"convert", set, folder.path("out")}).status == 0);
}

} // namespace
} // namespace tactus
