#include "audio/analysis/timing.h"
#include "tests/bench/programs.h"
#include "tests/bench/table.h"
#include "tests/support/scratch.h"
#include "tools/timing-trial/songs/generator.h"

#include <QStandardPaths>

#include <fmt/format.h>

namespace tactus::bench {

void benchTiming(const Table& table) {
    if (!table.wants("timing")) return;
    constexpr int rate = 44100; // as most songs are, so resampling counts
    constexpr double seconds = 240.0 * rate / audio::sampleRate;
    const Scratch scratch;
    const QString aubio = QStandardPaths::findExecutable("aubio");
    if (aubio.isEmpty()) fmt::print("timing: install aubio-tools for the yardstick\n");

    for (const auto& [tempo, name] :
         {std::pair{trial::Tempo::Steady, "steady"}, {trial::Tempo::Drift, "drifting"}}) {
        trial::writeSong(scratch.path("song.wav"), generateSong(1, tempo, seconds).samples, rate);
        const QString wav = QString::fromStdString(scratch.path("song.wav"));
        const std::string subject = fmt::format("timing, {} four-minute WAV: CPU of ", name);
        std::optional<double> yardstick;
        if (!aubio.isEmpty())
            yardstick =
                std::round(table.add(subject + "aubio tempo", {}, {costOf(aubio, {"tempo", wav}).cpuMs}));
        table.add(subject + "tactus-cli time", yardstick, {costOf(TACTUS_CLI, {"time", wav}).cpuMs});
    }

    trial::writeSong(scratch.path("song.mp3"), generateSong(1, trial::Tempo::Steady, seconds).samples, rate);
    table.time("timing, four-minute MP3: open, decode and time", 1000, 5, [&](int) {
        if (!findTiming(audio::Song(scratch.path("song.mp3"), {})).value().hasSteadyBeat())
            throw std::runtime_error("the MP3 got no beat");
    });
}

} // namespace tactus::bench
