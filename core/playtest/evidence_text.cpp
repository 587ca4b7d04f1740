#include "core/playtest/evidence_text.h"

#include "core/base/languages.h"
#include "core/report/assist_text.h"
#include "core/report/intent_text.h"
#include "core/report/kind_report.h"
#include "core/report/length_text.h"
#include "core/report/score_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::playtest {
namespace {

struct EvidenceText {
    Q_DECLARE_TR_FUNCTIONS(EvidenceText)
};

QString testersText(const VersionEvidence& evidence)
{
    const int playing = evidence.testersWith(Outcome::GoingOn);
    return (playing == 0
                ? EvidenceText::tr("Testers: %1 tried, %2 solved, %3 gave up.")
                : EvidenceText::tr("Testers: %1 tried, %2 solved, %3 gave up, %n still playing.", nullptr, playing))
        .arg(evidence.outcomes.size())
        .arg(evidence.testersWith(Outcome::Solved))
        .arg(evidence.testersWith(Outcome::GaveUp));
}

void addIf(QStringList& lines, bool holds, const QString& line)
{
    if (holds) {
        lines << line;
    }
}

} // namespace

QString nameOf(const Tester& tester)
{
    return tester.name.isEmpty()
               ? EvidenceText::tr("Tester %1").arg(QString(tester.id.left(4).toUtf8().toPercentEncoding()))
               : tester.name;
}

QString shortText(const VersionEvidence& evidence)
{
    return evidence.attempts == 0 ? QString()
                                  : EvidenceText::tr("%1 of %2 solved")
                                        .arg(evidence.testersWith(Outcome::Solved))
                                        .arg(evidence.outcomes.size());
}

QString summaryText(const LevelEvidence& evidence)
{
    const int playing = evidence.testersWith(Outcome::GoingOn);
    const auto comments = static_cast<int>(std::ranges::count_if(
        evidence.reviews, [](const Review& review) { return !review.feedback.comment.isEmpty(); }));
    QStringList parts;
    addIf(parts, evidence.attempts > 0, shortText(evidence));
    addIf(parts, evidence.meanRating().has_value(),
          QStringLiteral("★ %L1").arg(evidence.meanRating().value_or(0), 0, 'f', 1));
    addIf(parts, evidence.leftHere > 0, EvidenceText::tr("%1 left here").arg(evidence.leftHere));
    addIf(parts, comments > 0, EvidenceText::tr("%n comment(s)", nullptr, comments));
    addIf(parts, playing > 0, EvidenceText::tr("%1 playing").arg(playing));
    for (const VersionEvidence& other : evidence.otherCounts) {
        addIf(parts, other.attempts > 0, EvidenceText::tr("%1: %2").arg(captionOf(other.puzzle), shortText(other)));
    }
    if (parts.isEmpty() && !evidence.older.isEmpty() && evidence.older.first().attempts > 0) {
        return EvidenceText::tr("Before an edit: %1").arg(shortText(evidence.older.first()));
    }
    const bool hasOlder = evidence.olderAttempts > 0 || !evidence.older.isEmpty() || !evidence.olderReviews.isEmpty();
    return parts.isEmpty() && hasOlder ? EvidenceText::tr("Older versions only") : parts.join(" · ");
}

QStringList figuresText(const VersionEvidence& evidence)
{
    QStringList lines;
    addIf(lines, evidence.attempts > 0, testersText(evidence));
    addIf(lines, evidence.attempts > 0,
          EvidenceText::tr("Attempts: %1. Undos: %2. Restarts: %3.")
              .arg(evidence.attempts)
              .arg(evidence.undos)
              .arg(evidence.restarts));
    addIf(lines, evidence.medianToSolve.has_value(),
          EvidenceText::tr("Median time to solve: %1.").arg(clockText(evidence.medianToSolve.value_or(Duration()))));
    addIf(lines, evidence.medianToGiveUp.has_value(),
          EvidenceText::tr("Median time to give up: %1.").arg(clockText(evidence.medianToGiveUp.value_or(Duration()))));
    addIf(lines, evidence.meanRating().has_value(),
          EvidenceText::tr("Mean rating: %L1 of 5.").arg(evidence.meanRating().value_or(0), 0, 'f', 1));
    addIf(lines, evidence.aided > 0, EvidenceText::tr("Attempts with a hint or a solution: %1.").arg(evidence.aided));
    addIf(lines, evidence.undecided > 0,
          EvidenceText::tr("Attempts in which the search could not place a loss: %1.").arg(evidence.undecided));
    return lines;
}

QStringList figuresText(const LevelEvidence& evidence)
{
    QStringList lines = figuresText(static_cast<const VersionEvidence&>(evidence));
    addIf(lines, evidence.leftHere > 0, EvidenceText::tr("Testers who went no further: %1.").arg(evidence.leftHere));
    for (const VersionEvidence& other : evidence.otherCounts) {
        QStringList figures = figuresText(other);
        for (const Review& review : other.reviews) {
            figures << describe(review);
        }
        lines << EvidenceText::tr("%1: %2").arg(captionOf(other.puzzle), paragraphOf(figures));
    }
    addIf(lines, evidence.olderAttempts > 0,
          EvidenceText::tr("Attempts at older versions: %1.").arg(evidence.olderAttempts));
    return lines;
}

QString digestText(const LevelEvidence& evidence)
{
    constexpr int mostReviews = 5;
    constexpr int longestLine = 160;
    QStringList lines = figuresText(evidence);
    for (const Review& review : evidence.reviews.mid(0, mostReviews)) {
        const QString line = describe(review).simplified();
        lines << (line.size() > longestLine ? line.left(longestLine) + u'…' : line);
    }
    return lines.join(u'\n');
}

QString describe(const Play& play)
{
    const QString sentence = play.outcome == Outcome::Solved ? EvidenceText::tr("%1 solved it in %2, with %3")
                             : play.outcome == Outcome::GaveUp
                                 ? EvidenceText::tr("%1 gave up after %2, at %3")
                                 : EvidenceText::tr("%1 is still playing after %2, at %3");
    return sentence.arg(nameOf(play.tester), clockText(play.tally.clock),
                        EvidenceText::tr("%n move(s)", nullptr, play.moves));
}

QString describe(const Review& review)
{
    const auto& [rating, comment, writtenAt] = review.feedback;
    const QString stars = "  " + QString(rating, u'★') + QString(Feedback::bestRating - rating, u'☆');
    return nameOf(review.tester) + (rating > 0 ? stars : QString()) + (comment.isEmpty() ? comment : u'\n' + comment);
}

QString describe(const Pitfall& pitfall)
{
    const QString push = moveText(pitfall.cell, pitfall.move);
    return pitfall.medianUnnoticed
               ? EvidenceText::tr("%1: lost %n attempt(s), unnoticed for %2", nullptr, pitfall.attempts)
                     .arg(push, clockText(*pitfall.medianUnnoticed))
               : EvidenceText::tr("%1: lost %n attempt(s), with a warning", nullptr, pitfall.attempts).arg(push);
}

QString describe(const Loss& loss, const VersionEvidence& evidence)
{
    const Play& play = evidence.plays[loss.play];
    const QString what =
        loss.unnoticed ? EvidenceText::tr("%1 played on for %2").arg(nameOf(play.tester), clockText(*loss.unnoticed))
                       : EvidenceText::tr("%1 was warned").arg(nameOf(play.tester));
    return (loss.wasTakenBack                  ? EvidenceText::tr("%1, and went back")
            : play.outcome == Outcome::GoingOn ? EvidenceText::tr("%1, and is still playing")
                                               : EvidenceText::tr("%1, and stopped"))
        .arg(what);
}

QString describe(const Bypass& bypass, const VersionEvidence& evidence)
{
    const QString name = nameOf(evidence.plays[bypass.play].tester);
    const QString who = bypass.attempts == 1
                            ? name
                            : EvidenceText::tr("%1 (and %2 more)").arg(name, QString::number(bypass.attempts - 1));
    return bypass.rule ? EvidenceText::tr("%1 broke this rule: %2")
                             .arg(who, describe(std::get<SokobanPuzzle>(evidence.puzzle).rules[*bypass.rule]))
                       : EvidenceText::tr("%1 beat the intended solution, with %2.").arg(who, lengthText(bypass.moves));
}

QString describePiece(const PieceRecord& record, QPoint place)
{
    return (record.wrongDrops == 0
                ? EvidenceText::tr("Piece %1: %2")
                : EvidenceText::tr("Piece %1: %2, with %n wrong drop(s)", nullptr, record.wrongDrops))
        .arg(cellText({place.x(), place.y()}), timeText(record.mean()));
}

} // namespace puzzlewright::playtest
