#pragma once

#include "editor-core/playtest/records.h"

#include <QStringList>

// What one line of a review is, whether it comes from the osu! website, a forum post or a chat.
namespace tactus {

struct ReviewLine {
    /// Without bullet, links, tags and a chat's clock. Empty for a line that only parts notes.
    QString text;
    /// Their times are as written: on the chart's own clock.
    std::vector<Stamp> stamps;
    /// What stands before the first stamp.
    QString lead;
    bool hasWords = false;
    bool isIndented = false;
    /// It has a bullet, or is a chat's message.
    bool isItem = false;
};

/// A time with no milliseconds that lies after `latest` is taken for a time of day.
ReviewLine readReviewLine(const QString& line, Seconds latest);

struct ReviewHeading {
    enum class Kind {
        /// It names one of the set's difficulties.
        Difficulty,
        /// It names a difficulty that the set lacks.
        Stranger,
        WholeSet,
        Topic
    };

    Kind kind = Kind::Topic;
    QString title;
    std::size_t difficulty = 0;
    /// How many `#` it has.
    int depth = 0;
};

/// Absent for text that is no heading. `difficulties` is empty for a level.
std::optional<ReviewHeading> readReviewHeading(const QString& text, const QStringList& difficulties);

} // namespace tactus
