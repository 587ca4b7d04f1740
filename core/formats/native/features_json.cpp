#include "core/formats/native/features_json.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/sokoban/mechanics.h"
#include "core/sokoban/reshape.h"

#include <QVariantMap>

#include <algorithm>

namespace puzzlewright {
namespace {

struct FeaturesJson {
    Q_DECLARE_TR_FUNCTIONS(FeaturesJson)
};

constexpr QLatin1String boxColourName("box-colour");
constexpr QLatin1String targetColourName("target-colour");
constexpr QLatin1String markerName("marker");
/// Where a level's unknown fields hold those of its features, by their known ones.
constexpr QLatin1String unknownFeatureFields("features/unknown");

QString fromName(std::string_view name)
{
    return QString::fromUtf8(QByteArrayView(name));
}

/// The one of `values` that has that name. `unknown` is the sentence for any other.
template <typename Values>
Result<typename Values::value_type> oneOf(const Values& values, const QJsonValue& name, const QString& unknown)
{
    QStringList names;
    for (const auto value : values) {
        names << fromName(nameOf(value));
        if (name == names.last()) {
            return value;
        }
    }
    return failure(Error{unknown.arg(name.toString().left(40), names.join(", "))});
}

Error lacking(const QJsonObject& feature, const char* field)
{
    return {FeaturesJson::tr("The feature “%1” needs a “%2”.").arg(feature["is"].toString(), field)};
}

Result<void> readColour(const QJsonObject& feature, Colour& colour)
{
    if (!feature["colour"].isString()) {
        return failure(lacking(feature, "colour"));
    }
    return oneOf(allColours, feature["colour"],
                 FeaturesJson::tr("The colour “%1” is not known. This Puzzlewright has these: %2."))
        .map([&colour](Colour named) { colour = named; });
}

Result<void> readDirection(const QJsonObject& feature, Direction& towards)
{
    if (!feature["towards"].isString()) {
        return failure(lacking(feature, "towards"));
    }
    return oneOf(directions, feature["towards"],
                 FeaturesJson::tr("The direction “%1” is not known. This Puzzlewright has these: %2."))
        .map([&towards](Direction named) { towards = named; });
}

const QStringList& featureNames()
{
    static const QStringList names = [] {
        QStringList all;
        for (const FeatureType* type : featureTypes()) {
            all << fromName(type->name);
        }
        return all << boxColourName << targetColourName << markerName;
    }();
    return names;
}

Error unknownFeature(const QString& name)
{
    return {FeaturesJson::tr("The feature “%1” is not known. This Puzzlewright has these: %2.")
                .arg(name.left(40), featureNames().join(", "))};
}

/// The layer that one entry gives its cell.
Result<CellLayers> layerIn(const QJsonObject& feature)
{
    const QString name = feature["is"].toString();
    CellLayers layers;
    Result<void> read;
    if (name == boxColourName || name == targetColourName) {
        read = readColour(feature, name == boxColourName ? layers.boxColour : layers.targetColour);
    } else if (name == markerName) {
        if (feature["name"].toString().isEmpty()) {
            return failure(lacking(feature, "name"));
        }
        layers.markers.insert(feature["name"].toString().toStdString());
    } else if (const FeatureType* type = featureTypeNamed(name.toStdString())) {
        layers.feature.kind = type->kind;
        if (type->hasColour) {
            read = readColour(feature, layers.feature.colour);
        } else if (type->hasDirection) {
            read = readDirection(feature, layers.feature.towards);
        }
    } else {
        return failure(unknownFeature(name));
    }
    return read.map([&layers] { return layers; });
}

/// False if both have that layer, and differ in it.
bool addLayer(CellLayers& layers, const CellLayers& added)
{
    const auto merge = []<typename Value>(Value& own, Value other) {
        own = own == Value() ? other : own;
        return other == Value() || own == other;
    };
    layers.markers.insert(added.markers.begin(), added.markers.end());
    return merge(layers.feature, added.feature) && merge(layers.boxColour, added.boxColour) &&
           merge(layers.targetColour, added.targetColour);
}

bool areFeatures(const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    const auto isFeature = [](const QJsonValue& each) {
        return each["is"].isString() && (each["cell"].isArray() || featureNames().contains(each["is"].toString()));
    };
    return value == QJsonArray() || std::any_of(list.begin(), list.end(), isFeature);
}

/// Takes the fields that we know out of a feature, and gives a key that is made of them.
QString takeKnownFields(QJsonObject& feature)
{
    const QString name = feature.take("is").toString();
    const Point cell = cellIn(feature.take("cell")).value_or(Point());
    const FeatureType* type = featureTypeNamed(name.toStdString());
    if (type ? type->hasColour : name != markerName) {
        feature.remove("colour");
    } else if (type && type->hasDirection) {
        feature.remove("towards");
    }
    return QString("%1 %2 %3 ").arg(name).arg(cell.x).arg(cell.y) +
           (name == markerName ? feature.take("name").toString() : QString());
}

} // namespace

std::optional<Point> cellIn(const QJsonValue& value)
{
    constexpr int farthest = 1'000'000;
    const QJsonArray pair = value.toArray();
    const Point cell{pair.at(0).toInt(farthest), pair.at(1).toInt(farthest)};
    const bool isNear = Rect{1 - farthest, 1 - farthest, 2 * farthest - 1, 2 * farthest - 1}.contains(cell);
    return pair.size() == 2 && isNear ? std::optional(cell) : std::nullopt;
}

Result<Mechanic> mechanicIn(const QJsonValue& value)
{
    return oneOf(allMechanics, value,
                 FeaturesJson::tr("The mechanic “%1” is not known. This Puzzlewright has these: %2."));
}

QJsonArray featuresJson(const Board& board)
{
    QJsonArray list;
    for (const Point point : board.isPlain() ? Rect() : board.bounds()) {
        const auto add = [&](const QString& name, const char* field, std::string_view value) {
            QJsonObject object{{"is", name}, {"cell", QJsonArray{point.x, point.y}}};
            putText(object, field, fromName(value));
            list.append(object);
        };
        const CellLayers layers = board.layersAt(point);
        if (const Feature feature = layers.feature) {
            const FeatureType& type = typeOf(feature.kind);
            add(fromName(type.name), type.hasDirection ? "towards" : "colour",
                type.hasDirection ? nameOf(feature.towards) : nameOf(feature.colour));
        }
        if (layers.boxColour != Colour::None) {
            add(boxColourName, "colour", nameOf(layers.boxColour));
        }
        if (layers.targetColour != Colour::None) {
            add(targetColourName, "colour", nameOf(layers.targetColour));
        }
        for (const std::string& marker : layers.markers) {
            add(markerName, "name", marker);
        }
    }
    return list;
}

Result<Board> withFeatures(Board board, const QJsonArray& features)
{
    std::map<Point, CellLayers> added;
    Rect frame = board.bounds();
    for (const auto& value : features) {
        const QJsonObject feature = value.toObject();
        const Result<CellLayers> layer = layerIn(feature);
        if (!layer) {
            return failure(layer.error());
        }
        const std::optional<Point> cell = cellIn(feature["cell"]);
        if (!cell || !Rect{0, 0, limits::boardSide, limits::boardSide}.contains(*cell)) {
            return failure(Error{FeaturesJson::tr("The feature “%1” needs a “cell” on the board, such as [4, 2].")
                                     .arg(feature["is"].toString())});
        }
        if (!addLayer(added.try_emplace(*cell, board.layersAt(*cell)).first->second, *layer)) {
            return failure(
                Error{FeaturesJson::tr("The feature “%1” cannot share the cell [%2, %3] with the one before it.")
                          .arg(feature["is"].toString())
                          .arg(cell->x)
                          .arg(cell->y)});
        }
        frame = frame.united(Rect::spanning({}, *cell));
    }
    if (frame != board.bounds()) { // What lies beyond the rows is off the floor, like any in the void.
        board = reframed(board, frame);
    }
    for (const auto& [cell, layers] : added) {
        board.setLayers(cell, layers);
    }
    return board;
}

void putFeatures(QJsonObject& fields, const Board& board)
{
    const QJsonObject unknown = fields.take(unknownFeatureFields).toObject();
    QJsonArray list = featuresJson(board);
    for (qsizetype index = 0; !unknown.isEmpty() && index < list.size(); ++index) {
        QJsonObject known = list.at(index).toObject();
        QVariantMap feature = known.toVariantMap();
        feature.insert(unknown[takeKnownFields(known)].toObject().toVariantMap());
        list[index] = QJsonObject::fromVariantMap(feature);
    }
    putUnreservedField(fields, "features", list);
    if (board.hasSpareBoxes()) {
        putUnreservedField(fields, "spareBoxes", true);
    }
}

Result<Board> takeFeatures(FieldTaker& fields, Board board)
{
    board.setSpareBoxes(fields.takeIf("spareBoxes", &QJsonValue::isBool).toBool());
    const QJsonArray list = fields.takeIf("features", areFeatures).toArray();
    QJsonObject unknown;
    for (const auto& value : list) {
        QJsonObject feature = value.toObject();
        if (const QString key = takeKnownFields(feature); !feature.isEmpty()) {
            unknown[key] = feature;
        }
    }
    fields.rest.remove(unknownFeatureFields);
    if (!unknown.isEmpty()) {
        fields.rest[unknownFeatureFields] = unknown;
    }
    return withFeatures(std::move(board), list);
}

void putBoard(QJsonObject& fields, const Board& board)
{
    QJsonArray rows;
    for (const std::string& row : exactRowsOf(board)) {
        rows.append(QString::fromStdString(row));
    }
    fields["board"] = rows;
    putFeatures(fields, board);
}

QJsonObject boardJson(const Board& board)
{
    QJsonObject fields;
    putBoard(fields, board);
    return fields;
}

Result<Board> takeBoard(FieldTaker& fields)
{
    Rows rows;
    const QJsonArray rowValues = fields.take("board", QJsonValue::Array).toArray();
    if (rowValues.size() > limits::boardSide) {
        return failure(boardTooLarge());
    }
    for (const auto& row : rowValues) {
        rows.push_back(fields.expect("board", row, QJsonValue::String).toString().toStdString());
    }
    // We never write a space, so a board that has one was typed in the common notation.
    const bool isExact = std::ranges::none_of(rows, [](const auto& row) { return row.find(' ') != row.npos; });
    return (isExact ? boardFromExactRows(rows) : boardFromRows(rows))
        .map_error(rowsError)
        .and_then([&fields](Board board) { return takeFeatures(fields, std::move(board)); });
}

} // namespace puzzlewright
