#include "core/formats/engines/game_json.h"

#include "core/assist/difficulty.h"
#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/formats/common/text_board.h"
#include "core/formats/native/features_json.h"
#include "core/formats/native/json_fields.h"
#include "core/formats/pictures/tile_sheet.h"
#include "core/report/assist_text.h"
#include "core/sokoban/reshape.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlewright {
namespace {

struct GameJson {
    Q_DECLARE_TR_FUNCTIONS(GameJson)
};

constexpr auto gameMark = "puzzlewright-game";
constexpr int classicVersion = 1;
constexpr int mechanicsVersion = 2;
constexpr int lastGameCell = static_cast<int>(Cell::BoxOnTarget);

constexpr OptionOf<option::Switch> difficultyOption{
    {"difficulty", QT_TRANSLATE_NOOP("Options", "Difficulty"),
     QT_TRANSLATE_NOOP("Options", "Each level's score and grade, which take a moment to work out")},
    {true}};

QJsonValue difficultyFields(const Board& board, const Moves& solution, const WriteJob& job)
{
    if (solution.empty() || !job.options[difficultyOption]) {
        return {};
    }
    const assist::Difficulty rated =
        assist::difficultyOf(board, {.stop = job.monitor.stop, .previousSolution = solution});
    return rated.grade() ? QJsonObject{{"score", std::floor(*rated.score() * 10 + 1e-9) / 10},
                                       {"grade", gradeKeys[static_cast<std::size_t>(*rated.grade())]}}
                         : QJsonValue();
}

QJsonObject gameLevelOf(const Level& level, const WriteJob& job)
{
    const Board board = trimmed(level.sokoban()->board);
    QJsonArray grid;
    for (int y = 0; y < board.height(); ++y) {
        QJsonArray row;
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.at({x, y});
            row.append(static_cast<int>(hasStart(cell) ? vacated(cell) : cell));
        }
        grid.append(row);
    }
    const Moves solution = job.parOf(level);
    const QJsonObject par{{"moves", static_cast<int>(solution.size())}, {"pushes", pushCount(solution)}};
    // A game that knows no mechanics may never look at the version. It finds no "grid", and cannot play a false level.
    QJsonObject fields{{"id", level.id.toString(QUuid::WithoutBraces)},
                       {"title", level.title},
                       {"author", level.author.isEmpty() ? job.pack.details.author : level.author},
                       {"notes", level.notes},
                       {"tags", QJsonArray::fromStringList(level.tags)},
                       {"difficulty", difficultyFields(level.sokoban()->board, solution, job)},
                       {"width", board.width()},
                       {"height", board.height()},
                       {board.isClassic() ? "grid" : "baseGrid", grid},
                       {"start", QJsonObject{{"x", board.start()->x}, {"y", board.start()->y}}},
                       {"par", solution.empty() ? QJsonValue() : par},
                       {"solution", solution.empty() || !job.showsSolutions
                                        ? QJsonValue()
                                        : QString::fromStdString(lurdOf(solution))}};
    putFeatures(fields, board);
    return fields;
}

Result<Board> gameBoardOf(const QJsonObject& fields)
{
    const QJsonArray grid = fields[fields.contains(u"baseGrid") ? u"baseGrid" : u"grid"].toArray();
    const qsizetype width = grid.first().toArray().size();
    if (std::max(width, grid.size()) > limits::boardSide) {
        return failure(boardTooLarge());
    }
    const Error badGrid{
        GameJson::tr("Its “grid” is not rows of equal length, with the numbers 0 to %1.").arg(lastGameCell)};
    Board board(static_cast<int>(width), static_cast<int>(grid.size()));
    for (int y = 0; y < board.height(); ++y) {
        const QJsonArray row = grid[y].toArray();
        for (int x = 0; x < board.width(); ++x) {
            const int number = row.size() == width ? row[x].toInt(-1) : -1;
            if (number < 0 || number > lastGameCell) {
                return failure(badGrid);
            }
            board.set({x, y}, static_cast<Cell>(number));
        }
    }
    const Point start{fields[u"start"][u"x"].toInt(-1), fields[u"start"][u"y"].toInt(-1)};
    if (!isFree(board.at(start))) {
        return failure(width == 0 ? badGrid : Error{GameJson::tr("Its “start” is not on free floor.")});
    }
    board.set(start, withStart(board.at(start)));
    board.setSpareBoxes(fields[u"spareBoxes"].toBool());
    return withFeatures(std::move(board), fields[u"features"].toArray());
}

Result<void> addGameLevel(const QJsonObject& fields, PackCollector& collector)
{
    Result<Board> board = gameBoardOf(fields);
    if (!board) {
        collector.skip(Error{.message = board.error().message, .file = fields[u"title"].toString()}.text());
        return {};
    }
    const QString moves = fields[u"solution"].toString();
    const qint64 size = board->width() * board->height() + moves.size();
    Level level = importedLevel(std::move(*board));
    level.id = QUuid::fromString(fields[u"id"].toString());
    level.title = fields[u"title"].toString();
    level.author = fields[u"author"] == collector.details().author ? QString() : fields[u"author"].toString();
    level.notes = fields[u"notes"].toString();
    level.tags = fields[u"tags"].toVariant().toStringList();
    const std::string lurd = moves.toStdString();
    if (!lurd.empty() && lurd.size() <= limits::movesInSolution && lurd.find_first_not_of("lurdLURD") == lurd.npos) {
        level.sokoban()->solutions = {{.moves = lurd}};
    }
    return collector.reserve(size).and_then([&] { return collector.add(std::move(level)); });
}

} // namespace

bool isGameJson(const Source& source)
{
    return QStringView(source.text).trimmed().startsWith(u'{') && source.text.contains(u'"' + QString(gameMark) + u'"');
}

Result<OpenedPack> readGameJson(const Source& source)
{
    const Result<QJsonObject> root = objectIn(source.text.toUtf8());
    if (!root) {
        return failure(root.error());
    }
    if (root->value(u"formatVersion").toInt() > mechanicsVersion) {
        return failure(Error{GameJson::tr("A newer Puzzlewright wrote this file.")});
    }
    PackCollector collector(source);
    collector.details() = {root->value(u"title").toString(), root->value(u"author").toString(),
                           root->value(u"notes").toString()};
    for (const QJsonArray levels = root->value(u"levels").toArray(); const auto& level : levels) {
        if (const auto added = addGameLevel(level.toObject(), collector); !added) {
            return failure(added.error());
        }
    }
    return collector.finish();
}

Result<void> writeGameJson(const WriteJob& job, QIODevice& out)
{
    const QList<Level>& levels = job.pack.levels;
    const PackDetails& details = job.pack.details;
    QJsonArray legend;
    for (int cell = 0; cell <= lastGameCell; ++cell) {
        legend.append(cellName(static_cast<Cell>(cell)));
    }
    const auto isClassic = [](const Level& level) { return level.sokoban()->board.isClassic(); };
    const int version = std::ranges::all_of(levels, isClassic) ? classicVersion : mechanicsVersion;
    QJsonObject head{{"format", gameMark},       {"formatVersion", version}, {"title", details.title},
                     {"author", details.author}, {"notes", details.notes},   {"legend", legend}};
    const TileSheet sheet(job);
    const int tileCount = needsAllSprites(job.pack) ? spriteCount : classicSpriteCount;
    if (!details.tiles.isNull()) {
        head["tiles"] = QJsonObject{{"image", sheet.fileName()},
                                    {"size", sheet.side()},
                                    {"names", QJsonArray::fromStringList(spriteNames().first(tileCount))}};
    }
    // A level to a line, so that a change to one shows as that in version control.
    out.write(QJsonDocument(head).toJson(QJsonDocument::Compact).chopped(1) + ",\"levels\":[");
    for (int index = 0; index < levels.size(); ++index) {
        const QJsonObject level = gameLevelOf(levels.at(index), job);
        if (!job.monitor.proceed(index, static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        out.write((index == 0 ? "\n" : ",\n") + QJsonDocument(level).toJson(QJsonDocument::Compact));
    }
    out.write("\n]}\n");
    return details.tiles.isNull() ? Result<void>() : sheet.write(tileCount);
}

Options gameOptions()
{
    return {&notesOption, &solutionsOption, &tagsOption, &difficultyOption};
}

QStringList gameLosses(const WriteJob& job)
{
    QStringList sentences;
    if (std::ranges::any_of(job.pack.levels,
                            [](const Level& level) { return level.sokoban()->solutions.size() > 1; })) {
        sentences << GameJson::tr(
            "Of a level's stored solutions, only one will be written: the intended, else the best.");
    }
    return sentences;
}

} // namespace puzzlewright
