#include "core/cli/input.h"
#include "core/formats/native/features_json.h"
#include "core/report/kind_report.h"

#include <QJsonArray>

namespace puzzlewright::cli {
namespace {

struct InfoArguments {
    Input input;
    bool json = false;
};

QJsonObject factsAt(const Pack& pack, int row)
{
    const Level& level = pack.levels[row];
    QJsonObject facts = factsOf(level.puzzle);
    // The features' cells are counted on the board as it is stored.
    if (const SokobanPuzzle* puzzle = level.sokoban(); puzzle && !puzzle->board.isPlain()) {
        const QJsonObject usual = facts;
        putBoard(facts, puzzle->board);
        facts["width"] = puzzle->board.width();
        facts["height"] = puzzle->board.height();
        if (puzzle->board.isClassic() && usual["width"] == facts["width"] && usual["height"] == facts["height"]) {
            facts["board"] = usual["board"]; // Markers alone do not change how a board is printed.
        }
    }
    facts["index"] = row + 1;
    facts["kind"] = kindOf(level.puzzle);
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
    QJsonObject facts{{"title", pack.details.title},
                      {"author", pack.details.author},
                      {"notes", pack.details.notes},
                      {"format", opened.format->name},
                      {"levels", levels}};
    if (opened.symbols && opened.symbols->legends != QList{defaultLegend()}) {
        QJsonArray legends;
        std::ranges::transform(opened.symbols->legends, std::back_inserter(legends), legendText);
        facts["legends"] = legends;
    }
    printJson(facts);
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
        const int width = facts["width"].toInt();
        const QString size = width < 0 ? QString() : QString("%1 × %2").arg(width).arg(facts["height"].toInt());
        print(QString("%1  %2 %3 %4 %5")
                  .arg(row + 1, 5)
                  .arg(facts["kind"].toString(), -8)
                  .arg(size, -12)
                  .arg(contentOf(pack.levels[row].puzzle), -26)
                  .arg(facts["title"].toString()));
    }
}

} // namespace

Action declareInfo(CLI::App& command)
{
    const auto arguments = std::make_shared<InfoArguments>();
    arguments->input.declare(command);
    command.add_flag("--json", arguments->json, "Print one JSON object");
    return [arguments] {
        return arguments->input.read().map(arguments->json ? printAsJson : printAsTable).map([] {
            return Status::Done;
        });
    };
}

} // namespace puzzlewright::cli
