// Finishes a game from whatever state it is in, by pointer alone or by keys alone. Each step looks at the page anew.
import { Cut } from "../player/rules/cut.js";
import { clamp, distance, middleOf, minus, plus, times } from "../player/rules/geometry.js";
import { offsets } from "../player/rules/grid.js";
import { toTable } from "../player/rules/piece_group.js";
import { SlotRows } from "../player/rules/slot_rows.js";
import { openJoins } from "../player/views/table/table_aids.js";
import { words } from "./chromium.js";
import { gameOf, innerPointsOf, slide } from "./cuts.js";
import { centreOf, mapOf, slotsOf } from "./winning.js";

const arrows = "awds";
const repeated = (key, count) => Array(Math.max(0, count)).fill(key);
const isOn = async (hand, selector) => (await hand.page.locator(`${selector}:visible`).count()) > 0;
const tap = (hand, selector) => hand.page.locator(selector)[hand.hasTouch ? "tap" : "click"]();
const toolOf = (label) => `button[aria-label="${label}"]`;

export async function pinch(hand, at, factor) {
  if (hand.hasTouch) {
    const x = clamp(at.x, 70, hand.page.viewportSize().width - 70);
    const fingers = (spread) => [-1, 1].map((side) => ({ x: x + side * spread, y: at.y }));
    await hand.touch("touchStart", ...fingers(40 / Math.sqrt(factor)));
    await hand.touch("touchMove", ...fingers(40 * Math.sqrt(factor)));
    await hand.touch("touchEnd");
  } else {
    await hand.page.mouse.move(at.x, at.y);
    await hand.page.mouse.wheel(0, -450 * Math.log(factor));
  }
}

/** The step functions are called until the game is won. */
const byPointer = {
  async sokoban(hand, level) {
    await tap(hand, toolOf(words.restart));
    const middle = await centreOf(hand, ".stage");
    for (const [x, y] of [...level.solution].map((letter) => offsets["lurd".indexOf(letter)])) {
      await hand.drag(middle, plus(middle, times({ x, y }, 40)));
    }
  },
  async swap(hand, level, game) {
    const [slots, move] = [await slotsOf(hand, level), game.hint()];
    await hand.drag(slots[move[0]], slots[game.beside(...move)]);
  },
  async tray(hand, level, game, { isWon }) {
    await tap(hand, toolOf(words.hint));
    await tap(hand, toolOf(words.fit));
    await hand.settle();
    const slots = await slotsOf(hand, level);
    for (const slot of game.open) {
      await hand.drag(slots[slot]);
      if ((await isWon()) || !(await isOn(hand, ".place[aria-pressed=true]"))) {
        return;
      }
    }
  },
  async table(hand, level, game, { random }) {
    const stowed = game.groups.find(({ holder }) => holder >= 0);
    if (stowed || (await isOn(hand, ".badge"))) {
      if (!(await isOn(hand, ".sorting"))) {
        return tap(hand, toolOf(words.sortPieces));
      }
      await tap(hand, stowed ? `.holder:nth-child(${stowed.holder + 1})` : toolOf(words.edgesOnly));
      return stowed && tap(hand, ".holders .text");
    }
    for (const label of [words.sortPieces, words.reference]) {
      if (await isOn(hand, `${toolOf(label)}[aria-pressed=true]`)) {
        return tap(hand, toolOf(label));
      }
    }
    await tap(hand, toolOf(words.fit));
    await hand.settle();
    const { anchor, offset } = goalOf(game);
    const wanted = anchor ? openJoins(game, anchor).map(([, other]) => other) : [...level.cells.keys()];
    const piece = random.below(4) > 0 ? wanted[random.below(wanted.length)] : random.below(level.cells.length);
    const [group, inner] = [game.groupOf(piece), (await innerPointsOf(hand, level))[piece]];
    if (group.turns === 0) {
      await hand.drag(plus(await hand.boxOf(".stage"), { x: 2, y: 2 })); // On bare table, which ends a selection.
      return group !== anchor && slide(hand, game, piece, minus(offset, group.offset), inner);
    }
    const spot = (await mapOf(hand, game.table))(toTable(group, inner));
    for (let turns = group.turns; turns < group.turnCount; turns += 1) {
      await hand.drag(turns === group.turns ? spot : (await mapOf(hand, game.table))(game.centreOf(piece)));
    }
  },
};

/** The largest group that lies about right in the frame, and where the others must go. */
function goalOf({ groups, frame, cut }) {
  const [anchor] = groups.filter(({ turns, holder }) => turns === 0 && holder < 0)
    .filter(({ offset }) => distance(offset, frame) < cut.shortSide / 2)
    .sort((a, b) => b.pieces.length - a.pieces.length || a.pieces[0] - b.pieces[0]);
  return { anchor, offset: anchor?.offset ?? frame };
}

const byKeys = {
  sokoban: (hand, level) => hand.keys("r", ...[...level.solution].map((letter) => arrows["lurd".indexOf(letter)])),
  async swap(hand, level, game, { isWon }) {
    await hand.keys(...repeated("a", level.columns), ...repeated("w", level.rows), "d", "a");
    if (await isWon()) {
      return;
    }
    if ((await gameOf(hand, level)).moves !== game.moves) { // A tile was held.
      return hand.keys("Escape");
    }
    const [slot, direction] = game.hint();
    await hand.keys(...repeated("d", slot % level.columns), ...repeated("s", Math.floor(slot / level.columns)),
      `Shift+${arrows[direction]}`);
  },
  async tray(hand, level, game, { isWon }) {
    const { rows } = new SlotRows(new Cut(level));
    await hand.page.locator('.place[tabindex="0"]').press("Enter");
    await hand.keys("h", ...repeated("w", rows.length));
    for (const row of rows) {
      await hand.keys(...repeated("a", row.length));
      for (const slot of row) {
        await hand.keys(...(game.open.has(slot) ? ["Enter"] : []));
        if ((await isWon()) || !(await isOn(hand, ".place[aria-pressed=true]"))) {
          return;
        }
        await hand.keys("d");
      }
      await hand.keys("s");
    }
  },
  async table(hand, level, game) {
    const stowed = game.groups.find(({ holder }) => holder >= 0);
    await hand.keys("0");
    if (await isOn(hand, ".badge")) {
      await (stowed ? hand.keys(String(stowed.holder + 1)).then(() => hand.page.locator(".holders .text").press("Enter"))
        : hand.keys("e"));
      return;
    }
    await hand.keys("Shift+X", "Escape", "n"); // Esc ends any selection.
    await hand.settle();
    const [map, held] = [await mapOf(hand, game.table), await centreOf(hand, ".carried.chosen")];
    const gapTo = ({ bounds }) => distance(map(middleOf(bounds)), held);
    const [group, { anchor, offset }] = [game.groups.toSorted((a, b) => gapTo(a) - gapTo(b))[0], goalOf(game)];
    if (group === anchor) {
      return;
    }
    await hand.keys(...repeated("r", (group.turnCount - group.turns) % group.turnCount));
    const turned = await gameOf(hand, level);
    const way = times(minus(offset, turned.groupOf(group.pieces[0]).offset), 4 / game.cut.shortSide);
    for (const [steps, back, on] of [[Math.round(way.x), "a", "d"], [Math.round(way.y), "w", "s"]]) {
      const key = steps < 0 ? back : on;
      await hand.keys(...repeated(`Shift+${key}`, Math.floor(Math.abs(steps) / 6)), ...repeated(key, Math.abs(steps) % 6));
    }
    await hand.keys("Enter");
  },
};

/** @returns {Promise<boolean>} Whether it was won. */
export async function finish(hand, level, usesKeys, { random, watched }) {
  const step = (usesKeys ? byKeys : byPointer)[level.kind !== "jigsaw" ? level.kind : level.hasTable ? "table" : "tray"];
  const isWon = () => isOn(hand, `${toolOf(words.hint)}:disabled`);
  if (usesKeys) {
    await hand.page.mouse.move(0, 0);
    await hand.page.locator(".stage").focus();
  } else {
    await tap(hand, toolOf(words.fit));
  }
  for (let left = 200; left > 0 && !(await isWon()); left -= 1) {
    await watched("finishing", async () => {
      await hand.settle();
      await step(hand, level, await gameOf(hand, level), { random, isWon });
    });
  }
  return isWon();
}
