/** @import { Attempt, Group, JigsawLevel, Move, Point, TablePosition } from "../types.js" */
import { Cut } from "./cut.js";
import { clamp, middleOf, minus, nowhere, plus, rectAround, times, united } from "./geometry.js";
import { Joiner } from "./joiner.js";
import { Lookalikes } from "./lookalikes.js";
import { groupIndexOf, groupWith, keptOn, limitedTo, putAt, slid, toTable } from "./piece_group.js";
import { dealTable, seated } from "./table_deal.js";

const [slideCode, turnCode, layCode, stowCode, lockCode] = [0, 1, 3, 4, 5];
const codedPixel = 64;
export const holderCount = 6;

/** @param {Point} point */
const coded = ({ x, y }) => [Math.round(x * codedPixel), Math.round(y * codedPixel)];
/** @param {number} x @param {number} y */
const decoded = (x, y) => times({ x, y }, 1 / codedPixel);

/** @param {number | number[]} pieces @param {Point} by @returns {Move} */
export const slideMove = (pieces, by) => [slideCode, ...coded(by)].concat(pieces);
/** @param {number[]} pieces @param {number} holder @returns {Move} */
export const stowMove = (pieces, holder) => [stowCode, holder, ...pieces];
/** @param {number} piece @returns {Move} */
export const turnMove = (piece) => [turnCode, piece];
/** @param {[number, Point][]} places Pieces and their centres. @returns {Move} */
export const layMove = (places) => [layCode, ...places.flatMap(([piece, centre]) => [piece, ...coded(centre)])];

export class TableGame {
  moves = 0;
  pushes = 0;
  /** @type {Group[]} The one moved last comes last. */
  groups = [];
  /** @type {number[]} By piece. */
  groupIndex = [];
  /** @type {{groups: Group[], moves: number, isDeal: boolean}[]} */
  history = [];

  /** @param {JigsawLevel} level @param {Attempt} attempt */
  constructor(level, { seed, lookalikes }) {
    const count = level.cells.length;
    this.level = level;
    this.cut = new Cut(level);
    this.longestLog = Math.min(1e6, Math.floor(1e7 / count));
    this.longestHistory = clamp(Math.floor(300_000 / count), 1, 200);
    const { table, groups } = dealTable(this.cut, level.rotates, seed);
    this.table = table;
    /** The place for the picture. */
    this.frame = rectAround(middleOf(table), this.cut.picture.width, this.cut.picture.height);
    this.dealt = groups;
    this.joiner = new Joiner(this.cut, level.neighbours, new Lookalikes(lookalikes), table);
    this.restart();
  }

  /** @param {Group[]} groups */
  setGroups(groups) {
    this.groups = groups;
    this.groupIndex = groupIndexOf(groups);
  }

  /** @param {number} piece */
  groupOf(piece) {
    return this.groups[this.groupIndex[piece]];
  }

  /** @param {number} piece */
  centreOf(piece) {
    return toTable(this.groupOf(piece), this.cut.centreOf(piece));
  }

  /** The pieces that are not yet in the largest part. */
  get piecesLeft() {
    const largest = this.groups.reduce((most, { pieces }) => Math.max(most, pieces.length), 0);
    return this.cut.cells.length - (largest > 1 ? largest : 0);
  }

  /** The deal is wide. This move lays it out for an upright screen. */
  uprightDeal() {
    const pieces = this.dealt.map((group) => group.pieces[0]);
    const { area, centres } = seated(this.cut, this.level.rotates, 0.65, pieces);
    const shift = minus(middleOf(this.table), middleOf(area));
    const laid = area.height <= this.table.height ? pieces : [];
    return layMove(laid.map((piece, index) => [piece, plus(centres[index], shift)]));
  }

  /** @param {Move} move */
  play(move) {
    const [code, ...values] = move;
    const isDeal = code === layCode && this.groups === this.dealt && move.join() === this.uprightDeal().join();
    const before = { groups: this.groups, moves: this.moves, isDeal };
    const isMade = !this.isSolved() && (code === slideCode ? this.slide(values.slice(2), decoded(values[0], values[1]))
      : code === turnCode ? values.length === 1 && this.turn(values[0])
        : code === layCode ? this.lay(values)
          : code === stowCode ? this.stow(values.slice(1), values[0])
            : code === lockCode && [0, 1].includes(values[0]) && this.lock(values.slice(1), values[0] === 1));
    if (isMade && (code !== slideCode || this.moves > before.moves || this.groups.length < before.groups.length)) {
      this.history = [...this.history, before].slice(-this.longestHistory);
    }
    return isMade;
  }

  /**
   * Applies `change` to the pieces' groups and moves them to the top. Returns how many there are.
   * @param {number[]} pieces @param {(group: Group) => Group} change
   */
  raise(pieces, change) {
    const raised = new Set(pieces.map((piece) => this.groupOf(piece)));
    this.setGroups([...this.groups.filter((group) => !raised.has(group)),
      ...this.groups.filter((group) => raised.has(group)).map(change)]);
    return raised.size;
  }

  /** @param {number[]} pieces */
  areMovable(pieces) {
    return pieces.length > 0 && pieces.every((piece) => this.groupOf(piece)?.isLocked === false);
  }

  /** @param {number[]} pieces */
  areLoose(pieces) {
    return this.areMovable(pieces) && pieces.every((piece) => this.groupOf(piece).pieces.length === 1);
  }

  /** @param {number[]} pieces @param {Point} wanted */
  slide(pieces, wanted) {
    if (!this.areMovable(pieces)) {
      return false;
    }
    const by = limitedTo(this.table, pieces.map((piece) => this.groupOf(piece).bounds).reduce(united), wanted);
    const isTakenOut = pieces.some((piece) => this.groupOf(piece).holder >= 0);
    this.moves += isTakenOut || Math.abs(by.x) + Math.abs(by.y) > 0.5 / codedPixel ? 1 : 0;
    if (this.raise(pieces, (group) => slid({ ...group, holder: -1 }, by)) === 1) {
      this.setGroups(this.joiner.snapped(this.groups));
    }
    return true;
  }

  /** @param {number} piece */
  turn(piece) {
    if (!this.level.rotates || !this.areMovable([piece])) {
      return false;
    }
    const [group, pivot] = [this.groupOf(piece), this.centreOf(piece)];
    const turns = (group.turns + 1) % group.turnCount;
    const next = putAt(groupWith({ ...group, turns }), this.cut.centreOf(piece), pivot);
    this.setGroups(this.groups.map((each) => (each === group ? keptOn(this.table, next) : each)));
    return group.holder >= 0 || this.slide([piece], nowhere);
  }

  /** @param {number[]} values Piece, x and y by turns. */
  lay(values) {
    const pieces = values.filter((_, index) => index % 3 === 0);
    const centres = new Map(pieces.map((piece, at) => [piece, decoded(values[3 * at + 1], values[3 * at + 2])]));
    return values.length % 3 === 0 && this.areLoose(pieces) && this.raise(pieces, ({ pieces: [piece] }) => {
      const group = putAt(this.groupOf(piece), this.cut.centreOf(piece), centres.get(piece) ?? nowhere);
      return keptOn(this.table, { ...group, holder: -1 });
    }) > 0;
  }

  /** @param {number[]} pieces @param {number} holder */
  stow(pieces, holder) {
    return holder >= 0 && holder < holderCount && this.areLoose(pieces)
      && this.raise(pieces, (group) => ({ ...group, holder })) > 0;
  }

  /** @param {number[]} pieces @param {boolean} isLocked */
  lock(pieces, isLocked) {
    const chosen = new Set(pieces.map((piece) => this.groupOf(piece)));
    if (chosen.size === 0 || ![...chosen].every((group) => group?.holder < 0 && group.isLocked !== isLocked)) {
      return false;
    }
    this.setGroups(this.groups.map((group) => (chosen.has(group) ? { ...group, isLocked } : group)));
    return true;
  }

  /** @param {number} steps */
  undo(steps) {
    const [earliest] = this.history.splice(-steps);
    if (earliest) {
      this.setGroups(earliest.groups);
      this.moves = earliest.moves;
    }
    return earliest !== undefined;
  }

  /** Undo does not take back the upright deal. */
  stepsInLastMove() {
    return this.history.length > 0 && !this.history[this.history.length - 1].isDeal ? 1 : 0;
  }

  restart() {
    this.setGroups(this.dealt);
    [this.moves, this.history] = [0, []];
  }

  save() {
    const groups = this.groups.map(({ offset, turns, pieces, holder, isLocked }) =>
      [offset.x, offset.y, turns, pieces, ...(isLocked ? [holder, true] : holder < 0 ? [] : [holder])]);
    return { groups, moves: this.moves };
  }

  /** @param {TablePosition} position */
  restore({ groups, moves }) {
    this.setGroups(groups.map(([x, y, turns, pieces, holder, isLocked]) =>
      keptOn(this.table, groupWith({ pieces, cells: this.cut.cellsOf(pieces), turnCount: this.cut.turnCount, turns,
        offset: { x, y }, holder, isLocked }))));
    [this.moves, this.history] = [moves, []];
  }

  isSolved() {
    return this.groups.length === 1;
  }
}
