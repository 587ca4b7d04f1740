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

inline constexpr Symbol firstWord = QChar::LastValidCodePoint + 1;
/// It may follow an emoji, and is no cell.
inline constexpr char16_t emojiStyle = 0xfe0f;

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

/// Something at a cell, by its name or number.
struct Thing {
    Point cell;
    Symbol symbol = 0;
};

/// A candidate with its layers stacked.
struct FoundGrid {
    enum class Form { Text, Cells, Flat };
    enum class Fault { None, NotLiteral, CutShort, Computed, Other };

    Form form = Form::Text;
    std::vector<Row> rows;     ///< One, if the form is flat.
    std::vector<Thing> things; ///< On top of the rows. What each is, is certain.
    int file = 0;
    int line = 0;
    int lastLine = 0;
    std::size_t family = 0; ///< The same for those that stand in like places. Zero if there is nothing to go by.
    Row symbols;            ///< Those of the rows, each once, from `noteSymbols`.
    int ownWidth = 0;       ///< Of a flat map, by a `width` beside it, by how it was typed, or by its walls.
    Fault fault = Fault::None;
    QString otherFault;
    bool isListed = false;     ///< The file says that it is a map, whatever it looks like.
    bool isOnlyListed = false; ///< Its file has coordinates, and no grid.
    bool isWholeTable = false; ///< Its edges are given, so it needs no walls.
    bool hasSpareBoxes = false;
    std::optional<int> start;    ///< From `origin`, as an index in reading order.
    std::optional<int> boxCount; ///< From `goalList`.
    QString title;
    QString author;
    QString notes;

    void noteSymbols();
    /// Large enough, with neither too few symbols nor too many.
    [[nodiscard]] bool mayBeBoard() const;
    /// A cell to a symbol: without tabs, indentation, or the spaces between spaced cells. It may return `room`.
    [[nodiscard]] const std::vector<Row>& shaped(Shaping shaping, std::vector<Row>& room) const;
    /// Where `start` lies in those rows. It may be outside them.
    [[nodiscard]] std::optional<Point> startIn(const std::vector<Row>& shapedRows) const;
};

/// Where the grids stand, and so what else their files say about them.
enum class Setting { Layers, Program, PlainText };

/// The candidates of all the files that are opened together.
struct Findings {
    Setting setting = Setting::Layers;
    std::vector<FoundGrid> grids;
    Alphabet alphabet;
    ArrayLayout stated;      ///< By our own exports.
    Legend known;            ///< By a tileset or the like. It is taken exactly.
    Legend named;            ///< By the things' own names, which need not mean quite our rules.
    Legend suggested;        ///< By constants and comments. It may be wrong.
    bool marksExtras = true; ///< A rare symbol that has no part in the game is a marker, and not floor.
    bool hasCoordinates = false;
    bool hasOtherOrder = false; ///< Of the coordinates, which fits as well.
    QString title;
    QString author;

    [[nodiscard]] bool isOfNumbers(const FoundGrid& grid) const;
    /// By `known` or `named`. Null if it has to be worked out.
    [[nodiscard]] const Meaning* certainMeaningOf(Symbol symbol) const;
    /// That legend, with `known` and `named` where it is silent.
    [[nodiscard]] Legend withCertainties(Legend legend) const;
};

[[nodiscard]] int widthOf(const std::vector<Row>& rows);
/// Adds those of `row` that `set` lacks, until it holds more than any board has.
void gather(Row& set, std::u32string_view row);

[[nodiscard]] inline bool holds(std::u32string_view set, Symbol symbol)
{
    return set.find(symbol) != std::u32string_view::npos;
}

} // namespace puzzlewright::grids
