#include "core/formats/native/puzzle_json.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"

#include <QJsonArray>

namespace puzzlewright {
namespace {

struct PuzzleJson {
    Q_DECLARE_TR_FUNCTIONS(PuzzleJson)
};

struct Input {
    FieldTaker& fields;
    const PhotoLookup& photoAt;
    PackCollector& collector;
};

/// Where a level's unknown fields hold those of its solutions, by their moves.
constexpr QLatin1String unknownSolutionFields("solutions");

QJsonObject fieldsOf(const SokobanPuzzle& puzzle, QJsonObject& unknown)
{
    const QJsonObject unknownByMoves = unknown.take(unknownSolutionFields).toObject();
    QJsonArray rows;
    for (const std::string& row : exactRowsOf(puzzle.board)) {
        rows.append(QString::fromStdString(row));
    }
    QJsonArray solutions;
    for (const Solution& solution : puzzle.solutions) {
        const QString moves = QString::fromStdString(solution.moves);
        QJsonObject object = unknownByMoves[moves].toObject();
        object["moves"] = moves;
        putText(object, "name", solution.name);
        putText(object, "notes", solution.notes);
        solutions.append(object);
    }
    QJsonObject fields{{"board", rows}};
    if (!solutions.isEmpty()) {
        fields["solutions"] = solutions;
    }
    return fields;
}

Result<Puzzle> take(const SokobanPuzzle& /*blank*/, const Input& input)
{
    FieldTaker& fields = input.fields;
    Rows rows;
    const QJsonArray rowValues = fields.take("board", QJsonValue::Array).toArray();
    if (rowValues.size() > limits::boardSide) {
        return failure(boardTooLarge());
    }
    for (const auto& row : rowValues) {
        rows.push_back(fields.expect("board", row, QJsonValue::String).toString().toStdString());
    }
    // We never write a space, so a board that has one was typed in the common notation.
    const bool isExact = std::ranges::none_of(rows, [](const auto& row) { return row.find(' ') != row.npos; });
    auto board = isExact ? boardFromExactRows(rows) : boardFromRows(rows);
    if (!board) {
        return failure(rowsError(board.error()));
    }
    SokobanPuzzle puzzle{std::move(*board)};
    const QJsonArray solutions = fields.take("solutions", QJsonValue::Array).toArray();
    const qint64 room = puzzle.board.width() * puzzle.board.height() + solutions.size() * qint64{sizeof(Solution)};
    if (const auto claimed = input.collector.reserve(room); !claimed) {
        return failure(claimed.error());
    }
    QJsonObject unknownByMoves;
    for (const auto& value : solutions) {
        FieldTaker own(fields.expect("solutions", value, QJsonValue::Object).toObject());
        puzzle.solutions.append({own.text("name"), own.text("moves").toStdString(), own.text("notes")});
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
    return puzzle;
}

QJsonObject fieldsOf(const PicturePuzzle auto& puzzle, QJsonObject& /*unknown*/)
{
    return toJson(puzzle);
}

Result<Puzzle> take(const PicturePuzzle auto& blank, const Input& input)
{
    const QJsonObject object = input.fields.rest;
    for (const QString& key : pictureJsonKeys()) {
        input.fields.rest.remove(key);
    }
    return withJson(blank, object, input.photoAt);
}

} // namespace

QJsonObject puzzleFields(const Level& level)
{
    QJsonObject unknown = level.unknownFields;
    QJsonObject fields = std::visit([&unknown](const auto& puzzle) { return fieldsOf(puzzle, unknown); }, level.puzzle);
    fields["kind"] = kindOf(level.puzzle);
    for (auto field = unknown.constBegin(); field != unknown.constEnd(); ++field) {
        if (!fields.contains(field.key())) {
            fields.insert(field.key(), field.value());
        }
    }
    return fields;
}

Result<Puzzle> takePuzzle(FieldTaker& fields, const PhotoLookup& photoAt, PackCollector& collector)
{
    const QString kind = fields.text("kind");
    const std::optional<Puzzle> blank = blankPuzzle(kind);
    if (!blank) {
        return failure(Error{PuzzleJson::tr("The kind “%1” is not known. This Puzzlewright has these: %2.")
                                 .arg(kind.left(40), kindNames().join(", "))});
    }
    return std::visit([&](const auto& ofKind) { return take(ofKind, {fields, photoAt, collector}); }, *blank);
}

} // namespace puzzlewright
