/** @import { Point } from "../../types.js" */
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

  /**
   * @param {Artwork} artwork @param {number[]} pieces @param {number} turns @param {number} scale
   * @param {AbortSignal} signal
   */
  constructor(artwork, pieces, turns, scale, signal) {
    const { width, height } = artwork.cut.cellsOf(pieces);
    const density = Math.min(scale * devicePixelRatio, Math.sqrt(mostCarriedPixels / (width * height)));
    const draft = make("canvas");
    artwork.paintLoose(draft, pieces, turns, { scale, density }, 5);
    this.scale = scale;
    this.size = { x: (draft.width * scale) / density, y: (draft.height * scale) / density };
    Object.assign(this.canvas, { width: draft.width, height: draft.height }).style.cssText = draft.style.cssText;
    showOn(document.body.appendChild(this.canvas), draft).then(() => discard(draft));
    signal.addEventListener("abort", () => this.remove());
  }

  /** @param {Point} centre In the window. */
  showAt(centre, scale = this.scale) {
    const stretch = scale / this.scale;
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
