/** @import { Drag, Point } from "../../types.js" */
/** @import { Sorting } from "./sorting.js" */
/** @import { TableScene } from "./table_scene.js" */
import { minus, spanned } from "../../rules/geometry.js";
import { make } from "../../shell/page.js";
import { watchGestures } from "../../viewport/gestures.js";
import { pointOf } from "../../viewport/input.js";

/** A finger cannot tell apart pieces that show smaller than this. */
const smallestToTap = 14;

/** A box that selects what it is drawn around. @param {TableScene} scene @param {Point} from @returns {Drag} */
function bandFrom(scene, from) {
  const { viewport } = scene;
  const [start, band] = [viewport.toWorld(from), viewport.element.appendChild(make("div", "band"))];
  let end = from;
  return {
    move(to) {
      end = to;
      const { x, y, width, height } = spanned(minus(viewport.toWindow(start), viewport.box), minus(to, viewport.box));
      Object.assign(band.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    },
    end(isMeant) {
      band.remove();
      if (isMeant) {
        scene.selectIn(spanned(start, viewport.toWorld(end)));
      }
    },
  };
}

/**
 * Lets the mouse and fingers play on a table.
 * @param {TableScene} scene @param {Sorting} sorting
 * @returns {() => number} The piece under the mouse, or -1.
 */
export function watchPointers(scene, sorting) {
  const [{ viewport }, { hand }] = [scene, sorting];
  /** @type {PointerEvent | null} */
  let hover = null;
  /** @param {PointerEvent} press */
  const pieceAt = (press) => scene.pieceAt(pointOf(press), press.pointerType === "touch" ? 12 : 0);
  /** @param {PointerEvent} press */
  const selects = (press) => sorting.isSelecting || press.shiftKey || press.ctrlKey || press.metaKey;

  /** @param {PointerEvent} press @returns {Drag | null} */
  function grab(press) {
    hand.putBack();
    const piece = pieceAt(press);
    if (piece < 0 || !scene.isSelected(piece)) {
      if (selects(press)) {
        return bandFrom(scene, pointOf(press));
      }
      if (piece < 0) {
        return null;
      }
      scene.select([]);
    }
    return hand.drag(piece, press, (holder) => sorting.stow(holder));
  }

  /** @param {PointerEvent} press */
  function tap(press) {
    hand.putBack();
    const [piece, side] = [pieceAt(press), scene.game.cut.shortSide * viewport.scale];
    if (press.pointerType === "touch" && side < smallestToTap) {
      viewport.move(pointOf(press), pointOf(press), 40 / side);
    } else if (piece < 0) {
      scene.select([]);
    } else if (selects(press)) {
      scene.toggle(piece);
    } else {
      hand.turn(piece);
    }
  }

  watchGestures(viewport, grab, tap);
  viewport.element.addEventListener("pointermove", (event) => (hover = event.pointerType === "mouse" ? event : null));
  viewport.element.addEventListener("pointerleave", () => (hover = null));
  return () => (hover ? pieceAt(hover) : -1);
}
