#pragma once

#include "core/formats/grids/found_grid.h"
#include "core/sokoban/board.h"

#include <array>

namespace puzzlewright::grids {

/// A legend, made ready for the symbols of one file.
class Decoder {
public:
    Decoder(Legend legend, Alphabet& alphabet);
    /// With what is certain of the findings where the legend is silent. Mechanics that are only named are held to our
    /// rules: a door with no switch is a marker.
    Decoder(const Legend& legend, Findings& findings);

    /// A start that `origin` puts on no free floor is left out.
    [[nodiscard]] Result<Board> boardOf(const FoundGrid& grid, Shaping shaping) const;
    /// Whether most of it is spelled in this legend, with walls and a piece: a level, even if a faulty one.
    [[nodiscard]] bool resemblesBoard(const FoundGrid& grid) const;
    [[nodiscard]] bool knows(Symbol symbol) const { return cellOf(symbol).has_value(); }
    [[nodiscard]] bool knowsAll(const Row& symbols) const;

private:
    [[nodiscard]] std::optional<Cell> cellOf(Symbol symbol) const;
    [[nodiscard]] Result<void> putRows(Board& board, const std::vector<Row>& rows, bool isText) const;
    [[nodiscard]] Result<void> putThings(Board& board, const std::vector<Thing>& things) const;
    void putExtras(Board& board, Point point, Symbol symbol) const;
    void putExtras(Board& board, const std::vector<Row>& rows, const std::vector<Thing>& things) const;

    Legend m_legend;
    const Alphabet& m_alphabet;
    bool m_hasVoid;
    bool m_isExact = true;
    std::array<std::optional<Cell>, 128> m_ofAscii;
    std::array<std::optional<Cell>, 128> m_ofFirstWords;
    QHash<Symbol, Cell> m_ofOthers;
    QHash<Symbol, Meaning> m_extras; ///< Of the symbols that are more than a cell.
};

} // namespace puzzlewright::grids
