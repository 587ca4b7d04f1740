#include "core/formats/tiled/tiled_document.h"

#include "core/formats/common/xml.h"
#include "core/formats/grids/literals/value_tree.h"
#include "core/formats/maps/json_text.h"

#include <QJsonArray>

#include <algorithm>

namespace puzzlewright::tiled {
namespace {

/// The list in JSON that holds such elements.
QString listFor(const QString& element)
{
    static const QHash<QString, QString> lists{
        {"layer", "layers"}, {"objectgroup", "layers"}, {"group", "layers"}, {"tileset", "tilesets"},
        {"tile", "tiles"},   {"object", "objects"},     {"chunk", "chunks"}, {"property", "properties"}};
    return lists.value(element);
}

/// Where JSON has an element's content as a field of its parent.
void adopt(QJsonObject& parent, const QString& name, const QJsonObject& child)
{
    if (name == u"image") {
        parent[name] = child["source"];
    } else if (name == u"polygon") {
        QJsonArray points;
        for (const QString& point : child["points"].toString().split(u' ', Qt::SkipEmptyParts)) {
            points << QJsonObject{{"x", point.section(u',', 0, 0)}, {"y", point.section(u',', 1)}};
        }
        parent[name] = points;
    } else if (name == u"data" || name == u"properties") {
        for (const char* field : {"encoding", "compression", "data", "chunks", "properties"}) {
            if (child.contains(field)) {
                parent[field] = child[field];
            }
        }
    } else {
        parent[name] = child;
    }
}

/// The element on which the reader stands. It is left at the element's end.
QJsonObject elementAt(QXmlStreamReader& xml, int depth)
{
    const QString name = xml.name().toString();
    const bool holdsCells = name == u"data" || name == u"chunk";
    QJsonObject element{{"line", xml.lineNumber()}};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element[attribute.name()] = attribute.value().toString();
    }
    if (depth > literals::ValueTree::deepest) {
        xml.raiseError(QCoreApplication::translate("Maps", "It is nested too deeply."));
    }
    QHash<QString, QJsonArray> lists;
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        const QString child = xml.name().toString();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (!xml.isStartElement()) {
            continue;
        } else if (holdsCells && child == u"tile") {
            lists["data"] << qint64{xml.attributes().value("gid").toUInt()};
            xml.skipCurrentElement();
        } else if (const QString list = listFor(child); !list.isEmpty()) {
            lists[list] << elementAt(xml, depth + 1);
        } else {
            adopt(element, child, elementAt(xml, depth + 1));
        }
    }
    if (const char* field = holdsCells ? "data" : "value";
        (holdsCells || name == u"property") && !element.contains(field)) {
        element[field] = text;
    }
    for (const auto [list, items] : lists.asKeyValueRange()) {
        element[list] = items;
    }
    return element;
}

QJsonValue jsonOf(literals::Value value, bool notesLine)
{
    if (value.kind() == literals::Value::Kind::Word && value.toNumber()) {
        return *value.toNumber();
    }
    if (!value.isGroup()) {
        return value.toString();
    }
    if (value.at(0).key().isEmpty()) {
        QJsonArray list;
        for (const literals::Value item : value) {
            list << jsonOf(item, true);
        }
        return list;
    }
    QJsonObject record = notesLine ? QJsonObject{{"line", value.line()}} : QJsonObject();
    for (const literals::Value item : value) {
        record[item.key()] = jsonOf(item, false);
    }
    return record;
}

Result<QJsonObject> tableIn(const QString& lua)
{
    const Result<literals::ValueTree> tree = literals::ValueTree::parse(lua);
    if (!tree) {
        return failure(tree.error());
    }
    for (const literals::Value value : tree->root()) {
        if (value.isGroup() && value[u"tilewidth"] && !value.isCutShort()) {
            return jsonOf(value, true).toObject();
        }
    }
    return failure(Error{QCoreApplication::translate("Maps", "The map is damaged or cut short.")});
}

} // namespace

Result<QJsonObject> documentIn(const Source& source)
{
    const QStringView text = QStringView(source.text).trimmed();
    if (text.startsWith(u'<')) {
        QJsonObject root;
        const auto read = [&root](QXmlStreamReader& xml) {
            root = elementAt(xml, 0);
            return Result<void>();
        };
        return readXml(source, read).map([&root] { return root; });
    }
    if (text.startsWith(u'{') && text.contains(u"\":")) {
        return maps::jsonObjectIn(source.text);
    }
    return tableIn(source.text);
}

QList<std::pair<QString, QString>> propertiesOf(const QJsonObject& owner)
{
    QList<std::pair<QString, QString>> properties;
    const QJsonArray list = owner["properties"].toArray();
    for (const QJsonValue property : list) {
        properties.emplace_back(property["name"].toString(), maps::textOf(property["value"]));
    }
    const QJsonObject table = owner["properties"].toObject();
    for (auto property = table.begin(); property != table.end(); ++property) {
        properties.emplace_back(property.key(), maps::textOf(property.value()));
    }
    return properties;
}

bool isHidden(const QJsonObject& layerOrObject)
{
    const QString visible = maps::textOf(layerOrObject["visible"]);
    return visible == u"0" || visible == u"false";
}

quint32 gidOf(const QJsonValue& value)
{
    return static_cast<quint32>(static_cast<qint64>(maps::numberOf(value)));
}

} // namespace puzzlewright::tiled
