/** @import { Move, SokobanLevel } from "../types.js" */
import { neighbour, offsets } from "./grid.js";

export class SokobanGame {
  moves = 0;
  pushes = 0;
  /** @type {{direction: number, pushes: boolean, beginsMove: boolean}[]} With the steps that were undone. */
  history = [];

  /** @param {SokobanLevel} level */
  constructor(level) {
    this.width = level.board[0].length;
    this.height = level.board.length;
    this.cells = level.board.join("");
    this.player = this.cells.search(/[@+]/);
    /** Each box keeps its place in this list, so that a view can slide it. */
    this.boxes = [...this.cells.matchAll(/[$*]/g)].map((match) => match.index);
    this.taken = new Set(this.boxes);
  }

  /** @param {number} cell @param {number} direction */
  beside(cell, direction) {
    return neighbour(cell, direction, this.width, this.height);
  }

  /** @param {number} cell */
  isFree(cell) {
    return cell >= 0 && !"_#".includes(this.cells[cell]) && !this.taken.has(cell);
  }

  /** @param {number} cell */
  isTarget(cell) {
    return ".*+".includes(this.cells[cell]);
  }

  get facing() {
    return this.history[this.moves - 1]?.direction ?? 3;
  }

  /** @param {number} from @param {number} to */
  moveBox(from, to) {
    this.boxes[this.boxes.indexOf(from)] = to;
    this.taken.delete(from);
    this.taken.add(to);
  }

  /**
   * Undone steps are forgotten, unless this is the first of them.
   * @param {number} direction @param {boolean} beginsMove
   */
  step(direction, beginsMove) {
    const next = this.beside(this.player, direction);
    const pushes = this.taken.has(next);
    if (!this.isFree(pushes ? this.beside(next, direction) : next)) {
      return;
    }
    if (pushes) {
      this.moveBox(next, this.beside(next, direction));
      this.pushes += 1;
    }
    if (this.history[this.moves]?.direction !== direction) {
      this.history.length = this.moves;
    }
    this.history[this.moves] = { direction, pushes, beginsMove };
    this.player = next;
    this.moves += 1;
  }

  /** @param {Move} directions */
  play(directions) {
    const before = this.moves;
    for (const direction of directions) {
      if (direction in offsets && !this.isSolved()) {
        this.step(direction, this.moves === before);
      }
    }
    return this.moves > before;
  }

  /** @param {number} steps */
  undo(steps) {
    const undone = this.history.slice(Math.max(0, this.moves - steps), this.moves).reverse();
    for (const { direction, pushes } of undone) {
      if (pushes) {
        this.moveBox(this.beside(this.player, direction), this.player);
        this.pushes -= 1;
      }
      this.player = this.beside(this.player, direction ^ 2);
      this.moves -= 1;
    }
    return undone.length > 0;
  }

  /** @param {number} steps */
  redo(steps) {
    const redone = this.history.slice(this.moves, this.moves + steps);
    redone.forEach(({ direction, beginsMove }) => this.step(direction, beginsMove));
    return redone.length > 0;
  }

  restart() {
    this.undo(this.moves);
  }

  /** A walk to a tapped cell is taken back whole. */
  stepsInLastMove() {
    let first = Math.max(0, this.moves - 1);
    while (first > 0 && !this.history[first].beginsMove) {
      first -= 1;
    }
    return this.moves - first;
  }

  save() {
    const letters = this.history.slice(0, this.moves).map((step) => "lurdLURD"[step.direction + (step.pushes ? 4 : 0)]);
    return { moves: letters.join("") };
  }

  /** @param {{moves: string}} position */
  restore({ moves }) {
    this.restart();
    [...moves.toLowerCase()].forEach((letter) => this.step("lurd".indexOf(letter), true));
    this.history.length = this.moves;
  }

  /** A level that starts solved is won by solving it again. */
  isSolved() {
    return this.pushes > 0 && this.boxes.every((box) => this.isTarget(box));
  }

  /** The cells within the player's reach, nearest first, and the direction in which each is entered. */
  reach() {
    const entered = new Map([[this.player, 0]]);
    for (const cell of entered.keys()) {
      offsets.forEach((_, direction) => {
        const next = this.beside(cell, direction);
        if (this.isFree(next) && !entered.has(next)) {
          entered.set(next, direction);
        }
      });
    }
    return entered;
  }

  /** The shortest walk that moves no box; none if there is no way. @param {number} goal */
  walkTo(goal) {
    const entered = this.reach();
    /** @type {Move} */
    const walk = [];
    for (let cell = goal; cell !== this.player && entered.has(cell); ) {
      const direction = entered.get(cell) ?? 0;
      walk.push(direction);
      cell = this.beside(cell, direction ^ 2);
    }
    return walk.reverse();
  }
}
