#include "core/formats/godot/godot.h"

#include "core/formats/godot/tile_map.h"
#include "core/formats/grids/symbol_names.h"

#include <QRegularExpression>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puzzlewright {
namespace godot {
namespace {

/// A node that stands in a cell.
struct Piece {
    maps::Description description;
    QString parentName;
    QTransform transform; ///< To the scene's coordinates.
    bool isKnown = false; ///< Its name or its parent's says what it is.
};

struct PlacedMap {
    TileMap map;
    QTransform transform;
};

bool mayStandInCell(const Node& node)
{
    static const QRegularExpression placed("^(Node2D|.*Sprite(2D)?|.*Body2D|Area2D|Marker2D|Position2D|Polygon2D)$");
    return node.type.isEmpty() ? node.properties.contains("position") : node.type.contains(placed);
}

bool isMereGroup(const Node& node)
{
    return node.type == u"Node2D" && node.scenePath.isEmpty() &&
           (!node.properties.contains("position") || (!node.properties.contains("script") && !meaningNamed(node.name)));
}

/// Neither at the edge of a cell nor near its middle.
bool isAstray(double cells)
{
    const double fromEdge = std::abs(cells - std::round(cells));
    return fromEdge > 0.02 && fromEdge < 0.25;
}

maps::Description descriptionOf(const Node& node)
{
    static const QRegularExpression quoted(R"re("([^"]+)")re");
    const QString scene = maps::baseNameOf(node.scenePath);
    const QString name = maps::withoutCount(node.name);
    const bool isUnnamed = node.type.startsWith(name);
    // The copies of one scene are one thing, whatever each is called, unless that says what it is.
    maps::Description description{.number = node.type,
                                  .names = {meaningNamed(name) && !isUnnamed ? name : scene, scene}};
    description.names << (isUnnamed ? maps::baseNameOf(node["texture"].path()) : name);
    for (const QRegularExpressionMatch& group : quoted.globalMatch(node.groups)) {
        description.hints << group.captured(1);
    }
    description.hints << maps::baseNameOf(node["script"].path()) << maps::baseNameOf(node["texture"].path());
    description.isSolid = node.type == u"StaticBody2D";
    for (const char* key : {"color", "colour", "direction"}) {
        if (const QString value = node[key].text; value.endsWith(u'"')) {
            description.addProperty(key, contentOf(value));
        }
    }
    return description;
}

/// Some games draw a cell with several small tiles. The pieces are then whole blocks apart, and the walls fill theirs.
QTransform coarsening(const TileMap& walls, const std::vector<Point>& pieces)
{
    int side = 0;
    for (const Point place : pieces) {
        side = std::gcd(side, std::gcd(place.x - pieces.front().x, place.y - pieces.front().y));
    }
    for (const int inset : side > 1 && pieces.size() > 2 ? std::vector{0, side / 2} : std::vector<int>()) {
        const QTransform toBlocks = QTransform::fromTranslate(inset - pieces.front().x, inset - pieces.front().y) *
                                    QTransform::fromScale(1.0 / side, 1.0 / side);
        const auto blockOf = [&](Point tile) {
            return maps::cellAt(toBlocks.map(QPointF(tile.x + 0.5, tile.y + 0.5)));
        };
        std::map<Point, qint64> tiles;
        for (const grids::Thing& thing : walls.layers.back().things) {
            ++tiles[blockOf(thing.cell)];
        }
        const auto full =
            std::ranges::count_if(tiles, [side](const auto& block) { return block.second == qint64{side} * side; });
        if (3 * full > 2 * std::ssize(tiles) &&
            std::ranges::none_of(pieces, [&](Point place) { return tiles.contains(blockOf(place)); })) {
            return toBlocks;
        }
    }
    return {};
}

class SceneReader {
    Q_DECLARE_TR_FUNCTIONS(SceneReader)

public:
    SceneReader(std::vector<Node> nodes, Project& project, maps::MapSet& set)
        : m_nodes(std::move(nodes))
        , m_project(project)
        , m_set(set)
    {
    }

    Result<void> read()
    {
        if (auto done = gather(); !done) {
            return done;
        }
        // Among its project's scenes, one that only shows another would bring that level twice.
        if ((m_maps.empty() && m_pieces.size() < leastWithoutTiles) || (!m_hasOwnPart && m_set.hasSeveralFiles())) {
            return {};
        }
        const QTransform toCells = m_maps.empty() ? latticeOfPieces() : latticeOf(mainMap());
        grids::Candidate level{.line = m_line};
        Rect bounds;
        for (PlacedMap& each : m_maps) {
            const QTransform moving = fromCells(each) * toCells;
            for (grids::Layer& layer : each.map.layers) {
                for (grids::Thing& thing : layer.things) {
                    thing.cell = maps::cellAt(moving.map(QPointF(thing.cell.x + 0.5, thing.cell.y + 0.5)));
                    bounds = bounds.including(thing.cell);
                }
                level.layers.push_back(std::move(layer));
            }
        }
        addPieces(level, toCells, bounds);
        // Otherwise it may be a menu, or an empty stage that a script fills.
        level.isSure = std::ranges::count_if(m_pieces, &Piece::isKnown) >= 2;
        m_set.add(std::move(level));
        return {};
    }

private:
    static constexpr std::size_t leastWithoutTiles = 8;

    /// The nodes that only hold others: those above a tile map, and plain ones above an instance or a named thing.
    [[nodiscard]] std::vector<bool> holders() const
    {
        std::vector<bool> isHolder(m_nodes.size());
        std::vector<bool> holdsTiles(m_nodes.size());
        std::vector<int> placedChildren(m_nodes.size());
        for (auto index = static_cast<int>(m_nodes.size()) - 1; index >= 0; --index) {
            const Node& node = m_nodes[index];
            const bool isPlain = node.type == u"Node2D" || node.type == u"StaticBody2D";
            const bool isNamedInstance = !node.scenePath.isEmpty() && placedChildren[index] < 4;
            holdsTiles[index] = holdsTiles[index] || isTileMap(node);
            isHolder[index] = node.parent < 0 || holdsTiles[index] || !mayStandInCell(node) ||
                              (isPlain && !isNamedInstance && placedChildren[index] > 0) || isMereGroup(node);
            if (node.parent >= 0) {
                const bool isThing = !node.scenePath.isEmpty() || meaningNamed(maps::withoutCount(node.name));
                holdsTiles[node.parent] = holdsTiles[node.parent] || holdsTiles[index];
                placedChildren[node.parent] += placedChildren[index] + (mayStandInCell(node) && isThing ? 1 : 0);
            }
        }
        return isHolder;
    }

    Result<void> gather()
    {
        const std::vector<bool> isHolder = holders();
        std::vector<std::optional<QTransform>> frames(m_nodes.size()); // Of each holder that is shown.
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            const Node& node = m_nodes[index];
            const std::optional<QTransform> frame = node.parent < 0 ? QTransform() : frames[node.parent];
            if (!frame || node.type == u"CanvasLayer" || node.type.startsWith(u"Parallax")) {
                continue;
            }
            if (node["visible"].text == u"false") {
                warnIfMissed(node);
                continue;
            }
            // A plain Node has no place, and its children take none from above it.
            const QTransform transform = node.type == u"Node" ? QTransform() : node.transform() * *frame;
            frames[index] = isHolder[index] ? std::optional(transform) : std::nullopt;
            if (!isHolder[index]) {
                addPiece(node, transform);
            } else if (auto done = isTileMap(node) ? addMap(node, transform) : Result<void>(); !done) {
                return done;
            }
        }
        return {};
    }

    void warnIfMissed(const Node& hidden)
    {
        if (isTileMap(hidden)) {
            m_set.warnOfHiddenLayer(hidden.name, hidden.line);
        } else if (mayStandInCell(hidden) && meaningNamed(descriptionOf(hidden).tellingName())) {
            m_set.warn(tr("Hidden objects were left out."), hidden.line);
        }
    }

    Result<void> addMap(const Node& node, const QTransform& transform)
    {
        return tileMapOf(node, m_project, m_set).map([&](TileMap map) {
            if (!map.bounds.isEmpty()) {
                m_maps.push_back({std::move(map), transform});
                notePart(node);
            }
        });
    }

    void addPiece(const Node& node, const QTransform& transform)
    {
        const Node& parent = m_nodes[node.parent];
        Piece piece{descriptionOf(node), parent.parent < 0 || isTileMap(parent) ? QString() : parent.name, transform};
        const QString name = piece.description.tellingName();
        const std::optional<Meaning> meaning = meaningNamed(name.isEmpty() ? piece.parentName : name);
        piece.isKnown = meaning.has_value();
        // A backdrop is no cell, and nor is what was never placed.
        if (meaning ? *meaning != Meaning(Cell::Floor) && *meaning != Meaning()
                    : node.properties.contains("position")) {
            m_pieces.push_back(std::move(piece));
            notePart(node);
        }
    }

    void notePart(const Node& node)
    {
        m_line = m_line == 0 ? node.line : m_line;
        m_hasOwnPart = m_hasOwnPart || node.isOwn;
    }

    /// The one that has the walls, as far as names tell.
    [[nodiscard]] const PlacedMap& mainMap() const
    {
        const auto hasWalls = [](const PlacedMap& each) {
            return std::ranges::any_of(each.map.layers,
                                       [](const auto& layer) { return cellNamed(layer.name) == Cell::Wall; });
        };
        const auto walls = std::ranges::find_if(m_maps, hasWalls);
        return walls == m_maps.end() ? m_maps.back() : *walls;
    }

    [[nodiscard]] QTransform fromCells(const PlacedMap& each) const
    {
        const QPointF size = each.map.tileSize.isNull() ? m_guessedSize : each.map.tileSize;
        return QTransform::fromScale(size.x(), size.y()) * each.transform;
    }

    QTransform latticeOf(const PlacedMap& main)
    {
        m_guessedSize = main.map.tileSize;
        if (m_guessedSize.isNull()) {
            const int side = likelyTileSide(main);
            m_guessedSize = QPointF(side, side);
            m_set.warn(tr("Without the tile set, a tile was taken to be %1 pixels wide.").arg(side), m_line);
        }
        const QTransform toTiles = fromCells(main).inverted();
        return toTiles * coarsening(main.map, knownPlaces(toTiles));
    }

    [[nodiscard]] std::vector<Point> knownPlaces(const QTransform& transform) const
    {
        std::vector<Point> places;
        for (const Piece& piece : m_pieces) {
            if (piece.isKnown) {
                places.push_back(maps::cellAt((piece.transform * transform).map(QPointF())));
            }
        }
        return places;
    }

    /// The pieces stand at the middles of their cells, or else at their corners.
    [[nodiscard]] int likelyTileSide(const PlacedMap& main) const
    {
        constexpr int usual = 16;
        const std::vector<Point> places = knownPlaces(main.transform.inverted());
        int step = 0;
        for (const Point place : places) {
            step = std::gcd(step, std::gcd(place.x, place.y));
        }
        const auto isMiddle = [step](Point place) { return place.x / step % 2 != 0 && place.y / step % 2 != 0; };
        const auto holdsAll = [&](int side) {
            return std::ranges::all_of(places, [&](Point place) {
                return main.map.bounds.grownBy(-1).contains(maps::cellAt(QPointF(place.x, place.y) / side));
            });
        };
        if (step >= usual / 4 && std::ranges::all_of(places, isMiddle) && holdsAll(2 * step)) {
            return 2 * step;
        }
        return step >= usual / 2 && holdsAll(step) ? step : usual;
    }

    /// Where the walls are nodes too, the nearest two are one cell apart.
    [[nodiscard]] QTransform latticeOfPieces() const
    {
        constexpr double leastSide = 4;
        std::vector<double> columns;
        QPointF origin;
        for (const Piece& piece : m_pieces) {
            if (piece.isKnown || piece.description.isSolid) {
                origin = piece.transform.map(QPointF());
                columns.push_back(maps::cellAt(origin).x);
            }
        }
        std::ranges::sort(columns);
        std::map<double, int> gaps;
        for (std::size_t next = 1; next < columns.size(); ++next) {
            const double gap = columns[next] - columns[next - 1];
            gaps[std::max(gap, leastSide)] += gap >= leastSide ? 1 : 0;
        }
        const double side =
            gaps.empty() ? 1 : std::ranges::max_element(gaps, {}, [](const auto& gap) { return gap.second; })->first;
        return QTransform::fromTranslate(side / 2 - origin.x(), side / 2 - origin.y()) *
               QTransform::fromScale(1 / side, 1 / side);
    }

    void addPieces(grids::Candidate& level, const QTransform& toCells, Rect tiles)
    {
        std::map<QString, grids::Layer> layers;
        for (const Piece& piece : m_pieces) {
            const QTransform placing = piece.transform * toCells;
            const QPointF place = placing.map(QPointF());
            const Point cell = maps::cellAt(place);
            if (!piece.isKnown && !tiles.isEmpty() && !tiles.contains(cell)) {
                continue;
            }
            if (piece.isKnown && (isAstray(place.x()) || isAstray(place.y()))) {
                m_set.warn(tr("Some nodes do not stand on the grid. Each was put in the cell that holds its origin."),
                           m_line);
            }
            const maps::Pose pose{.isFlippedTopBottom = placing.determinant() < 0,
                                  .degrees = qRadiansToDegrees(std::atan2(placing.m12(), placing.m11()))};
            layers[piece.parentName].things.push_back({cell, m_set.symbolFor(piece.description, pose)});
        }
        for (auto& [name, layer] : layers) {
            level.layers.push_back({name, std::move(layer.things)});
        }
    }

    std::vector<Node> m_nodes;
    Project& m_project;
    maps::MapSet& m_set;
    std::vector<PlacedMap> m_maps;
    std::vector<Piece> m_pieces;
    QPointF m_guessedSize;
    int m_line = 0;
    bool m_hasOwnPart = false;
};

} // namespace
} // namespace godot

bool isGodotScene(const Source& source)
{
    return QStringView(source.text).trimmed().startsWith(u"[gd_scene");
}

std::vector<Result<OpenedPack>> readGodotScenes(std::span<const Source> sources)
{
    godot::Project project;
    const auto find = [&project](const Source& source, maps::MapSet& set) {
        return project.nodesOf(source, set).and_then([&](std::vector<godot::Node> nodes) {
            return godot::SceneReader(std::move(nodes), project, set).read();
        });
    };
    return maps::MapSet(sources, find).levels();
}

} // namespace puzzlewright
