#pragma once

#include <array>
#include <cstdint>

/// The constants that were chosen by measuring. None affects a verdict, only how soon it comes.
///
/// - Work: what a `Meter` counts. A unit is about ten nanoseconds.
/// - End: where a search must take the boxes. A target when it pushes, a box's start when it pulls.
/// - Ahead: the estimate of the pushes left.
/// - Astray: of a box, not on an end.
/// - Shut: of floor, out of the player's reach.
/// - Tightness: the regions of free floor, less the loops that can be walked in them.
/// - Novel: of a position, the first to have some pair of boxes, among those about as far from the end.
/// - Corral: shut floor with the boxes round it.
/// - Leap: one box taken any distance.
/// - Cell: the positions that a finder's judge rates alike.
/// - Lead: a guess at how a solution begins and ends.
/// - Leg: a short search of what a lead leaves.
/// - Trail: a line of steps from one end, which the mender changes.
/// - Trouble: a square that only one trail leaves a box on, or a box that shuts floor off.
/// - Patch: a few leaps added to a trail, found by a tiny search.
/// - Part: boxes and targets that share no usable floor with the others.
namespace puzzlewright::solver::tuning {

// The quick try, which gives short solutions.
inline constexpr std::int64_t quickWork = 2'000'000;
inline constexpr int boxesInQuickTry = 8; ///< Each box more takes work away from it.
inline constexpr int greed = 2;           ///< How much more a push ahead counts than one behind.
inline constexpr int expansionsBeforeLearning = 2000;
inline constexpr std::int64_t workAfterEdit = 100'000; ///< The prover's, from an earlier solution.

// The prover after that. It ranks a position by a sum with these weights, and with no regard to the pushes behind.
inline constexpr int aheadWeight = 8;
inline constexpr int astrayWeight = 16;
inline constexpr int shutWeight = 2;
inline constexpr int tightnessWeight = 32;
inline constexpr int leastTightness = -40; ///< Below that it makes no difference.
inline constexpr int novelTurns = 2;       ///< For each turn of the best position, novel or not.
/// The pulls go on until their frontier is so many times that of the pushes, with one to `mostPullShare` times the
/// work.
inline constexpr unsigned pullBias = 3;
inline constexpr int mostPullShare = 4;
/// The positions that go without the slow tests, while those find nothing.
inline constexpr int pushesBetweenTests = 12;
inline constexpr int pullsBetweenTests = 48;

// The positions that a thread takes at once.
inline constexpr int greedyBatch = 8;
inline constexpr int optimalBatch = 64;

// The shares of a thread's time. The prover and the finder have the rest of a hundred, or the least share.
inline constexpr int leastTeamShare = 15;
inline constexpr int refuterShare = 4;
inline constexpr int refuterShareAfterEdit = 12; ///< When a solution has just stopped working.
inline constexpr int fewBoxes = 16;
inline constexpr int manyBoxes = 32;
inline constexpr int menderShareForFew = 22;
inline constexpr int menderShare = 55;
inline constexpr int menderShareForMany = 65;
inline constexpr int relayShare = 7;
inline constexpr int relayShareOnChain = 45;
inline constexpr int lateRelayShare = 10; ///< So much more after `lateWork`.
inline constexpr std::int64_t lateWork = 80'000'000;
inline constexpr std::int64_t workBeforeRelay = 5'000'000;
/// The mender begins after this work, less `menderHeadStart` times the square of the boxes.
inline constexpr std::int64_t workBeforeMender = 1'000'000;
inline constexpr int menderHeadStart = 3000;
inline constexpr std::int64_t mostHeadStart = 40'000'000;
inline constexpr std::int64_t shortestTurn = 40'000;

// The prover's part of that rest is this floor over the board's, within the bounds.
inline constexpr int proverFloor = 40;
inline constexpr int leastProverPercent = 12;
inline constexpr int mostProverPercent = 80;
inline constexpr std::int64_t roundWork = 400'000; ///< One turn of both.
inline constexpr int roundsBetweenLeads = 4;       ///< The prover then takes up the finder's best lines.

// The refuter.
inline constexpr std::int64_t shortestRefutation = 2500;
inline constexpr int mostDoublings = 10;
inline constexpr int wholeRefutationFactor = 16;
inline constexpr int percentRefutedByPulls = 25;
inline constexpr int boxesAddedToRefute = 2; ///< At least, whenever a spot grows.
inline constexpr int percentConfined = 85;   ///< A box then vanishes as soon as it leaves the spot.
inline constexpr int refutationsBetweenTests = 8;
inline constexpr int stepsForAstray = 6;

// The finder.
inline constexpr std::array strategyShares{4, 2, 3, 1};
inline constexpr int rovingShare = 6;
/// A strategy's share is divided by what it has left to do. A box astray then counts as so many stages of a plan.
inline constexpr int stagesForAstray = 2;
inline constexpr int freeWear = 2;    ///< An advised leap weighs nothing while its tries in a cell fit so many bits.
inline constexpr int leapsForBox = 4; ///< In a strategy's first turn.
inline constexpr int turnDivisor = 8; ///< A strategy's turn is its work so far, over this.
inline constexpr int rovingTurnDivisor = 12;
inline constexpr int turnsBeforeRoving = 3;
inline constexpr int pushesForAstray = 2; ///< What each is worth to a `SteerJudge`.
inline constexpr int pushesForRegion = 6;
inline constexpr int pushesForCutLoop = 2;
inline constexpr int finderLives = 10;       ///< How often it may start afresh when memory is full.
inline constexpr int percentToPassCell = 60; ///< On the way down from the best cell.
inline constexpr int mostAdviceTries = 40;   ///< Leaps tested for one piece of advice.
inline constexpr int longestChain = 10;      ///< Of boxes that change their ends because one has leapt.

// The mender starts anew after so many rounds in which the trails have come no nearer: from the finder's lines, or else
// from a part of its own, or else from the earlier solution or from nothing.
inline constexpr int menderPatience = 400;
inline constexpr int menderPatienceForBox = 10;
inline constexpr int percentFromFinder = 25;
inline constexpr int percentFromOwn = 40;

// What a pair of trails costs.
inline constexpr int regionCost = 600;
inline constexpr int trailStepCost = 3;
inline constexpr int troubleWeight = 40; ///< Of a square on which they differ, at first.
inline constexpr int weightForFailure = 48;
inline constexpr int weightForRestart = 80;
inline constexpr int roundsBetweenCooling = 20; ///< A quarter of the added weight then goes.
inline constexpr int roundsBetweenTests = 6;
inline constexpr int gapForRegion = 2; ///< In squares that differ.

// A round of the mender.
inline constexpr int percentAtFence = 20;
inline constexpr int percentOnPulls = 40;
inline constexpr int roundsBeforeRewinding = 3; ///< Since the trails were nearest.
inline constexpr int percentToRewind = 60;
inline constexpr int percentToRewindMore = 78; ///< After each leap.
inline constexpr int percentAtOneSquare = 75;  ///< Otherwise all the way to a square that lacks a box.
inline constexpr int mostBoxesInSpot = 6;
inline constexpr int mostBoxesAtDeadlock = 4;
inline constexpr int patchesAfterRewinding = 3;
inline constexpr int percentToTryHarder = 8;
inline constexpr int mostEffort = 4;
inline constexpr int longestLoop = 50; ///< In steps of other boxes.
inline constexpr int mostBoxesInNearCorral = 16;

// A patch, at the least effort.
inline constexpr int boxesInWindow = 3;
inline constexpr int boxesForEffort = 4;
inline constexpr int patchPatience = 12; ///< In positions since the best.
inline constexpr int leapsKeptInPatch = 3;
inline constexpr int patchLeapCost = 10;
inline constexpr int patchStepCost = 6;
inline constexpr int slopeCost = 5; ///< For each square between a box and the nearest that lacks one.
/// For each step away from where the trail began, which keeps boxes from clogging it.
inline constexpr int departureGain = 4;
inline constexpr int farthestDeparture = 30;

// The relay.
inline constexpr std::int64_t shortestLeg = 1'500'000;
inline constexpr int legDivisor = 30;                    ///< A leg lasts for the thread's work so far, over this.
inline constexpr std::int64_t workToRefuteLeg = 100'000; ///< The prover's, before a finder is set up.
inline constexpr int percentToPassLead = 40;             ///< On the way down from the best lead.
inline constexpr int percentToTakeOffer = 60;            ///< Of the mender's lead, instead.
inline constexpr int percentToRetreat = 12;              ///< Of a lead, for each leg that has not improved on it.
/// A lead is given up when its legs have used this up. One that is refuted uses one, and another so many more.
inline constexpr int relayPatience = 7;
inline constexpr int patienceForLeg = 2;

// The dive.
inline constexpr int boxesForEmptyTarget = 8; ///< At least, on a board that has dives.
inline constexpr int deepestBurial = 9;       ///< In layers of boxes. From there on, all leads come from dives.
inline constexpr std::int64_t shortestDive = 6'000'000;
inline constexpr int diveDivisor = 5; ///< A dive lasts for the work of those before it, over this.
inline constexpr int leapsKeptInDive = 24;
/// What each is worth in pushes of distance from the targets.
struct DiveWeights {
    int untouched = 0;     ///< A box that the player cannot get at.
    int depth = 0;         ///< A layer of boxes over a target that starts empty.
    int gaps = 0;          ///< A free square between two boxes.
    bool hasCells = false; ///< Positions with more untouched boxes have turns too.
};
inline constexpr std::array<DiveWeights, 7> diveWeights{{
    {.untouched = 8, .gaps = 2},
    {.untouched = 1, .depth = 10, .gaps = 1, .hasCells = true},
    {.untouched = 4, .gaps = 1, .hasCells = true},
    {.untouched = 100, .depth = 4000, .hasCells = true},
    {.untouched = 2, .gaps = 1},
    {.untouched = 1000},
    {.untouched = 3, .depth = 3, .gaps = 3},
}};

// Corral searches: so many positions, and more for each time that the group has come up.
inline constexpr unsigned corralPositions = 15;
inline constexpr unsigned corralPositionsPerRequest = 5;
inline constexpr unsigned mostCorralRequests = 20'000;

// Parts.
inline constexpr int fewestBoxesToSplit = 8;
inline constexpr int boxesInCrowd = 65; ///< Such a part is tried box by box.
inline constexpr int targetsForBox = 4; ///< The nearest, which such a box may go to.
inline constexpr int homeRange = 8;     ///< How far from it one is kept for it.
inline constexpr std::int64_t partWork = 10'000'000;
/// Allowed for parts that stay unsolved, and as much again as has gone into those that were solved.
inline constexpr std::int64_t wastedPartWork = 2'000'000;

} // namespace puzzlewright::solver::tuning
