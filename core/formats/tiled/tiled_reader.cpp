#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/common/xml.h"
#include "core/formats/grids/grid_levels.h"
#include "core/formats/native/features_json.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tile_stacks.h"
#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/tileset.h"
#include "core/sokoban/validation.h"

#include <cmath>

namespace puzzlewright {
namespace tiled {
namespace {

bool isJsonMap(const Source& source)
{
    return QStringView(source.text).trimmed().startsWith(u'{') && source.text.contains(u"\"tilesets\"");
}

class MapReader {
    Q_DECLARE_TR_FUNCTIONS(MapReader)

public:
    explicit MapReader(const Source& source)
        : m_source(source)
        , m_collector(source)
    {
    }

    Result<void> read(QXmlStreamReader& xml)
    {
        const QXmlStreamAttributes map = xml.attributes();
        const bool isInfinite = map.value("infinite") == u"1";
        m_area = isInfinite ? Rect() : Rect{0, 0, map.value("width").toInt(), map.value("height").toInt()};
        m_tileSize = {std::max(1.0, map.value("tilewidth").toDouble()),
                      std::max(1.0, map.value("tileheight").toDouble())};
        if (map.value("orientation") != u"orthogonal" || (m_area.isEmpty() && !isInfinite)) {
            return failure(Error{tr("Only an orthogonal map can be a Sokoban level.")});
        }
        if (std::max(m_area.width, m_area.height) > limits::boardSide) {
            return failure(boardTooLarge());
        }
        while (xml.readNext() != QXmlStreamReader::Invalid && !xml.atEnd()) {
            if (auto done = xml.isStartElement() ? readElement(xml) : Result<void>(); !done) {
                done.error().line = static_cast<int>(xml.lineNumber());
                return done;
            }
        }
        return {};
    }

    Result<OpenedPack> finish()
    {
        Rect area = m_area;
        for (const PlacedTile& tile : m_area.isEmpty() ? m_tiles : std::vector<PlacedTile>()) {
            area = area.isEmpty() ? Rect::spanning(tile.place, tile.place) : area.including(tile.place);
        }
        if (std::max(area.width, area.height) > limits::boardSide) {
            return failure(boardTooLarge());
        }
        std::erase_if(m_tiles, [area](const PlacedTile& tile) { return !area.contains(tile.place); });
        const auto isPiece = [this](const PlacedTile& tile) { return m_sets.cells.value(tile.number) > Cell::Floor; };
        const auto isUnknown = [this](const PlacedTile& tile) { return !m_sets.cells.contains(tile.number); };
        const QJsonArray features = featuresIn(area);
        Result<Board> board = boardIn(area).and_then([&](Board cells) {
            cells.setSpareBoxes(m_properties.value("spareboxes") == u"true");
            return withFeatures(std::move(cells), features);
        });
        // Working out the tiles would lose the features.
        if (features.isEmpty() && std::ranges::any_of(m_tiles, isUnknown) && !(board && isComplete(*board))) {
            grids::Findings findings = stacksIn(area, m_tiles, m_sets);
            grids::Interpretation how = grids::interpret(findings, m_source.options);
            if (how.basis != grids::Basis::None || std::ranges::none_of(m_tiles, isPiece)) {
                return byWhereTilesLie(std::move(findings), std::move(how));
            }
        }
        if (const auto unknown = static_cast<int>(std::ranges::count_if(m_tiles, isUnknown)); unknown > 0) {
            m_warnings += m_missingTilesets;
            m_warnings << Error{
                tr("%n tile(s) had none of the classes wall, floor, target, box and start, and were left out.", nullptr,
                   unknown)};
        }
        return std::move(board)
            .and_then([this](Board whole) { return m_collector.add(described(importedLevel(std::move(whole)))); })
            .and_then([this] { return m_collector.finish(); })
            .map([this](OpenedPack opened) { return withWarnings(std::move(opened)); });
    }

private:
    Result<void> readElement(QXmlStreamReader& xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto line = static_cast<int>(xml.lineNumber());
        const bool isLayer = xml.name() == u"layer" || xml.name() == u"group" || xml.name() == u"objectgroup";
        m_isPastHead = m_isPastHead || isLayer;
        if (isLayer && attributes.value("visible") == u"0") {
            m_warnings << Error{.message = tr("The hidden layer “%1” was left out.").arg(attributes.value("name")),
                                .line = line};
            xml.skipCurrentElement();
        } else if (xml.name() == u"tileset") {
            if (const auto read = readTileset(xml, m_source, m_sets); !read) {
                m_missingTilesets << read.error();
            }
        } else if (xml.name() == u"property" && !m_isPastHead) {
            const QString name = attributes.value("name").toString().toLower();
            m_properties[name] =
                attributes.hasAttribute("value") ? attributes.value("value").toString() : xml.readElementText();
        } else if (xml.name() == u"object") {
            readObject(xml);
        } else if (xml.name() == u"image") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"data") {
            return readLayerData(xml, m_area).and_then([this](const std::vector<PlacedTile>& tiles) {
                constexpr qint64 weightOfTile = 50; // Unlike a board's cells, they take more than a byte each.
                m_tiles.insert(m_tiles.end(), tiles.begin(), tiles.end());
                return m_collector.reserve(weightOfTile * std::ssize(tiles) + m_area.width * m_area.height);
            });
        }
        return {};
    }

    void readObject(QXmlStreamReader& xml)
    {
        const QXmlStreamAttributes object = xml.attributes();
        const quint32 stored = object.value("gid").toUInt();
        const quint32 tile = unflipped(stored);
        const auto middle = [&object](const char* place, const char* size, double anchor, double step) {
            constexpr double farthest = 1 << 24;
            const double cells =
                (object.value(place).toDouble() + (0.5 - anchor) * object.value(size).toDouble()) / step;
            return static_cast<int>(std::isnan(cells) ? 0 : std::floor(std::clamp(cells, -farthest, farthest)));
        };
        const QPointF anchor = tile == 0 ? QPointF() : m_sets.anchorOf(tile);
        const Point place{middle("x", "width", anchor.x(), m_tileSize.width()),
                          middle("y", "height", anchor.y(), m_tileSize.height())};
        const auto line = static_cast<int>(xml.lineNumber());
        const auto [cell, ownFields] = readDescription(xml);
        QJsonObject feature = m_sets.features.value(tile);
        for (const QString& field : ownFields.keys()) {
            feature[field] = ownFields[field];
        }
        if (feature.contains(u"is")) {
            const bool isMarker = feature.value(u"is") == "marker"; // Its name may well be "goal", and means nothing.
            if (isMarker && !object.value("name").isEmpty()) {
                feature["name"] = object.value("name").toString();
            }
            const quint32 ownNumber = m_nextObjectNumber++;
            m_sets.cells.insert(ownNumber, isMarker ? Cell::Void : cell.value_or(m_sets.cells.value(tile, Cell::Void)));
            m_sets.features.insert(ownNumber, feature);
            m_tiles.push_back({place, ownNumber, stored - tile});
        } else if (cell) {
            const quint32 ownNumber = ~static_cast<quint32>(*cell); // Past every tile's.
            m_sets.cells.insert(ownNumber, *cell);
            m_tiles.push_back({place, ownNumber});
        } else if (tile != 0) {
            m_tiles.push_back({place, tile});
        } else if (!m_hasStrayObjects) {
            m_hasStrayObjects = true;
            m_warnings << Error{.message = tr("Objects that are no box, target or start were left out."), .line = line};
        }
    }

    [[nodiscard]] Result<Board> boardIn(Rect area) const
    {
        Board board(area.width, area.height);
        for (const PlacedTile& tile : m_tiles) {
            const Point point = tile.place - area.topLeft();
            const Cell cell = m_sets.cells.value(tile.number, Cell::Void);
            const Cell below = board.at(point);
            if (hasStart(cell) && board.start() && board.start() != point) {
                return failure(rowsError(RowsError::SeveralStarts));
            }
            if (cell == Cell::Target) {
                board.set(point, withTarget(below));
            } else if (cell != Cell::Void && !(cell == Cell::Floor && isGround(below))) {
                board.set(point, isGround(cell) && hasTarget(below) ? withTarget(cell) : cell);
            }
        }
        // Many games draw the floor as a background, and have no tile for it.
        const bool hasFloor = std::ranges::find(m_sets.cells, Cell::Floor) != m_sets.cells.end();
        return hasFloor ? board : boardFromRows(exactRowsOf(board)).value_or(board);
    }

    [[nodiscard]] QJsonArray featuresIn(Rect area) const
    {
        QJsonArray features;
        for (const PlacedTile& tile : m_tiles) {
            QJsonObject feature = m_sets.features.value(tile.number);
            if (feature.isEmpty()) {
                continue;
            }
            const Point point = tile.place - area.topLeft();
            feature["cell"] = QJsonArray{point.x, point.y};
            if (const auto towards = directionNamed(feature.value(u"towards").toString().toStdString())) {
                feature["towards"] = QString::fromLatin1(nameOf(flipped(*towards, tile.flips)));
            }
            features << feature;
        }
        return features;
    }

    Result<OpenedPack> byWhereTilesLie(grids::Findings findings, grids::Interpretation how)
    {
        if (how.basis == grids::Basis::None && !m_source.options.mayGuess) {
            return failure(m_missingTilesets.value(
                0, {tr("In Tiled, give the tiles the classes wall, floor, target, box and start.")}));
        }
        m_warnings += m_missingTilesets;
        return grids::levelsOf(std::move(findings), std::move(how), grids::Setting::Program, m_source)
            .map([this](OpenedPack opened) {
                opened.format = nullptr;
                opened.pack.levels.front() = described(opened.pack.levels.front());
                return withWarnings(std::move(opened));
            });
    }

    [[nodiscard]] Level described(Level level) const
    {
        level.title = m_properties.value("title", m_properties.value("name"));
        level.author = m_properties.value("author");
        level.notes = m_properties.value("notes");
        return level;
    }

    [[nodiscard]] OpenedPack withWarnings(OpenedPack opened) const
    {
        constexpr qsizetype mostListed = 100;
        opened.warnings += m_warnings.mid(0, mostListed);
        return opened;
    }

    const Source& m_source;
    PackCollector m_collector;
    Rect m_area; ///< Empty for an infinite map.
    QSizeF m_tileSize;
    Tilesets m_sets;
    std::vector<PlacedTile> m_tiles; ///< The lowest first.
    QHash<QString, QString> m_properties;
    QList<Error> m_warnings;
    QList<Error> m_missingTilesets;
    quint32 m_nextObjectNumber = unflipped(~0U) + 1; ///< For one that is a feature. Past every tile's.
    bool m_isPastHead = false;
    bool m_hasStrayObjects = false;
};

} // namespace
} // namespace tiled

bool isTiled(const Source& source)
{
    return hasXmlRoot(source, u"map ") || tiled::isJsonMap(source);
}

Result<OpenedPack> readTiled(const Source& source)
{
    using tiled::MapReader;
    if (tiled::isJsonMap(source)) {
        return failure(Error{MapReader::tr("This is a Tiled map in JSON. Save it from Tiled as a .tmx file.")});
    }
    MapReader reader(source);
    return readXml(source, [&reader](QXmlStreamReader& xml) { return reader.read(xml); }).and_then([&reader] {
        return reader.finish();
    });
}

} // namespace puzzlewright
