/** @import { GameAccess, Group, JigsawLevel, Point, Rect } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
import { distanceTo, grown, middleOf, united } from "../../rules/geometry.js";
import { areaOnTable, toPicture } from "../../rules/piece_group.js";
import { make } from "../../shell/page.js";
import { penOf } from "../../viewport/canvas.js";
import { pictureBoard } from "../picture/picture_board.js";
import { stacked, uprightPicture } from "./table_aids.js";
import { changedAreas, paintTable } from "./table_painting.js";

/** What lies in sight on a table, and which of it is selected. Painting and pointing go by the same stack. */
export class TableScene {
  /** @type {Group[]} What the layer shows, from the bottom up. */
  shown = [];
  /** @type {Set<Group>} Those that it shows as selected. */
  marked = new Set();
  /** @type {number[]} One piece for each selected group. */
  selection = [];
  /** @type {number[]} The same for the groups that are carried. */
  lifted = [];
  /** @type {number[]} */
  hinted = [];
  showsPicture = false;
  showsEdgesOnly = false;
  probe = penOf(Object.assign(make("canvas"), { width: 1, height: 1 }));

  /** @param {JigsawLevel} level @param {GameAccess<TableGame>} access */
  constructor(level, access) {
    this.game = access.game();
    this.edgePieces = new Set(level.edgePieces);
    const board = pictureBoard(level, access, (pen, area, zoom) => paintTable(pen, area, zoom, this),
      { extent: this.game.table, subject: () => this.subject() });
    this.artwork = board.artwork;
    this.viewport = board.viewport;
    this.layer = board.layer;
  }

  /** @returns {Rect} */
  subject() {
    const { game } = this;
    const groups = game.isSolved() ? [uprightPicture(game)] : game.groups.filter(({ holder }) => holder < 0);
    const areas = groups.map(({ bounds }) => bounds);
    return grown((game.isSolved() ? areas : [game.frame, ...areas]).reduce(united), game.cut.overhang);
  }

  /** The groups that the player can take, the carried ones too. */
  get withinReach() {
    return this.game.groups.filter((group) => this.isOnShow(group));
  }

  /** @param {Group} group */
  isOnShow({ pieces, holder }) {
    const isWanted = pieces.length > 1 || this.edgePieces.has(pieces[0]) || this.hinted.includes(pieces[0]);
    return holder < 0 && (isWanted || !this.showsEdgesOnly);
  }

  /** @param {number} piece */
  placeOf(piece) {
    return areaOnTable(this.game.groupOf(piece), this.artwork.areaOf(piece));
  }

  /** Follows the game and the fields above. */
  refresh() {
    const { game, layer, shown: before, marked: markedBefore } = this;
    const lifted = new Set(this.lifted.map((piece) => game.groupOf(piece)));
    this.selection = this.selection.filter((piece) => this.isOnShow(game.groupOf(piece)));
    this.marked = new Set(this.selection.map((piece) => game.groupOf(piece)));
    this.shown = game.isSolved() ? [uprightPicture(game)]
      : stacked(this.withinReach.filter((group) => !lifted.has(group)), this.hinted);
    const marks = [...markedBefore, ...this.marked]
      .filter((group) => markedBefore.has(group) !== this.marked.has(group))
      .map(({ bounds }) => grown(bounds, game.cut.overhang));
    [...changedAreas(game, before, this.shown), ...(marks.length > 50 ? [marks.reduce(united)] : marks)]
      .forEach((area) => layer.invalidate(area));
  }

  /** @param {number[]} pieces */
  select(pieces) {
    this.selection = [...new Map(pieces.map((piece) => [this.game.groupOf(piece), piece])).values()];
    this.refresh();
  }

  /** @param {number} piece */
  isSelected(piece) {
    return this.marked.has(this.game.groupOf(piece));
  }

  /** @param {number} piece */
  toggle(piece) {
    const others = this.selection.filter((each) => this.game.groupOf(each) !== this.game.groupOf(piece));
    this.select(this.isSelected(piece) ? others : [...others, piece]);
  }

  /** Adds the groups whose middles lie there. @param {Rect} area */
  selectIn(area) {
    const inside = this.withinReach.filter(({ bounds }) => distanceTo(area, middleOf(bounds)) === 0);
    this.select([...this.selection, ...inside.map(({ pieces }) => pieces[0])]);
  }

  /** @param {number[]} pieces */
  pointOut(pieces) {
    [...this.hinted, ...pieces].forEach((piece) => this.layer.invalidate(this.placeOf(piece)));
    this.hinted = pieces;
  }

  /**
   * The topmost one there, or else one that was just missed; -1 for none.
   * @param {Point} inWindow @param {number} slackInWindow
   */
  pieceAt(inWindow, slackInWindow) {
    const { game, artwork, viewport, probe } = this;
    const [at, slack] = [viewport.toWorld(inWindow), slackInWindow / viewport.scale];
    const near = this.shown.filter(({ bounds }) => distanceTo(bounds, at) <= game.cut.overhang + slack).reverse()
      .flatMap(({ pieces }) => pieces).filter((piece) => distanceTo(this.placeOf(piece), at) <= slack)
      .map((piece) => ({ piece, ...toPicture(game.groupOf(piece), at) }))
      .map((point) => ({ ...point, gap: distanceTo(game.cut.cells[point.piece], point) }));
    const hit = near.find(({ piece, x, y }) => probe.isPointInPath(artwork.outline(piece), x, y))
      ?? near.filter(({ gap }) => gap < slack).sort((a, b) => a.gap - b.gap)[0];
    return hit && !game.isSolved() ? hit.piece : -1;
  }
}
