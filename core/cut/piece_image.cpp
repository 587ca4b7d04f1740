#include "core/cut/piece_image.h"

#include "core/cut/shaped/ground.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puzzlewright {
namespace {

int firstPixelFrom(double coordinate)
{
    return static_cast<int>(std::ceil(coordinate - 0.5));
}

/// Where the outline crosses each row of pixel centres, as (y, x) in order. Pairs enclose the piece.
std::vector<std::pair<int, int>> crossingsOf(const QPolygonF& outline)
{
    std::vector<std::pair<int, int>> crossings;
    QPointF previous = outline.last();
    for (const QPointF& point : outline) {
        // Always downwards, so that the neighbour, which walks this step the other way, rounds alike.
        const QPointF top = point.y() < previous.y() ? point : previous;
        const QPointF bottom = point.y() < previous.y() ? previous : point;
        for (int y = firstPixelFrom(top.y()); y < firstPixelFrom(bottom.y()); ++y) {
            const double share = (y + 0.5 - top.y()) / (bottom.y() - top.y());
            crossings.emplace_back(y, firstPixelFrom(top.x() + (bottom.x() - top.x()) * share));
        }
        previous = point;
    }
    std::ranges::sort(crossings);
    return crossings;
}

std::vector<QRect> runsInside(const QPolygonF& outline, const QRect& picture)
{
    const auto crossings = crossingsOf(outline);
    std::vector<QRect> runs;
    for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
        const auto [y, from] = crossings[at];
        const QRect run(from, y, crossings[at + 1].second - from, 1);
        if (!runs.empty() && runs.back().topRight() + QPoint(1, 0) == run.topLeft()) {
            runs.back().setRight(std::min(run.right(), picture.right()));
        } else if (!run.isEmpty() && run.intersects(picture)) {
            runs.push_back(run & picture);
        }
    }
    return runs;
}

bool shareASide(const QRect& run, const QRect& other)
{
    return run.adjusted(-1, 0, 1, 0).intersects(other) || run.adjusted(0, -1, 0, 1).intersects(other);
}

/// Takes out the runs that do not hang together with the largest part, and gives them.
std::vector<QRect> takeStrays(std::vector<QRect>& runs)
{
    std::vector<std::size_t> parents(runs.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&parents](std::size_t run) {
        while (parents[run] != run) {
            run = parents[run] = parents[parents[run]];
        }
        return run;
    };
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (std::size_t above = run; above > 0 && runs[above - 1].y() + 1 >= runs[run].y(); --above) {
            if (shareASide(runs[run], runs[above - 1])) {
                parents[rootOf(run)] = rootOf(above - 1);
            }
        }
    }
    std::vector<int> sizes(runs.size());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        sizes[rootOf(run)] += runs[run].width();
    }
    const std::size_t largest = std::ranges::max_element(sizes) - sizes.begin();
    std::vector<QRect> strays;
    for (std::size_t run = 0; const QRect& each : std::exchange(runs, {})) {
        (rootOf(run++) == largest ? runs : strays).push_back(each);
    }
    return strays;
}

} // namespace

PixelCut::PixelCut(const Cut& cut)
{
    std::vector<QRect> strays;
    for (int piece = 0; piece < cut.count(); ++piece) {
        m_runs.push_back(runsInside(cut.polygon(piece), {QPoint(), cut.size()}));
        std::ranges::copy(takeStrays(m_runs.back()), std::back_inserter(strays));
    }
    const auto findsHome = [&](const QRect& stray) {
        return std::ranges::any_of(cut.piecesIn(stray.adjusted(-2, -2, 2, 2)), [&](int piece) {
            const bool touches =
                std::ranges::any_of(m_runs[piece], [&](const QRect& run) { return shareASide(stray, run); });
            if (touches) {
                m_runs[piece].push_back(stray);
            }
            return touches;
        });
    };
    while (std::erase_if(strays, findsHome) > 0) { // What touches no piece is the tip of an outline, and is left out.
    }
}

PieceImage PixelCut::cutOut(const QImage& picture, int piece) const
{
    const QRect bounds = std::accumulate(m_runs[piece].begin(), m_runs[piece].end(), QRect(), std::bit_or());
    QImage image(bounds.size().expandedTo({1, 1}), QImage::Format_ARGB32);
    image.setDotsPerMeterX(picture.dotsPerMeterX());
    image.setDotsPerMeterY(picture.dotsPerMeterY());
    image.fill(Qt::transparent);
    for (const QRect& run : m_runs[piece]) {
        std::copy_n(reinterpret_cast<const QRgb*>(picture.constScanLine(run.y())) + run.x(), run.width(),
                    reinterpret_cast<QRgb*>(image.scanLine(run.y() - bounds.y())) + (run.x() - bounds.x()));
    }
    return {image, bounds.topLeft()};
}

void blankOutside(QImage& image, const CutPlan& plan, const QColor& colour)
{
    if (plan.shaping.outline == Outline::Rectangle || image.isNull()) {
        return;
    }
    const double scale = 1.0 * image.width() / plan.size.width();
    // Pieces that are drawn from an opaque image need a little of it beyond their rims.
    const Shape outline = shapes::grown(shapes::mapped(outlineOf(plan), QTransform::fromScale(scale, scale)),
                                        colour.alpha() == 0 ? 0 : 1.5);
    QPainterPath outside = shapes::pathOf(outline);
    outside.addRect(image.rect().adjusted(-9, -9, 9, 9));
    image.convertTo(colour.alpha() == 0 ? QImage::Format_ARGB32_Premultiplied : image.format());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillPath(outside, colour);
}

} // namespace puzzlewright
