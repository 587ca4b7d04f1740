/** @import { Drag, GameAccess, Group, JigsawLevel, Painter, Point, View } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
import { clamp, distanceTo, grown, middleOf, minus, nowhere, plus, times, united } from "../../rules/geometry.js";
import { offsets } from "../../rules/grid.js";
import { areaOnTable, limitedTo, toPicture } from "../../rules/piece_group.js";
import { slideMove, turnMove } from "../../rules/table_game.js";
import { iconButton, make, showPressed, words } from "../../shell/page.js";
import { penOf } from "../../viewport/canvas.js";
import { watchGestures } from "../../viewport/gestures.js";
import { confirms, directionOfKey, keyOf, pointOf } from "../../viewport/input.js";
import { CarriedPieces, liftFor } from "../picture/carried_pieces.js";
import { pictureBoard, referenceButton } from "../picture/picture_board.js";
import { layoutFor, openJoins, pieceAfter, slideMeant } from "./table_aids.js";
import { changedAreas, paintTable } from "./table_painting.js";

/** A finger cannot pick among pieces that show smaller than this. */
const smallestToTouch = 14;

/** @param {JigsawLevel} level @param {GameAccess<TableGame>} access @returns {View} */
export function tableView(level, access) {
  const edgePieces = new Set(level.edgePieces);
  const probe = penOf(Object.assign(make("canvas"), { width: 1, height: 1 }));
  let game = access.game();
  /** @type {Group[]} What the layer shows, from the bottom up. */
  let shown = [];
  /** @type {{piece: number, by: Point, carried: CarriedPieces} | null} */
  let held = null;
  /** @type {number[]} */
  let hinted = [];
  let [showsPicture, showsEdgesOnly, lastChosen] = [false, false, -1];

  /** @type {Painter} */
  const paint = (pen, area, zoom) => paintTable(pen, area, zoom, { artwork, game, shown, hinted, showsPicture });
  const subject = () => grown(game.groups.map(({ bounds }) => bounds).reduce(united), game.cut.overhang);
  const { artwork, cut, viewport, layer } = pictureBoard(level, access, paint, { extent: game.table, subject });

  /** @param {number} piece */
  const placeOf = (piece) => areaOnTable(game.groupOf(piece), artwork.areaOf(piece));
  /** @param {Group} group */
  const isOnShow = ({ pieces }) =>
    !showsEdgesOnly || pieces.length > 1 || edgePieces.has(pieces[0]) || hinted.includes(pieces[0]);

  function showGroups() {
    const [before, carried] = [shown, held && game.groupOf(held.piece)];
    shown = game.groups.filter((group) => group !== carried && isOnShow(group));
    changedAreas(game, before, shown).forEach((area) => layer.invalidate(area));
  }

  /** @param {number[]} pieces */
  function pointOut(pieces) {
    [...hinted, ...pieces].forEach((piece) => layer.invalidate(placeOf(piece)));
    hinted = pieces;
  }

  function draw() {
    const isNew = game !== access.game() || shown.length === 0;
    held?.carried.remove();
    [game, held] = [access.game(), null];
    pointOut([]);
    showGroups();
    if (showsPicture) {
      access.use("ghost");
    }
    if (isNew && game.groups === game.dealt && innerHeight > 1.2 * innerWidth) {
      access.play(layoutFor(game, 0.65));
    }
    if (isNew || game.isSolved()) {
      viewport.fit();
    }
  }

  /** The topmost one there, or else one that a finger just missed; -1 for none. @param {PointerEvent} press */
  function pieceAt(press) {
    const [at, slack] = [viewport.toWorld(pointOf(press)), press.pointerType === "touch" ? 12 / viewport.scale : 0];
    const near = shown.filter(({ bounds }) => distanceTo(bounds, at) <= cut.overhang + slack).reverse()
      .flatMap(({ pieces }) => pieces).filter((piece) => distanceTo(placeOf(piece), at) <= slack)
      .map((piece) => ({ piece, ...toPicture(game.groupOf(piece), at) }));
    const hit = near.find(({ piece, x, y }) => probe.isPointInPath(artwork.outline(piece), x, y))
      ?? near.find((point) => distanceTo(cut.cells[point.piece], point) < slack);
    return hit && !game.isSolved() && !isTooFar(press) ? hit.piece : -1;
  }

  /** @param {PointerEvent} press */
  const isTooFar = (press) => press.pointerType === "touch" && cut.shortSide * viewport.scale < smallestToTouch;

  /** @param {number} piece */
  function pickUp(piece) {
    drop(false);
    const { pieces, turns } = game.groupOf(piece);
    const carried = new CarriedPieces(artwork, pieces, turns, viewport.scale, access.signal);
    const taken = { piece, by: nowhere, carried };
    [held, lastChosen, viewport.isFitted] = [taken, piece, false];
    holdAt(nowhere);
    showGroups();
    return taken;
  }

  /** @param {Point} by */
  function holdAt(by) {
    if (held) {
      const { bounds } = game.groupOf(held.piece);
      held.by = limitedTo(game.table, bounds, by);
      held.carried.showAt(viewport.toWindow(plus(middleOf(bounds), held.by)), viewport.scale);
    }
  }

  /** @param {boolean} isMeant */
  function drop(isMeant) {
    if (held) {
      const { piece, by, carried } = held;
      const reach = clamp(24 / viewport.scale, game.joiner.reach, 0.6 * cut.shortSide);
      const slide = isMeant ? slideMeant(game, game.groupOf(piece), by, reach) : nowhere;
      holdAt(slide);
      held = null;
      carried.letGo();
      access.play(isMeant ? slideMove(piece, slide) : []);
      showGroups();
      layer.whenPainted(() => carried.remove());
    }
  }

  /** @param {PointerEvent} press @returns {Drag | null} */
  function grab(press) {
    const piece = pieceAt(press);
    if (piece < 0) {
      return null;
    }
    const { width, height } = game.groupOf(piece).bounds;
    const [{ carried }, above] = [pickUp(piece), liftFor(press, Math.max(width, height) * viewport.scale)];
    const grip = above ? game.centreOf(piece) : viewport.toWorld(pointOf(press));
    const follow = () => carried.hand && holdAt(minus(viewport.toWorld(carried.hand), grip));
    carried.panAtRim(viewport, follow);
    return {
      move({ x, y }) {
        carried.hand = { x, y: y - above };
        follow();
      },
      end: drop,
    };
  }

  /** @param {PointerEvent} press */
  function tap(press) {
    if (isTooFar(press)) {
      viewport.move(pointOf(press), pointOf(press), 40 / (cut.shortSide * viewport.scale));
    } else if (pieceAt(press) >= 0) {
      access.play(turnMove((lastChosen = pieceAt(press))));
    }
  }

  /** @param {KeyboardEvent} event @returns {boolean} */
  function press(event) {
    const [direction, key] = [directionOfKey(event), keyOf(event)];
    const way = direction < 0 ? null : { x: offsets[direction][0], y: offsets[direction][1] };
    if (key === "e") {
      edgesButton.click();
    } else if (key === "n" || key === "b" || (confirms(event) && !held)) {
      pickUp(pieceAfter(game, game.groups.filter(isOnShow), lastChosen, key === "b" ? -1 : 1));
      viewport.element.focus();
    } else if (!held) {
      viewport.move(way ? times(way, 80) : nowhere, nowhere);
      return way !== null;
    } else if (way) {
      holdAt(plus(held.by, times(way, cut.shortSide * (event.shiftKey ? 1.5 : 0.25))));
    } else if ((key === "t" || key === "r") && level.rotates) {
      drop(true);
      access.play(turnMove(lastChosen));
      pickUp(lastChosen);
    } else if (confirms(event) || key === "Escape") {
      drop(key !== "Escape");
    } else {
      return false;
    }
    if (held) {
      held.carried.canvas.classList.add("chosen");
      viewport.reveal({ ...placeOf(held.piece), ...plus(placeOf(held.piece), held.by) });
    }
    return true;
  }

  const ghostButton = iconButton("ghost", words.showPicture, () => {
    showPressed(ghostButton, (showsPicture = !showsPicture));
    layer.invalidate();
    draw();
  });
  const edgesButton = iconButton("edge-pieces", words.edgesOnly, () => {
    showPressed(edgesButton, (showsEdgesOnly = !showsEdgesOnly));
    showGroups();
  });
  viewport.addEventListener("change", () => holdAt(held?.by ?? nowhere));
  watchGestures(viewport, grab, tap);

  return {
    element: viewport.element,
    viewport,
    tools: [referenceButton(access, viewport), ...(access.allowsGhost ? [ghostButton] : []), edgesButton],
    help: level.rotates ? `${words.tableHelp} ${words.tableTurnHelp}` : words.tableHelp,
    keys: [["N, B", words.nextPieceKey], ["← ↑ → ↓", words.moveKey], [words.enter, words.holdKey],
      ["T, R", level.rotates ? words.turnKey : ""], ["E", words.edgesOnly]],
    draw,
    press,
    hint() {
      drop(false);
      const [pair] = openJoins(game, game.groupOf(lastChosen) ?? game.groups[game.groups.length - 1]);
      pointOut(pair);
      showGroups();
      viewport.reveal(pair.map(placeOf).reduce(united));
    },
  };
}
