#include "core/formats/native/sokoban_json.h"

#include "core/base/limits.h"
#include "core/formats/native/features_json.h"
#include "core/formats/native/intent_json.h"

namespace puzzlewright {
namespace {

struct PuzzleJson {
    Q_DECLARE_TR_FUNCTIONS(PuzzleJson)
};

/// Where a level's unknown fields hold those of its solutions, by their moves.
constexpr QLatin1String unknownSolutionFields("solutions");

Result<void> addSolutions(SokobanPuzzle& puzzle, const QJsonArray& solutions, FieldTaker& fields)
{
    QJsonObject unknownByMoves;
    for (const auto& value : solutions) {
        FieldTaker own(fields.expect("solutions", value, QJsonValue::Object).toObject());
        puzzle.solutions.append({own.text("name"), own.text("moves").toStdString(), own.text("notes"),
                                 own.takeIf("intended", &QJsonValue::isBool).toBool()});
        if (!own.rest.isEmpty()) {
            unknownByMoves[QString::fromStdString(puzzle.solutions.last().moves)] = own.rest;
        }
        if (puzzle.solutions.last().moves.size() > limits::movesInSolution) {
            own.error =
                Error{PuzzleJson::tr("There are more than the limit of %L1 moves.").arg(limits::movesInSolution)};
        }
        if (own.error) {
            return failure(*own.error);
        }
    }
    if (!unknownByMoves.isEmpty()) {
        fields.rest[unknownSolutionFields] = unknownByMoves;
    }
    return {};
}

bool areSnapshots(const QJsonValue& value)
{
    const QJsonObject first = value[0].toObject();
    return first.contains("taken") && first.contains("board");
}

} // namespace

qint64 roomFor(const Board& board)
{
    constexpr int bytesOfLayeredCell = 6;
    return board.width() * board.height() * (board.isClassic() ? 1 : bytesOfLayeredCell);
}

QJsonObject sokobanFields(const SokobanPuzzle& puzzle, QJsonObject unknown)
{
    QJsonObject fields = std::move(unknown);
    const QJsonObject unknownByMoves = fields.take(unknownSolutionFields).toObject();
    QJsonArray solutions;
    for (const Solution& solution : puzzle.solutions) {
        const QString moves = QString::fromStdString(solution.moves);
        QJsonObject object = unknownByMoves[moves].toObject();
        object["moves"] = moves;
        putText(object, "name", solution.name);
        putText(object, "notes", solution.notes);
        if (solution.isIntended) {
            putUnreservedField(object, "intended", true);
        }
        solutions.append(object);
    }
    putBoard(fields, puzzle.board);
    if (!solutions.isEmpty()) {
        fields["solutions"] = solutions;
    }
    putRules(fields, puzzle.rules);
    putLocks(fields, puzzle.locks);
    return fields;
}

Result<SokobanPuzzle> takeSokoban(FieldTaker& fields, PackCollector& collector)
{
    Result<Board> board = takeBoard(fields);
    if (!board) {
        return failure(board.error());
    }
    if (const QJsonValue other = fields.rest.value("features"); other["is"].isString() || other[0]["cell"].isArray()) {
        collector.warn(PuzzleJson::tr("The “features” of level %1 are not a list with “is” and “cell” in each entry. "
                                      "They are kept, but not played.")
                           .arg(collector.levelCount() + 1));
    }
    SokobanPuzzle puzzle{.board = std::move(*board), .locks = takeLocks(fields)};
    const QJsonArray solutions = fields.take("solutions", QJsonValue::Array).toArray();
    const qint64 room = roomFor(puzzle.board) + solutions.size() * qint64{sizeof(Solution)};
    return collector.reserve(room)
        .and_then([&] { return addSolutions(puzzle, solutions, fields); })
        .and_then([&] { return takeRules(fields, collector); })
        .map([&](Rules rules) {
            puzzle.rules = std::move(rules);
            return std::move(puzzle);
        });
}

void putSnapshots(QJsonObject& fields, const QList<Snapshot>& snapshots)
{
    QJsonArray list;
    for (const Snapshot& snapshot : snapshots) {
        QJsonObject object = sokobanFields(snapshot.puzzle, snapshot.unknownFields);
        putText(object, "name", snapshot.name);
        object["taken"] = snapshot.taken.toUTC().toString(Qt::ISODate);
        list.append(object);
    }
    putUnreservedField(fields, "snapshots", list);
}

Result<QList<Snapshot>> takeSnapshots(FieldTaker& fields, PackCollector& collector)
{
    QList<Snapshot> snapshots;
    for (const QJsonArray list = fields.takeIf("snapshots", areSnapshots).toArray(); const auto& value : list) {
        FieldTaker own(value.toObject());
        Snapshot snapshot{own.text("name"), QDateTime::fromString(own.text("taken"), Qt::ISODate)};
        Result<SokobanPuzzle> puzzle = takeSokoban(own, collector);
        if (!puzzle || own.error || !snapshot.taken.isValid()) {
            const Error badDate{PuzzleJson::tr("“taken” is not a time such as 2026-05-01T09:30:00Z.")};
            const QString cause = (puzzle ? own.error.value_or(badDate) : puzzle.error()).message;
            return failure(Error{PuzzleJson::tr("Snapshot %1: %2").arg(snapshots.size() + 1).arg(cause)});
        }
        snapshot.puzzle = std::move(*puzzle);
        snapshot.unknownFields = own.rest.isEmpty() ? QJsonObject() : own.rest; // An emptied object keeps its memory.
        snapshots << std::move(snapshot);
    }
    return snapshots;
}

} // namespace puzzlewright
