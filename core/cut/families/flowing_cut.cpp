#include "core/base/random.h"
#include "core/cut/families/voronoi.h"
#include "core/cut/geometry/inside_test.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/ground.h"

namespace puzzlewright {
namespace {

/// In pieces, from the picture to a fence of sites that closes the outer cells.
constexpr int fenceMargin = 3;
constexpr int grainsAlongPiece = 6;

/// An even sprinkling of the ground that is to be cut, in the sites' steps.
std::vector<QPoint> grainsOf(const CutPlan& plan, const InsideTest& free)
{
    const auto countAlong = [&plan](int side) { return std::max(2, qRound(side / plan.spacing() * grainsAlongPiece)); };
    const int columns = countAlong(plan.size.width());
    const int rows = countAlong(plan.size.height());
    std::vector<QPoint> grains;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPointF at((column + 0.5) * plan.size.width() / columns, (row + 0.5) * plan.size.height() / rows);
            if (free.contains(at)) {
                grains.push_back(((at / plan.spacing() + QPointF(fenceMargin, fenceMargin)) * siteSteps).toPoint());
            }
        }
    }
    return grains;
}

struct GrainSum {
    qint64 x = 0;
    qint64 y = 0;
    int count = 0;

    void add(QPoint grain) { *this = {x + grain.x(), y + grain.y(), count + 1}; }
    [[nodiscard]] QPoint middle() const { return {static_cast<int>(x / count), static_cast<int>(y / count)}; }
};

/// Halves the grains again and again, across their longer way and aslant, and adds the middle of each equal share.
void addShares(std::span<QPoint> grains, int count, Random& random, std::vector<QPoint>& sites)
{
    if (count == 1) {
        GrainSum sum;
        std::ranges::for_each(grains, [&sum](QPoint grain) { sum.add(grain); });
        sites.push_back(sum.middle());
        return;
    }
    QPoint least = grains.front();
    QPoint most = least;
    for (const QPoint grain : grains) {
        least = {std::min(least.x(), grain.x()), std::min(least.y(), grain.y())};
        most = {std::max(most.x(), grain.x()), std::max(most.y(), grain.y())};
    }
    const QRect bounds(least, most);
    const int slant = random.below(13) - 6;
    const QPoint way = bounds.width() > bounds.height() ? QPoint(10, slant) : QPoint(slant, 10);
    const int firstCount = (count + random.below(2)) / 2;
    const std::size_t firstSize = grains.size() * firstCount / count;
    std::ranges::nth_element(grains, grains.begin() + static_cast<std::ptrdiff_t>(firstSize), {}, [way](QPoint grain) {
        return std::tuple(QPoint::dotProduct(grain, way), grain.x(), grain.y());
    });
    addShares(grains.first(firstSize), firstCount, random, sites);
    addShares(grains.subspan(firstSize), count - firstCount, random, sites);
}

/// Lloyd's step: each site goes to the middle of the grains that are nearest to it. `detour` lengthens a way.
template <typename Detour>
void centreSites(std::vector<QPoint>& sites, const std::vector<QPoint>& grains, QSize squares, Detour detour)
{
    const auto squareOf = [squares](QPoint at) { return at.y() / siteSteps * squares.width() + at.x() / siteSteps; };
    std::vector<QVarLengthArray<int, 14>> nearby(static_cast<std::size_t>(squares.width()) * squares.height());
    for (int site = 0; site < std::ssize(sites); ++site) {
        for (int around = 0; around < 9; ++around) {
            nearby[squareOf(sites[site] + QPoint(around % 3 - 1, around / 3 - 1) * siteSteps)].append(site);
        }
    }
    std::vector<GrainSum> sums(sites.size());
    for (const QPoint grain : grains) {
        GrainSum* nearest = nullptr;
        double least = INFINITY;
        for (const int site : nearby[squareOf(grain)]) {
            const double direct = QPoint::dotProduct(sites[site] - grain, sites[site] - grain);
            if (const double way = direct < least ? direct + detour(grain, sites[site]) : least; way < least) {
                nearest = &sums[site];
                least = way;
            }
        }
        if (nearest) {
            nearest->add(grain);
        }
    }
    for (std::size_t site = 0; site < sites.size(); ++site) {
        sites[site] = sums[site].count > 0 ? sums[site].middle() : sites[site];
    }
}

void addFence(std::vector<QPoint>& sites, QSize squares)
{
    for (int column = 0; column <= squares.width(); ++column) {
        sites.insert(sites.end(), {QPoint(column, 0) * siteSteps, QPoint(column, squares.height()) * siteSteps});
    }
    for (int row = 1; row < squares.height(); ++row) {
        sites.insert(sites.end(), {QPoint(0, row) * siteSteps, QPoint(squares.width(), row) * siteSteps});
    }
}

/// A corner close to the ground's edge would leave a thin tail or a stub there, so it is moved away.
void partCornersFromGround(Mesh& mesh, const InsideTest& free, double distance)
{
    std::vector<QPointF> waysAcross(mesh.points.size());
    for (const auto [from, to] : mesh.segments) {
        if (free.contains(mesh.points[from]) != free.contains(mesh.points[to])) {
            waysAcross[from] += plane::unit(mesh.points[to] - mesh.points[from]);
            waysAcross[to] += plane::unit(mesh.points[from] - mesh.points[to]);
        }
    }
    for (std::size_t at = 0; at < waysAcross.size(); ++at) {
        QPointF& point = mesh.points[at];
        const bool isFree = free.contains(point);
        const QPointF across = plane::unit(waysAcross[at]) * distance * (isFree ? 0.6 : 1);
        if (free.contains(point + 0.6 * across) != isFree && free.contains(point - across) == isFree) {
            point -= across;
        }
    }
}

} // namespace

/// Cells of nearly equal area, which leave out the figures and so gather in rings round them.
Mesh flowingMesh(const CutPlan& plan, const Ground& ground)
{
    const QSize squares = (QSizeF(plan.size) / plan.spacing()).toSize() + QSize(2, 2) * fenceMargin;
    InsideTest free{1.0 * plan.size.height()};
    for (const QPolygonF& ring : ground.outline + ground.figures + ground.kept) {
        free.add(ring);
    }
    std::vector<QPoint> grains = grainsOf(plan, free);
    std::vector<QPoint> sites;
    if (!grains.empty()) {
        Random random(plan.style.seed);
        const int count = qRound(ground.freeArea() / (plan.spacing() * plan.spacing()));
        addShares(grains, std::clamp(count, 1, static_cast<int>(grains.size())), random, sites);
    }
    // An edge in the picture is a wall, so that sites settle on either side of it.
    const auto wallBetween = [&plan, toPhoto = plan.fromPhoto.inverted()](QPoint from, QPoint to) {
        constexpr int samples = 8;
        double strongest = 0;
        for (int sample = 0; sample < samples && plan.style.family->followsPicture; ++sample) {
            const QPointF at =
                (from + QPointF(to - from) * sample / samples) / siteSteps - QPointF(fenceMargin, fenceMargin);
            strongest = std::max(strongest, plan.shaping.guide.at(toPhoto.map(at * plan.spacing())));
        }
        return strongest * strongest * siteSteps * siteSteps * 1.5;
    };
    for (int round = 0; round < (plan.style.family->followsPicture ? 5 : 4 - plan.style.irregularity / 40); ++round) {
        centreSites(sites, grains, squares, wallBetween);
    }
    addFence(sites, squares);
    Mesh mesh = voronoiMesh(sites, fenceMargin, fenceMargin, plan);
    collapseShortEdges(mesh, 0.36 * plan.spacing());
    partCornersFromGround(mesh, free, 0.35 * plan.spacing());
    mesh.tabUnit = plan.spacing();
    return mesh;
}

} // namespace puzzlewright
