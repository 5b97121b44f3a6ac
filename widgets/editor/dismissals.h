#pragma once

#include "editor-core/document/problem.h"
#include "editor-core/timing/tempo_map.h"

#include <QString>

#include <filesystem>

namespace tactus {

/// The problems of one file that the user does not want to see. They are kept with the user's
/// settings, and so never change the file.
class Dismissals {
public:
    Dismissals() = default;
    explicit Dismissals(const std::filesystem::path& file);

    bool covers(const Problem& problem, const TempoMap& tempo) const;

    void add(const Problem& problem, const TempoMap& tempo);
    void addRule(std::string_view rule);
    /// Forgets what covers it, be that its whole rule.
    void remove(const Problem& problem, const TempoMap& tempo);
    void clear() { m_entries.clear(); }
    bool empty() const { return m_entries.empty(); }

    void save(const std::filesystem::path& file) const;

private:
    /// Line ids last only while the file is open, so a problem is known by its moment: by its beat if the
    /// timing has moved since, and by its words if it has none.
    struct Entry {
        std::string rule;
        std::optional<Seconds> time;
        Beat beat;
        /// With no time and no words, it is the whole rule.
        QString words;

        bool covers(const Problem& problem, const TempoMap& tempo) const;
    };

    std::vector<Entry> m_entries;
};

} // namespace tactus
