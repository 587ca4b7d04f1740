#include "editor/board/links_item.h"

#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace puzzlewright {
namespace {

/// More of one colour would hide the board, and the signs on the cells still tell.
constexpr std::size_t mostLinksOfAColour = 64;
constexpr qreal smallestNamedCell = 20;

std::vector<LinksItem::Link> linksOn(const Board& board)
{
    std::vector<LinksItem::Link> links;
    for (const Colour colour : allColours) {
        const auto cellsOfKind = [&](Feature::Kind kind) {
            std::vector<Point> cells;
            std::ranges::copy_if(board.cellsWith(kind), std::back_inserter(cells),
                                 [&](Point cell) { return board.featureAt(cell).colour == colour; });
            return cells;
        };
        const std::vector<Point> doors = cellsOfKind(Feature::Kind::Door);
        const std::vector<Point> switches = cellsOfKind(Feature::Kind::Switch);
        if (doors.size() * switches.size() <= mostLinksOfAColour) {
            for (const Point door : doors) {
                for (const Point cell : switches) {
                    links.push_back({door, cell, colour});
                }
            }
        }
        if (const std::vector<Point> twins = cellsOfKind(Feature::Kind::Teleport); twins.size() == 2) {
            links.push_back({twins[0], twins[1], colour});
        }
    }
    return links;
}

} // namespace

LinksItem::LinksItem()
{
    setFlag(ItemUsesExtendedStyleOption);
}

void LinksItem::setBoard(const Board& board)
{
    std::vector<Link> links = linksOn(board);
    if (links == m_links && board.markers() == m_markers) {
        return;
    }
    prepareGeometryChange();
    m_links = std::move(links);
    m_markers = board.markers();
    m_bounds = board.bounds().grownBy(1); // A name is wider than its cell.
}

QRectF LinksItem::boundingRect() const
{
    return m_links.empty() && m_markers.empty() ? QRectF() : sceneRectOf(m_bounds);
}

void LinksItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    constexpr std::array inks{overlayGrey,  overlayRed,   overlayBlue,
                              overlayGreen, overlayAmber, overlayPurple}; // By Colour.
    constexpr qreal clearance = 0.36;                                     // Leaves the signs on the two cells in sight.
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Link& link : m_links) {
        const QLineF centres(link.from.x + 0.5, link.from.y + 0.5, link.to.x + 0.5, link.to.y + 0.5);
        const qreal share = clearance / centres.length();
        const QLineF line(centres.pointAt(share), centres.pointAt(1 - share));
        painter->setPen(QPen(QColor(255, 255, 255, 150), 0.09, Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(line);
        painter->setPen(QPen(QColor(inks[static_cast<int>(link.colour)]), 0.05, Qt::DotLine, Qt::RoundCap));
        painter->drawLine(line);
    }
    drawNames(painter, cellsCovering(option->exposedRect).grownBy(1));
}

void LinksItem::drawNames(QPainter* painter, Rect exposed) const
{
    const QTransform toView = painter->worldTransform();
    if (toView.m11() < smallestNamedCell) {
        return;
    }
    const qreal height = std::clamp(toView.m11() * 0.28, 13.0, 18.0);
    QFont font = painter->font();
    font.setPixelSize(qRound(height * 0.74));
    font.setBold(true);
    const QFontMetricsF metrics(font);
    painter->setWorldTransform({}); // Text is laid out in pixels.
    for (const auto& [cell, markers] : m_markers) {
        if (exposed.contains(cell)) {
            QStringList names;
            std::ranges::transform(markers, std::back_inserter(names), QString::fromStdString);
            drawPill(painter, toView.map(QPointF(cell.x + 0.5, cell.y + 1)) - QPointF(0, height / 2), height,
                     metrics.elidedText(names.join(", ").simplified(), Qt::ElideRight, 2 * toView.m11()), overlayGrey);
        }
    }
    painter->setWorldTransform(toView);
}

} // namespace puzzlewright
