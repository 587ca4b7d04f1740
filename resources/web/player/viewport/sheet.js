/** @import { Painter, Rect, Tile } from "../types.js" */
import { grown, minus, overlap, rect, times, united } from "../rules/geometry.js";
import { make } from "../shell/page.js";
import { discard, penOf, showOn } from "./canvas.js";

/** In a sheet's pixels. A tile is one canvas, and a patch is what is painted at one go. */
const [tileSide, patchSide] = [512, 128];

const tileDraft = make("canvas");

/** A world at one scale, on as many canvases as have been needed. */
export class Sheet {
  element = make("div", "sheet");
  /** @type {Map<number, Tile>} */
  tiles = new Map();

  /** @param {Rect} extent @param {number} scale @param {number} ratio Its own pixels to one of the page's. */
  constructor(extent, scale, ratio) {
    this.extent = extent;
    this.scale = scale;
    this.ratio = ratio;
    this.density = scale * ratio;
    this.size = rect(0, 0, Math.ceil(extent.width * this.density), Math.ceil(extent.height * this.density));
    Object.assign(this.element.style, { width: `${extent.width * scale}px`, height: `${extent.height * scale}px` });
  }

  /** The whole pixels that cover an area of the world. @param {Rect} area Of the world. */
  pixelsOf(area) {
    const { x, y } = times(minus(area, this.extent), this.density);
    const [width, height] = [area.width, area.height].map((length) => Math.ceil(length * this.density) + 1);
    return rect(Math.floor(x), Math.floor(y), width, height);
  }

  /** The squares of a grid that these pixels touch, each with a key. @param {Rect} pixels @param {number} side */
  * squaresIn({ x, y, width, height }, side) {
    for (let top = side * Math.floor(Math.max(0, y) / side); top < Math.min(y + height, this.size.height); ) {
      for (let left = side * Math.floor(Math.max(0, x) / side); left < Math.min(x + width, this.size.width); ) {
        yield { key: top * this.size.width + left, square: common(rect(left, top, side, side), this.size) };
        left += side;
      }
      top += side;
    }
  }

  /** @param {Rect} area Of the world. */
  invalidate(area) {
    const pixels = grown(this.pixelsOf(area), 6 * Math.ceil(this.ratio)); // For shadows and marks.
    for (const tile of this.tiles.values()) {
      for (const { key, square } of this.squaresIn(common(pixels, tile.area), patchSide)) {
        const [before, part] = [tile.stale.get(key), common(square, pixels)];
        if (before !== undefined) {
          tile.stale.set(key, before ? united(before, part) : part);
        }
      }
    }
  }

  /** @param {number} key @param {Rect} area */
  addTile(key, area) {
    const canvas = Object.assign(make("canvas"), { width: area.width, height: area.height });
    const [left, top, width, height] = Object.values(area).map((length) => `${length / this.ratio}px`);
    Object.assign(this.element.appendChild(canvas).style, { left, top, width, height });
    const tile = { canvas, area, stale: new Map(), isPending: false };
    this.tiles.set(key, tile);
    return tile;
  }

  /**
   * Paints what is missing or out of date in an area of the world, as far as the budget goes.
   * @param {Rect} area @param {Painter} paint @param {number} budget In pieces.
   * @returns {number} What is left of it; below 0 if work may be left.
   */
  refresh(area, paint, budget) {
    const wanted = this.pixelsOf(area);
    for (const { key, square } of this.squaresIn(wanted, tileSide)) {
      if (budget >= 0) {
        budget = this.refreshTile(this.tiles.get(key) ?? this.addTile(key, square), wanted, paint, budget);
      }
    }
    return budget;
  }

  /** @param {Tile} tile @param {Rect} wanted @param {Painter} paint @param {number} budget */
  refreshTile(tile, wanted, paint, budget) {
    const { canvas, area, stale } = tile;
    const patches = [...this.squaresIn(common(wanted, area), patchSide)].filter(({ key }) => stale.get(key) !== null);
    if (patches.length === 0 || tile.isPending) {
      return patches.length === 0 ? budget : -1;
    }
    const pen = penOf(Object.assign(tileDraft, { width: area.width, height: area.height }));
    if (stale.size > 0) {
      pen.drawImage(canvas, 0, 0);
    }
    budget -= 10;
    for (const { key, square } of patches) {
      const pixels = stale.get(key) ?? square;
      stale.set(key, null);
      budget -= this.paintPatch(pen, area, pixels, paint) + (pixels.width * pixels.height) / 4000;
      if (budget < 0) {
        break;
      }
    }
    tile.isPending = true;
    showOn(canvas, tileDraft).then(() => (tile.isPending = false));
    return budget;
  }

  /** @param {CanvasRenderingContext2D} pen @param {Rect} tile @param {Rect} pixels @param {Painter} paint */
  paintPatch(pen, tile, { x, y, width, height }, paint) {
    const { extent, density } = this;
    pen.save();
    pen.translate(-tile.x, -tile.y);
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.scale(density, density);
    pen.translate(-extent.x, -extent.y);
    const area = rect(extent.x + x / density, extent.y + y / density, width / density, height / density);
    const count = paint(pen, grown(area, 4 / this.scale), { scale: this.scale, density });
    pen.restore();
    return count;
  }

  /** Drops the canvases that lie far from an area of the world, or all. @param {Rect} [area] */
  trim(area) {
    for (const [key, tile] of this.tiles) {
      if (!area || !overlap(tile.area, grown(this.pixelsOf(area), tileSide / 2))) {
        discard(tile.canvas);
        this.tiles.delete(key);
      }
    }
  }

  remove() {
    this.trim();
    this.element.remove();
  }
}

/** Empty if they do not overlap. @param {Rect} a @param {Rect} b */
function common(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? rect(x, y, width, height) : rect(0, 0, 0, 0);
}
