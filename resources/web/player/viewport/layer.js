/** @import { Painter, Rect } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
import { clamp } from "../rules/geometry.js";
import { oncePerFrame } from "../shell/page.js";
import { Sheet } from "./sheet.js";

/** Milliseconds of painting in each frame. The first view gets more, as nothing moves yet. */
const [paintingTime, firstPaintingTime] = [4, 40];

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * Shows an opaque world in a viewport without ever holding up a frame. Panning and zooming only move canvases.
 * The whole world lies coarsely at the bottom, and what is in view is painted sharply over it, a little in each frame.
 */
export class Layer {
  /** @type {Sheet[]} From the bottom up: the coarse one, perhaps an outdated one, and the sharp one. */
  sheets = [];
  /** How many pieces a frame may paint. It follows what the device manages. */
  budget = 200;
  hasFilledView = false;
  /** @type {(() => void)[]} */
  waiting = [];
  schedule = oncePerFrame(() => this.refresh());

  /** @param {Viewport} viewport @param {Painter} paint @param {AbortSignal} signal */
  constructor(viewport, paint, signal) {
    this.viewport = viewport;
    this.paint = paint;
    viewport.addEventListener("resize", () => this.begin(), { signal });
    viewport.addEventListener("change", () => this.follow(), { signal });
    darkScheme.addEventListener("change", () => this.invalidate(), { signal });
    signal.addEventListener("abort", () => this.drop(0, Infinity));
  }

  /** @param {number} from @param {number} count */
  drop(from, count) {
    this.sheets.splice(from, count).forEach((sheet) => sheet.remove());
  }

  /** @param {number} scale */
  addSheet(scale) {
    const { box, element, world } = this.viewport;
    const mostPixels = 4e6;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (box.width * box.height)));
    const sheet = new Sheet(world.extent, scale, ratio);
    element.append(sheet.element);
    this.sheets.push(sheet);
    return sheet;
  }

  begin() {
    this.hasFilledView = false;
    this.viewport.element.setAttribute("aria-busy", "true");
    this.drop(0, Infinity);
    this.addSheet(this.viewport.scaleToFit(this.viewport.world.extent)).element.classList.add("board");
  }

  follow() {
    const { sheets, viewport } = this;
    if (sheets.length > 0 && !viewport.isZooming && sheets.at(-1)?.scale !== viewport.scale) {
      this.drop(1, viewport.scale === sheets[0].scale ? Infinity : sheets.length - 2);
      if (viewport.scale !== sheets[0].scale) {
        this.addSheet(viewport.scale);
      }
    }
    sheets.forEach(({ element, extent, scale }) => (element.style.transform = viewport.transformFor(extent, scale)));
    this.schedule();
  }

  /** @param {Rect} area */
  invalidate(area = this.viewport.world.extent) {
    this.drop(1, this.sheets.length - 2);
    this.sheets.forEach((sheet) => sheet.invalidate(area));
    this.schedule();
  }

  /** Calls back once all that is in view is up to date. @param {() => void} then */
  whenPainted(then) {
    this.waiting.push(then);
    this.schedule();
  }

  refresh() {
    const { viewport: { visible, isZooming, element }, sheets: [coarse], paint } = this;
    const top = this.sheets.at(-1);
    if (!top) {
      return;
    }
    const began = performance.now();
    let left = this.budget;
    if (top !== coarse && !isZooming) {
      top.trim(visible);
      left = top.refresh(visible, paint, left);
    }
    if (left >= 0 && top !== coarse && !isZooming) {
      this.drop(1, this.sheets.length - 2);
    }
    const isSharp = left >= 0;
    left = coarse.refresh(coarse.extent, paint, left);
    if (top === coarse ? left >= 0 : isSharp) {
      this.waiting.splice(0).forEach((then) => then());
    }
    if (!this.hasFilledView && left >= 0) {
      [this.hasFilledView, this.budget] = [true, (this.budget * paintingTime) / firstPaintingTime];
    } else if (left < 0) {
      const time = this.hasFilledView ? paintingTime : firstPaintingTime;
      const affordable = ((this.budget - left) * time) / Math.max(1, performance.now() - began);
      this.budget = clamp((this.budget + affordable) / 2, 10, 2 * this.budget);
    }
    if (element.getAttribute("aria-busy") !== String(left < 0 || isZooming)) {
      element.setAttribute("aria-busy", String(left < 0 || isZooming));
    }
    if (left < 0) {
      this.schedule();
    }
  }
}
