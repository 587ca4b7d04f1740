#include "core/cut/shaped/shaping.h"

#include "core/cut/geometry/plane.h"

#include <QImage>
#include <QTransform>

#include <span>

namespace puzzlewright {

Shape Figure::placed() const
{
    const QPointF axis = plane::headingAt(turns) * size;
    return shapes::mapped(shape, {axis.x(), axis.y(), -axis.y(), axis.x(), centre.x(), centre.y()});
}

EdgeGuide EdgeGuide::of(const QImage& image, const QString& photo)
{
    // Halving and doubling blurs away the grain, and widens each edge so that a cut can find it.
    const QImage soft =
        image.convertToFormat(QImage::Format_RGB32)
            .scaled((image.size() / 2).expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const auto difference = [&soft](QPoint from, QPoint to) {
        const auto within = [&soft](QPoint point) {
            return soft.pixel(std::clamp(point.x(), 0, soft.width() - 1), std::clamp(point.y(), 0, soft.height() - 1));
        };
        const QRgb a = within(from);
        const QRgb b = within(to);
        return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
    };
    std::vector<double> slopes;
    for (int y = 0; y < soft.height(); ++y) {
        for (int x = 0; x < soft.width(); ++x) {
            slopes.push_back(
                plane::length(QPoint(difference({x - 1, y}, {x + 1, y}), difference({x, y - 1}, {x, y + 1}))));
        }
    }
    std::vector<double> sorted = slopes;
    const auto high = sorted.begin() + std::ssize(sorted) * 97 / 100;
    std::ranges::nth_element(sorted, high);
    EdgeGuide guide{photo, soft.width()};
    for (const double slope : slopes) {
        guide.strengths += static_cast<char>(strongest * std::min(1.0, slope / std::max(30.0, *high)));
    }
    return guide;
}

double EdgeGuide::at(QPointF point) const
{
    const double x = point.x() * width - 0.5;
    const double y = point.y() * width - 0.5;
    if (!(x >= 0 && y >= 0 && x < width - 1 && (y + 2) * width <= static_cast<double>(strengths.size()))) {
        return 0;
    }
    const char* corner = strengths.constData() + static_cast<int>(y) * width + static_cast<int>(x);
    const auto along = [share = x - std::floor(x)](const char* row) { return row[0] + (row[1] - row[0]) * share; };
    return (along(corner) + (along(corner + width) - along(corner)) * (y - std::floor(y))) / strongest;
}

Shape opaquePartOf(const QImage& image)
{
    const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
    Shape runs;
    for (int y = 0; y < alpha.height(); ++y) {
        const std::span row(alpha.constScanLine(y), alpha.width());
        const auto isOpaque = [](uchar value) { return value >= 128; };
        for (auto from = std::ranges::find_if(row, isOpaque); from != row.end();) {
            const auto to = std::find_if_not(from, row.end(), isOpaque);
            // A little high, so that it overlaps the next row's.
            runs << QPolygonF(QRectF(static_cast<double>(from - row.begin()), y, static_cast<double>(to - from), 1.01));
            from = std::find_if(to, row.end(), isOpaque);
        }
    }
    const double speck = alpha.width() * (alpha.height() / 2000.0);
    Shape all = shapes::united(runs);
    all.removeIf([speck](const QPolygonF& ring) { return std::abs(plane::area(ring)) < speck; });
    if (all.isEmpty()) {
        return {};
    }
    all = shapes::simplified(shapes::intersected(all, {*std::ranges::max_element(all, {}, plane::area)}), 1.2);
    return shapes::mapped(all, QTransform::fromScale(1.0 / alpha.width(), 1.0 / alpha.width()));
}

} // namespace puzzlewright
