// Where the player can go without moving a box. With ice, arrows, doors or teleports there may be no way back.
/** @import { Position, Step } from "../types.js" */
/** @import { SokobanRules } from "./sokoban_rules.js" */
import { directions } from "./grid.js";

/** @typedef {Map<number, Step | null>} Reach The cells to stop on, nearest first, each with the step onto it. */

/** Also gives the pushes that can be made from there. @param {SokobanRules} rules @param {Position} start */
export function explore(rules, start) {
  /** @type {Reach} */
  const reach = new Map([[start.player, null]]);
  /** @type {[Position, number][]} */
  const atBoxes = [];
  for (const arrival of reach.values()) {
    const position = arrival?.position ?? start;
    for (const direction of directions) {
      if (rules.hasBox(position, rules.beside(position.player, direction))) {
        atBoxes.push([position, direction]);
        continue;
      }
      const step = rules.step(position, direction);
      if (step && !reach.has(step.walk.end)) {
        reach.set(step.walk.end, step);
      }
    }
  }
  return { reach, pushes: () => atBoxes.flatMap(([position, direction]) => rules.step(position, direction) ?? []) };
}

/** The shortest walk to a cell; none if it is out of reach. @param {Reach} reach @param {number} goal */
export function stepsTo(reach, goal) {
  const steps = [];
  for (let step = reach.get(goal); step; step = reach.get(step.walk.from)) {
    steps.push(step);
  }
  return steps.reverse();
}

/**
 * What a tap on a cell means: the shortest walk that ends there, unless it is a teleport, which is entered.
 * @param {SokobanRules} rules @param {Position} start @param {number} goal
 */
export function walkTo(rules, start, goal) {
  const { reach } = explore(rules, start);
  for (const [cell, arrival] of rules.twins.has(goal) ? reach : []) {
    for (const direction of directions) {
      const step = rules.step(arrival?.position ?? start, direction);
      if (step && !step.push && step.walk.to === goal) {
        return [...stepsTo(reach, cell), step];
      }
    }
  }
  return stepsTo(reach, goal);
}
