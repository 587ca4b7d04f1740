/** @import { SwapLevel, Table, View } from "./types.js" */
/** @import { SwapGame } from "./swap_game.js" */
import { offsets } from "./grid.js";
import { directionOfKey, watchGestures } from "./input.js";
import { iconButton, words } from "./page.js";
import { PictureBoard } from "./picture_board.js";

/** @param {SwapLevel} level @param {Table<SwapGame>} table @returns {View} */
export function swapView(level, table) {
  const slideTime = matchMedia("(prefers-reduced-motion)").matches ? 1 : 130;
  const board = new PictureBoard(level, draw, table.signal);
  let slide = { from: -1, to: -1, startedAt: -Infinity };
  let cursor = -1;
  let isHeld = false;
  let showsPicture = false;

  /** @param {CanvasRenderingContext2D} pen @param {number} tile @param {number[]} place */
  function paintTile(pen, tile, [left, top, width, height]) {
    const gap = 1.5 / board.scale;
    const [x, y, w, h] = board.cell(tile).map((length) => (length * board.image.naturalWidth) / board.width);
    pen.drawImage(board.image, x, y, w, h, left + gap, top + gap, width - 2 * gap, height - 2 * gap);
    if (level.numbers) {
      const size = Math.min(16 / board.scale, width / 3);
      pen.font = `600 ${size}px system-ui`;
      pen.lineWidth = size / 4;
      pen.lineJoin = "round";
      pen.strokeStyle = "#000c";
      pen.fillStyle = "#fff";
      pen.strokeText(String(tile + 1), left + size / 2, top + size * 1.3);
      pen.fillText(String(tile + 1), left + size / 2, top + size * 1.3);
    }
  }

  function draw() {
    const game = table.game();
    const pen = board.begin();
    const remaining = Math.max(0, 1 - (performance.now() - slide.startedAt) / slideTime) ** 2;
    if (showsPicture || (game.isSolved() && remaining === 0)) {
      board.paintPicture(pen);
      return;
    }
    game.tiles.forEach((tile, slot) => {
      const origin = board.cell(slot === slide.to ? slide.from : slot === slide.from ? slide.to : slot);
      paintTile(pen, tile, board.cell(slot).map((end, index) => end + (origin[index] - end) * remaining));
    });
    if (cursor >= 0) {
      board.mark(pen, cursor, isHeld);
    }
    if (remaining > 0) {
      requestAnimationFrame(draw);
    }
  }

  /** @param {boolean} isOn */
  function peek(isOn) {
    showsPicture = isOn;
    peekButton.ariaPressed = String(isOn);
    draw();
  }

  /** @param {number} slot @param {number} direction */
  function swap(slot, direction) {
    const other = table.game().beside(slot, direction);
    if (other >= 0 && !showsPicture) {
      slide = { from: slot, to: other, startedAt: performance.now() };
      table.play([slot, direction]);
    }
    peek(false);
  }

  const peekButton = iconButton("ghost", words.showPicture, () => peek(!showsPicture));
  watchGestures(board.element, (start, direction) => {
    [cursor, isHeld] = [-1, false];
    swap(board.slotAt(start), direction);
  }, (tap) => {
    const [held, slot] = [isHeld ? cursor : -1, board.slotAt(tap)];
    const direction = offsets.findIndex((_, side) => slot >= 0 && table.game().beside(held, side) === slot);
    isHeld = direction < 0 && slot !== held;
    cursor = isHeld ? slot : -1;
    swap(direction < 0 ? -1 : held, Math.max(0, direction));
  });

  return {
    element: board.element,
    tools: [peekButton],
    help: words.swapHelp,
    draw,
    press(event) {
      const direction = directionOfKey(event);
      const grabs = (event.key === " " || event.key === "Enter") && !(event.target instanceof HTMLButtonElement);
      if (direction < 0 && !grabs) {
        return false;
      }
      const from = Math.max(0, cursor);
      const next = grabs ? -1 : table.game().beside(from, direction);
      cursor = next < 0 ? from : next;
      isHeld = isHeld !== grabs;
      swap(!grabs && (isHeld || event.shiftKey) ? from : -1, Math.max(0, direction));
      return true;
    },
  };
}
