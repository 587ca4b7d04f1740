#include "core/play/table_deal.h"

#include "core/cut/geometry/plane.h"
#include "core/pack/picture_puzzle.h"

#include <QSet>
#include <QtMath>

#include <algorithm>
#include <numeric>

namespace puzzlewright {
namespace {

struct Scatter {
    QRectF table;
    QList<QPoint> spots; ///< Columns and rows.
};

/// The smallest table, about as wide as a screen, with `count` spots around a clear middle.
Scatter scatter(int count, QSizeF spot, QSizeF middle)
{
    constexpr double screenAspect = 1.7;
    const double area = count * spot.width() * spot.height() + middle.width() * middle.height();
    for (double height = std::max(std::sqrt(area / screenAspect), middle.height());; height *= 1.02) {
        const int rows = static_cast<int>(std::ceil(height / spot.height()));
        const int columns = static_cast<int>(std::ceil(std::max(height * screenAspect, middle.width()) / spot.width()));
        Scatter result{{0, 0, columns * spot.width(), rows * spot.height()}};
        QRectF clear(QPointF(), middle + spot * 0.7);
        clear.moveCenter(result.table.center());
        for (int index = 0; index < rows * columns; ++index) {
            const QPoint place(index % columns, index / columns);
            if (!clear.contains((place.x() + 0.5) * spot.width(), (place.y() + 0.5) * spot.height())) {
                result.spots.append(place);
            }
        }
        if (result.spots.size() >= count) {
            return result;
        }
    }
}

int spotCountOf(QSize block)
{
    return block.width() * block.height();
}

QList<QPoint> spotsOfBlock(QPoint corner, QSize block)
{
    QList<QPoint> spots;
    for (int index = 0; index < spotCountOf(block); ++index) {
        spots << corner + QPoint(index % block.width(), index / block.width());
    }
    return spots;
}

/// Each block, from the largest on, takes the first of the spots at which it fits. Nothing if one fits nowhere.
std::optional<QList<QPoint>> cornersOfBlocks(const QList<QSize>& blocks, const QList<QPoint>& spots)
{
    QList<int> order(blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&blocks](int piece) { return -spotCountOf(blocks[piece]); });
    QSet<QPoint> free(spots.begin(), spots.end());
    const auto isFree = [&free](QPoint spot) { return free.contains(spot); };
    QList<QPoint> corners(blocks.size());
    auto firstFree = spots.begin();
    for (const int piece : std::as_const(order)) {
        firstFree = std::find_if(firstFree, spots.end(), isFree);
        const auto corner = std::find_if(firstFree, spots.end(), [&](QPoint spot) {
            return std::ranges::all_of(spotsOfBlock(spot, blocks[piece]), isFree);
        });
        if (corner == spots.end()) {
            return std::nullopt;
        }
        corners[piece] = *corner;
        for (const QPoint spot : spotsOfBlock(*corner, blocks[piece])) {
            free.remove(spot);
        }
    }
    return corners;
}

/// Enough for nine pieces in ten, in each direction.
QSize usualRoom(QList<QSize> rooms)
{
    const qsizetype usual = (rooms.size() - 1) * 9 / 10;
    std::ranges::sort(rooms, {}, &QSize::width);
    const int width = rooms[usual].width();
    std::ranges::sort(rooms, {}, &QSize::height);
    return {width, rooms[usual].height()};
}

} // namespace

QList<QSize> roomsOf(const JigsawPuzzle& puzzle, const Cut& cut)
{
    if (!puzzle.style.family->flows && std::ranges::none_of(puzzle.shaping.figures, &Figure::keepsDetail)) {
        return {};
    }
    QList<QSize> rooms;
    for (int piece = 0; piece < cut.count(); ++piece) {
        QSizeF reach(0, 0);
        for (const int edge : cut.ring(piece)) {
            for (const QPointF point : cut.curve(edge).points) { // A curve stays among its control points.
                const QPointF way = point - cut.centreOf(piece);
                reach = reach.expandedTo(puzzle.rotatesPieces ? QSizeF(1, 1) * plane::length(way)
                                                              : QSizeF(std::abs(way.x()), std::abs(way.y())));
            }
        }
        rooms.append({qCeil(2 * reach.width()), qCeil(2 * reach.height())});
    }
    return rooms;
}

TableDeal::TableDeal(const Cut& cut, bool rotatesPieces, const QList<QSize>& rooms)
    : m_picture(cut.size())
    , m_slack(std::min(cut.meanCellSize().width(), cut.meanCellSize().height()) * 0.05)
    , m_margin(2 * (cut.overhang() * 0.7 + m_slack))
    , m_blocks(cut.count(), {1, 1})
{
    const QSizeF cell = cut.meanCellSize();
    m_spot = (rotatesPieces ? cell.expandedTo(cell.transposed()) : cell) + QSizeF(m_margin, m_margin);
    if (rooms.isEmpty()) {
        return;
    }
    const QSizeF play(2 * m_slack, 2 * m_slack);
    m_spot = m_spot.expandedTo(usualRoom(rooms) + play);
    std::ranges::transform(rooms, m_blocks.begin(), [&](QSize room) {
        const QSizeF needed = room + play;
        return QSize(qCeil(needed.width() / m_spot.width()), qCeil(needed.height() / m_spot.height()));
    });
}

TableDeal::Seating TableDeal::seated(Random& random) const
{
    for (int count = std::transform_reduce(m_blocks.begin(), m_blocks.end(), 0, std::plus(), spotCountOf);;) {
        auto [table, spots] = scatter(count, m_spot, m_picture);
        random.shuffle(spots);
        if (const std::optional<QList<QPoint>> corners = cornersOfBlocks(m_blocks, spots)) {
            Seating seating{table};
            for (qsizetype piece = 0; piece < m_blocks.size(); ++piece) {
                seating.centres.append({(corners->at(piece).x() + m_blocks[piece].width() / 2.0) * m_spot.width(),
                                        (corners->at(piece).y() + m_blocks[piece].height() / 2.0) * m_spot.height()});
            }
            return seating;
        }
        count = static_cast<int>(spots.size()) + 1;
    }
}

} // namespace puzzlewright
