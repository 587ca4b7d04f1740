#include "core/playtest/same_play.h"

#include "core/sokoban/board_text.h"
#include "core/sokoban/moves.h"

namespace puzzlewright::playtest {

QByteArray playedForm(const Board& board)
{
    const Board bare = trimmed(onlyWhatPlays(board));
    QByteArray form;
    for (const std::string& row : exactRowsOf(bare)) {
        form.append(QByteArrayView(row)).append('\n');
    }
    return form.append(QByteArrayView(mechanicsText(bare)));
}

std::optional<Turns> turnsBetween(const Board& played, const Board& other)
{
    constexpr std::size_t symmetries = 8;
    const QByteArray wanted = playedForm(other);
    Board board = played;
    for (Turns turns; turns.size() < symmetries; board = turned(board, turns.back())) {
        if (playedForm(board) == wanted) {
            return turns;
        }
        turns.push_back(turns.size() == 3 ? Turn::FlipLeftRight : Turn::Clockwise);
    }
    return std::nullopt;
}

Attempt carriedOver(Attempt attempt, const Turns& turns, const PuzzleKey& key)
{
    attempt.puzzle = key;
    if (turns.empty()) {
        return attempt;
    }
    const auto turn = [&turns](std::string lurd) {
        for (const Turn each : turns) {
            lurd = turnedMoves(lurd, each);
        }
        return lurd;
    };
    const std::string letters = turn("lurd"); // In the order of a move's numbers.
    for (Event& event : attempt.events) {
        for (int& step : event.values) {
            if (event.type == Event::Type::Move && step >= 0 && step < std::ssize(letters)) {
                step = static_cast<int>(*directionOf(letters[step]));
            }
        }
    }
    if (attempt.from) {
        QJsonObject& position = attempt.from->position;
        position["moves"] = QString::fromStdString(turn(position.value("moves").toString().toStdString()));
    }
    return attempt;
}

} // namespace puzzlewright::playtest
