#include "player/picture/swap/swap_surface.h"

#include "player/picture/swap/swap_board.h"

#include <QAction>

namespace puzzlewright {

SwapSurface::SwapSurface(const PieceSet& pieces, const SwapPuzzle& puzzle, Recorder& recorder)
    : GameSurface(pieces, recorder)
    , m_game(recorder.game<SwapGame>())
    , m_board(new SwapBoard(pieces, m_game))
{
    // Numbers that the designer shows are part of the puzzle, and no aid.
    const auto aid = puzzle.showsNumbers ? std::nullopt : std::optional(Aid::Numbers);
    QAction* numbers = addToggle("numbers", tr("Numbers"), Qt::Key_N, aid);
    connect(numbers, &QAction::toggled, m_board, &SwapBoard::setShowsNumbers);
    numbers->setChecked(puzzle.showsNumbers);
    layOut(m_board);
    connect(m_board, &SwapBoard::swapRequested, this, [this](SwapGame::Move move) {
        if (send(SwapGame::code(move))) {
            emit moved();
        }
    });
}

QString SwapSurface::instructions() const
{
    return tr("Swipe a tile towards its neighbour, or use Shift and the arrows.");
}

void SwapSurface::showHint()
{
    m_board->showHint(m_game.hint());
}

} // namespace puzzlewright
