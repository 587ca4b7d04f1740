import { offsets } from "../rules/grid.js";

const directionKeys = [["ArrowLeft", "a"], ["ArrowUp", "w"], ["ArrowRight", "d"], ["ArrowDown", "s"]];

/**
 * A letter in lower case, or the key's name. Without Latin letters, the key's position on the keyboard decides.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isLatin = /^[ -~]$/.test(key);
  return isLatin ? key.toLowerCase() : code.startsWith("Key") ? code[3].toLowerCase() : key;
}

/** @param {KeyboardEvent} event @returns {number} -1 for any other key. */
export const directionOfKey = (event) => directionKeys.findIndex((keys) => keys.includes(keyOf(event)));

/** One step that way; null for any other key. @param {KeyboardEvent} event */
export function wayOfKey(event) {
  const offset = offsets[directionOfKey(event)];
  return offset ? { x: offset[0], y: offset[1] } : null;
}

/** Shift and R restarts instead. @param {KeyboardEvent} event */
export const turnsPiece = (event) => keyOf(event) === "t" || (keyOf(event) === "r" && !event.shiftKey);

/** Enter or Space, unless they would press the focused button. @param {KeyboardEvent} event */
export const confirms = (event) =>
  (event.key === "Enter" || event.key === " ") && !(event.target instanceof HTMLButtonElement);

/** @param {MouseEvent} event */
export const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/**
 * Keeps the browser from making gestures of touches. It takes a quick swipe for a fling even where nothing scrolls,
 * and spends the next tap on stopping that.
 * @param {HTMLElement} element
 */
export function claimTouches(element) {
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/** In pixels, whatever the browser counts in. @param {WheelEvent} event */
export function wheelDistance(event) {
  const unit = [1, 33, 400][event.deltaMode];
  return { x: event.deltaX * unit, y: event.deltaY * unit };
}
