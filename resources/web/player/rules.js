// The few rules that the page repeats. Move sequences from the C++ tests hold them to core's.
/** @import { JigsawLevel, Move, PictureLevel, SokobanLevel, SwapLevel } from "./types.js" */

/** Left, up, right, down. */
export const offsets = [[-1, 0], [0, -1], [1, 0], [0, 1]];

/**
 * The cell next to `cell` in a grid counted in reading order, or -1 past its edge.
 * @param {number} cell @param {number} direction @param {number} columns @param {number} rows
 */
export function neighbour(cell, direction, columns, rows) {
  const x = (cell % columns) + offsets[direction][0];
  const y = Math.floor(cell / columns) + offsets[direction][1];
  return cell >= 0 && cell < columns * rows && x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
}

/** @param {PictureLevel} level @param {number} slot @param {number} direction */
export const slotBeside = (level, slot, direction) =>
  neighbour(slot, direction, level.xs.length - 1, level.ys.length - 1);

export class SokobanGame {
  moves = 0;
  pushes = 0;
  facing = 3;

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

  /** @param {Move} move */
  apply([direction]) {
    const next = this.beside(this.player, direction);
    const pushes = this.taken.has(next);
    const beyond = this.beside(next, direction);
    if (!this.isFree(pushes ? beyond : next)) {
      return false;
    }
    if (pushes) {
      this.boxes[this.boxes.indexOf(next)] = beyond;
      this.taken.delete(next);
      this.taken.add(beyond);
      this.pushes += 1;
    }
    this.player = next;
    this.facing = direction;
    this.moves += 1;
    return true;
  }

  /** A level that starts solved is won by solving it again. */
  isSolved() {
    return this.pushes > 0 && this.boxes.every((box) => this.isTarget(box));
  }

  /**
   * The shortest walk that moves no box; none if there is no way.
   * @param {number} goal
   */
  walkTo(goal) {
    /** @type {Map<number, number>} The direction in which each cell was entered. */
    const entered = new Map([[this.player, 0]]);
    for (const cell of entered.keys()) {
      offsets.forEach((_, direction) => {
        const next = this.beside(cell, direction);
        if (this.isFree(next) && !entered.has(next)) {
          entered.set(next, direction);
        }
      });
    }
    /** @type {Move[]} */
    const walk = [];
    for (let cell = goal; cell !== this.player && entered.has(cell); ) {
      const direction = entered.get(cell) ?? 0;
      walk.push([direction]);
      cell = this.beside(cell, direction ^ 2);
    }
    return walk.reverse();
  }
}

export class SwapGame {
  moves = 0;

  /** @param {SwapLevel} level @param {number} deal */
  constructor(level, deal) {
    this.level = level;
    this.tiles = [...level.deals[deal % level.deals.length].tiles];
  }

  /** @param {Move} move */
  apply([slot, direction]) {
    const other = slotBeside(this.level, slot, direction);
    if (other < 0 || this.isSolved()) {
      return false;
    }
    [this.tiles[slot], this.tiles[other]] = [this.tiles[other], this.tiles[slot]];
    this.moves += 1;
    return true;
  }

  isSolved() {
    return this.tiles.every((tile, slot) => this.level.alike[tile] === this.level.alike[slot]);
  }
}

export class TrayGame {
  moves = 0;

  /** @param {JigsawLevel} level @param {number} deal */
  constructor(level, deal) {
    const { tray, turns } = level.deals[deal % level.deals.length];
    this.level = level;
    this.tray = [...tray];
    this.turns = [...turns];
    this.open = new Set(tray);
  }

  /** @param {Move} move A miss counts as a move, and changes nothing else. */
  apply([piece, slot]) {
    const { alike, period, rotates } = this.level;
    if (!this.open.has(piece) || (slot === undefined ? !rotates : !this.open.has(slot))) {
      return false;
    }
    if (slot === undefined) {
      this.turns[piece] = (this.turns[piece] + 1) % 4;
      return true;
    }
    this.moves += 1;
    if (alike[piece] === alike[slot] && this.turns[piece] % period[piece] === 0) {
      // A piece placed in its lookalike's slot trades identities with it.
      const from = this.tray.indexOf(piece);
      this.tray[this.tray.indexOf(slot)] = piece;
      this.tray.splice(from, 1);
      this.turns[piece] = this.turns[slot];
      this.turns[slot] = 0;
      this.open.delete(slot);
    }
    return true;
  }

  isSolved() {
    return this.tray.length === 0;
  }
}
