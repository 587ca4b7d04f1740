#include "core/party/host/messages.h"
#include "core/party/names.h"
#include "core/party/referee.h"
#include "core/playtest/evidence.h"
#include "tests/fuzz/readers.h"
#include "tests/support/boards.h"
#include "tests/support/pictures.h"

namespace puzzlewright::test {
namespace {

using namespace party;

Pack packOfEachKind()
{
    const Picture picture{photoOf(busyImage({300, 200}))};
    return {{},
            {{.puzzle = SokobanPuzzle{boardOf("######|#@$ .#|#    #|######")}},
             {.puzzle = SwapPuzzle{picture, {3, 2}}},
             {.puzzle = JigsawPuzzle{picture, GridSize{3, 2}, {}, JigsawMode::Tray, true}},
             {.puzzle = JigsawPuzzle{picture, GridSize{3, 2}, {}, JigsawMode::Table, true}}}};
}

template <typename Kind, typename Family>
const Kind* messageOf(const std::optional<Message>& message)
{
    return message ? std::get_if<Kind>(std::get_if<Family>(&*message)) : nullptr;
}

QString faultInJudging(const Puzzle& puzzle, const QList<Event>& events)
{
    Referee referee(puzzle, {}, {Aid::Hint});
    for (Event event : events) {
        event.at = {};
        referee.hear(event);
    }
    RoundAttempt attempt;
    referee.judge(attempt);
    const Result<Playthrough> replayed = Playthrough::replay(puzzle, referee.attempt());
    return replayed && replayed->game().isSolved() == attempt.isSolved() &&
                   replayed->game().counts().moves == attempt.score.moves
               ? QString()
               : "An attempt does not replay as it was judged.";
}

} // namespace

QString faultInPlaytest(const QByteArray& bytes)
{
    static const Pack pack = packOfEachKind();
    playtest::Playtest read = playtest::fromBytes(bytes).value_or(playtest::Playtest());
    for (playtest::Trial trial : QList(read.trials)) {
        for (const Level& level : pack.levels) {
            trial.levelId = level.id; // As an older version, if the file has its board.
            read.trials << trial;
            read.trials.emplaceBack(trial).attempt.puzzle = level.key();
        }
    }
    return evidenceOf(pack, read).attempts <= read.trials.size() ? QString() : "An attempt counts twice.";
}

QString faultInPartyMessages(const QByteArray& lines)
{
    static const Pack pack = packOfEachKind();
    QList<Event> events;
    for (const QByteArray& line : lines.split('\n')) {
        const std::optional<Message> message = readMessage(line);
        if (const auto* play = messageOf<from_guest::Play, from_guest::Message>(message)) {
            events << play->events;
        } else if (const auto* join = messageOf<from_guest::Join, from_guest::Message>(message)) {
            if (const QString name = cleanName(join->name); !name.isValidUtf16() || name.size() > 2 * longestName) {
                return "A name is not clean.";
            }
        } else if (const auto* change = messageOf<from_control::SetPlan, from_control::Message>(message)) {
            if (const auto plan = planFromJson(change->plan, pack); plan && planFromJson(toJson(*plan), pack) != plan) {
                return "A plan changes when it is stored.";
            }
        }
    }
    QString fault;
    for (const Level& level : pack.levels) {
        fault += faultInJudging(level.puzzle, events);
    }
    return fault;
}

} // namespace puzzlewright::test
