#pragma once

#include "editor-core/runtime/replay.h"

// What testers and reviewers hand back, what testers are asked, and the JSON of both.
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

/// A place that a note points to.
struct Stamp {
    Seconds time;
    /// For `Chart::readTimestamp`, such as "01:23:456 (2,3)". Empty in a tester's note.
    std::string text;

    bool operator==(const Stamp&) const = default;
};

struct ReviewNote {
    /// Its place in the whole review, whose other notes may be with other difficulties.
    std::size_t number = 0;
    /// The one that it stands under, if any.
    std::string heading;
    /// With its stamps.
    std::string text;
    /// None for a general note.
    std::vector<Stamp> stamps;

    bool operator==(const ReviewNote&) const = default;
};

/// What a pasted review says of one chart. It never changes.
struct Review {
    /// In milliseconds since 1970, and the same for all charts of the review.
    std::int64_t pastedAt = 0;
    /// What it is listed as, among the testers.
    std::string tester;
    std::vector<ReviewNote> notes;
};

struct NoteId {
    /// Its feedback's `begunAt`, or its review's `pastedAt`.
    std::int64_t source = 0;
    std::size_t number = 0;

    auto operator<=>(const NoteId&) const = default;
};

/// What the user has made of a note. It is kept apart, so that newer results do not undo it.
struct Response {
    NoteId note;
    bool isDone = false;
    std::string reply;

    bool operator==(const Response&) const = default;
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

/// For a `Replay`, `Feedback`, `Review`, `Response` or `Brief`.
template <class Record>
std::string toJson(const Record& record);
/// Refuses what a newer Tactus wrote, and times that no song has.
template <class Record>
Result<Record> fromJson(std::string_view text);

} // namespace tactus
