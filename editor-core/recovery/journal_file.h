#pragma once

#include "editor-core/document/result.h"

#include <filesystem>
#include <functional>
#include <vector>

// A journal on the disk: a line that names the format, and then records, each with its size and checksum.
// Its name ends in ".open" until its work has been closed in good order, and then in ".closed".
namespace tactus::recovery {

constexpr int journalFormat = 1;

struct Record {
    /// Otherwise a move. It makes all earlier records needless.
    bool isCheckpoint = false;
    /// Whether there is unsaved work after it.
    bool isModified = false;
    std::string bytes;
};

/// From the last checkpoint to the last record that is whole.
std::vector<Record> readJournal(const std::filesystem::path& path);
/// Reads only its first line.
bool isOfNewerFormat(const std::filesystem::path& path);
bool wasClosed(const std::filesystem::path& path);

/// Has a journal to itself, and writes it on a thread of its own. Its destructor waits for that.
class JournalFile {
public:
    /// Gets the cause when a write fails, and nothing when all is well again; on the writing thread.
    using OnTrouble = std::function<void(std::string)>;

    /// Null if a running program has it. The file need not exist.
    static std::unique_ptr<JournalFile> claim(const std::filesystem::path& path);
    ~JournalFile();

    /// Without its extension.
    const std::filesystem::path& name() const { return m_name; }

    /// The first is a checkpoint. After a failure, moves are dropped until a checkpoint has been written.
    void append(Record record, OnTrouble onTrouble);
    bool hasFailed() const;
    void close();
    void remove();
    /// Until all that was asked for is done.
    void wait();

private:
    struct Writer;
    explicit JournalFile(const std::filesystem::path& path);

    std::filesystem::path m_name;
    std::unique_ptr<Writer> m_writer;
};

} // namespace tactus::recovery
