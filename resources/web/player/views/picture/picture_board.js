/** @import { GameAccess, Painter, PictureLevel, World } from "../../types.js" */
import { Layer } from "../../viewport/layer.js";
import { Viewport } from "../../viewport/viewport.js";
import { Artwork } from "./artwork.js";

/**
 * What the picture puzzles are played on.
 * @param {PictureLevel} level @param {GameAccess<unknown>} access @param {Painter} paint
 * @param {Partial<World>} [world]
 */
export function pictureBoard(level, { image, signal }, paint, world) {
  const largestPiece = 260;
  const artwork = new Artwork(level, image, signal);
  const { cut } = artwork;
  const viewport = new Viewport({ extent: cut.picture, largestScale: largestPiece / cut.shortSide, ...world }, signal);
  return { artwork, cut, viewport, layer: new Layer(viewport, paint, signal) };
}
