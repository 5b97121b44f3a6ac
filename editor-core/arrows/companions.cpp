#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/library.h"
#include "editor-core/arrows/patterns/project.h"

namespace tactus::arrows {

Companions Level::findCompanions(const std::filesystem::path& path) const {
    Companions files = findPatternFiles(path);
    std::ranges::move(findChallengeTable(path), std::back_inserter(files));
    return files;
}

void Level::readCompanions() {
    static const auto standIns = std::make_shared<const PatternLibrary>(Companions{});
    static const auto builtIn = std::make_shared<const ChallengeTable>(Companions{});
    const std::shared_ptr<const Companions>& files = circumstances().companions;
    m_patterns = files ? std::make_shared<const PatternLibrary>(*files) : standIns;
    m_challengeTable = files ? std::make_shared<const ChallengeTable>(*files) : builtIn;
}

} // namespace tactus::arrows
