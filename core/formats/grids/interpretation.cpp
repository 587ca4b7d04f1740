#include "core/formats/grids/interpretation.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/inference.h"
#include "core/formats/grids/symbol_names.h"
#include "core/sokoban/validation.h"

#include <algorithm>
#include <numeric>

namespace puzzlewright::grids {
namespace {

using Sample = std::vector<const FoundGrid*>;

/// The first few, and those that bring a new symbol: a start on a target may come only in level 300.
Sample sampleOf(const Findings& findings)
{
    constexpr std::size_t firstFew = 20;
    constexpr std::size_t mostLater = 20;
    constexpr std::size_t cellsOfFirstFew = 100'000;
    Sample sample;
    QHash<Symbol, int> met;
    std::size_t cells = 0;
    std::size_t later = 0;
    for (const FoundGrid& grid : findings.grids) {
        if (!(grid.mayBeBoard() || grid.isListed) || grid.fault != FoundGrid::Fault::None) {
            continue;
        }
        const bool isEarly = sample.size() < firstFew && cells < cellsOfFirstFew;
        const auto isRare = [&met](Symbol symbol) { return met.value(symbol) < 2; };
        if (isEarly || (later < mostLater && std::ranges::any_of(grid.symbols, isRare))) {
            sample.push_back(&grid);
            cells += widthOf(grid.rows) * grid.rows.size();
            later += isEarly ? 0 : 1;
            std::ranges::for_each(grid.symbols, [&met](Symbol symbol) { ++met[symbol]; });
        }
    }
    return sample;
}

/// The usual one first.
std::vector<Shaping> shapingsOf(const Sample& sample, int knownWidth)
{
    const Shaping usual{.flatWidth = knownWidth > 0 ? knownWidth : ArrayLayout::defaultWidth};
    std::vector shapings{usual};
    if (knownWidth <= 0 && std::ranges::any_of(sample, [](const FoundGrid* grid) { return grid->ownWidth > 0; })) {
        shapings.push_back({.flatWidth = 0});
    }
    const auto hasTabs = [](const FoundGrid* grid) {
        return std::ranges::any_of(grid->rows, [](const Row& row) { return holds(row, U'\t'); });
    };
    if (std::ranges::any_of(sample, hasTabs)) {
        for (const int tabWidth : otherTabWidths) {
            shapings.push_back({tabWidth, usual.flatWidth});
        }
    }
    return shapings;
}

/// Whether the legend has the default's wall, and no number besides the default's.
bool looksDefault(const Legend& legend)
{
    const Legend usual = defaultLegend();
    return legend.contains("3") && legend.at("3") == Cell::Wall &&
           std::ranges::all_of(legend, [&usual](const auto& entry) { return usual.contains(entry.first); });
}

/// Empty unless every symbol has a name.
Legend namedLegendOf(const Sample& sample, const Findings& findings)
{
    Legend legend;
    for (const FoundGrid* grid : sample) {
        for (const Symbol symbol : grid->symbols) {
            const QString spelling = findings.alphabet.spellingOf(symbol);
            const std::optional<Cell> cell =
                findings.suggested.contains(spelling) ? findings.suggested.at(spelling) : cellNamed(spelling);
            if (!cell) {
                return {};
            }
            legend[spelling] = *cell;
        }
    }
    return legend;
}

class Interpreter {
public:
    Interpreter(Findings& findings, const ReadOptions& options)
        : m_findings(findings)
        , m_options(options)
        , m_sample(sampleOf(findings))
    {
    }

    Interpretation interpret()
    {
        const Legend given = givenLegend();
        const int width = m_options.arrays.width > 0 ? m_options.arrays.width : m_findings.stated.width;
        std::optional<Interpretation> best;
        for (const Shaping shaping : shapingsOf(m_sample, width)) {
            if (best && best->levels == std::ssize(m_sample)) {
                break;
            }
            Interpretation next = given.empty() ? workedOut(shaping) : tried(given, Basis::Given, shaping);
            const bool looksAsTyped = shaping.flatWidth == 0 && !m_sample.front()->isListed && !m_sample.front()->start;
            if (!best || next.levels > best->levels ||
                (next.levels == best->levels && best->basis != Basis::Usual && looksAsTyped)) {
                best = std::move(next);
            }
        }
        return std::move(*best);
    }

private:
    /// Empty if there is none, or it is not about these grids: numbers say nothing of Sokoban text.
    [[nodiscard]] Legend givenLegend() const
    {
        Legend legend = m_options.arrays.legend.empty() ? m_findings.stated.legend : m_options.arrays.legend;
        const Legend own = legend;
        const bool isOfNumbers = hasOnlyNumbers(own);
        if (!isOfNumbers) {
            legend.merge(standardLegend());
        }
        const Decoder decoder(legend, m_findings.alphabet);
        const auto isConcerned = [&](const FoundGrid& grid) {
            const auto isOwn = [&](Symbol symbol) { return own.contains(m_findings.alphabet.spellingOf(symbol)); };
            return (isOfNumbers && m_findings.isOfNumbers(grid)) ||
                   (std::ranges::any_of(grid.symbols, isOwn) &&
                    (decoder.knowsAll(grid.symbols) || decoder.resemblesBoard(grid)));
        };
        return !own.empty() && std::ranges::any_of(m_findings.grids, isConcerned) ? legend : Legend();
    }

    /// Maps that come with `origin` often have no walls: the void closes them.
    [[nodiscard]] Interpretation tried(const Legend& legend, Basis basis, Shaping shaping) const
    {
        const Decoder decoder(legend, m_findings.alphabet);
        const auto isLevel = [&](const FoundGrid* grid) {
            const Result<Board> board = decoder.boardOf(*grid, shaping);
            return board && (grid->start ? isComplete(*board) : isClosedLevel(*board));
        };
        return {basis, shaping, {legend}, static_cast<int>(std::ranges::count_if(m_sample, isLevel))};
    }

    [[nodiscard]] Interpretation workedOut(Shaping shaping) const
    {
        Interpretation usual = std::ranges::max(
            {tried(standardLegend(), Basis::Usual, shaping), tried(defaultLegend(), Basis::Usual, shaping)}, {},
            &Interpretation::levels);
        if (usual.levels < std::ssize(m_sample)) {
            const Inference inference = inferLegend(m_sample, shaping, m_findings, m_options.monitor.stop);
            if (isClearlyMore(inference.levels, usual.levels) && !isOfDrafts(inference.legends.front()) &&
                !defiesTheNames(inference.legends.front())) {
                return {Basis::Inferred, shaping, inference.legends, inference.levels, inference.isWeak};
            }
        }
        usual.basis = usual.levels > 0 || hasStandardDrafts() ? Basis::Usual : Basis::None;
        return usual;
    }

    /// Whether that legend only gives other meanings to the usual symbols, which some draft will always happen to fit.
    [[nodiscard]] bool isOfDrafts(const Legend& inferred) const
    {
        const auto isUsual = [](const auto& entry) { return QStringView(u"#@+$*. -_").contains(entry.first); };
        if (std::ranges::all_of(inferred, isUsual)) {
            return !inferred.contains(".") || inferred.at(".") != Cell::Floor || !areDotsTheFloor();
        }
        return looksDefault(inferred) && m_sample.front()->start;
    }

    /// The file names every symbol, and that legend goes against most: it fits by chance.
    [[nodiscard]] bool defiesTheNames(const Legend& inferred) const
    {
        const Legend named = namedLegendOf(m_sample, m_findings);
        const auto differs = [&named](const auto& entry) {
            return named.contains(entry.first) && named.at(entry.first) != entry.second;
        };
        return 2 * std::ranges::count_if(inferred, differs) > std::ssize(inferred);
    }

    [[nodiscard]] bool areDotsTheFloor() const
    {
        constexpr int clearLead = 3;
        std::ptrdiff_t lead = 0; // Of dots over pieces.
        for (const FoundGrid* grid : m_sample) {
            for (const Row& row : grid->shaped({})) {
                if (row.find_first_of(U" -_", row.find(U'#')) < row.rfind(U'#')) {
                    return false;
                }
                lead += std::ranges::count(row, U'.') -
                        std::ranges::count_if(row, [](Symbol s) { return holds(U"@+$*", s); });
            }
        }
        return lead >= clearLead;
    }

    [[nodiscard]] bool hasStandardDrafts() const
    {
        return std::ranges::any_of(m_sample, [](const FoundGrid* grid) {
            return holds(grid->symbols, U'#') && grid->symbols.find_first_not_of(U"#@+$*. -_") == Row::npos &&
                   grid->symbols.find_first_of(U"@+$") != Row::npos;
        });
    }

    Findings& m_findings;
    const ReadOptions& m_options;
    Sample m_sample;
};

} // namespace

Interpretation interpret(Findings& findings, const ReadOptions& options)
{
    return Interpreter(findings, options).interpret();
}

QList<Legend> partialLegends(Findings& findings, Shaping shaping, const std::stop_token& stop)
{
    const Sample sample = sampleOf(findings);
    if (const Legend named = namedLegendOf(sample, findings); hasSymbolFor(named, Cell::Wall)) {
        return {named};
    }
    const QList<Legend> legends = inferLegend(sample, shaping, findings, stop, StartIs::Missing).legends;
    return legends.isEmpty() || looksDefault(legends.front()) || legends.front().contains("@") ? QList<Legend>()
                                                                                               : legends;
}

Legend guessLegend(const Findings& findings)
{
    constexpr std::size_t mostGuessed = 24;
    Legend legend;
    for (const FoundGrid* grid : sampleOf(findings)) {
        const Row lastRow = grid->shaped({.flatWidth = 0}).back();
        const Symbol wall = lastRow.empty() ? 0 : lastRow[lastRow.size() / 2];
        for (const Symbol symbol : legend.size() < mostGuessed ? grid->symbols : Row()) {
            const QString spelling = findings.alphabet.spellingOf(symbol);
            Cell cell = symbol == wall ? Cell::Wall : cellNamed(spelling).value_or(Cell::Floor);
            for (const Cell piece : {Cell::Target, Cell::Box, Cell::BoxOnTarget, Cell::Start, Cell::StartOnTarget}) {
                cell = cell == Cell::Floor && isCustomary(spelling, piece) ? piece : cell;
            }
            cell = findings.suggested.contains(spelling) ? findings.suggested.at(spelling) : cell;
            // With several starts, there would be no board to look at.
            const auto countIn = [symbol](int count, const Row& row) {
                return count + static_cast<int>(std::ranges::count(row, symbol));
            };
            const bool isOneStart = std::accumulate(grid->rows.begin(), grid->rows.end(), 0, countIn) == 1 &&
                                    !hasSymbolFor(legend, Cell::Start) && !hasSymbolFor(legend, Cell::StartOnTarget);
            legend.emplace(spelling, hasStart(cell) && !isOneStart ? Cell::Floor : cell);
        }
    }
    return legend;
}

} // namespace puzzlewright::grids
