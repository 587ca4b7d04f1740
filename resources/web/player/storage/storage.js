// Named values in this browser. Where storage is refused or full, they last until the page is closed.
import { randomId } from "../rules/attempt.js";

/** @type {Map<string, string>} */
const unstored = new Map();

export const storageEvents = new EventTarget();

/** @param {string} name @returns {string} As JSON. */
export function storedText(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(`puzzlewright.${name}`) ?? "null";
  } catch {
    return "null";
  }
}

/** @template Value @param {string} name @param {Value} fallback @returns {Value} */
export function recall(name, fallback) {
  try {
    return JSON.parse(storedText(name)) ?? fallback;
  } catch {
    return fallback;
  }
}

export function storedNames() {
  const names = new Set(unstored.keys());
  try {
    Object.keys(localStorage).forEach((key) => key.startsWith("puzzlewright.") && names.add(key.replace(/^\w+\./, "")));
  } catch {
    // Storage is refused, so there are no others.
  }
  return [...names];
}

let hasAskedToLast = false;

/** A browser may erase storage that it was not asked to keep. Some ask the player, so it is asked only once. */
export function askToLast() {
  if (!hasAskedToLast) {
    hasAskedToLast = true;
    navigator.storage?.persist?.().catch(() => null);
  }
}

/** Makes a stored value read as missing, without deleting it. @param {string} name */
export const hideUntilReload = (name) => unstored.set(name, "null");

/** Values with this prefix are deleted when storage is full. */
export const expendablePrefix = "2.log.";

/** Deletes one expendable value. False if there is none. */
function makeRoom() {
  try {
    const key = Object.keys(localStorage).find((each) => each.startsWith(`puzzlewright.${expendablePrefix}`));
    if (key) {
      localStorage.removeItem(key);
    }
    return Boolean(key);
  } catch {
    return false;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} Whether it outlasts the page. */
export function keep(name, value) {
  const text = JSON.stringify(value);
  if (text === storedText(name) && !unstored.has(name)) {
    return true;
  }
  try {
    localStorage.setItem(`puzzlewright.${name}`, text);
    unstored.delete(name);
    return true;
  } catch {
    if (!name.startsWith(expendablePrefix) && makeRoom()) {
      return keep(name, value);
    }
    unstored.set(name, text);
    if (!name.startsWith(expendablePrefix)) {
      storageEvents.dispatchEvent(new Event("refused"));
    }
    return false;
  }
}

/** 128 random bits, made on first use and then stored. @param {string} name */
export function ownToken(name) {
  const token = recall(name, randomId());
  keep(name, token);
  return token;
}
