#include "core/formats/grids/interpretation.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/symbol_names.h"
#include "core/sokoban/validation.h"

#include <algorithm>
#include <numeric>

namespace puzzlewright::grids {
namespace {

/// The first few of each family, and those that bring a new symbol: a start on a target may come only in level 300.
Sample sampleOf(const Findings& findings)
{
    constexpr int firstFew = 20;
    constexpr std::size_t mostEarly = 60;
    constexpr std::size_t mostLater = 20;
    constexpr std::size_t cellsOfFirstFew = 100'000;
    Sample sample;
    Row metOnce;
    Row metTwice;
    QHash<std::size_t, int> ofFamily;
    std::size_t cells = 0;
    std::size_t later = 0;
    for (const FoundGrid& grid : findings.grids) {
        const bool isEarly = sample.size() < mostEarly && cells < cellsOfFirstFew && ofFamily[grid.family] < firstFew;
        const bool isNew = later < mostLater && grid.symbols.find_first_not_of(metTwice) != Row::npos;
        if ((isEarly || isNew) && (grid.isListed || grid.mayBeBoard()) && grid.fault == FoundGrid::Fault::None) {
            sample.push_back(&grid);
            cells += widthOf(grid.rows) * grid.rows.size();
            later += isEarly ? 0 : 1;
            ++ofFamily[grid.family];
            for (const Symbol symbol : grid.symbols) {
                gather(holds(metOnce, symbol) ? metTwice : metOnce, {&symbol, 1});
            }
        }
    }
    return sample;
}

/// The largest few, if there are several. A program's sprites must not outvote its levels on what a wall is.
std::vector<Sample> familiesOf(const Sample& sample)
{
    constexpr std::size_t mostFamilies = 6;
    std::vector<Sample> families;
    for (const FoundGrid* grid : sample) {
        const auto own = std::ranges::find(families, grid->family, [](const Sample& each) { return each[0]->family; });
        (own == families.end() ? families.emplace_back() : *own).push_back(grid);
    }
    std::ranges::stable_sort(families, std::greater(), [](const Sample& each) {
        return std::pair(each[0]->symbols.size() >= 4 || !each[0]->things.empty(), each.size());
    });
    families.resize(families.size() == 1 ? 0 : std::min(families.size(), mostFamilies));
    return families;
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

/// What the file's names make of the grids whose symbols all have one. A blank needs none.
Legend namedLegendOf(const Sample& sample, const Findings& findings)
{
    Legend legend;
    for (const FoundGrid* grid : sample) {
        Legend own;
        for (const Symbol symbol : grid->symbols) {
            const QString spelling = findings.alphabet.spellingOf(symbol);
            const auto met = legend.find(spelling);
            const std::optional<Meaning> meaning =
                met == legend.end() ? suggestedMeaning(spelling, findings) : met->second;
            if (!meaning && symbol != U' ') {
                own.clear();
                break;
            }
            own[spelling] = meaning.value_or(Cell::Floor);
        }
        legend.merge(own);
    }
    return legend;
}

class Interpreter {
public:
    Interpreter(Findings& findings, const ReadOptions& options, Effort effort)
        : m_findings(findings)
        , m_options(options)
        , m_effort(effort)
        , m_sample(sampleOf(findings))
    {
    }

    Interpretation interpret()
    {
        const std::optional<Legend> given = givenLegend();
        const int width = m_options.arrays.width > 0 ? m_options.arrays.width : m_findings.stated.width;
        std::optional<Interpretation> best;
        for (const Shaping shaping : shapingsOf(m_sample, width)) {
            if (best && best->levels == std::ssize(m_sample) && (!best->edgeBlocks || m_sample.front()->isListed)) {
                break;
            }
            Interpretation next = given ? tried(*given, Basis::Given, shaping) : workedOut(shaping);
            const bool looksAsTyped = shaping.flatWidth == 0 && !m_sample.front()->isListed && !m_sample.front()->start;
            const int lead = best ? next.worthOf(next.levels) - best->worthOf(best->levels) : 1;
            if (lead > 0 || (lead == 0 && best->basis != Basis::Usual && looksAsTyped)) {
                best = std::move(next);
            }
        }
        return std::move(*best);
    }

private:
    /// Nothing if there is none, or it is not about these grids: numbers say nothing of Sokoban text.
    [[nodiscard]] std::optional<Legend> givenLegend() const
    {
        const Legend own = m_options.arrays.legend.empty() ? m_findings.stated.legend : m_options.arrays.legend;
        Legend legend = m_findings.withCertainties(own);
        const bool isOfNumbers = hasOnlyNumbers(own);
        if (!isOfNumbers) {
            legend.merge(standardLegend());
        }
        legend.emplace(" ", Cell::Floor);
        const Decoder decoder(legend, m_findings);
        const auto isConcerned = [&](const FoundGrid& grid) {
            const auto isOwn = [&](Symbol symbol) { return own.contains(m_findings.alphabet.spellingOf(symbol)); };
            return (isOfNumbers && m_findings.isOfNumbers(grid)) || m_findings.setting == Setting::Layers ||
                   ((std::ranges::any_of(grid.symbols, isOwn) ||
                     std::ranges::any_of(grid.things, isOwn, &Thing::symbol)) &&
                    (decoder.knowsAll(grid.symbols) || decoder.resemblesBoard(grid)));
        };
        const auto isCertain = [&](const FoundGrid* grid) {
            const auto isKnown = [this](Symbol symbol) {
                return symbol == U' ' || m_findings.certainMeaningOf(symbol);
            };
            return std::ranges::all_of(grid->symbols, isKnown);
        };
        const auto hasBlanks = [](const FoundGrid& grid) { return holds(grid.symbols, U' '); };
        if (isOfNumbers && !own.contains(" ") && std::ranges::none_of(m_findings.grids, hasBlanks)) {
            legend.erase(" ");
        }
        const bool isAllCertain = !m_sample.empty() && std::ranges::all_of(m_sample, isCertain);
        return isAllCertain || (!own.empty() && std::ranges::any_of(m_findings.grids, isConcerned))
                   ? std::optional(legend)
                   : std::nullopt;
    }

    /// Maps that come with `origin` often have no walls: the void closes them.
    [[nodiscard]] Interpretation tried(const Legend& legend, Basis basis, Shaping shaping) const
    {
        const Decoder decoder(legend, m_findings);
        Interpretation how{basis, shaping, {legend}};
        int open = 0;
        for (const FoundGrid* grid : m_sample) {
            const Result<Board> board = decoder.knowsAll(grid->symbols) ? decoder.boardOf(*grid, shaping) : Board();
            if (board && isComplete(*board)) {
                ++(grid->start || !isOpenEdged(*board) ? how.levels : open);
            }
        }
        // In the usual symbols, an open board is a draft, unless a table gives its edges.
        if (open > how.levels && (basis != Basis::Usual || m_sample.front()->isWholeTable)) {
            how.levels += open;
            how.edgeBlocks = true;
        }
        return how;
    }

    [[nodiscard]] Inference inferred(Shaping shaping, bool edgeBlocks) const
    {
        const InferenceOptions options{shaping, m_effort, m_options.monitor.stop, edgeBlocks};
        Inference best = inferLegend(m_sample, m_findings, options);
        for (const Sample& family : familiesOf(m_sample)) {
            if (std::ssize(family) > best.levels) {
                Inference own = inferLegend(family, m_findings, options);
                best = own.levels > best.levels && !own.isWeak ? std::move(own) : std::move(best);
            }
        }
        return best;
    }

    [[nodiscard]] Interpretation workedOut(Shaping shaping) const
    {
        Interpretation usual = std::ranges::max(
            {tried(standardLegend(), Basis::Usual, shaping), tried(defaultLegend(), Basis::Usual, shaping)}, {},
            &Interpretation::levels);
        if (usual.levels > 0 && usual.levels == std::ssize(m_sample)) {
            return usual;
        }
        Interpretation best = usual;
        best.basis = usual.levels > 0 || hasStandardDrafts() ? Basis::Usual : Basis::None;
        const auto consider = [&](bool edgeBlocks) {
            const Inference found = inferred(shaping, edgeBlocks);
            const bool isBetter = found.levels > best.levels || (found.levels == best.levels && best.isWeak);
            if (isClearlyMore(found.levels, usual.levels) && isBetter && !isOfDrafts(found.legends.front()) &&
                !defiesTheNames(found.legends.front())) {
                best = {Basis::Inferred, shaping, found.legends, found.levels, found.isWeak, edgeBlocks};
            }
        };
        consider(false);
        // The inference knows only the classic counts, and a level with holes has more boxes than targets.
        if (const Legend named = namedLegendOf(m_sample, m_findings); !named.empty()) {
            const Interpretation byNames = tried(named, Basis::Inferred, shaping);
            best = byNames.levels > best.levels ? byNames : best;
        }
        // A rim of floor passes for a wall, but seldom leaves a level that can be solved.
        if (best.isWeak) {
            const Interpretation open = tried(wallOneLegend(), Basis::Inferred, shaping);
            best = open.edgeBlocks && open.levels >= best.levels ? open : best;
        }
        if ((2 * best.levels < std::ssize(m_sample) || best.isWeak) && best.basis != Basis::Usual) {
            consider(true);
        }
        return best.basis == Basis::None ? best : withOneMoreSymbol(best);
    }

    /// What a symbol may be that comes in only a few boards, the likeliest first.
    [[nodiscard]] std::vector<Meaning> meaningsLeftFor(const QString& spelling, const Legend& legend) const
    {
        std::vector<Meaning> meanings;
        if (const std::optional<Meaning> suggested = suggestedMeaning(spelling, m_findings)) {
            meanings.push_back(*suggested);
        }
        for (const Cell cell : {Cell::BoxOnTarget, Cell::StartOnTarget}) {
            if (!hasSymbolFor(legend, cell)) {
                meanings.emplace_back(cell);
            }
        }
        meanings.push_back(m_findings.marksExtras ? Meaning::marker(spelling) : Cell::Floor);
        return meanings;
    }

    /// Gives a meaning to each symbol that alone keeps a grid from being a level.
    [[nodiscard]] Interpretation withOneMoreSymbol(Interpretation how) const
    {
        constexpr int mostAdded = 4;
        int added = 0;
        for (const FoundGrid* grid : how.levels < std::ssize(m_sample) ? m_sample : Sample()) {
            Row unknown = grid->symbols;
            std::erase_if(unknown,
                          [decoder = Decoder(how.legends[0], m_findings)](Symbol s) { return decoder.knows(s); });
            if (unknown.size() != 1 || added == mostAdded) {
                continue;
            }
            const QString spelling = m_findings.alphabet.spellingOf(unknown.front());
            for (const Meaning& meaning : meaningsLeftFor(spelling, how.legends[0])) {
                Legend wider = how.legends[0];
                wider[spelling] = meaning;
                const Result<Board> board = Decoder(wider, m_findings).boardOf(*grid, how.shaping);
                if (board && (grid->start || how.edgeBlocks ? isComplete(*board) : isClosedLevel(*board)) &&
                    grid->boxCount.value_or(board->boxCount()) == board->boxCount()) {
                    std::ranges::for_each(how.legends, [&](Legend& legend) { legend[spelling] = meaning; });
                    how.basis = Basis::Inferred;
                    ++how.levels;
                    ++added;
                    break;
                }
            }
        }
        return how;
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
            const auto name = named.find(entry.first);
            return name != named.end() && name->second.isPlain() && name->second != entry.second;
        };
        return 2 * std::ranges::count_if(inferred, differs) > std::ssize(inferred);
    }

    [[nodiscard]] bool areDotsTheFloor() const
    {
        constexpr int clearLead = 3;
        std::ptrdiff_t lead = 0; // Of dots over pieces.
        for (const FoundGrid* grid : m_sample) {
            std::vector<Row> room;
            for (const Row& row : grid->shaped({}, room)) {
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
    Effort m_effort;
    Sample m_sample;
};

Cell guessedCell(const QString& spelling, bool isOnEdge, const Findings& findings)
{
    if (const auto named = findings.suggested.find(spelling);
        named != findings.suggested.end() && named->second.isPlain()) {
        return named->second.cell;
    }
    Cell cell = isOnEdge ? Cell::Wall : cellNamed(spelling).value_or(Cell::Floor);
    for (const Cell piece : {Cell::Target, Cell::Box, Cell::BoxOnTarget, Cell::Start, Cell::StartOnTarget}) {
        cell = cell == Cell::Floor && isCustomary(spelling, piece) ? piece : cell;
    }
    return cell;
}

} // namespace

int Interpretation::worthOf(int count) const
{
    constexpr int ofLikelyLevel = 3;
    const Legend& legend = legends.front();
    const bool isOdd =
        basis == Basis::Inferred && hasSymbolFor(legend, Cell::StartOnTarget) && !hasSymbolFor(legend, Cell::Start);
    return edgeBlocks || isOdd ? count : ofLikelyLevel * count;
}

Interpretation interpret(Findings& findings, const ReadOptions& options, Effort effort)
{
    return Interpreter(findings, options, effort).interpret();
}

QList<Legend> partialLegends(Findings& findings, Shaping shaping, const std::stop_token& stop)
{
    const Sample sample = sampleOf(findings);
    if (const Legend named = namedLegendOf(sample, findings); hasSymbolFor(named, Cell::Wall)) {
        return {named};
    }
    const QList<Legend> legends =
        inferLegend(sample, findings, {.shaping = shaping, .stop = stop, .lacksStart = true}).legends;
    return legends.isEmpty() || looksDefault(legends.front()) || legends.front().contains("@") ? QList<Legend>()
                                                                                               : legends;
}

Legend guessLegend(const Findings& findings)
{
    constexpr std::size_t mostGuessed = 24;
    Legend legend;
    for (const FoundGrid* grid : sampleOf(findings)) {
        std::vector<Row> room;
        const std::vector<Row>& rows = grid->shaped({.flatWidth = 0}, room);
        const Row lastRow = rows.empty() ? Row() : rows.back();
        const Symbol wall = grid->isWholeTable || lastRow.empty() ? U'#' : lastRow[lastRow.size() / 2];
        for (const Symbol symbol : legend.size() < mostGuessed ? grid->symbols : Row()) {
            const QString spelling = findings.alphabet.spellingOf(symbol);
            const Cell cell = guessedCell(spelling, symbol == wall, findings);
            // With several starts, there would be no board to look at.
            const auto countIn = [symbol](int count, const Row& row) {
                return count + static_cast<int>(std::ranges::count(row, symbol));
            };
            const bool isOneStart = std::accumulate(grid->rows.begin(), grid->rows.end(), 0, countIn) == 1 &&
                                    !hasSymbolFor(legend, Cell::Start) && !hasSymbolFor(legend, Cell::StartOnTarget);
            legend.emplace(spelling, hasStart(cell) && !isOneStart ? Cell::Floor : cell);
        }
    }
    std::erase_if(legend, [&findings](const auto& entry) {
        return findings.known.contains(entry.first) || findings.named.contains(entry.first);
    });
    return legend;
}

} // namespace puzzlewright::grids
