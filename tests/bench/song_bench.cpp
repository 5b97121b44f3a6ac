#include "audio/decoding/decoder.h"
#include "audio/song.h"
#include "audio/song_file.h"
#include "tests/bench/table.h"
#include "tests/support/scratch.h"
#include "tools/timing-trial/songs/generator.h"

#include <thread>

namespace tactus::bench {
namespace {

void decodeStraight(const std::filesystem::path& path) {
    const std::unique_ptr<audio::Decoder> decoder = audio::openDecoder(path).value();
    std::vector<float> samples(1 << 16);
    while (decoder->read(samples) > 0) {
    }
}

void benchSong(const Table& table, const std::string& subject, const std::filesystem::path& path) {
    std::vector<double> playable;
    std::vector<double> whole;
    std::vector<double> straight;
    for (int run = 0; run < 5; ++run) {
        straight.push_back(msOf([&] { decodeStraight(path); }));
        const double start = steadyMs();
        const audio::Song song(path, {});
        const auto timeWhen = [&](const auto& holds) {
            while (!holds()) std::this_thread::sleep_for(std::chrono::microseconds(500));
            return steadyMs() - start;
        };
        const auto isDone = [&] { return song.state() != audio::Song::State::Loading; };
        playable.push_back(timeWhen([&] {
            std::array<audio::Level, 1> first{};
            song.levels(0, audio::sampleRate, first);
            return first[0] != audio::Level{} || isDone();
        }));
        whole.push_back(timeWhen(isDone));
        if (song.state() == audio::Song::State::Failed) throw std::runtime_error(song.error());
    }
    table.add(subject + ": playable", 50, playable);
    const double ours = table.add(subject + ": whole", {}, whole);
    table.atMost(subject + ": whole, times the decoder alone", ours / medianOf(straight), 0.6);
}

} // namespace

void benchSongs(const Table& table) {
    if (!table.wants("song of four minutes")) return;
    const Scratch folder;
    for (const int rate : {44100, 48000}) {
        const double seconds = 240.0 * rate / audio::sampleRate;
        trial::writeSong(folder.path("song.mp3"), generateSong(1, trial::Tempo::Steady, seconds).samples,
                         rate);
        benchSong(table, fmt::format("song of four minutes, MP3 at {} Hz", rate), folder.path("song.mp3"));
    }
    if (const auto written = audio::writeOggVorbis(folder.path("song.mp3"), folder.path("song.ogg"));
        !written)
        throw std::runtime_error(written.error());
    benchSong(table, "song of four minutes, Ogg at 48000 Hz", folder.path("song.ogg"));
}

} // namespace tactus::bench
