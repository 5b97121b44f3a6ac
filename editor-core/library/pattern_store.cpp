#include "editor-core/library/pattern_store.h"

#include "editor-core/document/archive.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <algorithm>

namespace tactus {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostOwnPatterns = 2000;
constexpr int mostNamesakes = 30;
constexpr std::size_t mostLibraryBytes = std::size_t{8} << 20;

/// Patterns travel between systems, so the name must do on all of them.
Result<> checkPatternName(std::string_view name) {
    constexpr std::size_t longestName = 120;
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    if (name.empty()) return failure("A pattern needs a name.");
    if (name.size() > longestName) return failure("That name is too long for a file.");
    const auto isForbidden = [&](char c) {
        return (c >= 0 && c < ' ') || forbidden.find(c) != std::string_view::npos;
    };
    if (name.starts_with('.') || std::ranges::any_of(name, isForbidden))
        return failure("A name cannot start with a point or hold any of {}", forbidden);
    return {};
}

bool precedesByName(const LibraryPattern& a, const LibraryPattern& b) {
    return std::ranges::lexicographical_compare(a.name, b.name, {}, lowerCase, lowerCase);
}

} // namespace

PatternStore::PatternStore(fs::path folder, const PatternFormat& format)
    : m_folder(std::move(folder)), m_format(format) {
    reread();
}

void PatternStore::reread() {
    m_patterns.clear();
    m_troubles.clear();
    std::error_code error;
    for (fs::directory_iterator entry(m_folder, error), end; !error && entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        if (!hasExtension(file, m_format.extension) || file.filename().string().starts_with('.')) continue;
        if (m_patterns.size() + m_troubles.size() == mostOwnPatterns) {
            m_troubles.insert(m_troubles.begin(),
                              fmt::format("Only {} patterns are shown.", mostOwnPatterns));
            break;
        }
        if (Result<LibraryPattern> pattern = read(file))
            m_patterns.push_back(std::move(*pattern));
        else
            m_troubles.push_back("A pattern is left out: " + pattern.error());
    }
    std::ranges::sort(m_patterns, precedesByName);
}

std::string PatternStore::fileNameOf(std::string_view name) const {
    return fmt::format("{}{}", name, m_format.extension);
}

std::optional<fs::path> PatternStore::fileOf(std::string_view name) const {
    return findNamedFile(m_folder, fileNameOf(name));
}

Result<LibraryPattern> PatternStore::read(const fs::path& file) const {
    return readFile(file, largestPatternFile).and_then([&](const std::string& bytes) {
        return readPatternFile(m_format, file.filename().string(), bytes);
    });
}

Result<> PatternStore::write(const LibraryPattern& pattern) const {
    const std::string text = patternFileText(m_format, pattern);
    const std::string fileName = fileNameOf(pattern.name);
    // Nothing is kept that would not come back.
    if (const auto again = m_format.read(fileName, text); !again) return failure("{}", again.error());
    std::error_code ignored;
    fs::create_directories(m_folder, ignored);
    return writeFile(m_folder / fileName, text);
}

Result<> PatternStore::add(const LibraryPattern& pattern) {
    if (Result<> checked = checkPatternName(pattern.name); !checked) return checked;
    if (fileOf(pattern.name)) return failure("You have a pattern {} already.", excerpt(pattern.name));
    return write(pattern).map([&] { reread(); });
}

Result<> PatternStore::replace(const std::string& name, const LibraryPattern& pattern) {
    if (Result<> checked = checkPatternName(pattern.name); !checked) return checked;
    const std::optional<fs::path> old = fileOf(name);
    if (!old) return add(pattern);
    if (fileOf(pattern.name).value_or(*old) != *old)
        return failure("You have a pattern {} already.", excerpt(pattern.name));

    std::error_code error;
    fs::rename(*old, m_folder / fileNameOf(pattern.name), error);
    if (error) return failure("{}: {}", old->string(), error.message());
    Result<> written = write(pattern);
    reread();
    return written;
}

Result<fs::path> PatternStore::remove(const std::string& name) {
    const std::optional<fs::path> file = fileOf(name);
    const fs::path deleted = unusedPath(m_folder / "deleted" / fileNameOf(name));
    std::error_code error = std::make_error_code(std::errc::no_such_file_or_directory);
    if (file) fs::create_directories(deleted.parent_path(), error);
    if (!error) fs::rename(*file, deleted, error);
    reread();
    if (error) return failure("{} cannot be deleted: {}.", excerpt(name), error.message());
    return deleted;
}

Result<LibraryPattern> PatternStore::restore(const fs::path& deleted, const std::string& name) {
    Result<LibraryPattern> restored = read(deleted).and_then([&](LibraryPattern pattern) {
        pattern.name = name;
        return keep(std::move(pattern));
    });
    std::error_code ignored;
    if (restored) fs::remove(deleted, ignored);
    return restored;
}

Result<LibraryPattern> PatternStore::keep(LibraryPattern pattern) {
    if (!checkPatternName(pattern.name)) pattern.name = "Imported";
    const std::string wanted = pattern.name;
    for (int number = 2; fileOf(pattern.name); ++number) {
        const auto own = std::ranges::find(m_patterns, pattern.name, &LibraryPattern::name);
        if (own != m_patterns.end() && m_format.write(*own) == m_format.write(pattern)) return *own;
        if (number > mostNamesakes)
            return failure("You have {} patterns called {}.", mostNamesakes, excerpt(wanted));
        pattern.name = fmt::format("{} {}", wanted, number);
    }
    if (m_patterns.size() >= mostOwnPatterns)
        return failure("You have {} patterns already.", mostOwnPatterns);
    return write(pattern).map([&] {
        m_patterns.insert(std::ranges::upper_bound(m_patterns, pattern, precedesByName), pattern);
        return pattern;
    });
}

Result<> PatternStore::readLibrary(const fs::path& file,
                                   const std::function<void(Result<LibraryPattern>)>& take) const {
    const Result<Archive> archive = Archive::open(file);
    if (!archive) return failure("{}", archive.error());
    std::vector<Archive::Entry> entries;
    std::uint64_t size = 0;
    for (const Archive::Entry& entry : archive->entries()) {
        if (!hasExtension(entry.name, m_format.extension) || isLitter(entry.name)) continue;
        entries.push_back(entry);
        size += entry.size;
    }
    const std::string name = file.filename().string();
    if (entries.empty()) return failure("{}: it holds no {} file", name, m_format.extension);
    if (entries.size() > mostOwnPatterns || size > mostLibraryBytes)
        return failure("{}: it holds more than {} patterns or {} MB", name, mostOwnPatterns,
                       mostLibraryBytes >> 20);
    return archive->read(entries, [&](const Archive::Entry& entry, const std::string& bytes) {
        take(readPatternFile(m_format, fs::path(entry.name).filename().string(), bytes));
        return Result<>();
    });
}

PatternStore::Imported PatternStore::import(const std::vector<fs::path>& files) {
    Imported imported;
    const auto take = [&](Result<LibraryPattern> pattern) {
        if (pattern) pattern = keep(std::move(*pattern));
        if (pattern)
            imported.patterns.push_back(std::move(*pattern));
        else
            imported.refusals.push_back(pattern.error());
    };
    for (const fs::path& file : files) {
        if (!hasExtension(file, libraryExtension))
            take(read(file));
        else if (const Result<> outcome = readLibrary(file, take); !outcome)
            imported.refusals.push_back(outcome.error());
    }
    return imported;
}

Result<> PatternStore::exportLibrary(const fs::path& file) const {
    if (m_patterns.empty()) return failure("You have no patterns of your own yet.");
    std::vector<Member> members;
    members.reserve(m_patterns.size());
    for (const LibraryPattern& pattern : m_patterns)
        members.push_back({fileNameOf(pattern.name), patternFileText(m_format, pattern)});
    return Archive().with(members, {}).and_then([&](const Archive& archive) {
        return writeFile(file, archive.bytes());
    });
}

} // namespace tactus
