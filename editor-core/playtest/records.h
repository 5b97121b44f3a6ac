#pragma once

#include "editor-core/runtime/replay.h"

// What testers hand back, what they are asked, and the JSON of both.
namespace tactus {

struct Note {
    Seconds time;
    std::string text;

    bool operator==(const Note&) const = default;
};

struct Answer {
    std::string question;
    std::string text;

    bool operator==(const Answer&) const = default;
};

/// What one tester has written about one chart.
struct Feedback {
    /// When it was begun, in milliseconds since 1970. A later copy of it replaces an earlier one.
    std::int64_t begunAt = 0;
    /// Empty for the user.
    std::string tester;
    /// What the user is called in the results that they save.
    std::string signature;
    bool isReturning = false;
    std::vector<Note> notes;
    std::vector<Answer> answers;

    bool operator==(const Feedback&) const = default;
};

/// A playtest's own description, which its results repeat.
struct Brief {
    /// Lets the designer's Tactus find the chart that results are for.
    std::string id;
    /// The chart's file name.
    std::string title;
    std::uint64_t seed = 0;
    std::map<std::string, std::string> picks;
    std::string mods;
    std::vector<std::string> questionsForNew;
    std::vector<std::string> questionsForReturning;

    bool operator==(const Brief&) const = default;
};

/// For a `Replay`, `Feedback` or `Brief`.
template <class Record>
std::string toJson(const Record& record);
/// Refuses what a newer Tactus wrote, and times that no song has.
template <class Record>
Result<Record> fromJson(std::string_view text);

} // namespace tactus
