// Kept in this browser, by the puzzle's content. Where storage is refused, it lasts until the page is closed.
/** @import { Level, SavedGame, Score } from "./types.js" */

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @template Value @param {string} name @param {Value} fallback @returns {Value} */
function recall(name, fallback) {
  if (unstored.has(name)) {
    return /** @type {Value} */ (unstored.get(name) ?? fallback);
  }
  try {
    return JSON.parse(localStorage.getItem(`puzzlewright.1.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
function keep(name, value) {
  try {
    localStorage.setItem(`puzzlewright.1.${name}`, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** @param {Level} level @returns {SavedGame | null} */
export const savedGame = (level) => recall(`game.${level.key}`, null);
/** @param {Level} level @param {SavedGame | null} game */
export const saveGame = (level, game) => keep(`game.${level.key}`, game);

/** @param {Level} level @returns {Score[]} The best first. */
export const rankingOf = (level) => recall(`ranking.${level.key}`, []);

/** @param {Level} level @param {Score} score @returns {number} Its place, from 0. */
export function addScore(level, score) {
  const scores = [...rankingOf(level), score];
  scores.sort((a, b) => (level.kind === "sokoban" ? a.moves - b.moves : 0) || a.time - b.time || a.moves - b.moves);
  keep(`ranking.${level.key}`, scores);
  return scores.indexOf(score);
}

export const chosenLanguage = () => recall("language", "");
/** @param {string} tag */
export const chooseLanguage = (tag) => keep("language", tag);

export const lastName = () => recall("name", "");

/** @param {Level} level @param {number} place @param {string} name */
export function signScore(level, place, name) {
  keep(`ranking.${level.key}`, rankingOf(level).map((score, index) => (index === place ? { ...score, name } : score)));
  keep("name", name);
}
