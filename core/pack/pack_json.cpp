#include "core/pack/pack_json.h"

#include "core/formats/source.h"
#include "core/formats/text_board.h"
#include "core/limits.h"

#include <QCoreApplication>
#include <QHash>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlewright {
namespace {

struct PackJson {
    Q_DECLARE_TR_FUNCTIONS(PackJson)
};

constexpr auto formatMark = "puzzlewright-pack";
/// Where a level's unknown fields hold those of its solutions, by their moves.
constexpr QLatin1String unknownSolutionFields("solutions");

void putText(QJsonObject& object, const char* key, const QString& text)
{
    if (!text.isEmpty()) {
        object[key] = text;
    }
}

QJsonObject fieldsOf(const SokobanPuzzle& puzzle, const Level& level)
{
    const QJsonObject unknownByMoves = level.unknownFields[unknownSolutionFields].toObject();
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
    QJsonObject fields{{"kind", "sokoban"}, {"board", rows}};
    if (!solutions.isEmpty()) {
        fields["solutions"] = solutions;
    }
    return fields;
}

template <typename PicturePuzzle>
QJsonObject fieldsOf(const PicturePuzzle& puzzle, const Level& /*level*/)
{
    QJsonObject fields = toJson(puzzle);
    fields["kind"] = std::is_same_v<PicturePuzzle, JigsawPuzzle> ? "jigsaw" : "swap";
    if (!puzzle.picture.photo.isNull()) {
        fields["photo"] = pictureFile(puzzle.picture.photo);
    }
    return fields;
}

QJsonObject objectOf(const Level& level)
{
    QJsonObject object = std::visit([&level](const auto& puzzle) { return fieldsOf(puzzle, level); }, level.puzzle);
    object["id"] = level.id.toString(QUuid::WithoutBraces);
    putText(object, "title", level.title);
    putText(object, "author", level.author);
    putText(object, "notes", level.notes);
    for (auto field = level.unknownFields.begin(); field != level.unknownFields.end(); ++field) {
        if (!object.contains(field.key()) && !(level.sokoban() && field.key() == unknownSolutionFields)) {
            object.insert(field.key(), field.value());
        }
    }
    return object;
}

/// Takes fields out of an object, so that the unknown ones remain, and remembers one of the wrong type.
class FieldTaker {
public:
    explicit FieldTaker(QJsonObject object)
        : rest(std::move(object))
    {
    }

    QJsonValue take(const QString& key, QJsonValue::Type type) { return expect(key, rest.take(key), type); }
    QString text(const QString& key) { return take(key, QJsonValue::String).toString(); }

    QJsonValue expect(const QString& key, const QJsonValue& value, QJsonValue::Type type)
    {
        if (!error && value.type() != type && !value.isUndefined() && !value.isNull()) {
            error = Error{PackJson::tr("The field “%1” has a value of the wrong type.").arg(key)};
        }
        return value;
    }

    QJsonObject rest;
    std::optional<Error> error;
};

Result<Puzzle> takeSokoban(FieldTaker& fields, PackCollector& collector)
{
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
    if (const auto claimed = collector.reserve(room); !claimed) {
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
            own.error = Error{PackJson::tr("There are more than the limit of %L1 moves.").arg(limits::movesInSolution)};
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

Result<Puzzle> takePuzzle(FieldTaker& fields, const PhotoLookup& photoAt, PackCollector& collector)
{
    const QString kind = fields.text("kind");
    if (kind == u"sokoban") {
        return takeSokoban(fields, collector);
    }
    const QJsonObject object = fields.rest;
    for (const QString& key : pictureJsonKeys()) {
        fields.rest.remove(key);
    }
    if (kind == u"jigsaw") {
        return jigsawFromJson(object, photoAt);
    }
    if (kind == u"swap") {
        return swapFromJson(object, photoAt);
    }
    return failure(Error{PackJson::tr("The kind “%1” is none of sokoban, jigsaw and swap.").arg(kind.left(40))});
}

Result<void> addLevel(const QJsonValue& value, const PhotoLookup& photoAt, PackCollector& collector)
{
    FieldTaker fields(value.toObject());
    Level level{QUuid::fromString(fields.text("id")), fields.text("title"), fields.text("author"),
                fields.text("notes")};
    Result<Puzzle> puzzle = takePuzzle(fields, photoAt, collector);
    if (fields.error || !puzzle) {
        Error error = fields.error ? *fields.error : puzzle.error();
        error.level = collector.levelCount() + 1;
        return failure(error);
    }
    level.puzzle = std::move(*puzzle);
    level.unknownFields = fields.rest.isEmpty() ? QJsonObject() : fields.rest;
    return collector.add(std::move(level));
}

} // namespace

QString pictureFile(const Photo& photo)
{
    return "images/" + photo.id() + '.' + photo.suffix();
}

Result<void> writePackJson(const Pack& pack, QIODevice& out, const Monitor& monitor)
{
    QJsonArray levels;
    for (const Level& level : pack.levels) {
        if (!monitor.proceed(static_cast<int>(levels.size()), static_cast<int>(pack.levels.size()))) {
            return failure(cancelled());
        }
        levels.append(objectOf(level));
    }
    QJsonObject root = pack.details.unknownFields;
    root["format"] = formatMark;
    root["formatVersion"] = packFormatVersion;
    putText(root, "title", pack.details.title);
    putText(root, "author", pack.details.author);
    putText(root, "notes", pack.details.notes);
    root["hints"] = pack.details.allowsHints;
    root["levels"] = levels;
    const QByteArray json = QJsonDocument(root).toJson();
    if (json.size() > limits::textFileBytes || levels.size() > limits::levelsInPack) {
        return failure(Error{PackJson::tr("The pack could not be opened again: it is past the limit of %L1 levels or "
                                          "%2 MiB of text. Split it into several.")
                                 .arg(limits::levelsInPack)
                                 .arg(limits::textFileBytes >> 20)});
    }
    out.write(json);
    return {};
}

Result<OpenedPack> readPackJson(const QByteArray& json, const PhotoLookup& photoAt, const Source& source)
{
    QJsonParseError syntax;
    FieldTaker root(QJsonDocument::fromJson(json, &syntax).object());
    if (syntax.error != QJsonParseError::NoError) {
        return failure(Error{.message = PackJson::tr("pack.json is not valid JSON: %1.").arg(syntax.errorString()),
                             .line = static_cast<int>(json.left(syntax.offset).count('\n')) + 1});
    }
    const int version = root.rest.take("formatVersion").toInt();
    if (root.text("format") != formatMark || version < 1) {
        return failure(
            Error{PackJson::tr("pack.json is not a Puzzlewright pack: it lacks “format” or “formatVersion”.")});
    }
    if (version > packFormatVersion) {
        return failure(Error{PackJson::tr("The pack has format version %1, and this Puzzlewright reads up to version "
                                          "%2. Open it with a newer Puzzlewright.")
                                 .arg(version)
                                 .arg(packFormatVersion)});
    }
    const QJsonArray levels = root.take("levels", QJsonValue::Array).toArray();
    PackCollector collector(source);
    collector.details() = {root.text("title"), root.text("author"), root.text("notes"),
                           root.take("hints", QJsonValue::Bool).toBool(true), root.rest};
    if (root.error) {
        return failure(*root.error);
    }
    QHash<QString, Result<Photo>> photos;
    const PhotoLookup sharedPhotoAt = [&](const QString& path) {
        return photos.contains(path) ? photos[path] : *photos.insert(path, photoAt(path));
    };
    for (const auto& level : levels) {
        if (const auto added = addLevel(level, sharedPhotoAt, collector); !added) {
            return failure(added.error());
        }
    }
    return collector.finish(true);
}

} // namespace puzzlewright
