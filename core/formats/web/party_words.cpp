#include "core/formats/web/party_words.h"

namespace puzzlewright {
namespace {

constexpr auto wordsOfParties = std::to_array<WebWord>({
    {"addRound", QT_TRANSLATE_NOOP("WebPage", "Add a Round")},
    {"admit", QT_TRANSLATE_NOOP("WebPage", "Let In")},
    {"admitAll", QT_TRANSLATE_NOOP("WebPage", "Let All In")},
    {"againOf", QT_TRANSLATE_NOOP("WebPage", "Attempt %1 of %2")},
    {"approveNames", QT_TRANSLATE_NOOP("WebPage", "Approve names")},
    {"attempts", QT_TRANSLATE_NOOP("WebPage", "Attempts")},
    {"attemptsRule", QT_TRANSLATE_NOOP("WebPage", "The best of %1 attempts counts.")},
    {"awaitingApproval", QT_TRANSLATE_NOOP("WebPage", "The organiser will let you in shortly.")},
    {"away", QT_TRANSLATE_NOOP("WebPage", "away")},
    {"beginsSoon", QT_TRANSLATE_NOOP("WebPage", "The first round begins soon. Keep this page open.")},
    {"builtIn", QT_TRANSLATE_NOOP("WebPage", "Built together in %1")},
    {"closed", QT_TRANSLATE_NOOP("WebPage", "The door is closed.")},
    {"doorOpen", QT_TRANSLATE_NOOP("WebPage", "The door is open")},
    {"elsewhere", QT_TRANSLATE_NOOP("WebPage", "You are playing in another tab.")},
    {"emptyHand", QT_TRANSLATE_NOOP("WebPage", "Waiting for a piece")},
    {"endMeans", QT_TRANSLATE_NOOP("WebPage", "Some guests are still playing. End the round now?")},
    {"endRound", QT_TRANSLATE_NOOP("WebPage", "End the Round")},
    {"exportResults", QT_TRANSLATE_NOOP("WebPage", "Export Results")},
    {"fastestRule", QT_TRANSLATE_NOOP("WebPage", "The fastest wins.")},
    {"fewestMovesRule", QT_TRANSLATE_NOOP("WebPage", "The fewest moves win.")},
    {"feedbackIsSent", QT_TRANSLATE_NOOP("WebPage", "It goes to the designer, with your name.")},
    {"findGuest", QT_TRANSLATE_NOOP("WebPage", "Find a guest")},
    {"full", QT_TRANSLATE_NOOP("WebPage", "The party is full.")},
    {"getReady", QT_TRANSLATE_NOOP("WebPage", "Get ready!")},
    {"ghost", QT_TRANSLATE_NOOP("WebPage", "Ghost picture")},
    {"giveUp", QT_TRANSLATE_NOOP("WebPage", "Give Up")},
    {"giveUpMeans", QT_TRANSLATE_NOOP("WebPage", "This attempt ends, and counts as far as you got.")},
    {"guestCount", QT_TRANSLATE_NOOP("WebPage", "Guests: %1")},
    {"guests", QT_TRANSLATE_NOOP("WebPage", "Guests")},
    {"guestsJoinAt", QT_TRANSLATE_NOOP("WebPage", "Guests join at %1")},
    {"helpers", QT_TRANSLATE_NOOP("WebPage", "Most pieces")},
    {"hints", QT_TRANSLATE_NOOP("WebPage", "Hints")},
    {"join", QT_TRANSLATE_NOOP("WebPage", "Join")},
    {"levelField", QT_TRANSLATE_NOOP("WebPage", "Level")},
    {"liveCount", QT_TRANSLATE_NOOP("WebPage", "Solved: %1  ·  Playing: %2")},
    {"minutes", QT_TRANSLATE_NOOP("WebPage", "Minutes")},
    {"moveUp", QT_TRANSLATE_NOOP("WebPage", "Move Up")},
    {"movesAreKept", QT_TRANSLATE_NOOP("WebPage", "The organiser gets your name and your moves.")},
    {"needsName", QT_TRANSLATE_NOOP("WebPage", "Please enter a name.")},
    {"nobodyJoined",
     QT_TRANSLATE_NOOP("WebPage", "Nobody has joined yet. A guest Wi-Fi may keep devices apart, a firewall may block "
                                  "the port, and a phone may leave a Wi-Fi that has no internet. If nothing helps, put "
                                  "this computer and the guests on one phone's hotspot.")},
    {"notPlayed", QT_TRANSLATE_NOOP("WebPage", "You did not play this round.")},
    {"numbers", QT_TRANSLATE_NOOP("WebPage", "Numbers")},
    {"openMinutes", QT_TRANSLATE_NOOP("WebPage", "Minutes that own-pace rounds stay open (0: until you end them)")},
    {"openRound", QT_TRANSLATE_NOOP("WebPage", "Open Round %1")},
    {"overall", QT_TRANSLATE_NOOP("WebPage", "Overall")},
    {"pace", QT_TRANSLATE_NOOP("WebPage", "Pace")},
    {"paceCountdown", QT_TRANSLATE_NOOP("WebPage", "From a countdown")},
    {"paceOwn", QT_TRANSLATE_NOOP("WebPage", "At one's own pace")},
    {"paceTogether", QT_TRANSLATE_NOOP("WebPage", "Together")},
    {"pause", QT_TRANSLATE_NOOP("WebPage", "Pause")},
    {"paused", QT_TRANSLATE_NOOP("WebPage", "Paused")},
    {"piecesPlaced", QT_TRANSLATE_NOOP("WebPage", "Pieces: %1")},
    {"placeInRound", QT_TRANSLATE_NOOP("WebPage", "Place %1")},
    {"placeOf", QT_TRANSLATE_NOOP("WebPage", "Place %1 of %2")},
    {"playHere", QT_TRANSLATE_NOOP("WebPage", "Play Here")},
    {"pointCount", QT_TRANSLATE_NOOP("WebPage", "Points: %1")},
    {"readyCount", QT_TRANSLATE_NOOP("WebPage", "Ready: %1 of %2")},
    {"reconnecting", QT_TRANSLATE_NOOP("WebPage", "No connection. Trying again…")},
    {"redo", QT_TRANSLATE_NOOP("WebPage", "Redo")},
    {"redoMeans",
     QT_TRANSLATE_NOOP("WebPage", "Play round %1 again with a new deal? Its results so far no longer count.")},
    {"remove", QT_TRANSLATE_NOOP("WebPage", "Remove")},
    {"removed", QT_TRANSLATE_NOOP("WebPage", "The organiser has taken you out of this party.")},
    {"resume", QT_TRANSLATE_NOOP("WebPage", "Resume")},
    {"roundOf", QT_TRANSLATE_NOOP("WebPage", "Round %1 of %2")},
    {"rounds", QT_TRANSLATE_NOOP("WebPage", "Rounds")},
    {"scanWith", QT_TRANSLATE_NOOP("WebPage", "Scan with your phone's camera, or type the address into a browser.")},
    {"showPodium", QT_TRANSLATE_NOOP("WebPage", "Show the Podium")},
    {"startRound", QT_TRANSLATE_NOOP("WebPage", "Start the Round")},
    {"team", QT_TRANSLATE_NOOP("WebPage", "Team")},
    {"teamPlace", QT_TRANSLATE_NOOP("WebPage", "%1: place %2")},
    {"teams", QT_TRANSLATE_NOOP("WebPage", "Teams")},
    {"teamsField", QT_TRANSLATE_NOOP("WebPage", "Teams, with commas between")},
    {"thanks", QT_TRANSLATE_NOOP("WebPage", "Thank you for playing!")},
    {"thisRound", QT_TRANSLATE_NOOP("WebPage", "This round")},
    {"timeLimit", QT_TRANSLATE_NOOP("WebPage", "Time limit: %1.")},
    {"togetherRule",
     QT_TRANSLATE_NOOP("WebPage", "One picture for the whole room. Place the pieces that your phone is dealt.")},
    {"tooFast", QT_TRANSLATE_NOOP("WebPage", "faster than a person plays")},
    {"winningAttempt", QT_TRANSLATE_NOOP("WebPage", "The winning attempt")},
    {"wrongSecret",
     QT_TRANSLATE_NOOP("WebPage", "This link is not complete, or belongs to another party. Copy all of it again.")},
    {"youAreIn", QT_TRANSLATE_NOOP("WebPage", "You are in, %1!")},
});

/// A playtest is no contest. These replace the words of the same names.
constexpr auto wordsOfPlaytests = std::to_array<WebWord>({
    {"addRound", QT_TRANSLATE_NOOP("WebPage", "Add a Level")},
    {"againOf", QT_TRANSLATE_NOOP("WebPage", "Play Again")},
    {"beginsSoon", QT_TRANSLATE_NOOP("WebPage", "The levels open soon. Keep this page open.")},
    {"endMeans", QT_TRANSLATE_NOOP("WebPage", "Testers can still play. Close the levels now?")},
    {"endRound", QT_TRANSLATE_NOOP("WebPage", "Close the Levels")},
    {"findGuest", QT_TRANSLATE_NOOP("WebPage", "Find a tester")},
    {"full", QT_TRANSLATE_NOOP("WebPage", "The playtest is full.")},
    {"giveUp", QT_TRANSLATE_NOOP("WebPage", "Stop")},
    {"giveUpMeans",
     QT_TRANSLATE_NOOP("WebPage", "This attempt ends. You can then comment on the level, or play it again.")},
    {"guestCount", QT_TRANSLATE_NOOP("WebPage", "Testers: %1")},
    {"guests", QT_TRANSLATE_NOOP("WebPage", "Testers")},
    {"guestsJoinAt", QT_TRANSLATE_NOOP("WebPage", "Testers join at %1")},
    {"liveCount", QT_TRANSLATE_NOOP("WebPage", "Levels solved: %1  ·  Playing: %2")},
    {"movesAreKept", QT_TRANSLATE_NOOP("WebPage", "The designer gets your name, your moves and your comments.")},
    {"notPlayed", QT_TRANSLATE_NOOP("WebPage", "You did not play this level.")},
    {"openMinutes", QT_TRANSLATE_NOOP("WebPage", "Minutes that the levels stay open (0: until you close them)")},
    {"openRound", QT_TRANSLATE_NOOP("WebPage", "Open the Levels")},
    {"pointCount", QT_TRANSLATE_NOOP("WebPage", "Levels solved: %1")},
    {"redoMeans", QT_TRANSLATE_NOOP("WebPage", "Deal level %1 anew? The attempts at it so far are dropped.")},
    {"removed", QT_TRANSLATE_NOOP("WebPage", "The designer has taken you out of this playtest.")},
    {"roundOf", QT_TRANSLATE_NOOP("WebPage", "Level %1 of %2")},
    {"rounds", QT_TRANSLATE_NOOP("WebPage", "Levels")},
    {"showPodium", QT_TRANSLATE_NOOP("WebPage", "End the Playtest")},
});

} // namespace

std::vector<WebWord> partyWords(bool isPlaytest)
{
    std::vector<WebWord> words(wordsOfParties.begin(), wordsOfParties.end());
    if (isPlaytest) {
        words.insert(words.end(), wordsOfPlaytests.begin(), wordsOfPlaytests.end());
    }
    return words;
}

} // namespace puzzlewright
