#pragma once

#include "core/base/error.h"
#include "core/sokoban/feature.h"

#include <map>

namespace puzzlewright {

/// Numbers by their value, then all else.
struct SymbolOrder {
    bool operator()(const QString& a, const QString& b) const;
};

/// What a symbol stands for: mostly just a cell. With a feature or a marker, `Void` leaves the ground as it is.
struct Meaning : CellLayers {
    Meaning(Cell plain = Cell::Void) { cell = plain; }
    Meaning(CellLayers layers)
        : CellLayers(std::move(layers))
    {
    }

    [[nodiscard]] static Meaning marker(const QString& name);
    bool operator==(const Meaning&) const = default;
};

/// A cell once that has been put on it.
[[nodiscard]] Cell stacked(Cell below, Cell above);
[[nodiscard]] Meaning stacked(Meaning below, const Meaning& above);

/// A symbol is a number, a character or a word.
using Legend = std::map<QString, Meaning, SymbolOrder>;

/// 0 void, 1 target, 2 floor, 3 wall, 4 box. The start is then kept in the list `origin`.
[[nodiscard]] Legend defaultLegend();
/// 0 floor, 1 wall, 2 target, 3 box, 4 start, 5 box on target.
[[nodiscard]] Legend wallOneLegend();
/// The symbols of Sokoban text.
[[nodiscard]] Legend standardLegend();

[[nodiscard]] bool isNumber(QStringView symbol);
[[nodiscard]] bool hasOnlyNumbers(const Legend& legend);
[[nodiscard]] bool hasSymbolFor(const Legend& legend, Cell cell);

/// Reads what `meaningText` writes, and any other name for a cell or a mechanic.
[[nodiscard]] std::optional<Meaning> parseMeaning(QStringView text);
/// Reads `0=floor,1=wall,X=box-on-target`, or the names alone in the order of their numbers.
[[nodiscard]] Result<Legend> parseLegend(const QString& text);
[[nodiscard]] QString legendText(const Legend& legend);
/// As a legend spells it: `space` and `comma` for those two.
[[nodiscard]] QString symbolText(const QString& symbol);
/// As a legend spells it.
[[nodiscard]] QString cellName(Cell cell);
[[nodiscard]] QString featureName(Feature::Kind kind);
/// As a legend spells it: `box`, `ice+target`, `door-red` or `marker:coin`.
[[nodiscard]] QString meaningText(const Meaning& meaning);

} // namespace puzzlewright
