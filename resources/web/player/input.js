const directionKeys = [["ArrowLeft", "KeyA"], ["ArrowUp", "KeyW"], ["ArrowRight", "KeyD"], ["ArrowDown", "KeyS"]];

/** @param {KeyboardEvent} event @returns {number} -1 for any other key. */
export const directionOfKey = (event) => directionKeys.findIndex((keys) => keys.includes(event.code));

/**
 * Where a pointer is over an element, from 0 to 1 each way.
 * @param {Element} element @param {{clientX: number, clientY: number}} pointer
 */
export function placeIn(element, pointer) {
  const box = element.getBoundingClientRect();
  return { x: (pointer.clientX - box.left) / box.width, y: (pointer.clientY - box.top) / box.height };
}

/**
 * Tells swipes from taps, for finger and mouse alike. A swipe is reported as soon as it is clear, and once.
 * @param {HTMLElement} element
 * @param {(start: PointerEvent, direction: number) => void} onSwipe
 * @param {(start: PointerEvent) => void} onTap
 */
export function watchGestures(element, onSwipe, onTap) {
  const shortestSwipe = 22;
  /** @type {PointerEvent | null} */
  let start = null;
  element.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && event.button === 0 ? event : null;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (start?.pointerId !== event.pointerId) {
      return;
    }
    const dx = event.clientX - start.clientX;
    const dy = event.clientY - start.clientY;
    if (Math.hypot(dx, dy) >= shortestSwipe) {
      onSwipe(start, Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 0 : 2) : dy < 0 ? 1 : 3);
      start = null;
    }
  });
  element.addEventListener("pointerup", () => {
    if (start) {
      onTap(start);
    }
    start = null;
  });
  element.addEventListener("pointercancel", () => (start = null));
}
