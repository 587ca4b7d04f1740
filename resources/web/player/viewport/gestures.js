/** @import { Drag, Point } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { distance, minus, nowhere, plus, times } from "../rules/geometry.js";
import { claimTouches, pointOf, wheelDistance } from "./input.js";

/** How many pixels a press may move and still be a tap. @param {PointerEvent} press */
export const tapToleranceOf = (press) => (press.pointerType === "mouse" ? 3 : 8);

/** @param {Map<number, Point>} pointers */
function gripOf(pointers) {
  const points = [...pointers.values()];
  const centre = times(points.reduce(plus, nowhere), 1 / points.length);
  return { centre, spread: points.length > 1 ? Math.max(1, distance(points[0], points[1])) : 1 };
}

/**
 * Two fingers and the wheel zoom about themselves. One finger or the left button drags what `grab` finds, or else pans.
 * @param {Viewport} viewport @param {(press: PointerEvent) => Drag | null} grab
 * @param {(press: PointerEvent) => void} tap
 */
export function watchGestures(viewport, grab, tap) {
  const { element } = viewport;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {PointerEvent | null} While it may yet be a tap. */
  let press = null;
  /** @type {Drag | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  function release(event) {
    if (pointers.delete(event.pointerId)) {
      const isMeant = event.type === "pointerup";
      drag?.end(isMeant);
      if (press && isMeant) {
        tap(press);
      }
      [press, drag] = [null, null];
    }
  }

  claimTouches(element);
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    if (event.isPrimary) {
      pointers.clear();
    }
    pointers.set(event.pointerId, pointOf(event));
    drag?.end(false);
    [press, drag] = [pointers.size === 1 ? event : null, null];
  });
  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId) || (press && distance(pointOf(event), pointOf(press)) < tapToleranceOf(press))) {
      return;
    }
    drag = press?.button === 0 ? grab(press) : drag;
    press = null;
    const before = gripOf(pointers);
    const after = gripOf(pointers.set(event.pointerId, pointOf(event)));
    if (drag) {
      drag.move(pointOf(event));
    } else {
      viewport.move(before.centre, after.centre, after.spread / before.spread);
    }
  });
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small steps with Ctrl.
    const { y } = wheelDistance(event);
    viewport.move(pointOf(event), pointOf(event), Math.exp(-y / (event.ctrlKey && Math.abs(y) < 50 ? 100 : 450)));
  }, { passive: false });
}

/**
 * A swipe is reported as soon as it is clear, and once. One that stays short was meant as a tap.
 * @param {PointerEvent} press @param {(direction: number) => void} onSwipe @param {(press: PointerEvent) => void} tap
 * @returns {Drag}
 */
export function swipeFrom(press, onSwipe, tap) {
  const shortestSwipe = 22;
  let isReported = false;
  return {
    move(to) {
      const { x, y } = minus(to, pointOf(press));
      if (!isReported && Math.hypot(x, y) >= shortestSwipe) {
        isReported = true;
        onSwipe(Math.abs(x) > Math.abs(y) ? (x < 0 ? 0 : 2) : y < 0 ? 1 : 3);
      }
    },
    end: (isMeant) => isMeant && !isReported && tap(press),
  };
}
