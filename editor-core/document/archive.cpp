#include "editor-core/document/archive.h"

#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <QString>

#include <iconv.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <map>
#include <set>

namespace tactus {
namespace {

/// Songs, pictures and video are compressed already.
bool isWorthDeflating(const std::filesystem::path& name) {
    return std::ranges::none_of(std::array{".mp3", ".ogg", ".jpg", ".jpeg", ".png", ".mp4", ".avi", ".flv"},
                                [&](const char* ending) { return hasExtension(name, ending); });
}

/// A ZIP over bytes that outlive it; with none, a new one.
class Zip {
public:
    explicit Zip(std::string_view bytes) {
        zip_error_t error;
        zip_error_init(&error);
        m_source.reset(zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error));
        m_zip.reset(zip_open_from_source(m_source.get(), bytes.empty() ? ZIP_TRUNCATE : 0, &error));
        // The archive takes the source over, but what it writes is read from there afterwards.
        if (m_zip)
            zip_source_keep(m_source.get());
        else
            m_openError = zip_error_strerror(&error);
        zip_error_fini(&error);
    }

    zip_t* get() const { return m_zip.get(); }
    std::string error() const { return m_zip ? zip_strerror(get()) : m_openError; }

    /// A name that is not UTF-8 is written as it is. Returns the member's index, or -1.
    zip_int64_t add(const std::string& name, zip_source_t* source) {
        const zip_flags_t encoding = QByteArrayView(name).isValidUtf8() ? ZIP_FL_ENC_GUESS : ZIP_FL_ENC_CP437;
        const zip_int64_t index =
            source == nullptr ? -1 : zip_file_add(get(), name.c_str(), source, encoding);
        if (index < 0) zip_source_free(source);
        return index;
    }

    bool add(const std::string& name, const Member& member) {
        const zip_int64_t index =
            add(name, member.source.empty()
                          ? zip_source_buffer(get(), member.bytes.data(), member.bytes.size(), 0)
                          : zip_source_file(get(), member.source.c_str(), 0, 0));
        constexpr int usualEffort = 6;
        const bool deflates = isWorthDeflating(member.name);
        return index >= 0 && zip_set_file_compression(get(), index, deflates ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                                      deflates ? usualEffort : 0) == 0;
    }

    Result<std::string> finish() {
        if (zip_close(get()) != 0) return failure("{}", error());
        static_cast<void>(m_zip.release());
        zip_stat_t status;
        if (zip_source_stat(m_source.get(), &status) != 0 || zip_source_open(m_source.get()) != 0)
            return failure("there is nothing to pack");
        std::string bytes(status.size, '\0');
        zip_source_read(m_source.get(), bytes.data(), bytes.size());
        zip_source_close(m_source.get());
        return bytes;
    }

private:
    std::unique_ptr<zip_source_t, decltype(&zip_source_free)> m_source{nullptr, zip_source_free};
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
    std::string m_openError;
};

std::optional<std::string> fromShiftJis(std::string raw) {
    iconv_t converter = iconv_open("UTF-8", "CP932");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(raw.size() * 3, '\0');
    char* in = raw.data();
    char* out = text.data();
    std::size_t inLeft = raw.size();
    std::size_t outLeft = text.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    text.resize(text.size() - outLeft);
    return inLeft == 0 ? std::optional(text) : std::nullopt;
}

/// Both clients write Shift-JIS, whose second bytes can look like a backslash: so decode first.
std::string memberName(zip_t* zip, std::uint64_t index) {
    std::string name = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    if (!QByteArrayView(name).isValidUtf8())
        name = fromShiftJis(name).value_or(zip_get_name(zip, index, ZIP_FL_ENC_GUESS));
    std::ranges::replace(name, '\\', '/');
    return name;
}

bool isLink(zip_t* zip, std::uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

std::string sharedFolderOf(const std::vector<Archive::Entry>& entries) {
    std::optional<std::string> folder;
    for (const Archive::Entry& entry : entries) {
        if (isLitter(entry.name)) continue;
        if (!folder) folder = entry.name.substr(0, entry.name.rfind('/') + 1);
        while (!entry.name.starts_with(*folder)) {
            folder->pop_back();
            folder->erase(folder->rfind('/') + 1);
        }
    }
    return folder.value_or("");
}

} // namespace

Result<Archive> Archive::fromBytes(std::string bytes) {
    Archive archive;
    archive.m_bytes = std::make_shared<const std::string>(std::move(bytes));
    const Zip zip(archive.bytes());
    if (archive.bytes().empty()) return failure("it is empty");
    if (zip.get() == nullptr) return failure("it cannot be read as an archive: {}", zip.error());
    const auto count = std::uint64_t(zip_get_num_entries(zip.get(), 0));
    if (count > mostMembers) return failure("it has more than the limit of {} members", mostMembers);

    std::uint64_t total = 0;
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t status;
        if (zip_stat_index(zip.get(), index, 0, &status) != 0)
            return failure("it is damaged: {}", zip.error());
        std::string name = memberName(zip.get(), index);
        if (!staysInFolder(name) || isLink(zip.get(), index))
            return failure("its member {} would lead out of its folder", excerpt(name));
        total += status.size;
        if (status.size > mostMemberBytes || total > mostUnpackedBytes)
            return failure("it unpacks to more than the limit of {} MB, or {} MB a file",
                           mostUnpackedBytes >> 20, mostMemberBytes >> 20);
        if (!name.empty() && !name.ends_with('/'))
            archive.m_entries.push_back({std::move(name), status.size, index});
    }
    archive.m_sharedFolder = sharedFolderOf(archive.m_entries);
    for (Entry& entry : archive.m_entries) {
        if (!entry.name.starts_with(archive.m_sharedFolder)) continue;
        entry.name.erase(0, archive.m_sharedFolder.size());
        // As in "set//etc/name".
        if (!staysInFolder(entry.name))
            return failure("its member {} would lead out of its folder", excerpt(entry.name));
    }
    return archive;
}

Result<Archive> Archive::open(const std::filesystem::path& path) {
    return readFile(path, mostArchiveBytes).and_then([&](std::string bytes) {
        return fromBytes(std::move(bytes)).map_error([&](const std::string& cause) {
            return path.string() + ": " + cause;
        });
    });
}

const Archive::Entry* Archive::find(std::string_view name) const {
    std::string wanted(name);
    std::ranges::replace(wanted, '\\', '/');
    auto found = std::ranges::find(m_entries, wanted, &Entry::name);
    const auto folded = [](const std::string& text) {
        return QString::fromStdString(text).normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    if (found == m_entries.end())
        found = std::ranges::find(m_entries, folded(wanted),
                                  [&](const Entry& entry) { return folded(entry.name); });
    return found == m_entries.end() ? nullptr : &*found;
}

Result<> Archive::read(const std::vector<Entry>& entries,
                       const std::function<Result<>(const Entry&, std::string)>& take) const {
    const Zip zip(bytes());
    for (const Entry& entry : entries) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
        if (!file) return failure("the member {} cannot be read: {}", excerpt(entry.name), zip.error());
        // Asking for more than it claims to have finds a lie, and the end, where its checksum is compared.
        std::string content(entry.size, '\0');
        char beyond = 0;
        if (zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
            zip_fread(file.get(), &beyond, 1) != 0)
            return failure("the member {} is damaged", excerpt(entry.name));
        if (Result<> taken = take(entry, std::move(content)); !taken) return taken;
    }
    return {};
}

Result<std::string> Archive::bytesOf(std::string_view name) const {
    const Entry* const entry = find(name);
    if (entry == nullptr) return failure("it has no member {}", excerpt(name));
    std::string found;
    const auto keep = [&](const Entry&, std::string content) {
        found = std::move(content);
        return Result<>();
    };
    return read({*entry}, keep).map([&] { return std::move(found); });
}

Result<Archive> Archive::with(const std::vector<Member>& written,
                              const std::vector<std::string>& removed) const {
    if (written.empty() && removed.empty() && !bytes().empty()) return *this;
    // Into a new archive: libzip 1.7 frees a buffer that it does not own when it changes one in place.
    const Zip old(bytes());
    Zip zip({});
    std::map<std::string_view, const Member*> pending;
    for (const Member& member : written) pending[member.name] = &member;
    std::set<std::string_view> done(removed.begin(), removed.end());

    for (const Entry& entry : m_entries) {
        if (!done.insert(entry.name).second) continue;
        const std::string rawName = zip_get_name(old.get(), entry.index, ZIP_FL_ENC_RAW);
        const auto replacement = pending.extract(entry.name);
        const bool isAdded =
            replacement ? zip.add(rawName, *replacement.mapped())
                        : zip.add(rawName, zip_source_zip(zip.get(), old.get(), entry.index, 0, 0, -1)) >= 0;
        if (!isAdded) return failure("{} cannot be packed: {}", excerpt(entry.name), zip.error());
    }
    for (const Member& member : written) {
        const auto added = pending.extract(member.name);
        if (added && !zip.add(m_sharedFolder + member.name, *added.mapped()))
            return failure("{} cannot be packed: {}", excerpt(member.name), zip.error());
    }
    return zip.finish().and_then([](std::string packed) -> Result<Archive> {
        if (packed.size() > mostArchiveBytes)
            return failure("it would be larger than the limit of {} MB", mostArchiveBytes >> 20);
        return fromBytes(std::move(packed));
    });
}

} // namespace tactus
