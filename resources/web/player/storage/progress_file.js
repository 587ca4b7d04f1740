// All that this browser keeps of a player's games, as one text. docs/attempts.md has the format.
/** @import { Abandoned, Attempt, Feedback, Score } from "../types.js" */
import { goesOnFrom } from "../rules/attempt.js";
import { withAttempt } from "./progress.js";
import { expendablePrefix, keep, recall, storedNames } from "./storage.js";

const [format, version] = ["puzzlewright-progress", 1];

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @param {Check} isItem @returns {Check} */
const listOf = (isItem) => (value) => Array.isArray(value) && value.every(isItem);
const areNumbers = listOf(Number.isFinite);
/** @type {Check} */
const isEvent = (event) => Array.isArray(event) && isText(event[1]) && areNumbers([event[0], ...event.slice(2)]);
/** @type {Check} */
const isAttempt = (value) => Number.isInteger(value?.seed) && listOf(isEvent)(value.events)
  && listOf(areNumbers)(value.lookalikes) && listOf(isText)(value.from?.aids ?? []);
/** @type {Check} */
const isScore = (value) => isText(value?.name) && areNumbers([value.time, value.moves, value.pushes ?? 0])
  && listOf(isText)(value.aids ?? []);

/** A win is known by its figures, since its name can be corrected. @param {Score[]} own @param {Score[]} loaded */
function allScores(own, loaded) {
  const figuresOf = (/** @type {Score} */ { time, moves, pushes }) => `${time} ${moves} ${pushes}`;
  const unmatched = new Set(own);
  return [...own, ...loaded.filter((score) => {
    const same = [...unmatched].find((each) => figuresOf(each) === figuresOf(score));
    if (same) {
      unmatched.delete(same);
      same.name ||= score.name;
    }
    return !same;
  })];
}

/** @param {Abandoned[]} own @param {Abandoned[]} loaded */
const allAbandoned = (own, loaded) =>
  [...loaded.filter(({ attempt }) => !own.some((game) => goesOnFrom(game.attempt, attempt))), ...own];

/** @template Value @param {Value} own */
const keepOwn = (own) => own;

/**
 * What a file holds, by how a name begins: what a value must be, and how it joins one that is here.
 * @type {[prefix: string, isSound: Check, merge: (own: any, loaded: any) => unknown][]}
 */
const kinds = [
  ["1.ranking.", listOf(isScore), allScores],
  [expendablePrefix, listOf(isAttempt), (own, loaded) => [...loaded, ...own].reduce(withAttempt, [])],
  ["2.game.", isAttempt, keepOwn], // This kind and the next are then sorted out together.
  ["4.others.", listOf(isAttempt), keepOwn],
  ["2.abandoned.", listOf((game) => isAttempt(game?.attempt) && areNumbers([game.at, game.clockAfter])), allAbandoned],
  ["3.feedback.", (value) => isText(value?.comment) && Number.isInteger(value.rating),
    (/** @type {Feedback} */ own, loaded) => (loaded.writtenAt > (own.writtenAt ?? 0) ? loaded : own)],
  ["3.mechanics", listOf(isText), (own, loaded) => [...new Set([...own, ...loaded])]],
  ["1.name", isText, (own, loaded) => own || loaded],
  ["2.tester", isText, keepOwn],
];

/** @param {string} name */
const kindOf = (name) => kinds.find(([prefix]) => name.startsWith(prefix));

/** @param {string} key @param {(name: string) => any} valueOf @returns {Attempt[]} The saved one first. */
const gamesAt = (key, valueOf) => [valueOf(`2.game.${key}`) ?? [], valueOf(`4.others.${key}`) ?? []].flat();

/**
 * The game here stays the saved one, or what has become of it. Others can be switched to, unless they went on here.
 * @param {string} key @param {Attempt[]} own @param {Attempt[]} loaded @param {Attempt[]} log Of both.
 */
function mergedGames(key, own, loaded, log) {
  const all = [...own, ...loaded].reduce(withAttempt, /** @type {Attempt[]} */ ([]));
  const open = all.filter((game) => !log.some((ended) => goesOnFrom(ended, game) && !goesOnFrom(game, ended)));
  const saved = open.find((game) => goesOnFrom(game, own[0] ?? loaded[0])) ?? open[0];
  const others = open.filter((game) => game !== saved);
  return { [`2.game.${key}`]: saved ?? null, [`4.others.${key}`]: others.length > 0 ? others : null };
}

export function progressText() {
  const values = storedNames().filter(kindOf).map((name) => [name, recall(name, null)]);
  return JSON.stringify({ format, version, values: Object.fromEntries(values.filter(([, value]) => value !== null)) });
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Adds a file to what is here. Of a damaged one nothing is taken.
 * @param {string} text @returns {"progressLoaded" | "progressDamaged" | "progressNewer" | "notStored"} What to say.
 */
export function loadProgress(text) {
  const file = parsed(text);
  if (file?.format === format && file.version > version) {
    return "progressNewer";
  }
  const loaded = Object.entries(file?.values ?? {}).filter(([name]) => kindOf(name));
  if (file?.format !== format || !file.values || !loaded.every(([name, value]) => kindOf(name)?.[1](value))) {
    return "progressDamaged";
  }
  const own = (/** @type {string} */ name) => recall(name, /** @type {any} */ (null));
  const merged = Object.fromEntries(loaded.map(([name, value]) =>
    [name, own(name) === null ? value : kindOf(name)?.[2](own(name), value)]));
  const played = loaded.flatMap(([name]) => name.match(/^(?:2\.game|4\.others|2\.log)\.(.*)/)?.[1] ?? []);
  for (const key of new Set(played)) {
    const log = merged[expendablePrefix + key] ?? own(expendablePrefix + key) ?? [];
    Object.assign(merged, mergedGames(key, gamesAt(key, own), gamesAt(key, (name) => file.values[name]), log));
  }
  const areKept = Object.entries(merged).map(([name, value]) => keep(name, value));
  return areKept.every(Boolean) ? "progressLoaded" : "notStored";
}
