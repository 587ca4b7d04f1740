#include "tests/bench/mechanics_set.h"

#include "core/assist/room.h"
#include "core/sokoban/paths.h"
#include "core/sokoban/step.h"
#include "core/sokoban/validation.h"
#include "core/solver/solver.h"

namespace puzzlewright::bench {
namespace {

using Kind = Feature::Kind;

enum class Addition { Ice, Hole, OneWay, Door, Teleport, Exit, Colour, Spare, Count };

solver::PulledLevel classicLevel(int boxes, Random& random)
{
    for (;;) {
        const auto room = assist::Room::invented(10 + random.below(4), 9 + random.below(3), boxes, random);
        if (const std::optional<Board> solved = room.solvedBoard()) {
            if (auto level = solver::pullBack(*solved, {.nodes = 3000, .pushes = 200, .seed = 1}, {}).best) {
                return *level;
            }
        }
    }
}

Point anyCell(const Board& board, bool (*matches)(Cell), Random& random)
{
    const std::vector<Point> cells = board.cellsWhere(matches);
    return cells[random.below(static_cast<int>(cells.size()))];
}

/// False if it fell on a feature.
bool addOne(Board& board, Addition addition, Colour colour, Random& random)
{
    const auto bare = [&] { return anyCell(board, [](Cell cell) { return cell == Cell::Floor; }, random); };
    const auto put = [&](Feature feature, Cell cell = Cell::Floor) {
        const Point point = bare();
        const bool isFree = !board.featureAt(point);
        board.set(point, cell);
        board.setFeature(point, feature);
        return isFree;
    };
    switch (addition) {
    case Addition::Ice:
        return put({Kind::Ice});
    case Addition::Hole:
        return put({Kind::Hole}) && put({}, Cell::Box);
    case Addition::OneWay:
        return put(Feature::oneWay(directions[random.below(4)]));
    case Addition::Door:
        return put({Kind::Door, colour}) && put({Kind::Switch, colour});
    case Addition::Teleport:
        return put({Kind::Teleport, colour}) && put({Kind::Teleport, colour});
    case Addition::Exit:
        return put({Kind::Exit});
    case Addition::Colour:
        board.setBoxColour(anyCell(board, hasBox, random), colour);
        board.setTargetColour(anyCell(board, hasTarget, random), colour);
        return true;
    case Addition::Spare:
    case Addition::Count:
        break;
    }
    board.setSpareBoxes(true);
    return put({}, Cell::Box);
}

/// The moves win, or would with a walk to the exit.
bool stillWins(Board board, const Moves& moves)
{
    for (const Move move : moves) {
        if (!step(board, move.direction)) {
            return false;
        }
    }
    return board.boxesOnTargets() == board.targetCount() &&
           (!board.has(Kind::Exit) || walkTo(board, board.cellsWith(Kind::Exit).front()));
}

void addMechanics(Board& board, const Moves* mustWin, Random& random)
{
    constexpr std::array mostOf{8, 2, 3, 1, 1, 1, 3, 2}; // By `Addition`.
    std::array<int, mostOf.size()> order{0, 1, 2, 3, 4, 5, 6, 7};
    random.shuffle(order);
    const int kinds = 1 + random.below(3);
    // The exit comes last, since the others could bar the way to it.
    std::stable_partition(order.begin(), order.begin() + kinds,
                          [](int each) { return Addition(each) != Addition::Exit; });
    for (const int addition : std::span(order).first(kinds)) {
        int left = 1 + random.below(mostOf[addition]);
        for (int tries = 0; tries < 60 && left > 0; ++tries) {
            Board changed = board;
            if (addOne(changed, Addition(addition), allColours[left % allColours.size()], random) &&
                isComplete(changed) && (mustWin == nullptr || stillWins(changed, *mustWin))) {
                board = changed;
                --left;
            }
        }
    }
}

/// Of many random attempts, the one that leaves the most boxes on new cells.
Board playedAtRandom(const Board& board, Random& random)
{
    Board best = board;
    std::pair<std::ptrdiff_t, int> bestScore;
    for (int attempt = 0; attempt < 12; ++attempt) {
        Board position = board;
        int pushes = 0;
        for (int move = 0; move < 1500; ++move) {
            const auto motion = step(position, directions[random.below(4)]);
            pushes += motion && motion->box ? 1 : 0;
        }
        const std::pair score(
            std::ranges::count_if(position.cellsWhere(hasBox), [&](Point box) { return !hasBox(board.at(box)); }),
            pushes);
        if (score > bestScore) {
            bestScore = score;
            best = position;
        }
    }
    return best;
}

/// False if the play has ended where no exit can be.
bool aimAtRandomPlay(Board& board, Random& random)
{
    const bool hasExit = board.has(Kind::Exit);
    for (const Point point : board.cellsWhere(isGround)) {
        CellLayers layers = board.layersAt(point);
        layers.cell = hasBox(layers.cell) ? Cell::Box : hasStart(layers.cell) ? Cell::Start : Cell::Floor;
        layers.targetColour = Colour::None;
        layers.feature = layers.feature.kind == Kind::Exit ? Feature() : layers.feature;
        board.setLayers(point, layers);
    }
    const Board end = playedAtRandom(board, random);
    for (const Point box : end.cellsWhere(hasBox)) {
        if (CellLayers layers = board.layersAt(box); !layers.feature || layers.feature.kind == Kind::Ice) {
            layers.cell = hasBox(layers.cell)     ? Cell::BoxOnTarget
                          : hasStart(layers.cell) ? Cell::StartOnTarget
                                                  : Cell::Target;
            layers.targetColour = end.boxColourAt(box);
            board.setLayers(box, layers);
        }
    }
    board.setSpareBoxes(board.boxCount() > board.targetCount());
    if (hasExit) {
        if (board.featureAt(*end.start()) || hasTarget(board.at(*end.start()))) {
            return false;
        }
        board.setFeature(*end.start(), {Kind::Exit});
    }
    return true;
}

} // namespace

Board hardLevel(Making making, std::uint64_t seed)
{
    Random random(seed * 3 + static_cast<int>(making));
    const int boxes = 6 + static_cast<int>(seed % 5);
    for (;;) {
        auto [board, solution, merit] = classicLevel(boxes - random.below(2), random);
        for (int tries = 0; tries < 10; ++tries) {
            Board mixed = board;
            addMechanics(mixed, making == Making::Fitted ? &solution : nullptr, random);
            if (mixed.boxCount() == boxes && (making != Making::Played || aimAtRandomPlay(mixed, random)) &&
                !mixed.isClassic() && isComplete(mixed) && !mixed.isSolved()) {
                return mixed;
            }
        }
    }
}

} // namespace puzzlewright::bench
