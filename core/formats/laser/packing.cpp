#include "core/formats/laser/packing.h"

#include "core/cut/geometry/plane.h"
#include "core/cut/geometry/shape.h"

#include <QCoreApplication>

#include <numeric>

namespace puzzlewright {
namespace {

/// How high and how low a ring reaches in each of the upright strips that it covers.
struct Profile {
    QRectF bounds;
    std::vector<float> tops;
    std::vector<float> bottoms;

    Profile(const QPolygonF& ring, double strip)
        : bounds(ring.boundingRect())
        , tops(static_cast<std::size_t>(bounds.width() / strip) + 1, INFINITY)
        , bottoms(tops.size(), 0)
    {
        for (qsizetype at = 0; at < ring.size(); ++at) {
            const QPointF from = ring[at] - bounds.topLeft();
            const QPointF way = ring[(at + 1) % ring.size()] - ring[at];
            const int steps = 1 + static_cast<int>(2 * std::abs(way.x()) / strip);
            for (int step = 0; step < steps; ++step) {
                const QRectF part = QRectF(from + way * step / steps, from + way * (step + 1) / steps).normalized();
                for (const double x : {part.left(), part.right()}) {
                    const std::size_t column =
                        std::min(static_cast<std::size_t>(std::max(0.0, x / strip)), tops.size() - 1);
                    tops[column] = std::min(tops[column], static_cast<float>(part.top()));
                    bottoms[column] = std::max(bottoms[column], static_cast<float>(part.bottom()));
                }
            }
        }
    }
};

struct Rest {
    std::size_t column = 0;
    float y = 0;
    float cost = INFINITY;
};

/// High up, and with little room lost above it.
Rest bestRestOf(const Profile& profile, const std::vector<float>& skyline, double height)
{
    const auto strips = static_cast<float>(profile.tops.size());
    const float meanTop = std::reduce(profile.tops.begin(), profile.tops.end()) / strips;
    Rest best;
    for (std::size_t column = 0; column + profile.tops.size() <= skyline.size(); ++column) {
        float y = 0;
        float above = 0;
        for (std::size_t strip = 0; strip < profile.tops.size(); ++strip) {
            y = std::max(y, skyline[column + strip] - profile.tops[strip]);
            above += skyline[column + strip];
        }
        if (const float cost = y + 2 * (y + meanTop - above / strips);
            cost < best.cost && y + profile.bounds.height() <= height) {
            best = {column, y, cost};
        }
    }
    return best;
}

} // namespace

Result<QList<Berth>> packRings(const QList<QPolygonF>& rings, QSizeF room, double gap, const Monitor& monitor)
{
    constexpr qsizetype choices = 6; // So many of the next rings compete for each place.
    const auto count = static_cast<int>(rings.size());
    const double strip = std::max(std::sqrt(shapes::area(rings) / count) / 40, room.width() / 3000);
    std::vector<Profile> profiles;
    for (const QPolygonF& ring : rings) {
        profiles.emplace_back(
            shapes::solid(shapes::grown(shapes::simplified({ring}, gap / 50), 0.53 * gap)).value(0, ring), strip);
    }
    QList<int> waiting(count);
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::stable_sort(waiting, std::greater(), [&](int ring) { return profiles[ring].bounds.height(); });
    QList<Berth> berths(count);
    std::vector<float> skyline(static_cast<std::size_t>(std::max(0.0, room.width() / strip)));
    for (int sheet = 0; !waiting.isEmpty();) {
        if (!monitor.proceed(2 * count - static_cast<int>(waiting.size()), 2 * count)) {
            return failure(cancelled());
        }
        Rest best;
        qsizetype chosen = -1;
        for (qsizetype row = 0; row < std::min(waiting.size(), chosen < 0 ? 10 * choices : choices); ++row) {
            if (const Rest rest = bestRestOf(profiles[waiting[row]], skyline, room.height()); rest.cost < best.cost) {
                best = rest;
                chosen = row;
            }
        }
        if (chosen < 0 && std::ranges::all_of(skyline, std::logical_not())) {
            return failure(Error{QCoreApplication::translate("CutPaths", "A piece is larger than the bed.")});
        }
        if (chosen < 0) {
            ++sheet;
            std::ranges::fill(skyline, 0);
            continue;
        }
        const Profile& profile = profiles[waiting[chosen]];
        berths[waiting.takeAt(chosen)] = {sheet, QPointF(static_cast<double>(best.column) * strip, best.y) -
                                                     profile.bounds.topLeft()};
        std::ranges::transform(profile.bottoms, skyline.begin() + static_cast<std::ptrdiff_t>(best.column),
                               [&best](float bottom) { return best.y + bottom; });
    }
    return berths;
}

} // namespace puzzlewright
