#include "core/cut/geometry/curve.h"

#include "core/cut/geometry/plane.h"

#include <algorithm>
#include <cmath>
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

/// Schneider's method: fits one cubic by least squares, and splits the run where that misses most.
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

Curve Curve::reversed() const
{
    return {{points.rbegin(), points.rend()}};
}

void Curve::appendTo(QPainterPath& path) const
{
    if (points.size() == 2) {
        path.lineTo(points.back());
    }
    for (qsizetype at = 1; at + 2 < points.size(); at += 3) {
        path.cubicTo(points[at], points[at + 1], points[at + 2]);
    }
}

QPolygonF Curve::flattened(double scale) const
{
    if (points.size() == 2) {
        return QPolygonF({points.front(), points.back()});
    }
    // A chord's error falls with the square of the steps, and grows with the sharpest bend.
    constexpr double mostError = 0.1;
    double bend = 0;
    for (qsizetype at = 1; at + 1 < points.size(); ++at) {
        if (at % 3 != 0) {
            bend = std::max(bend, plane::length(points[at - 1] - 2 * points[at] + points[at + 1]));
        }
    }
    return inSteps(std::clamp(static_cast<int>(std::ceil(std::sqrt(0.75 * bend * scale / mostError))), 1, 100));
}

Curve Curve::inCubics() const
{
    const QPointF third = (points.back() - points.front()) / 3;
    return points.size() == 2 ? Curve{{points.front(), points.front() + third, points.back() - third, points.back()}}
                              : *this;
}

QPolygonF Curve::inSteps(int steps) const
{
    QPolygonF result;
    result.reserve(points.size() / 3 * steps + 1);
    for (qsizetype at = 0; at + 3 < points.size(); at += 3) {
        result.append(points[at]);
        for (int step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const double s = 1 - t;
            result.append(points[at] * (s * s * s) + points[at + 1] * (3 * s * s * t) +
                          points[at + 2] * (3 * s * t * t) + points[at + 3] * (t * t * t));
        }
    }
    result.append(points.back());
    return result;
}

Curve Curve::straightAlong(const QPolygonF& line)
{
    Curve curve{{line.first()}};
    for (qsizetype at = 1; at < line.size(); ++at) {
        curve.extend(Curve{{line[at - 1], line[at]}}.inCubics());
    }
    return curve;
}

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
