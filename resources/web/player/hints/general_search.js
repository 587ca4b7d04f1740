// For any level. It steps by the rules, and leaves out only what is hopeless, so to run dry proves the game lost.
/** @import { Position, Step } from "../types.js" */
/** @import { SokobanRules } from "../rules/sokoban_rules.js" */
/** @import { KnownWays, Outcome, Push } from "./known_ways.js" */
import { hopelessTest, liveCells } from "../rules/sokoban_loss.js";
import { explore } from "../rules/sokoban_walks.js";
import { boxesKey } from "./known_ways.js";
import { Queue } from "./queue.js";

/** @typedef {{position: Position, pushes: number, last?: Step, parent?: Node}} Node */

/** Of a cell or a box that is looked at, in the units of the classic search. */
const workOfLook = 50;

/** A guess at the pushes still needed, which only orders the search. @param {SokobanRules} rules */
function guessOf(rules) {
  const targets = [...rules.targets.keys()];
  const distances = liveCells(rules, targets);
  return (/** @type {Position} */ { boxes }) => {
    const loose = boxes.filter((cell, box) => distances.has(cell) && !rules.takes(cell, box));
    const bare = targets.length - boxes.filter((cell, box) => rules.takes(cell, box)).length;
    return loose.map((cell) => Number(distances.get(cell)) + 4).sort((a, b) => a - b).slice(0, bare)
      .reduce((sum, each) => sum + each, 0);
  };
}

/** @param {Node} node @returns {Push[]} */
function pushesTo(node) {
  const pushes = [];
  for (let at = node; at.last && at.parent; at = at.parent) {
    pushes.push({ player: at.last.walk.from, direction: at.last.direction });
  }
  return pushes.reverse();
}

/**
 * @param {SokobanRules} rules @param {Position} start @param {KnownWays} known @param {number} mostWork
 * @returns {Generator<void, Outcome>}
 */
export function* generalSearch(rules, start, known, mostWork) {
  const [isHopeless, guess] = [hopelessTest(rules), guessOf(rules)];
  /** @type {Map<string, number[]>} By boxes: where the player has been, and so has nothing new to do. */
  const seen = new Map();
  /** @type {Queue<Node>} */
  const queue = new Queue();
  let work = 0;
  for (let node = /** @type {Node | undefined} */ ({ position: start, pushes: 0 }); node; node = queue.take()) {
    const { position } = node;
    if (node.parent && rules.isWon(position)) {
      return { pushes: pushesTo(node) };
    }
    const key = boxesKey(rules, position);
    const visited = seen.get(key) ?? [];
    if (!visited.includes(position.player)) {
      const { reach, pushes } = explore(rules, position);
      if (known.wayOn(position, reach)) {
        return { pushes: pushesTo(node) };
      }
      seen.set(key, [...visited, ...reach.keys()]);
      const possible = pushes();
      for (const last of possible.filter((each) => !isHopeless(each.position))) {
        const child = { position: last.position, pushes: node.pushes + 1, last, parent: node };
        queue.add(child, child.pushes + 2 * guess(last.position));
      }
      work += workOfLook * (reach.size + possible.length * position.boxes.length);
    }
    if (work > mostWork) {
      return { isLost: false };
    }
    yield;
  }
  return { isLost: !rules.isWon(start) }; // Stepping off an exit and back onto it is no push, so it was not tried.
}
