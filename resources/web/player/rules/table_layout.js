// The twin of core/play's room for loose pieces. Those that are joined, or find no room, are left out.
/** @import { Point, Rect } from "../types.js" */
/** @import { TableGame } from "./table_game.js" */
import { distanceTo, farCorner, grown, middleOf, minus, rect } from "./geometry.js";
import { areaOnTable, isLoose } from "./piece_group.js";
import { spotSize } from "./table_deal.js";

/** @typedef {[piece: number, centre: Point][]} Places */

/** Column by column. @param {Rect} block */
const spotsIn = ({ x, y, width, height }) => Array.from({ length: Math.max(0, width) * Math.max(0, height) },
  (_, index) => ({ x: x + Math.floor(index / height), y: y + (index % height) }));

/** The table as a grid of spots, and which are free once the pieces are picked up. */
class Spots {
  /** @param {TableGame} game @param {number[]} wanted */
  constructor(game, wanted) {
    const { cut, table } = game;
    this.table = table;
    this.size = spotSize(cut, game.level.rotates);
    this.grid = rect(0, 0, Math.floor(table.width / this.size[0]), Math.floor(table.height / this.size[1]));
    this.taken = new Uint8Array(this.grid.width * this.grid.height);
    this.pieces = wanted.filter((piece) => isLoose(game.groupOf(piece)));
    const pickedUp = new Set(this.pieces);
    cut.cells.forEach((cell, piece) => game.groupOf(piece).holder < 0 && !pickedUp.has(piece)
      && this.take(grown(areaOnTable(game.groupOf(piece), cell), 0.6 * cut.overhang)));
  }

  /** @param {Point} point */
  at(point) {
    const { x, y } = minus(point, this.table);
    return { x: Math.floor(x / this.size[0]), y: Math.floor(y / this.size[1]) };
  }

  /** @param {Point} spot */
  centreOf({ x, y }) {
    return { x: this.table.x + (x + 0.5) * this.size[0], y: this.table.y + (y + 0.5) * this.size[1] };
  }

  /** @param {Point} spot */
  indexOf({ x, y }) {
    return x * this.grid.height + y;
  }

  /** @param {Point} spot */
  isFree(spot) {
    return spot.y >= 0 && spot.y < this.grid.height && this.taken[this.indexOf(spot)] === 0;
  }

  /** @param {Rect} area */
  take(area) {
    const [first, last] = [this.at(area), this.at(farCorner(area))];
    spotsIn(rect(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1))
      .forEach((spot) => this.isFree(spot) && (this.taken[this.indexOf(spot)] = 1));
  }

  /** In ever larger squares around that spot. @param {Point} spot */
  freeNear({ x, y }) {
    for (let reach = 0; reach <= Math.max(this.grid.width, this.grid.height); reach += 1) {
      for (let step = 0; step <= 2 * reach; step += 1) {
        const aside = step % 2 === 0 ? step / 2 : -(step + 1) / 2;
        const free = [{ x: x + reach, y: y + aside }, { x: x - reach, y: y + aside }, { x: x + aside, y: y + reach },
          { x: x + aside, y: y - reach }].find((spot) => this.isFree(spot));
        if (free) {
          return free;
        }
      }
    }
    return null;
  }

  /** The nearest block that is free and large enough, with a liking for square ones. @param {Point} spot */
  freeBlockNear(spot) {
    const [{ grid }, count] = [this, this.pieces.length];
    const sums = Array.from({ length: grid.width + 1 }, () => new Int32Array(grid.height + 1));
    for (const { x, y } of spotsIn(grid)) {
      sums[x + 1][y + 1] = sums[x][y + 1] + sums[x + 1][y] - sums[x][y] + this.taken[this.indexOf({ x, y })];
    }
    /** @type {Rect | null} */
    let best = null;
    let leastCost = Infinity;
    for (let width = 1; width <= Math.min(count, grid.width); width += 1 + Math.floor(width / 3)) {
      const height = Math.ceil(count / width);
      for (const { x, y } of spotsIn(rect(0, 0, grid.width + 1 - width, grid.height + 1 - height))) {
        const [dx, dy] = [x + ((width - 1) >> 1) - spot.x, y + ((height - 1) >> 1) - spot.y];
        const cost = Math.sqrt(dx * dx + dy * dy) + (width + height) / 2;
        if (cost < leastCost && sums[x + width][y + height] + sums[x][y] === sums[x][y + height] + sums[x + width][y]) {
          [best, leastCost] = [rect(x, y, width, height), cost];
        }
      }
    }
    return best;
  }

  /** Just enough free spots, in the smallest area of that shape. @param {Point} point @param {number} aspect */
  freeAround(point, aspect) {
    return spotsIn(this.grid).filter((spot) => this.isFree(spot))
      .map((spot) => ({ spot, way: minus(this.centreOf(spot), point) }))
      .map(({ spot, way }) => ({ spot, reach: Math.max(Math.abs(way.x), aspect * Math.abs(way.y)) }))
      .sort((a, b) => a.reach - b.reach).slice(0, this.pieces.length)
      .map(({ spot }) => spot).sort((a, b) => this.indexOf(a) - this.indexOf(b));
  }

  /** @param {Point[]} spots @returns {Places} */
  layOn(spots) {
    return this.pieces.slice(0, spots.length).map((piece, index) => [piece, this.centreOf(spots[index])]);
  }
}

/** @param {TableGame} game @param {number} piece */
export const liesInFrame = (game, piece) =>
  game.groupOf(piece).holder < 0 && distanceTo(game.frame, game.centreOf(piece)) === 0;

/**
 * Side by side in the free block nearest to a point. The frame stays clear.
 * @param {TableGame} game @param {number[]} pieces @param {Point} near
 */
export function gathered(game, pieces, near, aspect = 1.6) {
  const spots = new Spots(game, pieces);
  spots.take(game.frame);
  const block = spots.freeBlockNear(spots.at(near));
  return spots.layOn(block ? spotsIn(block) : spots.freeAround(near, aspect));
}

/** Column by column, closely around the frame. @param {TableGame} game @param {number[]} pieces */
export function spread(game, pieces, aspect = 1.6) {
  const spots = new Spots(game, pieces);
  spots.take(game.frame);
  return spots.layOn(spots.freeAround(middleOf(game.table), aspect));
}

/** Each as near to where it lies as there is room. @param {TableGame} game @param {number[]} pieces */
export function tidied(game, pieces) {
  const spots = new Spots(game, pieces);
  const inside = spots.pieces.filter((piece) => liesInFrame(game, piece));
  spots.pieces = [...inside, ...spots.pieces.filter((piece) => !liesInFrame(game, piece))];
  const chosen = [];
  for (const piece of spots.pieces) {
    if (chosen.length === inside.length) {
      spots.take(game.frame);
    }
    const spot = spots.freeNear(spots.at(game.centreOf(piece)));
    if (!spot) {
      break;
    }
    chosen.push(spot);
    spots.taken[spots.indexOf(spot)] = 1;
  }
  return spots.layOn(chosen);
}
