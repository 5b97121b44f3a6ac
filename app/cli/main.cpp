#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "editor-core/document/check_context.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

namespace tactus::cli {
namespace {

Status run(int argc, char** argv) {
    CLI::App app("Reads, checks and converts rhythm game charts, with no display or sound device.",
                 "tactus-cli");
    app.set_version_flag("--version", "tactus-cli " TACTUS_VERSION);
    app.require_subcommand(1);
    app.footer("Exit status: 0 done, 1 `check` found an error, 2 the input or the call was refused.");

    Options options;
    Result<Status> (*chosen)(const Options&) = nullptr;
    const auto addCommand = [&](const char* name, const char* help, decltype(chosen) command) {
        CLI::App* sub = app.add_subcommand(name, help)->fallthrough();
        sub->add_flag("--json", options.json, "Answer with one JSON object");
        return sub->callback([&chosen, command] { chosen = command; });
    };
    const auto addInput = [&](CLI::App* command, const char* name) {
        command
            ->add_option_function<std::string>(
                name, [&](const std::string& path) { options.paths = {path}; },
                "A chart, or a mapset's archive or folder")
            ->required();
        command->add_option("--difficulty", options.difficulty, "Which map of a mapset, by its name");
    };
    const auto addMods = [&](CLI::App* command) {
        command->add_option("--mods", options.mods, "Mods for a catch map, separated by commas")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->transform(CLI::IsMember({"HR", "EZ", "HD", "DT", "HT", "MR"}, CLI::ignore_case));
    };
    const auto addSeed = [&](CLI::App* command) {
        command->add_option("--seed", options.seed, "Fixes pattern picks and challenges");
    };
    app.add_flag("--json", options.json, "Answer with one JSON object");

    CLI::App* command = addCommand("info", "Summarise a chart or a run", info);
    addInput(command, "FILE");
    addMods(command);
    addSeed(command);

    command = addCommand("objects", "List what the game will show, by time", objects);
    addInput(command, "FILE");
    addMods(command);
    addSeed(command);

    command = addCommand("convert", "Write a chart again, for the other game, or easier", convert);
    addInput(command, "IN");
    addSeed(command);
    command->add_option("OUT", options.output, "Its extension picks the format; a mapset unpacks to a folder")
        ->required();
    command->add_option("--to", options.to, "The game to write for")
        ->check(CLI::IsMember({"arrows", "catch"}));
    command->add_option("--tier", options.tier, "Make an easier catch map, of this tier")
        ->transform(CLI::IsMember({"cup", "salad", "platter", "rain"}, CLI::ignore_case));
    command->add_option("--ease", options.ease, "Make an easier level, of this percentage of the difficulty")
        ->check(CLI::Range(1, 99))
        ->excludes("--tier");
    command->add_flag("--for-game", options.forGame,
                      "Write every line as the game's loader takes it, on whole beats");
    command->add_flag("--replace", options.replaces, "Write over files that differ in the folder OUT");

    command =
        addCommand("check", "Find what the game would misplay, and what breaks the ranking criteria", check);
    command->add_option("PATH", options.paths, "Charts, runs, archives, or folders to search")->required();
    command->add_option("--preset", options.preset, "Soft rules for all levels, by name or as a .toml file");

    command = addCommand("play", "Have a perfect player play a chart, by inputs alone", play);
    addInput(command, "FILE");
    command->add_flag("--auto")->description("The only player that the command line has")->required();
    addMods(command);
    addSeed(command);

    command = addCommand("run", "Simulate whole runs, and report on their balance", simulateRuns);
    command->add_option("RUN", options.paths, "A run's .toml file")->required()->expected(1);
    command->add_option("--runs", options.runs, "How many, for each skill")->capture_default_str();
    command->add_option("--skill", options.skills, "The player's, from 0 to 1; several with commas between")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->capture_default_str();
    command->add_option("--modifiers", options.modifiers, "Their names with commas between, or \"random\"")
        ->delimiter(',')
        ->allow_extra_args(false);
    addSeed(command);

    command = addCommand("time", "Find a song's tempo, offset and downbeat", timeSong);
    command->add_option("SONG", options.paths, "A sound file")->required()->expected(1);
    command->add_option("--from", options.spanFrom, "Listen from this millisecond on");
    command->add_option("--to", options.spanTo, "Listen up to this millisecond");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::Done : Status::Refused;
    }

    // The M4A decoder needs one. It is given no arguments, as it would take some for its own.
    int ownArguments = 1;
    const QCoreApplication qt(ownArguments, argv);
    const Result<Status> status = chosen(options);
    if (!status) printNote(status.error());
    if (std::fflush(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write the answer");
    return status.value_or(Status::Refused);
}

/// Running out of memory can also strike in a destructor or a worker, where nothing catches it.
[[noreturn]] void refuseForException() {
    try {
        if (!std::current_exception()) std::abort();
        throw;
    } catch (const std::bad_alloc&) {
        std::fputs("tactus-cli: there is not enough memory for this input\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tactus-cli: %s\n", error.what());
    }
    std::_Exit(int(Status::Refused));
}

} // namespace
} // namespace tactus::cli

int main(int argc, char** argv) {
    std::set_terminate(tactus::cli::refuseForException);
    try {
        return int(tactus::cli::run(argc, argv));
    } catch (...) {
        tactus::cli::refuseForException();
    }
}
