/** @import { Point, Rect, Zoom } from "../../types.js" */
/** @import { Artwork } from "./artwork.js" */
/** @import { Viewport } from "../../viewport/viewport.js" */
import { clamp, distanceTo, farCorner, minus, nowhere, times } from "../../rules/geometry.js";
import { make, placement } from "../../shell/page.js";
import { discard, showOn } from "../../viewport/canvas.js";

const mostCarriedPixels = 2e6;

/**
 * How far above a finger a piece of that size must float to be seen.
 * @param {PointerEvent} press @param {number} side
 */
export const liftFor = (press, side) => (press.pointerType === "touch" && side < 100 ? 26 + side / 2 : 0);

/** The pieces being dragged, drawn above the page. Held near the viewport's rim, they pan it. */
export class CarriedPieces {
  canvas = make("canvas", "carried");
  /** @type {Point | null} Where the hand is in the window. */
  hand = null;
  request = 0;
  /** In the window, as is the size. */
  centre = nowhere;
  size = nowhere;

  /**
   * @param {Rect} area Of the world, which they cover. @param {number} scale
   * @param {(draft: HTMLCanvasElement, zoom: Zoom) => void} paint It also sizes the canvas. @param {AbortSignal} signal
   */
  constructor({ width, height }, scale, paint, signal) {
    const density = Math.min(scale * devicePixelRatio, Math.sqrt(mostCarriedPixels / (width * height)));
    this.zoom = { scale, density };
    document.body.append(this.canvas);
    this.repaint(paint);
    signal.addEventListener("abort", () => this.remove());
  }

  /**
   * Pieces that belong together.
   * @param {Artwork} artwork @param {number[]} pieces @param {number} turns @param {number} scale
   * @param {AbortSignal} signal
   */
  static of(artwork, pieces, turns, scale, signal) {
    return new CarriedPieces(artwork.cut.cellsOf(pieces), scale,
      (draft, zoom) => artwork.paintLoose(draft, pieces, turns, zoom, 5), signal);
  }

  /** @param {(draft: HTMLCanvasElement, zoom: Zoom) => void} paint */
  repaint(paint) {
    const [draft, { scale, density }] = [make("canvas"), this.zoom];
    paint(draft, this.zoom);
    this.size = { x: (draft.width * scale) / density, y: (draft.height * scale) / density };
    Object.assign(this.canvas, { width: draft.width, height: draft.height }).style.cssText = draft.style.cssText;
    showOn(this.canvas, draft).then(() => discard(draft));
    this.showAt(this.centre);
  }

  /** @param {Point} centre In the window. */
  showAt(centre, scale = this.zoom.scale) {
    const stretch = scale / this.zoom.scale;
    this.centre = centre;
    this.canvas.style.transform = placement(minus(centre, times(this.size, stretch / 2)), stretch);
  }

  /** @param {Viewport} viewport @param {() => void} onPan */
  panAtRim(viewport, onPan) {
    const [rim, dwell] = [28, 350];
    let [enteredAt, before] = [Infinity, 0];
    /** @param {number} time */
    const step = (time) => {
      const { box } = viewport;
      const [hand, end] = [this.hand ?? nowhere, farCorner(box)];
      /** @param {"x" | "y"} axis */
      const push = (axis) => clamp(box[axis] + rim - hand[axis], 0, rim) - clamp(hand[axis] - end[axis] + rim, 0, rim);
      const pushes = this.hand && distanceTo(box, hand) === 0 && (push("x") || push("y"));
      enteredAt = pushes ? Math.min(enteredAt, time) : Infinity;
      if (time - enteredAt > dwell) { // A drag that only crosses the rim does not pan.
        viewport.move(nowhere, { x: (push("x") * (time - before)) / 40, y: (push("y") * (time - before)) / 40 });
        onPan();
      }
      before = time;
      this.request = requestAnimationFrame(step);
    };
    this.request = requestAnimationFrame(step);
  }

  /** Stops panning. The pieces stay visible until `remove`. */
  letGo() {
    cancelAnimationFrame(this.request);
  }

  remove() {
    this.letGo();
    discard(this.canvas);
  }
}
