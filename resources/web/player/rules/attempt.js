// The twin of core/play. The tests replay random attempts that core recorded, so that the two agree.
/** @import { Attempt, AttemptEvent, Game, Level, Score } from "../types.js" */
import { SokobanGame } from "./sokoban_game.js";
import { SwapGame } from "./swap_game.js";
import { TableGame } from "./table_game.js";
import { TrayGame } from "./tray_game.js";

export const aidNames = ["hint", "solution", "warning", "reverse", "ghost", "numbers"];

/** 128 random bits. */
export const randomId = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {Level} level @param {number} seed @returns {Attempt} */
export const freshAttempt = (level, seed = Math.floor(Math.random() * 2 ** 32)) => ({
  puzzle: level.key, seed, lookalikes: level.kind === "sokoban" ? [] : level.lookalikes, events: [], id: randomId(),
});

/**
 * Whether one log is the other, or what has become of it. Pauses do not count, as a second tab adds its own.
 * @param {Attempt} later @param {Attempt} earlier
 */
export function goesOnFrom(later, earlier) {
  if (later.id !== earlier.id || later.seed !== earlier.seed) {
    return false;
  }
  const [now, before] = [later, earlier].map(({ events }) => events.filter(([, type]) => !/pause|resume/.test(type)));
  const ahead = (later.from?.at ?? -1) - (earlier.from?.at ?? -1);
  return ahead === 0 ? before.every((event, index) => String(event) === String(now[index])) : ahead > 0;
}

/** An attempt, with the game and the clock that its events lead to. Illegal events are left out. */
export class Playthrough {
  isPaused = false;

  /** @param {Level} level @param {Attempt} attempt */
  constructor(level, attempt) {
    const { position, at = 0, clock = 0, undos = 0, restarts = 0, aids = [] } = attempt.from ?? {};
    /** @type {Attempt} */
    this.attempt = { ...attempt, events: [] };
    this.tally = { at, clock, undos, restarts, aids };
    /** @type {Game} */
    this.game = level.kind === "sokoban" ? new SokobanGame(level)
      : level.kind === "swap" ? new SwapGame(level, attempt)
        : level.hasTable ? new TableGame(level, attempt) : new TrayGame(level, attempt);
    if (position) {
      this.game.restore(position);
    }
    attempt.events.forEach((event) => this.record(event));
  }

  /** The clock starts when the puzzle is shown, and stops while it is paused or solved. @param {number} at */
  clockAt(at) {
    return this.tally.clock + (this.isPaused || this.game.isSolved() ? 0 : at - this.tally.at);
  }

  /** Turning a piece counts no move, but does begin the game. */
  isBegun() {
    return this.game.moves > 0 || this.game.stepsInLastMove() > 0;
  }

  /** Whether the log should get this aid. A playtest needs each warning, and the others once. @param {string} aid */
  isNews(aid) {
    return aid === "warning" || !this.tally.aids.includes(aid);
  }

  /** A hint counts too, or leaving the level would hide it. Going back to the start does not end a game. */
  isUnderWay() {
    const { undos, restarts, aids } = this.tally;
    return (this.isBegun() || undos + restarts > 0 || aids.includes("hint")) && !this.game.isSolved();
  }

  /** Every change goes through here. False, with nothing changed, for an illegal event. @param {AttemptEvent} event */
  record(event) {
    const [at] = event;
    const clock = this.clockAt(at);
    if (at < this.tally.at || !this.apply(event)) {
      return false;
    }
    Object.assign(this.tally, { at, clock });
    if (this.attempt.events.push(event) >= (this.game.longestLog ?? 1e6)) {
      this.condense();
    }
    return true;
  }

  /** Replaces a long list of events with the position that they led to. */
  condense() {
    const position = this.game.save();
    this.game.restore(position);
    this.attempt.from = { position, ...this.tally };
    this.attempt.events = this.isPaused ? [[this.tally.at, "pause"]] : [];
  }

  /** @param {AttemptEvent} event @returns {boolean} */
  apply([, type, ...values]) {
    const { game, tally, isPaused } = this;
    const value = values.length === 1 ? values[0] : -1;
    switch (type) {
      case "move":
        return !isPaused && game.play(values);
      case "undo": {
        const isUndone = !isPaused && value >= 1 && game.undo(value);
        tally.undos += isUndone ? 1 : 0;
        return isUndone;
      }
      case "redo":
        return !isPaused && value >= 1 && game.redo?.(value) === true;
      case "restart":
        if (!isPaused) {
          game.restart();
          tally.restarts += 1;
        }
        return !isPaused;
      case "pause":
      case "resume":
        this.isPaused = type === "pause";
        return this.isPaused !== isPaused;
      case "aid":
        tally.aids = aidNames.filter((name, aid) => aid === value || tally.aids.includes(name));
        return value in aidNames;
    }
  }

  /** Only for a game that is won. @param {string} name @returns {Score} */
  score(name) {
    return { name, time: this.tally.clock, moves: this.game.moves, pushes: this.game.pushes, aids: this.tally.aids };
  }
}

/**
 * The best first, and equal scores in their order. A win from before pushes were kept loses its ties.
 * @param {Level} level @param {Score[]} scores
 */
export function ranked(level, scores) {
  /** @param {Score} score */
  const pushesOf = (score) => score.pushes ?? score.moves + 1;
  return [...scores].sort((a, b) => (level.kind === "sokoban"
    ? a.moves - b.moves || pushesOf(a) - pushesOf(b) || a.time - b.time
    : a.time - b.time || a.moves - b.moves));
}
