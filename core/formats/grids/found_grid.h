#pragma once

#include "core/formats/common/fit.h"
#include "core/formats/grids/array_layout.h"
#include "core/sokoban/geometry.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <string>
#include <vector>

/// Rectangles of symbols as a text holds them, before anyone knows what the symbols mean.
namespace puzzlewright::grids {

/// A character, or past the last of those a longer number or word of the `Alphabet`.
using Symbol = char32_t;
using Row = std::u32string;

class Alphabet {
public:
    /// No text at all is a space.
    [[nodiscard]] Symbol symbolFor(QStringView spelling);
    [[nodiscard]] QString spellingOf(Symbol symbol) const;

private:
    QStringList m_words;
    QHash<QString, Symbol> m_symbols;
};

/// What a file leaves open about where its cells lie.
struct Shaping {
    int tabWidth = usualTabWidth;
    int flatWidth = ArrayLayout::defaultWidth; ///< 0: each flat map's own.
};

struct FoundGrid {
    enum class Form { Text, Cells, Flat };
    enum class Fault { None, NotLiteral, CutShort, Computed };

    /// What a row needs in case it turns out to be a whole flat map.
    struct RowNote {
        int line = 0;
        int typedWidth = 0; ///< The cells on its first line, if it has several.
        Fault fault = Fault::None;
    };

    Form form = Form::Text;
    std::vector<Row> rows; ///< One, if the form is flat.
    int line = 0;
    int lastLine = 0;
    Row symbols;      ///< Each once, from `noteSymbols`.
    int ownWidth = 0; ///< Of a flat map, by a `width` beside it or by how it was typed.
    Fault fault = Fault::None;
    bool isListed = false;       ///< The file says that it is a map, whatever it looks like.
    std::optional<int> start;    ///< From `origin`, as an index in reading order.
    std::optional<int> boxCount; ///< From `goalList`.
    QString title;
    QString author;
    std::vector<RowNote> rowNotes;

    void noteSymbols();
    /// Large enough, with neither too few symbols nor too many.
    [[nodiscard]] bool mayBeBoard() const;
    /// A cell to a symbol: without tabs, indentation, or the spaces between spaced cells.
    [[nodiscard]] std::vector<Row> shaped(Shaping shaping) const;
    /// Where `start` lies in those rows. It may be outside them.
    [[nodiscard]] std::optional<Point> startIn(const std::vector<Row>& shapedRows) const;
};

struct Findings {
    std::vector<FoundGrid> grids;
    Alphabet alphabet;
    ArrayLayout stated; ///< By our own exports.
    Legend suggested;   ///< By the names in the file.
    QString title;
    QString author;

    [[nodiscard]] bool isOfNumbers(const FoundGrid& grid) const;
};

[[nodiscard]] int widthOf(const std::vector<Row>& rows);
/// Adds those of `row` that `set` lacks, until it holds more than any board has.
void gather(Row& set, std::u32string_view row);

[[nodiscard]] inline bool holds(std::u32string_view set, Symbol symbol)
{
    return set.find(symbol) != std::u32string_view::npos;
}

} // namespace puzzlewright::grids
