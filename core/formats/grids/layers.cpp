#include "core/formats/grids/layers.h"

#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/grids/symbol_names.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright::grids {
namespace {

/// Without overflow, wherever they lie: past the limit, it is only past the limit.
Rect extentOf(const std::vector<Thing>& things, Rect extent = {})
{
    constexpr int farthest = 1 << 28;
    for (const Thing& thing : things) {
        extent = extent.including(
            {std::clamp(thing.cell.x, -farthest, farthest), std::clamp(thing.cell.y, -farthest, farthest)});
    }
    return extent;
}

class Stacking {
public:
    Stacking(Findings& findings, Rect area)
        : m_findings(findings)
        , m_area(area)
        , m_cells(static_cast<std::size_t>(area.width) * area.height)
    {
    }

    void add(const Layer& layer)
    {
        const std::optional<Symbol> ofLayer = symbolOf(layer);
        for (const Thing& thing : layer.things) {
            if (m_area.contains(thing.cell)) {
                put(thing.cell - m_area.topLeft(), ofLayer && !meaningOf(thing.symbol) ? *ofLayer : thing.symbol);
            }
        }
    }

    void fill(FoundGrid& grid)
    {
        const QSet<Symbol> backgrounds = backgroundsOf();
        const Symbol empty = m_hasFloor ? certainSymbol(Cell::Void) : U' ';
        const Symbol floor = m_hasFloor ? certainSymbol(Cell::Floor) : U' ';
        grid.rows.assign(m_area.height, Row(m_area.width, 0));
        for (std::size_t index = 0; index < m_cells.size(); ++index) {
            Stack& stack = m_cells[index];
            if (stack.unknown.size() > 1 && backgrounds.contains(stack.unknown.front())) {
                stack.unknown.erase(0, 1);
            }
            const Symbol bare = stack.bearsThing ? floor : empty;
            grid.rows[index / m_area.width][index % m_area.width] =
                stack.isWall || (stack.ground && stack.unknown.empty()) ? stack.ground
                : stack.unknown.empty()                                 ? bare
                                                                        : joined(stack.unknown);
        }
        for (const Symbol background : backgrounds) {
            m_findings.suggested.emplace(m_findings.alphabet.spellingOf(background), Cell::Floor);
        }
        grid.things = std::move(m_things);
    }

private:
    struct Stack {
        Symbol ground = 0; ///< The topmost that is certain to be a wall or floor.
        bool isWall = false;
        bool bearsThing = false;
        Row unknown;
    };

    /// Null if it has to be worked out.
    const Meaning* meaningOf(Symbol symbol)
    {
        if (symbol != m_lastSymbol) { // A layer is mostly runs of one thing.
            m_lastSymbol = symbol;
            m_lastMeaning = lookUp(symbol);
        }
        return m_lastMeaning;
    }

    const Meaning* lookUp(Symbol symbol)
    {
        if (const auto met = m_meanings.constFind(symbol); met != m_meanings.cend()) {
            return *met;
        }
        if (const Meaning* certain = m_findings.certainMeaningOf(symbol)) {
            return m_meanings[symbol] = certain;
        }
        const QString name = m_findings.alphabet.spellingOf(symbol);
        if (const std::optional<Meaning> meaning = meaningNamed(name)) {
            m_findings.named.emplace(name, *meaning);
        }
        return m_meanings[symbol] = m_findings.certainMeaningOf(symbol);
    }

    Symbol certainSymbol(Cell cell)
    {
        m_findings.named.emplace(cellName(cell), cell);
        return m_findings.alphabet.symbolFor(cellName(cell));
    }

    /// What its name makes of its things. A layer called "ground" may well hold the walls and targets too.
    std::optional<Symbol> symbolOf(const Layer& layer)
    {
        const std::optional<Meaning> meaning = layer.things.empty() ? std::nullopt : meaningNamed(layer.name);
        if (!meaning) {
            return std::nullopt;
        }
        const auto isLikeFirst = [&layer](const Thing& thing) { return thing.symbol == layer.things.front().symbol; };
        const bool isSparse = 5 * layer.things.size() < 4 * m_cells.size() && meaning != Meaning(Cell::Floor);
        return isSparse || std::ranges::all_of(layer.things, isLikeFirst)
                   ? std::optional(m_findings.alphabet.symbolFor(layer.name))
                   : std::nullopt;
    }

    void put(Point point, Symbol symbol)
    {
        constexpr std::size_t highestStack = 8;
        Stack& stack = m_cells[point.y * m_area.width + point.x];
        const Meaning* meaning = meaningOf(symbol);
        if (!meaning) {
            stack.unknown += stack.unknown.size() < highestStack && !holds(stack.unknown, symbol) ? Row{symbol} : Row();
            ++m_counts[symbol];
        } else if (meaning->isPlain() && (meaning->cell == Cell::Wall || meaning->cell == Cell::Floor)) {
            // A floor may be listed after the walls that stand on it.
            stack.ground = stack.isWall ? stack.ground : symbol;
            stack.isWall = stack.isWall || meaning->cell == Cell::Wall;
            m_hasFloor = m_hasFloor || meaning->cell == Cell::Floor;
        } else if (meaning->cell != Cell::Void || !meaning->isPlain()) {
            stack.bearsThing = stack.bearsThing || meaning->cell != Cell::Void || meaning->feature;
            m_things.push_back({point, symbol});
        }
    }

    /// The things that lie under another, where one of the two is too common to be a piece or a target.
    [[nodiscard]] QSet<Symbol> backgroundsOf() const
    {
        constexpr int mostCellsToOne = 6;
        QSet<Symbol> backgrounds;
        for (const Stack& stack : m_cells) {
            if (const Row& things = stack.unknown;
                things.size() > 1 &&
                mostCellsToOne * std::max(m_counts[things[0]], m_counts[things[1]]) >= std::ssize(m_cells)) {
                backgrounds << things.front();
            }
        }
        return backgrounds;
    }

    Symbol joined(const Row& symbols)
    {
        QStringList names;
        for (const Symbol symbol : symbols.size() > 1 ? symbols : Row()) {
            names << m_findings.alphabet.spellingOf(symbol);
        }
        return names.isEmpty() ? symbols.front() : m_findings.alphabet.symbolFor(names.join(u'+'));
    }

    Findings& m_findings;
    Rect m_area;
    std::vector<Stack> m_cells;
    std::vector<Thing> m_things;
    QHash<Symbol, const Meaning*> m_meanings;
    std::optional<Symbol> m_lastSymbol;
    const Meaning* m_lastMeaning = nullptr;
    QHash<Symbol, int> m_counts;
    bool m_hasFloor = false;
};

} // namespace

FoundGrid stackedGrid(const Candidate& candidate, Findings& findings)
{
    Rect area = candidate.area;
    for (const Layer& layer : candidate.layers) {
        area = candidate.area.isEmpty() ? extentOf(layer.things, area) : area;
    }
    FoundGrid grid{.form = FoundGrid::Form::Cells,
                   .file = candidate.file,
                   .line = candidate.line,
                   .otherFault = candidate.fault,
                   .isListed = candidate.isSure,
                   .hasSpareBoxes = candidate.hasSpareBoxes,
                   .title = candidate.title,
                   .author = candidate.author,
                   .notes = candidate.notes};
    if (grid.otherFault.isEmpty() && std::max(area.width, area.height) > limits::boardSide) {
        grid.otherFault = boardTooLarge().message;
    }
    if (!grid.otherFault.isEmpty() || area.isEmpty()) {
        grid.fault = FoundGrid::Fault::Other;
        return grid;
    }
    Stacking stacking(findings, area);
    for (const Layer& layer : candidate.layers) {
        stacking.add(layer);
    }
    stacking.fill(grid);
    grid.noteSymbols();
    return grid;
}

void addCandidate(Findings& findings, const Candidate& candidate)
{
    findings.grids.push_back(stackedGrid(candidate, findings));
}

} // namespace puzzlewright::grids
