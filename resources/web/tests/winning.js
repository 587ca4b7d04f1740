// Wins each kind of picture puzzle with a hand that has `boxOf`, `drag` and `settle`.
import { freshAttempt, Playthrough } from "../player/rules/attempt.js";
import { toTable } from "../player/rules/piece_group.js";

/** As a page deals it whose Math.random gives 0. */
export const dealOf = (level) => new Playthrough(level, freshAttempt(level, 0)).game;

/** From a point of a board's world to the window. */
export async function mapOf(hand, { x = 0, y = 0, width, height }) {
  const box = await hand.boxOf(".board");
  return (point) => ({ x: box.x + ((point.x - x) * box.width) / width, y: box.y + ((point.y - y) * box.height) / height });
}

export async function slotsOf(hand, { size: [width, height], cells }) {
  const map = await mapOf(hand, { width, height });
  return cells.map(([x, y, wide, high]) => map({ x: x + wide / 2, y: y + high / 2 }));
}

export async function centreOf(hand, selector) {
  const { x, y, width, height } = await hand.boxOf(selector);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function winSwap(hand, level, game = dealOf(level)) {
  const slots = await slotsOf(hand, level);
  while (!game.isSolved()) {
    const move = game.hint();
    await hand.drag(slots[move[0]], slots[game.beside(...move)]);
    game.play(move);
  }
}

/** The last piece takes the place of each that goes. */
export async function winTray(hand, level, { tray } = dealOf(level)) {
  const slots = await slotsOf(hand, level);
  for (const piece of [tray[0], ...tray.slice(1).reverse()]) {
    await hand.drag(await centreOf(hand, '.place[value="0"]'), slots[piece]);
  }
}

/** Each piece is dropped a little beside its place. `game` is the page's own as it stands. */
export async function winTable(hand, game) {
  const map = await mapOf(hand, game.table);
  const corner = { x: game.table.x + game.table.width / 2 - 300, y: game.table.y + game.table.height / 2 - 200 };
  for (const piece of game.cut.cells.keys()) {
    const to = map(toTable({ turns: 0, turnCount: 4, offset: corner }, game.cut.centreOf(piece)));
    await hand.drag(map(game.centreOf(piece)), { x: to.x + (piece ? 9 : 0), y: to.y + (hand.liftOf?.(piece) ?? 0) });
    await hand.settle();
  }
}
