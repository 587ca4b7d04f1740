#include "core/formats/grids/inference.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/casts.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/symbol_names.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

constexpr int mostFloors = 4;

/// One legend that makes levels, and what speaks for it.
struct Reading {
    Legend legend;
    Sample levels;
    int named = 0; ///< Symbols that have the meaning which the file, or all Sokoban text, gives them.
    int unsolvable = 0;
    bool isFarFetched = false; ///< Any extra thing would pass for a box on a target, since the counts still agree.
    int customary = 0;
    int floors = 0; ///< Symbols in the rooms that it cannot explain, and so calls floor. One is expected.
    int cells = 0;  ///< Of the rooms. What lies around a walled board would pass for a thicker wall.
    bool isFloorCommonest = false;
    bool hasPlainStart = false; ///< Hardly a file has every start on a target.
    int walls = 0;              ///< What lies only outside could be called wall too.
    int usual = 0;              ///< Numbers that have their most common meaning. That picks one, but settles nothing.

    [[nodiscard]] auto evidence() const
    {
        return std::tuple(-named, unsolvable, isFarFetched, -customary, legend.size(), std::abs(floors - 1), cells,
                          !isFloorCommonest, !hasPlainStart, walls);
    }
    [[nodiscard]] auto rank() const { return std::pair(evidence(), -usual); }
};

int countOf(const Enclosure::Counts& counts, Symbol symbol)
{
    const auto found = counts.find(symbol);
    return symbol == 0 || found == counts.end() ? 0 : found->second;
}

Cell partOf(Symbol symbol, const Cast& cast)
{
    const auto part = static_cast<std::size_t>(std::ranges::find(cast, symbol) - cast.begin());
    return symbol == 0 || part == cast.size() ? Cell::Floor : castParts[part];
}

struct Tally {
    int starts = 0;
    int looseBoxes = 0;
    int freeTargets = 0;

    Tally(const Enclosure::Counts& counts, const Enclosure::Room& room, const Cast& cast)
    {
        for (std::size_t part = 0; part < cast.size(); ++part) {
            add(castParts[part], countOf(counts, cast[part]));
        }
        for (const auto& [what, count] : room.listed) { // A file may have it in the grid as well.
            const Cell below = partOf(what.first, cast);
            add(below, -count);
            add(stacked(below, what.second), count);
            starts += (hasBox(below) && hasStart(what.second)) || (hasStart(below) && hasBox(what.second)) ? 2 : 0;
        }
    }

    void add(Cell cell, int count)
    {
        starts += hasStart(cell) ? count : 0;
        looseBoxes += cell == Cell::Box ? count : 0;
        freeTargets += hasTarget(cell) && !hasBox(cell) ? count : 0;
    }

    [[nodiscard]] bool hasBoxForEachTarget() const { return looseBoxes > 0 && looseBoxes == freeTargets; }
};

/// What a symbol's name says.
struct Naming {
    QString spelling;
    std::optional<Meaning> meaning;
    bool isFlagged = false; ///< As `Floor+true`: a part of it says nothing, and may stand for a target.

    [[nodiscard]] bool agreesWith(Cell cell) const
    {
        if (!meaning || !meaning->markers.empty()) {
            return false;
        }
        const Cell named = meaning->cell == Cell::Void && meaning->feature ? Cell::Floor : meaning->cell;
        return cell == named || (isFlagged && isGround(named) && cell == withTarget(named));
    }
    [[nodiscard]] bool isSurely(Cell cell) const { return meaning == Meaning(cell) && !isFlagged; }
};

/// Tries every way to give the symbols in the rooms their parts, and keeps those that make the most levels.
class Casting {
public:
    Casting(const Sample& sample, const Findings& findings, const InferenceOptions& options)
        : m_findings(findings)
        , m_options(options)
    {
        for (const FoundGrid* grid : sample) {
            std::ranges::for_each(grid->symbols, [this](Symbol symbol) { learnNameOf(symbol); });
        }
    }

    void tryWith(const Enclosure& enclosure)
    {
        constexpr std::size_t mostActors = 10;
        constexpr std::size_t mostWalls = 8;
        m_enclosure = &enclosure;
        m_totals.clear();
        m_underListed.clear();
        m_hasListedBoxes = false;
        for (const Enclosure::Room& room : enclosure.rooms) {
            for (const auto& [symbol, count] : room.counts) {
                m_totals[symbol] += count;
            }
            for (const auto& [what, count] : room.listed) {
                m_underListed[what.first] += count;
                m_hasListedBoxes = m_hasListedBoxes || hasBox(what.second);
            }
        }
        Row actors;
        for (const auto& [symbol, total] : m_totals) {
            const bool isBlank = symbol == enclosure.outside || holds(U" -_", symbol) || !m_names.contains(symbol) ||
                                 (m_names[symbol].spelling.size() > 2 && m_names[symbol].isSurely(Cell::Floor));
            actors += isBlank || actors.size() == mostActors ? Row() : Row{symbol};
        }
        const auto isNumbered = [this](Symbol wall) {
            return wall == certainWall || isNumber(m_names.value(wall).spelling);
        };
        // Only a tileset has many walls. Otherwise they are words that stand around the board.
        const bool hasFewWalls = enclosure.walls.size() <= mostWalls || m_findings.setting == Setting::Layers ||
                                 std::ranges::all_of(enclosure.walls, isNumbered);
        if (std::ssize(enclosure.rooms) >= m_levels && !m_totals.empty() && hasFewWalls) {
            forEachCast(
                actors, [this](const Cast& cast, std::size_t filled) { return mayGoOn(cast, filled); },
                [this](const Cast& cast) { keep(cast); });
        }
    }

    [[nodiscard]] std::vector<Reading> best() && { return std::move(m_best); }

private:
    void learnNameOf(Symbol symbol)
    {
        if (m_names.contains(symbol)) {
            return;
        }
        const QString spelling = m_findings.alphabet.spellingOf(symbol);
        const QStringList parts = spelling.size() > 1 ? spelling.split(u'+') : QStringList();
        const auto isUnnamed = [](const QString& part) { return !meaningNamed(part); };
        m_names[symbol] = {spelling, suggestedMeaning(spelling, m_findings),
                           parts.size() > 1 && std::ranges::any_of(parts, isUnnamed)};
    }

    [[nodiscard]] bool hasOneStart(const Enclosure::Room& room, const Cast& cast) const
    {
        const int starts = Tally(room.inGrid, room, cast).starts;
        return m_options.lacksStart ? cast[0] == 0 && cast[1] == 0 : starts == 1 || (starts == 0 && room.grid->start);
    }

    [[nodiscard]] bool isLevel(const Enclosure::Room& room, const Cast& cast) const
    {
        const auto isUnexplained = [&cast](const auto& count) { return partOf(count.first, cast) == Cell::Floor; };
        // A layer of scenery has enough symbols for some to fit by chance.
        return Tally(room.counts, room, cast).hasBoxForEachTarget() &&
               (m_hasListedBoxes || std::ranges::count_if(room.counts, isUnexplained) <= mostFloors + 1) &&
               Tally(room.inGrid, room, cast).hasBoxForEachTarget() && hasOneStart(room, cast);
    }

    /// A box on a target changes no count, unless something is listed on top of it.
    [[nodiscard]] bool mayGoOn(const Cast& cast, std::size_t filled) const
    {
        const auto fits = [&](const Enclosure::Room& room) {
            return filled == 2 ? hasOneStart(room, cast) : isLevel(room, cast);
        };
        const bool isSettled = filled == 2 || filled == (m_underListed.empty() ? 4 : 5);
        return !isSettled || std::ranges::count_if(m_enclosure->rooms, fits) >= m_levels;
    }

    void keep(const Cast& cast)
    {
        constexpr std::size_t mostKept = 48;
        Reading reading = readingFor(cast);
        if ((reading.floors > mostFloors + std::ssize(reading.levels) / 2 && !m_hasListedBoxes) ||
            std::ssize(reading.levels) < m_levels) {
            return;
        }
        if (std::ssize(reading.levels) > m_levels) {
            m_levels = std::ssize(reading.levels);
            m_best.clear();
        }
        if (std::ranges::find(m_best, reading.legend, &Reading::legend) == m_best.end()) {
            m_best.insert(std::ranges::upper_bound(m_best, reading.rank(), {}, &Reading::rank), std::move(reading));
            m_best.resize(std::min(m_best.size(), mostKept));
        }
    }

    [[nodiscard]] Cell cellOf(Symbol symbol, const Cast& cast) const
    {
        if (const Cell part = partOf(symbol, cast); part != Cell::Floor) {
            return part;
        }
        const auto name = m_names.constFind(symbol);
        if (holds(m_enclosure->walls, symbol) ||
            (name != m_names.cend() && name->spelling.size() > 2 && name->isSurely(Cell::Wall))) {
            return Cell::Wall;
        }
        return symbol == m_enclosure->outside && symbol != U' ' && !m_totals.contains(symbol) ? Cell::Void
                                                                                              : Cell::Floor;
    }

    /// Of a symbol that has no part in the classic game.
    [[nodiscard]] Meaning extraMeaningOf(Symbol symbol, int floorCells) const
    {
        constexpr int cellsToOneRare = 8;
        const Naming name = m_names[symbol];
        const int total = countOf(m_totals, symbol);
        if (name.meaning && name.meaning->feature) {
            return CellLayers{.feature = name.meaning->feature};
        }
        const bool isFloor = total == countOf(m_underListed, symbol) || symbol == m_enclosure->outside ||
                             holds(U" -_", symbol) || name.agreesWith(Cell::Floor) || 2 * total > floorCells;
        if (isFloor || !m_findings.marksExtras) {
            return Cell::Floor;
        }
        if (name.meaning && !name.meaning->markers.empty()) {
            return *name.meaning;
        }
        const bool isWord = name.spelling.size() > 2 && name.spelling.front().isLetter();
        return isWord || cellsToOneRare * total <= floorCells ? Meaning::marker(name.spelling) : Cell::Floor;
    }

    [[nodiscard]] bool isFarFetchedBoxOnTarget(Symbol symbol) const
    {
        const Naming name = m_names[symbol];
        const bool isOtherWord =
            name.spelling.size() > 2 && name.spelling.front().isLetter() && !name.meaning && !name.isFlagged;
        const bool mayBeWall = m_options.edgeBlocks && m_enclosure->walls.back() == certainWall;
        return isOtherWord || mayBeWall || (name.meaning && !name.meaning->isPlain() && !hasBox(name.meaning->cell)) ||
               (m_hasListedBoxes && !m_underListed.contains(symbol));
    }

    void weigh(Reading& reading, Symbol symbol, const Cast& cast, int floorCells) const
    {
        static const Legend everywhere{{"@", Cell::Start}, {"+", Cell::StartOnTarget}, {"P", Cell::Start}};
        static const Legend usual = wallOneLegend();
        const Naming name = m_names[symbol];
        const Cell cell = cellOf(symbol, cast);
        Meaning& meaning = reading.legend[name.spelling] = cell;
        if (cell == Cell::Floor) {
            meaning = extraMeaningOf(symbol, floorCells);
        } else if (name.meaning && name.meaning->cell == cell) {
            meaning = *name.meaning; // With its colour.
        }
        const auto agrees = [&](const Legend& legend) {
            const auto entry = legend.find(name.spelling);
            return entry != legend.end() && entry->second.cell == cell;
        };
        reading.named += name.agreesWith(cell) || agrees(everywhere) ? 1 : 0;
        reading.customary += isCustomary(name.spelling, cell) ? 1 : 0;
        reading.floors += cell == Cell::Floor && m_totals.contains(symbol) && !meaning.feature ? 1 : 0;
        reading.walls += cell == Cell::Wall ? 1 : 0;
        reading.usual += agrees(usual) ? 1 : 0;
    }

    [[nodiscard]] Reading readingFor(const Cast& cast) const
    {
        Reading reading;
        Row symbols;
        for (const Enclosure::Room& room : m_enclosure->rooms) {
            if (isLevel(room, cast)) {
                reading.levels.push_back(room.grid);
                gather(symbols, room.grid->symbols);
                for (const auto& [symbol, count] : room.counts) {
                    reading.cells += count;
                }
            }
        }
        int floorCells = 0;
        for (const auto& [symbol, total] : m_totals) {
            floorCells += partOf(symbol, cast) == Cell::Floor ? total : 0;
        }
        for (const Symbol symbol : symbols) {
            if (!m_findings.certainMeaningOf(symbol)) {
                weigh(reading, symbol, cast, floorCells);
            }
        }
        const Symbol commonest = std::ranges::max_element(m_totals, {}, [](auto total) { return total.second; })->first;
        reading.floors += m_totals.contains(certainFloor) ? 1 : 0;
        reading.isFloorCommonest = cellOf(commonest, cast) == Cell::Floor;
        reading.hasPlainStart = cast[0] != 0 || cast[1] == 0;
        reading.isFarFetched = cast[4] != 0 && isFarFetchedBoxOnTarget(cast[4]);
        reading.cells = m_options.edgeBlocks ? 0 : reading.cells;
        return reading;
    }

    const Findings& m_findings;
    const InferenceOptions& m_options;
    QHash<Symbol, Naming> m_names;
    const Enclosure* m_enclosure = nullptr;
    Enclosure::Counts m_totals;
    Enclosure::Counts m_underListed;
    bool m_hasListedBoxes = false;
    std::ptrdiff_t m_levels = 1;
    std::vector<Reading> m_best;
};

/// Level by level, dropping those that fall behind. Returns how many levels it tried.
int askSolver(std::vector<Reading>& readings, Findings& findings, const InferenceOptions& options)
{
    constexpr int mostTried = 12;
    constexpr int decisiveLead = 3;
    const Sample levels = readings.front().levels;
    const int leastTried = options.edgeBlocks ? decisiveLead : 0; // Without walls, much fits by chance.
    std::erase_if(readings, [most = readings.front().named](const Reading& each) { return each.named < most; });
    int tried = 0;
    for (; tried < std::min<int>(mostTried, std::ssize(levels)) && (readings.size() > 1 || tried < leastTried);
         ++tried) {
        for (Reading& reading : readings) {
            const Result<Board> board = Decoder(reading.legend, findings).boardOf(*levels[tried], options.shaping);
            const bool isLost = !board || hasCorneredBox(*board) ||
                                (options.effort == Effort::Full && isPlainlyUnsolvable(*board, options.stop));
            reading.unsolvable += isLost ? 1 : 0;
        }
        const int fewest = std::ranges::min(readings, {}, &Reading::unsolvable).unsolvable;
        std::erase_if(readings, [fewest](const Reading& each) { return each.unsolvable >= fewest + decisiveLead; });
    }
    std::ranges::stable_sort(readings, {}, &Reading::rank);
    return tried;
}

} // namespace

std::optional<Meaning> suggestedMeaning(const QString& spelling, const Findings& findings)
{
    const auto suggested = findings.suggested.find(spelling);
    return suggested == findings.suggested.end() ? meaningNamed(spelling) : suggested->second;
}

bool hasCorneredBox(const Board& board)
{
    for (const Point point : board.isClassic() ? board.bounds() : Rect()) {
        const auto blocks = [&](Direction side) { return !isGround(board.at(point + side)); };
        if (board.at(point) == Cell::Box && (blocks(Direction::Up) || blocks(Direction::Down)) &&
            (blocks(Direction::Left) || blocks(Direction::Right))) {
            return true;
        }
    }
    return false;
}

Inference inferLegend(const Sample& sample, Findings& findings, const InferenceOptions& options)
{
    constexpr qsizetype mostNamed = 3;
    Casting casting(sample, findings, options);
    for (const Enclosure& enclosure :
         (options.edgeBlocks ? openEnclosuresOf : closedEnclosuresOf)(sample, options.shaping, findings)) {
        casting.tryWith(enclosure);
    }
    std::vector<Reading> readings = std::move(casting).best();
    if (readings.empty()) {
        return {};
    }
    const int tried = askSolver(readings, findings, options);
    const Reading& best = readings.front();
    const Decoder decoder(best.legend, findings);
    const auto alike = std::ranges::count_if(sample, [&](const FoundGrid* grid) {
        const bool isSibling = grid->family == best.levels.front()->family || decoder.knowsAll(grid->symbols);
        return decoder.resemblesBoard(*grid) || (options.edgeBlocks && isSibling);
    });
    Inference inference{.levels = static_cast<int>(best.levels.size())};
    inference.isWeak = 2 * inference.levels < alike || 2 * best.unsolvable > tried;
    // Among many grids, a few fit some reading by chance.
    const FoundGrid& first = *best.levels.front();
    const bool isUnsupported = inference.levels == 1 && best.named + best.customary < 3 && first.things.empty() &&
                               !first.isListed && !first.isWholeTable;
    constexpr int beyondChance = 5;
    if ((4 * inference.levels < alike && inference.levels < beyondChance) ||
        (options.edgeBlocks && (inference.isWeak || !best.isFloorCommonest || isUnsupported))) {
        return {};
    }
    for (const Reading& reading : readings) {
        if (reading.evidence() == best.evidence() && inference.legends.size() < mostNamed) {
            inference.legends << reading.legend;
        }
    }
    return inference;
}

} // namespace puzzlewright::grids
