#include "player/sokoban/board_animator.h"

#include "player/sokoban/board_view.h"
#include "player/sokoban/doors_item.h"
#include "player/sokoban/overlays.h"

namespace puzzlewright {
namespace {

constexpr std::chrono::milliseconds longestAnimation{2500};

} // namespace

class BoardAnimator::SpriteItem : public QGraphicsItem {
public:
    explicit SpriteItem(const BoardView& view)
        : m_view(view)
    {
    }

    void setPiece(const std::optional<MovingPiece>& piece)
    {
        setVisible(piece.has_value());
        m_piece = piece.value_or(m_piece);
        setPos(m_piece.corner);
        update();
    }
    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 1, 1}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        const QImage& sprite = m_view.atlas().sprite(m_piece.sprite);
        if (m_piece.size < 1) {
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(m_piece.area().translated(-pos()), sprite);
        } else {
            drawUnscaled(painter, {}, sprite);
        }
    }

private:
    const BoardView& m_view;
    MovingPiece m_piece;
};

BoardAnimator::BoardAnimator(BoardView& view)
    : m_view(view)
    , m_doors(addItem<DoorsItem>(view.scene(), view))
    , m_box(addItem<SpriteItem>(view.scene(), view))
    , m_player(addItem<SpriteItem>(view.scene(), view))
{
    view.setDoorLook(DoorLook::AllOpen);
    m_doors->setZValue(-1); // Under the marks, like the rest of the board.
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    QObject::connect(&m_clock, &QVariantAnimation::valueChanged, &m_clock, [this](const QVariant& share) {
        if (m_clock.state() == QAbstractAnimation::Running) {
            showProgress(share.toReal());
        }
    });
    QObject::connect(&m_clock, &QVariantAnimation::finished, &m_clock, [this] { settle(); });
}

void BoardAnimator::jumpTo(const Board& position)
{
    m_position = position;
    m_facing = Sprite::Player;
    m_doors->jumpTo(position);
    settle();
}

void BoardAnimator::animate(std::vector<Motion> motions, const Board& position, std::chrono::milliseconds perStep,
                            Pace pace)
{
    settle();
    m_facing = playerSprite(motions.back().facing);
    const auto moveCount = static_cast<qreal>(motions.size());
    m_animation.emplace(std::exchange(m_position, position), std::move(motions));
    const qreal steps = pace == Pace::Natural ? m_animation->length() : moveCount;
    m_clock.setDuration(qRound(std::min<qreal>(perStep.count() * steps, longestAnimation.count())));
    showProgress(0);
    m_clock.start();
}

void BoardAnimator::showProgress(qreal share)
{
    if (const Rect changed = m_animation->advanceTo(share * m_animation->length()); !changed.isEmpty()) {
        m_view.setBoard(m_animation->scenery(), {}, changed);
    }
    if (const Board& atRest = m_animation->lastAtRest(); atRest.start() != m_lastRest) {
        m_lastRest = atRest.start();
        m_doors->moveTo(atRest);
    }
    m_player->setPiece(m_animation->player());
    m_box->setPiece(m_animation->box());
}

void BoardAnimator::settle()
{
    m_clock.stop();
    m_animation.reset();
    m_lastRest = m_position.start();
    Board scenery = m_position;
    std::optional<MovingPiece> player;
    if (const std::optional<Point> cell = m_position.start()) {
        scenery.set(*cell, vacated(scenery.at(*cell)));
        player = MovingPiece{m_facing, QPointF(cell->x, cell->y)};
    }
    m_view.setBoard(scenery);
    m_doors->moveTo(m_position);
    m_player->setPiece(player);
    m_box->setPiece(std::nullopt);
}

} // namespace puzzlewright
