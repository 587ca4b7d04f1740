// The page has no solver. It carries one solution, and searches briefly for a way back onto that, or to the end.
/** @import { Hint, Position, SokobanLevel, Step } from "../../types.js" */
/** @import { SokobanRules } from "../../rules/sokoban_rules.js" */
/** @import { Reach } from "../../rules/sokoban_walks.js" */
import { SokobanGame } from "../../rules/sokoban_game.js";
import { explore, stepsTo } from "../../rules/sokoban_walks.js";
import { hopelessTest } from "./sokoban_loss.js";

/** In cells and boxes looked at. */
const mostWork = 2e6;

/** @typedef {Map<string, Step[]>} KnownPushes The solution's pushes, the last first, by the boxes before them. */

/** The same wherever only boxes of one colour have changed places. @param {SokobanRules} rules @param {Position} at */
const boxesKey = (rules, at) => at.boxes.map((cell, box) => cell + rules.boxColours[box]).sort().join();

/** @param {SokobanLevel} level @returns {Generator<void, KnownPushes>} */
function* knownPushes(level) {
  const [game, known] = [new SokobanGame(level), new Map()];
  game.restore({ moves: level.solution });
  for (const [moves, step] of game.history.entries()) {
    if (step.push) {
      const key = boxesKey(game.rules, game.positionAfter(moves));
      known.set(key, [step, ...known.get(key) ?? []]);
      yield;
    }
  }
  return known;
}

/**
 * The walk to an exit that wins, or else to a push of the solution, with that push.
 * @param {SokobanRules} rules @param {Reach} reach @param {Step[]} known For these boxes.
 */
function wayOn(rules, reach, known = []) {
  const exit = [...rules.exits].map((cell) => reach.get(cell)).find(Boolean);
  if (exit && rules.isWon(exit.position)) {
    return stepsTo(reach, exit.walk.end);
  }
  const push = known.find((step) => reach.has(step.walk.from));
  return push && [...stepsTo(reach, push.walk.from), push];
}

/**
 * Breadth first, by pushes. It leaves out only what is hopeless, so a search that runs dry proves the game lost.
 * @param {SokobanRules} rules @param {Position} start @param {KnownPushes} known
 * @returns {Generator<void, {steps: Step[]} | {isLost: boolean}>}
 */
function* search(rules, start, known) {
  const isHopeless = hopelessTest(rules);
  /** @type {Map<string, number[]>} By boxes: where the player has been, and so has nothing new to do. */
  const seen = new Map();
  /** @type {{position: Position, first?: () => Step[]}[]} */
  const queue = [{ position: start }];
  let work = 0;
  for (const { position, first } of queue) {
    if (first && rules.isWon(position)) {
      return { steps: first() };
    }
    const key = boxesKey(rules, position);
    const visited = seen.get(key) ?? [];
    if (!visited.includes(position.player)) {
      const { reach, pushes } = explore(rules, position);
      const steps = wayOn(rules, reach, known.get(key));
      if (steps) {
        return { steps: first?.() ?? steps };
      }
      seen.set(key, [...visited, ...reach.keys()]);
      const possible = pushes();
      for (const push of possible.filter((each) => !isHopeless(each.position))) {
        queue.push({ position: push.position, first: first ?? (() => [...stepsTo(reach, push.walk.from), push]) });
      }
      work += reach.size + possible.length * position.boxes.length;
    }
    if (work > mostWork) {
      return { isLost: false };
    }
    yield;
  }
  return { isLost: !rules.isWon(start) }; // Stepping off an exit and back onto it is no push, so it was not tried.
}

/**
 * How many moves ago the game was last on the solution's way; -1 if never.
 * @param {SokobanGame} game @param {KnownPushes} known @returns {Generator<void, number>}
 */
function* movesSinceKnown(game, known) {
  for (let moves = game.moves - 1; moves >= 0; moves -= 1) {
    const position = game.positionAfter(moves);
    const pushes = known.get(boxesKey(game.rules, position));
    const mayWalkOut = [...game.rules.exits].some((player) => game.rules.isWon({ ...position, player }));
    if ((pushes || mayWalkOut) && wayOn(game.rules, explore(game.rules, position).reach, pushes)) {
      return game.moves - moves;
    }
    yield;
  }
  return -1;
}

/** It yields often, so that the page can draw. @param {SokobanLevel} level @param {SokobanGame} game */
function* searchHint(level, game) {
  const known = yield* knownPushes(level);
  const found = yield* search(game.rules, game.position, known);
  return "steps" in found ? found : { ...found, movesBack: yield* movesSinceKnown(game, known) };
}

/**
 * @param {SokobanLevel} level @param {SokobanGame} game @param {AbortSignal} signal
 * @returns {Promise<Hint | null>} Null once the signal ends it.
 */
export async function sokobanHint(level, game, signal) {
  const searching = searchHint(level, game);
  while (!signal.aborted) {
    for (const end = performance.now() + 10; performance.now() < end; ) {
      const step = searching.next();
      if (step.done) {
        return step.value;
      }
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}
