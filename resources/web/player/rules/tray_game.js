/** @import { Attempt, JigsawLevel, Move } from "../types.js" */
import { Lookalikes } from "./lookalikes.js";
import { Random } from "./random.js";

export class TrayGame {
  moves = 0;
  pushes = 0;
  /** @type {(() => void)[]} What takes back each move. */
  history = [];

  /** @param {JigsawLevel} level @param {Attempt} attempt */
  constructor(level, { seed, lookalikes }) {
    const random = new Random(seed);
    this.level = level;
    this.lookalikes = new Lookalikes(lookalikes);
    this.tray = [...level.cells.keys()];
    while (this.tray.every((piece, row) => piece === row)) {
      random.shuffle(this.tray);
    }
    this.turns = level.cells.map(() => (level.rotates ? random.below(level.turnCount ?? 4) : 0));
    this.open = new Set(this.tray);
    this.dealt = this.save();
  }

  /** @param {Move} move */
  play(move) {
    const isTurn = move.length === 1 && this.level.rotates;
    if (!(isTurn || move.length === 2) || !move.every((piece) => this.open.has(piece))) {
      return false;
    }
    this.history.push(isTurn ? this.turn(move[0]) : this.place(move[0], move[1]));
    return true;
  }

  /** @param {number} piece */
  turn(piece) {
    const before = this.turns[piece];
    this.turns[piece] = (before + 1) % (this.level.turnCount ?? 4);
    return () => void (this.turns[piece] = before);
  }

  /** @param {number} piece @param {number} slot */
  fits(piece, slot) {
    return this.lookalikes.areAlike(piece, slot) && this.lookalikes.looksUpright(piece, this.turns[piece]);
  }

  /** How many turns make it look upright: fewer than a full circle. @param {number} piece */
  turnsMissing(piece) {
    const count = this.level.turnCount ?? 4;
    return [...Array(count).keys()]
      .findIndex((more) => this.lookalikes.looksUpright(piece, (this.turns[piece] + more) % count));
  }

  /** A miss counts as a move, and changes nothing else. @param {number} piece @param {number} slot */
  place(piece, slot) {
    const [pieceRow, slotRow] = [this.tray.indexOf(piece), this.tray.indexOf(slot)];
    const [pieceTurns, slotTurns] = [this.turns[piece], this.turns[slot]];
    const fits = this.fits(piece, slot);
    this.moves += 1;
    if (fits) {
      // A piece placed in its lookalike's slot trades identities with it.
      this.tray[slotRow] = piece;
      this.tray.splice(pieceRow, 1);
      [this.turns[piece], this.turns[slot]] = [slotTurns, 0];
      this.open.delete(slot);
    }
    return () => {
      this.moves -= 1;
      if (fits) {
        this.tray.splice(pieceRow, 0, piece);
        this.tray[slotRow] = slot;
        [this.turns[piece], this.turns[slot]] = [pieceTurns, slotTurns];
        this.open.add(slot);
      }
    };
  }

  /** @param {number} steps */
  undo(steps) {
    const undone = this.history.splice(-steps).reverse();
    undone.forEach((takeBack) => takeBack());
    return undone.length > 0;
  }

  stepsInLastMove() {
    return Math.min(1, this.history.length);
  }

  restart() {
    this.restore(this.dealt);
  }

  save() {
    return { tray: [...this.tray], turns: [...this.turns], moves: this.moves };
  }

  /** @param {{tray: number[], turns: number[], moves: number}} position */
  restore({ tray, turns, moves }) {
    [this.tray, this.turns, this.open, this.moves, this.history] = [[...tray], [...turns], new Set(tray), moves, []];
  }

  isSolved() {
    return this.tray.length === 0;
  }
}
