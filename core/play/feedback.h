#pragma once

#include <QString>

namespace puzzlewright {

/// What a tester says about a level. An empty one takes back what was said before.
struct Feedback {
    static constexpr int bestRating = 5;
    static constexpr int longestComment = 1000;

    int rating = 0; ///< From 1, or 0 for none.
    QString comment;
    qint64 writtenAt = 0; ///< In milliseconds since 1970. Of a tester's several, the latest holds.

    /// Takes anything. A rating out of range is none; the comment is cut short, and loses its control characters.
    [[nodiscard]] static Feedback cleaned(int rating, const QString& comment, qint64 writtenAt);

    [[nodiscard]] bool isEmpty() const { return rating == 0 && comment.isEmpty(); }

    bool operator==(const Feedback&) const = default;
};

} // namespace puzzlewright
