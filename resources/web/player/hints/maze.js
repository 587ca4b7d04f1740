// A level without mechanics, as tables for a quick search.
/** @import { SokobanRules } from "../rules/sokoban_rules.js" */
import { directions } from "../rules/grid.js";

/** More than any distance, and than the sum of those on a way that exists. */
export const far = 1e6;

/** Its squares are the cells that the player could reach without the boxes, numbered from 1. Square 0 is any wall. */
export class Maze {
  cells = [-1];
  /** @type {Map<number, number>} By cell. */
  squares = new Map();
  /** Grows with each flood, so that no marks need clearing. */
  stamp = 0;
  triesLeft = 0;

  /** @param {SokobanRules} rules */
  constructor(rules) {
    const found = new Set([rules.start.player]);
    for (const cell of found) {
      this.squares.set(cell, this.cells.push(cell) - 1);
      directions.map((way) => rules.beside(cell, way)).forEach((next) => rules.isFloor(next) && found.add(next));
    }
    this.size = this.cells.length;
    /** At four times a square, plus a direction. */
    this.next = Uint16Array.from(this.cells.flatMap((cell) =>
      directions.map((way) => this.squares.get(rules.beside(cell, way)) ?? 0)));
    this.targets = this.squaresOf([...rules.targets.keys()]);
    this.isTarget = new Uint8Array(this.size);
    this.targets.forEach((square) => (this.isTarget[square] = 1));
    /** Where the boxes of the position in hand are. */
    this.hasBox = new Uint8Array(this.size);
    this.marks = new Uint32Array(this.size);
    this.waiting = new Uint16Array(this.size);
  }

  /** In order, and without those that are walled off. @param {number[]} cells */
  squaresOf(cells) {
    return cells.flatMap((cell) => this.squares.get(cell) ?? []).sort((a, b) => a - b);
  }

  /** Marks where the player can walk, and says how many squares those are. @param {number} player */
  flood(player) {
    const { next, hasBox, marks, waiting } = this;
    const stamp = (this.stamp += 1);
    let count = 1;
    marks[(waiting[0] = player)] = stamp;
    for (let done = 0; done < count; done += 1) {
      for (let edge = 4 * waiting[done], end = edge + 4; edge < end; edge += 1) {
        const square = next[edge];
        if (square !== 0 && marks[square] !== stamp && hasBox[square] === 0) {
          marks[square] = stamp;
          waiting[count++] = square;
        }
      }
    }
    return count;
  }

  /** By the last flood. @param {number} square */
  isReached(square) {
    return this.marks[square] === this.stamp;
  }

  /**
   * By square: the fewest pushes, or else pulls, that take a lone box from there to `end`.
   * @param {number} end @param {boolean} pulls
   */
  distancesTo(end, pulls) {
    const { next } = this;
    const [distances, found] = [new Int32Array(this.size).fill(far), [end]];
    distances[end] = 0;
    for (const square of found) {
      for (const way of directions) {
        const from = next[4 * square + way];
        const player = pulls ? next[4 * square + (way ^ 2)] : next[4 * from + way];
        if (from !== 0 && player !== 0 && distances[from] === far) {
          distances[from] = distances[square] + 1;
          found.push(from);
        }
      }
    }
    return distances;
  }

  /**
   * Whether the box can never move again, and it or one that holds it is off the targets.
   * @param {number} box @param {Uint8Array} isLive Where a box can still get to a target.
   */
  isFrozenAstray(box, isLive) {
    this.triesLeft = 200; // A large block of boxes has too many ways round it.
    return this.frozenness(box, isLive) === 2;
  }

  /** 0 if it may move, 1 if it is frozen, and 2 if that loses. @param {number} box @param {Uint8Array} isLive */
  frozenness(box, isLive) {
    const { next, hasBox } = this;
    let result = (this.triesLeft -= 1) < 0 ? 0 : 2 - this.isTarget[box];
    hasBox[box] = 2; // It counts as a wall for its neighbours: neither can be the first to move.
    for (let way = 0; way < 2 && result > 0; way += 1) {
      const a = next[4 * box + way];
      const b = next[4 * box + way + 2];
      if (a !== 0 && b !== 0 && hasBox[a] !== 2 && hasBox[b] !== 2 && (isLive[a] || isLive[b])) {
        const held = (hasBox[a] && this.frozenness(a, isLive)) || (hasBox[b] && this.frozenness(b, isLive));
        result = held && Math.max(result, held);
      }
    }
    hasBox[box] = 1;
    return result;
  }
}
