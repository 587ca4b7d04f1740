/** @import { Group, Rect, Zoom } from "../../types.js" */
/** @import { Artwork } from "../picture/artwork.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
/** @import { TableScene } from "./table_scene.js" */
import { distance, grown, overlap } from "../../rules/geometry.js";
import { areaInPicture, areaOnTable } from "../../rules/piece_group.js";
import { pack } from "../../shell/page.js";
import { penOf } from "../../viewport/canvas.js";
import { accentColour, feltColour, hintColour } from "../picture/artwork.js";

/** @param {CanvasRenderingContext2D} pen @param {Group} group @param {() => void} paint In the picture's pixels. */
function paintAs(pen, { offset, turns, turnCount }, paint) {
  pen.save();
  pen.translate(offset.x, offset.y);
  pen.rotate((2 * Math.PI * turns) / turnCount);
  paint();
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {Artwork} artwork @param {Group} group
 * @param {number[]} pieces Those that show. @param {boolean} isSelected
 */
function paintGroup(pen, zoom, artwork, group, pieces, isSelected) {
  if (isSelected) {
    const { x, y, width, height } = grown(group.bounds, 0.8 * artwork.cut.overhang + 3 / zoom.scale);
    pen.fillStyle = `${accentColour()}a0`;
    pen.fillRect(x, y, width, height);
  }
  paintAs(pen, group, () => {
    artwork.paintShadows(pen, zoom, pieces, 2);
    artwork.paintPieces(pen, zoom, pieces);
  });
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Rect} area @param {Zoom} zoom @param {TableScene} scene
 * @returns {number} How many pieces it took.
 */
export function paintTable(pen, area, zoom, { artwork, game, shown, marked, hinted, showsPicture }) {
  const { cut, frame } = game;
  pen.fillStyle = pack.look.background ?? feltColour();
  pen.fillRect(area.x, area.y, area.width, area.height);
  if (game.isSolved()) {
    paintAs(pen, shown[0], () => artwork.paintPicture(pen, zoom));
    return 0;
  }
  if (overlap(frame, area)) {
    pen.save();
    pen.translate(frame.x, frame.y);
    pen.fillStyle = "#ffffff30";
    pen.fillRect(0, 0, frame.width, frame.height);
    if (showsPicture) {
      pen.globalAlpha = 0.3;
      artwork.paintPicture(pen, zoom);
    }
    pen.restore();
  }
  const reached = grown(area, cut.overhang);
  let count = 0;
  for (const group of shown.filter(({ bounds }) => overlap(bounds, reached))) {
    const part = group.pieces.length > 1 && areaInPicture(group, reached);
    const pieces = part ? group.pieces.filter((piece) => overlap(cut.cells[piece], part)) : group.pieces;
    paintGroup(pen, zoom, artwork, group, pieces, marked.has(group));
    count += pieces.length;
  }
  for (const piece of hinted.filter((each) => shown.includes(game.groupOf(each)))) { // Also through what lies on it.
    paintAs(pen, game.groupOf(piece), () => artwork.paintMark(pen, zoom, piece, hintColour));
  }
  return count;
}

/**
 * Groups that are carried together, on a canvas of their own.
 * @param {HTMLCanvasElement} canvas @param {Zoom} zoom @param {Artwork} artwork @param {Group[]} groups
 * @param {Rect} bounds
 */
export function paintSelection(canvas, zoom, artwork, groups, bounds) {
  const { x, y, width, height } = grown(bounds, artwork.cut.overhang + 4 / zoom.scale);
  Object.assign(canvas, { width: Math.ceil(width * zoom.density), height: Math.ceil(height * zoom.density) });
  Object.assign(canvas.style, { width: `${width * zoom.scale}px`, height: `${height * zoom.scale}px` });
  const pen = penOf(canvas);
  pen.scale(zoom.density, zoom.density);
  pen.translate(-x, -y);
  groups.forEach((group) => paintGroup(pen, zoom, artwork, group, group.pieces, true));
}

/**
 * The areas to repaint: where groups came or went. Of a group that grew or shrank it is only the difference, unless
 * that takes it past another in the stack.
 * @param {TableGame} game @param {Group[]} before @param {Group[]} after
 */
export function changedAreas({ cut, table }, before, after) {
  const gone = new Set(before);
  const changed = [...after.filter((group) => !gone.delete(group)), ...gone];
  if (changed.length > 50 || [before, after].some((groups) => groups[0]?.pieces.length === cut.cells.length)) {
    return [table];
  }
  /** @param {Group} group @param {Group} twin */
  const passesAnother = (group, twin) => after.some(({ pieces, bounds }) => pieces[0] !== group.pieces[0]
    && pieces.length >= twin.pieces.length && pieces.length <= group.pieces.length
    && overlap(bounds, grown(group.bounds, 2 * cut.overhang)));
  return changed.flatMap((group) => {
    const twin = changed.find(({ pieces, turns, offset }) => pieces.length !== group.pieces.length
      && pieces[0] === group.pieces[0] && turns === group.turns && distance(offset, group.offset) === 0);
    const moved = group.pieces.slice(twin && !passesAnother(group, twin) ? twin.pieces.length : 0);
    return moved.length > 0 ? [areaOnTable(group, grown(cut.cellsOf(moved), cut.overhang))] : [];
  });
}
