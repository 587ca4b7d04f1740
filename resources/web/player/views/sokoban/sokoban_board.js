/** @import { SokobanLevel } from "../../types.js" */
import { SokobanGame } from "../../rules/sokoban_game.js";
import { makeSvg } from "../../shell/page.js";

export const spriteSide = 64;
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
