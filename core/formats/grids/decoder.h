#pragma once

#include "core/formats/grids/found_grid.h"
#include "core/sokoban/board.h"

#include <array>

namespace puzzlewright::grids {

/// A legend, made ready for the symbols of one file.
class Decoder {
public:
    Decoder(Legend legend, Alphabet& alphabet);

    /// A start that `origin` puts on no free floor is left out.
    [[nodiscard]] Result<Board> boardOf(const FoundGrid& grid, Shaping shaping) const;
    /// Whether most of it is spelled in this legend, with walls and a piece: a level, even if a faulty one.
    [[nodiscard]] bool resemblesBoard(const FoundGrid& grid) const;
    [[nodiscard]] bool knowsAll(const Row& symbols) const;

private:
    [[nodiscard]] std::optional<Cell> cellOf(Symbol symbol) const;

    Legend m_legend;
    const Alphabet& m_alphabet;
    bool m_hasVoid;
    std::array<std::optional<Cell>, 128> m_ofAscii;
    QHash<Symbol, Cell> m_ofOthers;
};

} // namespace puzzlewright::grids
