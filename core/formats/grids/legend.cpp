#include "core/formats/grids/legend.h"

#include "core/formats/grids/symbol_names.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <algorithm>

namespace puzzlewright {
namespace {

// Indexed by Cell.
const QStringList cellNames{"void", "wall", "floor", "target", "box", "box-on-target", "start", "start-on-target"};
const QMap<QString, QString> spelledOut{{"space", " "}, {"comma", ","}};

QString symbolSpelled(const QString& text)
{
    const QString bare = text.trimmed();
    if (isNumber(bare)) {
        return QString::number(bare.toInt());
    }
    return bare.isEmpty() ? text.left(1) : spelledOut.value(bare.toLower(), bare);
}

} // namespace

bool SymbolOrder::operator()(const QString& a, const QString& b) const
{
    const auto rank = [](const QString& symbol) { return std::pair(!isNumber(symbol), symbol.toInt()); };
    return rank(a) == rank(b) ? a < b : rank(a) < rank(b);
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
    return std::ranges::find(legend, cell, &Legend::value_type::second) != legend.end();
}

Result<Legend> parseLegend(const QString& text)
{
    Legend legend;
    for (const QString& entry : text.split(u',')) {
        const qsizetype sign = entry.lastIndexOf(u'=');
        const QString symbol = sign < 0 ? QString::number(legend.size()) : symbolSpelled(entry.first(sign));
        const std::optional<Cell> cell = cellNamed(QStringView(entry).sliced(sign + 1));
        if (symbol.isEmpty() || !cell || !legend.emplace(symbol, *cell).second) {
            return failure(Error{
                QCoreApplication::translate("Arrays", "“%1” does not fit in a legend. Give each number or letter "
                                                      "once, as in 0=floor,1=wall or X=wall,space=floor, with the "
                                                      "names %2.")
                    .arg(entry.trimmed(), cellNames.join(", "))});
        }
    }
    return legend;
}

QString legendText(const Legend& legend)
{
    QStringList entries;
    for (const auto& [symbol, cell] : legend) {
        entries << symbolText(symbol) + u'=' + cellName(cell);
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

} // namespace puzzlewright
