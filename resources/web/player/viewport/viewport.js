/** @import { Point, Rect, World } from "../types.js" */
import { clamp, farCorner, middleOf, minus, nowhere, plus, rect, spanned, times } from "../rules/geometry.js";
import { make, oncePerFrame, onResize, placement, words } from "../shell/page.js";

const worldMargin = 8;

/** Where a flat world lies on the screen. Until it is zoomed or panned, it keeps the world's subject fitted. */
export class Viewport extends EventTarget {
  element = make("div", "stage");
  /** The element's place in the window. */
  box = rect(0, 0, 0, 0);
  /** Pixels to a unit of the world; 0 until the element is laid out. */
  scale = 0;
  /** Before rounding, so that small steps add up. */
  wantedScale = 0;
  /** Where the world's zero lies in the element. */
  origin = nowhere;
  isFitted = true;
  /** A zoom is going on, so that what is drawn now would soon be out of date. */
  isZooming = false;
  zoomTimer = 0;
  announce = oncePerFrame(() => this.dispatchEvent(new Event("change")));

  /** @param {World} world @param {AbortSignal} signal */
  constructor(world, signal) {
    super();
    this.world = world;
    this.element.tabIndex = 0;
    this.element.setAttribute("role", "application");
    this.element.setAttribute("aria-label", words.board);
    onResize(this.element, () => {
      const centre = this.toWorld(middleOf(this.box));
      this.box = this.element.getBoundingClientRect();
      if (this.isFitted) {
        this.fit();
      } else {
        this.place(centre, middleOf(this.box), this.wantedScale);
      }
      this.dispatchEvent(new Event("resize"));
      this.dispatchEvent(new Event("change"));
    }, signal);
  }

  /** @param {Point} inWindow */
  toWorld(inWindow) {
    return times(minus(minus(inWindow, this.box), this.origin), 1 / this.scale);
  }

  /** @param {Point} inWorld */
  toWindow(inWorld) {
    return plus(plus(times(inWorld, this.scale), this.origin), this.box);
  }

  get visible() {
    return spanned(this.toWorld(this.box), this.toWorld(farCorner(this.box)));
  }

  /** @param {Rect} area */
  scaleToFit({ width, height }) {
    const fitting = Math.min((this.box.width - 2 * worldMargin) / width, (this.box.height - 2 * worldMargin) / height);
    return clamp(fitting, 1e-4, this.world.largestFit ?? Infinity);
  }

  /** Whether the world is too large to be seen whole. */
  get isZoomedIn() {
    return this.wantedScale > this.scaleToFit(this.world.extent) * 1.001;
  }

  /** Keeps the world in sight. @param {Point} inWorld @param {Point} inWindow @param {number} scale */
  place(inWorld, inWindow, scale) {
    const { extent, largestScale, hasWholePixels } = this.world;
    const ratio = devicePixelRatio;
    this.wantedScale = clamp(scale, this.scaleToFit(extent), largestScale);
    this.scale = hasWholePixels ? Math.max(1, Math.floor(this.wantedScale * ratio)) / ratio : this.wantedScale;
    /** @param {"x" | "y"} axis @param {"width" | "height"} side */
    const confined = (axis, side) => {
      const wanted = inWindow[axis] - this.box[axis] + (extent[axis] - inWorld[axis]) * this.scale;
      const spare = this.box[side] - extent[side] * this.scale;
      // A world that fits is centred. Zooming in allows more panning, until an edge may reach the middle.
      const play = Math.min(0.5, this.wantedScale / this.scaleToFit(extent) - 1) * this.box[side];
      const reach = Math.max(0, -spare / 2) + play;
      return clamp(wanted, spare / 2 - reach, spare / 2 + reach) - extent[axis] * this.scale;
    };
    this.origin = { x: confined("x", "width"), y: confined("y", "height") };
    this.announce();
  }

  fit() {
    const subject = this.world.subject?.() ?? this.world.extent;
    this.isFitted = true;
    this.place(middleOf(subject), middleOf(this.box), this.scaleToFit(subject));
  }

  /** What lies at `from` goes to `to`. @param {Point} from @param {Point} to @param {number} factor */
  move(from, to, factor = 1) {
    this.place(this.toWorld(from), to, this.wantedScale * factor);
    this.isFitted = !this.isZoomedIn && !this.world.subject;
    if (factor !== 1) {
      this.isZooming = true;
      clearTimeout(this.zoomTimer);
      this.zoomTimer = setTimeout(() => {
        this.isZooming = false;
        this.announce();
      }, 120);
    }
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.move(middleOf(this.box), middleOf(this.box), factor);
  }

  /** Pans, and zooms out if it must, no more than it takes to bring the area into view. @param {Rect} area */
  reveal(area) {
    if (this.scaleToFit(area) < this.wantedScale && !this.world.largestFit) {
      this.zoomBy(this.scaleToFit(area) / this.wantedScale);
    }
    const least = minus(this.box, this.toWindow(area));
    const most = minus(farCorner(this.box), this.toWindow(farCorner(area)));
    const by = { x: clamp(0, least.x, most.x), y: clamp(0, least.y, most.y) };
    if (this.scale > 0 && (by.x || by.y)) {
      this.move(nowhere, by);
    }
  }

  /** For an element that shows the world from `corner` on. @param {Point} corner @param {number} scale Its own. */
  transformFor(corner, scale) {
    return placement(plus(times(corner, this.scale), this.origin), this.scale / scale);
  }
}
