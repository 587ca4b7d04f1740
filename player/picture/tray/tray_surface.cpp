#include "player/picture/tray/tray_surface.h"

#include "player/picture/tray/tray_board.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QLabel>
#include <QPropertyAnimation>

#include <algorithm>

namespace puzzlewright {

TraySurface::TraySurface(const PieceSet& pieces, Recorder& recorder)
    : GameSurface(pieces, recorder)
    , m_game(recorder.game<TrayGame>())
    , m_tray(new PieceTray(pieces, {[this] { return m_game.tray(); },
                                    [this](int piece) { return m_game.turnsOf(piece); }, m_game.rotatesPieces()}))
    , m_board(new TrayBoard(pieces, m_game, *m_tray))
{
    if (m_game.rotatesPieces()) {
        connect(makeAction(this, "rotate-right", tr("Turn Piece"), {Qt::Key_R}), &QAction::triggered, this,
                [this] { turn(m_tray->currentPiece()); });
    }
    m_edgesOnly = addToggle("edge-pieces", tr("Edge Pieces Only"), Qt::Key_E);
    connect(m_edgesOnly, &QAction::toggled, m_tray, &PieceTray::setShowsEdgesOnly);
    connect(addToggle("colours", tr("Sort by Colour"), Qt::Key_C), &QAction::toggled, m_tray,
            &PieceTray::setSortsByColour);
    connect(addToggle("ghost", tr("Ghost Picture"), Qt::Key_G, Aid::Ghost), &QAction::toggled, m_board,
            &TrayBoard::setShowsGhost);
    layOut(m_board, m_tray);

    connect(m_tray, &PieceTray::dragRequested, this, [this](int piece) { m_tray->drag(piece, carryingScale()); });
    connect(m_tray, &PieceTray::pickedUp, m_board, &TrayBoard::carry);
    connect(m_tray, &PieceTray::turnRequested, this, &TraySurface::turn);
    connect(m_board, &TrayBoard::carryingEnded, m_tray, qOverload<>(&QWidget::setFocus));
    connect(m_board, &TrayBoard::dropped, this, &TraySurface::place);
}

QString TraySurface::instructions() const
{
    return m_game.rotatesPieces() ? tr("Drag pieces onto the board. Right-click turns one.")
                                  : tr("Drag pieces onto the board, or use Enter and the arrows.");
}

void TraySurface::refresh()
{
    m_tray->refresh();
    m_board->update();
}

void TraySurface::showHint()
{
    if (const int piece = m_tray->currentPiece(); piece != Cut::none) {
        for (int turns = m_game.turnsOf(piece); !pieces().lookalikes.looksUpright(piece, turns);
             turns = (turns + 1) % pieces().cut.turnCount()) {
            turn(piece);
        }
        m_tray->setCurrentPiece(piece);
        m_board->flash(piece, TrayBoard::Flash::Hint);
    }
}

double TraySurface::carryingScale() const
{
    return pieces().carryingScale(m_board->scale());
}

void TraySurface::place(int piece, int slot)
{
    if (!send(TrayGame::code(TrayGame::Place{piece, slot}))) {
        return;
    }
    if (m_game.isFilled(slot)) {
        m_board->flash(slot, TrayBoard::Flash::Placed);
        m_tray->refresh();
        if (m_tray->shownPieces().isEmpty()) {
            m_edgesOnly->setChecked(false);
        }
    } else {
        m_board->flash(slot, TrayBoard::Flash::Missed);
        flyBack(piece, slot);
    }
    emit moved();
}

void TraySurface::turn(int piece)
{
    if (send(TrayGame::code(TrayGame::Turn{piece}))) {
        m_tray->viewport()->update();
        m_board->update();
        emit moved();
    }
}

void TraySurface::flyBack(int piece, int slot)
{
    QPoint hotSpot;
    auto* flyer = new QLabel(this);
    flyer->setAttribute(Qt::WA_TransparentForMouseEvents);
    flyer->setPixmap(m_tray->pixmapOf(piece, carryingScale(), hotSpot));
    flyer->adjustSize();
    auto* flight = new QPropertyAnimation(flyer, "pos", flyer);
    flight->setStartValue(m_board->mapTo(this, m_board->centreOf(slot)) - hotSpot);
    flight->setEndValue(m_tray->viewport()->mapTo(this, m_tray->rectOf(piece).center()) - hotSpot);
    flight->setEasingCurve(QEasingCurve::InOutCubic);
    flight->setDuration(280);
    connect(flight, &QPropertyAnimation::finished, flyer, &QObject::deleteLater);
    flight->start();
    flyer->show();
}

} // namespace puzzlewright
