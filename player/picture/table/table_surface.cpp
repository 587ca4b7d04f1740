#include "player/picture/table/table_surface.h"

#include "core/play/table_layout.h"
#include "player/picture/piece_tray.h"
#include "player/picture/table/holders.h"
#include "player/picture/table/table_canvas.h"
#include "player/picture/table/table_colour.h"
#include "player/ui/banner.h"
#include "player/ui/widgets.h"

#include <QAction>
#include <QShortcut>

#include <algorithm>

namespace puzzlewright {

TableSurface::TableSurface(const PieceSet& pieces, Recorder& recorder)
    : GameSurface(pieces, recorder)
    , m_game(recorder.game<TableGame>())
    , m_holders(new Holders(pieces, m_game))
    , m_canvas(new TableCanvas(pieces, m_game, *m_holders))
    , m_remark(new Banner(this))
{
    if (m_game.rotatesPieces()) {
        connect(makeAction(this, "rotate-right", tr("Turn Piece"), {Qt::Key_R}), &QAction::triggered, m_canvas,
                &TableCanvas::turn);
    }
    connect(makeAction(this, "chevron-left", tr("Select Previous Piece"), {Qt::Key_B}), &QAction::triggered, this,
            [this] { m_canvas->selectNext(true); });
    connect(makeAction(this, "chevron-right", tr("Select Next Piece"), {Qt::Key_N}), &QAction::triggered, this,
            [this] { m_canvas->selectNext(false); });
    m_edgesOnly = addToggle("edge-pieces", tr("Edge Pieces Only"), Qt::Key_E);
    connect(m_edgesOnly, &QAction::toggled, m_canvas, &TableCanvas::setShowsEdgesOnly);
    connect(makeAction(this, "gather", tr("Gather the Pieces"), {Qt::Key_C}), &QAction::triggered, this,
            [this] { gather(piecesToSort()); });
    connect(makeAction(this, "tidy", tr("Tidy the Pieces"), {Qt::Key_T}), &QAction::triggered, this,
            [this] { lay(tidied(m_game, piecesToSort())); });
    connect(makeAction(this, "colours", tr("Sort by Colour"), {Qt::Key_S}), &QAction::triggered, this,
            &TableSurface::sortByColour);
    connect(makeAction(this, "lock", tr("Lock or Unlock Finished Work"), {Qt::Key_L}), &QAction::triggered, this,
            &TableSurface::toggleLock);
    connect(addToggle("ghost", tr("Ghost Picture"), Qt::Key_G, Aid::Ghost), &QAction::toggled, m_canvas,
            &TableCanvas::setShowsGhost);
    auto* colours = new TableColourMenu(this);
    addAction(colours->menuAction());
    connect(colours, &TableColourMenu::colourChanged, m_canvas, &TableCanvas::setColour);
    m_canvas->setColour(TableColourMenu::colour());
    layOut(m_canvas, m_holders);
    setFocusProxy(m_canvas);
    connect(m_canvas, &TableCanvas::moveRequested, this, &TableSurface::play);
    connect(m_canvas, &TableCanvas::lockedPiecePressed, this,
            [this] { remark(tr("These pieces are locked. Point at them and press L to move them again.")); });
    connectHolders();
    m_remark->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_remarkTime.setSingleShot(true);
    m_remarkTime.setInterval(std::chrono::seconds(4));
    m_remarkTime.callOnTimeout(m_remark, &QWidget::hide);
}

void TableSurface::connectHolders()
{
    for (int holder = 0; holder < TableGame::holderCount; ++holder) {
        connect(new QShortcut(Qt::Key_1 + holder, this), &QShortcut::activated, this, [this, holder] { stow(holder); });
    }
    connect(m_canvas, &TableCanvas::stowRequested, this, &TableSurface::stow);
    connect(m_holders, &Holders::emptyingRequested, this, &TableSurface::gather);
    PieceTray* tray = &m_holders->tray();
    connect(tray, &PieceTray::dragRequested, this,
            [this, tray](int piece) { tray->drag(piece, pieces().carryingScale(m_canvas->scale())); });
    connect(tray, &PieceTray::turnRequested, this, [this](int piece) { play(TableGame::Turn{piece}); });
}

void TableSurface::refresh()
{
    std::ignore = m_canvas->takeChosen();
    m_holders->refresh();
}

QColor TableSurface::groundColour() const
{
    return m_canvas->colour();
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
    if (QList<int> stowed{piece, neighbour};
        stowed.removeIf([this](int each) { return m_game.groupOf(each).isOnTable(); }) < 2) {
        gather(stowed);
    }
    if (!m_canvas->isShown(m_game.groupOf(piece)) || !m_canvas->isShown(m_game.groupOf(neighbour))) {
        m_edgesOnly->setChecked(false);
    }
    m_canvas->view().reveal(m_game.groupOf(piece).toTable().mapRect(QRectF(pieces().cut.cell(piece))) |
                            m_game.groupOf(neighbour).toTable().mapRect(QRectF(pieces().cut.cell(neighbour))));
    m_canvas->pointOut({piece, neighbour}, 3000);
}

QList<int> TableSurface::piecesToSort()
{
    m_canvas->drop();
    QList<int> chosen = m_canvas->selection();
    if (chosen.isEmpty()) {
        for (const PieceGroup& group : m_game.groups()) {
            if (group.isLoose() && m_canvas->isWithinReach(group)) {
                chosen << group.pieces.first();
            }
        }
        if (chosen.removeIf([this](int piece) { return liesInFrame(m_game, piece); }) > 0) {
            remark(tr("Pieces inside the frame stay where they are. Select them to sort them too."));
        }
    }
    return chosen;
}

void TableSurface::gather(const QList<int>& pieces)
{
    const TableGame::Lay layout = gathered(m_game, pieces, m_canvas->toWorld(m_canvas->rect().center()));
    lay(layout);
    m_canvas->select(pieces);
    m_canvas->setFocus();
}

void TableSurface::sortByColour()
{
    QList<int> sorted = piecesToSort();
    pieces().sortByColour(sorted);
    if (m_canvas->selection().isEmpty()) {
        lay(spread(m_game, sorted));
    } else {
        gather(sorted);
    }
}

void TableSurface::lay(const TableGame::Lay& layout)
{
    play(layout);
    QRectF covered;
    for (const auto& [piece, centre] : layout.places) {
        covered |= m_game.groupOf(piece).bounds();
    }
    if (!covered.isNull()) {
        m_canvas->view().reveal(covered);
    }
}

void TableSurface::stow(int holder)
{
    QList<int> loose = m_canvas->takeChosen();
    if (loose.removeIf([this](int piece) { return !m_game.groupOf(piece).isLoose(); }) > 0 ||
        (loose.isEmpty() && m_canvas->lockedPieceAtPointer() != Cut::none)) {
        remark(tr("A holder takes only loose pieces. Those that are joined or locked stay on the table."));
    }
    play(TableGame::Stow{loose, holder});
    m_holders->open(holder);
}

/// For the selection or what is pointed at. Failing that, it frees all, or else locks the largest group.
void TableSurface::toggleLock()
{
    m_canvas->drop();
    TableGame::Lock lock{m_canvas->takeChosen()};
    if (const int locked = m_canvas->lockedPieceAtPointer(); lock.pieces.isEmpty() && locked != Cut::none) {
        lock = {{locked}, false};
    } else if (lock.pieces.isEmpty()) {
        lock.isLocked = false;
        for (const PieceGroup& group : m_game.groups()) {
            if (group.isLocked) {
                lock.pieces << group.pieces.first();
            }
        }
    }
    if (lock.pieces.isEmpty()) {
        const auto largest =
            std::ranges::max_element(m_game.groups(), {}, [](const PieceGroup& group) { return group.pieces.size(); });
        if (largest->isLoose()) {
            remark(tr("Nothing is joined yet. To lock loose pieces, select them."));
            return;
        }
        lock = {{largest->pieces.first()}, true};
    }
    remark(lock.isLocked ? tr("Locked in place. Other pieces still snap on.") : tr("Unlocked."));
    play(lock);
}

void TableSurface::remark(const QString& text)
{
    m_remark->showMessage(Tone::Neutral, text);
    m_remark->setGeometry(0, 0, m_canvas->width(), m_remark->heightForWidth(m_canvas->width()));
    m_remark->raise();
    m_remarkTime.start();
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
    m_holders->refresh();
    if (hasJoined || !std::holds_alternative<TableGame::Slide>(move)) {
        m_canvas->update();
    }
    // Found by its place, since the piece may have traded identities with a lookalike.
    if (const auto* slide = std::get_if<TableGame::Slide>(&move); slide && hasJoined) {
        if (const int joined = m_game.pieceAt(grip + slide->by); joined != Cut::none) {
            m_canvas->pointOut({joined}, 400);
        }
    }
    emit moved();
}

} // namespace puzzlewright
