#include "core/formats/grids/decoder.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/grids/named_mechanics.h"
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
    switch (grid.fault) {
    case FoundGrid::Fault::Computed:
        return {Decoding::tr("The program computes some of the map's rows. Write them out.")};
    case FoundGrid::Fault::CutShort:
        return {Decoding::tr("The file ends in the middle of the map.")};
    case FoundGrid::Fault::NotLiteral:
        return {Decoding::tr("The map holds something other than whole numbers or single letters.")};
    default:
        return {grid.otherFault.isEmpty()
                    ? Decoding::tr("It stands among the levels, but has no board that can be read.")
                    : grid.otherFault};
    }
}

Error severalStarts()
{
    return {Decoding::tr("The map has several starts. Is the legend right?")};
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
    for (const auto& [spelling, meaning] : m_legend) {
        const Symbol symbol = alphabet.symbolFor(spelling);
        const Cell cell = meaning.cell == Cell::Void && !meaning.isPlain() ? Cell::Floor : meaning.cell;
        if (symbol < m_ofAscii.size()) {
            m_ofAscii[symbol] = cell;
        } else if (symbol - firstWord < m_ofFirstWords.size()) {
            m_ofFirstWords[symbol - firstWord] = cell;
        } else {
            m_ofOthers.insert(symbol, cell);
        }
        if (!meaning.isPlain()) {
            m_extras.insert(symbol, meaning);
        }
    }
}

Decoder::Decoder(const Legend& legend, Findings& findings)
    : Decoder(findings.withCertainties(legend), findings.alphabet)
{
    m_isExact = std::ranges::all_of(m_legend, [&findings](const auto& entry) {
        return entry.second.isPlain() || findings.known.contains(entry.first);
    });
}

std::optional<Cell> Decoder::cellOf(Symbol symbol) const
{
    if (symbol < m_ofAscii.size()) {
        return m_ofAscii[symbol];
    }
    if (symbol - firstWord < m_ofFirstWords.size()) {
        return m_ofFirstWords[symbol - firstWord];
    }
    const auto other = m_ofOthers.constFind(symbol);
    return other == m_ofOthers.cend() ? std::nullopt : std::optional(*other);
}

Result<Board> Decoder::boardOf(const FoundGrid& grid, Shaping shaping) const
{
    if (grid.fault != FoundGrid::Fault::None) {
        return failure(faultOf(grid));
    }
    std::vector<Row> room;
    const std::vector<Row>& rows = grid.shaped(shaping, room);
    const int width = widthOf(rows);
    if (width > limits::boardSide || rows.size() > limits::boardSide) {
        return failure(boardTooLarge());
    }
    const bool isText = grid.form == FoundGrid::Form::Text;
    Board board(width, static_cast<int>(rows.size()));
    if (const auto put = putRows(board, rows, isText).and_then([&] { return putThings(board, grid.things); }); !put) {
        return failure(put.error());
    }
    if (const std::optional<Point> start = grid.startIn(rows); start && !board.start() && isFree(board.at(*start))) {
        board.set(*start, withStart(board.at(*start)));
    }
    if (!m_extras.isEmpty()) {
        putExtras(board, rows, grid.things);
    }
    board.setSpareBoxes(grid.hasSpareBoxes);
    if (!m_hasVoid || holds(grid.symbols, U' ')) { // Then what lies outside the walls is written as floor.
        board = withVoidOutside(std::move(board));
    }
    if (isText && usedArea(board) != board.bounds()) {
        return trimmed(board);
    }
    return board;
}

Result<void> Decoder::putRows(Board& board, const std::vector<Row>& rows, bool isText) const
{
    for (int y = 0; y < board.height(); ++y) {
        const std::size_t indent = isText ? std::min(rows[y].size(), rows[y].find_first_not_of(U' ')) : 0;
        for (auto x = static_cast<int>(indent); x < std::ssize(rows[y]); ++x) {
            const std::optional<Cell> cell = cellOf(rows[y][x]);
            if (!cell) {
                return failure(unknownSymbol(m_alphabet.spellingOf(rows[y][x]), m_legend));
            }
            if (hasStart(*cell) && board.start()) {
                return failure(severalStarts());
            }
            board.set({x, y}, *cell);
        }
        for (auto x = static_cast<int>(rows[y].size()); x < board.width() && !isText && !m_hasVoid; ++x) {
            board.set({x, y}, Cell::Floor);
        }
    }
    return {};
}

Result<void> Decoder::putThings(Board& board, const std::vector<Thing>& things) const
{
    for (const auto& [point, symbol] : things) {
        const auto extra = m_extras.constFind(symbol);
        const Cell cell = extra == m_extras.cend() ? cellOf(symbol).value_or(Cell::Void) : extra->cell;
        const Cell below = board.at(point);
        if (cell == Cell::Void || (cell <= Cell::Floor && !board.bounds().contains(point))) {
            continue;
        }
        const bool isTaken = (hasBox(cell) && hasStart(below)) || (hasStart(cell) && hasBox(below));
        if (!board.bounds().contains(point) || (cell > Cell::Floor && below == Cell::Wall) || isTaken) {
            return failure(Error{Decoding::tr("“%1” is listed in column %2 of row %3, where there is no room for it.")
                                     .arg(m_alphabet.spellingOf(symbol))
                                     .arg(point.x + 1)
                                     .arg(point.y + 1)});
        }
        if (hasStart(cell) && board.start() && board.start() != point) {
            return failure(severalStarts());
        }
        board.set(point, stacked(below, cell));
    }
    return {};
}

void Decoder::putExtras(Board& board, Point point, Symbol symbol) const
{
    const auto extra = m_extras.constFind(symbol);
    if (extra == m_extras.cend() || !board.bounds().contains(point) || (!m_isExact && !isGround(board.at(point)))) {
        return;
    }
    CellLayers layers = stacked(Meaning(board.layersAt(point)), *extra);
    layers.cell = board.at(point);
    board.setLayers(point, layers);
}

void Decoder::putExtras(Board& board, const std::vector<Row>& rows, const std::vector<Thing>& things) const
{
    for (const Point point : board.bounds()) {
        putExtras(board, point, point.x < std::ssize(rows[point.y]) ? rows[point.y][point.x] : 0);
    }
    for (const Thing& thing : things) {
        putExtras(board, thing.cell, thing.symbol);
    }
    if (!m_isExact) {
        settleNamedMechanics(board);
    }
}

bool Decoder::resemblesBoard(const FoundGrid& grid) const
{
    int cells = 0;
    int known = 0;
    int walls = 0;
    bool hasPiece = !grid.things.empty();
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
    return std::ranges::all_of(symbols, [this](Symbol symbol) { return knows(symbol); });
}

} // namespace puzzlewright::grids
