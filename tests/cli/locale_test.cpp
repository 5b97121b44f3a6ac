#include "tests/catch/maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/scratch.h"

namespace tactus {
namespace {

TEST_CASE("Answers and written files are the same in any locale, under names that are not ASCII") {
    const Scratch folder;
    const QTemporaryDir locales;
    if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}) !=
        0) {
        WARN("Skipped: a German locale cannot be made");
        return;
    }
    folder.writeClicks("Música/Canción.WAV", 3, {1});
    folder.write("tactus-challenges.toml", "[horizontalbeam]\nlength = 3.5\n");
    const std::string level = folder.write(
        "ñ.txt", "# BPM: 92.5\n# GRID START: 0.125\n# SONG: música\\canción.wav\n"
                 "1.5,arrow,up,6.5,normalarrow\n2.5,pattern,easy,2,6.5\n8,obstacle,0,0,horizontalbeam\n");
    const std::string map =
        folder.write("ñ.osu", osu::mapText("0.5;333,25\n", "9,9,500,2,0,L|300:9,1,140.5\n"));

    const auto everythingUnder = [&](const char* locale) {
        std::string all;
        const auto run = [&](const std::vector<std::string>& arguments) {
            const CliRun answer = runCli(arguments, [&](QProcess& process) {
                QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
                environment.insert("LOCPATH", locales.path());
                environment.insert("LC_ALL", locale);
                process.setProcessEnvironment(environment);
            });
            CHECK(answer.status < 2);
            all += answer.out + answer.error;
        };
        for (const std::string& file : {level, map}) {
            for (const char* const command : {"info", "objects", "check"}) {
                run({command, file});
                run({command, file, "--json"});
            }
            run({"play", file, "--auto", "--json"});
            const std::string copy = "é" + file.substr(file.size() - 4);
            run({"convert", file, folder.path(copy), "--for-game"});
            all += folder.read(copy);
            // The next check would take it for a second difficulty.
            if (file == map) std::filesystem::remove(folder.path(copy));
        }
        return all;
    };
    const std::string plain = everythingUnder("C");
    CHECK_THAT(plain, Catch::Contains("# SONG: é song.wav") && Catch::Contains("0.5,333.25"));
    CHECK(everythingUnder("de_DE.UTF-8") == plain);
    CHECK(everythingUnder("C.UTF-8") == plain);
}

} // namespace
} // namespace tactus
