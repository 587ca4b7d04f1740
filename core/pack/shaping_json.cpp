#include "core/pack/shaping_json.h"

#include "core/base/limits.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>

namespace puzzlewright {
namespace {

/// As in SVG's `points`, which keeps a file short.
QString pointsText(const QPolygonF& points)
{
    QStringList pairs;
    for (const QPointF point : points) {
        pairs << QString::number(point.x(), 'g', QLocale::FloatingPointShortest) + u',' +
                     QString::number(point.y(), 'g', QLocale::FloatingPointShortest);
    }
    return pairs.join(u' ');
}

QJsonArray ringsJson(const Shape& shape)
{
    QJsonArray rings;
    std::ranges::transform(shape, std::back_inserter(rings), pointsText);
    return rings;
}

class ShapingReader {
public:
    /// No number is larger than `furthest`.
    explicit ShapingReader(double furthest)
        : m_furthest(furthest)
    {
    }

    [[nodiscard]] bool isSound() const { return m_isSound; }

    double number(const QJsonValue& value, double least)
    {
        m_isSound = m_isSound && value.isDouble() && value.toDouble() >= least && value.toDouble() <= m_furthest;
        return value.toDouble();
    }

    QPolygonF points(const QJsonValue& text, int fewest)
    {
        QPolygonF points;
        for (const QString& pair : text.toString().simplified().split(u' ', Qt::SkipEmptyParts)) {
            bool hasX = false;
            bool hasY = false;
            points << QPointF(pair.section(u',', 0, 0).toDouble(&hasX), pair.section(u',', 1).toDouble(&hasY));
            m_isSound = m_isSound && hasX && hasY && points.last().manhattanLength() <= m_furthest;
        }
        m_isSound = m_isSound && points.size() >= fewest && (m_points += points.size()) <= 10 * limits::pointsInShape;
        return points;
    }

    Shape shape(const QJsonValue& rings)
    {
        Shape shape;
        std::ranges::transform(rings.toArray(), std::back_inserter(shape),
                               [this](const QJsonValue& ring) { return points(ring, 3); });
        return shape;
    }

    EdgeGuide guide(const QJsonValue& fields)
    {
        const QByteArray packed = QByteArray::fromBase64(fields["strengths"].toString().toLatin1());
        const bool isSmall = packed.size() > 4 && qFromBigEndian<quint32>(packed.constData()) <=
                                                      EdgeGuide::longerSide * EdgeGuide::longerSide;
        EdgeGuide guide{fields["photo"].toString(), fields["width"].toInt(),
                        isSmall ? qUncompress(packed) : QByteArray()};
        m_isSound = m_isSound && (fields.isUndefined() || (guide.width > 0 && guide.width <= guide.strengths.size()));
        return guide;
    }

private:
    double m_furthest;
    bool m_isSound = true;
    qsizetype m_points = 0;
};

} // namespace

QJsonObject toJson(const Shaping& shaping)
{
    QJsonObject object;
    const auto putList = [&object](const char* key, const auto& items, const auto& itemJson) {
        QJsonArray list;
        std::ranges::transform(items, std::back_inserter(list), itemJson);
        if (!list.isEmpty()) {
            object[QLatin1String(key)] = list;
        }
    };
    if (shaping.outline != Outline::Rectangle) {
        object["outline"] = outlineNames[static_cast<int>(shaping.outline)];
    }
    putList("rings", shaping.rings, pointsText);
    putList("figures", shaping.figures, [](const Figure& figure) {
        QJsonObject fields{{"rings", ringsJson(figure.shape)},
                           {"centre", pointsText(QList{figure.centre})},
                           {"size", figure.size},
                           {"turns", figure.turns}};
        if (figure.keepsDetail) {
            fields["keepsDetail"] = true;
        }
        return fields;
    });
    putList("kept", shaping.kept, [](const BrushStroke& stroke) {
        return QJsonObject{{"line", pointsText(stroke.line)}, {"radius", stroke.radius}};
    });
    putList("flips", shaping.flips, [](QPointF flip) { return pointsText(QList{flip}); });
    putList("corners", shaping.corners,
            [](const MovedCorner& corner) { return pointsText(QList{corner.from, corner.to}); });
    if (const EdgeGuide& guide = shaping.guide; guide.width > 0) {
        object["guide"] = QJsonObject{{"photo", guide.photo},
                                      {"width", guide.width},
                                      {"strengths", QString(qCompress(guide.strengths).toBase64())}};
    }
    return object;
}

std::optional<Shaping> shapingFromJson(const QJsonObject& object)
{
    ShapingReader read(1000); // A photo may be far higher than wide.
    const auto* outline = std::ranges::find(outlineNames, object["outline"].toString(outlineNames[0]),
                                            [](const char* name) { return QString(name); });
    Shaping shaping{static_cast<Outline>(outline - outlineNames.begin()), read.shape(object["rings"])};
    for (const QJsonValue figure : object["figures"].toArray()) {
        shaping.figures.append({read.shape(figure["rings"]), read.points(figure["centre"], 1).value(0),
                                read.number(figure["size"], 0), read.number(figure["turns"], -1),
                                figure["keepsDetail"].toBool()});
    }
    for (const QJsonValue stroke : object["kept"].toArray()) {
        shaping.kept.append({read.points(stroke["line"], 1), read.number(stroke["radius"], 0)});
    }
    for (const QJsonValue flip : object["flips"].toArray()) {
        shaping.flips << read.points(flip, 1);
    }
    for (const QJsonValue corner : object["corners"].toArray()) {
        const QPolygonF ends = read.points(corner, 2);
        shaping.corners.append({ends.value(0), ends.value(1)});
    }
    shaping.guide = read.guide(object["guide"]);
    return read.isSound() && outline != outlineNames.end() ? std::optional(shaping) : std::nullopt;
}

QJsonObject toJson(const Provenance& provenance)
{
    QJsonObject object{{"sourceKey", QString(provenance.sourceKey)}, {"ownKey", QString(provenance.ownKey)}};
    const TracedCut& traced = provenance.traced;
    if (!traced.outline.isEmpty()) {
        object["outline"] = ringsJson(traced.outline);
    }
    if (traced.tabUnit > 0) {
        QStringList segments;
        for (const auto [number, from, to] : traced.segments) {
            segments << QString("%1,%2,%3").arg(number).arg(from).arg(to);
        }
        object["mesh"] = QJsonObject{{"points", pointsText(traced.points)},
                                     {"segments", segments.join(u' ')},
                                     {"wholeSegments", traced.wholeSegmentCount},
                                     {"cells", traced.cellCount},
                                     {"tabUnit", traced.tabUnit}};
    }
    return object;
}

std::optional<Provenance> provenanceFromJson(const QJsonObject& object)
{
    static const QRegularExpression key("\\A[0-9a-f]{32}\\z");
    ShapingReader read(limits::photoPixels);
    Provenance provenance{object["sourceKey"].toString().toLatin1(),
                          object["ownKey"].toString().toLatin1(),
                          {read.shape(object["outline"])}};
    bool isSound = key.match(provenance.sourceKey).hasMatch() && key.match(provenance.ownKey).hasMatch();
    if (const QJsonValue mesh = object["mesh"]; !mesh.isUndefined()) {
        TracedCut& traced = provenance.traced;
        traced.points = read.points(mesh["points"], 2);
        traced.wholeSegmentCount = static_cast<int>(read.number(mesh["wholeSegments"], 0));
        traced.cellCount = static_cast<int>(read.number(mesh["cells"], 0));
        traced.tabUnit = read.number(mesh["tabUnit"], 1);
        const auto isPoint = [&traced](int index) { return index >= 0 && index < traced.points.size(); };
        for (const QString& segment : mesh["segments"].toString().split(u' ', Qt::SkipEmptyParts)) {
            const auto part = [&segment](int index) { return segment.section(u',', index, index).toInt(); };
            traced.segments.append({part(0), part(1), part(2)});
            isSound = isSound && isPoint(part(1)) && isPoint(part(2)) && part(1) != part(2);
        }
        isSound = isSound && traced.segments.size() <= 2 * traced.points.size();
    }
    return isSound && read.isSound() ? std::optional(provenance) : std::nullopt;
}

} // namespace puzzlewright
