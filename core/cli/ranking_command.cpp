#include "core/cli/input.h"
#include "core/report/score_text.h"
#include "core/store/progress_store.h"

#include <QFileInfo>
#include <QJsonArray>

namespace puzzlewright::cli {
namespace {

struct RankingArguments {
    Input input;
    std::optional<std::string> progress;
    bool json = false;
};

Result<ProgressStore> storeFor(const RankingArguments& arguments)
{
    if (arguments.progress) {
        return ProgressStore::openForRanking(QString::fromStdString(*arguments.progress));
    }
    const QString usual = ProgressStore::usualPath();
    return QFileInfo::exists(usual) ? ProgressStore::openForRanking(usual) : ProgressStore::inMemory();
}

void printEntries(const QList<Score>& ranking)
{
    QJsonArray entries;
    for (const Score& score : ranking) {
        entries.append(QJsonObject{{"name", score.name},
                                   {"milliseconds", qint64{score.time.count()}},
                                   {"moves", score.moves},
                                   {"pushes", score.pushes},
                                   {"aids", QJsonArray::fromStringList(namesOf(score.aids))},
                                   {"finished", score.finishedAt.toUTC().toString(Qt::ISODate)}});
    }
    printJson({{"entries", entries}});
}

void printPlaces(const QList<Score>& ranking, const Level& level)
{
    if (ranking.isEmpty()) {
        print(Cli::tr("Nobody has solved this level here yet."));
    }
    int place = 0;
    for (const Score& score : ranking) {
        const QString pushes =
            level.traits().countsPushes ? ", " + Cli::tr("%n push(es)", nullptr, score.pushes) : QString();
        const QString aids = score.aids.empty() ? QString() : "  (" + aidsText(score.aids) + ')';
        print(QString("%1  %2  %3 ")
                  .arg(++place, 5)
                  .arg(timeText(score.time), 8)
                  .arg(Cli::tr("%n move(s)", nullptr, score.moves) + pushes, level.traits().countsPushes ? -24 : -12) +
              score.name + aids);
    }
}

} // namespace

Action declareRanking(CLI::App& command)
{
    const auto arguments = std::make_shared<RankingArguments>();
    arguments->input.declare(command);
    arguments->input.declareLevel(command, "The level whose wins to list");
    command.get_option("--level")->required();
    command
        .add_option_function<std::string>(
            "--progress", [arguments](const std::string& path) { arguments->progress = path; },
            "The player's database (default: the one on this computer)")
        ->type_name("DB");
    command.add_flag("--json", arguments->json, "Print one JSON object");
    return [arguments] {
        return arguments->input.readChosen().and_then([&](const Pack& pack) {
            return storeFor(*arguments).map([&](const ProgressStore& store) {
                const Level& level = pack.levels.front();
                const QList<Score> ranking = store.ranking(level.key(), rankingOrder(level.puzzle));
                arguments->json ? printEntries(ranking) : printPlaces(ranking, level);
                return Status::Done;
            });
        });
    };
}

} // namespace puzzlewright::cli
