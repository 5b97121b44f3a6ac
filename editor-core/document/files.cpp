#include "editor-core/document/files.h"

#include "editor-core/document/system.h"
#include "editor-core/document/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <zlib.h>

#include <algorithm>
#include <fstream>

namespace tactus {
namespace {

namespace fs = std::filesystem;

QString qtName(const fs::path& path) {
    return QFile(path).fileName();
}

std::optional<fs::path> entryIgnoringCase(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const auto comparable = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    const QString wanted = comparable(QString::fromStdString(name.string()));
    for (const QString& entry : QDir(folder).entryList(QDir::AllEntries | QDir::Hidden)) {
        if (comparable(entry) == wanted) return folder / entry.toStdString();
    }
    return std::nullopt;
}

} // namespace

Result<std::string> readFile(const fs::path& path, std::size_t mostBytes) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return failure("{}: {}", path.string(), error.message());
    if (size > mostBytes)
        return failure("{}: it is larger than the limit of {} MB", path.string(), mostBytes >> 20);

    // Not through Qt, which cannot name a file whose name is not UTF-8.
    std::string bytes(size, '\0');
    errno = 0;
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        return failure("{}: {}", path.string(), std::generic_category().message(errno != 0 ? errno : EIO));
    return bytes;
}

Result<> writeFile(const fs::path& path, std::string_view bytes) {
    // Qt would write it under another name.
    std::error_code error;
    if (const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
        QFile(real).filesystemFileName() != real)
        return failure("{}: its path is not UTF-8 text; rename it, or save under another name",
                       path.string());
    QSaveFile file(qtName(path));
    const auto refusal = [&] { return failure("{}: {}", path.string(), file.errorString().toStdString()); };
    // Qt's commit flushes and syncs too, but goes on to replace the file when either has failed.
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush())
        return refusal();
    if (error = syncDescriptor(file.handle()); error)
        return failure("{}: {}", path.string(), error.message());
    if (!file.commit()) return refusal();
    return syncToDisk(fs::canonical(path, error).parent_path());
}

Result<> syncToDisk(const fs::path& path) {
    const std::error_code error = syncPath(path);
    return error ? failure("{}: {}", path.string(), error.message()) : Result<>();
}

Fingerprint fingerprintOf(std::string_view bytes) {
    return Fingerprint{bytes.size()} << 32 |
           crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

Result<> copyFile(const fs::path& from, const fs::path& to) {
    constexpr std::size_t mostBytes = std::size_t{512} << 20;
    return readFile(from, mostBytes).and_then([&](const std::string& bytes) { return writeFile(to, bytes); });
}

std::optional<fs::path> findNamedFile(const fs::path& folder, std::string_view name) {
    std::string portable(name);
    std::ranges::replace(portable, '\\', '/');
    std::optional<fs::path> found = folder.empty() ? "." : folder;
    for (const fs::path& part : fs::path(portable)) {
        found = entryIgnoringCase(*found, part);
        if (!found) return std::nullopt;
    }
    std::error_code error;
    return fs::is_regular_file(*found, error) ? found : std::nullopt;
}

std::string nameFrom(const fs::path& folder, const fs::path& file) {
    // Only the folders' links are followed: a linked song is known by the name that the user gave it.
    std::error_code error;
    const fs::path way =
        fs::proximate(fs::absolute(file).parent_path(), folder.empty() ? "." : folder, error);
    return (error ? fs::absolute(file) : (way / file.filename()).lexically_normal()).generic_string();
}

std::string plainName(const fs::path& file) {
    const auto plain = [](const fs::path& part) {
        // Decomposing keeps the letter of an accented one.
        return QString::fromStdString(part.string())
            .normalized(QString::NormalizationForm_KD)
            .remove(QRegularExpression(R"([^\w .()&'+-])"))
            .trimmed()
            .toStdString();
    };
    const std::string stem = plain(file.stem());
    return (stem.empty() ? "file" : stem) + plain(file.extension());
}

fs::path unusedPath(const fs::path& wanted) {
    std::error_code error;
    return unusedPath(wanted, [&](const fs::path& path) { return fs::exists(path, error); });
}

fs::path unusedPath(const fs::path& wanted, const std::function<bool(const fs::path&)>& isTaken) {
    fs::path path = wanted;
    for (int number = 2; isTaken(path); ++number)
        path.replace_filename(
            fmt::format("{} {}{}", wanted.stem().string(), number, wanted.extension().string()));
    return path;
}

bool staysInFolder(std::string_view name) {
    std::string path(name);
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':')) return false;
    return path.find('\0') == std::string::npos && ('/' + path + '/').find("/../") == std::string::npos;
}

std::string portableName(std::string_view stem, std::string_view extension) {
    std::string name(atMostBytes(stem, 240));
    std::erase_if(name, [](unsigned char c) {
        return c < ' ' || c == 0x7F ||
               std::string_view("\"<>|:*?\\/").find(char(c)) != std::string_view::npos;
    });
    name += extension;
    name.erase(name.find_last_not_of(". ") + 1);
    name.erase(0, name.find_first_not_of(". "));
    return name.empty() ? "Untitled" : name;
}

bool hasExtension(const std::filesystem::path& path, std::string_view extension) {
    return equalsIgnoringCase(path.extension().string(), extension);
}

bool isLitter(std::string_view name) {
    return std::ranges::any_of(std::array{"__MACOSX", ".DS_Store", "Thumbs.db"}, [&](const char* litter) {
        return name.find(litter) != std::string_view::npos;
    });
}

bool liesIn(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::relative(file, folder, error);
    return !error && staysInFolder(real.generic_string());
}

std::string keyOfPath(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    const QByteArray name = QByteArray::fromStdString((error ? path : real).string());
    return QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex().toStdString();
}

void deleteOldest(const std::vector<fs::path>& files, std::uintmax_t mostBytes) {
    std::error_code error;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> byAge;
    for (const fs::path& file : files) byAge.emplace(fs::last_write_time(file, error), file);
    std::uintmax_t total = 0;
    for (const auto& [time, file] : byAge) {
        const std::uintmax_t size = fs::file_size(file, error);
        if (!error && std::exchange(total, total + size) > 0 && total > mostBytes) fs::remove(file, error);
    }
}

std::vector<fs::path> filesUnder(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) files.push_back(entry->path());
    }
    return files;
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code error;
    return fs::equivalent(a, b, error);
}

} // namespace tactus
