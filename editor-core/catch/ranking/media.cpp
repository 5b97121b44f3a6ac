#include "editor-core/catch/ranking/media.h"

#include "editor-core/document/text.h"

#include <bit>
#include <fstream>

namespace tactus::osu {
namespace {

/// Far more segments, boxes or tags than stand before what is sought in any real file.
constexpr int mostMediaParts = 4096;

/// Reads zeros past the end.
class MediaFile {
public:
    explicit MediaFile(const std::filesystem::path& path) : m_file(path, std::ios::binary) {}

    std::string text(std::uint64_t at, std::size_t count) {
        std::string bytes(count, '\0');
        m_file.clear();
        m_file.seekg(std::streamoff(at)).read(bytes.data(), std::ssize(bytes));
        return bytes;
    }
    std::uint64_t wide(std::uint64_t at, std::size_t count) {
        std::uint64_t value = 0;
        for (const char byte : text(at, count)) value = value << 8 | std::uint8_t(byte);
        return value;
    }
    std::uint32_t big(std::uint64_t at, std::size_t count) { return std::uint32_t(wide(at, count)); }
    std::uint32_t little(std::uint64_t at, std::size_t count) {
        std::uint32_t value = 0;
        while (count-- > 0) value = value << 8 | big(at + count, 1);
        return value;
    }

private:
    std::ifstream m_file;
};

PictureFacts jpegSize(MediaFile& file) {
    std::uint64_t at = 2;
    for (int part = 0; part < mostMediaParts && file.big(at, 1) == 0xFF; ++part) {
        const std::uint32_t mark = file.big(at + 1, 1);
        const bool startsFrame = (mark & 0xF0) == 0xC0 && mark != 0xC4 && mark != 0xC8 && mark != 0xCC;
        if (startsFrame) return {file.big(at + 7, 2), file.big(at + 5, 2)};
        at += mark == 0xFF ? 1 : 2 + file.big(at + 2, 2);
    }
    return {};
}

/// The content of an MP4's box.
struct Mp4Box {
    std::uint64_t from = 0;
    std::uint64_t to = 0;
};

/// Empty if there is none.
Mp4Box boxIn(MediaFile& file, Mp4Box outer, std::string_view name) {
    for (int part = 0; part < mostMediaParts && outer.from + 8 <= outer.to; ++part) {
        const std::uint64_t at = outer.from;
        const bool isWide = file.big(at, 4) == 1;
        const std::uint64_t size = isWide ? file.wide(at + 8, 8) : file.big(at, 4);
        if (size < 8 || size > outer.to - at) break;
        if (file.text(at + 4, 4) == name) return {at + (isWide ? 16 : 8), at + size};
        outer.from += size;
    }
    return {};
}

VideoFacts mp4Facts(MediaFile& file) {
    constexpr int mostTracks = 16;
    VideoFacts facts;
    Mp4Box rest = boxIn(file, {0, std::uint64_t{1} << 48}, "moov");
    for (int count = 0; count < mostTracks; ++count) {
        const Mp4Box track = boxIn(file, rest, "trak");
        if (track.to == 0) break;
        rest.from = track.to;
        Mp4Box box = boxIn(file, track, "mdia");
        const std::string kind = file.text(boxIn(file, box, "hdlr").from + 8, 4);
        if (kind == "soun") facts.hasSound = true;
        if (kind != "vide" || !facts.codec.empty()) continue;
        for (const char* const name : {"minf", "stbl", "stsd"}) box = boxIn(file, box, name);
        if (box.to == 0) continue;
        facts.codec = file.text(box.from + 12, 4);
        facts.isH264 = facts.codec.starts_with("avc");
        facts.size = {file.big(box.from + 40, 2), file.big(box.from + 42, 2)};
    }
    return facts;
}

VideoFacts aviFacts(MediaFile& file) {
    VideoFacts facts;
    std::string kind;
    std::uint64_t at = 12;
    for (int part = 0; part < mostMediaParts && file.text(at + 8, 4) != "movi"; ++part) {
        const std::string name = file.text(at, 4);
        if (name == "strh") kind = file.text(at + 8, 4);
        if (name == "strf" && kind == "auds") facts.hasSound = true;
        if (name == "strf" && kind == "vids") {
            facts.size = {file.little(at + 12, 4), file.little(at + 16, 4)};
            facts.codec = file.text(at + 24, 4);
            facts.isH264 = facts.codec.ends_with("264") || startsWithIgnoringCase(facts.codec, "avc");
        }
        // A list's chunks follow its name.
        at += name == "LIST" ? 12 : 8 + (std::uint64_t{file.little(at + 4, 4)} + 1) / 2 * 2;
    }
    return facts;
}

VideoFacts flvFacts(MediaFile& file) {
    constexpr std::uint32_t videoTag = 9, soundFlag = 4, h264 = 7;
    VideoFacts facts{.hasSound = (file.big(4, 1) & soundFlag) != 0};
    const std::string start = file.text(0, 4096);
    const auto numberNamed = [&](const std::string& name) -> std::uint32_t {
        const std::size_t at = start.find(char(name.size()) + name + '\0');
        const double value =
            at == std::string::npos ? 0 : std::bit_cast<double>(file.wide(at + name.size() + 2, 8));
        return value > 0 && value < 1e6 ? std::uint32_t(value) : 0;
    };
    facts.size = {numberNamed("width"), numberNamed("height")};
    std::uint64_t at = file.big(5, 4) + 4;
    for (int part = 0; part < mostMediaParts && facts.codec.empty(); ++part, at += 15 + file.big(at + 1, 3)) {
        if (file.big(at, 1) != videoTag) continue;
        const std::uint32_t codec = file.big(at + 11, 1) & 15;
        facts.codec = fmt::format("FLV codec {}", codec);
        facts.isH264 = codec == h264;
    }
    return facts;
}

} // namespace

Result<PictureFacts> readPicture(const std::filesystem::path& path) {
    MediaFile file(path);
    const std::string start = file.text(0, 4);
    PictureFacts size;
    if (start == "\x89PNG") size = {file.big(16, 4), file.big(20, 4)};
    if (start == "GIF8") size = {file.little(6, 2), file.little(8, 2)};
    if (start.starts_with("\xFF\xD8")) size = jpegSize(file);
    // A negative height means that the rows run down.
    if (start.starts_with("BM"))
        size = {file.little(18, 4), std::min(file.little(22, 4), 0 - file.little(22, 4))};
    if (size.width == 0 || size.height == 0) return failure("it is not a PNG or JPEG picture");
    return size;
}

Result<VideoFacts> readVideo(const std::filesystem::path& path) {
    MediaFile file(path);
    const VideoFacts facts = file.text(0, 3) == "FLV"    ? flvFacts(file)
                             : file.text(8, 4) == "AVI " ? aviFacts(file)
                                                         : mp4Facts(file);
    if (facts.codec.empty()) return failure("it is not an MP4, AVI or FLV video");
    return facts;
}

} // namespace tactus::osu
