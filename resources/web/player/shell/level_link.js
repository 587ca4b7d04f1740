// Reads the level that a link holds in its fragment. core/formats/web/level_link.cpp writes it.
/** @import { Feature, SokobanLevel } from "../types.js" */

const longestFragment = 65_000;
const longestSide = 256;
const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** FNV-1a, as eight hex digits. @param {string} text */
export function checksum(text) {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * The symbols whose indices are packed into the letters, the first in the lowest bits.
 * @param {string} text @param {string} symbols Four or eight.
 */
function unpacked(text, symbols) {
  const shifts = symbols.length === 8 ? [0, 3] : [0, 2, 4];
  const digits = [...text].map((letter) => letters.indexOf(letter));
  return digits.flatMap((digit) => shifts.map((shift) => symbols[(digit >> shift) % symbols.length])).join("");
}

/** Empty unless it is a JSON array. @param {string} text In base64url. @returns {any[]} */
function factsIn(text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const facts = JSON.parse(new TextDecoder().decode(bytes));
    return Array.isArray(facts) ? facts : [];
  } catch {
    return [];
  }
}

const featureName = new RegExp("^(?:(?:ice|hole|exit)|one-way (?<towards>left|up|right|down)|"
  + "(?:switch|door|teleport|box-colour|target-colour) (?<colour>red|blue|green|yellow|purple))$");

/**
 * Null unless each has a known name, and lies on the floor.
 * @param {unknown} groups Cells by names such as "ice" and "door red". @param {string} cells @param {number} width
 */
function featuresIn(groups, cells, width) {
  /** @type {Feature[]} */
  const features = [];
  /** @param {any} cell */
  const isFloor = (cell) => Number.isInteger(cell) && !"_#".includes(cells[cell] ?? "_");
  for (const [name, places] of Object.entries(groups ?? {})) {
    const match = name.match(featureName);
    if (!match || !Array.isArray(places) || !places.every(isFloor)) {
      return null;
    }
    const fields = Object.fromEntries(Object.entries(match.groups ?? {}).filter(([, value]) => value));
    places.forEach((cell) =>
      features.push({ is: name.split(" ")[0], cell: [cell % width, Math.floor(cell / width)], ...fields }));
  }
  return features;
}

/** One player, a goal, and a box for each target. @param {string} cells @param {Feature[]} features */
function isComplete(cells, features, spareBoxes = false) {
  const [players, boxes, targets] = [/[@+]/g, /[$*]/g, /[.*+]/g].map((symbols) => cells.match(symbols)?.length ?? 0);
  const [hasExit, hasHole] = ["exit", "hole"].map((name) => features.some(({ is }) => is === name));
  return players === 1 && (targets > 0 || hasExit) && (spareBoxes || hasHole ? boxes >= targets : boxes === targets);
}

/** @param {string} hash With its "#". */
export const isLevelLink = (hash) => hash.startsWith("#level");

/**
 * Anyone can make a link, so a right checksum proves nothing of its values.
 * @param {string} hash
 * @returns {{level: SokobanLevel, allowsHints: boolean} | {problem: string}} A problem is a word's name.
 */
export function readLevelLink(hash) {
  if (hash.length - 1 > longestFragment) {
    return { problem: "linkTooLong" };
  }
  // What follows the checksum is the end of the sentence that the link stood in.
  const parts = hash.match(/^#(level=[12]\.([\w-]+)\.([\w-]+))\.(\w{8})/);
  const [, body = "", factLetters = "", packed = "", sum] = parts ?? [];
  if (sum !== checksum(body)) {
    return { problem: Number(hash.match(/^#level=(\d+)\./)?.[1]) > 2 ? "linkNewer" : "linkDamaged" };
  }
  const [width, height, moves, pushes, allowsHints, title, author, notes, spare, groups] = factsIn(factLetters);
  const areFactsSound = [width, height, moves, pushes].every((count) => Number.isInteger(count) && count >= 0)
    && Math.max(width, height) <= longestSide && [title, author, notes].every((text) => typeof text === "string");
  const cellLetters = packed.slice(0, areFactsSound ? Math.ceil((width * height) / 2) : 0);
  const cells = unpacked(cellLetters, "_#-.$*@+").slice(0, areFactsSound ? width * height : 0);
  const features = featuresIn(groups, cells, width);
  if (!features || !isComplete(cells, features, Boolean(spare)) || cells.length !== width * height) {
    return { problem: "linkDamaged" };
  }
  const board = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const solution = unpacked(packed.slice(cellLetters.length), "lurd").slice(0, moves);
  // No pack's level has such a key, so its games and wins are kept apart, even where the board is the same.
  const mechanics = { ...features.length > 0 && { features }, ...Boolean(spare) && { spareBoxes: true } };
  const key = `link-${checksum(board.join() + (groups ? JSON.stringify(mechanics) : ""))}`;
  /** @type {SokobanLevel} */
  const level = { kind: "sokoban", key, id: "", title, author, notes, board, solution, ...mechanics };
  return { level: moves > 0 ? { ...level, par: [moves, pushes] } : level, allowsHints: Boolean(allowsHints) };
}
