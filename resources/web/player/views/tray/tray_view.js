/** @import { Drag, GameAccess, JigsawLevel, Painter, Point, View } from "../../types.js" */
/** @import { TrayGame } from "../../rules/tray_game.js" */
import { clamp, distanceTo, grown, rectAround } from "../../rules/geometry.js";
import { fill, iconButton, make, showPressed, words } from "../../shell/page.js";
import { watchGestures } from "../../viewport/gestures.js";
import { confirms, directionOfKey, keyOf, pointOf } from "../../viewport/input.js";
import { hintColour, matColour } from "../picture/artwork.js";
import { CarriedPieces, liftFor } from "../picture/carried_pieces.js";
import { pictureBoard, referenceButton } from "../picture/picture_board.js";
import { Tray } from "./tray.js";

/** @param {JigsawLevel} level @param {GameAccess<TrayGame>} access @returns {View} */
export function trayView(level, access) {
  const edgePieces = new Set(level.edgePieces);
  let game = access.game();
  let shownOpen = new Set(game.open);
  let [aimed, lastAimed, hinted] = [-1, 0, -1];
  let [showsPicture, showsEdgesOnly] = [access.allowsGhost, false];

  /** @type {Painter} */
  function paint(pen, area, zoom) {
    pen.fillStyle = matColour();
    pen.fillRect(area.x, area.y, area.width, area.height);
    pen.globalAlpha = game.isSolved() ? 1 : showsPicture ? 0.25 : 0;
    artwork.paintPicture(pen, zoom);
    pen.globalAlpha = 1;
    const slots = game.isSolved() ? [] : cut.piecesIn(grown(area, cut.overhang));
    artwork.paintLines(pen, zoom, slots.filter((slot) => game.open.has(slot)), "#80808040");
    artwork.paintPieces(pen, zoom, slots.filter((slot) => !game.open.has(slot)));
    if (slots.includes(hinted)) {
      artwork.paintMark(pen, zoom, hinted, hintColour);
    }
    if (slots.includes(aimed)) {
      artwork.paintMark(pen, zoom, aimed);
    }
    return slots.length + 1;
  }
  const { artwork, cut, viewport, layer } = pictureBoard(level, access, paint);
  const tray = new Tray(artwork, { turnsOf: (piece) => game.turns[piece], choose, lift }, access.signal);
  const count = make("span");

  /** @param {number[]} slots */
  const repaint = (...slots) => slots.forEach((slot) => slot >= 0 && layer.invalidate(artwork.areaOf(slot)));
  const wantedPieces = () => game.tray.filter((piece) => !showsEdgesOnly || edgePieces.has(piece));

  function draw() {
    if (game !== access.game()) {
      game = access.game();
      tray.showAnew(wantedPieces());
    }
    if (game.isSolved() !== (shownOpen.size === 0)) {
      layer.invalidate();
    }
    repaint(hinted, ...[...cut.cells.keys()].filter((slot) => game.open.has(slot) !== shownOpen.has(slot)));
    [shownOpen, hinted] = [new Set(game.open), -1];
    tray.chosen = game.tray.includes(tray.chosen) ? tray.chosen : -1;
    showsEdgesOnly &&= wantedPieces().length > 0;
    tray.show(wantedPieces());
    count.textContent = fill(words.piecesLeft, game.open.size);
    side.hidden = game.isSolved();
    showPressed(edgesButton, showsEdgesOnly);
    showPressed(ghostButton, showsPicture);
    if (showsPicture) {
      access.use("ghost");
    }
  }

  /** @param {number} slot */
  function aim(slot) {
    if (slot !== aimed) {
      repaint(aimed, slot);
      aimed = slot;
    }
  }

  /** @param {number} slot */
  function aimByKey(slot) {
    aim(slot);
    viewport.reveal(artwork.areaOf(slot));
  }

  /** @param {number} piece Choosing it again by pointer turns it. @param {boolean} byKey */
  function choose(piece, byKey) {
    const isAgain = piece === tray.chosen && !byKey;
    tray.chosen = isAgain && !level.rotates ? -1 : piece;
    if (isAgain && level.rotates) {
      access.play([piece]);
    } else if (byKey) {
      aimByKey(lastAimed);
      viewport.element.focus();
    }
    tray.draw();
  }

  /** @param {Point} point In the window. */
  const slotAt = (point) => (distanceTo(viewport.box, point) > 0 ? -1 : cut.pieceAt(viewport.toWorld(point)));

  /** A slot that the piece just missed counts as hit. @param {number} piece @param {Point} point In the window. */
  function slotMeant(piece, point) {
    const [at, reach] = [viewport.toWorld(point), Math.min(18 / viewport.scale, cut.shortSide / 2)];
    const near = distanceTo(viewport.box, point) > 0 ? [] : cut.piecesIn(rectAround(at, 2 * reach, 2 * reach));
    const fits = (/** @type {number} */ slot) => game.open.has(slot) && game.lookalikes.areAlike(piece, slot);
    return [slotAt(point), ...near].find(fits) ?? slotAt(point);
  }

  /** @param {number} piece @param {number} slot @returns {boolean} Whether it fitted. */
  function put(piece, slot) {
    const fits = game.open.has(slot) && game.fits(piece, slot);
    if (fits) {
      tray.trade(piece, slot); // As the game does for a lookalike.
      tray.chosen = -1;
      aim(-1);
    } else if (slot >= 0) {
      tray.shake(piece);
    }
    access.play([piece, slot]);
    return fits;
  }

  /** @param {number} piece @param {PointerEvent} press @returns {Drag} */
  function lift(piece, press) {
    const scale = clamp(viewport.scale, 40 / cut.longSide, 200 / cut.longSide);
    const carried = new CarriedPieces(artwork, [piece], game.turns[piece], scale, access.signal);
    const above = liftFor(press, cut.longSide * scale);
    let centre = pointOf(press);
    carried.panAtRim(viewport, () => aim(slotAt(centre)));
    tray.lifted = piece;
    tray.draw();
    return {
      move(hand) {
        centre = carried.hand = { x: hand.x, y: hand.y - above };
        carried.showAt(centre);
        aim(slotAt(centre));
      },
      end(isMeant) {
        tray.lifted = -1;
        aim(-1);
        carried.remove();
        put(piece, isMeant ? slotMeant(piece, centre) : -1);
        tray.draw();
      },
    };
  }

  const ghostButton = iconButton("ghost", words.showPicture, () => {
    showsPicture = !showsPicture;
    layer.invalidate();
    draw();
  });
  const edgesButton = iconButton("edge-pieces", words.edgesOnly, () => {
    showsEdgesOnly = !showsEdgesOnly;
    tray.showAnew(wantedPieces());
    draw();
  });
  const side = make("div", "tray", make("div", "tray-head", count, edgesButton), tray.scroller.element);
  watchGestures(viewport, () => null, (press) =>
    tray.chosen >= 0 && put(tray.chosen, slotMeant(tray.chosen, pointOf(press))));

  /** @param {KeyboardEvent} event @returns {boolean} */
  function pressWhileAiming(event) {
    const [direction, piece] = [directionOfKey(event), tray.chosen];
    if (direction >= 0) {
      aimByKey((lastAimed = cut.towards(aimed, direction)));
    } else if (level.rotates && (keyOf(event) === "t" || keyOf(event) === "r")) {
      access.play([piece]);
      return true;
    } else if (event.key === "Escape" || (confirms(event) && put(piece, aimed))) {
      tray.chosen = -1;
      aim(-1);
      tray.focus();
    }
    return direction >= 0 || confirms(event) || event.key === "Escape";
  }

  return {
    element: make("div", "jigsaw", viewport.element, side),
    viewport,
    tools: [access.allowsGhost ? ghostButton : referenceButton(access, viewport)],
    help: level.rotates ? `${words.jigsawHelp} ${words.turnHelp}` : words.jigsawHelp,
    keys: [["← ↑ → ↓", words.aimKey], [words.enter, words.holdKey], ["T, R", level.rotates ? words.turnKey : ""],
      ["E", words.edgesOnly]],
    draw,
    hint() {
      const piece = tray.chosen < 0 ? tray.order[tray.current] : tray.chosen;
      for (let turns = game.turns[piece]; !game.lookalikes.looksUpright(piece, turns); turns += 1) {
        access.play([piece]);
      }
      repaint(hinted, piece);
      hinted = tray.chosen = piece;
      tray.reveal(tray.order.indexOf(piece));
      viewport.reveal(artwork.areaOf(piece));
    },
    press(event) {
      if (keyOf(event) === "e") {
        edgesButton.click();
      } else if (tray.chosen >= 0 && aimed >= 0) {
        return pressWhileAiming(event);
      } else if (directionOfKey(event) >= 0 || confirms(event)) {
        tray.focus(side.contains(document.activeElement) ? directionOfKey(event) : undefined);
      } else {
        return false;
      }
      return true;
    },
  };
}
