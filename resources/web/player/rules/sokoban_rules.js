// The twin of core/sokoban's step function. All that plays, walks or searches goes through `step`.
/** @import { Feature, Motion, Position, SokobanLevel, Step } from "../types.js" */
import { directionNames, neighbour } from "./grid.js";

const groundFeatures = ["ice", "hole", "one-way", "switch", "door", "teleport", "exit"];

/** What a position lists for the box that fills the hole at a cell; and from that, the cell. @param {number} cell */
export const sunk = (cell) => -2 - cell;

/** What never changes in a level, and what a move does on it. Cells are counted in reading order. */
export class SokobanRules {
  /** The boxes that were last asked about. A walk does not change them, and a set in each position would be large. */
  latest = { boxes: /** @type {number[]} */ ([]), taken: new Set() };

  /** @param {SokobanLevel} level */
  constructor({ board, features = [] }) {
    this.width = board[0].length;
    this.height = board.length;
    this.cells = board.join("");
    /** @param {string[]} names @returns {Map<number, Feature>} */
    const layer = (...names) => new Map(features.filter(({ is }) => names.includes(is))
      .map((feature) => [feature.cell[1] * this.width + feature.cell[0], feature]));
    /** @param {RegExp} symbols */
    const cellsWith = (symbols) => [...this.cells.matchAll(symbols)].map((match) => match.index);
    const [boxColours, targetColours] = [layer("box-colour"), layer("target-colour")];
    const teleports = [...layer("teleport")];

    this.ground = layer(...groundFeatures);
    this.switches = [...layer("switch")];
    this.exits = new Set(layer("exit").keys());
    this.twins = new Map(teleports.map(([cell, { colour }]) =>
      [cell, teleports.find(([other, twin]) => other !== cell && twin.colour === colour)?.[0] ?? cell]));
    /** With their colours; "" for a plain one. */
    this.targets = new Map(cellsWith(/[.*+]/g).map((cell) => [cell, targetColours.get(cell)?.colour ?? ""]));
    /** @type {Position} */
    this.start = { player: this.cells.search(/[@+]/), boxes: cellsWith(/[$*]/g) };
    this.boxColours = this.start.boxes.map((cell) => boxColours.get(cell)?.colour ?? "");
  }

  /** @param {number} cell @param {number} direction */
  beside(cell, direction) {
    return neighbour(cell, direction, this.width, this.height);
  }

  /** Neither wall nor void. @param {number} cell */
  isFloor(cell) {
    return cell >= 0 && this.cells[cell] !== "#" && this.cells[cell] !== "_";
  }

  /** @param {Position} position @param {number} cell */
  hasBox({ boxes }, cell) {
    if (this.latest.boxes !== boxes) {
      this.latest = { boxes, taken: new Set(boxes) };
    }
    return this.latest.taken.has(cell);
  }

  /** @param {Position} position @param {number} cell */
  isTaken(position, cell) {
    return cell === position.player || this.hasBox(position, cell);
  }

  /** @param {Position} position @param {number} cell */
  isOpenHole(position, cell) {
    return this.ground.get(cell)?.is === "hole" && !this.hasBox(position, sunk(cell));
  }

  /** @param {Position} position @param {number} door */
  isShut(position, door) {
    const colour = this.ground.get(door)?.colour;
    return !this.isTaken(position, door)
      && this.switches.some(([cell, each]) => each.colour === colour && !this.isTaken(position, cell));
  }

  /**
   * Whether a cell lets in what moves in this direction, apart from holes and from what stands there.
   * @param {Position} before The doors stay for the whole move as they were then.
   * @param {number} cell @param {number} direction
   */
  admits(before, cell, direction) {
    const feature = this.ground.get(cell);
    return feature?.is === "one-way" ? feature.towards === directionNames[direction]
      : feature?.is === "door" ? !this.isShut(before, cell) : this.isFloor(cell);
  }

  /**
   * Takes a box or the player into the next cell, and on until it rests.
   * @param {Position} before @param {number} from @param {number} direction
   * @param {(cell: number) => boolean} isBlocked
   * @returns {Motion}
   */
  travel(before, from, direction, isBlocked) {
    let to = this.beside(from, direction);
    while (this.ground.get(to)?.is === "ice") {
      const next = this.beside(to, direction);
      if (!this.admits(before, next, direction) || isBlocked(next)) {
        break;
      }
      to = next;
    }
    const twin = this.twins.get(to);
    return { from, to, end: twin === undefined || isBlocked(twin) ? to : twin };
  }

  /** Null if the move is illegal. @param {Position} before @param {number} direction @returns {Step | null} */
  step(before, direction) {
    const entered = this.beside(before.player, direction);
    if (!this.admits(before, entered, direction) || this.isOpenHole(before, entered)) {
      return null;
    }
    const position = { player: entered, boxes: before.boxes };
    let push;
    if (this.hasBox(before, entered)) {
      const beyond = this.beside(entered, direction);
      if (!this.admits(before, beyond, direction) || this.hasBox(before, beyond)) {
        return null;
      }
      // The box's own cell still counts as taken, since the player is there now.
      const motion = this.travel(before, entered, direction, (cell) => this.hasBox(before, cell));
      push = { ...motion, box: before.boxes.indexOf(entered) };
      position.boxes = [...before.boxes];
      position.boxes[push.box] = this.isOpenHole(before, push.end) ? sunk(push.end) : push.end;
    }
    const walk = this.travel(before, before.player, direction,
      (cell) => this.hasBox(position, cell) || this.isOpenHole(position, cell));
    position.player = walk.end;
    return { direction, position, walk, push };
  }

  /** Whether there is a target at the cell that takes this box. @param {number} cell @param {number} box */
  takes(cell, box) {
    const colour = this.targets.get(cell);
    return colour === "" || colour === this.boxColours[box];
  }

  /** @param {Position} position */
  isWon({ player, boxes }) {
    return (this.exits.size === 0 || this.exits.has(player))
      && boxes.reduce((covered, cell, box) => covered + Number(this.takes(cell, box)), 0) === this.targets.size;
  }
}
