#include "core/formats/web_page.h"

#include "core/formats/level_picture.h"
#include "core/formats/web_data.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace puzzlewright {
namespace {

struct WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)
};

QString resource(const QString& name)
{
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The modules as one script, each after those that it imports. Their top-level names must all differ.
QString script()
{
    static const QRegularExpression moduleSyntax(R"(^import .*;\n|^export )", QRegularExpression::MultilineOption);
    QString joined;
    for (const QString name : {"rules", "page", "input", "progress", "sokoban_view", "picture_board", "swap_view",
                               "jigsaw_view", "ranking", "play", "menu", "main"}) {
        joined += resource("player/" + name + ".js").remove(moduleSyntax);
    }
    return joined;
}

QString drawings()
{
    // Indexed by Sprite.
    constexpr std::array<const char*, spriteCount> names{"wall",      "floor",         "target", "wall-front",
                                                         "box",       "box-on-target", "player", "player-left",
                                                         "player-up", "player-right"};
    QByteArray groups;
    for (int sprite = 0; sprite < spriteCount; ++sprite) {
        groups += svgGroup(spriteSvg(Skin::Warehouse, static_cast<Sprite>(sprite)), names[sprite]);
    }
    for (const QFileInfo& icon : QDir(":/web/icons").entryInfoList()) {
        groups += svgGroup(resource("icons/" + icon.fileName()).toUtf8(), "icon-" + icon.baseName().toUtf8());
    }
    return QString::fromUtf8(groups);
}

QJsonObject words()
{
    return {{"allLevels", WebPage::tr("All Levels")},
            {"close", WebPage::tr("Close")},
            {"done", WebPage::tr("solved")},
            {"guest", WebPage::tr("Guest")},
            {"inProgress", WebPage::tr("in progress")},
            {"jigsaw", WebPage::tr("Jigsaw")},
            {"jigsawHelp", WebPage::tr("Drag each piece to its place.")},
            {"lastSolved", WebPage::tr("Solved! That was the last level.")},
            {"level", WebPage::tr("Level %1")},
            {"moves", WebPage::tr("Moves")},
            {"name", WebPage::tr("Name")},
            {"nextLevel", WebPage::tr("Next Level")},
            {"noScores", WebPage::tr("Nobody has solved this level here yet.")},
            {"piece", WebPage::tr("Piece %1")},
            {"playAgain", WebPage::tr("Play Again")},
            {"pushes", WebPage::tr("Pushes")},
            {"ranking", WebPage::tr("Ranking")},
            {"restart", WebPage::tr("Restart")},
            {"showPicture", WebPage::tr("Show the Picture")},
            {"sokoban", WebPage::tr("Sokoban")},
            {"sokobanHelp", WebPage::tr("Push every box onto a target: swipe, tap or use the arrow keys.")},
            {"solved", WebPage::tr("Solved!")},
            {"solvedCount", WebPage::tr("%1 of %2 solved")},
            {"swap", WebPage::tr("Swap puzzle")},
            {"swapHelp", WebPage::tr("Swipe a tile to swap it with its neighbour.")},
            {"time", WebPage::tr("Time")},
            {"turnHelp", WebPage::tr("Tap a chosen piece to turn it.")},
            {"undo", WebPage::tr("Undo")},
            {"yourName", WebPage::tr("Your name")},
            {"zoomIn", WebPage::tr("Zoom In")},
            {"zoomOut", WebPage::tr("Zoom Out")}};
}

} // namespace

QStringList webPageLosses(const WriteJob& job)
{
    const auto count = [&job](auto holds) { return static_cast<int>(std::ranges::count_if(job.pack.levels, holds)); };
    const auto usesTable = [](const Level& level) {
        const auto* jigsaw = std::get_if<JigsawPuzzle>(&level.puzzle);
        return jigsaw && jigsaw->mode == JigsawMode::Table;
    };
    QStringList sentences;
    if (const int drafts = count(std::not_fn(isPlayableOnWeb)); drafts > 0) {
        sentences << WebPage::tr("%n draft(s) that cannot be played will be left out.", nullptr, drafts);
    }
    if (const int tables = count(usesTable); tables > 0) {
        sentences << WebPage::tr("%n jigsaw(s) set to table mode will be played from a tray.", nullptr, tables);
    }
    return sentences;
}

Result<void> writeWebPage(const WriteJob& job, QIODevice& out)
{
    if (std::ranges::none_of(job.pack.levels, isPlayableOnWeb)) {
        return failure(Error{WebPage::tr("No level is complete enough to be played.")});
    }
    return webDataOf(job).map([&](QJsonObject data) {
        const QString title =
            job.pack.details.title.isEmpty() ? QFileInfo(job.path).completeBaseName() : job.pack.details.title;
        data["title"] = title;
        data["words"] = words();
        // Without a "<", no text can end the script element that holds it.
        const QByteArray json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
        //: The language of this translation, as a web page names it: en, zh-Hans, zh-Hant.
        const QString language = WebPage::tr("en");
        out.write(resource("player/page.html")
                      .arg(language, title.toHtmlEscaped(), resource("player/style.css"),
                           WebPage::tr("These puzzles need JavaScript."), drawings(), QString::fromUtf8(json), script())
                      .toUtf8());
    });
}

} // namespace puzzlewright
