// Pieces that are joined, and so move as one. A group never changes: a move makes another.
/** @import { Group, Point, Rect } from "../types.js" */
import { clamp, farCorner, minus, nowhere, plus, spanned, turned, united } from "./geometry.js";

/** @param {Omit<Group, "bounds">} group */
const twelfthsOf = ({ turns, turnCount }) => (turns * 12) / turnCount;

/** @param {Omit<Group, "bounds">} group @param {Point} inPicture */
export const toTable = (group, inPicture) => plus(turned(inPicture, twelfthsOf(group)), group.offset);

/** @param {Group} group @param {Point} onTable */
export const toPicture = (group, onTable) => turned(minus(onTable, group.offset), -twelfthsOf(group));

/** The bounds of an area once it is turned. @param {Rect} area @param {(point: Point) => Point} map */
function mapped(area, map) {
  const end = farCorner(area);
  return united(spanned(map(area), map(end)), spanned(map({ x: area.x, y: end.y }), map({ x: end.x, y: area.y })));
}

/** @param {Omit<Group, "bounds">} group @param {Rect} inPicture */
export const areaOnTable = (group, inPicture) => (twelfthsOf(group) % 3 === 0
  ? spanned(toTable(group, inPicture), toTable(group, farCorner(inPicture)))
  : mapped(inPicture, (point) => toTable(group, point)));

/** @param {Group} group @param {Rect} onTable */
export const areaInPicture = (group, onTable) => mapped(onTable, (point) => toPicture(group, point));

/** @param {Group} group */
export const isLoose = ({ pieces, isLocked }) => pieces.length === 1 && !isLocked;

/** @param {Pick<Group, "pieces" | "cells" | "turnCount"> & Partial<Group>} fields @returns {Group} */
export function groupWith({ pieces, cells, turnCount, turns = 0, offset = nowhere, holder = -1, isLocked = false }) {
  const group = { pieces, cells, turnCount, turns, offset, holder, isLocked };
  return { pieces, cells, turnCount, turns, offset, holder, isLocked, bounds: areaOnTable(group, cells) };
}

/** @param {Group} group @param {Point} by */
export const slid = (group, by) => groupWith({ ...group, offset: plus(group.offset, by) });

/** @param {Group} group @param {Point} inPicture @param {Point} onTable */
export const putAt = (group, inPicture, onTable) => slid(group, minus(onTable, toTable(group, inPicture)));

/** As much of a slide as keeps `bounds` on the table. @param {Rect} table @param {Rect} bounds @param {Point} by */
export function limitedTo(table, bounds, by) {
  const [least, most] = [minus(table, bounds), minus(farCorner(table), farCorner(bounds))];
  return { x: clamp(by.x, least.x, most.x), y: clamp(by.y, least.y, most.y) };
}

/** @param {Rect} table @param {Group} group */
export const keptOn = (table, group) => slid(group, limitedTo(table, group.bounds, nowhere));

/** For each piece, the index of its group. @param {Group[]} groups */
export function groupIndexOf(groups) {
  /** @type {number[]} */
  const indices = Array(groups.reduce((count, { pieces }) => count + pieces.length, 0));
  groups.forEach(({ pieces }, index) => pieces.forEach((piece) => (indices[piece] = index)));
  return indices;
}
