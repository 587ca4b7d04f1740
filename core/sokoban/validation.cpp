#include "core/sokoban/validation.h"

#include "core/sokoban/mechanics.h"

#include <algorithm>
#include <map>

namespace puzzlewright {
namespace {

bool isLooseBox(Cell cell)
{
    return cell == Cell::Box;
}

bool isEmptyTarget(Cell cell)
{
    return hasTarget(cell) && !hasBox(cell);
}

bool maySpareBoxes(const Board& board)
{
    return board.hasSpareBoxes() || board.has(Feature::Kind::Hole);
}

void addCountProblems(const Board& board, std::vector<Problem>& problems)
{
    const bool tooManyBoxes = board.boxCount() > board.targetCount() && !maySpareBoxes(board);
    if (tooManyBoxes || board.boxCount() < board.targetCount()) {
        problems.push_back({Problem::Kind::CountsDiffer, board.cellsWhere(tooManyBoxes ? isLooseBox : isEmptyTarget)});
    } else if (board.targetCount() == 0 && !board.has(Feature::Kind::Exit)) {
        problems.push_back({board.boxCount() == 0 ? Problem::Kind::NoBoxes : Problem::Kind::NoGoal});
    }
}

/// Problems that are nothing without their cells.
class CellProblems {
public:
    void note(bool isSo, Problem::Kind kind, Point cell)
    {
        if (isSo) {
            m_cells[kind].push_back(cell);
        }
    }

    void addTo(std::vector<Problem>& problems) const
    {
        for (const auto& [kind, cells] : m_cells) {
            problems.push_back({kind, cells});
        }
    }

private:
    std::map<Problem::Kind, std::vector<Point>> m_cells;
};

void addMechanicProblems(const Board& board, std::vector<Problem>& problems)
{
    using enum Problem::Kind;
    std::map<Colour, int> boxesLeft;
    CellProblems found;
    for (const Point point : board.bounds()) {
        const Cell cell = board.at(point);
        if (const Feature feature = board.featureAt(point); !fitsOn(feature, cell)) {
            found.note(!isGround(cell), FeatureOffFloor, point);
            found.note(isGround(cell), fitsOn(feature, vacated(cell)) ? StartsInHole : FeatureOnTarget, point);
        }
        const Colour ofBox = board.boxColourAt(point);
        const Colour ofTarget = board.targetColourAt(point);
        found.note((ofBox != Colour::None && !hasBox(cell)) || (ofTarget != Colour::None && !hasTarget(cell)),
                   StrayColour, point);
        if (hasBox(cell)) {
            ++boxesLeft[ofBox];
        }
        if (hasTarget(cell) && ofTarget != Colour::None) {
            --boxesLeft[ofTarget];
        }
    }
    for (const Point target : board.cellsWhere(hasTarget)) {
        found.note(boxesLeft[board.targetColourAt(target)] < 0, TooFewOfColour, target);
    }
    found.addTo(problems);

    std::vector<Problem> ofFeatures;
    for (const FeatureType* type : featureTypes()) {
        if (type->check && board.has(type->kind)) {
            type->check(board, ofFeatures);
        }
    }
    std::ranges::copy_if(ofFeatures, std::back_inserter(problems),
                         [](const Problem& each) { return !each.cells.empty(); });
}

void addReachProblems(const Board& board, std::vector<Problem>& problems)
{
    using enum Problem::Kind;
    const CellSet playArea = board.playArea();
    const auto isInPlay = [&playArea](Point point) { return playArea.at(point); };
    const std::vector<Point> boxes = board.cellsWhere(isLooseBox);
    const bool canDoWithout = maySpareBoxes(board) && std::ssize(boxes) - std::ranges::count_if(boxes, isInPlay) <=
                                                          board.boxCount() - board.targetCount();
    CellProblems found;
    for (const Point point : board.bounds()) {
        if (isInPlay(point)) {
            const auto isVoid = [&](Direction side) { return board.at(point + side) == Cell::Void; };
            found.note(std::ranges::any_of(directions, isVoid), OpenEdge, point);
        } else { // A sealed box on its target is decoration.
            found.note(isLooseBox(board.at(point)) && !canDoWithout, BoxOutOfReach, point);
            found.note(hasTarget(board.at(point)) && !board.isCovered(point), TargetOutOfReach, point);
        }
    }
    if (const std::span<const Point> exits = board.cellsWith(Feature::Kind::Exit);
        std::ranges::none_of(exits, isInPlay)) {
        for (const Point cell : exits) {
            found.note(true, ExitOutOfReach, cell);
        }
    }
    found.addTo(problems);
}

/// All but those of reach, and the remarks on the whole level.
std::vector<Problem> problemsOfParts(const Board& board)
{
    std::vector<Problem> problems;
    if (!board.start()) {
        problems.push_back({Problem::Kind::NoStart});
    }
    addCountProblems(board, problems);
    if (!board.isClassic()) {
        addMechanicProblems(board, problems);
    }
    return problems;
}

} // namespace

std::vector<Problem> findProblems(const Board& board)
{
    std::vector<Problem> problems = problemsOfParts(board);
    if (std::ranges::none_of(problems, &Problem::isError) && board.isSolved()) {
        problems.push_back({Problem::Kind::AlreadySolved});
    }
    if (board.start()) {
        addReachProblems(board, problems);
    }
    CellProblems markers;
    for (const auto& [point, names] : board.markers()) {
        markers.note(!isGround(board.at(point)), Problem::Kind::MarkerOffFloor, point);
    }
    markers.addTo(problems);
    std::ranges::sort(problems, {}, &Problem::kind);
    return problems;
}

bool isComplete(const Board& board)
{
    if (board.isClassic()) {
        return board.start() && board.boxCount() > 0 && board.boxCount() == board.targetCount();
    }
    return std::ranges::none_of(problemsOfParts(board), &Problem::isError);
}

} // namespace puzzlewright
