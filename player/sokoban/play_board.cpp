#include "player/sokoban/play_board.h"

#include "player/sokoban/keys.h"
#include "player/sokoban/overlays.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>

namespace puzzlewright {
namespace {

constexpr auto boxMimeType = "application/x-puzzlewright-box";

} // namespace

PlayBoard::PlayBoard(ShownGame game, QWidget* parent)
    : BoardView(parent)
    , m_game(std::move(game))
    , m_destinations(addItem<MarksItem>(scene(), MarksItem::Shape::Dot, overlayBlue))
    , m_frames(addItem<MarksItem>(scene(), MarksItem::Shape::Frame, overlayBlue))
{
    setAcceptDrops(true);
    setAccessibleName(tr("Sokoban board"));
}

void PlayBoard::dropChoice()
{
    m_routes.reset();
    m_destinations->setCells({});
    m_frames->setCells({});
}

std::vector<Point> PlayBoard::litCells() const
{
    return m_destinations->cells();
}

void PlayBoard::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Direction> direction = arrowOrWasdDirection(event->key());
    const std::optional<Point> player = m_game().position().start();
    if (direction && player && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        const bool pulls =
            hasBox(m_game().position().at(*player - *direction)) && !event->modifiers().testFlag(Qt::ShiftModifier);
        emit movesRequested({{*direction, pulls}});
    } else if (event->key() == Qt::Key_Escape && m_routes) {
        dropChoice();
    } else {
        event->ignore();
    }
}

void PlayBoard::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        dropChoice();
        return;
    }
    m_pressPosition = event->pos();
    const Point cell = cellAt(event->position());
    if (hasBox(m_game().position().at(cell))) {
        choose(cell);
    } else if (m_routes && m_routes->reaches(cell)) {
        emit movesRequested(m_routes->movesTo(cell));
    } else {
        dropChoice();
        emit cellClicked(cell);
    }
}

void PlayBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_routes) {
        if (const Point cell = cellAt(event->position()); cell != m_pointedAt) {
            m_pointedAt = cell;
            emit cellPointedAt(cell);
        }
        return;
    }
    const bool hasLeftThePress =
        (event->pos() - m_pressPosition).manhattanLength() >= QApplication::startDragDistance();
    if (event->buttons().testFlag(Qt::LeftButton) && hasLeftThePress) {
        dragChosenBox();
    } else {
        aimAt(cellAt(event->position()));
    }
}

void PlayBoard::choose(Point box)
{
    m_routes.emplace(m_game().position(), box, m_game().mode());
    m_destinations->setCells(m_routes->destinations());
    aimAt(box);
    if (litCells().empty()) {
        emit boxRefused();
    }
}

void PlayBoard::dragChosenBox()
{
    const Sprite box = boxSprite(m_game().position().boxColourAt(m_routes->box()));
    QPixmap picture = QPixmap::fromImage(atlas().sprite(box));
    picture.setDevicePixelRatio(devicePixelRatio());
    auto* data = new QMimeData;
    data->setData(boxMimeType, {});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(picture);
    drag->setHotSpot(QPointF(cellSide() / 2, cellSide() / 2).toPoint());
    drag->exec(Qt::MoveAction);
    // A hand that slipped while clicking the box has still chosen it.
    if (m_routes && cellAt(viewport()->mapFromGlobal(QCursor::pos())) != m_routes->box()) {
        dropChoice();
        emit boxRefused();
    }
}

bool PlayBoard::aimAt(Point cell)
{
    const bool isReached = m_routes->reaches(cell);
    m_frames->setCells({m_routes->box(), isReached ? cell : m_routes->box()});
    return isReached;
}

void PlayBoard::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->source() == this);
}

void PlayBoard::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(m_routes && aimAt(cellAt(event->position())));
}

void PlayBoard::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    if (m_routes) {
        aimAt(m_routes->box());
    }
}

void PlayBoard::dropEvent(QDropEvent* event)
{
    if (const Point cell = cellAt(event->position()); m_routes && m_routes->reaches(cell)) {
        event->acceptProposedAction();
        emit movesRequested(m_routes->movesTo(cell));
    }
}

} // namespace puzzlewright
