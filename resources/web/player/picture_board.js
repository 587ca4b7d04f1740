/** @import { PictureLevel } from "./types.js" */
import { offsets } from "./grid.js";
import { placeIn } from "./input.js";
import { make, onResize, pack } from "./page.js";

/** The canvas that both picture puzzles are played on. It is drawn in the picture's own pixels. */
export class PictureBoard {
  canvas = make("canvas", "board");
  element = make("div", "stage", this.canvas);
  image = new Image();
  zoom = 1;
  /** Screen pixels to one of the picture's. */
  scale = 1;

  /** @param {PictureLevel} level @param {() => void} redraw @param {AbortSignal} signal */
  constructor(level, redraw, signal) {
    this.level = level;
    this.redraw = redraw;
    this.width = level.size[0];
    this.height = level.size[1];
    this.image.addEventListener("load", redraw, { signal });
    this.image.src = pack.pictures[level.picture];
    onResize(this.element, () => this.fit(), signal);
  }

  fit() {
    const { offsetWidth, offsetHeight } = this.element;
    this.scale = this.zoom * Math.max(0, Math.min((offsetWidth - 16) / this.width, (offsetHeight - 16) / this.height));
    this.canvas.style.width = `${this.width * this.scale}px`;
    this.canvas.style.height = `${this.height * this.scale}px`;
    // Phones refuse larger canvases.
    const density = Math.min(this.scale * devicePixelRatio, 4000 / Math.max(this.width, this.height));
    this.canvas.width = Math.max(1, Math.round(this.width * density));
    this.canvas.height = Math.max(1, Math.round(this.height * density));
    this.redraw();
  }

  /** Clears the canvas for a new frame. */
  begin() {
    const pen = penOf(this.canvas);
    pen.setTransform(this.canvas.width / this.width, 0, 0, this.canvas.height / this.height, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    return pen;
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintPicture(pen) {
    pen.drawImage(this.image, 0, 0, this.width, this.height);
  }

  /** @param {number} slot @returns {[number, number, number, number]} Left, top, width and height. */
  cell(slot) {
    return this.level.cells[slot];
  }

  /** @param {number} x @param {number} y In the picture. @returns {number} -1 outside it. */
  slotHolding(x, y) {
    return this.level.cells.findIndex(([left, top, width, height]) =>
      x >= left && x < left + width && y >= top && y < top + height);
  }

  /** @param {number} slot @param {number} direction @returns {number} -1 at the border, or for no slot. */
  slotTowards(slot, direction) {
    if (slot < 0) {
      return -1;
    }
    const [[left, top, width, height], [dx, dy]] = [this.cell(slot), offsets[direction]];
    return this.slotHolding(left + width * (0.5 + dx), top + height * (0.5 + dy));
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {number} -1 off the board. */
  slotAt(pointer) {
    const { x, y } = placeIn(this.canvas, pointer);
    const isInView = Object.values(placeIn(this.element, pointer)).every((share) => share >= 0 && share < 1);
    return isInView ? this.slotHolding(x * this.width, y * this.height) : -1;
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} slot @param {boolean} isStrong */
  mark(pen, slot, isStrong) {
    const line = (isStrong ? 6 : 3) / this.scale;
    const [left, top, width, height] = this.cell(slot);
    pen.lineWidth = line;
    pen.strokeStyle = "#4d7ff0";
    pen.fillStyle = "#4d7ff033";
    pen.fillRect(left, top, width, height);
    pen.strokeRect(left + line / 2, top + line / 2, width - line, height - line);
  }
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  return pen;
}
