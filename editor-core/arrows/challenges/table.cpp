#include "editor-core/arrows/challenges/table.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/challenges/rows.h"
#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/files.h"

namespace tactus::arrows {

Companions findChallengeTable(const std::filesystem::path& level) {
    const auto path = findNamedFile(level.parent_path(), challengeTableName);
    if (!path) return {};
    const Result<std::string> bytes = readFile(*path, mostTableBytes);
    return {{std::string(challengeTableName), bytes.value_or(""), bytes ? std::filesystem::path() : *path}};
}

ChallengeTable::ChallengeTable(const Companions& files) : m_rows(challenges().begin(), challenges().end()) {
    if (const auto file = std::ranges::find(files, challengeTableName, &Member::name); file != files.end()) {
        if (!file->source.empty() || file->bytes.size() > mostTableBytes) {
            m_troubles = {fmt::format("{}: it cannot be read, or is larger than {} KB", file->name,
                                      mostTableBytes >> 10)};
        } else {
            const std::string text = tableText(file->bytes);
            m_troubles = readRows(file->name, text, m_rows);
            m_fingerprint = std::hash<std::string>()(text);
        }
    }
    if (const std::string boss = addBossAmong(files, m_rows); !boss.empty())
        m_fingerprint ^= std::hash<std::string>()(boss);
    m_longest = std::ranges::max_element(m_rows, {}, &Challenge::length)->length;
}

} // namespace tactus::arrows
