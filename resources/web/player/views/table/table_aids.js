// What the page does for a player at the table. Each ends in an ordinary move, so the rules know none of it.
/** @import { Group, Point } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
import { clamp, distance, middleOf, minus } from "../../rules/geometry.js";
import { groupWith, keptOn, putAt } from "../../rules/piece_group.js";

/** Each of the group's pieces with a neighbour that is not in it. @param {TableGame} game @param {Group} group */
export const openJoins = (game, group) => group.pieces.flatMap((piece) =>
  game.level.neighbours[piece].filter((other) => game.groupOf(other) !== group).map((other) => [piece, other]));

/**
 * Corrects a slide to end on the place beside a neighbour, if one is within reach.
 * @param {TableGame} game @param {Group} group @param {Point} by @param {number} scale
 */
export function slideMeant(game, group, by, scale) {
  const reach = clamp(24 / scale, game.joiner.reach, 0.6 * game.cut.shortSide);
  const exact = openJoins(game, group).map(([, other]) => game.groupOf(other))
    .filter(({ turns, holder }) => turns === group.turns && holder < 0)
    .map(({ offset }) => minus(offset, group.offset));
  return exact.find((slide) => distance(slide, by) <= reach) ?? by;
}

/**
 * From the bottom up. Whichever was moved last, no joined part hides a smaller one, and no piece hides a hinted one.
 * @param {Group[]} groups @param {number[]} hinted
 */
export function stacked(groups, hinted) {
  /** @param {Group} group */
  const depthOf = ({ pieces, isLocked }) =>
    (isLocked ? 1e6 : 0) + (pieces.length === 1 && hinted.includes(pieces[0]) ? 0 : pieces.length);
  return [...groups].sort((a, b) => depthOf(b) - depthOf(a));
}

/** The finished picture the right way up, however it was put together. @param {TableGame} game */
export function uprightPicture({ groups: [whole], table }) {
  return keptOn(table, putAt(groupWith({ ...whole, turns: 0 }), middleOf(whole.cells), middleOf(whole.bounds)));
}

/**
 * A piece of the group that comes so many places after that of `piece`, in reading order.
 * @param {TableGame} game @param {Group[]} groups @param {number} piece @param {number} places
 */
export function pieceAfter(game, groups, piece, places) {
  const rowOf = (/** @type {Group} */ { bounds }) => Math.round(middleOf(bounds).y / (1.5 * game.cut.longSide));
  const order = [...groups].sort((a, b) => rowOf(a) - rowOf(b) || a.bounds.x - b.bounds.x);
  const index = order.indexOf(game.groupOf(piece));
  return order[index < 0 ? 0 : (index + places + order.length) % order.length].pieces[0];
}
