#pragma once

#include "editor-core/playtest/records.h"

namespace tactus {

constexpr std::string_view resultsExtension = ".tactus-results";

/// Of the user's own; the oldest go first. Testers' plays are never dropped unasked.
constexpr std::size_t mostOwnPlays = 300;

struct Records {
    /// Oldest first.
    std::vector<Replay> replays;
    std::vector<Feedback> feedback;
    std::vector<Review> reviews;
    std::map<NoteId, Response> responses;

    Response responseTo(NoteId note) const;
};

/// The folder with one chart's plays, the versions of the chart that they were of, and what testers
/// and reviewers wrote. Each is a file of its own, so two windows never write the same one. Every call
/// blocks.
class PlayStore {
public:
    explicit PlayStore(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    const std::filesystem::path& folder() const { return m_folder; }

    /// A file that cannot be read is passed over, and left as it is.
    Records load() const;
    Result<> add(Replay replay, const Chart& played) const;
    Result<> put(const Feedback& feedback) const;
    Result<> put(const Response& response) const;
    /// Leaves out the notes that an earlier review has, and returns how many were new.
    Result<std::size_t> add(Review review) const;
    /// With the replay's seed and picks.
    Result<std::unique_ptr<Chart>> chartOf(const Replay& replay) const;

    /// Of a record that is there already, the newer stays.
    Result<> copyTo(const std::filesystem::path& folder) const;
    /// The plays and words of one tester or review, or of all.
    void forget(const std::optional<std::string>& tester) const;
    void dropOldPlays() const;

    /// The user's own plays and words, under their signature.
    Result<> saveResults(const Brief& brief, const std::filesystem::path& path) const;
    /// Takes all of the file or nothing, and nothing twice. Returns the tester's name.
    Result<std::string> addResults(const std::filesystem::path& path) const;

private:
    Result<> write(const Member& file) const;
    void remove(const std::vector<Replay>& replays) const;

    std::filesystem::path m_folder;
};

} // namespace tactus
