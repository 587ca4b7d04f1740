/** @import { GameAccess, Painter, Rect, SwapLevel, View, Zoom } from "../types.js" */
/** @import { SwapGame } from "../rules/swap_game.js" */
import { grown, minus, plus, times } from "../rules/geometry.js";
import { offsets } from "../rules/grid.js";
import { iconButton, prefersStillness, showPressed, words } from "../shell/page.js";
import { swipeFrom, watchGestures } from "../viewport/gestures.js";
import { confirms, directionOfKey, keyOf, pointOf } from "../viewport/input.js";
import { accentColour, feltColour, hintColour } from "./picture/artwork.js";
import { pictureBoard } from "./picture/picture_board.js";

/** @param {CanvasRenderingContext2D} pen @param {Zoom} zoom @param {Rect} cell @param {number} number */
function paintNumber(pen, zoom, { x, y, width }, number) {
  const size = Math.min(16 / zoom.scale, width / 3);
  Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, lineWidth: size / 4, lineJoin: "round" });
  Object.assign(pen, { strokeStyle: "#000c", fillStyle: "#fff" });
  pen.strokeText(String(number), x + size / 2, y + size * 1.3);
  pen.fillText(String(number), x + size / 2, y + size * 1.3);
}

/** @param {SwapLevel} level @param {GameAccess<SwapGame>} access @returns {View} */
export function swapView(level, access) {
  const slideTime = prefersStillness() ? 1 : 130;
  let game = access.game();
  let shown = [...game.tiles];
  let slide = { from: -1, to: -1, remaining: 0 };
  let [cursor, isHeld, showsPicture] = [-1, false, false];
  /** @type {number[]} */
  let hinted = [];

  /** @type {Painter} */
  function paint(pen, area, zoom) {
    if (showsPicture || (game.isSolved() && slide.remaining === 0)) {
      artwork.paintPicture(pen, zoom);
      return 1;
    }
    pen.fillStyle = feltColour();
    pen.fillRect(area.x, area.y, area.width, area.height);
    const sliding = slide.remaining > 0 ? [slide.from, slide.to] : [];
    const slots = [...cut.piecesIn(area).filter((slot) => !sliding.includes(slot)), ...sliding];
    for (const slot of slots) {
      const [tile, end] = [game.tiles[slot], cut.centreOf(slot)];
      const start = sliding.includes(slot) ? cut.centreOf(slide.from + slide.to - slot) : end;
      const { x, y } = minus(plus(end, times(minus(start, end), slide.remaining)), cut.centreOf(tile));
      pen.translate(x, y);
      artwork.paintPicture(pen, zoom, grown(cut.cells[tile], -Math.min(1.5 / zoom.scale, cut.shortSide / 16)));
      if (level.numbers) {
        paintNumber(pen, zoom, cut.cells[tile], tile + 1);
      }
      pen.translate(-x, -y);
    }
    hinted.forEach((slot) => artwork.paintMark(pen, zoom, slot, hintColour));
    if (cursor >= 0) {
      artwork.paintMark(pen, zoom, cursor, accentColour(), isHeld ? 6 : 3);
    }
    return slots.length;
  }
  const { artwork, cut, viewport, layer } = pictureBoard(level, access, paint);

  /** @param {number[]} slots */
  const repaint = (...slots) => slots.forEach((slot) => slot >= 0 && layer.invalidate(cut.cells[slot]));
  /** @param {PointerEvent} press */
  const slotAt = (press) => cut.pieceAt(viewport.toWorld(pointOf(press)));

  function draw() {
    if (game !== access.game()) {
      game = access.game();
      peek(false);
      aim(-1, false);
      layer.invalidate();
    }
    repaint(...hinted, ...game.tiles.flatMap((tile, slot) => (tile === shown[slot] ? [] : [slot])));
    [shown, hinted] = [[...game.tiles], []];
  }

  /** @param {number} slot @param {boolean} holds */
  function aim(slot, holds) {
    repaint(cursor, slot);
    [cursor, isHeld] = [slot, holds];
  }

  /** @param {boolean} isOn */
  function peek(isOn) {
    if (showsPicture !== isOn) {
      showsPicture = isOn;
      showPressed(peekButton, isOn);
      layer.invalidate();
    }
  }

  /** @param {number} from @param {number} to */
  function animate(from, to) {
    const [own, startedAt] = [{ from, to, remaining: 1 }, performance.now()];
    slide = own;
    const step = () => {
      own.remaining = slide === own ? Math.max(0, 1 - (performance.now() - startedAt) / slideTime) ** 2 : 0;
      repaint(from, to);
      if (own.remaining > 0) {
        requestAnimationFrame(step);
      } else if (game.isSolved()) {
        layer.invalidate();
      }
    };
    step();
  }

  /** With the picture shown, the player has not seen the tiles. @param {number} slot @param {number} direction */
  function swap(slot, direction) {
    const other = game.beside(slot, direction);
    if (other >= 0 && !showsPicture && !game.isSolved()) {
      animate(slot, other);
      access.play([slot, direction]);
    }
    peek(false);
  }

  /** @param {PointerEvent} press */
  function tap(press) {
    const [held, slot] = [isHeld ? cursor : -1, slotAt(press)];
    const direction = offsets.findIndex((_, side) => slot >= 0 && game.beside(held, side) === slot);
    const holds = direction < 0 && slot >= 0 && slot !== held && !showsPicture;
    aim(holds ? slot : -1, holds);
    swap(direction < 0 ? -1 : held, Math.max(0, direction));
  }

  const peekButton = iconButton("ghost", words.showPicture, () => peek(!showsPicture));
  watchGestures(viewport, (press) => (slotAt(press) < 0 ? null : swipeFrom(press, (direction) => {
    aim(-1, false);
    swap(slotAt(press), direction);
  }, tap)), tap);

  return {
    element: viewport.element,
    viewport,
    tools: level.mystery ? [] : [peekButton],
    help: words.swapHelp,
    keys: [["← ↑ → ↓", words.aimKey], [words.enter, words.holdKey], ["Shift + ← ↑ → ↓", words.swapKey],
      ["V", level.mystery ? "" : words.showPicture]],
    draw,
    hint() {
      const [slot, direction] = game.hint();
      hinted = [slot, game.beside(slot, direction)];
      peek(false);
      repaint(...hinted);
      viewport.reveal(cut.cellsOf(hinted));
    },
    press(event) {
      const [direction, grabs] = [directionOfKey(event), confirms(event)];
      if (keyOf(event) === "v" && !level.mystery) {
        peek(!showsPicture);
        return true;
      }
      if (event.key === "Escape" && (isHeld || showsPicture)) {
        aim(cursor, false);
        peek(false);
        return true;
      }
      if (direction < 0 && !grabs) {
        return false;
      }
      const from = Math.max(0, cursor);
      const next = game.beside(from, direction);
      aim(next < 0 ? from : next, isHeld !== grabs);
      viewport.reveal(cut.cells[cursor]);
      swap(!grabs && (isHeld || event.shiftKey) ? from : -1, Math.max(0, direction));
      return true;
    },
  };
}
