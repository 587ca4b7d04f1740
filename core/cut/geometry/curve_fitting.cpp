// Cubic curves through a line of points, by Schneider's way: least squares, and a split where that misses most.
#include "core/cut/geometry/curve.h"
#include "core/cut/geometry/plane.h"

#include <span>

namespace puzzlewright {
namespace {

using Run = std::span<const QPointF>;

/// How far along the run each point lies, from 0 to 1.
std::vector<double> sharesAlong(Run run)
{
    std::vector<double> shares{0};
    for (std::size_t at = 1; at < run.size(); ++at) {
        shares.push_back(shares.back() + plane::length(run[at] - run[at - 1]));
    }
    std::ranges::transform(shares, shares.begin(),
                           [whole = shares.back() + 1e-300](double each) { return each / whole; });
    return shares;
}

/// `leaving` and `arriving` point into the run from its ends.
std::array<QPointF, 4> nearestCubic(Run run, const std::vector<double>& shares, QPointF leaving, QPointF arriving)
{
    std::array<double, 5> sums{};
    for (std::size_t at = 0; at < run.size(); ++at) {
        const double t = shares[at];
        const double s = 1 - t;
        const QPointF first = leaving * (3 * s * s * t);
        const QPointF second = arriving * (3 * s * t * t);
        const QPointF rest = run[at] - run.front() * (s * s * (1 + 2 * t)) - run.back() * (t * t * (1 + 2 * s));
        sums = {sums[0] + plane::dot(first, first), sums[1] + plane::dot(first, second),
                sums[2] + plane::dot(second, second), sums[3] + plane::dot(first, rest),
                sums[4] + plane::dot(second, rest)};
    }
    const double determinant = sums[0] * sums[2] - sums[1] * sums[1] + 1e-300;
    const double chord = plane::length(run.back() - run.front());
    const double out = (sums[3] * sums[2] - sums[4] * sums[1]) / determinant;
    const double in = (sums[0] * sums[4] - sums[1] * sums[3]) / determinant;
    const bool isSound = std::min(out, in) > 0.05 * chord && std::max(out, in) < chord;
    return {run.front(), run.front() + leaving * (isSound ? out : chord / 3),
            run.back() + arriving * (isSound ? in : chord / 3), run.back()};
}

void fitRun(Run run, QPointF leaving, QPointF arriving, double tolerance, Curve& curve)
{
    const std::vector<double> shares = sharesAlong(run);
    const auto [a, b, c, d] = nearestCubic(run, shares, leaving, arriving);
    std::size_t worst = 0;
    double worstMiss = tolerance;
    for (std::size_t at = 1; at + 1 < run.size(); ++at) {
        const double t = shares[at];
        const double s = 1 - t;
        const QPointF point = a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t);
        // To the run about there, since sliding along it does no harm.
        const double miss = std::sqrt(std::min(plane::squaredDistance(point, run[at - 1], run[at]),
                                               plane::squaredDistance(point, run[at], run[at + 1])));
        if (miss > worstMiss) {
            worst = at;
            worstMiss = miss;
        }
    }
    if (worst == 0) {
        curve.points << b << c << d;
        return;
    }
    const QPointF through = plane::unit(run[worst + 1] - run[worst - 1]);
    fitRun(run.first(worst + 1), leaving, -through, tolerance, curve);
    fitRun(run.subspan(worst), through, arriving, tolerance, curve);
}

/// With points between those far apart, or a curve could swing wide there unseen.
void fitSmooth(Run run, double tolerance, Curve& curve)
{
    std::vector<QPointF> dense{run.front()};
    for (std::size_t at = 1; at < run.size(); ++at) {
        const QPointF way = run[at] - run[at - 1];
        const int steps = run.size() == 2 ? 1 : 1 + static_cast<int>(plane::length(way) / (60 * tolerance));
        for (int step = 1; step < steps; ++step) {
            dense.push_back(run[at - 1] + way * step / steps);
        }
        dense.push_back(run[at]);
    }
    fitRun(dense, plane::unit(run[1] - run[0]), plane::unit(run[run.size() - 2] - run.back()), tolerance, curve);
}

} // namespace

Curve Curve::fitted(const QPolygonF& line, double tolerance)
{
    if (std::ranges::all_of(
            line, [&](QPointF point) { return plane::squaredDistance(point, line.first(), line.last()) < 1e-12; })) {
        return {{line.first(), line.last()}};
    }
    constexpr double cosineOfCorner = 0.85;
    Curve curve{{line.first()}};
    for (qsizetype from = 0, at = 1; at < line.size(); ++at) {
        if (at + 1 == line.size() ||
            plane::dot(plane::unit(line[at] - line[at - 1]), plane::unit(line[at + 1] - line[at])) < cosineOfCorner) {
            fitSmooth(Run(line).subspan(from, at - from + 1), tolerance, curve);
            from = at;
        }
    }
    return curve;
}

} // namespace puzzlewright
