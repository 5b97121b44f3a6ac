#include "widgets/patterns/pattern_shelves.h"

#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/patterns/stamp_tool.h"

#include <QDir>
#include <QStandardPaths>

namespace tactus {

PatternShelves& shelvesOf(const Editor& editor) {
    return stampToolOf(editor).shelves();
}

PatternShelves::PatternShelves(Editor& editor, const PatternFormat& format,
                               std::vector<LibraryPattern> generators, const LibraryPattern& firstStarter)
    : m_editor(editor), m_format(format), m_generators(std::move(generators)),
      m_inHand(m_generators.empty() ? Shelved{Shelf::Starter, firstStarter}
                                    : Shelved{Shelf::Generator, m_generators.front()}) {}

PatternStore& PatternShelves::own() const {
    if (!m_own)
        m_own.emplace(
            QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filesystemPath() /
                "patterns",
            m_format);
    return *m_own;
}

std::span<const LibraryPattern> PatternShelves::on(Shelf shelf) const {
    if (shelf == Shelf::Generator) return m_generators;
    return shelf == Shelf::Own ? own().patterns() : provided(shelf);
}

QString PatternShelves::headingOf(Shelf shelf) const {
    if (shelf == Shelf::Generator) return QObject::tr("Generators");
    return shelf == Shelf::Own ? QObject::tr("Yours") : QObject::tr("Starters");
}

void PatternShelves::takeInHand(Shelved shelved) {
    m_inHand = std::move(shelved);
    // Its options may have changed since its card was made.
    if (m_inHand.shelf == Shelf::Generator) m_inHand.pattern = generatorInHand();
    tell({});
}

LibraryPattern& PatternShelves::generatorInHand() {
    return *std::ranges::find(m_generators, m_inHand.pattern.name, &LibraryPattern::name);
}

void PatternShelves::takeOwn(const std::string& name) {
    const auto found = std::ranges::find(own().patterns(), name, &LibraryPattern::name);
    if (found != own().patterns().end()) m_inHand = {Shelf::Own, *found};
}

Result<> PatternShelves::setOption(std::string_view key, std::string_view value) {
    if (m_inHand.shelf != Shelf::Generator) return {};
    Result<> outcome = setField(generatorInHand(), key, value);
    m_inHand.pattern = generatorInHand();
    tellOutcome(outcome);
    return outcome;
}

void PatternShelves::tell(Notice notice) {
    m_notice = std::move(notice);
    emit m_editor.optionsChanged();
}

bool PatternShelves::tellOutcome(const Result<>& outcome, const std::string& success) {
    tell(outcome ? Notice{success} : Notice{outcome.error(), true});
    return outcome.has_value();
}

bool PatternShelves::add(const LibraryPattern& pattern) {
    return tellOutcome(own().add(pattern).map([&] { takeOwn(pattern.name); }));
}

bool PatternShelves::replace(const std::string& name, const LibraryPattern& pattern) {
    return tellOutcome(own().replace(name, pattern).map([&] { takeOwn(pattern.name); }));
}

void PatternShelves::removeInHand() {
    const std::string name = m_inHand.pattern.name;
    const Result<std::filesystem::path> deleted = own().remove(name);
    if (!deleted) return tell({deleted.error(), true});
    m_inHand = {Shelf::Starter, on(Shelf::Starter).front()};
    if (m_editor.tool().id() == "stamp") m_editor.chooseTool("select");
    tell({.text = fmt::format("Deleted {}.", excerpt(name)), .deleted = std::pair(*deleted, name)});
}

void PatternShelves::restore() {
    if (!m_notice.deleted) return;
    tellOutcome(own()
                    .restore(m_notice.deleted->first, m_notice.deleted->second)
                    .map([&](const LibraryPattern& pattern) { takeOwn(pattern.name); }));
}

void PatternShelves::import(const std::vector<std::filesystem::path>& files) {
    const auto [patterns, refusals] = own().import(files);
    if (!patterns.empty()) takeOwn(patterns.back().name);
    std::string text = fmt::format("Imported {}.", counted(patterns.size(), "pattern"));
    if (!refusals.empty()) text += " Left out: " + refusals.front();
    if (refusals.size() > 1) text += fmt::format(", and {} more", refusals.size() - 1);
    tell({text, !refusals.empty()});
}

Result<std::string> PatternShelves::writeExport(const LibraryPattern& pattern,
                                                const std::filesystem::path& file) const {
    return writeFile(file, patternFileText(m_format, pattern)).map([] { return std::string(); });
}

void PatternShelves::exportInHand(const std::filesystem::path& file) {
    const Result<std::string> advice = writeExport(fixedInHand(), file);
    tell(advice ? Notice{fmt::format("Exported {}. {}", file.filename().string(), *advice)}
                : Notice{"Not exported: " + advice.error(), true});
}

void PatternShelves::exportLibrary(const std::filesystem::path& file) {
    own().reread();
    tellOutcome(own().exportLibrary(file),
                fmt::format("Exported {} as {}.", counted(own().patterns().size(), "pattern"),
                            file.filename().string()));
}

void PatternShelves::reread() {
    own().reread();
    if (!own().troubles().empty() && m_notice.text.empty()) tell({own().troubles().front(), true});
}

} // namespace tactus
