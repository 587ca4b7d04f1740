/** @import { Point } from "../types.js" */
/** @import { Cut } from "./cut.js" */
import { distanceTo, grown, middleOf, nowhere, plus, rect, rectAround, united } from "./geometry.js";
import { groupWith, putAt } from "./piece_group.js";
import { Random } from "./random.js";

/** @param {Cut} cut */
const slackOf = (cut) => cut.shortSide * 0.05;
/** @param {Cut} cut */
const marginOf = (cut) => 2 * (cut.overhang * 0.7 + slackOf(cut));

/** Enough for nine pieces in ten. @param {Cut} cut @param {number} axis */
const usualRoom = ({ rooms }, axis) =>
  rooms.map((room) => room[axis]).sort((a, b) => a - b)[Math.floor(((rooms.length - 1) * 9) / 10)];

/** The room that a loose piece needs beside others. @param {Cut} cut @param {boolean} rotates */
export const spotSize = (cut, rotates) => [cut.meanCell.width, cut.meanCell.height].map((side, axis) => Math.max(
  (rotates ? cut.longSide : side) + marginOf(cut), cut.rooms.length > 0 ? usualRoom(cut, axis) + 2 * slackOf(cut) : 0));

/**
 * The smallest area of about that shape with so many spots around a clear middle. They are columns and rows.
 * @param {Cut} cut @param {number} count @param {number[]} spot @param {number} aspect Its width to its height.
 */
function scatter({ picture }, count, [wide, high], aspect) {
  const needed = count * wide * high + picture.width * picture.height;
  for (let height = Math.max(Math.sqrt(needed / aspect), picture.height); ; height *= 1.02) {
    const [rows, columns] = [Math.ceil(height / high), Math.ceil(Math.max(height * aspect, picture.width) / wide)];
    const area = rect(0, 0, columns * wide, rows * high);
    const clear = rectAround(middleOf(area), picture.width + wide * 0.7, picture.height + high * 0.7);
    const spots = spotsOfBlock(nowhere, [columns, rows])
      .filter(({ x, y }) => distanceTo(clear, { x: (x + 0.5) * wide, y: (y + 0.5) * high }) > 0);
    if (spots.length >= count) {
      return { area, spots };
    }
  }
}

/** @param {number[]} block */
const spotCountOf = ([columns, rows]) => columns * rows;
/** @param {Point} corner @param {number[]} block */
const spotsOfBlock = (corner, [columns, rows]) => Array.from({ length: columns * rows },
  (_, index) => plus(corner, { x: index % columns, y: Math.floor(index / columns) }));

/**
 * Each block, from the largest on, takes the first of the spots at which it fits. Nothing if one fits nowhere.
 * @param {number[][]} blocks @param {Point[]} spots
 */
function cornersOfBlocks(blocks, spots) {
  const keyOf = (/** @type {Point} */ { x, y }) => y * 2 ** 15 + x;
  const free = new Set(spots.map(keyOf));
  /** @type {Point[]} */
  const corners = [];
  let firstFree = 0;
  for (const piece of [...blocks.keys()].sort((a, b) => spotCountOf(blocks[b]) - spotCountOf(blocks[a]))) {
    while (!free.has(keyOf(spots[firstFree]))) {
      firstFree += 1;
    }
    let at = firstFree;
    while (at < spots.length && !spotsOfBlock(spots[at], blocks[piece]).every((spot) => free.has(keyOf(spot)))) {
      at += 1;
    }
    if (at === spots.length) {
      return undefined;
    }
    corners[piece] = spots[at];
    spotsOfBlock(spots[at], blocks[piece]).forEach((spot) => free.delete(keyOf(spot)));
  }
  return corners;
}

/**
 * A centre for each of these pieces around a clear middle: row by row, unless `random` shuffles the spots.
 * @param {Cut} cut @param {boolean} rotates @param {number} aspect @param {number[]} pieces @param {Random} [random]
 */
export function seated(cut, rotates, aspect, pieces, random) {
  const spot = spotSize(cut, rotates);
  const blocks = pieces.map((piece) =>
    cut.rooms[piece]?.map((side, axis) => Math.ceil((side + 2 * slackOf(cut)) / spot[axis])) ?? [1, 1]);
  for (let count = blocks.reduce((sum, block) => sum + spotCountOf(block), 0); ; ) {
    const { area, spots } = scatter(cut, count, spot, aspect);
    random?.shuffle(spots);
    const centres = cornersOfBlocks(blocks, spots)?.map(({ x, y }, at) =>
      ({ x: (x + blocks[at][0] / 2) * spot[0], y: (y + blocks[at][1] / 2) * spot[1] }));
    if (centres) {
      return { area, centres };
    }
    count = spots.length + 1;
  }
}

/** @param {Cut} cut @param {boolean} rotates @param {number} seed */
export function dealTable(cut, rotates, seed) {
  const [random, slack, { turnCount }] = [new Random(seed), slackOf(cut), cut];
  const { area, centres } = seated(cut, rotates, 1.7, [...cut.cells.keys()], random);
  const side = rotates ? Math.max(cut.picture.width, cut.picture.height) : 0;
  const { width, height } = grown(united(area, rectAround(middleOf(area), side, side)), marginOf(cut));
  const table = rectAround(middleOf(area), 1.5 * width, Math.max(1.5 * height, 1.2 * width));

  const groups = cut.cells.map((cells, piece) => {
    const group = groupWith({ pieces: [piece], cells, turnCount, turns: rotates ? random.below(turnCount) : 0 });
    const nudge = { x: random.between(-slack, slack), y: random.between(-slack, slack) };
    return putAt(group, middleOf(cells), plus(centres[piece], nudge));
  });
  random.shuffle(groups);
  return { table, groups };
}
