#pragma once

#include "core/formats/grids/found_grid.h"

#include <limits>
#include <map>

namespace puzzlewright::grids {

/// All that a text leaves open about how its levels are written. It is decided for a whole collection, by which form
/// makes the most levels.
struct Form {
    /// What a list of lists or of strings holds.
    enum class Lists { AsTheyLook, Rows, FlatMaps };
    /// Which coordinates belong to a grid.
    enum class Places { Beside, None, Anywhere };
    enum class Order { ColumnFirst, RowFirst, Index };
    /// With no walls around a board, its table's blank cells are its floor, out to the table's edges.
    enum class Tables { Trimmed, Whole, PartedByEmptyRows };

    char16_t rowMark = 0;    ///< Between the rows of one string.
    char16_t cellMark = 0;   ///< Between the cells of one line.
    int cellWidth = 1;       ///< In characters, if there is no mark.
    bool hasHeadings = true; ///< Not every line of a paragraph is a row.
    Tables tables = Tables::Trimmed;
    Lists lists = Lists::AsTheyLook;
    bool stacksGrids = false; ///< The grids of a record are the layers of one level.
    Places places = Places::Beside;
    Order order = Order::ColumnFirst;
    int firstNumber = 0; ///< Of a coordinate.
};

/// Where another form would have found something else.
struct Openings {
    std::map<char16_t, int> rowMarks;   ///< How many long strings have each.
    std::map<char16_t, int> cellMarks;  ///< How many lines.
    std::map<char16_t, int> tableMarks; ///< How many lines, of tables that have blank cells.
    int longStrings = 0;
    int lines = 0;
    bool hasHeadings = false;
    bool mayBeDoubleWidth = false;
    bool hasLongRows = false;
    bool mayStack = false;
    bool hasPlaces = false;
    bool hasLoosePlaces = false;
    bool hasBarePairs = false; ///< Coordinates that do not say which number is which.
    bool isPartial = false;    ///< The search stopped at its limit.
};

/// What the finders share while they go through the texts in one form.
struct Search {
    static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

    Form form;
    std::size_t mostGrids = unlimited; ///< To try a form, a few are enough. Only such a search notes its openings.
    int flatWidth = 0;                 ///< As the user has set it.
    int file = 0;
    std::int64_t cellsLeft = 0; ///< For sizes, blocks and run lengths, in which a few bytes stand for many cells.
    qsizetype work = 0;         ///< About how many characters have been looked at.
    Findings findings;
    Openings openings;

    [[nodiscard]] bool isTrial() const { return mostGrids != unlimited; }
};

} // namespace puzzlewright::grids
