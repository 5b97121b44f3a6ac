#include "editor-core/catch/format/header.h"
#include "editor-core/document/archive.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "widgets/look/skin.h"

#include <QFile>
#include <QImageReader>

namespace tactus {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t mostSkinFileBytes = 16 << 20;
constexpr int longestSkinSide = 2048;

/// By their names in lower case.
std::map<std::string, fs::path> filesOfSkinFolder(const fs::path& folder) {
    std::map<std::string, fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::string name = entry->path().filename().string();
        std::ranges::transform(name, name.begin(), lowerCase);
        if (std::error_code ignored; entry->is_regular_file(ignored))
            files.emplace(std::move(name), entry->path());
    }
    return files;
}

class SkinReader {
public:
    SkinReader(const fs::path& path, const std::optional<Archive>& archive)
        : m_archive(archive), m_package(archive ? packageOf(*archive, path) : nullptr),
          m_files(filesOfSkinFolder(path)) {
        m_skin.name = (archive ? path.stem() : (path / "").parent_path().filename()).string();
    }

    Result<Skin> read() {
        readPictures();
        readSamples();
        readColours();
        if (m_hasPart) return std::move(m_skin);
        if (!m_skin.refused.empty()) return failure("{}", m_skin.refused.front());
        return failure("it has no fruit, catcher, colours or hitsounds");
    }

private:
    void refuse(const std::string& name, std::string_view cause) {
        m_skin.refused.push_back(fmt::format("{} {}", name, cause));
    }

    std::optional<fs::path> find(const std::string& name) {
        const Archive::Entry* const entry = m_archive ? m_archive->find(name) : nullptr;
        const auto file = m_files.find(name);
        if (entry == nullptr && file == m_files.end()) return std::nullopt;
        std::error_code ignored;
        if ((entry != nullptr ? entry->size : fs::file_size(file->second, ignored)) <= mostSkinFileBytes)
            return entry != nullptr ? m_package->find(entry->name) : file->second;
        refuse(name, fmt::format("is larger than {} MB", mostSkinFileBytes >> 20));
        return std::nullopt;
    }

    QImage imageNamed(const std::string& name) {
        const std::optional<fs::path> path = find(name);
        if (!path) return {};
        QFile file(*path);
        QImageReader reader(&file);
        const QSize size = reader.size();
        if (size.width() > longestSkinSide || size.height() > longestSkinSide) {
            refuse(name, fmt::format("is {}×{} pixels, and the limit is {} a side", size.width(),
                                     size.height(), longestSkinSide));
            return {};
        }
        QImage image = reader.format() == "png" || reader.format() == "jpeg" ? reader.read() : QImage();
        if (image.isNull()) refuse(name, "is not a picture that can be read");
        // Qt would draw a file named @2x at half its size.
        image.setDevicePixelRatio(1);
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

    /// What is larger than `most` is cut to it: around its middle, or from its top down.
    Skin::Picture picture(const std::string& stem, QSize most, bool hangsFromTop = false) {
        for (const auto& [suffix, density] : {std::pair("@2x", 2), std::pair("", 1)}) {
            for (const char* const ending : {".png", ".jpg"}) {
                const QImage image = imageNamed(stem + suffix + ending);
                if (image.isNull()) continue;
                const QSize kept = image.size().boundedTo(most * density);
                const QPoint corner((image.width() - kept.width()) / 2,
                                    hangsFromTop ? 0 : (image.height() - kept.height()) / 2);
                m_hasPart = true;
                return {image.copy({corner, kept}), QSizeF(kept) / density};
            }
        }
        return {};
    }

    /// Of an animation, the first frame.
    Skin::Picture catcher(const std::string& stem) {
        constexpr QSize most(640, 480);
        const Skin::Picture frame = picture(stem + "-0", most, true);
        return frame ? frame : picture(stem, most, true);
    }

    void readPictures() {
        constexpr std::array shapes{"pear", "grapes", "apple", "orange", "bananas", "drop"};
        constexpr QSize mostFruit(160, 160);
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            const std::string stem = fmt::format("fruit-{}", shapes[i]);
            m_skin.fruits[i] = {picture(stem, mostFruit), picture(stem + "-overlay", mostFruit)};
        }
        m_skin.catchers = {catcher("fruit-catcher-idle"), catcher("fruit-catcher-kiai"),
                           catcher("fruit-catcher-fail")};
        if (!m_skin.catchers.front()) m_skin.catchers.front() = catcher("fruit-ryuuta");
    }

    Skin::Sample sample(const std::string& stem) {
        for (const char* const ending : {".wav", ".mp3", ".ogg"}) {
            const std::optional<fs::path> path = find(stem + ending);
            if (!path) continue;
            // A skin silences a sound with an empty file, or with a bare header.
            constexpr std::uintmax_t mostSilentBytes = 128;
            std::error_code ignored;
            const auto read = audio::loadSample(*path);
            if (read || fs::file_size(*path, ignored) <= mostSilentBytes) {
                m_hasPart = true;
                return read.value_or(nullptr);
            }
            refuse(stem + ending, "is not a sound of at most a minute");
        }
        return std::nullopt;
    }

    void readSamples() {
        constexpr std::array sets{"normal", "soft", "drum"};
        constexpr std::array sounds{"hitnormal", "hitwhistle", "hitfinish", "hitclap", "slidertick"};
        for (std::size_t sound = 0; sound < sounds.size(); ++sound) {
            const Skin::Sample bare = sample(sounds[sound]);
            for (std::size_t set = 0; set < sets.size(); ++set) {
                const Skin::Sample own = sample(fmt::format("{}-{}", sets[set], sounds[sound]));
                m_skin.samples[set][sound] = own ? own : bare;
            }
        }
    }

    void readColours() {
        const std::optional<fs::path> path = find("skin.ini");
        if (!path) return;
        const Result<Document> ini = readFile(*path, 1 << 20).and_then(Document::fromBytes);
        if (!ini) return refuse("skin.ini", "cannot be read");
        std::size_t number = 0;
        for (const Line& line : ini->lines()) {
            ++number;
            const std::string_view key = trimmed(line.text().substr(0, line.text().find(':')));
            const bool isCombo =
                key.size() == 6 && startsWithIgnoringCase(key, "Combo") && key[5] >= '1' && key[5] <= '8';
            const bool isCatcher = equalsIgnoringCase(key, "HyperDash");
            if (!isCombo && !isCatcher && !equalsIgnoringCase(key, "HyperDashFruit")) continue;
            // Without its key, whose letter case matters in a map and not here.
            const osu::ColourLine read =
                osu::parseColour(line.text().substr(std::min(line.text().size(), line.text().find(':'))));
            if (read.flaw != osu::Flaw::None) {
                refuse(fmt::format("skin.ini:{}", number), "is not a colour such as 255,128,0");
                continue;
            }
            const QRgb tint = qRgb(read.colour.red, read.colour.green, read.colour.blue);
            m_hasPart = true;
            if (isCombo)
                m_skin.comboColours.push_back(tint);
            else
                (isCatcher ? m_skin.hyperCatcher : m_skin.hyperFruit) = tint;
        }
        if (!m_skin.hyperFruit) m_skin.hyperFruit = m_skin.hyperCatcher;
    }

    std::optional<Archive> m_archive;
    std::shared_ptr<Package> m_package;
    std::map<std::string, fs::path> m_files;
    Skin m_skin;
    bool m_hasPart = false;
};

} // namespace

bool isSkin(const fs::path& path) {
    if (hasExtension(path, ".osk")) return true;
    const std::map<std::string, fs::path> files = filesOfSkinFolder(path);
    const auto names = files | std::views::keys;
    return std::ranges::none_of(names, [](const std::string& name) { return name.ends_with(".osu"); }) &&
           std::ranges::any_of(names, [](const std::string& name) {
               return name == "skin.ini" || (name.starts_with("fruit-") && name.ends_with(".png"));
           });
}

Result<Skin> readSkin(const fs::path& path) {
    std::optional<Archive> archive;
    if (std::error_code ignored; !fs::is_directory(path, ignored)) {
        Result<Archive> opened = Archive::open(path);
        if (!opened) return tl::unexpected(opened.error());
        archive = std::move(*opened);
    }
    return SkinReader(path, archive).read().map_error([&](const std::string& cause) {
        return path.string() + ": " + cause;
    });
}

} // namespace tactus
