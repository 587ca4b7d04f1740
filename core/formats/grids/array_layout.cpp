#include "core/formats/grids/array_layout.h"

#include <QCoreApplication>
#include <QStringList>

namespace puzzlewright {
namespace {

// Indexed by Cell.
const QStringList cellNames{"void", "wall", "floor", "target", "box", "box-on-target", "start", "start-on-target"};

} // namespace

Legend defaultLegend()
{
    return {{0, Cell::Void}, {1, Cell::Target}, {2, Cell::Floor}, {3, Cell::Wall}, {4, Cell::Box}};
}

Legend wallOneLegend()
{
    return {{0, Cell::Floor}, {1, Cell::Wall},  {2, Cell::Target},
            {3, Cell::Box},   {4, Cell::Start}, {5, Cell::BoxOnTarget}};
}

Result<Legend> parseLegend(const QString& text)
{
    Legend legend;
    for (const QString& entry : text.split(u',')) {
        bool isNumber = true;
        const int number =
            entry.contains(u'=') ? entry.section(u'=', 0, 0).toInt(&isNumber) : static_cast<int>(legend.size());
        const qsizetype cell = cellNames.indexOf(entry.section(u'=', -1).simplified().toLower().replace(u' ', u'-'));
        if (!isNumber || cell < 0 || legend.contains(number)) {
            return failure(
                Error{QCoreApplication::translate("Arrays", "“%1” does not fit in a legend. Give each number "
                                                            "once, as in 0=floor,1=wall, with the names %2.")
                          .arg(entry.trimmed(), cellNames.join(", "))});
        }
        legend.insert(number, static_cast<Cell>(cell));
    }
    return legend;
}

QString legendText(const Legend& legend)
{
    QStringList entries;
    for (const auto [number, cell] : legend.asKeyValueRange()) {
        entries << QString::number(number) + u'=' + cellNames[static_cast<int>(cell)];
    }
    return entries.join(u',');
}

} // namespace puzzlewright
