#include "player/sokoban/board_animator.h"

#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"

#include <array>

namespace puzzlewright {
namespace {

constexpr std::chrono::milliseconds longestAnimation{2500};

QPointF toScene(Point point)
{
    return QPoint(point.x, point.y);
}

void vacate(Board& board, std::optional<Point> point)
{
    if (point) {
        board.set(*point, vacated(board.at(*point)));
    }
}

} // namespace

class BoardAnimator::SpriteItem : public QGraphicsItem {
public:
    explicit SpriteItem(const BoardView& view)
        : m_view(view)
    {
    }

    void setSprite(Sprite sprite)
    {
        m_sprite = sprite;
        update();
    }
    [[nodiscard]] QRectF boundingRect() const override { return {0, 0, 1, 1}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        drawUnscaled(painter, {}, m_view.atlas().sprite(m_sprite));
    }

private:
    const BoardView& m_view;
    Sprite m_sprite = Sprite::Player;
};

BoardAnimator::BoardAnimator(BoardView& view)
    : m_view(view)
    , m_box(addItem<SpriteItem>(view.scene(), view))
    , m_player(addItem<SpriteItem>(view.scene(), view))
{
    m_box->setSprite(Sprite::Box);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, &m_animation, [this](const QVariant& share) {
        if (m_animation.state() == QAbstractAnimation::Running) {
            showProgress(share.toReal() * static_cast<qreal>(m_motions.size()));
        }
    });
    QObject::connect(&m_animation, &QVariantAnimation::finished, &m_animation, [this] { settle(); });
}

void BoardAnimator::jumpTo(const Board& position)
{
    m_position = position;
    m_player->setSprite(Sprite::Player);
    settle();
}

void BoardAnimator::animate(std::vector<Motion> motions, const Board& position, std::chrono::milliseconds perStep)
{
    settle();
    m_position = position;
    m_motions = std::move(motions);
    m_motionsBegun = 0;
    const std::chrono::milliseconds duration = perStep * std::ssize(m_motions);
    m_animation.setDuration(static_cast<int>(std::min(duration, longestAnimation).count()));
    showProgress(0);
    m_animation.start();
}

void BoardAnimator::showProgress(qreal steps)
{
    constexpr std::array facings{Sprite::PlayerLeft, Sprite::PlayerUp, Sprite::PlayerRight, Sprite::Player};
    const int index = std::min(static_cast<int>(steps), static_cast<int>(m_motions.size()) - 1);
    for (; m_motionsBegun <= index; ++m_motionsBegun) {
        if (const Motion* last = m_motionsBegun > 0 ? &m_motions[m_motionsBegun - 1] : nullptr; last && last->box) {
            const Point landing = last->box->to;
            m_background.set(landing, withBox(m_background.at(landing)));
        }
        const Motion& next = m_motions[m_motionsBegun];
        vacate(m_background, next.box ? std::optional(next.box->from) : std::nullopt);
        m_view.setBoard(m_background, {}, Rect::spanning(next.player.from, next.player.to).grownBy(1));
        m_player->setSprite(facings[static_cast<int>(next.facing)]);
    }
    const Motion& motion = m_motions[index];
    const auto placeOn = [share = steps - index](const Travel& travel) {
        return toScene(travel.from) + toScene(travel.to - travel.from) * share;
    };
    m_player->setPos(placeOn(motion.player));
    m_box->setPos(placeOn(motion.box.value_or(motion.player)));
    m_box->setVisible(motion.box.has_value());
}

void BoardAnimator::settle()
{
    m_animation.stop();
    m_background = m_position;
    vacate(m_background, m_position.start());
    m_view.setBoard(m_background);
    m_box->hide();
    m_player->setVisible(m_position.start().has_value());
    m_player->setPos(toScene(m_position.start().value_or(Point{})));
}

} // namespace puzzlewright
