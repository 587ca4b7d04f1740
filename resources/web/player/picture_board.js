/** @import { PictureLevel } from "./types.js" */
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
    this.columns = level.xs.length - 1;
    this.width = level.xs[this.columns];
    this.height = level.ys[level.ys.length - 1];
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
    const { xs, ys } = this.level;
    const [column, row] = [slot % this.columns, Math.floor(slot / this.columns)];
    return [xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]];
  }

  /** @param {{clientX: number, clientY: number}} pointer @returns {number} -1 off the board. */
  slotAt(pointer) {
    const { x, y } = placeIn(this.canvas, pointer);
    const column = this.level.xs.findIndex((edge) => edge > x * this.width) - 1;
    const row = this.level.ys.findIndex((edge) => edge > y * this.height) - 1;
    const isInView = Object.values(placeIn(this.element, pointer)).every((share) => share >= 0 && share < 1);
    return isInView && column >= 0 && row >= 0 ? row * this.columns + column : -1;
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
