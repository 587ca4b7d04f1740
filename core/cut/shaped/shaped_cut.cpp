#include "core/cut/shaped/shaped_cut.h"

#include "core/base/random.h"
#include "core/cut/flowing/flowing_curves.h"
#include "core/cut/flowing/mooring.h"
#include "core/cut/geometry/plane.h"
#include "core/cut/shaped/face_merging.h"
#include "core/cut/tabs/tabbing.h"

#include <map>

namespace puzzlewright {
namespace {

using FaceKind = Subdivision::Kind;

/// Points near a moved corner move with it, so that bent lines stay smooth.
void moveCorners(Mesh& mesh, const CutPlan& plan)
{
    for (const MovedCorner& corner : plan.shaping.corners) {
        const QPointF from = plan.fromPhoto.map(corner.from);
        const QPointF way = plan.fromPhoto.map(corner.to) - from;
        const QPointF by = plane::unit(way) * std::min(plane::length(way), furthestCornerMove * mesh.tabUnit);
        for (QPointF& point : mesh.points) {
            point += by * std::max(0.0, 1 - plane::length(point - from) / (0.5 * mesh.tabUnit));
        }
    }
}

Mesh meshOf(const CutPlan& plan, const Ground& ground)
{
    const TracedCut& traced = plan.traced;
    if (traced.tabUnit == 0) {
        return plan.style.family->mesh(plan, ground);
    }
    Mesh mesh{.points = {traced.points.begin(), traced.points.end()}, .tabUnit = traced.tabUnit};
    for (const auto [number, from, to] : traced.segments) {
        mesh.join(from, to);
    }
    return mesh;
}

/// Its number in the whole mesh, of which a traced cut has only a part. The ground's segments come after the mesh's.
int wholeNumberOf(int segment, const TracedCut& traced)
{
    const auto kept = static_cast<int>(traced.segments.size());
    return segment < kept ? traced.segments[segment][0] : segment - kept + traced.wholeSegmentCount;
}

Subdivision divided(const CutPlan& plan, const Ground& ground, bool movesCorners)
{
    Mesh mesh = meshOf(plan, ground);
    if (movesCorners && plan.traced.tabUnit == 0) {
        moveCorners(mesh, plan);
    }
    Subdivision faces(std::move(mesh), ground);
    const double usualArea = std::min(plan.spacing() * plan.spacing(), ground.freeArea() / 2);
    if (plan.style.family->flows) { // Its pieces are more even, and its lines move out of a pinch.
        mergeSlivers(faces, 1.3 * usualArea);
    } else {
        mergeSlivers(faces, usualArea);
        mergePinchedFaces(faces, usualArea);
    }
    return faces;
}

/// Tries finer and coarser meshes until one gives about the number of pieces that was asked for. The plan is left
/// with the size of that mesh.
Subdivision dividedAsAsked(CutPlan& plan, const Ground& ground)
{
    const bool keepsGrid = plan.style.family->cut && plan.shaping.outline == Outline::Rectangle;
    const auto* asked = std::get_if<PieceCount>(&plan.cutSize);
    if (!asked) {
        return divided(plan, ground, true);
    }
    const int wanted = keepsGrid ? plan.grid().count() : asked->count;
    const auto isNear = [wanted](int count) { return 15 * std::abs(count - wanted) <= wanted; };
    const double whole = 1.0 * plan.size.width() * plan.size.height();
    const int free = std::max(2, wanted - static_cast<int>(ground.figures.size() + ground.kept.size()));
    double cells = keepsGrid ? asked->count : free * whole / std::max(ground.freeArea(), whole / 400);
    const bool isTraced = plan.traced.tabUnit > 0;
    cells = isTraced ? plan.traced.cellCount : cells;
    std::optional<std::pair<Subdivision, CutSize>> best;
    const auto missOf = [wanted](int count) { return count >= wanted ? count - wanted : 1000 * (wanted - count); };
    for (int tries = 0; tries < 12; ++tries) {
        plan.cutSize = PieceCount{qRound(std::clamp(cells, 2.0, 400'000.0))};
        Subdivision faces = divided(plan, ground, false);
        const int count = faces.pieceCount();
        if (!best || isNear(count) || missOf(count) < missOf(best->first.pieceCount())) {
            best.emplace(std::move(faces), plan.cutSize);
        }
        if (isNear(count) || isTraced) {
            break;
        }
        cells = cells * (wanted + 1.0 * count) / (2 * count) + (count < wanted ? 1 : -0.5);
    }
    plan.cutSize = best->second;
    Subdivision faces = plan.shaping.corners.isEmpty() ? std::move(best->first) : divided(plan, ground, true);
    if (!isNear(faces.pieceCount())) {
        mergeDownTo(faces, std::max(wanted, free + faces.pieceCount() -
                                                static_cast<int>(std::ranges::count(faces.faces(), FaceKind::Free,
                                                                                    &Subdivision::Face::kind))));
    }
    return faces;
}

/// Turns faces into pieces, and their runs of edges from corner to corner into seams.
class GraphBuilder {
public:
    GraphBuilder(const CutPlan& plan, const Subdivision& faces)
        : m_plan(plan)
        , m_faces(faces)
        , m_graph{.size = plan.size,
                  .turnCount = plan.style.family->turnCount,
                  .hasOutline = plan.shaping.outline != Outline::Rectangle}
        , m_pieceOf(faces.faces().size(), Cut::none)
        , m_seamOf(faces.halfCount(), -1)
    {
    }

    Cut::Graph build()
    {
        const std::vector<int> order = numberPieces();
        for (const Subdivision::Face& face : m_faces.faces()) { // First, so that the border's seams follow each other.
            if (face.kind == FaceKind::Outside) {
                const std::vector<std::vector<int>> runs = runsOf(face);
                std::for_each(runs.rbegin(), runs.rend(), [this](const std::vector<int>& run) { seamAlong(run); });
            }
        }
        for (const int face : order) {
            for (const std::vector<int>& run : runsOf(m_faces.faces()[face])) {
                m_graph.rings.push_back(seamAlong(run));
            }
            m_graph.pieces[m_pieceOf[face]].ringEnd = static_cast<int>(m_graph.rings.size());
        }
        const double unit = m_faces.mesh().tabUnit;
        const double tolerance = std::min(0.004 * unit, 0.000'15 * std::max(m_plan.size.width(), m_plan.size.height()));
        const double reach = m_plan.style.cutConnector() == Connector::Knob ? 0.34 : 0.44;
        m_graph.overhang = m_plan.style.family->hasTabs ? reach * unit : 0;
        if (m_plan.style.family->flows) {
            addFlowingCurves(m_seams, m_graph, m_plan, unit, tolerance);
        } else {
            moorForWood(unit);
            addTabsAndCurves(m_seams, m_graph, m_plan, unit, tolerance);
        }
        addForms();
        auto curves = std::make_shared<std::vector<Curve>>();
        curves->reserve(m_seams.size());
        for (Seam& seam : m_seams) {
            m_graph.edges.push_back(seam.sides);
            addToSketch(seam);
            curves->push_back(std::move(seam.curve));
        }
        m_graph.curveOf = [curves](int edge) { return (*curves)[edge]; };
        return std::move(m_graph);
    }

private:
    /// In reading order. Gives the face of each.
    std::vector<int> numberPieces()
    {
        std::vector<int> order;
        std::vector<QRect> cells(m_faces.faces().size());
        std::vector<int> widths;
        std::vector<int> heights;
        for (int face = 0; face < std::ssize(cells); ++face) {
            if (m_faces.faces()[face].kind != FaceKind::Outside) {
                QPolygonF ring;
                std::ranges::transform(m_faces.faces()[face].ring, std::back_inserter(ring),
                                       [this](int half) { return m_faces.originOf(half); });
                cells[face] = ring.boundingRect().toAlignedRect() & QRect({}, m_plan.size);
                order.push_back(face);
                widths.push_back(cells[face].width());
                heights.push_back(cells[face].height());
            }
        }
        // Room for most pieces, since a tray's places and a table's spots have this size.
        const auto most = [](std::vector<int>& sides) {
            std::ranges::sort(sides);
            return std::max(1, sides[(sides.size() - 1) * 4 / 5]);
        };
        m_graph.meanCellSize = QSize(most(widths), most(heights));
        const double side =
            std::sqrt(1.0 * m_plan.size.width() * m_plan.size.height() / static_cast<double>(order.size()));
        const auto rowOf = [&](int face) { return static_cast<int>(cells[face].center().y() / side); };
        std::ranges::stable_sort(order, {}, [&](int face) { return std::pair(rowOf(face), cells[face].center().x()); });
        QPoint place(-1, 0);
        for (std::size_t at = 0; at < order.size(); ++at) {
            place =
                at > 0 && rowOf(order[at]) != rowOf(order[at - 1]) ? QPoint(0, place.y() + 1) : place + QPoint(1, 0);
            m_pieceOf[order[at]] = static_cast<int>(at);
            m_graph.pieces.push_back({cells[order[at]], place});
            m_graph.places = {std::max(m_graph.places.columns, place.x() + 1), place.y() + 1};
        }
        return order;
    }

    [[nodiscard]] std::vector<std::vector<int>> runsOf(const Subdivision::Face& face) const
    {
        std::vector<int> ring = face.ring;
        const auto corner = std::ranges::find_if(ring, [this](int half) { return m_faces.beginsAtCorner(half); });
        if (corner == ring.end()) { // A closed loop: the faces on both sides must start at the same edge.
            const auto first = std::ranges::min_element(ring);
            std::rotate(ring.begin(), first + *first % 2, ring.end());
            return {ring};
        }
        std::ranges::rotate(ring, corner);
        std::vector<std::vector<int>> runs;
        for (const int half : ring) {
            (m_faces.beginsAtCorner(half) ? runs.emplace_back() : runs.back()).push_back(half);
        }
        return runs;
    }

    int seamAlong(std::vector<int> run)
    {
        if (m_seamOf[run.front()] >= 0) {
            return m_seamOf[run.front()];
        }
        if (run.front() % 2 == 1) { // As the mesh runs, which puts the outside on the left.
            std::ranges::reverse(run);
            std::ranges::transform(run, run.begin(), [](int half) { return half ^ 1; });
        }
        const int left = m_faces.faceOf(run.front() ^ 1);
        const int right = m_faces.faceOf(run.front());
        Seam& seam = m_seams.emplace_back(Seam{{m_pieceOf[left], m_pieceOf[right]}});
        for (const int half : run) {
            m_seamOf[half] = m_seamOf[half ^ 1] = static_cast<int>(m_seams.size()) - 1;
            seam.line << m_faces.originOf(half);
        }
        seam.line << m_faces.originOf(run.back() ^ 1);
        seam.corners = {m_faces.vertexOf(run.front()), m_faces.vertexOf(run.back() ^ 1)};
        const FaceKind beyond = m_faces.faces()[left].kind;
        seam.allowed = beyond == FaceKind::Free   ? Seam::Allowed::Either
                       : beyond == FaceKind::Kept ? Seam::Allowed::ToRight
                                                  : Seam::Allowed::None;
        const int segment = m_faces.segmentOf(run.front());
        std::tie(seam.seed, seam.isMirrored) =
            segment < std::ssize(m_faces.mesh().tabSeeds)
                ? m_faces.mesh().tabSeeds[segment]
                : std::pair<quint64, bool>(Random(quint64{m_plan.style.seed} << 32 |
                                                  static_cast<quint32>(wholeNumberOf(segment, m_plan.traced)))
                                               .next(),
                                           false);
        return m_seamOf[run.front()];
    }

    /// A line that grazes a figure leaves a sliver. Stored cuts have no figure that keeps its detail, and must stay.
    void moorForWood(double unit)
    {
        if (m_plan.leastNeck == 0 || std::ranges::none_of(m_plan.shaping.figures, &Figure::keepsDetail)) {
            return;
        }
        moor(m_seams, junctionsOf(m_seams), m_graph, unit);
        for (int piece = 0; piece < std::ssize(m_graph.pieces); ++piece) {
            QPolygonF ring;
            for (const int seam : m_graph.ring(piece)) {
                ring << m_seams[seam].line;
            }
            m_graph.pieces[piece].cell = ring.boundingRect().toAlignedRect() & QRect({}, m_plan.size);
        }
    }

    /// Whole pieces of a regular family are of one form if their sides run the same ways, with the same tabs.
    void addForms()
    {
        std::map<std::vector<int>, int> forms;
        const Connector connector = m_plan.style.cutConnector();
        const bool tabsAreAlike =
            connector != Connector::Ear && connector != Connector::Hook && connector != Connector::Mixed;
        for (int piece = 0, begin = 0; piece < std::ssize(m_graph.pieces); begin = m_graph.pieces[piece++].ringEnd) {
            std::vector<int> sides;
            bool isRegular = m_plan.style.family->isRegular && tabsAreAlike && m_plan.shaping.corners.isEmpty();
            for (int at = begin; at < m_graph.pieces[piece].ringEnd && isRegular; ++at) {
                const Seam& seam = m_seams[m_graph.rings[at]];
                const QPointF way = (seam.line.last() - seam.line.first()) * (seam.sides.right == piece ? 3 : -3) /
                                    m_faces.mesh().tabUnit;
                const int tab = seam.sides.tabOwner == Cut::none ? 0 : seam.sides.tabOwner == piece ? 1 : 2;
                isRegular = seam.line.size() == 2 && seam.allowed == Seam::Allowed::Either;
                sides.push_back((qRound(way.x()) * 1000 + qRound(way.y())) * 3 + tab);
            }
            std::ranges::rotate(sides, std::ranges::min_element(sides));
            m_graph.pieces[piece].form = isRegular ? forms.try_emplace(sides, piece).first->second : piece;
        }
    }

    void addToSketch(const Seam& seam)
    {
        const double stride = m_plan.style.family->hasTabs ? m_faces.mesh().tabUnit / 2 : 0;
        QPointF from = seam.line.first();
        for (qsizetype at = 1; at < seam.line.size() && (seam.sides.left != Cut::none || m_graph.hasOutline); ++at) {
            if (at + 1 == seam.line.size() || plane::length(seam.line[at] - from) > stride) {
                m_graph.sketch.append({std::exchange(from, seam.line[at]), seam.line[at]});
            }
        }
    }

    const CutPlan& m_plan;
    const Subdivision& m_faces;
    Cut::Graph m_graph;
    std::vector<int> m_pieceOf; ///< By face.
    std::vector<int> m_seamOf;  ///< By half-edge.
    std::vector<Seam> m_seams;
};

} // namespace

Cut::Graph cutShaped(const CutPlan& plan)
{
    const Ground ground = Ground::of(plan, plan.roughCount());
    CutPlan sized = plan;
    Cut::Graph graph = GraphBuilder(plan, dividedAsAsked(sized, ground)).build();
    graph.clipsFigure = ground.clipsFigure;
    return graph;
}

TracedCut traceCut(const CutPlan& plan)
{
    TracedCut traced{plan.shaping.outline == Outline::Transparency ? outlineOf(plan) : Shape()};
    if (!plan.style.family->followsPicture) {
        return traced;
    }
    CutPlan sized = plan;
    const Ground ground = Ground::of(plan, plan.roughCount());
    std::ignore = dividedAsAsked(sized, ground);
    Mesh mesh = meshOf(sized, ground);
    moveCorners(mesh, sized);
    const QPainterPath shown = shapes::pathOf(shapes::grown(ground.outline, 1));
    std::map<int, int> keptPoints;
    const auto keep = [&](int point) {
        const auto [kept, isNew] = keptPoints.try_emplace(point, traced.points.size());
        if (isNew) {
            traced.points << mesh.points[point];
        }
        return kept->second;
    };
    for (int number = 0; number < std::ssize(mesh.segments); ++number) {
        const auto [from, to] = mesh.segments[number];
        if (shown.intersects(QRectF(mesh.points[from], mesh.points[to]).normalized().adjusted(-1, -1, 1, 1))) {
            traced.segments.append({number, keep(from), keep(to)});
        }
    }
    traced.wholeSegmentCount = static_cast<int>(mesh.segments.size());
    traced.cellCount =
        std::holds_alternative<PieceCount>(sized.cutSize) ? std::get<PieceCount>(sized.cutSize).count : 0;
    traced.tabUnit = mesh.tabUnit;
    return traced;
}

} // namespace puzzlewright
