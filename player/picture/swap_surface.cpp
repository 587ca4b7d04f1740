#include "player/picture/swap_surface.h"

#include "player/picture/swap_board.h"

#include <QAction>

namespace puzzlewright {

SwapSurface::SwapSurface(const PieceSet& pieces, const SwapPuzzle& puzzle, quint64 seed)
    : GameSurface(pieces)
    , m_game(puzzle.tiles, pieces.lookalikes, puzzle.shuffle, seed)
    , m_board(new SwapBoard(pieces, m_game))
{
    QAction* numbers = addToggle("numbers", tr("Numbers"), Qt::Key_N);
    connect(numbers, &QAction::toggled, m_board, &SwapBoard::setShowsNumbers);
    numbers->setChecked(puzzle.showsNumbers);
    layOut(m_board);
    connect(m_board, &SwapBoard::swapRequested, this, [this](SwapGame::Move move) {
        if (m_game.apply(move)) {
            emit moved();
        }
    });
}

GameSurface::Status SwapSurface::status() const
{
    return {m_game.moves(), m_game.rightCount(), pieces().cut.count()};
}

QString SwapSurface::instructions() const
{
    return tr("Swipe a tile towards its neighbour, or use Shift and the arrows.");
}

bool SwapSurface::restore(const QJsonObject& saved)
{
    m_board->update();
    return m_game.restore(saved);
}

void SwapSurface::showHint()
{
    m_board->showHint(m_game.hint());
}

} // namespace puzzlewright
