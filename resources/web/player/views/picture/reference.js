/** @import { GameAccess, PictureLevel } from "../../types.js" */
import { nowhere, rect, times } from "../../rules/geometry.js";
import { iconButton, make, showPressed, words } from "../../shell/page.js";
import { watchGestures } from "../../viewport/gestures.js";
import { keyOf, pointOf, wayOfKey } from "../../viewport/input.js";
import { Viewport } from "../../viewport/viewport.js";

/** @type {Record<string, number>} */
const zoomKeys = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 1e-3 };

/**
 * The picture in a corner, as on the lid of a box. It zooms and pans like a board, and a tap zooms in or out.
 * @param {PictureLevel} level @param {GameAccess<unknown>} access @param {HTMLElement} board
 */
export function referenceOf({ size: [width, height] }, { image, signal }, board) {
  const extent = rect(0, 0, width, height);
  const viewport = new Viewport({ extent, largestScale: 4000 / Math.max(width, height) }, signal);
  const { element } = viewport;
  const picture = element.appendChild(Object.assign(make("img"), { src: image.src, alt: "", draggable: false }));
  Object.assign(element, { className: "reference", hidden: true }).setAttribute("aria-label", words.reference);
  element.style.setProperty("--aspect", String(width / height));
  picture.style.width = `${width}px`;

  /** @param {boolean} isShown */
  function show(isShown) {
    if (element === document.activeElement) {
      board.focus();
    }
    element.hidden = !isShown;
    showPressed(button, isShown);
  }
  const button = iconButton("photo", words.reference, () => show(element.hidden));

  viewport.addEventListener("change", () => (picture.style.transform = viewport.transformFor(extent, 1)));
  // It keeps to its corner, so it may have moved without changing its size.
  element.addEventListener("pointerenter", () => (viewport.box = element.getBoundingClientRect()));
  watchGestures(viewport, () => null,
    (press) => (viewport.isZoomedIn ? viewport.fit() : viewport.move(pointOf(press), pointOf(press), 3)));
  element.addEventListener("keydown", (event) => {
    const [way, factor] = [wayOfKey(event), zoomKeys[keyOf(event)]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(way || factor || event.key === "Escape")) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (way) {
      viewport.move(times(way, 40), nowhere);
    } else if (factor) {
      viewport.zoomBy(factor);
    } else {
      show(false);
    }
  });
  return { element, button, hide: () => show(false) };
}
