// A quick test for a lost game. It misses most, but is never wrong.
/** @import { Position } from "../types.js" */
/** @import { SokobanGame } from "./sokoban_game.js" */
/** @import { SokobanRules } from "./sokoban_rules.js" */
import { directions } from "./grid.js";

/**
 * Every cell from which a box might get to one of these targets, and by how many cells. Pushed or sliding, a box that
 * goes on by one has floor behind it; its only other way is a teleport. Doors, arrows and holes only ever stop it, so
 * they count as floor.
 * @param {SokobanRules} rules @param {number[]} targets
 */
export function liveCells(rules, targets) {
  const live = new Map(targets.map((cell) => [cell, 0]));
  for (const [cell, distance] of live) {
    const sources = directions.map((direction) => rules.beside(cell, direction))
      .filter((from, direction) => rules.isFloor(from) && rules.isFloor(rules.beside(from, direction)));
    [rules.twins.get(cell) ?? cell, ...sources].forEach((from) => live.has(from) || live.set(from, distance + 1));
  }
  return live;
}

/**
 * Whether too few boxes can still get to the targets, or to those of one colour. One box that is stuck or gone proves
 * nothing, since it may be spare.
 * @param {SokobanRules} rules @returns {(position: Position) => boolean}
 */
export function hopelessTest(rules) {
  const needs = [...new Set(["", ...rules.targets.values()])].map((colour) => {
    const targets = [...rules.targets.keys()].filter((cell) => colour === "" || rules.targets.get(cell) === colour);
    return { colour, count: targets.length, live: liveCells(rules, targets) };
  });
  return ({ boxes }) => needs.some(({ colour, count, live }) =>
    boxes.filter((cell, box) => live.has(cell) && (colour === "" || rules.boxColours[box] === colour)).length < count);
}

/**
 * Counts the moves since the push that made a game hopeless: 0 if none did.
 * @returns {(game: SokobanGame) => number} For the games of one level.
 */
export function lossFinder() {
  /** @type {((position: Position) => boolean) | undefined} */
  let known;
  return ({ rules, position, history, moves }) => {
    const isHopeless = (known ??= hopelessTest(rules));
    return isHopeless(position) && !isHopeless(rules.start)
      ? moves - history.findIndex((step) => step.push && isHopeless(step.position)) : 0;
  };
}
