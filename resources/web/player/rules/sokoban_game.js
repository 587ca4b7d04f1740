/** @import { Move, SokobanLevel, Step } from "../types.js" */
import { offsets } from "./grid.js";
import { SokobanRules } from "./sokoban_rules.js";
import { walkTo } from "./sokoban_walks.js";

export class SokobanGame {
  moves = 0;
  /** @type {(Step & {pushes: number, beginsMove: boolean})[]} With the steps that were undone. */
  history = [];

  /** @param {SokobanLevel} level */
  constructor(level) {
    this.rules = new SokobanRules(level);
  }

  /** @param {number} moves */
  positionAfter(moves) {
    return this.history[moves - 1]?.position ?? this.rules.start;
  }

  get position() {
    return this.positionAfter(this.moves);
  }

  get pushes() {
    return this.history[this.moves - 1]?.pushes ?? 0;
  }

  get facing() {
    return this.history[this.moves - 1]?.direction ?? 3;
  }

  /**
   * Undone steps are forgotten, unless this is the first of them.
   * @param {number} direction @param {boolean} beginsMove
   */
  step(direction, beginsMove) {
    const step = this.rules.step(this.position, direction);
    if (!step) {
      return;
    }
    if (this.history[this.moves]?.direction !== direction) {
      this.history.length = this.moves;
    }
    this.history[this.moves] = { ...step, pushes: this.pushes + (step.push ? 1 : 0), beginsMove };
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
    const before = this.moves;
    this.moves = Math.max(0, before - steps);
    return this.moves < before;
  }

  /** @param {number} steps */
  redo(steps) {
    const before = this.moves;
    this.moves = Math.min(this.history.length, before + steps);
    return this.moves > before;
  }

  restart() {
    this.moves = 0;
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
    const letters = this.history.slice(0, this.moves).map((step) => "lurdLURD"[step.direction + (step.push ? 4 : 0)]);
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
    return (this.rules.exits.size > 0 ? this.moves : this.pushes) > 0 && this.rules.isWon(this.position);
  }

  /** The shortest walk that moves no box; none if there is no way. @param {number} goal @returns {Move} */
  walkTo(goal) {
    return walkTo(this.rules, this.position, goal).map((step) => step.direction);
  }
}
