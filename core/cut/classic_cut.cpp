#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/cut/lattice.h"

#include <algorithm>
#include <tuple>

namespace puzzlewright {
namespace {

// Lengths are in units of a cell's shorter side. At their extremes these leave room between any two
// tabs that point into the same cell, so outlines cannot cross.
constexpr double cornerDrift = 0.035;
constexpr double tabDrift = 0.05;
constexpr double smallestTab = 0.72;
constexpr double largestTab = 1.1;
constexpr double furthestReach = 0.34;
/// Even the most regular cut varies a little, so that no two edges are alike.
constexpr double leastIrregularity = 0.12;

enum class Feature { Corner, Across, Down };

/// Each corner and edge has a sequence of its own, so any of them can be made without the others.
Random randomFor(quint32 seed, QPoint place, Feature feature)
{
    const quint64 where = static_cast<quint64>(place.x()) << 17 | static_cast<quint64>(place.y()) << 2;
    return Random(Random(quint64{seed} << 32 | where | static_cast<quint64>(feature)).next());
}

double irregularityOf(const CutStyle& style)
{
    return leastIrregularity + (1 - leastIrregularity) * style.irregularity / 100;
}

/// The first draw of an edge's sequence: 1 if its tab points down or right, otherwise -1.
int drawTabDirection(Random& random)
{
    return random.below(2) * 2 - 1;
}

/// From the corner to the tab's tip, in the tab's own frame: x along the edge from the tab's
/// middle, y out from the edge. The corner is at x = `length`.
std::array<QPointF, 13> halfOfTab(double length, double size, double lean, double irregularity, Random& random)
{
    const auto varied = [&](double value, double share) {
        return size * value * (1 + random.between(-share, share) * irregularity);
    };
    const double shoulder = varied(0.175, 0.12);
    const double dip = -varied(0.034, 0.6);
    const double neck = varied(0.068, 0.14);
    const double neckHeight = varied(0.035, 0.2);
    const double head = varied(0.122, 0.09);
    const double headHeight = varied(0.145, 0.06);
    const double tip = size * 0.24;
    const double run = length - shoulder;
    const double bow = random.between(-0.02, 0.02) * irregularity;
    const double rise = headHeight - neckHeight;
    return {QPointF(length, 0),
            {length - run * 0.35, dip * 0.2 + bow},
            {shoulder + run * 0.35, dip},
            {shoulder, dip},
            {shoulder - (shoulder - neck) * 0.6, dip},
            {neck, neckHeight - (neckHeight - dip) * 0.62},
            {neck, neckHeight},
            {neck, neckHeight + rise * 0.4},
            {head + lean, headHeight - rise * 0.48},
            {head + lean, headHeight},
            {head + lean, headHeight + (tip - headHeight) * 0.6},
            {head * 0.56 + lean, tip},
            {lean, tip}};
}

class ClassicCurves {
public:
    ClassicCurves(const Lattice& lattice, const CutPlan& plan)
        : m_lattice(lattice)
        , m_style(plan.style)
        , m_unit(std::min(plan.size.width() / lattice.grid().columns, plan.size.height() / lattice.grid().rows))
    {
    }

    [[nodiscard]] double overhang() const { return m_unit * furthestReach; }

    Curve operator()(int edge) const
    {
        const Lattice::Span span = m_lattice.spanOf(edge);
        const QPointF from = corner(span.from);
        const QPointF to = corner(span.to);
        if (span.isBorder) {
            return {{from, to}};
        }
        const QPoint along = span.to - span.from;
        Random random = randomFor(m_style.seed, span.from, along.x() > 0 ? Feature::Across : Feature::Down);
        const QPointF outwards = QPointF(along.transposed()) * m_unit * drawTabDirection(random);
        const double irregularity = irregularityOf(m_style);
        const double size = (smallestTab + (largestTab - smallestTab) * m_style.tabSize / 100) *
                            (1 + random.between(-0.1, 0.04) * irregularity);
        const double length = QPointF::dotProduct(to - from, along) / m_unit;
        const double middle = length / 2 + random.between(-tabDrift, tabDrift) * irregularity;
        const double lean = random.between(-0.018, 0.018) * irregularity;
        const auto before = halfOfTab(middle, size, -lean, irregularity, random);
        const auto after = halfOfTab(length - middle, size, lean, irregularity, random);

        const auto placed = [&](double x, double y) { return from + (to - from) * (x / length) + outwards * y; };
        Curve curve{{from}};
        for (std::size_t at = 1; at < before.size(); ++at) {
            curve.points.append(placed(middle - before[at].x(), before[at].y()));
        }
        for (std::size_t at = after.size() - 2; at > 0; --at) {
            curve.points.append(placed(middle + after[at].x(), after[at].y()));
        }
        curve.points.append(to);
        return curve;
    }

private:
    [[nodiscard]] QPointF corner(QPoint place) const
    {
        QPointF point = m_lattice.pointAt(place);
        Random random = randomFor(m_style.seed, place, Feature::Corner);
        const double drift = m_unit * cornerDrift * irregularityOf(m_style);
        // A corner on the border slides along it only.
        point.rx() += place.x() % m_lattice.grid().columns == 0 ? 0 : random.between(-drift, drift);
        point.ry() += place.y() % m_lattice.grid().rows == 0 ? 0 : random.between(-drift, drift);
        return point;
    }

    Lattice m_lattice;
    CutStyle m_style;
    double m_unit;
};

/// A piece's form has two bits for each side: none for the border, the higher for a tab, the lower for a socket.
void addTabs(Cut::Graph& graph, quint32 seed)
{
    for (int piece = 0; piece < std::ssize(graph.pieces); ++piece) {
        for (const auto& [side, facing, feature] :
             {std::tuple(Side::Top, Side::Bottom, Feature::Across), {Side::Left, Side::Right, Feature::Down}}) {
            Cut::Edge& edge = graph.edges[graph.rings[4 * piece + static_cast<int>(side)]];
            if (edge.left == Cut::none) {
                continue;
            }
            const int earlier = std::min(edge.left, edge.right);
            Random random = randomFor(seed, graph.pieces[piece].place, feature);
            const int isSocket = drawTabDirection(random) > 0 ? 1 : 0;
            edge.tabOwner = piece + (earlier - piece) * isSocket; // No branch: it would be guessed wrong half the time.
            graph.pieces[piece].form |= (2 - isSocket) << 2 * static_cast<int>(side);
            graph.pieces[earlier].form |= (1 + isSocket) << 2 * static_cast<int>(facing);
        }
    }
}

} // namespace

Cut::Graph cutClassic(const CutPlan& plan)
{
    const Lattice lattice(plan.size, plan.grid());
    const ClassicCurves curves(lattice, plan);
    Cut::Graph graph = lattice.graph();
    addTabs(graph, plan.style.seed);
    graph.overhang = curves.overhang();
    graph.curveOf = curves;
    return graph;
}

} // namespace puzzlewright
