#include "audio/analysis/timing.h"
#include "tests/bench/table.h"
#include "tests/support/scratch.h"
#include "tools/timing-trial/songs/generator.h"

#include <QProcess>
#include <QStandardPaths>

#include <fmt/format.h>
#include <sys/resource.h>

namespace tactus::bench {
namespace {

double childrenCpuMs() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

// Of every thread of each run, in the program and in the kernel.
std::vector<double> cpuTimesOf(const QString& program, const QStringList& arguments) {
    std::vector<double> times;
    for (int run = 0; run < 5; ++run) {
        const double before = childrenCpuMs();
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error(program.toStdString() + " failed");
        times.push_back(childrenCpuMs() - before);
    }
    return times;
}

} // namespace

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
            yardstick = std::round(table.add(subject + "aubio tempo", {}, cpuTimesOf(aubio, {"tempo", wav})));
        table.add(subject + "tactus-cli time", yardstick, cpuTimesOf(TACTUS_CLI, {"time", wav}));
    }

    trial::writeSong(scratch.path("song.mp3"), generateSong(1, trial::Tempo::Steady, seconds).samples, rate);
    table.time("timing, four-minute MP3: open, decode and time", 1000, 5, [&](int) {
        if (!findTiming(audio::Song(scratch.path("song.mp3"), {})).value().hasSteadyBeat())
            throw std::runtime_error("the MP3 got no beat");
    });
}

} // namespace tactus::bench
