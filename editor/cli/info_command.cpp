#include "core/formats/text_board.h"
#include "core/pack/solutions.h"
#include "editor/cli/input.h"

#include <QJsonArray>

namespace puzzlewright::cli {
namespace {

struct Arguments {
    Input input;
    bool json = false;
};

QJsonObject factsOf(const SokobanPuzzle& puzzle)
{
    const Rows rows = plainRows(puzzle.board);
    QJsonArray board;
    std::size_t width = 0;
    for (const std::string& row : rows) {
        board.append(QString::fromStdString(row));
        width = std::max(width, row.size());
    }
    return {{"width", static_cast<int>(width)},
            {"height", board.size()},
            {"boxes", puzzle.board.boxCount()},
            {"targets", puzzle.board.targetCount()},
            {"solutions", workingSolutions(puzzle).size()},
            {"board", board}};
}

template <typename PicturePuzzle>
QJsonObject factsOf(const PicturePuzzle& puzzle)
{
    const GridSize grid = puzzle.grid();
    return {{"width", puzzle.size().width()},
            {"height", puzzle.size().height()},
            {"columns", grid.columns},
            {"rows", grid.rows},
            {"pieces", grid.count()}};
}

QJsonObject factsAt(const Pack& pack, int row)
{
    const Level& level = pack.levels[row];
    QJsonObject facts = std::visit([](const auto& puzzle) { return factsOf(puzzle); }, level.puzzle);
    facts["index"] = row + 1;
    facts["kind"] = kindName(level);
    facts["title"] = level.title;
    facts["author"] = level.author;
    facts["notes"] = level.notes;
    return facts;
}

void printAsJson(const OpenedPack& opened)
{
    const Pack& pack = opened.pack;
    QJsonArray levels;
    for (int row = 0; row < pack.levels.size(); ++row) {
        levels.append(factsAt(pack, row));
    }
    printJson({{"title", pack.details.title},
               {"author", pack.details.author},
               {"notes", pack.details.notes},
               {"format", opened.format->name},
               {"levels", levels}});
}

void printAsTable(const OpenedPack& opened)
{
    const Pack& pack = opened.pack;
    QStringList heading{pack.details.title, pack.details.author, opened.format->title(),
                        Cli::tr("%n level(s)", nullptr, static_cast<int>(pack.levels.size()))};
    heading.removeAll(QString());
    print(heading.join(" · "));
    for (int row = 0; row < pack.levels.size(); ++row) {
        const QJsonObject facts = factsAt(pack, row);
        const QString content = pack.levels[row].sokoban()
                                    ? Cli::tr("%n box(es)", nullptr, facts["boxes"].toInt()) + ", " +
                                          Cli::tr("%n solution(s)", nullptr, facts["solutions"].toInt())
                                    : Cli::tr("%n piece(s)", nullptr, facts["pieces"].toInt());
        const QString size = QString("%1 × %2").arg(facts["width"].toInt()).arg(facts["height"].toInt());
        print(QString("%1  %2 %3 %4 %5")
                  .arg(row + 1, 5)
                  .arg(facts["kind"].toString(), -8)
                  .arg(size, -12)
                  .arg(content, -26)
                  .arg(facts["title"].toString()));
    }
}

} // namespace

Action declareInfo(CLI::App& command)
{
    const auto arguments = std::make_shared<Arguments>();
    arguments->input.declare(command);
    command.add_flag("--json", arguments->json, "Print one JSON object");
    return [arguments] {
        return arguments->input.read().map(arguments->json ? printAsJson : printAsTable).map([] {
            return Status::Done;
        });
    };
}

} // namespace puzzlewright::cli
