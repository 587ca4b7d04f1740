#include "player/picture/table_surface.h"

#include "player/picture/table_canvas.h"
#include "player/ui/widgets.h"

#include <QAction>

namespace puzzlewright {

TableSurface::TableSurface(const PieceSet& pieces, bool rotatesPieces, quint64 seed)
    : GameSurface(pieces)
    , m_game(pieces.cut, pieces.lookalikes, rotatesPieces, seed)
    , m_canvas(new TableCanvas(pieces, m_game))
{
    if (rotatesPieces) {
        connect(makeAction(this, "rotate-right", tr("Turn Piece"), {Qt::Key_R}), &QAction::triggered, m_canvas,
                &TableCanvas::turn);
    }
    connect(makeAction(this, "chevron-left", tr("Select Previous Piece"), {Qt::Key_B}), &QAction::triggered, this,
            [this] { m_canvas->selectNext(true); });
    connect(makeAction(this, "chevron-right", tr("Select Next Piece"), {Qt::Key_N}), &QAction::triggered, this,
            [this] { m_canvas->selectNext(false); });
    connect(makeAction(this, "edge-pieces", tr("Select Loose Edge Pieces"), {Qt::Key_E}), &QAction::triggered, this,
            &TableSurface::selectEdgePieces);
    connect(makeAction(this, "gather", tr("Gather Selected Pieces"), {Qt::Key_C}), &QAction::triggered, m_canvas,
            &TableCanvas::gather);
    connect(addToggle("ghost", tr("Ghost Picture"), Qt::Key_G), &QAction::toggled, m_canvas,
            &TableCanvas::setShowsGhost);
    layOut(m_canvas);
    connect(m_canvas, &TableCanvas::moveRequested, this, &TableSurface::play);
}

GameSurface::Status TableSurface::status() const
{
    // Each join brings the puzzle one piece nearer its end, and the first brings two.
    const int total = pieces().cut.count();
    const int joins = total - static_cast<int>(m_game.groups().size());
    return {m_game.moves(), joins == 0 ? 0 : joins + 1, total};
}

QString TableSurface::instructions() const
{
    return m_game.rotatesPieces() ? tr("Drag pieces together. Right-click turns one.")
                                  : tr("Drag pieces together. Scroll to zoom, right-drag to pan.");
}

QRectF TableSurface::pictureInWorld() const
{
    return fittedInto(m_game.groups().first().bounds(), pieces().cut.size());
}

bool TableSurface::restore(const QJsonObject& saved)
{
    const bool fits = m_game.restore(saved);
    m_canvas->select({});
    m_canvas->update();
    return fits;
}

void TableSurface::showHint()
{
    // For the selected group, or else the one moved last.
    const int start = m_canvas->selection().value(0, m_game.groups().last().pieces.first());
    const auto [piece, neighbour] = m_game.openJoinOf(start);
    m_canvas->reveal(m_game.groupOf(piece).toTable().mapRect(QRectF(pieces().cut.cell(piece))) |
                     m_game.groupOf(neighbour).toTable().mapRect(QRectF(pieces().cut.cell(neighbour))));
    m_canvas->pointOut({piece, neighbour}, 3000);
}

void TableSurface::selectEdgePieces()
{
    QList<int> edges;
    for (const PieceGroup& group : m_game.groups()) {
        if (group.pieces.size() == 1 && pieces().cut.isEdgePiece(group.pieces.first())) {
            edges += group.pieces;
        }
    }
    m_canvas->select(edges);
}

void TableSurface::play(const TableGame::Move& move)
{
    const QList<int> held = m_canvas->selection();
    const QPointF grip = held.isEmpty() ? QPointF() : m_game.centreOf(held.first());
    const TableGame::Outcome outcome = m_game.apply(move);
    if (outcome == TableGame::Outcome::Refused) {
        return;
    }
    m_canvas->select(outcome == TableGame::Outcome::Joined ? QList<int>() : held);
    if (outcome == TableGame::Outcome::Joined || !std::holds_alternative<TableGame::Slide>(move)) {
        m_canvas->update();
    }
    // By place, since the piece may have traded identities with a lookalike.
    if (const auto* slide = std::get_if<TableGame::Slide>(&move); slide && outcome == TableGame::Outcome::Joined) {
        if (const int joined = m_game.pieceAt(grip + slide->by); joined != Cut::none) {
            m_canvas->pointOut({joined}, 400);
        }
    }
    emit moved();
}

} // namespace puzzlewright
