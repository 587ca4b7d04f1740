#include "core/formats/grids/inference.h"

#include "core/formats/common/fit.h"
#include "core/formats/grids/decoder.h"
#include "core/formats/grids/enclosure.h"
#include "core/formats/grids/symbol_names.h"

#include <algorithm>
#include <array>

namespace puzzlewright::grids {
namespace {

constexpr std::array pieces{Cell::Start, Cell::StartOnTarget, Cell::Box, Cell::Target, Cell::BoxOnTarget};

/// For each of `pieces` its symbol, or zero.
using Cast = std::array<Symbol, pieces.size()>;

struct Candidate {
    Legend legend;
    std::vector<const FoundGrid*> levels;
    int named = 0; ///< Symbols that have the meaning which the file, or all Sokoban text, gives them.
    int unsolvable = 0;
    int customary = 0;
    int floors = 0; ///< Symbols in the rooms that it cannot explain, and so calls floor. One is expected.
    int cells = 0;  ///< Of the rooms. What lies around a walled board would pass for a thicker wall.
    bool isFloorCommonest = false;
    bool hasPlainStart = false; ///< Hardly a file has every start on a target.
    int walls = 0;              ///< What lies only outside could be called wall too.
    int usual = 0;              ///< Numbers that have their most common meaning. That picks one, but settles nothing.

    [[nodiscard]] auto evidence() const
    {
        return std::tuple(-named, unsolvable, -customary, legend.size(), std::abs(floors - 1), cells, !isFloorCommonest,
                          !hasPlainStart, walls);
    }
    [[nodiscard]] auto rank() const { return std::pair(evidence(), -usual); }
};

int countOf(const Enclosure::Counts& counts, Symbol symbol)
{
    const auto found = counts.find(symbol);
    return symbol == 0 || found == counts.end() ? 0 : found->second;
}

bool hasBoxForEachTarget(const Enclosure::Counts& counts, const Cast& cast)
{
    const int boxes = countOf(counts, cast[2]);
    return boxes > 0 && boxes == countOf(counts, cast[3]) + countOf(counts, cast[1]);
}

/// Tries every way to give the symbols in the rooms their parts, and keeps those that make the most levels.
class Casting {
public:
    Casting(const Findings& findings, StartIs start)
        : m_findings(findings)
        , m_start(start)
    {
    }

    void tryWith(const Enclosure& enclosure)
    {
        constexpr std::size_t mostActors = 10;
        m_enclosure = &enclosure;
        m_totals.clear();
        for (const Enclosure::Room& room : enclosure.rooms) {
            for (const auto& [symbol, count] : room.counts) {
                m_totals[symbol] += count;
            }
        }
        m_actors = Row(1, 0);
        for (const auto& [symbol, total] : m_totals) {
            const bool isBlank = symbol == enclosure.outside || holds(U" -_", symbol) || symbol == 0 ||
                                 cellNamed(m_findings.alphabet.spellingOf(symbol)) == Cell::Floor;
            m_actors += isBlank || m_actors.size() > mostActors ? Row() : Row{symbol};
        }
        fill({}, 0);
    }

    [[nodiscard]] std::vector<Candidate> best() && { return std::move(m_best); }

private:
    [[nodiscard]] bool hasOneStart(const Enclosure::Room& room, const Cast& cast) const
    {
        const int starts = countOf(room.inGrid, cast[0]) + countOf(room.inGrid, cast[1]);
        return m_start == StartIs::Missing ? cast[0] == 0 && cast[1] == 0
                                           : starts == 1 || (starts == 0 && room.grid->start);
    }

    [[nodiscard]] bool isLevel(const Enclosure::Room& room, const Cast& cast) const
    {
        return hasBoxForEachTarget(room.counts, cast) && hasBoxForEachTarget(room.inGrid, cast) &&
               hasOneStart(room, cast);
    }

    void fill(Cast cast, std::size_t part)
    {
        const auto& rooms = m_enclosure->rooms;
        const auto fits = [&](const Enclosure::Room& room) {
            return part < 4 ? hasOneStart(room, cast) : isLevel(room, cast);
        };
        if ((part == 2 || part == 4) && std::ranges::count_if(rooms, fits) < m_levels) {
            return;
        }
        if (part == cast.size()) {
            keep(cast);
            return;
        }
        for (const Symbol actor : m_actors) {
            if (actor == 0 || !holds({cast.data(), part}, actor)) {
                cast[part] = actor;
                fill(cast, part + 1);
            }
        }
    }

    void keep(const Cast& cast)
    {
        constexpr std::size_t mostKept = 48;
        constexpr int mostFloors = 4; // A layer of scenery has enough symbols for some to fit by chance.
        Candidate candidate = candidateFor(cast);
        if (candidate.floors > mostFloors) {
            return;
        }
        if (std::ssize(candidate.levels) > m_levels) {
            m_levels = std::ssize(candidate.levels);
            m_best.clear();
        }
        if (std::ranges::find(m_best, candidate.legend, &Candidate::legend) == m_best.end()) {
            m_best.insert(std::ranges::upper_bound(m_best, candidate.rank(), {}, &Candidate::rank),
                          std::move(candidate));
            m_best.resize(std::min(m_best.size(), mostKept));
        }
    }

    [[nodiscard]] Cell meaningOf(Symbol symbol, const Cast& cast) const
    {
        if (const auto part = std::ranges::find(cast, symbol); part != cast.end()) {
            return pieces[part - cast.begin()];
        }
        if (holds(m_enclosure->walls, symbol) || cellNamed(m_findings.alphabet.spellingOf(symbol)) == Cell::Wall) {
            return Cell::Wall;
        }
        return symbol == m_enclosure->outside && symbol != U' ' && !m_totals.contains(symbol) ? Cell::Void
                                                                                              : Cell::Floor;
    }

    [[nodiscard]] Candidate candidateFor(const Cast& cast) const
    {
        static const Legend everywhere{{"@", Cell::Start}, {"+", Cell::StartOnTarget}, {"P", Cell::Start}};
        static const Legend usual = wallOneLegend();
        Candidate candidate;
        Row symbols;
        for (const Enclosure::Room& room : m_enclosure->rooms) {
            if (isLevel(room, cast)) {
                candidate.levels.push_back(room.grid);
                gather(symbols, room.grid->symbols);
                for (const auto& [symbol, count] : room.counts) {
                    candidate.cells += count;
                }
            }
        }
        for (const Symbol symbol : symbols) {
            const QString spelling = m_findings.alphabet.spellingOf(symbol);
            const Cell cell = candidate.legend[spelling] = meaningOf(symbol, cast);
            const auto agrees = [&](const Legend& legend) {
                return legend.contains(spelling) && legend.at(spelling) == cell;
            };
            candidate.named +=
                agrees(m_findings.suggested) || agrees(everywhere) || cellNamed(spelling) == cell ? 1 : 0;
            candidate.customary += isCustomary(spelling, cell) ? 1 : 0;
            candidate.floors += cell == Cell::Floor && m_totals.contains(symbol) ? 1 : 0;
            candidate.walls += cell == Cell::Wall ? 1 : 0;
            candidate.usual += agrees(usual) ? 1 : 0;
        }
        const Symbol commonest = std::ranges::max_element(m_totals, {}, [](auto total) { return total.second; })->first;
        candidate.isFloorCommonest = meaningOf(commonest, cast) == Cell::Floor;
        candidate.hasPlainStart = cast[0] != 0 || cast[1] == 0;
        return candidate;
    }

    const Findings& m_findings;
    StartIs m_start;
    const Enclosure* m_enclosure = nullptr;
    std::map<Symbol, int> m_totals;
    Row m_actors;
    std::ptrdiff_t m_levels = 1;
    std::vector<Candidate> m_best;
};

/// Unlike the solver, this needs no start.
bool hasCorneredBox(const Board& board)
{
    for (const Point point : board.bounds()) {
        const auto isWall = [&](Direction side) { return board.at(point + side) == Cell::Wall; };
        if (board.at(point) == Cell::Box && (isWall(Direction::Up) || isWall(Direction::Down)) &&
            (isWall(Direction::Left) || isWall(Direction::Right))) {
            return true;
        }
    }
    return false;
}

/// Level by level, dropping those that fall behind. Returns how many levels it tried.
int askSolver(std::vector<Candidate>& candidates, Shaping shaping, Alphabet& alphabet, const std::stop_token& stop)
{
    constexpr int mostTried = 12;
    constexpr int decisiveLead = 3;
    const std::vector<const FoundGrid*> levels = candidates.front().levels;
    std::erase_if(candidates, [most = candidates.front().named](const Candidate& c) { return c.named < most; });
    int tried = 0;
    for (; tried < std::min<int>(mostTried, std::ssize(levels)) && candidates.size() > 1; ++tried) {
        for (Candidate& candidate : candidates) {
            const Result<Board> board = Decoder(candidate.legend, alphabet).boardOf(*levels[tried], shaping);
            candidate.unsolvable += !board || hasCorneredBox(*board) || isPlainlyUnsolvable(*board, stop) ? 1 : 0;
        }
        const int fewest = std::ranges::min(candidates, {}, &Candidate::unsolvable).unsolvable;
        std::erase_if(candidates, [fewest](const Candidate& c) { return c.unsolvable >= fewest + decisiveLead; });
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    return tried;
}

} // namespace

Inference inferLegend(std::span<const FoundGrid* const> sample, Shaping shaping, Findings& findings,
                      const std::stop_token& stop, StartIs start)
{
    constexpr qsizetype mostNamed = 3;
    Casting casting(findings, start);
    const std::vector<Enclosure> enclosures = enclosuresOf(sample, shaping);
    for (const Enclosure& enclosure : enclosures) {
        casting.tryWith(enclosure);
    }
    std::vector<Candidate> candidates = std::move(casting).best();
    if (candidates.empty()) {
        return {};
    }
    const int tried = askSolver(candidates, shaping, findings.alphabet, stop);
    const Candidate& best = candidates.front();
    const Decoder decoder(best.legend, findings.alphabet);
    const auto alike =
        std::ranges::count_if(sample, [&](const FoundGrid* grid) { return decoder.resemblesBoard(*grid); });
    Inference inference{.levels = static_cast<int>(best.levels.size())};
    if (4 * inference.levels < alike) { // Among many grids, a few fit some reading by chance.
        return {};
    }
    inference.isWeak = 2 * inference.levels < alike || 2 * best.unsolvable > tried;
    for (const Candidate& candidate : candidates) {
        if (candidate.evidence() == best.evidence() && inference.legends.size() < mostNamed) {
            inference.legends << candidate.legend;
        }
    }
    return inference;
}

} // namespace puzzlewright::grids
