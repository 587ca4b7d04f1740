// Games and wins, by the puzzle's content.
// A name begins with its value's format version, since pages that were exported earlier may share the storage.
/** @import { Abandoned, Attempt, Feedback, FirstSavedGame, JigsawLevel, Level, Score } from "../types.js" */
import { freshAttempt, goesOnFrom, Playthrough, ranked } from "../rules/attempt.js";
import { middleOf, minus } from "../rules/geometry.js";
import { slideMove, TableGame, turnMove } from "../rules/table_game.js";
import { expendablePrefix, hideUntilReload, keep, recall, storedText } from "./storage.js";

/**
 * Version 1 played every jigsaw from a tray. What was placed there lies joined in the middle of the table.
 * @param {JigsawLevel} level @param {Attempt} attempt @returns {Attempt}
 */
function laidOnTable(level, attempt) {
  const { game: tray, tally } = new Playthrough({ ...level, hasTable: false }, attempt);
  const left = new Set(/** @type {{tray: number[]}} */ (tray.save()).tray);
  const game = new TableGame(level, attempt);
  const corner = minus(middleOf(game.table), middleOf(game.cut.picture));
  for (const piece of [...level.cells.keys()].filter((each) => !left.has(each))) {
    for (let turns = game.groupOf(piece).turns; turns % 4 !== 0; turns += 1) {
      game.play(turnMove(piece));
    }
    game.play(slideMove(piece, minus(corner, game.groupOf(piece).offset)));
  }
  return { ...attempt, events: [], from: { ...tally, position: { ...game.save(), moves: tray.moves } } };
}

/**
 * Version 1 chose among ready deals, which were those of the first seeds.
 * @param {Level} level @returns {Attempt | null}
 */
function savedByVersion1(level) {
  const old = recall(`1.game.${level.key}`, /** @type {FirstSavedGame | null} */ (null));
  if (!old) {
    return null;
  }
  const attempt = freshAttempt(level, old.deal % (level.kind !== "sokoban" && level.cells.length > 100 ? 2 : 24));
  delete attempt.id; // It would be another each time that the game is read.
  attempt.events = old.steps.map((step) => [0, "move", ...step.flat()]);
  attempt.events.push([Math.round(old.time), "pause"]);
  return level.kind === "jigsaw" && level.hasTable ? laidOnTable(level, attempt) : attempt;
}

/** Saving clears the older form, so where there is one, it is the later game. @param {Level} level */
export const savedGame = (level) =>
  savedByVersion1(level) ?? recall(`2.game.${level.key}`, /** @type {Attempt | null} */ (null));

/** A text that changes whenever the saved game does. @param {Level} level */
export const savedGameStamp = (level) => storedText(`2.game.${level.key}`);

/** @param {Level} level @param {Attempt | null} attempt */
export function saveGame(level, attempt) {
  const older = `1.game.${level.key}`;
  if (keep(`2.game.${level.key}`, attempt)) {
    keep(older, null);
  } else {
    hideUntilReload(older);
  }
}

/** Stores a game of version 1 in the present form. @param {Level} level */
export function takeOverOlderGame(level) {
  const older = savedByVersion1(level);
  return older && saveGame(level, older);
}

/** @param {Level} level @returns {Abandoned[]} The latest last. */
export const abandonedGames = (level) => recall(`2.abandoned.${level.key}`, []);

/** @param {Level} level @param {Abandoned[]} games */
export const keepAbandoned = (level, games) => keep(`2.abandoned.${level.key}`, games.length ? games.slice(-3) : null);

/** The attempts that were won or given up, for playtests. @param {Level} level @returns {Attempt[]} */
export const finishedAttempts = (level) => recall(`${expendablePrefix}${level.key}`, []);

/** Adds an attempt, and keeps only the latest copy of it. @param {Attempt[]} attempts @param {Attempt} attempt */
export function withAttempt(attempts, attempt) {
  const isOutrun = attempts.some((other) => goesOnFrom(other, attempt)
    && (!goesOnFrom(attempt, other) || other.events.length > attempt.events.length));
  return isOutrun ? attempts : [...attempts.filter((other) => !goesOnFrom(attempt, other)), attempt];
}

/** @param {Level} level @param {Attempt} attempt */
export const logAttempt = (level, attempt) =>
  keep(`${expendablePrefix}${level.key}`, withAttempt(finishedAttempts(level), attempt).slice(-50));

/** Other unfinished games: another player's, or from a file. @param {Level} level @returns {Attempt[]} */
export const otherGames = (level) => recall(`4.others.${level.key}`, []);

/** @param {Level} level @param {Attempt[]} games */
export const keepOtherGames = (level, games) => keep(`4.others.${level.key}`, games.length ? games : null);

/** @param {Level} level @returns {Score[]} The best first. */
export const rankingOf = (level) => ranked(level, recall(`1.ranking.${level.key}`, []));

/** @param {Level} level @param {Score} score @returns {number} Its place, from 0. */
export function addScore(level, score) {
  const scores = ranked(level, [...rankingOf(level), score]);
  keep(`1.ranking.${level.key}`, scores);
  return scores.indexOf(score);
}

/** @param {Level} level @returns {Feedback | undefined} */
export const feedbackOn = (level) => recall(`3.feedback.${level.key}`, undefined);

/** @param {Level} level @param {Feedback} feedback */
export const keepFeedback = (level, feedback) =>
  keep(`3.feedback.${level.key}`, { ...feedback, writtenAt: Date.now() });

/** The key of the level that was last opened. */
export const lastPlayed = () => recall("3.lastPlayed", "");
/** @param {Level} level */
export const noteLastPlayed = (level) => keep("3.lastPlayed", level.key);

/** The lines on mechanics that the player has closed, or has won a level with. @returns {string[]} */
export const knownMechanics = () => recall("3.mechanics", []);
/** @param {string[]} names */
export const noteKnownMechanics = (names) =>
  names.length > 0 && keep("3.mechanics", [...new Set([...knownMechanics(), ...names])]);

export const chosenLanguage = () => recall("1.language", "");
/** @param {string} tag */
export const chooseLanguage = (tag) => keep("1.language", tag);

export const lastName = () => recall("1.name", "");

/**
 * The score is looked up by its values, as another tab may have changed its rank.
 * @param {Level} level @param {Score} score @param {string} name
 */
export function nameScore(level, score, name) {
  const scores = rankingOf(level);
  const stored = scores.find((each) => JSON.stringify(each) === JSON.stringify(score));
  [stored ?? score, score].forEach((each) => (each.name = name));
  keep(`1.ranking.${level.key}`, scores);
  keep("1.name", name);
}
