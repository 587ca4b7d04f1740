#include "core/formats/web/web_words.h"

#include "core/base/languages.h"

#include <QTranslator>

namespace puzzlewright {
namespace {

constexpr auto pageWords = std::to_array<WebWord>({
    {"aimKey", QT_TRANSLATE_NOOP("WebPage", "Move the frame")},
    {"allLevels", QT_TRANSLATE_NOOP("WebPage", "All Levels")},
    {"board", QT_TRANSLATE_NOOP("WebPage", "Board")},
    {"bringBack", QT_TRANSLATE_NOOP("WebPage", "Bring It Back")},
    {"byAuthor", QT_TRANSLATE_NOOP("WebPage", "by %1")},
    {"close", QT_TRANSLATE_NOOP("WebPage", "Close")},
    {"comment", QT_TRANSLATE_NOOP("WebPage", "Comment")},
    {"done", QT_TRANSLATE_NOOP("WebPage", "solved")},
    {"edgesOnly", QT_TRANSLATE_NOOP("WebPage", "Edge Pieces Only")},
    {"enter", QT_TRANSLATE_NOOP("WebPage", "Enter")},
    {"feedback", QT_TRANSLATE_NOOP("WebPage", "Rate and Comment")},
    {"feedbackStays",
     QT_TRANSLATE_NOOP("WebPage", "It stays on this device until you save a playtest file for the designer.")},
    {"fit", QT_TRANSLATE_NOOP("WebPage", "Show All")},
    {"goBack", QT_TRANSLATE_NOOP("WebPage", "Take Back %1")},
    {"guest", QT_TRANSLATE_NOOP("WebPage", "Guest")},
    {"hint", QT_TRANSLATE_NOOP("WebPage", "Hint")},
    {"holdKey", QT_TRANSLATE_NOOP("WebPage", "Pick up, or put down")},
    {"howToPlay", QT_TRANSLATE_NOOP("WebPage", "How to Play")},
    {"inProgress", QT_TRANSLATE_NOOP("WebPage", "in progress")},
    {"jigsaw", QT_TRANSLATE_NOOP("WebPage", "Jigsaw")},
    {"jigsawHelp", QT_TRANSLATE_NOOP("WebPage", "Drag each piece to its place.")},
    {"language", QT_TRANSLATE_NOOP("WebPage", "Language")},
    {"lastSolved", QT_TRANSLATE_NOOP("WebPage", "Solved! That was the last level.")},
    {"level", QT_TRANSLATE_NOOP("WebPage", "Level %1")},
    {"linkDamaged",
     QT_TRANSLATE_NOOP("WebPage", "It is damaged, or was cut short. Copy all of it, or ask for it again.")},
    {"linkNeedsMechanics",
     QT_TRANSLATE_NOOP("WebPage", "Its level has ice, doors or other mechanics, and this page has none. Ask its sender "
                                  "to publish the page again with that level in it.")},
    {"linkNewer",
     QT_TRANSLATE_NOOP("WebPage", "It needs a newer page than this one. Ask its sender to publish the page again.")},
    {"linkNotOpened", QT_TRANSLATE_NOOP("WebPage", "This link's level cannot be opened")},
    {"linkTooLong", QT_TRANSLATE_NOOP("WebPage", "It is longer than any link to a level can be. Ask for it again.")},
    {"load", QT_TRANSLATE_NOOP("WebPage", "Load")},
    {"loading", QT_TRANSLATE_NOOP("WebPage", "Loading…")},
    {"lost", QT_TRANSLATE_NOOP("WebPage", "The level cannot be solved from here.")},
    {"moveKey", QT_TRANSLATE_NOOP("WebPage", "Move")},
    {"moves", QT_TRANSLATE_NOOP("WebPage", "Moves")},
    {"mute", QT_TRANSLATE_NOOP("WebPage", "Mute")},
    {"name", QT_TRANSLATE_NOOP("WebPage", "Name")},
    {"newPlayer", QT_TRANSLATE_NOOP("WebPage", "New Player")},
    {"nextLevel", QT_TRANSLATE_NOOP("WebPage", "Next Level")},
    {"nextPieceKey", QT_TRANSLATE_NOOP("WebPage", "Pick up the next piece, or the one before")},
    {"noHint", QT_TRANSLATE_NOOP("WebPage", "No hint was found in time. There may still be a way.")},
    {"noMatch", QT_TRANSLATE_NOOP("WebPage", "No level matches.")},
    {"noScores", QT_TRANSLATE_NOOP("WebPage", "Nobody has solved this level here yet.")},
    {"notLoaded",
     QT_TRANSLATE_NOOP("WebPage", "This level could not be loaded. It needs a connection the first time.")},
    {"notStored",
     QT_TRANSLATE_NOOP("WebPage", "This browser is not keeping your progress. It lasts until you close the page.")},
    {"otherGame", QT_TRANSLATE_NOOP("WebPage", "Another game of this level is kept.")},
    {"par", QT_TRANSLATE_NOOP("WebPage", "Par: moves %1, pushes %2")},
    {"piece", QT_TRANSLATE_NOOP("WebPage", "Piece %1")},
    {"pieceCount", QT_TRANSLATE_NOOP("WebPage", "%1 pieces")},
    {"piecesLeft", QT_TRANSLATE_NOOP("WebPage", "%1 left")},
    {"play", QT_TRANSLATE_NOOP("WebPage", "Play")},
    {"playAgain", QT_TRANSLATE_NOOP("WebPage", "Play Again")},
    {"playtestHolds",
     QT_TRANSLATE_NOOP("WebPage", "The file shows the designer where this pack is hard. It holds your attempts at %1 "
                                  "of its levels, won or not: each move with its time, the help you took, your ratings "
                                  "and comments, and a random "
                                  "number that tells your files from others'. Nothing is sent.")},
    {"playtestName", QT_TRANSLATE_NOOP("WebPage", "Your name, if you wish to give it")},
    {"progress", QT_TRANSLATE_NOOP("WebPage", "Your Progress")},
    {"progressDamaged", QT_TRANSLATE_NOOP("WebPage", "This is not a file of saved progress, or it is damaged.")},
    {"progressLoaded", QT_TRANSLATE_NOOP("WebPage", "The saved progress was added to what is here.")},
    {"progressNewer", QT_TRANSLATE_NOOP("WebPage", "A newer page saved this file, and this one cannot load it.")},
    {"progressStays",
     QT_TRANSLATE_NOOP("WebPage",
                       "Your games and wins are kept only in this browser, which may erase them. Save them as a file, "
                       "to keep them or to go on elsewhere. Loading a file adds to what is here.")},
    {"pushes", QT_TRANSLATE_NOOP("WebPage", "Pushes")},
    {"putAside", QT_TRANSLATE_NOOP("WebPage", "Your earlier game is kept.")},
    {"ranking", QT_TRANSLATE_NOOP("WebPage", "Ranking")},
    {"rating", QT_TRANSLATE_NOOP("WebPage", "How much did you like this level?")},
    {"redo", QT_TRANSLATE_NOOP("WebPage", "Redo")},
    {"reference", QT_TRANSLATE_NOOP("WebPage", "Reference Picture")},
    {"restart", QT_TRANSLATE_NOOP("WebPage", "Restart")},
    {"resumed", QT_TRANSLATE_NOOP("WebPage", "The clock and any hint go on from an earlier game.")},
    {"save", QT_TRANSLATE_NOOP("WebPage", "Save")},
    {"savePlaytest", QT_TRANSLATE_NOOP("WebPage", "Save a Playtest File")},
    {"search", QT_TRANSLATE_NOOP("WebPage", "Search by number or title")},
    {"sharedLevel", QT_TRANSLATE_NOOP("WebPage", "Shared level")},
    {"showPicture", QT_TRANSLATE_NOOP("WebPage", "Show the Picture")},
    {"signAs", QT_TRANSLATE_NOOP("WebPage", "I am %1")},
    {"sokoban", QT_TRANSLATE_NOOP("WebPage", "Sokoban")},
    {"sokobanHelp", QT_TRANSLATE_NOOP("WebPage", "Push every box onto a target: swipe, tap or use the arrow keys.")},
    {"solved", QT_TRANSLATE_NOOP("WebPage", "Solved!")},
    {"solvedCount", QT_TRANSLATE_NOOP("WebPage", "%1 of %2 solved")},
    {"stars", QT_TRANSLATE_NOOP("WebPage", "%1 of 5 stars")},
    {"swap", QT_TRANSLATE_NOOP("WebPage", "Swap puzzle")},
    {"swapHelp", QT_TRANSLATE_NOOP("WebPage", "Swipe a tile to swap it with its neighbour.")},
    {"swapKey", QT_TRANSLATE_NOOP("WebPage", "Swap")},
    {"switchGame", QT_TRANSLATE_NOOP("WebPage", "Switch Games")},
    {"tableHelp", QT_TRANSLATE_NOOP("WebPage", "Drag pieces together.")},
    {"tableTurnHelp", QT_TRANSLATE_NOOP("WebPage", "Tap a piece to turn it.")},
    {"takeBackLoss", QT_TRANSLATE_NOOP("WebPage", "Take It Back")},
    {"takenBack", QT_TRANSLATE_NOOP("WebPage", "Moves taken back: %1")},
    {"thinking", QT_TRANSLATE_NOOP("WebPage", "Looking for a way…")},
    {"time", QT_TRANSLATE_NOOP("WebPage", "Time")},
    {"tryAgain", QT_TRANSLATE_NOOP("WebPage", "Try Again")},
    {"turnHelp", QT_TRANSLATE_NOOP("WebPage", "Tap a chosen piece to turn it.")},
    {"turnKey", QT_TRANSLATE_NOOP("WebPage", "Turn the piece")},
    {"undo", QT_TRANSLATE_NOOP("WebPage", "Undo")},
    {"yourName", QT_TRANSLATE_NOOP("WebPage", "Your name")},
    {"zoomHelp",
     QT_TRANSLATE_NOOP("WebPage", "Pinch or scroll to zoom. Pan with two fingers or the right mouse button.")},
    {"zoomIn", QT_TRANSLATE_NOOP("WebPage", "Zoom In")},
    {"zoomOut", QT_TRANSLATE_NOOP("WebPage", "Zoom Out")},
});

constexpr auto sortingWords = std::to_array<WebWord>({
    {"byColour", QT_TRANSLATE_NOOP("WebPage", "By Colour")},
    {"edges", QT_TRANSLATE_NOOP("WebPage", "Edges")},
    {"emptyHolder", QT_TRANSLATE_NOOP("WebPage", "Lay Them on the Table")},
    {"frameStays",
     QT_TRANSLATE_NOOP("WebPage", "Pieces inside the frame stay where they are. Select them to sort them too.")},
    {"gather", QT_TRANSLATE_NOOP("WebPage", "Gather")},
    {"holder", QT_TRANSLATE_NOOP("WebPage", "Holder %1")},
    {"holderAdvice", QT_TRANSLATE_NOOP("WebPage", "Drag pieces here, or select them and choose a holder.")},
    {"holderKey", QT_TRANSLATE_NOOP("WebPage", "Put into that holder, or open it")},
    {"onlyLoose",
     QT_TRANSLATE_NOOP("WebPage",
                       "A holder takes only loose pieces. Those that are joined or locked stay on the table.")},
    {"outOfSight", QT_TRANSLATE_NOOP("WebPage", "%1 out of sight")},
    {"select", QT_TRANSLATE_NOOP("WebPage", "Select")},
    {"selectAllKey", QT_TRANSLATE_NOOP("WebPage", "Select all in view")},
    {"selectHelp", QT_TRANSLATE_NOOP("WebPage", "Tap pieces, or drag a box around them.")},
    {"selectKey", QT_TRANSLATE_NOOP("WebPage", "Select the held piece, or leave it out")},
    {"sortPieces", QT_TRANSLATE_NOOP("WebPage", "Sort the Pieces")},
    {"tidy", QT_TRANSLATE_NOOP("WebPage", "Tidy")},
});

constexpr auto mechanicWords = std::to_array<WebWord>({
    {"colourRule", QT_TRANSLATE_NOOP("WebPage", "A target with a sign needs a box with the same sign.")},
    {"coverAndExitHelp",
     QT_TRANSLATE_NOOP("WebPage", "Cover every target, then reach an exit: swipe, tap or use the arrow keys.")},
    {"coverHelp", QT_TRANSLATE_NOOP("WebPage", "Push a box onto every target: swipe, tap or use the arrow keys.")},
    {"doorRule", QT_TRANSLATE_NOOP("WebPage", "A door is open while every switch with its sign is held down.")},
    {"exitHelp", QT_TRANSLATE_NOOP("WebPage", "Reach an exit: swipe, tap or use the arrow keys.")},
    {"exitRule", QT_TRANSLATE_NOOP("WebPage", "Finish on an exit, with every target covered.")},
    {"holeRule", QT_TRANSLATE_NOOP("WebPage", "You cannot cross a hole. A box fills it, and is gone.")},
    {"iceRule", QT_TRANSLATE_NOOP("WebPage", "Whatever steps or is pushed onto ice slides until something stops it.")},
    {"oneWayRule", QT_TRANSLATE_NOOP("WebPage", "It can be entered only in the arrow's direction.")},
    {"spareRule", QT_TRANSLATE_NOOP("WebPage", "Not every box needs a target.")},
    {"teleportRule", QT_TRANSLATE_NOOP("WebPage", "It sends you or a box to its twin, if that is free.")},
});

constexpr std::array fallbackSentences{
    QT_TRANSLATE_NOOP("WebPage",
                      "These puzzles need a web browser with JavaScript: Safari 15.4, Chrome 98, Firefox 98 or later."),
    QT_TRANSLATE_NOOP("WebPage", "An iPhone or iPad only shows a preview of a file that was sent to it. Ask for a link "
                                 "to the puzzles, or open the file on a computer."),
};

QString translatedBy(const QTranslator& translator, const char* source)
{
    const QString text = translator.translate("WebPage", source);
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

} // namespace

QJsonObject webWords(bool hasMechanics, std::span<const WebWord> more)
{
    using Words = std::span<const WebWord>;
    QJsonObject byLanguage;
    for (const QString& language : languages()) {
        const std::unique_ptr<QTranslator> translator = translatorFor(language);
        QJsonObject texts;
        for (const Words words :
             {Words(pageWords), Words(sortingWords), hasMechanics ? Words(mechanicWords) : Words(), more}) {
            for (const auto& [key, source] : words) {
                texts[QLatin1String(key)] = translatedBy(*translator, source);
            }
        }
        byLanguage[translatedBy(*translator, "en")] = texts;
    }
    return byLanguage;
}

QString webFallback()
{
    QString html;
    for (const QString& language : languages()) {
        const std::unique_ptr<QTranslator> translator = translatorFor(language);
        html +=
            QStringLiteral("<p lang=\"%1\">%2 %3</p>")
                .arg(translatedBy(*translator, "en"), translatedBy(*translator, fallbackSentences[0]).toHtmlEscaped(),
                     translatedBy(*translator, fallbackSentences[1]).toHtmlEscaped());
    }
    return html;
}

} // namespace puzzlewright
