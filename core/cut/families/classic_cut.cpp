#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/cut/families/lattice.h"
#include "core/cut/tabs/tab.h"

#include <algorithm>
#include <tuple>

namespace puzzlewright {
namespace {

// In units of a cell's shorter side.
constexpr double cornerDrift = 0.035;
constexpr double furthestReach = 0.34;

enum class Feature { Corner, Across, Down };

/// Each corner and edge has a sequence of its own, so any of them can be made without the others.
quint64 seedFor(quint32 seed, QPoint place, Feature feature)
{
    const quint64 where = static_cast<quint64>(place.x()) << 17 | static_cast<quint64>(place.y()) << 2;
    return Random(quint64{seed} << 32 | where | static_cast<quint64>(feature)).next();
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
        Random random(seedFor(m_style.seed, span.from, along.x() > 0 ? Feature::Across : Feature::Down));
        const QPointF outwards = QPointF(along.transposed()) * m_unit * drawTabDirection(random);
        const double length = QPointF::dotProduct(to - from, along) / m_unit;
        const Tab tab = Tab::drawn(random, m_style, length);
        Curve curve{{from}};
        for (const QPointF point : std::span(tab.points).subspan(1, tab.points.size() - 2)) {
            curve.points.append(from + (to - from) * (point.x() / length) + outwards * point.y());
        }
        curve.points.append(to);
        return curve;
    }

    [[nodiscard]] QPointF corner(QPoint place) const
    {
        QPointF point = m_lattice.pointAt(place);
        Random random(seedFor(m_style.seed, place, Feature::Corner));
        const double drift = m_unit * cornerDrift * irregularityOf(m_style);
        // A corner on the border slides along it only.
        point.rx() += place.x() % m_lattice.grid().columns == 0 ? 0 : random.between(-drift, drift);
        point.ry() += place.y() % m_lattice.grid().rows == 0 ? 0 : random.between(-drift, drift);
        return point;
    }

private:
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
            Random random(seedFor(seed, graph.pieces[piece].place, feature));
            const int isSocket = drawTabDirection(random) > 0 ? 1 : 0;
            edge.tabOwner = piece + (earlier - piece) * isSocket; // No branch: it would be guessed wrong half the time.
            graph.pieces[piece].form |= (2 - isSocket) << 2 * static_cast<int>(side);
            graph.pieces[earlier].form |= (1 + isSocket) << 2 * static_cast<int>(facing);
        }
    }
}

} // namespace

/// With the same corners and tabs, so that flipping one changes no other.
Mesh classicMesh(const CutPlan& plan, const Ground& /*ground*/)
{
    const Lattice lattice(plan.size, plan.grid());
    const ClassicCurves curves(lattice, plan);
    Mesh mesh = lattice.mesh([&curves](QPoint place) { return curves.corner(place); });
    for (int edge = 0; edge < std::ssize(mesh.segments); ++edge) {
        const Lattice::Span span = lattice.spanOf(edge);
        const bool isDown = span.to.x() == span.from.x();
        mesh.tabSeeds.emplace_back(seedFor(plan.style.seed, span.from, isDown ? Feature::Down : Feature::Across),
                                   isDown);
    }
    return mesh;
}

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
