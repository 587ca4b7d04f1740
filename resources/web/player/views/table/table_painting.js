/** @import { Group, Rect, Zoom } from "../../types.js" */
/** @import { Artwork } from "../picture/artwork.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
import { distance, farCorner, grown, middleOf, overlap, rectAround, spanned } from "../../rules/geometry.js";
import { areaOnTable, toPicture } from "../../rules/piece_group.js";
import { pack } from "../../shell/page.js";
import { feltColour, hintColour } from "../picture/artwork.js";

/**
 * @param {CanvasRenderingContext2D} pen @param {Rect} area @param {Zoom} zoom
 * @param {{artwork: Artwork, game: TableGame, shown: Group[], hinted: number[], showsPicture: boolean}} scene
 * @returns {number} How many pieces it took.
 */
export function paintTable(pen, area, zoom, { artwork, game, shown, hinted, showsPicture }) {
  const { cut } = game;
  pen.fillStyle = pack.look.background ?? feltColour();
  pen.fillRect(area.x, area.y, area.width, area.height);
  const mat = rectAround(middleOf(game.table), cut.picture.width, cut.picture.height);
  if (!game.isSolved() && overlap(mat, area)) {
    pen.save();
    pen.translate(mat.x, mat.y);
    pen.fillStyle = "#ffffff30";
    pen.fillRect(0, 0, mat.width, mat.height);
    pen.globalAlpha = showsPicture ? 0.3 : 0;
    artwork.paintPicture(pen, zoom);
    pen.restore();
  }
  const reached = grown(area, cut.overhang);
  let count = 0;
  for (const group of shown.filter(({ bounds }) => overlap(bounds, reached))) {
    const part = spanned(toPicture(group, reached), toPicture(group, farCorner(reached)));
    const pieces = game.isSolved() ? [] : group.pieces.filter((piece) => overlap(cut.cells[piece], part));
    pen.save();
    pen.translate(group.offset.x, group.offset.y);
    pen.rotate((2 * Math.PI * group.turns) / group.turnCount);
    if (game.isSolved()) {
      artwork.paintPicture(pen, zoom);
    }
    artwork.paintShadows(pen, zoom, pieces, 2);
    artwork.paintPieces(pen, zoom, pieces);
    hinted.forEach((piece) => pieces.includes(piece) && artwork.paintMark(pen, zoom, piece, hintColour));
    pen.restore();
    count += pieces.length;
  }
  return count;
}

/**
 * The areas to repaint: where groups came or went, and only the new pieces of a group that grew.
 * @param {TableGame} game @param {Group[]} before @param {Group[]} after
 */
export function changedAreas(game, before, after) {
  const gone = new Set(before);
  const changed = [...after.filter((group) => !gone.delete(group)), ...gone];
  if (changed.length > 50 || [before, after].some((groups) => groups[0]?.pieces.length === game.cut.cells.length)) {
    return [game.table];
  }
  return changed.flatMap((group) => {
    const twin = changed.find(({ pieces, turns, offset }) => pieces.length !== group.pieces.length
      && pieces[0] === group.pieces[0] && turns === group.turns && distance(offset, group.offset) === 0);
    const moved = group.pieces.slice(twin?.pieces.length);
    return moved.length > 0 ? [areaOnTable(group, grown(game.cut.cellsOf(moved), game.cut.overhang))] : [];
  });
}
