#include "core/play/table_layout.h"

#include <QSet>
#include <QtMath>

#include <algorithm>
#include <limits>

namespace puzzlewright {
namespace {

/// The table as a grid of spots for loose pieces, and which are free once `pieces` are picked up.
class Spots {
public:
    Spots(const TableGame& game, QList<int> wanted)
        : pieces(std::move(wanted))
        , m_corner(game.table().topLeft())
        , m_size(game.spotSize())
        , m_grid(0, 0, qFloor(game.table().width() / m_size.width()), qFloor(game.table().height() / m_size.height()))
        , m_isTaken(qsizetype{m_grid.width()} * m_grid.height())
    {
        pieces.removeIf([&game](int piece) { return !game.groupOf(piece).isLoose() || game.groupOf(piece).isLocked; });
        const QSet<int> pickedUp(pieces.begin(), pieces.end());
        const QMarginsF tabs = QMarginsF(1, 1, 1, 1) * game.cut().overhang() * 0.6;
        for (int piece = 0; piece < game.cut().count(); ++piece) {
            if (const PieceGroup& group = game.groupOf(piece); group.isOnTable() && !pickedUp.contains(piece)) {
                take(group.toTable().mapRect(QRectF(game.cut().cell(piece))) + tabs);
            }
        }
    }

    [[nodiscard]] QPoint at(QPointF point) const
    {
        return {qFloor((point.x() - m_corner.x()) / m_size.width()),
                qFloor((point.y() - m_corner.y()) / m_size.height())};
    }
    [[nodiscard]] QPointF centreOf(QPoint spot) const
    {
        return m_corner + QPointF((spot.x() + 0.5) * m_size.width(), (spot.y() + 0.5) * m_size.height());
    }

    void take(const QRectF& area)
    {
        for (const QPoint spot : spotsIn(QRect(at(area.topLeft()), at(area.bottomRight())) & m_grid)) {
            m_isTaken[indexOf(spot)] = true;
        }
    }

    /// In ever larger squares around that spot.
    [[nodiscard]] std::optional<QPoint> freeNear(QPoint spot) const
    {
        for (int reach = 0; reach <= std::max(m_grid.width(), m_grid.height()); ++reach) {
            for (int step = 0; step <= 2 * reach; ++step) {
                const int aside = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
                for (const QPoint way : {QPoint(reach, aside), {-reach, aside}, {aside, reach}, {aside, -reach}}) {
                    if (isFree(spot + way)) {
                        return spot + way;
                    }
                }
            }
        }
        return std::nullopt;
    }

    /// Of the blocks that are free and large enough, the nearest, with a liking for square ones. Null if there is none.
    [[nodiscard]] QRect freeBlockNear(QPoint spot) const
    {
        const int stride = m_grid.height() + 1;
        QList<int> takenBefore(qsizetype{m_grid.width() + 1} * stride); // Left of a corner, and above it.
        const auto sum = [&](int x, int y) -> int& { return takenBefore[x * stride + y]; };
        for (const QPoint each : spotsIn(m_grid)) {
            const int x = each.x();
            const int y = each.y();
            sum(x + 1, y + 1) = sum(x, y + 1) + sum(x + 1, y) - sum(x, y) + (isFree({x, y}) ? 0 : 1);
        }
        QRect best;
        double leastCost = std::numeric_limits<double>::max();
        const auto count = static_cast<int>(pieces.size());
        for (int width = 1; width <= std::min(count, m_grid.width()); width += 1 + width / 3) {
            const int height = (count + width - 1) / width;
            for (const QPoint corner : spotsIn(m_grid.adjusted(0, 0, 1 - width, 1 - height))) {
                const int x = corner.x();
                const int y = corner.y();
                const QRect block(x, y, width, height);
                const double cost = QLineF(block.center(), spot).length() + (width + height) / 2.0;
                if (cost < leastCost &&
                    sum(x + width, y + height) + sum(x, y) == sum(x, y + height) + sum(x + width, y)) {
                    leastCost = cost;
                    best = block;
                }
            }
        }
        return best;
    }

    /// Just enough free spots, column by column, in the smallest area of a screen's shape around the point.
    [[nodiscard]] QList<QPoint> freeAround(QPointF point) const
    {
        QList<QPoint> free = spotsIn(m_grid);
        free.removeIf([this](QPoint spot) { return !isFree(spot); });
        std::ranges::stable_sort(free, {}, [&](QPoint spot) {
            const QPointF way = centreOf(spot) - point;
            return std::max(std::abs(way.x()), 1.6 * std::abs(way.y()));
        });
        free.resize(std::min(free.size(), pieces.size()));
        std::ranges::sort(free, {}, [this](QPoint spot) { return indexOf(spot); });
        return free;
    }

    [[nodiscard]] TableGame::Lay layOn(const QList<QPoint>& spots) const
    {
        TableGame::Lay lay;
        for (qsizetype index = 0; index < std::min(spots.size(), pieces.size()); ++index) {
            lay.places.append({pieces[index], centreOf(spots[index])});
        }
        return lay;
    }

    /// Column by column.
    [[nodiscard]] static QList<QPoint> spotsIn(const QRect& block)
    {
        QList<QPoint> spots;
        for (int x = block.left(); x <= block.right(); ++x) {
            for (int y = block.top(); y <= block.bottom(); ++y) {
                spots.append({x, y});
            }
        }
        return spots;
    }

    QList<int> pieces;

private:
    [[nodiscard]] int indexOf(QPoint spot) const { return spot.x() * m_grid.height() + spot.y(); }
    [[nodiscard]] bool isFree(QPoint spot) const { return m_grid.contains(spot) && !m_isTaken[indexOf(spot)]; }

    QPointF m_corner;
    QSizeF m_size;
    QRect m_grid;
    QList<bool> m_isTaken;
};

} // namespace

int colourRank(QRgb rgb)
{
    const QColor colour(rgb);
    const int chroma = colour.value() * colour.hsvSaturation() / 255;
    const int band = chroma < 18 ? 0 : 1 + (colour.hsvHue() + 15) % 360 / 30;
    return band * 256 + (band % 2 == 0 ? qGray(rgb) : 255 - qGray(rgb));
}

bool liesInFrame(const TableGame& game, int piece)
{
    return game.groupOf(piece).isOnTable() && game.frame().contains(game.centreOf(piece));
}

TableGame::Lay gathered(const TableGame& game, const QList<int>& pieces, QPointF near)
{
    Spots spots(game, pieces);
    spots.take(game.frame());
    const QRect block = spots.freeBlockNear(spots.at(near));
    return spots.layOn(block.isNull() ? spots.freeAround(near) : Spots::spotsIn(block));
}

TableGame::Lay spread(const TableGame& game, const QList<int>& pieces)
{
    Spots spots(game, pieces);
    spots.take(game.frame());
    return spots.layOn(spots.freeAround(game.table().center()));
}

TableGame::Lay tidied(const TableGame& game, const QList<int>& pieces)
{
    Spots spots(game, pieces);
    const auto outside =
        std::ranges::stable_partition(spots.pieces, [&game](int piece) { return liesInFrame(game, piece); });
    const qsizetype inside = spots.pieces.size() - std::ssize(outside);
    QList<QPoint> chosen;
    for (const int piece : std::as_const(spots.pieces)) {
        if (chosen.size() == inside) {
            spots.take(game.frame());
        }
        const std::optional<QPoint> spot = spots.freeNear(spots.at(game.centreOf(piece)));
        if (!spot) {
            break;
        }
        chosen << *spot;
        spots.take({spots.centreOf(*spot), QSizeF(0, 0)});
    }
    return spots.layOn(chosen);
}

} // namespace puzzlewright
