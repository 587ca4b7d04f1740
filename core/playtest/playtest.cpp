#include "core/playtest/playtest.h"

#include "core/base/limits.h"
#include "core/formats/common/file_io.h"
#include "core/formats/native/features_json.h"
#include "core/play/attempt_json.h"
#include "core/play/table_game.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

#include <algorithm>

namespace puzzlewright::playtest {
namespace {

constexpr auto formatName = "puzzlewright-playtest";
constexpr int formatVersion = 2;

struct Playtests {
    Q_DECLARE_TR_FUNCTIONS(Playtests)
};

/// The oldest whose readers replay it rightly. Those of version 1 would pass over a lock, and move the locked pieces.
int versionFor(const Playtest& playtest)
{
    return std::ranges::any_of(playtest.trials, TableGame::usesLocks, &Trial::attempt) ? 2 : 1;
}

/// The fields that say whose a trial or a review is, and of which level.
QJsonObject withSource(QJsonObject fields, const auto& item)
{
    fields["tester"] = item.tester.id;
    fields["name"] = item.tester.name;
    fields["level"] = item.levelId.toString(QUuid::WithoutBraces);
    fields["title"] = item.levelTitle;
    return fields;
}

template <typename Item>
Item sourceIn(const QJsonObject& fields)
{
    const QString name = Feedback::cleaned(0, fields["name"].toString(), 0).comment;
    return {{fields["tester"].toString(), name.simplified().left(60)},
            QUuid::fromString(fields["level"].toString()),
            fields["title"].toString()};
}

QJsonObject boardsToJson(const QHash<PuzzleKey, Board>& boards)
{
    QJsonObject object;
    for (const auto& [key, board] : boards.asKeyValueRange()) {
        const QJsonObject whole = boardJson(withoutMarkers(board));
        object[QString(key)] = board.isClassic() ? whole["board"] : whole; // Older builds pass over an object.
    }
    return object;
}

/// One that is not what its key says is passed over.
QHash<PuzzleKey, Board> boardsIn(const QJsonObject& object)
{
    QHash<PuzzleKey, Board> boards;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        FieldTaker fields(entry->isArray() ? QJsonObject{{"board", entry->toArray()}} : entry->toObject());
        const PuzzleKey key = entry.key().toLatin1();
        if (const Result<Board> board = takeBoard(fields);
            board && board->start() && puzzleKey(SokobanPuzzle{*board}) == key) {
            boards.insert(key, *board);
        }
    }
    return boards;
}

} // namespace

void Playtest::add(const Playtest& other)
{
    trials << other.trials;
    reviews << other.reviews;
    boards.insert(other.boards);
}

void Playtest::addBoardOf(const Level& level)
{
    if (level.sokoban() && level.sokoban()->board.start()) {
        boards.insert(level.key(), level.sokoban()->board);
    }
}

QByteArray toBytes(const Playtest& playtest)
{
    QJsonArray attempts;
    for (const Trial& trial : playtest.trials) {
        QJsonObject fields = withSource(toJson(trial.attempt), trial);
        if (trial.isGoingOn) {
            fields["goingOn"] = true;
        }
        attempts.append(fields);
    }
    QJsonArray feedback;
    for (const Review& review : playtest.reviews) {
        feedback.append(withSource({{"puzzle", QString(review.puzzle)},
                                    {"rating", review.feedback.rating},
                                    {"comment", review.feedback.comment},
                                    {"writtenAt", review.feedback.writtenAt}},
                                   review));
    }
    const QJsonObject file{{"format", formatName},       {"version", versionFor(playtest)},
                           {"pack", playtest.packTitle}, {"attempts", attempts},
                           {"feedback", feedback},       {"boards", boardsToJson(playtest.boards)}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact) + '\n';
}

Result<Playtest> fromBytes(const QByteArray& bytes)
{
    const QString text = QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8))(bytes);
    const QJsonObject file = QJsonDocument::fromJson(text.toUtf8()).object();
    if (file["format"] != formatName || !file["attempts"].isArray()) {
        return failure(Error{Playtests::tr("This is not a playtest file, or it is damaged or cut short.")});
    }
    if (const int version = file["version"].toInt(); version > formatVersion) {
        return failure(Error{Playtests::tr("A newer Puzzlewright wrote this file (version %1).").arg(version)});
    }
    Playtest playtest{file["pack"].toString()};
    for (const auto& entry : file["attempts"].toArray()) {
        const QJsonObject fields = entry.toObject();
        const Result<Attempt> attempt = attemptFromJson(fields);
        if (!attempt) {
            return failure(attempt.error());
        }
        Trial& trial = playtest.trials.emplaceBack(sourceIn<Trial>(fields));
        trial.attempt = *attempt;
        trial.isGoingOn = fields["goingOn"].toBool();
    }
    for (const auto& entry : file["feedback"].toArray()) {
        const QJsonObject fields = entry.toObject();
        Review& review = playtest.reviews.emplaceBack(sourceIn<Review>(fields));
        review.puzzle = fields["puzzle"].toString().toLatin1();
        review.feedback =
            Feedback::cleaned(fields["rating"].toInt(), fields["comment"].toString(), fields["writtenAt"].toInteger());
    }
    playtest.boards = boardsIn(file["boards"].toObject());
    return playtest;
}

Result<Playtest> readPlaytest(const QString& path)
{
    return readFile(path, limits::playtestBytes).and_then(fromBytes).map_error([&path](Error error) {
        error.file = path;
        return error;
    });
}

} // namespace puzzlewright::playtest
