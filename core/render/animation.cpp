#include "core/render/animation.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzlewright {
namespace {

/// To fall, to go into a teleport, or to come out of one.
constexpr qreal vanishTime = 1.5;

QPointF cornerOf(Point cell)
{
    return QPoint(cell.x, cell.y);
}

/// One piece's part in a motion, as it happens going forward.
class Journey {
public:
    Journey(Travel travel, bool isUndone, bool falls)
        : m_travel(travel)
        , m_falls(falls)
    {
        if (isUndone) {
            std::swap(m_travel.from, m_travel.to);
        }
        m_cells = qRound((cornerOf(m_travel.via) - cornerOf(m_travel.from)).manhattanLength());
    }

    [[nodiscard]] bool isCarried() const { return m_travel.via != m_travel.to; }
    [[nodiscard]] bool vanishes() const { return m_falls || isCarried(); }
    [[nodiscard]] qreal length() const { return straightTime() + vanishTime * (isCarried() ? 2 : m_falls ? 1 : 0); }

    [[nodiscard]] MovingPiece at(qreal time, Sprite sprite) const
    {
        const QPointF from = cornerOf(m_travel.from);
        if (time < straightTime()) {
            const qreal cells = time <= 1 ? time : 1 + (time - 1) / Animation::slideTime;
            return {sprite, from + (cornerOf(m_travel.via) - from) * cells / std::max(1, m_cells)};
        }
        const qreal gone = vanishes() ? (time - straightTime()) / vanishTime : 0;
        if (gone <= 1 || m_falls) {
            return {sprite, cornerOf(m_travel.via), std::max(0.0, 1 - gone)};
        }
        return {sprite, cornerOf(m_travel.to), std::min(1.0, gone - 1)};
    }

private:
    [[nodiscard]] qreal straightTime() const { return 1 + std::max(0, m_cells - 1) * Animation::slideTime; }

    Travel m_travel;
    bool m_falls;
    int m_cells = 0;
};

struct Journeys {
    Journey player;
    std::optional<Journey> box;
    qreal wait = 0; ///< In the box's first cell, since the player may go on to where the box vanishes.

    explicit Journeys(const Motion& motion)
        : player(motion.player, motion.isUndone, false)
    {
        if (motion.box) {
            box.emplace(*motion.box, motion.isUndone, motion.fillsHole);
            wait = box->vanishes() ? box->length() - 1 : 0;
        }
    }

    [[nodiscard]] qreal length() const { return std::max(player.length() + wait, box ? box->length() : 0); }
};

} // namespace

QRectF MovingPiece::area() const
{
    return {corner + QPointF(1, 1) * (1 - size) / 2, QSizeF(size, size)};
}

Animation::Animation(Board before, std::vector<Motion> motions)
    : m_motions(std::move(motions))
    , m_scenery(before)
    , m_atRest(std::move(before))
{
    for (const Motion& motion : m_motions) {
        m_length += Journeys(motion).length();
    }
    if (const std::optional<Point> player = m_scenery.start()) {
        m_scenery.set(*player, vacated(m_scenery.at(*player)));
    }
    begin();
    pose(0);
}

Rect Animation::advanceTo(qreal time)
{
    while (m_index + 1 < m_motions.size()) {
        const qreal length = Journeys(m_motions[m_index]).length();
        if (time < m_began + length) {
            break;
        }
        finish();
        m_began += length;
        ++m_index;
        begin();
    }
    pose(time - m_began);
    return std::exchange(m_changed, {});
}

void Animation::begin()
{
    if (const std::optional<Travel>& box = m_motions[m_index].box) {
        m_scenery.set(box->from, vacated(m_scenery.at(box->from)));
        m_changed = m_changed.including(box->from);
    }
}

void Animation::finish()
{
    const Motion& motion = m_motions[m_index];
    pose(std::numeric_limits<qreal>::max());
    if (motion.box) {
        const Point end = motion.box->to;
        if (m_box->size > 0) {
            m_scenery.set(end, withBox(m_scenery.at(end)));
            m_scenery.setBoxColour(end, motion.boxColour);
        }
        m_atRest.setLayers(motion.box->from, m_scenery.layersAt(motion.box->from));
        m_atRest.setLayers(end, m_scenery.layersAt(end));
        m_changed = m_changed.including(end);
    }
    m_atRest.set(motion.player.to, withStart(m_atRest.at(motion.player.to)));
}

void Animation::pose(qreal time)
{
    const Motion& motion = m_motions[m_index];
    const Journeys journeys(motion);
    time = std::clamp(time, 0.0, journeys.length());
    time = motion.isUndone ? journeys.length() - time : time;
    m_player = journeys.player.at(time <= 1 ? time : std::max(1.0, time - journeys.wait), playerSprite(motion.facing));
    m_box.reset();
    if (!journeys.box) {
        return;
    }
    m_box = journeys.box->at(time, boxSprite(motion.boxColour));
    if (motion.fillsHole) {
        const bool isFilled = time >= journeys.box->length();
        m_box->size = isFilled ? 0 : m_box->size;
        const Point hole = motion.isUndone ? motion.box->from : motion.box->to;
        if (const Feature wanted{isFilled ? Feature::Kind::None : Feature::Kind::Hole};
            m_scenery.featureAt(hole) != wanted) {
            m_scenery.setFeature(hole, wanted);
            m_changed = m_changed.including(hole);
        }
    }
}

} // namespace puzzlewright
