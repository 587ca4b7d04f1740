// The page has no solver. It carries one solution, and searches briefly for a way back onto that, or to the end.
/** @import { Push, SokobanLevel } from "../../types.js" */
import { offsets } from "../../rules/grid.js";
import { SokobanGame } from "../../rules/sokoban_game.js";

/** @param {SokobanGame} game @param {number[]} reach */
const positionKey = (game, reach) => `${[...game.boxes].sort()} ${reach.reduce((a, b) => Math.min(a, b))}`;

/** The position before each push of these steps, with that push. @param {SokobanLevel} level @param {number[]} steps */
function* pushesIn(level, steps) {
  const game = new SokobanGame(level);
  for (const direction of steps) {
    const box = game.beside(game.player, direction);
    if (game.taken.has(box)) {
      yield { key: positionKey(game, [...game.reach().keys()]), moves: game.moves, push: { box, direction } };
    }
    game.step(direction, true);
  }
}

/** The cells from which a lone box could reach a target. @param {SokobanGame} game */
function liveCells(game) {
  const live = new Set([...game.cells].flatMap((_, cell) => (game.isTarget(cell) ? [cell] : [])));
  for (const cell of live) {
    offsets.forEach((_, direction) => {
      const from = game.beside(cell, direction);
      if ([from, game.beside(from, direction)].every((each) => each >= 0 && !"_#".includes(game.cells[each]))) {
        live.add(from);
      }
    });
  }
  return live;
}

/**
 * Counts the moves since a box was first pushed to where it can reach no target: 0 if none was.
 * @param {SokobanLevel} level @returns {(played: SokobanGame) => number}
 */
export function lossFinder(level) {
  /** @type {Set<number> | undefined} */
  let known;
  return (played) => {
    const live = (known ??= liveCells(played));
    const game = new SokobanGame(level);
    for (const { direction } of played.boxes.every((box) => live.has(box)) ? [] : played.history) {
      game.step(direction, true);
      if (game.history[game.moves - 1].pushes && !live.has(game.beside(game.player, direction))) {
        return Math.max(0, played.moves - game.moves + 1);
      }
    }
    return 0;
  };
}

/**
 * Breadth first. It yields after each position, so that the page can draw.
 * @param {SokobanLevel} level @param {SokobanGame} played
 * @returns {Generator<void, {push: Push} | {isLost: boolean, movesBack: number}>} -1 moves back if no way is known.
 */
function* searchHint(level, played) {
  const mostCellsVisited = 4e6;
  /** @type {Map<string, Push>} */
  const known = new Map();
  for (const { key, push } of pushesIn(level, [...level.solution].map((letter) => "lurd".indexOf(letter)))) {
    known.set(key, push);
    yield;
  }
  const game = new SokobanGame(level);
  const [live, seen] = [liveCells(game), new Set()];
  /** @type {{boxes: number[], player: number, first?: Push}[]} */
  const queue = [{ boxes: [...played.boxes], player: played.player }];
  let work = 0;
  for (const { boxes, player, first } of queue) {
    Object.assign(game, { boxes, player, taken: new Set(boxes) });
    const reach = game.reach();
    const key = positionKey(game, [...reach.keys()]);
    const push = first ?? known.get(key);
    if (push && (known.has(key) || boxes.every((box) => game.isTarget(box)))) {
      return { push };
    }
    if ((work += reach.size + boxes.length ** 2) > mostCellsVisited) {
      break;
    }
    for (const box of seen.has(key) ? [] : boxes) {
      offsets.forEach((_, direction) => {
        const to = game.beside(box, direction);
        if (live.has(to) && game.isFree(to) && reach.has(game.beside(box, direction ^ 2))) {
          const moved = boxes.map((each) => (each === box ? to : each));
          queue.push({ boxes: moved, player: box, first: first ?? { box, direction } });
        }
      });
    }
    seen.add(key);
    yield;
  }
  let movesBack = -1;
  for (const { key, moves } of pushesIn(level, played.history.slice(0, played.moves).map((step) => step.direction))) {
    movesBack = known.has(key) ? played.moves - moves : movesBack;
    yield;
  }
  return { isLost: work <= mostCellsVisited, movesBack };
}

/** @param {SokobanLevel} level @param {SokobanGame} game @param {AbortSignal} signal Null once that ends it. */
export async function sokobanHint(level, game, signal) {
  const search = searchHint(level, game);
  while (!signal.aborted) {
    for (const end = performance.now() + 10; performance.now() < end; ) {
      const step = search.next();
      if (step.done) {
        return step.value;
      }
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}
