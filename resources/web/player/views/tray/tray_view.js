/** @import { Drag, GameAccess, JigsawLevel, Painter, Point, View } from "../../types.js" */
/** @import { TrayGame } from "../../rules/tray_game.js" */
import { clamp, distanceTo, grown, rectAround } from "../../rules/geometry.js";
import { SlotRows } from "../../rules/slot_rows.js";
import { fill, iconButton, make, showPressed, words } from "../../shell/page.js";
import { watchGestures } from "../../viewport/gestures.js";
import { confirms, directionOfKey, keyOf, pointOf, turnsPiece } from "../../viewport/input.js";
import { hintColour, matColour, slotColour } from "../picture/artwork.js";
import { CarriedPieces, liftFor } from "../picture/carried_pieces.js";
import { pictureBoard } from "../picture/picture_board.js";
import { referenceOf } from "../picture/reference.js";
import { Tray } from "./tray.js";

/** @param {JigsawLevel} level @param {GameAccess<TrayGame>} access @returns {View} */
export function trayView(level, access) {
  const edgePieces = new Set(level.edgePieces);
  const allowsGhost = access.allowsGhost && !level.mystery;
  let game = access.game();
  let shownOpen = new Set(game.open);
  let [aimed, lastAimed, hinted] = [-1, 0, -1];
  let [showsPicture, showsEdgesOnly] = [allowsGhost, false];
  /** @type {CarriedPieces | null} What a pointer drags. */
  let dragged = null;

  /** @type {Painter} */
  function paint(pen, area, zoom) {
    pen.fillStyle = matColour();
    pen.fillRect(area.x, area.y, area.width, area.height);
    pen.globalAlpha = game.isSolved() ? 1 : showsPicture ? 0.25 : 0;
    artwork.paintPicture(pen, zoom);
    pen.globalAlpha = 1;
    const slots = game.isSolved() ? [] : cut.piecesIn(grown(area, cut.overhang));
    artwork.paintLines(pen, zoom, slots.filter((slot) => game.open.has(slot)), slotColour());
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
  const [count, rows] = [make("span"), new SlotRows(cut)];
  const reference = allowsGhost || level.mystery ? null : referenceOf(level, access, viewport.element);

  /** @param {number[]} slots */
  const repaint = (...slots) => slots.forEach((slot) => slot >= 0 && layer.invalidate(artwork.areaOf(slot)));
  const wantedPieces = () => game.tray.filter((piece) => !showsEdgesOnly || edgePieces.has(piece));

  function draw() {
    if (game !== access.game()) {
      game = access.game();
      letGo();
      tray.showAnew(wantedPieces());
    }
    if (game.isSolved() !== (shownOpen.size === 0)) {
      layer.invalidate();
    }
    repaint(hinted, ...[...cut.cells.keys()].filter((slot) => game.open.has(slot) !== shownOpen.has(slot)));
    [shownOpen, hinted] = [new Set(game.open), -1];
    showsEdgesOnly &&= wantedPieces().length > 0;
    if (tray.chosen >= 0 && !wantedPieces().includes(tray.chosen)) {
      letGo();
    }
    tray.show(wantedPieces());
    count.textContent = fill(words.piecesLeft, game.open.size);
    side.hidden = game.isSolved();
    if (game.isSolved()) {
      reference?.hide();
    }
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

  /** Puts back whatever is chosen or dragged. */
  function letGo() {
    dragged?.remove();
    [dragged, tray.chosen, tray.lifted] = [null, -1, -1];
    aim(-1);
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
    const carried = CarriedPieces.of(artwork, [piece], game.turns[piece], scale, access.signal);
    const above = liftFor(press, cut.longSide * scale);
    let centre = pointOf(press);
    letGo();
    carried.panAtRim(viewport, () => aim(slotAt(centre)));
    [dragged, tray.lifted] = [carried, piece];
    tray.draw();
    return {
      move(hand) {
        if (dragged === carried) {
          centre = carried.hand = { x: hand.x, y: hand.y - above };
          carried.showAt(centre);
          aim(slotAt(centre));
        }
      },
      end(isMeant) {
        if (dragged === carried) {
          letGo();
          put(piece, isMeant ? slotMeant(piece, centre) : -1);
          tray.draw();
        }
      },
    };
  }

  /** The one that a key or a hint is meant for. There is none in an empty hand at a party. */
  const pieceMeant = () => [tray.lifted, tray.chosen, tray.order[tray.current]].find((piece) => piece >= 0);

  /** @param {number} piece @param {number} turns */
  function turn(piece, turns) {
    for (let left = turns; left > 0; left -= 1) {
      access.play([piece]);
    }
    dragged?.repaint((draft, zoom) => artwork.paintLoose(draft, [piece], game.turns[piece], zoom, 5));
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
  function press(event) {
    const [direction, key, piece] = [directionOfKey(event), keyOf(event), pieceMeant()];
    const isAiming = tray.chosen >= 0 && aimed >= 0;
    if (key === "e") {
      edgesButton.click();
    } else if (key === "v" && pictureButton) {
      pictureButton.click();
    } else if (turnsPiece(event) && piece !== undefined) {
      turn(piece, 1);
    } else if (key === "Escape" && (tray.chosen >= 0 || dragged)) {
      letGo();
      tray.focus();
    } else if (direction >= 0 && isAiming) {
      aimByKey((lastAimed = rows.towards(aimed, direction)));
    } else if (direction >= 0 || confirms(event)) {
      if (!isAiming || put(tray.chosen, aimed)) {
        tray.focus(direction >= 0 && side.contains(document.activeElement) ? direction : undefined);
      }
    } else {
      return false;
    }
    return true;
  }

  const pictureButton = allowsGhost ? ghostButton : reference?.button;
  return {
    element: make("div", "jigsaw", viewport.element, reference?.element ?? "", side),
    viewport,
    tools: pictureButton ? [pictureButton] : [],
    help: level.rotates ? `${words.jigsawHelp} ${words.turnHelp}` : words.jigsawHelp,
    keys: [["← ↑ → ↓", words.aimKey], [words.enter, words.holdKey], ["T, R", level.rotates ? words.turnKey : ""],
      ["E", words.edgesOnly], ["V", pictureButton?.title ?? ""]],
    keepsR: true,
    draw,
    press,
    hint() {
      const piece = pieceMeant();
      if (piece !== undefined) {
        turn(piece, game.turnsMissing(piece));
        repaint(hinted, piece);
        hinted = tray.chosen = piece;
        tray.reveal(tray.order.indexOf(piece));
        viewport.reveal(artwork.areaOf(piece));
      }
    },
  };
}
