#pragma once

#include "editor-core/arrows/challenges.h"
#include "editor-core/document/circumstances.h"

namespace tactus::arrows {

constexpr std::string_view challengeTableName = "tactus-challenges.toml";

/// The designer's own table beside a level, if there is one.
Companions findChallengeTable(const std::filesystem::path& level);

class ChallengeTable {
public:
    /// The built-in table, overridden by the one among the files.
    explicit ChallengeTable(const Companions& files);

    /// In the order of `challenges()`.
    std::span<const Challenge> rows() const { return m_rows; }
    const Challenge& rowFor(const Challenge& builtIn) const { return m_rows[&builtIn - challenges().data()]; }
    Seconds longest() const { return m_longest; }
    /// What is wrong with the designer's table, by file and line.
    const std::vector<std::string>& troubles() const { return m_troubles; }
    /// The same for tables of the same text.
    std::size_t fingerprint() const { return m_fingerprint; }

private:
    std::vector<Challenge> m_rows;
    std::vector<std::string> m_troubles;
    Seconds m_longest;
    std::size_t m_fingerprint = 0;
};

} // namespace tactus::arrows
