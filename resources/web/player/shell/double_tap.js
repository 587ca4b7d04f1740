import { distance } from "../rules/geometry.js";
import { pointOf } from "../viewport/input.js";

const [longestWait, farthest] = [500, 24];

/** The second half of a double tap on a button does nothing on the screen that the first half opened. */
export function ignoreTapsMeantForLastScreen() {
  /** @type {MouseEvent | undefined} */
  let first;
  let isIgnored = false;
  /** @param {Event} event */
  const screenOf = ({ target }) => (target instanceof Element ? target.closest("main") : null);
  /** @param {Event} event */
  const drop = (event) => isIgnored && [event.stopPropagation(), event.preventDefault()];

  addEventListener("keydown", () => { first = undefined; }, { capture: true });
  addEventListener("pointerdown", (event) => {
    isIgnored = first !== undefined && screenOf(first)?.isConnected === false
      && event.timeStamp - first.timeStamp < longestWait && distance(pointOf(event), pointOf(first)) < farthest;
    drop(event);
  }, { capture: true });
  addEventListener("click", (event) => {
    const isByPointer = event.detail > 0;
    isIgnored &&= isByPointer;
    drop(event);
    first = isIgnored ? first : isByPointer ? event : undefined;
  }, { capture: true });
}
