#include "widgets/arrows/pattern_shelves.h"

#include "editor-core/arrows/patterns/pattern_edits.h"
#include "editor-core/document/text.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/editor.h"

#include <QDir>
#include <QStandardPaths>

namespace tactus::arrows {

PatternShelves::PatternShelves(Editor& editor)
    : m_editor(editor), m_inHand{.pattern = starterPatterns().front()} {}

OwnPatterns& PatternShelves::own() const {
    if (!m_own)
        m_own.emplace(
            QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filesystemPath() /
            "patterns");
    return *m_own;
}

std::span<const Pattern> PatternShelves::on(Shelf shelf) const {
    if (shelf == Shelf::Own) return own().patterns();
    return shelf == Shelf::Project ? levelOf(m_editor).patterns().patterns() : starterPatterns();
}

std::vector<const Pattern*> PatternShelves::fitting(Shape shape) const {
    std::vector<const Pattern*> all;
    for (const Shelf shelf : {Shelf::Own, Shelf::Project, Shelf::Starter}) {
        for (const Pattern& pattern : on(shelf)) all.push_back(&pattern);
    }
    return byFit(std::move(all), shape);
}

void PatternShelves::takeInHand(Shelved shelved) {
    m_inHand = std::move(shelved);
    tell({});
}

void PatternShelves::tell(Notice notice) {
    m_notice = std::move(notice);
    emit m_editor.optionsChanged();
}

bool PatternShelves::tellOutcome(const Result<>& outcome, Notice success) {
    tell(outcome ? std::move(success) : Notice{outcome.error(), true});
    return outcome.has_value();
}

bool PatternShelves::add(const Pattern& pattern) {
    return tellOutcome(own().add(pattern).map([&] { m_inHand = {Shelf::Own, pattern}; }), {});
}

bool PatternShelves::rename(const std::string& name) {
    return tellOutcome(own().rename(m_inHand.pattern, name).map([&] { m_inHand.pattern.name = name; }), {});
}

void PatternShelves::remove() {
    const Pattern pattern = m_inHand.pattern;
    const Result<> removed = own().remove(pattern.name);
    if (removed) {
        m_inHand = {.pattern = starterPatterns().front()};
        if (m_editor.tool().id() == "stamp") m_editor.chooseTool("select");
    }
    tellOutcome(removed, {.text = fmt::format("Deleted {}.", excerpt(pattern.name)), .deleted = pattern});
}

void PatternShelves::restore() {
    if (const std::optional<Pattern> deleted = m_notice.deleted) add(*deleted);
}

void PatternShelves::import(const std::vector<std::filesystem::path>& files) {
    std::vector<std::string> refusals;
    for (const std::filesystem::path& file : files) {
        if (Result<Pattern> pattern = own().import(file))
            m_inHand = {Shelf::Own, std::move(*pattern)};
        else
            refusals.push_back(pattern.error());
    }
    std::string text = fmt::format("Imported {}.", counted(files.size() - refusals.size(), "pattern"));
    if (!refusals.empty()) text += " Left out: " + refusals.front();
    if (refusals.size() > 1) text += fmt::format(", and {} more", refusals.size() - 1);
    tell({text, !refusals.empty()});
}

void PatternShelves::exportTo(const std::filesystem::path& file) {
    const Result<std::string> advice = exportPattern(m_inHand.pattern, file, levelOf(m_editor).patterns());
    tell(advice ? Notice{fmt::format("Exported {}. {}", file.filename().string(), *advice)}
                : Notice{"Not exported: " + advice.error(), true});
}

void PatternShelves::reread() {
    own().reread();
    if (!own().troubles().empty() && m_notice.text.empty()) tell({own().troubles().front(), true});
}

void bakeSelection(Editor& editor, const Pattern* pattern) {
    const Level& level = levelOf(editor);
    std::map<Shape, const Pattern*> bestFits;
    const auto choose = [&](const Event& block) -> const Pattern* {
        if (block.length < 1) return nullptr;
        if (pattern != nullptr) return pattern;
        if (const Pattern* shown = pickOf(level, block).pattern()) return shown;
        const Pattern*& best = bestFits[shapeOf(block)];
        if (best == nullptr) best = shelvesOf(editor).fitting(shapeOf(block)).front();
        return best;
    };
    editor.perform("Bake into arrows", [&](Transaction& transaction) {
        if (const Result<> baked = bake(transaction, choose); !baked)
            emit editor.said(qString(baked.error()));
    });
}

} // namespace tactus::arrows
