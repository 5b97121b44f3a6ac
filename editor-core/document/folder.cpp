#include "editor-core/document/folder.h"

#include "editor-core/document/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <deque>

namespace tactus {
namespace {

namespace fs = std::filesystem;

std::string lookupName(std::string_view name) {
    const QString path = QDir::cleanPath(QString::fromUtf8(name.data(), std::ssize(name)).replace('\\', '/'));
    return path.normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

} // namespace

Folder::Folder(fs::path path, SoundReader readSound, const Folder* before)
    : m_path(path.empty() ? "." : std::move(path)), m_readSound(readSound) {
    list();
    index();
    if (before == nullptr || before->m_path != m_path) return;
    for (File& file : m_files) {
        const File* const old = before->find(file.name);
        if (old != nullptr && old->name == file.name && old->size == file.size &&
            old->changed == file.changed)
            file.memo = old->memo;
    }
}

Folder::Folder(Archive archive, std::vector<Member> added, SoundReader readSound)
    : m_archive(std::move(archive)), m_added(std::move(added)), m_readSound(readSound) {
    for (const Archive::Entry& entry : m_archive.entries()) m_files.push_back({entry.name, entry.size});
    for (const Member& member : m_added) m_files.push_back({member.name, member.bytes.size()});
    index();
}

// Level by level, so that what is left out of a huge folder is what lies deepest.
void Folder::list() {
    constexpr std::size_t mostBelowTop = 20'000;
    std::size_t seenBelowTop = 0;
    for (std::deque<fs::path> waiting{fs::path()}; !waiting.empty(); waiting.pop_front()) {
        const fs::path inner = waiting.front();
        std::error_code error;
        for (fs::directory_iterator entry(m_path / inner, error), end; !error && entry != end;
             entry.increment(error)) {
            m_isWhole = inner.empty() ? m_files.size() < mostMembers : ++seenBelowTop <= mostBelowTop;
            if (!m_isWhole) return;
            const fs::path name = inner / entry->path().filename();
            std::error_code ignored;
            if (entry->is_regular_file(ignored))
                m_files.push_back(
                    {name.generic_string(), entry->file_size(ignored), entry->last_write_time(ignored)});
            else if (entry->is_directory(ignored) && !entry->is_symlink(ignored) &&
                     !name.filename().string().starts_with('.'))
                waiting.push_back(name);
        }
    }
}

void Folder::index() {
    std::erase_if(m_files, [](const File& file) {
        const std::string name = lookupName(fs::path(file.name).filename().string());
        return isLitter(file.name) || name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini";
    });
    std::ranges::sort(m_files, {}, &File::name);
    for (std::size_t i = 0; i < m_files.size(); ++i) m_index.try_emplace(lookupName(m_files[i].name), i);
}

const Folder::File* Folder::find(std::string_view name) const {
    const auto exact = std::ranges::lower_bound(m_files, name, {}, &File::name);
    if (exact != m_files.end() && exact->name == name) return &*exact;
    const auto found = m_index.find(lookupName(name));
    return found == m_index.end() ? nullptr : &m_files[found->second];
}

Result<std::string> Folder::read(const File& file, std::size_t mostBytes) const {
    if (!isArchive()) return readFile(m_path / file.name, mostBytes);
    if (file.size > mostBytes) return failure("it is larger than the limit of {} MB", mostBytes >> 20);
    const auto added = std::ranges::find(m_added, file.name, &Member::name);
    return added != m_added.end() ? added->bytes : m_archive.bytesOf(file.name);
}

Result<> Folder::withPath(const File& file, const std::function<Result<>(const fs::path&)>& use) const {
    if (!isArchive()) return use(m_path / file.name);
    const QTemporaryDir holder(QDir::tempPath() + "/tactus-XXXXXX");
    if (!holder.isValid()) return failure("{}", holder.errorString().toStdString());
    const fs::path copy = QDir(holder.path()).filesystemPath() / fs::path(file.name).filename();
    return read(file, mostMemberBytes)
        .and_then([&](const std::string& bytes) { return writeFile(copy, bytes); })
        .and_then([&] { return use(copy); });
}

} // namespace tactus
