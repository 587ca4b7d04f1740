#include "core/formats/web/web_page.h"

#include "core/base/languages.h"
#include "core/formats/common/drafts.h"
#include "core/formats/pictures/level_picture.h"
#include "core/formats/web/web_data.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTranslator>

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
    for (const QString name : {"random", "grid", "lookalikes", "sokoban_game", "swap_game", "tray_game", "attempt",
                               "progress", "language", "page", "input", "sokoban_view", "picture_board", "swap_view",
                               "jigsaw_view", "ranking", "play", "menu", "main"}) {
        joined += resource("player/" + name + ".js").remove(moduleSyntax);
    }
    return joined;
}

QString drawings(const Skin& skin)
{
    QByteArray groups;
    for (int sprite = 0; sprite < spriteCount; ++sprite) {
        groups += svgGroup(skin.svg(static_cast<Sprite>(sprite)), spriteNames()[sprite].toUtf8());
    }
    for (const QFileInfo& icon : QDir(":/web/icons").entryInfoList()) {
        groups += svgGroup(resource("icons/" + icon.fileName()).toUtf8(), "icon-" + icon.baseName().toUtf8());
    }
    return QString::fromUtf8(groups);
}

constexpr auto words = std::to_array<std::pair<const char*, const char*>>({
    {"allLevels", QT_TRANSLATE_NOOP("WebPage", "All Levels")},
    {"close", QT_TRANSLATE_NOOP("WebPage", "Close")},
    {"done", QT_TRANSLATE_NOOP("WebPage", "solved")},
    {"guest", QT_TRANSLATE_NOOP("WebPage", "Guest")},
    {"inProgress", QT_TRANSLATE_NOOP("WebPage", "in progress")},
    {"jigsaw", QT_TRANSLATE_NOOP("WebPage", "Jigsaw")},
    {"jigsawHelp", QT_TRANSLATE_NOOP("WebPage", "Drag each piece to its place.")},
    {"language", QT_TRANSLATE_NOOP("WebPage", "Language")},
    {"lastSolved", QT_TRANSLATE_NOOP("WebPage", "Solved! That was the last level.")},
    {"level", QT_TRANSLATE_NOOP("WebPage", "Level %1")},
    {"moves", QT_TRANSLATE_NOOP("WebPage", "Moves")},
    {"name", QT_TRANSLATE_NOOP("WebPage", "Name")},
    {"nextLevel", QT_TRANSLATE_NOOP("WebPage", "Next Level")},
    {"noScores", QT_TRANSLATE_NOOP("WebPage", "Nobody has solved this level here yet.")},
    {"piece", QT_TRANSLATE_NOOP("WebPage", "Piece %1")},
    {"playAgain", QT_TRANSLATE_NOOP("WebPage", "Play Again")},
    {"pushes", QT_TRANSLATE_NOOP("WebPage", "Pushes")},
    {"ranking", QT_TRANSLATE_NOOP("WebPage", "Ranking")},
    {"restart", QT_TRANSLATE_NOOP("WebPage", "Restart")},
    {"showPicture", QT_TRANSLATE_NOOP("WebPage", "Show the Picture")},
    {"sokoban", QT_TRANSLATE_NOOP("WebPage", "Sokoban")},
    {"sokobanHelp", QT_TRANSLATE_NOOP("WebPage", "Push every box onto a target: swipe, tap or use the arrow keys.")},
    {"solved", QT_TRANSLATE_NOOP("WebPage", "Solved!")},
    {"solvedCount", QT_TRANSLATE_NOOP("WebPage", "%1 of %2 solved")},
    {"swap", QT_TRANSLATE_NOOP("WebPage", "Swap puzzle")},
    {"swapHelp", QT_TRANSLATE_NOOP("WebPage", "Swipe a tile to swap it with its neighbour.")},
    {"time", QT_TRANSLATE_NOOP("WebPage", "Time")},
    {"turnHelp", QT_TRANSLATE_NOOP("WebPage", "Tap a chosen piece to turn it.")},
    {"undo", QT_TRANSLATE_NOOP("WebPage", "Undo")},
    {"yourName", QT_TRANSLATE_NOOP("WebPage", "Your name")},
    {"zoomIn", QT_TRANSLATE_NOOP("WebPage", "Zoom In")},
    {"zoomOut", QT_TRANSLATE_NOOP("WebPage", "Zoom Out")},
});

/// The page's words in each language, by that language's tag. The guests at one party may not share one.
QJsonObject wordsByLanguage()
{
    QJsonObject byLanguage;
    for (const QString& language : languages()) {
        const std::unique_ptr<QTranslator> translator = translatorFor(language);
        const auto translated = [&translator](const char* source) {
            const QString text = translator->translate("WebPage", source);
            return text.isEmpty() ? QString::fromUtf8(source) : text;
        };
        QJsonObject texts;
        for (const auto& [key, source] : words) {
            texts[QLatin1String(key)] = translated(source);
        }
        byLanguage[translated("en")] = texts;
    }
    return byLanguage;
}

} // namespace

QStringList webPageLosses(const WriteJob& job)
{
    const auto count = [&job](auto holds) { return static_cast<int>(std::ranges::count_if(job.pack.levels, holds)); };
    const auto usesTable = [](const Level& level) {
        const auto* jigsaw = std::get_if<JigsawPuzzle>(&level.puzzle);
        return jigsaw && jigsaw->mode == JigsawMode::Table;
    };
    QStringList sentences = draftLosses(count(std::not_fn(isPlayableOnWeb)));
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
    const QString title =
        job.pack.details.title.isEmpty() ? QFileInfo(job.path).completeBaseName() : job.pack.details.title;
    //: The language of this translation, as a web page names it: en, zh-Hans, zh-Hant.
    const QString language = WebPage::tr("en");
    const QStringList aroundData = resource("player/page.html").split("%6");
    out.write(aroundData.first()
                  .arg(language, title.toHtmlEscaped(), resource("player/style.css"),
                       WebPage::tr("These puzzles need JavaScript."), drawings(Skin(job.pack.details.tiles)))
                  .toUtf8());
    return writeWebData(job, {{"title", title}, {"languages", wordsByLanguage()}}, out).map([&] {
        out.write(aroundData.last().arg(script()).toUtf8());
    });
}

} // namespace puzzlewright
