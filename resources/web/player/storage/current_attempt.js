/** @import { Attempt, EventType, Level } from "../types.js" */
import { aidNames, freshAttempt, goesOnFrom, Playthrough } from "../rules/attempt.js";
import { SokobanGame } from "../rules/sokoban_game.js";
import {
  abandonedGames, finishedAttempts, keepAbandoned, keepOtherGames, logAttempt, otherGames, savedGame, savedGameStamp,
  saveGame,
} from "./progress.js";
import { askToLast } from "./storage.js";

const mostOtherGames = 10;

/** The attempt at a level that is going on now. It gives each event its time, and keeps the game. A log only grows. */
export class CurrentAttempt {
  /** The value of performance.now() at which the attempt's time is zero. */
  origin = 0;
  /** The saved game's stamp as this tab last saw it. If it differs, another tab has saved, and this one must not. */
  stamp = "";
  isInSight = true;

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    /** @type {Playthrough} */
    this.played = this.load();
    this.hasAbandoned = abandonedGames(level).length > 0;
  }

  load() {
    this.stamp = savedGameStamp(this.level);
    return this.begin(savedGame(this.level) ?? freshAttempt(this.level));
  }

  /** @param {Attempt} attempt @param {number} at Its time now. @returns {Playthrough} */
  begin(attempt, at = 0) {
    try {
      this.played = new Playthrough(this.level, attempt);
    } catch { // A damaged position must not close the level for good.
      this.played = new Playthrough(this.level, freshAttempt(this.level));
    }
    this.origin = performance.now() - Math.max(at, this.played.tally.at);
    this.setInSight(this.isInSight);
    return this.played;
  }

  /** Takes over what another tab has played since. False if there is nothing. */
  catchUp() {
    return savedGameStamp(this.level) !== this.stamp && Boolean(this.load());
  }

  save() {
    if (savedGameStamp(this.level) === this.stamp) {
      saveGame(this.level, this.played.isUnderWay() ? this.played.attempt : null);
      this.stamp = savedGameStamp(this.level);
    }
    const { game, attempt, isPaused } = this.played;
    if (game.isSolved()) {
      logAttempt(this.level, attempt);
    }
    if (game.isSolved() || (isPaused && this.played.isUnderWay())) {
      askToLast();
    }
  }

  now() {
    return Math.max(this.played.tally.at, Math.floor(performance.now() - this.origin));
  }

  get clock() {
    return this.played.clockAt(this.now());
  }

  /** @param {EventType} type @param {number[]} values */
  record(type, values = []) {
    return this.played.record([this.now(), type, ...values]);
  }

  /** @param {string} aid */
  use(aid) {
    return !this.played.isNews(aid) || this.record("aid", [aidNames.indexOf(aid)]);
  }

  /** @param {boolean} isInSight */
  setInSight(isInSight) {
    this.isInSight = isInSight;
    this.record(isInSight ? "resume" : "pause");
  }

  /** The attempt that is left is kept for playtests. @param {Attempt} next @param {number} at */
  leaveFor(next, at = 0) {
    const left = this.played;
    this.begin(next, at);
    this.save(); // Saving first frees storage for the game that is left.
    if (left.isUnderWay()) {
      logAttempt(this.level, left.attempt);
    }
  }

  /** A picture is dealt anew, which makes another attempt. So does a game after a win. */
  restart() {
    const { level, played } = this;
    if (level.kind === "sokoban" && !played.game.isSolved()) {
      return played.game.moves > 0 && this.record("restart");
    }
    const at = this.now();
    this.leaveFor(freshAttempt(level));
    if (played.isBegun() && !played.game.isSolved()) {
      keepAbandoned(level, [...abandonedGames(level), { attempt: played.attempt, at, clockAfter: this.clock }]);
      this.hasAbandoned = true;
    }
    return true;
  }

  moveBeforeRestart() {
    return this.played.game instanceof SokobanGame ? this.played.game.moveBeforeRestart() : [];
  }

  /** Only from the start, so that no move is lost by it. Earlier pages put a restarted Sokoban game aside too. */
  get canGoBack() {
    const isFree = this.level.kind === "sokoban" ? !this.played.isUnderWay() : !this.played.isBegun();
    return this.moveBeforeRestart().length > 0 || (this.hasAbandoned && isFree);
  }

  /** Returns to the game before the last restart. The time and any hint since then count against it. */
  goBack() {
    if (!this.canGoBack) {
      return false;
    }
    if (this.moveBeforeRestart().length === 0) {
      this.takeUpAbandoned();
    }
    const move = this.moveBeforeRestart();
    return move.length === 0 || this.record("move", move);
  }

  takeUpAbandoned() {
    const games = abandonedGames(this.level);
    const [last, hadHint] = [games.pop(), this.played.tally.aids.includes("hint")];
    if (last) {
      const whole = finishedAttempts(this.level).find((attempt) => goesOnFrom(attempt, last.attempt)) ?? last.attempt;
      this.leaveFor(whole, last.at + Math.max(0, this.clock - last.clockAfter));
      if (hadHint) {
        this.use("hint");
      }
    }
    keepAbandoned(this.level, games);
    this.hasAbandoned = games.length > 0;
  }

  forgetAbandoned() {
    keepAbandoned(this.level, []);
    this.hasAbandoned = false;
  }

  /** Whether the board is as new, but the clock or a hint is from earlier play. */
  get isInherited() {
    return this.played.isUnderWay() && !this.played.isBegun();
  }

  /** Someone else begins, with a clock at zero and no aids. The game that is left can be switched to. */
  handOver() {
    const left = this.played;
    this.forgetAbandoned();
    const isWorthKeeping = left.isBegun() || this.moveBeforeRestart().length > 0;
    this.leaveFor(freshAttempt(this.level));
    if (isWorthKeeping) {
      keepOtherGames(this.level, [left.attempt, ...otherGames(this.level)].slice(0, mostOtherGames));
    }
  }

  /** Takes up the next of the other games. The present one goes to the end of their row. */
  switchGame() {
    const [left, [next, ...rest]] = [this.played, otherGames(this.level)];
    if (next) {
      this.leaveFor(next);
      keepOtherGames(this.level, left.isUnderWay() ? [...rest, left.attempt] : rest);
    }
  }
}
