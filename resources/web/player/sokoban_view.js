/** @import { SokobanLevel, Table, View } from "./types.js" */
import { offsets } from "./grid.js";
import { directionOfKey, placeIn, watchGestures } from "./input.js";
import { make, makeSvg, onResize, words } from "./page.js";
import { SokobanGame } from "./sokoban_game.js";

const spriteSide = 64;
const playerSprites = ["player-left", "player-up", "player-right", "player"];

/**
 * The board as SVG, and a function that moves its pieces to where a game has them.
 * @param {SokobanLevel} level
 */
export function drawBoard(level) {
  const start = new SokobanGame(level);
  const { width, height, cells } = start;
  const svg = makeSvg("svg", { viewBox: `0 0 ${width * spriteSide} ${height * spriteSide}`, "aria-hidden": "true" });
  /** @param {number} cell */
  const placeOf = (cell) => ({ x: (cell % width) * spriteSide, y: Math.floor(cell / width) * spriteSide });
  [...cells].forEach((symbol, cell) => {
    const wall = cells[cell + width] === "#" ? "wall" : "wall-front";
    const sprite = symbol === "#" ? wall : start.isTarget(cell) ? "target" : "floor";
    if (symbol !== "_") {
      svg.append(makeSvg("use", { href: `#${sprite}`, ...placeOf(cell) }));
    }
  });
  const pieces = [...start.boxes, start.player].map(() => svg.appendChild(makeSvg("use", { class: "piece" })));

  /** @param {SokobanGame} game */
  const show = (game) =>
    [...game.boxes, game.player].forEach((cell, index) => {
      const box = game.isTarget(cell) ? "box-on-target" : "box";
      const href = `#${cell === game.player ? playerSprites[game.facing] : box}`;
      const { x, y } = placeOf(cell);
      if (pieces[index].getAttribute("href") !== href) {
        pieces[index].setAttribute("href", href);
      }
      pieces[index].style.transform = `translate(${x}px, ${y}px)`;
    });
  show(start);
  return { svg, show };
}

/** @param {SokobanLevel} level @param {Table<SokobanGame>} table @returns {View} */
export function sokobanView(level, table) {
  const largestCell = 96;
  const { svg, show } = drawBoard(level);
  const { width, height } = table.game();
  const element = make("div", "stage", svg);
  svg.classList.add("board");

  onResize(element, () => {
    // Whole device pixels to a cell, or seams would show between the tiles.
    const room = Math.min((element.clientWidth - 16) / width, (element.clientHeight - 16) / height, largestCell);
    const side = Math.max(1, Math.floor(room * devicePixelRatio)) / devicePixelRatio;
    svg.style.width = `${side * width}px`;
    svg.style.height = `${side * height}px`;
  }, table.signal);

  watchGestures(element, (_, direction) => table.play([direction]), (tap) => {
    const game = table.game();
    const { x, y } = placeIn(svg, tap);
    const cell = x >= 0 && x < 1 ? Math.floor(y * height) * width + Math.floor(x * width) : -1;
    const direction = offsets.findIndex((_, side) => game.beside(game.player, side) === cell);
    table.play(direction >= 0 ? [direction] : game.walkTo(cell));
  });

  return {
    element,
    tools: [],
    help: words.sokobanHelp,
    draw: () => show(table.game()),
    press(event) {
      const direction = directionOfKey(event);
      table.play([direction]);
      return direction >= 0;
    },
  };
}
