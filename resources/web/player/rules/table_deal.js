/** @import { Point } from "../types.js" */
/** @import { Cut } from "./cut.js" */
import { distanceTo, grown, middleOf, plus, rect, rectAround, united } from "./geometry.js";
import { groupWith, putAt } from "./piece_group.js";
import { Random } from "./random.js";

/** @param {Cut} cut */
const slackOf = (cut) => cut.shortSide * 0.05;
/** @param {Cut} cut */
const marginOf = (cut) => 2 * (cut.overhang * 0.7 + slackOf(cut));

/** The room that a loose piece needs beside others. @param {Cut} cut @param {boolean} rotates */
export const spotSize = (cut, rotates) =>
  [cut.meanCell.width, cut.meanCell.height].map((side) => (rotates ? cut.longSide : side) + marginOf(cut));

/**
 * The smallest area of about that shape with a spot for each piece around a clear middle.
 * @param {Cut} cut @param {boolean} rotates @param {number} aspect Its width to its height.
 */
export function scatter(cut, rotates, aspect) {
  const { picture, cells: { length: count } } = cut;
  const [wide, high] = spotSize(cut, rotates);
  const needed = count * wide * high + picture.width * picture.height;
  for (let height = Math.max(Math.sqrt(needed / aspect), picture.height); ; height *= 1.02) {
    const [rows, columns] = [Math.ceil(height / high), Math.ceil(Math.max(height * aspect, picture.width) / wide)];
    const area = rect(0, 0, columns * wide, rows * high);
    const clear = rectAround(middleOf(area), picture.width + wide * 0.7, picture.height + high * 0.7);
    /** @type {Point[]} */
    const spots = Array.from({ length: rows * columns },
      (_, index) => ({ x: ((index % columns) + 0.5) * wide, y: (Math.floor(index / columns) + 0.5) * high }))
      .filter((spot) => distanceTo(clear, spot) > 0);
    if (spots.length >= count) {
      return { area, spots };
    }
  }
}

/** @param {Cut} cut @param {boolean} rotates @param {number} seed */
export function dealTable(cut, rotates, seed) {
  const { area, spots } = scatter(cut, rotates, 1.7);
  const side = rotates ? Math.max(cut.picture.width, cut.picture.height) : 0;
  const { width, height } = grown(united(area, rectAround(middleOf(area), side, side)), marginOf(cut));
  const table = rectAround(middleOf(area), 1.5 * width, Math.max(1.5 * height, 1.2 * width));

  const [random, slack, { turnCount }] = [new Random(seed), slackOf(cut), cut];
  random.shuffle(spots);
  const groups = cut.cells.map((cells, piece) => {
    const group = groupWith({ pieces: [piece], cells, turnCount, turns: rotates ? random.below(turnCount) : 0 });
    const nudge = { x: random.between(-slack, slack), y: random.between(-slack, slack) };
    return putAt(group, middleOf(cells), plus(spots[piece], nudge));
  });
  random.shuffle(groups);
  return { table, groups };
}
