/** @import { Attempt, EventType, Level } from "../types.js" */
import { aidNames, freshAttempt, Playthrough } from "../rules/attempt.js";
import { abandonedGames, keepAbandoned, logAttempt, savedGame, savedGameStamp, saveGame } from "./progress.js";

/** The attempt at a level that is going on now. It gives each event its time, and keeps the game. */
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
    this.canGoBack = abandonedGames(level).length > 0;
  }

  load() {
    this.stamp = savedGameStamp(this.level);
    return this.begin(savedGame(this.level) ?? freshAttempt(this.level));
  }

  /** @param {Attempt} attempt @param {number} at Its time now. @returns {Playthrough} */
  begin(attempt, at = 0) {
    this.played = new Playthrough(this.level, attempt);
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
    const { game, tally } = this.played;
    if (game.isSolved() || (!this.played.isUnderWay() && tally.undos + tally.restarts > 0)) {
      logAttempt(this.level, this.played.attempt);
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

  /**
   * A picture is dealt anew, which makes another attempt. So does a game after a win.
   * @returns {boolean} Whether a game was put aside, which may have been a slip.
   */
  restart() {
    const { level, played: { attempt, game } } = this;
    const [before, at] = [structuredClone(attempt), this.now()];
    const isWorthKeeping = this.played.isBegun() && !game.isSolved();
    if (level.kind !== "sokoban" || game.isSolved()) {
      this.begin(freshAttempt(level));
    } else if (game.moves > 0) {
      this.record("restart");
    }
    this.save(); // Saving first frees storage for the abandoned game.
    if (isWorthKeeping) {
      keepAbandoned(level, [...abandonedGames(level), { attempt: before, at, clockAfter: this.clock }]);
      logAttempt(level, attempt);
      this.canGoBack = true;
    }
    return isWorthKeeping;
  }

  /** Returns to the game before the last restart. The time and any hint since then count against it. */
  goBack() {
    const games = abandonedGames(this.level);
    const [last, hadHint] = [games.pop(), this.played.tally.aids.includes("hint")];
    if (last) {
      this.begin(last.attempt, last.at + Math.max(0, this.clock - last.clockAfter));
      if (hadHint) {
        this.use("hint");
      }
    }
    keepAbandoned(this.level, games);
    this.canGoBack = games.length > 0;
  }

  forgetAbandoned() {
    keepAbandoned(this.level, []);
    this.canGoBack = false;
  }
}
