#pragma once

#include "core/base/error.h"
#include "core/pack/pack.h"
#include "core/play/attempt.h"
#include "core/play/feedback.h"

#include <QHash>

/// What testers have played, as it travels to the designer. docs/playtests.md has the file.
namespace puzzlewright::playtest {

inline constexpr auto suffix = ".pwplay";

struct Tester {
    QString id; ///< Random, and the same in each file from one device.
    QString name;

    bool operator==(const Tester&) const = default;
};

/// An attempt, with what finds its level again after an edit.
struct Trial {
    Tester tester;
    QUuid levelId;
    QString levelTitle;
    Attempt attempt;
    bool isGoingOn = false; ///< The tester was in the middle of it.

    bool operator==(const Trial&) const = default;
};

/// A tester's feedback, with what finds its level.
struct Review {
    Tester tester;
    QUuid levelId;
    QString levelTitle;
    PuzzleKey puzzle;
    Feedback feedback;

    bool operator==(const Review&) const = default;
};

struct Playtest {
    QString packTitle;
    QList<Trial> trials;
    QList<Review> reviews;
    QHash<PuzzleKey, Board> boards; ///< As they were played, so that the attempts outlast an edit.

    [[nodiscard]] bool isEmpty() const { return trials.isEmpty() && reviews.isEmpty(); }
    void add(const Playtest& other);
    /// Does nothing for a level that has no board.
    void addBoardOf(const Level& level);

    bool operator==(const Playtest&) const = default;
};

[[nodiscard]] QByteArray toBytes(const Playtest& playtest);
[[nodiscard]] Result<Playtest> fromBytes(const QByteArray& bytes);
[[nodiscard]] Result<Playtest> readPlaytest(const QString& path);

} // namespace puzzlewright::playtest
