#include "audio/decoding/decoder.h"

#include "audio/decoding/formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <vector>

namespace tactus::audio {
namespace {

std::string bytesAt(std::ifstream& file, std::streamoff offset, std::size_t count) {
    std::string bytes(count, '\0');
    file.clear();
    file.seekg(offset).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

// Some taggers put an ID3 tag in front of any format.
std::streamoff id3TagSize(std::ifstream& file) {
    const std::string header = bytesAt(file, 0, 10);
    if (!header.starts_with("ID3")) return 0;
    std::streamoff size = 0;
    for (const char sevenBits : header.substr(6)) size = size << 7 | (sevenBits & 0x7f);
    return size + std::ssize(header);
}

Result<std::unique_ptr<Decoder>> openByContent(const std::filesystem::path& path,
                                               const std::stop_token& stop) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found) return failure("there is no such file");
    if (error) return failure(error.message());
    if (!is_regular_file(status)) return failure("it is not a file");
    if (std::filesystem::is_empty(path, error)) return failure("the file is empty");
    std::ifstream file(path, std::ios::binary);
    if (!file) return failure(std::generic_category().message(errno));

    if (bytesAt(file, 4, 4) == "ftyp") return openM4a(path, stop);
    constexpr std::array sndfileMarks{"RIFF", "RIFX", "RF64", "riff", "FORM", "fLaC", "OggS"};
    const std::string mark = bytesAt(file, id3TagSize(file), 4);
    if (std::ranges::find(sndfileMarks, mark) != sndfileMarks.end()) return openWithSndfile(path, stop);
    return openMp3(path, stop); // the one format with no mark at its start
}

} // namespace

bool Decoder::skip(Frame count) {
    constexpr Frame step = 4096;
    const int channels = format().channels;
    std::vector<float> dropped(step * channels);
    while (count > 0) {
        const Frame done = read(std::span(dropped).first(std::min(count, step) * channels));
        if (done == 0) break;
        count -= done;
    }
    return count == 0;
}

std::string cannotRead(const std::filesystem::path& path, std::string_view cause) {
    if (cause.ends_with('.')) cause.remove_suffix(1);
    return fmt::format("Cannot read \"{}\": {}.", path.filename().string(), cause);
}

Result<std::unique_ptr<Decoder>> openDecoder(const std::filesystem::path& path, const std::stop_token& stop) {
    constexpr int lowestRate = 1000; // below it, a few bytes would resample to gigabytes
    constexpr int highestRate = 768'000;
    constexpr int mostChannels = 64;
    const auto refuse = [&](std::string_view cause) { return failure(cannotRead(path, cause)); };

    auto decoder = openByContent(path, stop);
    if (!decoder) return refuse(decoder.error());
    const SourceFormat format = (*decoder)->format();
    if (format.length <= 0) return refuse("it holds no sound");
    if (format.rate > highestRate || format.channels > mostChannels)
        return refuse(
            fmt::format("{} channels at {} Hz is more than Tactus takes", format.channels, format.rate));
    if (format.isTooLong()) return refuse("it is longer than three hours");
    if (format.rate < lowestRate) return refuse(fmt::format("{} Hz is less than Tactus takes", format.rate));
    return decoder;
}

} // namespace tactus::audio
