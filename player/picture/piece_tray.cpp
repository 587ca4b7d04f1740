#include "player/picture/piece_tray.h"

#include "player/picture/game_surface.h"
#include "player/ui/theme.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QWindow>

#include <algorithm>

namespace puzzlewright {
namespace {

/// Keeps a widget under the pointer during a drag. Qt's own icon is a window, whose shape needs a compositor.
class DragFollower : public QLabel {
public:
    DragFollower(QWidget* window, const QPixmap& picture, QPoint hotSpot)
        : QLabel(window)
        , m_hotSpot(hotSpot)
    {
        setObjectName("draggedPiece");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setPixmap(picture);
        adjustSize();
        window->windowHandle()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove) {
            move(static_cast<QDragMoveEvent*>(event)->position().toPoint() - m_hotSpot);
            show();
        } else if (event->type() == QEvent::DragLeave || event->type() == QEvent::Drop) {
            hide();
        }
        return false;
    }

private:
    QPoint m_hotSpot;
};

} // namespace

class PieceTray::Model : public QAbstractListModel {
public:
    explicit Model(PieceTray* tray)
        : QAbstractListModel(tray)
        , m_tray(*tray)
    {
    }

    [[nodiscard]] const QList<int>& pieces() const { return m_pieces; }

    void setPieces(const QList<int>& pieces)
    {
        if (pieces.size() + 1 == m_pieces.size()) {
            const int row = static_cast<int>(std::ranges::mismatch(pieces, m_pieces).in1 - pieces.begin());
            beginRemoveRows({}, row, row);
            m_pieces = pieces;
            endRemoveRows();
        } else if (!std::ranges::equal(pieces, m_pieces)) {
            beginResetModel();
            m_pieces = pieces;
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_pieces.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::AccessibleTextRole) {
            return {};
        }
        const bool isEdge = m_tray.m_pieces.cut.isEdgePiece(m_pieces[index.row()]);
        return (isEdge ? PieceTray::tr("Edge piece %1") : PieceTray::tr("Piece %1")).arg(index.row() + 1);
    }

private:
    const PieceTray& m_tray;
    QList<int> m_pieces;
};

class PieceTray::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PieceTray* tray)
        : QStyledItemDelegate(tray)
        , m_tray(*tray)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_tray.paintPiece(*painter, option.rect, m_tray.shownPieces()[index.row()], index == m_tray.currentIndex());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_tray.gridSize();
    }

private:
    const PieceTray& m_tray;
};

PieceTray::PieceTray(PieceSet pieces, Source source)
    : m_pieces(std::move(pieces))
    , m_source(std::move(source))
    , m_model(new Model(this))
    , m_sprites(m_pieces, viewport())
{
    setAccessibleName(tr("Tray of pieces"));
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize({64, 64});
    setDragDropMode(DragOnly);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A scroll bar that came and went would change the size of the pieces.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(150);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setCursor(Qt::OpenHandCursor);
    connect(this, &QListView::doubleClicked, this, [this] { emit pickedUp(currentPiece()); });
    refresh();
}

const QList<int>& PieceTray::shownPieces() const
{
    return m_model->pieces();
}

int PieceTray::currentPiece() const
{
    return shownPieces().value(currentIndex().row(), Cut::none);
}

void PieceTray::setCurrentPiece(int piece)
{
    setCurrentIndex(m_model->index(static_cast<int>(shownPieces().indexOf(piece))));
    scrollTo(currentIndex());
}

QRect PieceTray::rectOf(int piece) const
{
    return visualRect(m_model->index(static_cast<int>(shownPieces().indexOf(piece))));
}

void PieceTray::refresh()
{
    QList<int> pieces = m_source.pieces();
    if (m_showsEdgesOnly) {
        pieces.removeIf([&](int piece) { return !m_pieces.cut.isEdgePiece(piece); });
    }
    if (m_sortsByColour) {
        m_pieces.sortByColour(pieces);
    }
    const int row = std::max(0, currentIndex().row());
    m_model->setPieces(pieces);
    setAutoScroll(false);
    setCurrentIndex(m_model->index(std::min(row, static_cast<int>(pieces.size()) - 1)));
    setAutoScroll(true);
    viewport()->update();
}

void PieceTray::setShowsEdgesOnly(bool isOn)
{
    m_showsEdgesOnly = isOn;
    refresh();
    setCurrentPiece(shownPieces().value(0));
}

void PieceTray::setSortsByColour(bool isOn)
{
    m_sortsByColour = isOn;
    refresh();
    setCurrentPiece(shownPieces().value(0));
}

QPixmap PieceTray::pixmapOf(int piece, double scale, QPoint& hotSpot) const
{
    const double ratio = devicePixelRatio();
    const int turns = m_source.turnsOf(piece);
    const PieceSprite sprite = renderSprite(m_pieces, piece, scale * ratio, turns);
    const QPointF centre = spriteTransform(m_pieces.cut, sprite.scale, turns).map(m_pieces.cut.centreOf(piece));
    hotSpot = ((centre - sprite.offset) / ratio).toPoint();
    QPixmap pixmap = QPixmap::fromImage(sprite.face);
    pixmap.setDevicePixelRatio(ratio);
    return pixmap;
}

void PieceTray::startDrag(Qt::DropActions /*actions*/)
{
    emit dragRequested(currentPiece());
}

void PieceTray::drag(int piece, double scale)
{
    auto* content = new QMimeData;
    content->setData(QStringLiteral("application/x-puzzlewright-piece"), QByteArray::number(piece));
    auto* drag = new QDrag(this);
    drag->setMimeData(content);
    QPoint hotSpot;
    const QPixmap picture = pixmapOf(piece, scale, hotSpot);
    const DragFollower follower(window(), picture, hotSpot);

    m_dragged = piece;
    viewport()->update();
    drag->exec(Qt::MoveAction);
    m_dragged = Cut::none;
    viewport()->update();
}

void PieceTray::paintPiece(QPainter& painter, const QRect& rect, int piece, bool isCurrent) const
{
    painter.save();
    if (isCurrent) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(palette().highlight().color(), hasFocus() ? 0.22F : 0.12F));
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 8, 8);
    }
    painter.setOpacity(piece == m_dragged ? 0.2 : 1);
    const QSizeF usual = m_pieces.cut.meanCellSize();
    const QSize own = m_pieces.cut.cell(piece).size();
    if (const double excess = std::max(own.width(), own.height()) / std::max(usual.width(), usual.height());
        excess > 1.25) { // An unusually large piece, such as a figure, is shrunk to fit.
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(QRectF(rect).center());
        painter.scale(1.25 / excess, 1.25 / excess);
        painter.translate(-QRectF(rect).center());
    }
    m_frame->drawLoose(painter, piece, QRectF(rect).center(), m_source.turnsOf(piece));
    painter.restore();
}

void PieceTray::paintEvent(QPaintEvent* event)
{
    const QSizeF cell = m_pieces.cut.meanCellSize();
    const double extent = std::max(cell.width(), cell.height()) + 1.7 * m_pieces.cut.overhang();
    SpriteCache::Frame frame(m_sprites, (gridSize().width() - (m_pieces.cut.hasTabs() ? 4 : 12)) / extent);
    const QScopedValueRollback<SpriteCache::Frame*> painting(m_frame, &frame);
    QListView::paintEvent(event);
}

void PieceTray::resizeEvent(QResizeEvent* event)
{
    const int count = m_pieces.cut.count();
    const int columns = count <= 12 ? 2 : count <= 150 ? 3 : 4;
    const int width = (viewport()->width() - 2) / columns;
    // Wide pieces need less height, unless they can be turned.
    const QSizeF cell = m_pieces.cut.meanCellSize();
    const double spare = m_source.mayBeTurned ? 0 : std::max(0.0, 1 - cell.height() / cell.width());
    setGridSize({width, qRound(width * (1 - spare * 0.6))});
    QListView::resizeEvent(event);
}

void PieceTray::keyPressEvent(QKeyEvent* event)
{
    if (isConfirmKey(event->key()) && currentPiece() != Cut::none) {
        emit pickedUp(currentPiece());
    } else {
        QListView::keyPressEvent(event);
    }
}

void PieceTray::mousePressEvent(QMouseEvent* event)
{
    QListView::mousePressEvent(event);
    if (event->button() == Qt::RightButton && indexAt(event->pos()).isValid()) {
        emit turnRequested(currentPiece());
    }
}

} // namespace puzzlewright
