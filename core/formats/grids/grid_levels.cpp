#include "core/formats/grids/grid_levels.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/roll_call.h"
#include "core/formats/sok/sok.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

class Levels {
    Q_DECLARE_TR_FUNCTIONS(Levels)

public:
    Levels(Findings findings, std::span<const Source> sources)
        : m_findings(std::move(findings))
        , m_sources(sources)
        , m_options(sources.front().options)
        , m_how(interpret(m_findings, m_options))
    {
    }

    std::vector<Result<OpenedPack>> read()
    {
        const auto isOfNumbers = [this](const FoundGrid& grid) { return m_findings.isOfNumbers(grid); };
        const bool hasArrays =
            m_findings.setting == Setting::Program && std::ranges::any_of(m_findings.grids, isOfNumbers);
        const bool isPartial = m_how.basis == Basis::None && takePartialReading();
        if (const auto taken = m_how.basis == Basis::None && !isPartial ? takeGuess(hasArrays) : Result<void>();
            !taken) {
            return {m_sources.size(), failure(taken.error())};
        }
        m_decoded = accountFor(m_findings, m_how, hasArrays && m_how.levels == 0 && !isPartial && !hasBoardOfWords(),
                               m_options.monitor.stop);
        const bool isArrays = hasArrays && std::ranges::all_of(m_decoded, [&](const Decoded& each) {
                                  return isOfNumbers(*each.grid) || each.grid->rows.empty();
                              });
        const SymbolReading reading = symbolReading();
        QList<Error> unsaid = statements(reading);
        std::vector<std::vector<Decoded>> byFile(m_sources.size());
        for (Decoded& each : m_decoded) {
            byFile[each.grid->file].push_back(std::move(each));
        }
        std::vector<Result<OpenedPack>> results;
        for (std::size_t file = 0; file < m_sources.size(); ++file) {
            Result<OpenedPack>& opened = results.emplace_back(m_findings.setting == Setting::PlainText
                                                                  ? inPlainText(byFile[file], m_sources[file])
                                                                  : collected(byFile[file], m_sources[file]));
            if (opened) {
                const bool isSelfEvident = m_how.basis == Basis::Given && m_options.arrays.legend.empty() &&
                                           m_findings.setting == Setting::Layers && unsaid.isEmpty() &&
                                           m_sources.size() == 1;
                opened->format =
                    m_findings.setting == Setting::Layers ? nullptr : formatNamed(isArrays ? "arrays" : "grids");
                opened->symbols = isSelfEvident ? std::nullopt : std::optional(reading);
                opened->warnings = std::exchange(unsaid, {}) + opened->warnings;
            }
        }
        return results;
    }

private:
    static bool bySymbol(const Legend::value_type& a, const Legend::value_type& b)
    {
        return SymbolOrder()(a.first, b.first);
    }

    bool takePartialReading()
    {
        m_how.legends = partialLegends(m_findings, m_how.shaping, m_options.monitor.stop);
        return !m_how.legends.isEmpty();
    }

    Result<void> takeGuess(bool hasArrays)
    {
        const Legend guess = guessLegend(m_findings);
        const bool mayGuess = m_options.mayGuess && !guess.empty();
        const bool isDefault = hasArrays && (!mayGuess || std::ranges::includes(defaultLegend(), guess, bySymbol));
        const bool hasCertainPieces =
            m_findings.setting == Setting::Layers &&
            std::ranges::any_of(m_findings.grids, [](const FoundGrid& grid) { return !grid.things.empty(); });
        if (!isDefault && !mayGuess && !hasCertainPieces && !guess.empty()) {
            return failure(noReading(guess));
        }
        m_how.legends = {isDefault ? defaultLegend() : guess};
        return {};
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

    [[nodiscard]] QString remarkOn(const FoundGrid& grid, const Board& board) const
    {
        if (!board.start() && (m_findings.setting != Setting::Layers || m_how.basis != Basis::Given)) {
            return grid.start ? tr("The start %1 in “origin” is not on free floor. Are the width and the legend right?")
                                    .arg(*grid.start)
                              : tr("The map has no start. If the file lists it apart from the grid, place it by hand.");
        }
        if (!grid.start && !m_how.edgeBlocks && m_findings.setting != Setting::Layers && isOpenEdged(board)) {
            return tr("The board is open at an edge. See that none of its rows is missing.");
        }
        return {};
    }

    Result<OpenedPack> collected(std::vector<Decoded>& decoded, const Source& source) const
    {
        PackCollector collector(source);
        collector.details() = {m_findings.title, m_findings.author};
        for (auto& [grid, board] : decoded) {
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
            level.notes = grid->notes;
            if (const auto added = collector.reserve(cells).and_then([&] { return collector.add(std::move(level)); });
                !added) {
                return failure(added.error());
            }
        }
        return collector.finish();
    }

    /// Titles, notes and solutions stand around such boards as they do in any Sokoban text.
    Result<OpenedPack> inPlainText(std::vector<Decoded>& decoded, const Source& source) const
    {
        std::vector<PlacedBoard> boards;
        boards.reserve(decoded.size());
        for (auto& [grid, board] : decoded) {
            const QString remark = board ? remarkOn(*grid, *board) : QString();
            boards.push_back({grid->line, grid->lastLine, std::move(board), remark});
        }
        return readSokAround(source, std::move(boards));
    }

    [[nodiscard]] SymbolReading symbolReading() const
    {
        SymbolReading reading{.legends = m_how.legends,
                              .isInDoubt = m_how.basis == Basis::None || m_how.isWeak || m_how.legends.size() > 1 ||
                                           m_findings.hasOtherOrder,
                              .hasCoordinates = m_findings.hasCoordinates};
        for (Legend& legend : reading.legends) {
            legend = m_findings.withCertainties(legend);
        }
        Row symbols;
        for (const Decoded& each : m_decoded) {
            gather(symbols, each.grid->symbols);
            for (const Thing& thing : each.grid->things) {
                gather(symbols, {&thing.symbol, 1});
            }
            reading.hasFlatMaps = reading.hasFlatMaps || each.grid->form == FoundGrid::Form::Flat;
        }
        for (const Symbol symbol : symbols) {
            reading.symbols << m_findings.alphabet.spellingOf(symbol);
        }
        std::ranges::sort(reading.symbols, SymbolOrder());
        return reading;
    }

    /// But for those that the file itself calls markers.
    [[nodiscard]] QStringList markerNames() const
    {
        constexpr qsizetype mostNamed = 12;
        Markers markers;
        for (const Decoded& each : m_decoded) {
            if (each.board) {
                for (const auto& [point, names] : each.board->markers()) {
                    markers.insert(names.begin(), names.end());
                }
            }
        }
        for (const auto& [symbol, meaning] : m_findings.known) {
            std::ranges::for_each(meaning.markers, [&markers](const std::string& name) { markers.erase(name); });
        }
        QStringList names;
        std::ranges::transform(markers, std::back_inserter(names), QString::fromStdString);
        return names.mid(0, mostNamed);
    }

    [[nodiscard]] bool areAsMany(Symbol one, Symbol other) const
    {
        return std::ranges::all_of(m_decoded, [=](const Decoded& each) {
            std::ptrdiff_t lead = 0;
            for (const Row& row : each.grid->rows) {
                lead += std::ranges::count(row, one) - std::ranges::count(row, other);
            }
            return lead == 0;
        });
    }

    /// A reading has one sort of box. It takes a second sort and its targets for boxes on targets and for something
    /// with no part in the game.
    [[nodiscard]] std::optional<std::pair<QString, QString>> secondColour() const
    {
        Row symbols;
        std::ranges::for_each(m_decoded, [&symbols](const Decoded& each) { gather(symbols, each.grid->symbols); });
        const auto symbolsOf = [&](auto test) {
            Row found = symbols;
            std::erase_if(found, [&](Symbol symbol) {
                const auto entry = m_how.legends.front().find(m_findings.alphabet.spellingOf(symbol));
                return entry == m_how.legends.front().end() || !test(entry->second);
            });
            return found;
        };
        const Row idle =
            symbolsOf([](const Meaning& each) { return each.cell <= Cell::Floor && each.cell != Cell::Wall; });
        for (const Symbol one : symbolsOf([](const Meaning& each) { return each == Meaning(Cell::BoxOnTarget); })) {
            const auto other = std::ranges::find_if(idle, [&](Symbol each) { return areAsMany(one, each); });
            if (other != idle.end()) {
                return std::pair(m_findings.alphabet.spellingOf(one), m_findings.alphabet.spellingOf(*other));
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] QList<Error> statements(const SymbolReading& reading) const
    {
        QList<Error> said;
        const QString taken = legendText(m_how.legends.front());
        const auto isOfArrayFormat = [](const Decoded& each) { return each.grid->isListed && each.grid->start; };
        if (m_how.basis == Basis::None && std::ranges::none_of(m_decoded, isOfArrayFormat)) {
            said << Error{tr("No reading gives a closed board with one start and as many boxes as targets, so this one "
                             "may be wrong.")};
        }
        if (m_how.legends.size() > 1) {
            QStringList others;
            std::ranges::transform(m_how.legends.sliced(1), std::back_inserter(others), legendText);
            said << Error{tr("It was read as %1, but %2 fits equally well. Set the legend if that is the right one.")
                              .arg(taken, others.join(tr(" or ")))};
        } else if ((m_how.basis == Basis::Inferred || !said.isEmpty()) && !taken.isEmpty()) {
            said << Error{tr("It was read as %1.").arg(taken)};
        }
        const bool isOwnLegend = m_how.basis != Basis::Inferred && m_options.arrays.legend.empty();
        if (const auto pair = isOwnLegend ? std::nullopt : secondColour()) {
            said << Error{tr("Each level has as many of “%1” as of “%2”. If they are boxes and targets of another "
                             "colour, set the legend.")
                              .arg(pair->first, pair->second)};
        }
        if (const QStringList markers = markerNames(); !markers.isEmpty()) {
            said << Error{markerWarning(markers)};
        }
        if (m_how.edgeBlocks && m_findings.setting != Setting::Layers) {
            said << Error{tr("The boards have no walls around them, so their edges block.")};
        }
        if (m_how.shaping.flatWidth == 0 && reading.hasFlatMaps) {
            said << Error{tr("Each flat map was read with the width that the file shows for it.")};
        }
        if (m_how.shaping.tabWidth != usualTabWidth) {
            said << Error{tabStatement(m_how.shaping.tabWidth)};
        }
        if (m_findings.hasOtherOrder) {
            said << Error{tr("The coordinates also fit with column and row swapped, or counted otherwise. See that the "
                             "pieces are where they belong.")};
        }
        return said;
    }

    Findings m_findings;
    std::span<const Source> m_sources;
    const ReadOptions& m_options;
    Interpretation m_how;
    std::vector<Decoded> m_decoded;
};

} // namespace

Result<OpenedPack> levelsOf(Findings findings, const Source& source)
{
    return std::move(levelsOfEach(std::move(findings), {&source, 1}).front());
}

std::vector<Result<OpenedPack>> levelsOfEach(Findings findings, std::span<const Source> sources)
{
    return sources.empty() ? std::vector<Result<OpenedPack>>() : Levels(std::move(findings), sources).read();
}

QString markerWarning(const QStringList& names)
{
    return Levels::tr("These have no rule here and became markers, which the verdict ignores: %1.")
        .arg(names.join(", "));
}

} // namespace puzzlewright::grids
