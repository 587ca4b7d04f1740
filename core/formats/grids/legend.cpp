#include "core/formats/grids/legend.h"

#include "core/formats/grids/symbol_names.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>
#include <QStringList>
#include <QStringTokenizer>

#include <algorithm>

namespace puzzlewright {
namespace {

// Indexed by Cell.
const QStringList cellNames{"void", "wall", "floor", "target", "box", "box-on-target", "start", "start-on-target"};
// Indexed by Feature::Kind.
const QStringList featureWords{"", "ice", "hole", "one-way", "switch", "door", "teleport", "exit"};
constexpr QStringView markerPrefix = u"marker:";
const QMap<QString, QString> spelledOut{{"space", " "}, {"comma", ","}};

QString symbolSpelled(const QString& text)
{
    const QString bare = text.trimmed();
    if (isNumber(bare)) {
        return QString::number(bare.toInt());
    }
    return bare.isEmpty() ? text.left(1) : spelledOut.value(bare.toLower(), bare);
}

QString withColour(const QString& name, Colour colour)
{
    return colour == Colour::None ? name : name + u'-' + QString::fromLatin1(nameOf(colour));
}

} // namespace

Meaning Meaning::marker(const QString& name)
{
    constexpr qsizetype longestName = 40;
    return CellLayers{.markers = {name.left(longestName).toStdString()}};
}

Cell stacked(Cell below, Cell above)
{
    if (above == Cell::Void || (above == Cell::Floor && isGround(below))) {
        return below;
    }
    if (above == Cell::Target) {
        return withTarget(below);
    }
    return isGround(above) && hasTarget(below) ? withTarget(above) : above;
}

Meaning stacked(Meaning below, const Meaning& above)
{
    below.cell = stacked(below.cell, above.cell);
    below.feature = above.feature ? above.feature : below.feature;
    below.boxColour = std::max(below.boxColour, above.boxColour);
    below.targetColour = std::max(below.targetColour, above.targetColour);
    below.markers.insert(above.markers.begin(), above.markers.end());
    return below;
}

bool SymbolOrder::operator()(const QString& a, const QString& b) const
{
    const auto rank = [](const QString& symbol) {
        if (symbol.size() == 1) { // Nearly all are, and the inference compares millions.
            const bool isDigit = symbol.front() >= u'0' && symbol.front() <= u'9';
            return std::pair(!isDigit, isDigit ? symbol.front().digitValue() : 0);
        }
        bool isWhole = false;
        const int value = symbol.isEmpty() || symbol.front().isLetter() ? 0 : symbol.toInt(&isWhole);
        return std::pair(!isWhole, value);
    };
    const std::pair ranks(rank(a), rank(b));
    return ranks.first == ranks.second ? a < b : ranks.first < ranks.second;
}

Legend defaultLegend()
{
    return {{"0", Cell::Void}, {"1", Cell::Target}, {"2", Cell::Floor}, {"3", Cell::Wall}, {"4", Cell::Box}};
}

Legend wallOneLegend()
{
    return {{"0", Cell::Floor}, {"1", Cell::Wall},  {"2", Cell::Target},
            {"3", Cell::Box},   {"4", Cell::Start}, {"5", Cell::BoxOnTarget}};
}

Legend standardLegend()
{
    return {{" ", Cell::Floor},         {"-", Cell::Floor},        {"_", Cell::Floor}, {"#", Cell::Wall},
            {"W", Cell::Wall},          {".", Cell::Target},       {"$", Cell::Box},   {"b", Cell::Box},
            {"*", Cell::BoxOnTarget},   {"B", Cell::BoxOnTarget},  {"@", Cell::Start}, {"p", Cell::Start},
            {"+", Cell::StartOnTarget}, {"P", Cell::StartOnTarget}};
}

bool isNumber(QStringView symbol)
{
    bool isWhole = false;
    std::ignore = symbol.toInt(&isWhole);
    return isWhole;
}

bool hasOnlyNumbers(const Legend& legend)
{
    return std::ranges::all_of(legend, [](const auto& entry) { return isNumber(entry.first); });
}

bool hasSymbolFor(const Legend& legend, Cell cell)
{
    return std::ranges::find(legend, Meaning(cell), &Legend::value_type::second) != legend.end();
}

std::optional<Meaning> parseMeaning(QStringView text)
{
    std::optional<Meaning> whole;
    for (const QStringView part : text.trimmed().tokenize(u'+')) {
        const bool isMarker = part.startsWith(markerPrefix) && part.size() > markerPrefix.size();
        const std::optional<Meaning> meaning =
            isMarker ? Meaning::marker(part.sliced(markerPrefix.size()).toString()) : meaningNamed(part);
        if (!meaning) {
            return std::nullopt;
        }
        whole = stacked(whole.value_or(Meaning()), *meaning);
    }
    return whole;
}

Result<Legend> parseLegend(const QString& text)
{
    Legend legend;
    for (const QString& entry : text.split(u',')) {
        const qsizetype sign = entry.lastIndexOf(u'=');
        const QString symbol = sign < 0 ? QString::number(legend.size()) : symbolSpelled(entry.first(sign));
        const std::optional<Meaning> meaning = parseMeaning(QStringView(entry).sliced(sign + 1));
        if (symbol.isEmpty() || !meaning || !legend.emplace(symbol, *meaning).second) {
            return failure(Error{
                QCoreApplication::translate("Arrays", "“%1” does not fit in a legend. Give each number or letter "
                                                      "once, as in 0=floor,1=wall or X=wall,space=floor, with the "
                                                      "names %2.")
                    .arg(entry.trimmed(), (cellNames + featureWords.sliced(1) << "marker:NAME").join(", "))});
        }
    }
    return legend;
}

QString legendText(const Legend& legend)
{
    QStringList entries;
    for (const auto& [symbol, meaning] : legend) {
        entries << symbolText(symbol) + u'=' + meaningText(meaning);
    }
    return entries.join(u',');
}

QString symbolText(const QString& symbol)
{
    return spelledOut.key(symbol, symbol);
}

QString cellName(Cell cell)
{
    return cellNames[static_cast<int>(cell)];
}

QString featureName(Feature::Kind kind)
{
    return featureWords[static_cast<int>(kind)];
}

QString meaningText(const Meaning& meaning)
{
    if (meaning.isPlain()) {
        return cellName(meaning.cell);
    }
    QStringList parts;
    if (meaning.feature.kind == Feature::Kind::OneWay) {
        parts << featureName(meaning.feature.kind) + u'-' + QString::fromLatin1(nameOf(meaning.feature.towards));
    } else if (meaning.feature) {
        parts << withColour(featureName(meaning.feature.kind), meaning.feature.colour);
    }
    if (hasTarget(meaning.cell)) {
        parts << withColour(cellName(Cell::Target), meaning.targetColour);
    }
    if (hasBox(meaning.cell) || hasStart(meaning.cell)) {
        parts << withColour(cellName(hasBox(meaning.cell) ? Cell::Box : Cell::Start), meaning.boxColour);
    }
    for (const std::string& marker : meaning.markers) {
        static const QRegularExpression ofLegend("[,=+]");
        parts << markerPrefix.toString() + QString::fromStdString(marker).replace(ofLegend, "_");
    }
    return parts.join(u'+');
}

} // namespace puzzlewright
