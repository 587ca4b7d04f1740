/** @import { Attempt, Move, SwapLevel } from "../types.js" */
import { neighbour, offsets } from "./grid.js";
import { Lookalikes } from "./lookalikes.js";
import { Random } from "./random.js";

export class SwapGame {
  moves = 0;
  pushes = 0;
  /** @type {Move[]} */
  history = [];

  /** @param {SwapLevel} level @param {Attempt} attempt */
  constructor(level, { seed, lookalikes }) {
    const count = level.cells.length;
    const random = new Random(seed);
    this.level = level;
    this.lookalikes = new Lookalikes(lookalikes);
    this.tiles = [...level.cells.keys()];
    if (level.scramble === 0) {
      random.shuffle(this.tiles);
    }
    for (let left = level.scramble; left > 0; ) {
      left -= this.swap([random.below(count), (random.below(4) + 1) % 4]) ? 1 : 0;
    }
    // Somewhere two neighbours differ, and swapping them unsolves the picture.
    const start = random.below(count);
    for (let step = 0; step < 2 * count && this.isSolved(); step += 1) {
      const [slot, direction] = [(start + (step >> 1)) % count, 2 + (step % 2)];
      if (!this.lookalikes.areAlike(slot, this.beside(slot, direction))) {
        this.swap([slot, direction]);
      }
    }
    this.dealt = [...this.tiles];
  }

  /** @param {number} slot @param {number} direction @returns {number} -1 for none. */
  beside(slot, direction) {
    return direction in offsets ? neighbour(slot, direction, this.level.columns, this.level.rows) : -1;
  }

  /** @param {Move} move */
  swap([slot, direction]) {
    const other = this.beside(slot, direction);
    if (other >= 0) {
      [this.tiles[slot], this.tiles[other]] = [this.tiles[other], this.tiles[slot]];
    }
    return other >= 0;
  }

  /** @param {Move} move */
  play(move) {
    if (move.length !== 2 || this.isSolved() || !this.swap(move)) {
      return false;
    }
    this.history.push(move);
    this.moves += 1;
    return true;
  }

  /** @param {number} steps */
  undo(steps) {
    const undone = this.history.splice(-steps).reverse();
    undone.forEach((move) => this.swap(move));
    this.moves -= undone.length;
    return undone.length > 0;
  }

  stepsInLastMove() {
    return Math.min(1, this.history.length);
  }

  restart() {
    this.restore({ tiles: this.dealt, moves: 0 });
  }

  save() {
    return { tiles: [...this.tiles], moves: this.moves };
  }

  /** @param {{tiles: number[], moves: number}} position */
  restore({ tiles, moves }) {
    [this.tiles, this.moves, this.history] = [[...tiles], moves, []];
  }

  /** Brings the first tile that is missing one step nearer, sideways first. Only while not solved. @returns {Move} */
  hint() {
    const { columns } = this.level;
    const goal = this.tiles.findIndex((tile, slot) => !this.lookalikes.areAlike(tile, slot));
    const from = this.tiles.findIndex((tile, slot) => slot > goal && this.lookalikes.areAlike(tile, goal));
    const across = (goal % columns) - (from % columns);
    return [from, across < 0 ? 0 : across > 0 ? 2 : 1];
  }

  isSolved() {
    return this.tiles.every((tile, slot) => this.lookalikes.areAlike(tile, slot));
  }
}
