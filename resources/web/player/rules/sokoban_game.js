/** @import { Move, SokobanLevel, Step } from "../types.js" */
import { offsets } from "./grid.js";
import { SokobanRules } from "./sokoban_rules.js";
import { walkTo } from "./sokoban_walks.js";

export class SokobanGame {
  moves = 0;
  /** @type {(Step & {pushes: number, beginsMove: boolean})[]} With the steps that were undone. */
  history = [];
  /** @type {SokobanGame["history"][]} What the last three restarts took back, the latest last. */
  restarted = [];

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

  /** Steps that are brought back in one move are undone one by one again. @param {Move} directions */
  play(directions) {
    const before = this.moves;
    /** @param {Step[]} steps */
    const areThese = (steps = []) => steps.length > 0 && steps.length === directions.length
      && steps.every((step, index) => step.direction === directions[index]);
    const undone = this.history.slice(before, before + directions.length);
    const again = before === 0 && areThese(this.restarted.at(-1)) ? this.restarted.pop()
      : areThese(undone) ? undone : [];
    for (const [index, direction] of directions.entries()) {
      if (direction in offsets && !this.isSolved()) {
        this.step(direction, this.moves === before || Boolean(again?.[index]?.beginsMove));
      }
    }
    return this.moves > before;
  }

  /** The move that takes the last restart back; none unless the game is at its start. @returns {Move} */
  moveBeforeRestart() {
    return (this.moves === 0 && this.restarted.at(-1)?.map((step) => step.direction)) || [];
  }

  /** The move that makes undone steps again: so many, or else those that Undo took back at once. @returns {Move} */
  undoneMove(steps = 0) {
    const undone = this.history.slice(this.moves);
    const count = steps || undone.findIndex((step, index) => index > 0 && step.beginsMove);
    return undone.slice(0, count < 0 ? undefined : count).map((step) => step.direction);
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
    if (this.moves > 0) {
      this.restarted = [...this.restarted.slice(-2), this.history.slice(0, this.moves)];
    }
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
    this.moves = 0;
    this.restarted = [];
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
