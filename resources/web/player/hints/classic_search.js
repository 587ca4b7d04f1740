// For levels without mechanics. One search pushes from the position, and another pulls from the win and from the ways
// that are known. Where they meet there is a way, and if either runs dry there is none.
/** @import { Position } from "../types.js" */
/** @import { Known, Outcome, Push } from "./known_ways.js" */
/** @import { Maze } from "./maze.js" */
import { Matching } from "./matching.js";
import { far } from "./maze.js";
import { Queue } from "./queue.js";

/**
 * @typedef {object} Node
 * @property {string} boxes A character for each one's square, in order. As a key it is exact, which a proof needs.
 * @property {number} player
 * @property {number} way The direction of the push between it and its parent.
 * @property {number} pushes From its search's start.
 * @property {boolean} pulls Which search it is of.
 * @property {boolean} isDone
 * @property {Node | undefined} parent
 * @property {Node | undefined} twin Another with the same boxes.
 */

/** So many positions are taken by the shortest way first, so that a hint near the end is a natural one. */
const carefulTurns = 300;
const workOfNode = 120;

/** @param {string} boxes @param {number} index @param {number} square */
function withBoxAt(boxes, index, square) {
  const others = boxes.slice(0, index) + boxes.slice(index + 1);
  let place = 0;
  for (let at = 0; at < boxes.length; at += 1) {
    place += at !== index && boxes.charCodeAt(at) < square ? 1 : 0;
  }
  return others.slice(0, place) + String.fromCharCode(square) + others.slice(place);
}

/** One of the two searches. */
class Side {
  /** By the pushes made and those still needed. */
  shortest = /** @type {Queue<Node>} */ (new Queue());
  /** By how seldom such a push was tried at this stage. That gets out of a dead end with many boxes to shuffle. */
  rarest = /** @type {Queue<Node>} */ (new Queue());
  turns = 0;
  ownWork = 0;

  /** @param {Maze} maze @param {number[]} ends @param {boolean} pulls @param {Map<string, Node>} nodes Of both. */
  constructor(maze, ends, pulls, nodes) {
    const distances = ends.map((end) => maze.distancesTo(end, pulls));
    this.maze = maze;
    this.pulls = pulls;
    this.nodes = nodes;
    this.matching = new Matching(distances);
    this.isLive = Uint8Array.from(maze.cells, (_, square) => Number(distances.some((each) => each[square] < far)));
    this.isEnd = Uint8Array.from(maze.cells, (_, square) => Number(ends.includes(square)));
    /** @type {Uint16Array[]} By how many boxes are at their ends, and then by push. */
    this.tries = [];
  }

  get work() {
    return this.ownWork + this.matching.work;
  }

  /** @param {string} boxes @param {number} player @param {number} way @param {Node | undefined} parent */
  create(boxes, player, way, parent) {
    const { pulls } = this;
    const twin = this.nodes.get(boxes);
    this.ownWork += workOfNode + boxes.length;
    for (let other = twin; other; other = other.twin) {
      if (other.player === player && other.pulls === pulls) {
        return null;
      }
    }
    const node = { boxes, player, way, pushes: parent ? parent.pushes + 1 : 0, pulls, isDone: false, parent, twin };
    this.nodes.set(boxes, node);
    return node;
  }

  /** @param {number[]} squares @param {number} player */
  beginAt(squares, player, rank = 0) {
    const node = this.create(String.fromCharCode(...squares), player, 0, undefined);
    return node && this.shortest.add(node, rank);
  }

  take() {
    this.turns += 1;
    for (const queue of this.turns > carefulTurns && this.turns % 2 ? [this.rarest, this.shortest] : [this.shortest]) {
      for (let node = queue.take(); node; node = queue.take()) {
        if (!node.isDone) {
          return node;
        }
      }
    }
    return null;
  }

  /** Gives the other search's node if they meet here. @param {Node} node */
  visit(node) {
    const { maze } = this;
    const { boxes } = node;
    let [met, arrived] = [/** @type {Node | null} */ (null), 0];
    for (let index = 0; index < boxes.length; index += 1) {
      maze.hasBox[boxes.charCodeAt(index)] = 1;
      arrived += this.isEnd[boxes.charCodeAt(index)];
    }
    this.ownWork += 4 * maze.flood(node.player);
    for (let other = this.nodes.get(boxes); other; other = other.twin) {
      if (maze.isReached(other.player)) {
        other.isDone = true;
        met = other.pulls !== this.pulls && (!met || other.pushes < met.pushes) ? other : met;
      }
    }
    const ahead = met ? far : this.matching.solve(boxes);
    for (let index = 0; ahead < far && index < boxes.length; index += 1) {
      this.addMoves(node, index, ahead, arrived);
    }
    for (let index = 0; index < boxes.length; index += 1) {
      maze.hasBox[boxes.charCodeAt(index)] = 0;
    }
    return met;
  }

  /** @param {Node} parent @param {number} index @param {number} ahead @param {number} arrived */
  addMoves(parent, index, ahead, arrived) {
    const { maze, pulls, isLive, isEnd } = this;
    const { next, hasBox } = maze;
    const box = parent.boxes.charCodeAt(index);
    for (let way = 0; way < 4; way += 1) {
      const to = next[4 * box + way];
      const player = pulls ? next[4 * to + way] : box;
      const isWorthTrying = isLive[to] === 1 && (pulls ? maze.isReached(to) && maze.isReached(player)
        : !hasBox[to] && maze.isReached(next[4 * box + (way ^ 2)]) && !this.freezes(box, to));
      const node = isWorthTrying
        && this.create(withBoxAt(parent.boxes, index, to), player, pulls ? way ^ 2 : way, parent);
      if (node) {
        const left = Math.max(0, Math.min(ahead + this.matching.changeAfter(index, to), 4000));
        const tries = (this.tries[arrived + isEnd[to] - isEnd[box]] ??= new Uint16Array(4 * maze.size));
        const tried = (tries[4 * to + way] = Math.min(tries[4 * to + way] + 1, 4000));
        this.shortest.add(node, node.pushes + 2 * left);
        this.rarest.add(node, tried + left);
      }
    }
  }

  /** @param {number} box @param {number} to */
  freezes(box, to) {
    const { hasBox } = this.maze;
    hasBox[box] = 0;
    const isLost = this.maze.isFrozenAstray(to, this.isLive);
    hasBox[to] = 0;
    hasBox[box] = 1;
    return isLost;
  }
}

/** @param {Maze} maze @param {Node} pushed @param {Node} pulled @returns {Push[]} */
function pushesThrough({ cells, next }, pushed, pulled) {
  const pushes = [];
  for (let node = pushed; node.parent; node = node.parent) {
    pushes.push({ player: cells[next[4 * node.player + (node.way ^ 2)]], direction: node.way });
  }
  pushes.reverse();
  for (let node = pulled; node.parent; node = node.parent) {
    pushes.push({ player: cells[node.player], direction: node.way });
  }
  return pushes;
}

/**
 * @param {Maze} maze @param {Position} start Not won. @param {Known[]} known @param {number} mostWork
 * @returns {Generator<void, Outcome>}
 */
export function* classicSearch(maze, start, known, mostWork) {
  const [boxes, nodes] = [maze.squaresOf(start.boxes), new Map()];
  const [pushing, pulling] = [new Side(maze, maze.targets, false, nodes), new Side(maze, boxes, true, nodes)];
  pushing.beginAt(boxes, maze.squaresOf([start.player])[0]);
  for (const target of maze.targets) { // The last push leaves the player beside one.
    maze.next.subarray(4 * target, 4 * target + 4)
      .forEach((square) => square !== 0 && !maze.isTarget[square] && pulling.beginAt(maze.targets, square));
  }
  for (let turn = 0; pushing.work + pulling.work < mostWork; turn += 1) {
    if (turn === carefulTurns) { // Not sooner, or a detour to a known way would beat a short way to the win.
      known.forEach(({ position, left }) =>
        pulling.beginAt(maze.squaresOf(position.boxes), maze.squaresOf([position.player])[0], left));
    }
    const side = turn < carefulTurns || pushing.work <= pulling.work ? pushing : pulling;
    const node = side.take();
    if (!node) {
      return { isLost: true };
    }
    const met = side.visit(node);
    if (met) {
      return { pushes: side.pulls ? pushesThrough(maze, met, node) : pushesThrough(maze, node, met) };
    }
    if (turn % 16 === 0) {
      yield;
    }
  }
  return { isLost: false };
}
