// The twin of core/play's rows of slots, which the arrow keys follow. They reach every slot, whatever its shape.
/** @import { Cut } from "./cut.js" */
import { offsets } from "./grid.js";

export class SlotRows {
  /** @type {number[][]} */
  rows = [];

  /** @param {Cut} cut */
  constructor(cut) {
    const { rows } = this;
    const centres = (this.centres = cut.cells.map((_, slot) => cut.centreOf(slot)));
    for (const slot of [...centres.keys()].sort((a, b) => centres[a].y - centres[b].y)) {
      if (rows.length === 0 || centres[slot].y > centres[rows[rows.length - 1][0]].y + 0.7 * cut.meanCell.height) {
        rows.push([]);
      }
      rows[rows.length - 1].push(slot);
    }
    rows.forEach((row) => row.sort((a, b) => centres[a].x - centres[b].x));
  }

  /** @param {number} slot @param {number} direction @returns {number} The slot itself, at the border. */
  towards(slot, direction) {
    const [dx, dy] = offsets[direction];
    const row = this.rows[this.rows.findIndex((each) => each.includes(slot)) + dy] ?? [slot];
    const gapTo = (/** @type {number} */ other) => Math.abs(this.centres[other].x - this.centres[slot].x);
    return dx ? row[row.indexOf(slot) + dx] ?? slot
      : row.reduce((nearest, other) => (gapTo(other) < gapTo(nearest) ? other : nearest));
  }
}
