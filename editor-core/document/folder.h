#pragma once

#include "editor-core/document/archive.h"
#include "editor-core/document/memo.h"
#include "editor-core/timing/units.h"

#include <unordered_map>

namespace tactus {

struct SoundFacts {
    enum class Format { Mp3, Vorbis, Wav, Other };

    Format format = Format::Other;
    Seconds length;
    int sampleRate = 0;
    /// On average; 0 if it is not known.
    int kilobitsPerSecond = 0;
    /// When it first has half the level of its first seconds' peak; absent if they are silent.
    std::optional<Seconds> impact;
};

/// The core decodes no sound, so the programs lend it this.
using SoundReader = Result<SoundFacts> (*)(const std::filesystem::path&);

/// The files in and below a folder, or in an archive, as they were when it was made. What is in a file
/// is read when it is first asked for, and once. Any thread may use it, and making one blocks.
class Folder {
public:
    struct File {
        /// With `/`.
        std::string name;
        std::uint64_t size = 0;
        std::filesystem::file_time_type changed;
        /// For what has been learnt of it.
        std::shared_ptr<const Memo> memo = std::make_shared<Memo>();

        bool isAtTop() const { return name.find('/') == std::string::npos; }
    };

    /// What `before` has learnt of files that have not changed is kept.
    Folder(std::filesystem::path path, SoundReader readSound, const Folder* before = nullptr);
    /// `added` have their bytes with them.
    Folder(Archive archive, std::vector<Member> added, SoundReader readSound);

    bool isArchive() const { return m_path.empty(); }
    /// False if it holds more files than any mapset, and some were left out.
    bool isWhole() const { return m_isWhole; }
    /// By name, without litter.
    const std::vector<File>& files() const { return m_files; }
    /// As `findNamedFile` would; null if there is none.
    const File* find(std::string_view name) const;
    const Memo& memo() const { return m_memo; }

    Result<std::string> read(const File& file, std::size_t mostBytes) const;
    /// For readers that need a real file. A member of an archive is copied out meanwhile.
    Result<> withPath(const File& file,
                      const std::function<Result<>(const std::filesystem::path&)>& use) const;
    /// What `learn` makes of the file, from its path.
    template <class Facts>
    const Result<Facts>& factsOf(const File& file,
                                 Result<Facts> (*learn)(const std::filesystem::path&)) const {
        return file.memo->get([&] {
            Facts facts;
            const auto keep = [&](const std::filesystem::path& path) {
                return learn(path).map([&](Facts learnt) { facts = std::move(learnt); });
            };
            return withPath(file, keep).map([&] { return facts; });
        });
    }
    const Result<SoundFacts>& soundOf(const File& file) const { return factsOf(file, m_readSound); }

private:
    void list();
    void index();

    std::filesystem::path m_path;
    Archive m_archive;
    std::vector<Member> m_added;
    SoundReader m_readSound;
    bool m_isWhole = true;
    std::vector<File> m_files;
    /// By a name without its letter case.
    std::unordered_map<std::string, std::size_t> m_index;
    Memo m_memo;
};

} // namespace tactus
