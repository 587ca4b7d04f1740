#include "player/picture/table_surface.h"

#include "player/picture/table_canvas.h"
#include "player/ui/widgets.h"

#include <QAction>

namespace puzzlewright {

TableSurface::TableSurface(const PieceSet& pieces, Recorder& recorder)
    : GameSurface(pieces, recorder)
    , m_game(recorder.game<TableGame>())
    , m_canvas(new TableCanvas(pieces, m_game))
{
    if (m_game.rotatesPieces()) {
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
    connect(addToggle("ghost", tr("Ghost Picture"), Qt::Key_G, Aid::Ghost), &QAction::toggled, m_canvas,
            &TableCanvas::setShowsGhost);
    layOut(m_canvas);
    connect(m_canvas, &TableCanvas::moveRequested, this, &TableSurface::play);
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

void TableSurface::showHint()
{
    // For the selected group, or else the one moved last.
    const int start = m_canvas->selection().value(0, m_game.groups().last().pieces.first());
    const auto [piece, neighbour] = m_game.openJoinOf(start);
    m_canvas->view().reveal(m_game.groupOf(piece).toTable().mapRect(QRectF(pieces().cut.cell(piece))) |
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
    const qsizetype groupsBefore = m_game.groups().size();
    if (!send(TableGame::code(move))) {
        return;
    }
    const bool hasJoined = m_game.groups().size() < groupsBefore;
    m_canvas->select(hasJoined ? QList<int>() : held);
    if (hasJoined || !std::holds_alternative<TableGame::Slide>(move)) {
        m_canvas->update();
    }
    // By place, since the piece may have traded identities with a lookalike.
    if (const auto* slide = std::get_if<TableGame::Slide>(&move); slide && hasJoined) {
        if (const int joined = m_game.pieceAt(grip + slide->by); joined != Cut::none) {
            m_canvas->pointOut({joined}, 400);
        }
    }
    emit moved();
}

} // namespace puzzlewright
