#include "editor-core/recovery/journal_file.h"

#include "editor-core/document/files.h"

#include <QFile>
#include <QLockFile>
#include <QThreadPool>
#include <QtEndian>

#include <atomic>

namespace tactus::recovery {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view journalTitle = "Tactus journal ";
constexpr std::size_t mostJournalBytes = std::size_t{2} << 30;

std::string firstLine() {
    return fmt::format("{}{}\n", journalTitle, journalFormat);
}

/// The fingerprint holds the size too.
std::string framed(const Record& record) {
    std::string frame(sizeof(Fingerprint), '\0');
    frame += char((record.isCheckpoint ? 1 : 0) | (record.isModified ? 2 : 0));
    frame += record.bytes;
    qToLittleEndian<quint64>(fingerprintOf(std::string_view(frame).substr(sizeof(Fingerprint))),
                             frame.data());
    return frame;
}

/// Returns how many bytes are whole.
std::size_t readRecords(std::string_view bytes, std::vector<Record>& records) {
    if (!bytes.starts_with(firstLine())) return 0;
    std::size_t whole = firstLine().size();
    while (bytes.size() - whole > sizeof(Fingerprint)) {
        const auto fingerprint = qFromLittleEndian<quint64>(bytes.data() + whole);
        const std::string_view body = bytes.substr(whole + sizeof(Fingerprint), fingerprint >> 32);
        if (body.empty() || fingerprintOf(body) != fingerprint) break;
        Record record{(body[0] & 1) != 0, (body[0] & 2) != 0, std::string(body.substr(1))};
        if (record.isCheckpoint) records.clear();
        if (record.isCheckpoint || !records.empty()) records.push_back(std::move(record));
        whole += sizeof(Fingerprint) + body.size();
    }
    return whole;
}

} // namespace

bool isOfNewerFormat(const fs::path& path) {
    QFile file(path);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(64) : QByteArray();
    return line.startsWith(journalTitle) && line.mid(journalTitle.size()).trimmed().toInt() > journalFormat;
}

std::vector<Record> readJournal(const fs::path& path) {
    std::vector<Record> records;
    readRecords(readFile(path, mostJournalBytes).value_or(""), records);
    return records;
}

bool wasClosed(const fs::path& path) {
    return path.extension() == ".closed";
}

struct JournalFile::Writer {
    explicit Writer(const fs::path& journal)
        : path(journal), lock(QFile(fs::path(journal).replace_extension(".lock")).fileName()) {
        // Only the death of its program frees a lock, however old.
        lock.setStaleLockTime(0);
        writing.setMaxThreadCount(1);
        syncing.setMaxThreadCount(1);
    }

    void rename(const char* extension) {
        std::error_code error;
        const fs::path renamed = fs::path(path).replace_extension(extension);
        fs::rename(path, renamed, error);
        if (!error || !fs::exists(path, error)) path = renamed;
    }

    /// Goes on after the last record that is whole.
    bool open() {
        rename(".open");
        std::error_code ignored;
        fs::create_directories(path.parent_path(), ignored);
        std::vector<Record> records;
        const auto whole = qint64(readRecords(readFile(path, mostJournalBytes).value_or(""), records));
        file.setFileName(path);
        return file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.resize(whole) &&
               file.seek(whole) && (whole > 0 || put(firstLine()));
    }

    bool put(std::string_view bytes) {
        return file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
    }

    Result<> append(const Record& record) {
        // Somebody may have tidied the folder.
        if (file.isOpen() && record.isCheckpoint && !file.exists()) file.close();
        const std::string frame = framed(record);
        if ((!file.isOpen() && !open()) || !put(frame)) {
            const std::string cause = file.errorString().toStdString();
            file.close();
            return failure("{}: {}", path.parent_path().string(), cause);
        }
        // A slow sync must not keep the next step from being written.
        if (!isSyncDue.exchange(true)) {
            syncing.start([this, journal = path] {
                isSyncDue = false;
                syncToDisk(journal).and_then([&] { return syncToDisk(journal.parent_path()); });
            });
        }
        constexpr qint64 worthShrinking = 4 << 20;
        if (!record.isCheckpoint || file.size() < 2 * std::ssize(frame) + worthShrinking) return {};
        // If this fails, the long one stays.
        file.close();
        writeFile(path, firstLine() + frame);
        return {};
    }

    fs::path path;
    QLockFile lock;
    QFile file;
    std::atomic<bool> hasFailed = false;
    std::atomic<bool> isSyncDue = false;
    // Last, so that they finish first.
    QThreadPool syncing;
    QThreadPool writing;
};

JournalFile::JournalFile(const fs::path& path)
    : m_name(path.stem()), m_writer(std::make_unique<Writer>(path)) {}
JournalFile::~JournalFile() = default;

std::unique_ptr<JournalFile> JournalFile::claim(const fs::path& path) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    std::unique_ptr<JournalFile> journal(new JournalFile(path));
    QLockFile& lock = journal->m_writer->lock;
    // A full disk cannot hold a lock, and must not keep work from being recovered.
    return lock.tryLock(0) || lock.error() != QLockFile::LockFailedError ? std::move(journal) : nullptr;
}

void JournalFile::append(Record record, OnTrouble onTrouble) {
    m_writer->writing.start(
        [&writer = *m_writer, record = std::move(record), onTrouble = std::move(onTrouble)] {
            if (writer.hasFailed && !record.isCheckpoint) return;
            const Result<> written = writer.append(record);
            if (writer.hasFailed.exchange(!written) == bool(written) && onTrouble)
                onTrouble(written ? "" : written.error());
        });
}

bool JournalFile::hasFailed() const {
    return m_writer->hasFailed;
}

void JournalFile::close() {
    m_writer->writing.start([&writer = *m_writer] {
        writer.file.close();
        writer.rename(".closed");
    });
}

void JournalFile::remove() {
    m_writer->writing.start([&writer = *m_writer] {
        writer.file.close();
        std::error_code ignored;
        fs::remove(writer.path, ignored);
    });
}

void JournalFile::wait() {
    m_writer->writing.waitForDone();
}

} // namespace tactus::recovery
