/** @import { Position, Step } from "../types.js" */
/** @import { SokobanRules } from "../rules/sokoban_rules.js" */
/** @import { Reach } from "../rules/sokoban_walks.js" */
import { explore, stepsTo } from "../rules/sokoban_walks.js";

/** @typedef {{player: number, direction: number}} Push From the player's cell. */
/** @typedef {{pushes: Push[]} | {isLost: boolean}} Outcome The pushes lead to the win, or onto a known way. */
/** @typedef {{position: Position, direction: number, left: number}} Known A push, and how many win from before it. */

/** The same wherever only boxes of one colour have changed places. @param {SokobanRules} rules @param {Position} at */
export const boxesKey = (rules, at) => at.boxes.map((cell, box) => cell + rules.boxColours[box]).sort().join();

/** The level's solution, and each way that a hint has found. Each push leaves fewer, so hints never go in a circle. */
export class KnownWays {
  /** @type {Map<string, Known[]>} By the boxes before them, those with the fewest left first. */
  byBoxes = new Map();

  /** @param {SokobanRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  all() {
    return [...this.byBoxes.values()].flat();
  }

  /** @param {Position} start @param {Push[]} pushes */
  learn(start, pushes) {
    const { rules, byBoxes } = this;
    let end = start;
    const positions = pushes.map(({ player, direction }) => {
      const position = { player, boxes: end.boxes };
      end = /** @type {Step} */ (rules.step(position, direction)).position;
      return position;
    });
    const rest = rules.isWon(end) ? 0 : this.wayOn(end)?.left;
    for (const [index, position] of rest === undefined ? [] : positions.entries()) {
      const known = { position, direction: pushes[index].direction, left: Number(rest) + pushes.length - index };
      const key = boxesKey(rules, position);
      byBoxes.set(key, [...byBoxes.get(key) ?? [], known].sort((a, b) => a.left - b.left));
    }
  }

  /**
   * The walk to an exit that wins, or else to a known push, with that push.
   * @param {Position} position @param {Reach} [explored] From there.
   * @returns {{directions: number[], left: number} | undefined}
   */
  wayOn(position, explored) {
    const { rules } = this;
    const known = this.byBoxes.get(boxesKey(rules, position));
    const exits = [...rules.exits].filter((player) => rules.isWon({ ...position, player }));
    if (!known && exits.length === 0) {
      return undefined;
    }
    const reach = explored ?? explore(rules, position).reach;
    const walk = (/** @type {number} */ cell) => stepsTo(reach, cell).map((step) => step.direction);
    const exit = exits.find((cell) => reach.get(cell));
    const push = known?.find((each) => reach.has(each.position.player));
    return exit !== undefined ? { directions: walk(exit), left: 0 }
      : push && { directions: [...walk(push.position.player), push.direction], left: push.left };
  }
}
