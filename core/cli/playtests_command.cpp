#include "core/cli/input.h"
#include "core/party/party_playtest.h"
#include "core/playtest/evidence_text.h"
#include "core/playtest/placer.h"
#include "core/sokoban/board_text.h"

#include <QJsonArray>

#include <algorithm>

namespace puzzlewright::cli {
namespace {

using namespace playtest;

struct PlaytestsArguments {
    Input input;
    std::vector<std::string> paths;
    bool json = false;
};

QJsonValue millisecondsOf(std::optional<Duration> time)
{
    return time ? QJsonValue(qint64{time->count()}) : QJsonValue();
}

QJsonArray feedbackOf(const QList<Review>& reviews)
{
    QJsonArray feedback;
    for (const Review& review : reviews) {
        feedback.append(QJsonObject{{"tester", review.tester.id},
                                    {"name", review.tester.name},
                                    {"rating", review.feedback.rating > 0 ? review.feedback.rating : QJsonValue()},
                                    {"comment", review.feedback.comment}});
    }
    return feedback;
}

QJsonArray playsOf(const VersionEvidence& evidence)
{
    QJsonArray plays;
    for (const Play& play : evidence.plays) {
        plays.append(QJsonObject{{"tester", play.tester.id},
                                 {"name", play.tester.name},
                                 {"outcome", outcomeNames.at(static_cast<std::size_t>(play.outcome))},
                                 {"milliseconds", millisecondsOf(play.tally.clock)},
                                 {"moves", play.moves}});
    }
    return plays;
}

QJsonObject figuresOf(const VersionEvidence& evidence)
{
    const std::optional<double> score = evidence.measuredScore();
    const std::optional<double> rating = evidence.meanRating();
    QJsonArray losses;
    for (const Pitfall& pitfall : evidence.pitfalls) {
        losses.append(QJsonObject{
            {pitfall.move.movesBox ? "box" : "player", QJsonArray{pitfall.cell.x, pitfall.cell.y}},
            {pitfall.move.movesBox ? "push" : "step", QString::fromStdString(lurdOf(Moves{pitfall.move}))},
            {"attempts", pitfall.attempts},
            {"unnoticedMilliseconds", millisecondsOf(pitfall.medianUnnoticed)},
            {"announced",
             qint64{std::ranges::count_if(pitfall.losses, [](const Loss& loss) { return !loss.unnoticed; })}},
            {"example",
             QString::fromStdString(pitfall.losses.first().moves).first(pitfall.losses.first().before + 1)}});
    }
    QJsonArray bypasses;
    for (const Bypass& bypass : evidence.bypasses) {
        bypasses.append(QJsonObject{{"kind", bypass.rule ? "bypassed" : "shortcut"},
                                    {"rule", bypass.rule ? QJsonValue(*bypass.rule) : QJsonValue()},
                                    {"attempts", bypass.attempts},
                                    {"name", evidence.plays[bypass.play].tester.name},
                                    {"solution", QString::fromStdString(lurdOf(bypass.moves))}});
    }
    QJsonArray pieces;
    for (const PieceRecord& piece : evidence.pieces) {
        pieces.append(QJsonObject{{"placed", piece.placings},
                                  {"milliseconds", millisecondsOf(piece.mean())},
                                  {"wrongDrops", piece.wrongDrops}});
    }
    return {{"attempts", evidence.attempts},
            {"solved", evidence.solved},
            {"gaveUp", evidence.gaveUp()},
            {"goingOn", evidence.goingOn},
            {"testers", evidence.outcomes.size()},
            {"solvers", evidence.testersWith(Outcome::Solved)},
            {"undos", evidence.undos},
            {"restarts", evidence.restarts},
            {"aided", evidence.aided},
            {"undecided", evidence.undecided},
            {"millisecondsToSolve", millisecondsOf(evidence.medianToSolve)},
            {"millisecondsToGiveUp", millisecondsOf(evidence.medianToGiveUp)},
            {"measuredScore", score ? QJsonValue(*score) : QJsonValue()},
            {"losses", losses},
            {"bypasses", bypasses},
            {"pieces", pieces},
            {"plays", playsOf(evidence)},
            {"rating", rating ? QJsonValue(*rating) : QJsonValue()},
            {"feedback", feedbackOf(evidence.reviews)}};
}

QJsonObject levelFiguresOf(const LevelEvidence& evidence)
{
    QJsonArray older;
    for (const VersionEvidence& version : evidence.older) {
        QJsonArray rows;
        for (const std::string& row : exactRowsOf(std::get<SokobanPuzzle>(version.puzzle).board)) {
            rows.append(QString::fromStdString(row));
        }
        QJsonObject figures = figuresOf(version);
        figures["board"] = rows;
        older.append(figures);
    }
    QJsonArray otherCounts;
    for (const VersionEvidence& version : evidence.otherCounts) {
        QJsonObject figures = figuresOf(version);
        figures["pieceCount"] = cutPlanOf(version.puzzle).count();
        otherCounts.append(figures);
    }
    QJsonObject figures = figuresOf(evidence);
    if (!otherCounts.isEmpty()) {
        figures["otherCounts"] = otherCounts;
    }
    figures["leftHere"] = evidence.leftHere;
    figures["olderAttempts"] = evidence.olderAttempts;
    figures["older"] = older;
    figures["olderFeedback"] = feedbackOf(evidence.olderReviews);
    return figures;
}

void printEvidence(const Pack& pack, int row, const LevelEvidence& evidence)
{
    constexpr int mostListed = 5;
    QStringList lines = figuresText(evidence);
    for (const Review& review : evidence.reviews) {
        lines << describe(review).simplified();
    }
    for (const Bypass& bypass : evidence.bypasses) {
        lines << describe(bypass, evidence);
    }
    for (const Pitfall& pitfall : evidence.pitfalls.mid(0, mostListed)) {
        lines << describe(pitfall);
    }
    if (const Result<Cut> cut = cutPlanOf(evidence.puzzle).cut()) {
        for (const int piece : evidence.slowestPieces().mid(0, mostListed)) {
            lines << describePiece(evidence.pieces[piece], cut->placeOf(piece));
        }
    }
    print(Cli::tr("Level %1").arg(levelLabel(pack, row)));
    for (const QString& line : std::as_const(lines)) {
        print("  " + line);
    }
}

Status analyse(const Pack& pack, const PlaytestsArguments& arguments)
{
    const Placer placer(pack);
    Playtest all;
    QJsonArray skipped;
    for (const std::string& given : arguments.paths) {
        const QString path = QString::fromStdString(given);
        const auto own = party::readAttempts(path).and_then([&](const Playtest& read) { return placer.adopt(read); });
        if (own) {
            all.add(*own);
        } else {
            printNote(Cli::tr("Warning: %1").arg(Error{own.error().message, path}.text()));
            skipped.append(QJsonObject{{"file", path}, {"message", own.error().message}});
        }
    }
    const Evidence evidence = evidenceOf(pack, all);
    QJsonArray levels;
    for (int row = 0; row < pack.levels.size(); ++row) {
        const Level& level = pack.levels[row];
        if (arguments.json) {
            QJsonObject figures = levelFiguresOf(evidence.levels.value(level.id));
            figures["index"] = row + 1;
            figures["title"] = level.title;
            levels.append(figures);
        } else if (evidence.levels.contains(level.id)) {
            printEvidence(pack, row, evidence.levels[level.id]);
        }
    }
    if (arguments.json) {
        printJson(
            {{"attempts", evidence.attempts}, {"testers", evidence.testers}, {"levels", levels}, {"skipped", skipped}});
    }
    return all.isEmpty() ? Status::Refused : Status::Done;
}

} // namespace

Action declarePlaytests(CLI::App& command)
{
    const auto arguments = std::make_shared<PlaytestsArguments>();
    arguments->input.declare(command);
    command.add_option("attempts", arguments->paths, "Testers' files, or the folders of parties")->required();
    command.add_flag("--json", arguments->json, "Print one JSON object");
    return [arguments] {
        return arguments->input.read().map([&](const OpenedPack& opened) { return analyse(opened.pack, *arguments); });
    };
}

} // namespace puzzlewright::cli
