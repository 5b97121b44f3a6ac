#pragma once

#include "editor-core/document/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <sndfile.hh>

#include <cmath>
#include <vector>

namespace tactus {

/// A temporary folder whose name is not ASCII.
class Scratch {
public:
    std::filesystem::path path(const std::string& name = {}) const {
        return QDir(m_folder.path()).filesystemPath() / name;
    }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories(path(name).parent_path());
        if (const Result<> written = writeFile(path(name), bytes); !written)
            throw std::runtime_error(written.error());
        return path(name);
    }

    std::string read(const std::string& name) const {
        return readFile(path(name), std::size_t{1} << 30).value();
    }

    /// A 48 kHz WAV that is silent but for one sample at each of the given seconds.
    std::filesystem::path writeClicks(const std::string& name, double seconds,
                                      const std::vector<double>& clicks) const {
        std::vector<float> samples(std::size_t(seconds * rate));
        for (const double click : clicks) samples.at(std::llround(click * rate)) = 0.5F;
        std::filesystem::create_directories(path(name).parent_path());
        SndfileHandle(path(name).c_str(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, rate)
            .write(samples.data(), std::ssize(samples));
        return path(name);
    }

    /// The seconds at which such a file clicks.
    static std::vector<double> clicksIn(const std::filesystem::path& song) {
        SndfileHandle file(song.c_str());
        std::vector<float> samples(file.frames() * file.channels());
        file.read(samples.data(), std::ssize(samples));
        std::vector<double> clicks;
        for (sf_count_t frame = 0; frame < file.frames(); ++frame) {
            if (samples[frame * file.channels()] > 0.25F) clicks.push_back(double(frame) / file.samplerate());
        }
        return clicks;
    }

private:
    static constexpr int rate = 48000;

    QTemporaryDir m_folder{QDir::tempPath() + QString::fromUtf8("/曲 é-XXXXXX")};
};

} // namespace tactus
