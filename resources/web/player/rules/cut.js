/** @import { PictureLevel, Point, Rect } from "../types.js" */
import { distance, farCorner, middleOf, overlap, rect, united } from "./geometry.js";

/** Where the pieces lie in the picture, in its own pixels. Core has cut it. */
export class Cut {
  /** @type {Map<number, number[]>} The pieces whose cells reach into each square of a coarse grid. */
  buckets = new Map();

  /** @param {PictureLevel} level */
  constructor(level) {
    const { size, cells, meanCell, overhang } = level;
    /** How many turns of a piece make a full circle. */
    this.turnCount = level.turnCount ?? 4;
    this.picture = rect(0, 0, ...size);
    this.cells = cells.map((cell) => rect(...cell));
    this.meanCell = rect(0, 0, ...meanCell);
    this.shortSide = Math.min(...meanCell);
    this.longSide = Math.max(...meanCell);
    this.overhang = overhang;
    this.rooms = level.rooms ?? [];
    this.cells.forEach((cell, piece) =>
      this.bucketsIn(cell).forEach((key) => this.buckets.set(key, [...(this.buckets.get(key) ?? []), piece])));
  }

  /** @param {Rect} area */
  bucketsIn(area) {
    const [end, { width, height }] = [farCorner(area), this.meanCell];
    const keys = [];
    for (let row = Math.floor(Math.max(0, area.y) / height); row * height <= Math.min(end.y, this.picture.height); ) {
      const last = Math.min(end.x, this.picture.width) / width;
      for (let column = Math.floor(Math.max(0, area.x) / width); column <= last; column += 1) {
        keys.push(row * 2 ** 15 + column);
      }
      row += 1;
    }
    return keys;
  }

  /** @param {number} piece */
  centreOf(piece) {
    return middleOf(this.cells[piece]);
  }

  /** @param {number[]} pieces */
  cellsOf(pieces) {
    return pieces.map((piece) => this.cells[piece]).reduce(united);
  }

  /** The pieces whose cells overlap the area. @param {Rect} area */
  piecesIn(area) {
    const near = new Set(this.bucketsIn(area).flatMap((key) => this.buckets.get(key) ?? []));
    return [...near].filter((piece) => overlap(this.cells[piece], area));
  }

  /** Of the pieces whose cells hold the point, the nearest; -1 outside the picture. @param {Point} point */
  pieceAt(point) {
    const holders = this.piecesIn(rect(Math.floor(point.x), Math.floor(point.y), 1, 1));
    return holders.sort((a, b) => distance(point, this.centreOf(a)) - distance(point, this.centreOf(b)))[0] ?? -1;
  }
}
