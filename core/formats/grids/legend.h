#pragma once

#include "core/base/error.h"
#include "core/sokoban/cell.h"

#include <map>

namespace puzzlewright {

/// Numbers by their value, then all else.
struct SymbolOrder {
    bool operator()(const QString& a, const QString& b) const;
};

/// What each symbol of a map stands for. A symbol is a number, a character or a word.
using Legend = std::map<QString, Cell, SymbolOrder>;

/// 0 void, 1 target, 2 floor, 3 wall, 4 box. The start is then kept in the list `origin`.
[[nodiscard]] Legend defaultLegend();
/// 0 floor, 1 wall, 2 target, 3 box, 4 start, 5 box on target.
[[nodiscard]] Legend wallOneLegend();
/// The symbols of Sokoban text.
[[nodiscard]] Legend standardLegend();

[[nodiscard]] bool isNumber(QStringView symbol);
[[nodiscard]] bool hasOnlyNumbers(const Legend& legend);
[[nodiscard]] bool hasSymbolFor(const Legend& legend, Cell cell);

/// Reads `0=floor,1=wall,X=box-on-target`, or the names alone in the order of their numbers.
[[nodiscard]] Result<Legend> parseLegend(const QString& text);
[[nodiscard]] QString legendText(const Legend& legend);
/// As a legend spells it: `space` and `comma` for those two.
[[nodiscard]] QString symbolText(const QString& symbol);
/// As a legend spells it.
[[nodiscard]] QString cellName(Cell cell);

} // namespace puzzlewright
