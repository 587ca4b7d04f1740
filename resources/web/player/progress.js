// Kept in this browser, by the puzzle's content. Where storage is refused, it lasts until the page is closed.
// A name begins with its value's format version, since pages that were exported earlier may share the storage.
/** @import { Attempt, FirstSavedGame, Level, Score } from "./types.js" */
import { freshAttempt, ranked } from "./attempt.js";

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @template Value @param {string} name @param {Value} fallback @returns {Value} */
function recall(name, fallback) {
  if (unstored.has(name)) {
    return /** @type {Value} */ (unstored.get(name) ?? fallback);
  }
  try {
    return JSON.parse(localStorage.getItem(`puzzlewright.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} Whether it outlasts the page. */
function keep(name, value) {
  try {
    localStorage.setItem(`puzzlewright.${name}`, JSON.stringify(value));
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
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
  attempt.events = old.steps.map((step) => [0, "move", ...step.flat()]);
  attempt.events.push([Math.round(old.time), "pause"]);
  return attempt;
}

/** Saving clears the older form, so where there is one, it is the later game. @param {Level} level */
export const savedGame = (level) =>
  savedByVersion1(level) ?? recall(`2.game.${level.key}`, /** @type {Attempt | null} */ (null));

/** @param {Level} level @param {Attempt | null} attempt */
export function saveGame(level, attempt) {
  const older = `1.game.${level.key}`;
  if (!keep(`2.game.${level.key}`, attempt)) {
    unstored.set(older, null);
  } else if (recall(older, null) || unstored.has(older)) {
    keep(older, null);
  }
}

/** @param {Level} level @returns {Score[]} The best first. */
export const rankingOf = (level) => recall(`1.ranking.${level.key}`, []);

/** @param {Level} level @param {Score} score @returns {number} Its place, from 0. */
export function addScore(level, score) {
  const scores = ranked(level, [...rankingOf(level), score]);
  keep(`1.ranking.${level.key}`, scores);
  return scores.indexOf(score);
}

export const chosenLanguage = () => recall("1.language", "");
/** @param {string} tag */
export const chooseLanguage = (tag) => keep("1.language", tag);

export const lastName = () => recall("1.name", "");

/** @param {Level} level @param {number} place @param {string} name */
export function signScore(level, place, name) {
  const scores = rankingOf(level).map((score, index) => (index === place ? { ...score, name } : score));
  keep(`1.ranking.${level.key}`, scores);
  keep("1.name", name);
}
