// The page with every cut, which web_page_test (C++) writes, and how a test sees its table.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { minus, plus } from "../player/rules/geometry.js";
import { toTable } from "../player/rules/piece_group.js";
import { samplesFolder } from "./samples.js";
import { dealOf, mapOf } from "./winning.js";

const path = `${samplesFolder}/cuts.html`;
export const cutsPage = pathToFileURL(path).href;
export const cuts = JSON.parse(readFileSync(path, "utf8").match(/id="pack">(.*?)<\/script>/s)[1]).levels;
export const cutTitled = (title) => cuts.find((level) => level.title === title);

/** The page's game as it stands, begun or not. */
export async function gameOf(hand, level) {
  const [saved, dealt, { width, height }] = [await hand.savedGame(level), dealOf(level), hand.page.viewportSize()];
  if (dealt.table && height > width) {
    dealt.play(dealt.uprightDeal());
  }
  return saved ?? dealt;
}

/** By piece, a point of the picture well inside its outline. */
export const innerPointsOf = ({ page }, { outlines, cells }) => page.evaluate(([paths, boxes]) => {
  const pen = document.createElement("canvas").getContext("2d");
  return boxes.map(([left, top, width, height], piece) => [0.5, 0.35, 0.65, 0.2, 0.8]
    .flatMap((across, _, all) => all.map((down) => ({ x: left + across * width, y: top + down * height })))
    .find(({ x, y }) => [[-1, 0], [1, 0], [0, -1], [0, 1]].every(([dx, dy]) =>
      pen.isPointInPath(new Path2D(paths[piece]), x + (dx * width) / 12, y + (dy * height) / 12))));
}, [outlines, cells]);

/** Drags a piece's group by so much of the table, and allows for its floating above a finger. */
export async function slide(hand, game, piece, by, inner = game.cut.centreOf(piece)) {
  const [map, group] = [await mapOf(hand, game.table), game.groupOf(piece)];
  const from = toTable(group, inner);
  const side = minus(map({ x: Math.max(group.bounds.width, group.bounds.height), y: 0 }), map({ x: 0, y: 0 })).x;
  const floats = hand.hasTouch && side < 100;
  const to = plus(map(plus(floats ? game.centreOf(piece) : from, by)), { x: 0, y: floats ? 26 + side / 2 : 0 });
  await hand.drag(map(from), plus(map(from), { x: 12, y: 0 }), to);
}
