#pragma once

#include "core/formats/grids/legend.h"
#include "core/formats/grids/literals/value_tree.h"

#include <QHash>

namespace puzzlewright::grids {

/// What a program says beside a grid.
struct Fact {
    enum class Kind { None, Title, Name, Author, Width, Height, Places, Xs, Ys, Columns, Rows, Typed };

    Kind kind = Kind::None;
    QString thing;         ///< What lies at those places, as a legend spells it.
    bool isLoose = false;  ///< Nothing says that it belongs to the grid, or what it is.
    bool isMarker = false; ///< Its name says nothing, so it counts only within a level's own record.
    literals::Value value;
    std::size_t draftsBefore = 0;

    [[nodiscard]] bool isOfPlaces() const { return kind >= Kind::Places; }
};

/// Knows facts by their keys. It remembers those that it has met, so their texts must outlive it.
class FactReader {
public:
    [[nodiscard]] std::optional<Fact> factIn(literals::Value item);

private:
    [[nodiscard]] const Fact& roleOf(QStringView name);

    QHash<QStringView, Fact> m_roles;
};

} // namespace puzzlewright::grids
