#include "core/formats/grids/decoder.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright::grids {
namespace {

struct Decoding {
    Q_DECLARE_TR_FUNCTIONS(Decoding)
};

Error faultOf(const FoundGrid& grid)
{
    if (grid.fault == FoundGrid::Fault::Computed) {
        return {Decoding::tr("The program computes some of the map's rows. Write them out.")};
    }
    return {grid.fault == FoundGrid::Fault::CutShort
                ? Decoding::tr("The file ends in the middle of the map.")
                : Decoding::tr("The map holds something other than whole numbers or single letters.")};
}

Error unknownSymbol(const QString& symbol, const Legend& legend)
{
    return {(isNumber(symbol) ? Decoding::tr("The number %1 is not in the legend %2. Set the file's own legend.")
                              : Decoding::tr("The symbol “%1” is not in the legend %2. Set the file's own legend."))
                .arg(symbolText(symbol), legendText(legend))};
}

} // namespace

Decoder::Decoder(Legend legend, Alphabet& alphabet)
    : m_legend(std::move(legend))
    , m_alphabet(alphabet)
    , m_hasVoid(hasSymbolFor(m_legend, Cell::Void))
{
    for (const auto& [spelling, cell] : m_legend) {
        if (const Symbol symbol = alphabet.symbolFor(spelling); symbol < m_ofAscii.size()) {
            m_ofAscii[symbol] = cell;
        } else {
            m_ofOthers.insert(symbol, cell);
        }
    }
}

std::optional<Cell> Decoder::cellOf(Symbol symbol) const
{
    if (symbol < m_ofAscii.size()) {
        return m_ofAscii[symbol];
    }
    return m_ofOthers.contains(symbol) ? std::optional(m_ofOthers[symbol]) : std::nullopt;
}

Result<Board> Decoder::boardOf(const FoundGrid& grid, Shaping shaping) const
{
    if (grid.fault != FoundGrid::Fault::None) {
        return failure(faultOf(grid));
    }
    const std::vector<Row> rows = grid.shaped(shaping);
    const int width = widthOf(rows);
    if (width > limits::boardSide || rows.size() > limits::boardSide) {
        return failure(boardTooLarge());
    }
    const bool isText = grid.form == FoundGrid::Form::Text;
    Board board(width, static_cast<int>(rows.size()));
    for (int y = 0; y < board.height(); ++y) {
        const std::size_t indent = isText ? std::min(rows[y].size(), rows[y].find_first_not_of(U' ')) : 0;
        for (auto x = static_cast<int>(indent); x < std::ssize(rows[y]); ++x) {
            const std::optional<Cell> cell = cellOf(rows[y][x]);
            if (!cell) {
                return failure(unknownSymbol(m_alphabet.spellingOf(rows[y][x]), m_legend));
            }
            if (hasStart(*cell) && board.start()) {
                return failure(Error{Decoding::tr("The map has several starts. Is the legend right?")});
            }
            board.set({x, y}, *cell);
        }
        for (auto x = static_cast<int>(rows[y].size()); x < width && !isText && !m_hasVoid; ++x) {
            board.set({x, y}, Cell::Floor);
        }
    }
    if (const std::optional<Point> start = grid.startIn(rows); start && !board.start() && isFree(board.at(*start))) {
        board.set(*start, withStart(board.at(*start)));
    }
    if (!m_hasVoid) { // Then what lies outside the walls is written as floor.
        board = withVoidOutside(std::move(board));
    }
    return isText ? trimmed(board) : board;
}

bool Decoder::resemblesBoard(const FoundGrid& grid) const
{
    int cells = 0;
    int known = 0;
    int walls = 0;
    bool hasPiece = false;
    for (const Row& row : grid.rows) {
        for (const Symbol symbol : row) {
            const std::optional<Cell> cell = symbol == U'\t' ? Cell::Void : cellOf(symbol);
            cells += symbol == U' ' || cell == Cell::Void ? 0 : 1;
            known += cell && symbol != U' ' && cell != Cell::Void ? 1 : 0;
            walls += cell == Cell::Wall ? 1 : 0;
            hasPiece = hasPiece || !cell || *cell > Cell::Floor;
        }
    }
    if (grid.fault == FoundGrid::Fault::Computed) {
        return hasPiece && known == cells && walls >= 2 && cells > walls + 1;
    }
    const auto isRim = [&grid](const Row& row) {
        Row symbols;
        gather(symbols, std::u32string_view(row).substr(0, grid.form == FoundGrid::Form::Flat ? 4 : row.size()));
        return symbols.size() <= (grid.form == FoundGrid::Form::Text ? 3 : 2);
    };
    return hasPiece && grid.mayBeBoard() && (isRim(grid.rows.front()) || isRim(grid.rows.back())) &&
           10 * known >= 7 * cells && 5 * walls >= std::min(cells, 200);
}

bool Decoder::knowsAll(const Row& symbols) const
{
    return std::ranges::all_of(symbols, [this](Symbol symbol) { return cellOf(symbol).has_value(); });
}

} // namespace puzzlewright::grids
