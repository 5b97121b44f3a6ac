#include "editor-core/recovery/codec.h"

#include "editor-core/arrows/level.h"
#include "editor-core/catch/map.h"
#include "editor-core/document/archive.h"

#include <QDataStream>
#include <QIODevice>

namespace tactus::recovery {
namespace {

namespace fs = std::filesystem;

/// What a line is besides its text. Lists of them are stored as they lie in memory.
struct LineHead {
    Place place;
    LineId id;
    std::uint32_t size;
};

class Encoder {
public:
    Encoder() { m_stream.setVersion(QDataStream::Qt_6_0); }
    std::string bytes() const { return m_bytes.toStdString(); }

    void number(std::uint64_t value) { m_stream << quint64(value); }
    void text(std::string_view value) { m_stream.writeBytes(value.data(), uint(value.size())); }
    void path(const fs::path& value) { list(value.u8string()); }

    template <class List>
    void list(const List& items) {
        text({reinterpret_cast<const char*>(std::data(items)), std::size(items) * sizeof(*std::data(items))});
    }

    template <class Lines>
    void lines(const Lines& all) {
        std::vector<LineHead> heads;
        std::string texts;
        for (const Line& line : all) {
            heads.push_back({line.place, line.id, line.size});
            texts += line.bytes();
        }
        list(heads);
        text(texts);
    }

    void selection(const Selection& ids) { list(std::span(ids.begin(), ids.end())); }

    void file(const OpenFile& open) {
        const Document::Form& form = open.chart->document().form();
        number(dynamic_cast<const osu::Map*>(open.chart.get()) != nullptr ? 1 : 0);
        number(std::uint64_t(form.encoding));
        text(form.lineEnding);
        number(form.lacksLastEnding ? 1 : 0);
        number(std::uint64_t(form.firstUnusedId));
        lines(open.chart->document().lines());
        path(open.path);
        number(open.needsPath ? 1 : 0);
        selection(open.selection);
        number(open.revision);
        number(open.savedRevision);
        path(open.savedPath.value_or(open.path));
    }

    void step(const Step& made) {
        text(made.name);
        number(made.file);
        number(made.fileBefore.value_or(made.file));
        selection(made.selectionBefore);
        selection(made.selectionAfter);
        number(made.changes.size());
        for (const Change& change : made.changes) {
            number(change.file);
            lines(change.patch.removed);
            lines(change.patch.inserted);
            number(change.revision);
            number(std::uint64_t(change.kind));
            path(change.path);
            number(change.absent ? 1 : 0);
            if (change.absent) file(*change.absent);
        }
    }

private:
    QByteArray m_bytes;
    QDataStream m_stream{&m_bytes, QIODevice::WriteOnly};
};

/// A record's checksum has shown it to be whole, so this only keeps within it. Once it has run out, all
/// that it gives is empty.
class Decoder {
public:
    explicit Decoder(std::string_view bytes)
        : m_stream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))) {
        m_stream.setVersion(QDataStream::Qt_6_0);
    }
    bool isSound() const { return m_stream.status() == QDataStream::Ok; }

    bool isAtEnd() const { return m_stream.atEnd(); }

    std::uint64_t number() {
        quint64 value = 0;
        m_stream >> value;
        return value;
    }

    std::string text() {
        QByteArray value;
        m_stream >> value;
        return value.toStdString();
    }

    fs::path path() {
        const std::vector<char8_t> name = list<char8_t>();
        return {name.begin(), name.end()};
    }

    template <class Item>
    std::vector<Item> list() {
        const std::string bytes = text();
        std::vector<Item> items(bytes.size() / sizeof(Item));
        std::copy_n(bytes.data(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
        return items;
    }

    template <class Read>
    auto many(Read read) {
        std::vector<decltype(read())> items;
        for (std::uint64_t left = number(); left > 0 && isSound(); --left) items.push_back(read());
        return items;
    }

    std::vector<Line> lines() {
        const std::vector<LineHead> heads = list<LineHead>();
        const auto texts = std::make_shared<const std::string>(text());
        std::vector<Line> all;
        all.reserve(heads.size());
        std::size_t start = 0;
        for (const LineHead& head : heads) {
            if (head.size > texts->size() - start) {
                m_stream.setStatus(QDataStream::ReadCorruptData);
                return {};
            }
            all.push_back({{texts, texts->data() + start}, head.size, head.id, head.place});
            start += head.size;
        }
        return all;
    }

    Selection selection() { return Selection(list<LineId>()); }

    OpenFile file() {
        const bool isMap = number() == 1;
        Document document(
            Document::Form{Document::Encoding(number()), text(), number() == 1, LineId(number())});
        document.apply({.inserted = lines()});
        std::unique_ptr<Chart> chart;
        if (isMap)
            chart = std::make_unique<osu::Map>(std::move(document));
        else
            chart = std::make_unique<arrows::Level>(std::move(document));
        return {std::move(chart), path(), number() == 1, selection(), number(), number(), path()};
    }

    Step step() {
        Step made{.name = text(), .file = number()};
        made.fileBefore = number();
        made.selectionBefore = selection();
        made.selectionAfter = selection();
        made.changes = many([&] {
            return Change{number(), Patch{lines(), lines()},
                          number(), Change::Kind(number()),
                          path(),   number() == 1 ? std::make_shared<OpenFile>(file()) : nullptr};
        });
        return made;
    }

private:
    QDataStream m_stream;
};

std::string bytesOfStep(const Step& step) {
    Encoder encoder;
    encoder.step(step);
    return encoder.bytes();
}

} // namespace

Checkpoint checkpointOf(const Workspace& workspace, std::size_t historyBytes) {
    const History& history = workspace.history();
    Checkpoint checkpoint{.firstStep = history.doneCount(), .endStep = history.doneCount()};
    std::map<std::size_t, std::string> steps;
    const auto fits = [&](std::size_t index) {
        std::string bytes = bytesOfStep(history.steps()[index]);
        if (bytes.size() > historyBytes) return false;
        historyBytes -= bytes.size();
        steps[index] = std::move(bytes);
        return true;
    };
    while (checkpoint.firstStep > 0 && fits(checkpoint.firstStep - 1)) --checkpoint.firstStep;
    while (checkpoint.endStep < history.steps().size() && fits(checkpoint.endStep)) ++checkpoint.endStep;

    Encoder encoder;
    encoder.path(workspace.home());
    encoder.path(workspace.sharedPackage() ? workspace.sharedPackage()->path() : "");
    encoder.number(workspace.files().size());
    for (const OpenFile& file : workspace.files()) encoder.file(file);
    encoder.number(steps.size());
    for (const auto& [index, bytes] : steps) encoder.text(bytes);
    encoder.number(history.doneCount() - checkpoint.firstStep);
    encoder.number(workspace.ownPaths().size());
    for (const auto& [path, fingerprint] : workspace.ownPaths()) {
        encoder.path(path);
        encoder.number(fingerprint);
    }
    encoder.number(workspace.lastRevision());
    encoder.number(workspace.activeIndex());
    if (workspace.sharedPackage()) {
        for (const Member& adopted : contentsOf(*workspace.sharedPackage()).second) {
            encoder.text(adopted.name);
            encoder.text(adopted.bytes);
        }
    }
    checkpoint.bytes = encoder.bytes();
    return checkpoint;
}

fs::path homeIn(std::string_view checkpoint) {
    return Decoder(checkpoint).path();
}

Result<Workspace> workspaceFrom(std::string_view checkpoint) {
    Decoder decoder(checkpoint);
    decoder.path();
    const fs::path packagePath = decoder.path();
    std::vector<OpenFile> files = decoder.many([&] { return decoder.file(); });
    std::vector<Step> steps = decoder.many([&] { return Decoder(decoder.text()).step(); });
    const std::size_t doneCount = decoder.number();
    const auto ownPaths = decoder.many([&] {
        return std::pair<fs::path, Fingerprint>{decoder.path(), decoder.number()};
    });
    const std::uint64_t lastRevision = decoder.number();
    const std::size_t active = decoder.number();
    if (!decoder.isSound() || active >= files.size() || doneCount > steps.size())
        return failure("it is damaged");

    const std::shared_ptr<Package> package = packagePath.empty() ? nullptr : packageOf({}, packagePath);
    if (package) package->refresh();
    while (package && !decoder.isAtEnd()) {
        Member adopted{decoder.text(), decoder.text()};
        // The crash may have come just after the save that packed it.
        if (!package->read(adopted.name)) package->adopt(std::move(adopted));
    }
    Workspace workspace(std::move(files), History(std::move(steps), doneCount),
                        {ownPaths.begin(), ownPaths.end()}, lastRevision, package);
    workspace.activate(active);
    return workspace;
}

std::string moveBytes(std::size_t doneCount, const Step* step) {
    Encoder encoder;
    encoder.number(doneCount);
    encoder.number(step != nullptr ? 1 : 0);
    if (step != nullptr) encoder.step(*step);
    return encoder.bytes();
}

Result<> makeMove(std::string_view move, Workspace& workspace) {
    Decoder decoder(move);
    const std::size_t doneCount = decoder.number();
    std::vector<Step> steps = decoder.many([&] { return decoder.step(); });
    if (!decoder.isSound() || doneCount > workspace.history().steps().size()) return failure("it is damaged");
    workspace.replay(doneCount, std::move(steps));
    return {};
}

} // namespace tactus::recovery
