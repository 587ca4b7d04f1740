/** @import { PictureLevel, Rect, Zoom } from "../../types.js" */
import { Cut } from "../../rules/cut.js";
import { grown } from "../../rules/geometry.js";
import { make, pack } from "../../shell/page.js";
import { discard, penOf } from "../../viewport/canvas.js";
import { darkScheme } from "../../viewport/layer.js";

export const hintColour = "#19b87f";
export const accentColour = () => pack.look.accent ?? "#4d7ff0";
/** In dark mode still light enough for a black piece to stand out. */
export const feltColour = () => (darkScheme.matches ? "#4b515c" : "#d9dce2");
export const matColour = () => (darkScheme.matches ? "#5c636f" : "#f7f8fa");
export const slotColour = () => (darkScheme.matches ? "#ffffff90" : "#00000050");

/** Paints a picture and its pieces. The pen is always in the picture's own pixels. */
export class Artwork {
  /** @type {Path2D[]} By piece, once needed. */
  outlines = [];

  /** @param {PictureLevel} level @param {HTMLImageElement} image @param {AbortSignal} signal */
  constructor(level, image, signal) {
    this.level = level;
    this.cut = new Cut(level);
    /** @type {{canvas: HTMLCanvasElement, density: number, fill: CanvasPattern}[]} The smallest first. */
    this.sizes = [];
    const { picture } = this.cut;
    let [width, height] = [image.naturalWidth, image.naturalHeight];
    do { // Each is half the one before, so that shrinking it further never shimmers.
      const canvas = Object.assign(make("canvas"), { width, height });
      penOf(canvas).drawImage(this.sizes[0]?.canvas ?? image, 0, 0, width, height);
      const fill = /** @type {CanvasPattern} */ (penOf(canvas).createPattern(canvas, "repeat"));
      fill.setTransform({ a: picture.width / width, d: picture.height / height });
      this.sizes.unshift({ canvas, density: width / picture.width, fill });
      [width, height] = [Math.ceil(width / 2), Math.ceil(height / 2)];
    } while (width + height > 200);
    signal.addEventListener("abort", () => this.sizes.forEach(({ canvas }) => discard(canvas)));
  }

  /** @param {number} piece */
  outline(piece) {
    const { x, y, width, height } = this.cut.cells[piece];
    return (this.outlines[piece] ??= new Path2D(this.level.outlines?.[piece] ?? `M${x} ${y}h${width}v${height}H${x}Z`));
  }

  /** The piece's bounds, tabs included. @param {number} piece */
  areaOf(piece) {
    return grown(this.cut.cells[piece], this.cut.overhang);
  }

  /** @param {Zoom} zoom */
  fillAt({ density }) {
    return (this.sizes.find((size) => size.density >= density) ?? this.sizes[this.sizes.length - 1]).fill;
  }

  /** @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {Rect} part */
  paintPicture(pen, zoom, { x, y, width, height } = this.cut.picture) {
    pen.fillStyle = this.fillAt(zoom);
    pen.fillRect(x, y, width, height);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {number[]} pieces @param {string} colour */
  paintLines(pen, zoom, pieces, colour) {
    pen.lineWidth = 1 / zoom.density; // Anything wider is several times slower.
    pen.strokeStyle = colour;
    pieces.forEach((piece) => pen.stroke(this.outline(piece)));
  }

  /** @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {number[]} pieces */
  paintPieces(pen, zoom, pieces) {
    pen.fillStyle = this.fillAt(zoom);
    pieces.forEach((piece) => pen.fill(this.outline(piece)));
    if (this.cut.shortSide * zoom.density > 24) { // A light line beside the dark one shows on any picture.
      pen.translate(1 / zoom.density, 1 / zoom.density);
      this.paintLines(pen, zoom, pieces, "#fff6");
      pen.translate(-1 / zoom.density, -1 / zoom.density);
    }
    this.paintLines(pen, zoom, pieces, "#0008");
  }

  /** @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {number[]} pieces @param {number} depth */
  paintShadows(pen, zoom, pieces, depth) {
    if (this.cut.shortSide * zoom.scale > 20) {
      const placed = pen.getTransform();
      const drop = (depth * zoom.density) / zoom.scale;
      pen.setTransform(new DOMMatrix().translate(drop / 2, drop).multiply(placed));
      pen.fillStyle = "#0004";
      pieces.forEach((piece) => pen.fill(this.outline(piece)));
      pen.setTransform(placed);
    }
  }

  /** Outlines a piece visibly. @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {number} piece */
  paintMark(pen, zoom, piece, colour = accentColour(), width = 3) {
    pen.save();
    pen.lineJoin = "round";
    pen.clip(this.outline(piece));
    for (const [stroke, reach] of /** @type {const} */ ([["#fff", width + 1.5], [colour, width]])) {
      pen.strokeStyle = stroke;
      pen.lineWidth = (2 * reach) / zoom.scale;
      pen.stroke(this.outline(piece));
    }
    pen.restore();
  }

  /**
   * Pieces that belong together, in the middle of a canvas of their own.
   * @param {HTMLCanvasElement} canvas @param {number[]} pieces @param {number} turns @param {Zoom} zoom
   */
  paintLoose(canvas, pieces, turns, zoom, depth = 2) {
    const cells = this.cut.cellsOf(pieces);
    const { x, y, width, height } = grown(cells, this.cut.overhang + (depth + 1) / zoom.scale);
    const angle = (2 * Math.PI * turns) / this.cut.turnCount;
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(1e6 * Math.abs(share)) / 1e6);
    const [wide, high] = [width * cosine + height * sine, width * sine + height * cosine];
    Object.assign(canvas, { width: Math.ceil(wide * zoom.density), height: Math.ceil(high * zoom.density) });
    const [shownWidth, shownHeight] = [canvas.width, canvas.height].map((side) => (side * zoom.scale) / zoom.density);
    Object.assign(canvas.style, { width: `${shownWidth}px`, height: `${shownHeight}px` });
    const pen = penOf(canvas);
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(zoom.density, zoom.density);
    pen.rotate(angle);
    pen.translate(-x - width / 2, -y - height / 2);
    if (pieces.length > 30) {
      this.paintSilhouette(pen, zoom, pieces);
    } else {
      this.paintShadows(pen, zoom, pieces, depth);
      this.paintPieces(pen, zoom, pieces);
    }
  }

  /**
   * Paints many joined pieces quickly: it clips only those at the rim, and draws no outlines.
   * @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {number[]} pieces
   */
  paintSilhouette(pen, zoom, pieces) {
    const [members, shape] = [new Set(pieces), new Path2D()];
    for (const piece of pieces) {
      const { x, y, width, height } = this.areaOf(piece);
      const [right, bottom] = [x + width, y + height].map((end, axis) => Math.min(end, this.level.size[axis]));
      if (this.cut.piecesIn(this.areaOf(piece)).every((near) => members.has(near))) {
        shape.rect(Math.max(0, x), Math.max(0, y), right - Math.max(0, x), bottom - Math.max(0, y));
      } else {
        shape.addPath(this.outline(piece));
      }
    }
    pen.fillStyle = this.fillAt(zoom);
    pen.fill(shape);
  }
}
