/** @import { Hint, Position, SokobanLevel } from "../types.js" */
import { SokobanGame } from "../rules/sokoban_game.js";
import { classicSearch } from "./classic_search.js";
import { generalSearch } from "./general_search.js";
import { KnownWays } from "./known_ways.js";
import { Maze } from "./maze.js";

/** For the position itself, and for each earlier one that is tried. It bounds the memory as well as the time. */
const [mostWork, mostWorkBack] = [1.5e8, 1e7];

/** Null unless the classic search applies, and its tables are small enough. @param {SokobanGame} game */
function mazeOf({ rules }) {
  const { boxes } = rules.start;
  if (rules.ground.size > 0 || [...rules.targets.values()].some(Boolean) || boxes.length !== rules.targets.size) {
    return null;
  }
  const maze = new Maze(rules);
  const isRestDone = boxes.every((cell) => maze.squares.has(cell) || rules.targets.has(cell))
    && maze.squaresOf(boxes).length === maze.targets.length;
  return isRestDone && maze.size < 2 ** 16 && maze.size * boxes.length < 1e6 && boxes.length <= 200 ? maze : null;
}

/** Gives the hints for one level. Its work is generators, which can be paused or dropped at each yield. */
export class Advisor {
  /** @param {SokobanLevel} level */
  constructor(level) {
    const game = (this.game = new SokobanGame(level));
    this.maze = mazeOf(game);
    this.known = new KnownWays(game.rules);
    game.restore({ moves: level.solution });
    this.known.learn(game.rules.start,
      game.history.flatMap(({ push, walk, direction }) => (push ? { player: walk.from, direction } : [])));
  }

  /** @param {string} moves As a game saves them. @returns {Generator<void, Hint>} */
  *hintAfter(moves) {
    this.game.restore({ moves });
    const found = yield* this.wayFrom(this.game.position, mostWork);
    if ("directions" in found) {
      return { directions: found.directions };
    }
    const known = yield* this.lastOnKnownWay();
    const last = found.isLost ? yield* this.lastSolvable(known) : known;
    return { isLost: found.isLost, movesBack: last < 0 ? 0 : this.game.moves - last };
  }

  /**
   * @param {Position} position @param {number} work
   * @returns {Generator<void, {directions: number[]} | {isLost: boolean}>}
   */
  *wayFrom(position, work) {
    const { maze, known, game: { rules } } = this;
    if (!known.wayOn(position)) {
      const outcome = yield* (maze && !rules.isWon(position) ? classicSearch(maze, position, known.all(), work)
        : generalSearch(rules, position, known, work));
      if ("isLost" in outcome) {
        return outcome;
      }
      known.learn(position, outcome.pushes);
    }
    return known.wayOn(position) ?? { isLost: false };
  }

  /** After how many of its moves the game was last on a known way; -1 if never. @returns {Generator<void, number>} */
  *lastOnKnownWay() {
    let moves = this.game.moves - 1;
    for (; moves >= 0 && !this.known.wayOn(this.game.positionAfter(moves)); moves -= 1) {
      yield;
    }
    return moves;
  }

  /**
   * A lost game stays lost, so halving finds the move that lost it, or an earlier one where a search is undecided.
   * @param {number} known A count of moves after which there is a way, or -1. @returns {Generator<void, number>}
   */
  *lastSolvable(known) {
    let [good, bad] = [known, this.game.moves];
    while (bad - good > 1) {
      const moves = (good + bad) >> 1;
      const found = yield* this.wayFrom(this.game.positionAfter(moves), mostWorkBack);
      [good, bad] = "directions" in found ? [moves, bad] : [good, moves];
    }
    return good;
  }
}
