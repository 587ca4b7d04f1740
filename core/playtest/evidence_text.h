#pragma once

#include "core/playtest/evidence.h"

/// What the editor and the command line both say about testers' attempts.
namespace puzzlewright::playtest {

/// By the start of the random id if no name was given.
[[nodiscard]] QString nameOf(const Tester& tester);
/// Such as "3 of 5 solved". Empty without attempts.
[[nodiscard]] QString shortText(const VersionEvidence& evidence);
/// One line for a table, with the rating and where testers left.
[[nodiscard]] QString summaryText(const LevelEvidence& evidence);
/// A sentence for each kind of figure.
[[nodiscard]] QStringList figuresText(const VersionEvidence& evidence);
[[nodiscard]] QStringList figuresText(const LevelEvidence& evidence);
/// The figures, and the latest few reviews in short. It holds testers' own text.
[[nodiscard]] QString digestText(const LevelEvidence& evidence);
[[nodiscard]] QString describe(const Play& play);
/// The name and the stars, and under them the comment.
[[nodiscard]] QString describe(const Review& review);
[[nodiscard]] QString describe(const Pitfall& pitfall);
[[nodiscard]] QString describe(const Loss& loss, const VersionEvidence& evidence);
[[nodiscard]] QString describe(const Bypass& bypass, const VersionEvidence& evidence);
/// By its column and row.
[[nodiscard]] QString describePiece(const PieceRecord& record, QPoint place);

} // namespace puzzlewright::playtest
