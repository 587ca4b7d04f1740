#include "core/formats/grids/grid_levels.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/sok/sok.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

class Levels {
    Q_DECLARE_TR_FUNCTIONS(Levels)

public:
    Levels(Findings findings, Interpretation interpretation, const Source& source)
        : m_findings(std::move(findings))
        , m_how(std::move(interpretation))
        , m_source(source)
    {
    }

    Result<OpenedPack> read(Setting setting)
    {
        const auto isOfNumbers = [this](const FoundGrid& grid) { return m_findings.isOfNumbers(grid); };
        const bool hasArrays = setting == Setting::Program && std::ranges::any_of(m_findings.grids, isOfNumbers);
        const bool isPartial = m_how.basis == Basis::None && takePartialReading();
        if (m_how.basis == Basis::None && !isPartial) {
            const Legend guess = guessLegend(m_findings);
            const bool mayGuess = m_source.options.mayGuess && !guess.empty();
            const bool isDefault = hasArrays && (!mayGuess || std::ranges::includes(defaultLegend(), guess, bySymbol));
            if (!isDefault && !mayGuess) {
                return failure(noReading(guess));
            }
            m_how.legends = {isDefault ? defaultLegend() : guess};
        }
        decode(hasArrays && m_how.levels == 0 && !isPartial && !hasBoardOfWords());
        const auto isArray = [&](const Decoded& each) { return isOfNumbers(*each.grid); };
        const char* format = hasArrays && std::ranges::all_of(m_decoded, isArray) ? "arrays" : "grids";
        return (setting == Setting::Program ? inProgram() : inPlainText()).map([&](OpenedPack opened) {
            opened.format = formatNamed(format);
            opened.symbols = symbolReading();
            opened.warnings = statements(*opened.symbols) + opened.warnings;
            return opened;
        });
    }

private:
    struct Decoded {
        const FoundGrid* grid;
        Result<Board> board;
    };

    static bool bySymbol(const Legend::value_type& a, const Legend::value_type& b)
    {
        return SymbolOrder()(a.first, b.first);
    }

    bool takePartialReading()
    {
        m_how.legends = partialLegends(m_findings, m_how.shaping, m_source.options.monitor.stop);
        return !m_how.legends.isEmpty();
    }

    [[nodiscard]] bool hasBoardOfWords() const
    {
        return std::ranges::any_of(m_findings.grids, [this](const FoundGrid& grid) {
            return grid.mayBeBoard() && !m_findings.isOfNumbers(grid);
        });
    }

    [[nodiscard]] Error noReading(const Legend& guess) const
    {
        const auto first = std::ranges::find_if(m_findings.grids, &FoundGrid::mayBeBoard);
        QStringList symbols;
        for (const auto& [symbol, cell] : guess) {
            symbols << symbolText(symbol);
        }
        return {.message = tr("Here is a grid of the symbols %1, but no reading of them gives a closed board with one "
                              "start and as many boxes as targets. Set the file's own legend.")
                               .arg(symbols.join(u' ')),
                .line = first == m_findings.grids.end() ? 0 : first->line};
    }

    /// A program has other tables too. They are passed over, unless there is nothing but such arrays to go by.
    void decode(bool takesAllArrays)
    {
        const Decoder decoder(m_how.legends.front(), m_findings.alphabet);
        for (const FoundGrid& grid : m_findings.grids) {
            Result<Board> board = decoder.boardOf(grid, m_how.shaping);
            const bool isLevel = board && isComplete(*board) && (grid.start || grid.mayBeBoard());
            if (isLevel || grid.isListed || (takesAllArrays && m_findings.isOfNumbers(grid)) ||
                decoder.resemblesBoard(grid) || (m_how.basis == Basis::None && grid.mayBeBoard())) {
                m_decoded.push_back({&grid, std::move(board)});
            }
        }
    }

    [[nodiscard]] static QString remarkOn(const FoundGrid& grid, const Board& board)
    {
        if (!board.start()) {
            return grid.start ? tr("The start %1 in “origin” is not on free floor. Are the width and the legend right?")
                                    .arg(*grid.start)
                              : tr("The map has no start. If the file lists it apart from the grid, place it by hand.");
        }
        if (!grid.start && isOpenEdged(board)) {
            return tr("The board is open at an edge. See that none of its rows is missing.");
        }
        return {};
    }

    Result<OpenedPack> inProgram()
    {
        PackCollector collector(m_source);
        collector.details() = {m_findings.title, m_findings.author};
        for (auto& [grid, board] : m_decoded) {
            if (!board) {
                collector.skip(board.error().message, grid->line);
                continue;
            }
            if (const QString remark = remarkOn(*grid, *board); !remark.isEmpty()) {
                collector.warn(remark, grid->line);
            }
            if (grid->boxCount && grid->boxCount != board->boxCount()) {
                collector.warn(tr("The map's box count is %1, but “goalList” says %2.")
                                   .arg(board->boxCount())
                                   .arg(*grid->boxCount),
                               grid->line);
            }
            const int cells = board->width() * board->height();
            Level level = importedLevel(std::move(*board));
            level.title = grid->title;
            level.author = grid->author;
            if (const auto added = collector.reserve(cells).and_then([&] { return collector.add(std::move(level)); });
                !added) {
                return failure(added.error());
            }
        }
        return collector.finish();
    }

    /// Titles, notes and solutions stand around such boards as they do in any Sokoban text.
    Result<OpenedPack> inPlainText()
    {
        std::vector<PlacedBoard> boards;
        boards.reserve(m_decoded.size());
        for (auto& [grid, board] : m_decoded) {
            const QString remark = board ? remarkOn(*grid, *board) : QString();
            boards.push_back({grid->line, grid->lastLine, std::move(board), remark});
        }
        return readSokAround(m_source, std::move(boards));
    }

    [[nodiscard]] SymbolReading symbolReading() const
    {
        SymbolReading reading{.legends = m_how.legends,
                              .isInDoubt = m_how.basis == Basis::None || m_how.isWeak || m_how.legends.size() > 1};
        Row symbols;
        for (const Decoded& each : m_decoded) {
            gather(symbols, each.grid->symbols);
            reading.hasFlatMaps = reading.hasFlatMaps || each.grid->form == FoundGrid::Form::Flat;
        }
        for (const Symbol symbol : symbols) {
            reading.symbols << m_findings.alphabet.spellingOf(symbol);
        }
        std::ranges::sort(reading.symbols, SymbolOrder());
        return reading;
    }

    [[nodiscard]] QList<Error> statements(const SymbolReading& reading) const
    {
        QList<Error> said;
        const QString taken = legendText(m_how.legends.front());
        const auto isOfArrayFormat = [](const Decoded& each) { return each.grid->isListed && each.grid->start; };
        if (m_how.basis == Basis::None && std::ranges::none_of(m_decoded, isOfArrayFormat)) {
            said << Error{tr("No reading gives a closed board with one start and as many boxes as targets, so this one "
                             "may be wrong. What the file lists apart from its grids is not read.")};
        }
        if (m_how.legends.size() > 1) {
            QStringList others;
            std::ranges::transform(m_how.legends.sliced(1), std::back_inserter(others), legendText);
            said << Error{tr("It was read as %1, but %2 fits equally well. Set the legend if that is the right one.")
                              .arg(taken, others.join(tr(" or ")))};
        } else if (m_how.basis == Basis::Inferred || !said.isEmpty()) {
            said << Error{tr("It was read as %1.").arg(taken)};
        }
        if (m_how.shaping.flatWidth == 0 && reading.hasFlatMaps) {
            said << Error{tr("Each flat map was read with the width that the file shows for it.")};
        }
        if (m_how.shaping.tabWidth != usualTabWidth) {
            said << Error{tabStatement(m_how.shaping.tabWidth)};
        }
        return said;
    }

    Findings m_findings;
    Interpretation m_how;
    const Source& m_source;
    std::vector<Decoded> m_decoded;
};

} // namespace

Result<OpenedPack> levelsOf(Findings findings, Interpretation interpretation, Setting setting, const Source& source)
{
    return Levels(std::move(findings), std::move(interpretation), source).read(setting);
}

} // namespace puzzlewright::grids
