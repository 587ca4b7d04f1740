// What the page does for a player at the table. Each ends in an ordinary move, so the rules know none of it.
/** @import { Group, Point } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
import { distance, middleOf, minus, plus } from "../../rules/geometry.js";
import { scatter } from "../../rules/table_deal.js";
import { layMove } from "../../rules/table_game.js";

/** Each of the group's pieces with a neighbour that is not in it. @param {TableGame} game @param {Group} group */
export const openJoins = (game, group) => group.pieces.flatMap((piece) =>
  game.level.neighbours[piece].filter((other) => game.groupOf(other) !== group).map((other) => [piece, other]));

/**
 * Corrects a slide to end on the place beside a neighbour, if one is within reach.
 * @param {TableGame} game @param {Group} group @param {Point} by @param {number} reach
 */
export function slideMeant(game, group, by, reach) {
  const exact = openJoins(game, group).map(([, other]) => game.groupOf(other))
    .filter(({ turns }) => turns === group.turns).map(({ offset }) => minus(offset, group.offset));
  return exact.find((slide) => distance(slide, by) <= reach) ?? by;
}

/** The deal is wide. This lays it out for a screen of another shape. @param {TableGame} game @param {number} aspect */
export function layoutFor(game, aspect) {
  const { area, spots } = scatter(game.cut, game.level.rotates, aspect);
  const shift = minus(middleOf(game.table), middleOf(area));
  const fits = area.height <= game.table.height;
  return layMove(fits ? game.groups.map(({ pieces: [piece] }, index) => [piece, plus(spots[index], shift)]) : []);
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
