import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Cut } from "../player/rules/cut.js";
import { distance, grown, middleOf, minus, overlap, plus } from "../player/rules/geometry.js";
import { toTable } from "../player/rules/piece_group.js";
import { SlotRows } from "../player/rules/slot_rows.js";
import { open, words } from "./chromium.js";
import { cuts, cutsPage, cutTitled, gameOf, slide } from "./cuts.js";
import { pack, pagePath, samplesFolder } from "./samples.js";
import { centreOf, mapOf, slotsOf } from "./winning.js";

const plainTable = pack.levels.find((level) => level.hasTable);

async function play(t, device, level, settings = {}) {
  const isCut = cuts.includes(level);
  const address = `${isCut ? cutsPage : pathToFileURL(pagePath)}#${(isCut ? cuts : pack.levels).indexOf(level) + 1}`;
  const hand = await open(t, device, { address, ...settings });
  const game = () => gameOf(hand, level);
  const at = async (point) => (await mapOf(hand, (await game()).table))(point);
  await hand.settle();
  return { ...hand, game, at, pieceAt: async (piece) => at((await game()).centreOf(piece)),
    count: (selector) => hand.page.locator(selector).count() };
}

/** To its place in the frame, turned as it is. */
async function place(hand, piece) {
  const game = await hand.game();
  const fromMiddle = toTable({ ...game.groupOf(piece), offset: middleOf(game.table) },
    minus(game.cut.centreOf(piece), middleOf(game.cut.picture)));
  await slide(hand, game, piece, minus(fromMiddle, game.centreOf(piece)));
}

test("in a tray, R turns a clicked piece, Hint turns it upright, and Esc only lets go", { timeout: 60_000 }, async (t) => {
  const hand = await play(t, "desktop", cutTitled("hexagon tray"));
  const [piece] = (await hand.game()).tray;
  const turns = async () => (await hand.game()).turns[piece];
  await hand.drag(await centreOf(hand, '.place[value="0"]'));
  await hand.keys("h", "r");
  assert.equal(await turns(), 1);
  await hand.button(words.hint).click();
  assert.equal(await turns(), 0);
  await hand.page.keyboard.down("Escape");
  await hand.page.keyboard.down("Escape"); // It repeats.
  await hand.page.keyboard.up("Escape");
  assert.deepEqual([await hand.count(".place[aria-pressed=true]"), await hand.count(".play")], [0, 1]);

  const slots = await slotsOf(hand, cutTitled("hexagon tray"));
  await hand.moveAlong(await centreOf(hand, '.place[value="0"]'), slots[piece]);
  await hand.keys("Escape");
  await hand.letGo();
  assert.match(await hand.counters(), /Moves 0/);
  await hand.drag(await centreOf(hand, '.place[value="0"]'), slots[piece]);
  await hand.keys("r");
  assert.match(await hand.counters(), /Moves 1/);
  await hand.keys("Shift+R");
  assert.match(await hand.counters(), /Moves 0/);
});

test("the arrows reach the slots of an irregular cut, which show in dark mode", async (t) => {
  const level = cutTitled("24 irregular tray");
  const hand = await play(t, "desktop", level, { colorScheme: "dark" });
  await hand.button(words.showPicture).click();
  await hand.settle();
  const [corner] = level.outlines.map((path) => path.match(/[\d.]+/g).map(Number))
    .filter(([x, y]) => x > 30 && x < 570 && y > 30 && y < 370);
  const { x, y } = (await mapOf(hand, { width: 600, height: 400 }))({ x: corner[0], y: corner[1] });
  const reds = [];
  for (const dx of [-1, 0, 1]) {
    reds.push((await hand.colourAt({ x: x + dx, y }))[0]);
  }
  await hand.shoot("dark slots");
  assert.ok(Math.max(...reds) > 0x5c + 60, String(reds));

  const [{ rows }, [piece]] = [new SlotRows(new Cut(level)), (await hand.game()).tray];
  const row = rows.findIndex((each) => each.includes(piece));
  await hand.page.locator('.place[value="0"]').press("Enter");
  await hand.keys(..."w".repeat(rows.length), ..."s".repeat(row), ..."a".repeat(rows[row].length),
    ..."d".repeat(rows[row].indexOf(piece)), "Enter");
  assert.equal(await hand.page.locator(".tray-head span").textContent(), "23 left");
});

test("a loose piece stays on top of the joined part, and pieces are counted", async (t) => {
  const hand = await play(t, "desktop", plainTable);
  for (const piece of [0, 1]) {
    await place(hand, piece);
  }
  const game = await hand.game();
  await slide(hand, game, 5, minus(game.centreOf(0), game.centreOf(5)));
  await hand.settle();
  const colour = await hand.colourAt(await hand.pieceAt(5));
  await place(hand, 2);
  await hand.settle();
  assert.match(await hand.counters(), /3 left/);
  await hand.keys("+", "0");
  await hand.settle();
  assert.ok((await hand.colourAt(await hand.pieceAt(5))).every((part, index) => Math.abs(part - colour[index]) < 12));
  await place(hand, 5);
  assert.match(await hand.counters(), /2 left/);
});

test("a table is turned by R under the mouse, and stands upright once it is won upside down", async (t) => {
  const hand = await play(t, "desktop", cutTitled("classic table"));
  for (let piece = 0; piece < 6; piece += 1) {
    const { x, y } = await hand.pieceAt(piece);
    await hand.page.mouse.move(x, y);
    await hand.keys(..."r".repeat((6 - (await hand.game()).groupOf(piece).turns) % 4));
    assert.equal((await hand.game()).groupOf(piece).turns, 2);
    await place(hand, piece);
  }
  await hand.settle();
  await hand.page.addStyleTag({ content: "body * { visibility: hidden } .stage * { visibility: visible }" });
  const middle = await centreOf(hand, ".stage");
  const [red, , blue] = await hand.colourAt(plus(middle, { x: 200, y: -30 }));
  assert.ok(red > 200 && blue < 60, "The picture is red to the right of its middle.");
  assert.doesNotMatch(await hand.counters(), /left/);
});

test("on a phone the first drag takes a piece of 300, and the reference zooms", async (t) => {
  const hand = await play(t, "phone", cutTitled("300 classic table"));
  const [game, board] = [await hand.game(), await hand.boxOf(".board")];
  await place(hand, 7);
  assert.match(await hand.counters(), /Moves 1/);
  assert.ok(distance((await hand.game()).centreOf(7), game.centreOf(7)) > 50);

  await hand.button(words.reference).click();
  await hand.settle();
  const whole = (await hand.boxOf(".reference img")).width;
  await hand.drag(await centreOf(hand, ".reference"));
  await hand.settle();
  await hand.shoot("reference");
  assert.ok((await hand.boxOf(".reference img")).width > 2.9 * whole);
  await hand.page.locator(".reference").press("0");
  await hand.settle();
  assert.ok(Math.abs((await hand.boxOf(".reference img")).width - whole) < 1);
  assert.deepEqual(await hand.boxOf(".board"), board);
});

for (const device of ["phone", "desktop"]) {
  test(`${device}: pieces are selected, moved together, put into a holder and taken out`, async (t) => {
    const hand = await play(t, device, cutTitled("24 irregular table"));
    const held = async (holder) => (await hand.game()).groups.filter((group) => group.holder === holder)
      .map(({ pieces }) => pieces[0]);
    const click = (label) => hand.button(label).click().then(hand.settle);
    await click(words.sortPieces);
    await click(words.select);
    const dealt = await hand.game();
    const around = grown({ ...dealt.centreOf(3), width: 0, height: 0 }, 70);
    await hand.drag(await hand.at(around), await hand.at(plus(around, { x: 140, y: 140 })));
    await hand.drag(await hand.pieceAt(9));
    await hand.settle();
    await hand.shoot("selected");
    await hand.drag(await hand.pieceAt(3), await hand.at(middleOf(dealt.table)));
    const moved = await hand.game();
    const ways = [3, 9, 0].map((piece) => minus(moved.centreOf(piece), dealt.centreOf(piece)));
    assert.ok(distance(ways[0], ways[1]) < 0.01 && distance(ways[0], ways[2]) > 20 && moved.moves === 1);

    await hand.drag(await hand.pieceAt(3), await centreOf(hand, ".holder:nth-child(2)"));
    await hand.settle();
    await hand.shoot("holder");
    assert.deepEqual((await held(1)).sort(), [3, 9]);
    assert.equal(await hand.page.locator(".badge").textContent(), "2");
    await hand.drag(await centreOf(hand, '.place[value="0"]'), await centreOf(hand, ".stage"));
    assert.equal((await held(1)).length, 1);
    await click(words.emptyHolder);
    assert.deepEqual([await held(1), hand.trouble], [[], []]);
    await click(words.undo);
    assert.equal((await held(1)).length, 1);
  });
}

test("keys select, gather, stow, tidy and sort by colour, and a hint finds what is stowed", async (t) => {
  const level = cutTitled("24 irregular table");
  const hand = await play(t, "desktop", level);
  const dealt = await hand.game();
  await hand.keys("n", "x", "n", "n", "x", "c");
  const gathered = (await hand.game()).groups
    .filter(({ pieces: [piece], offset }) => distance(offset, dealt.groupOf(piece).offset) > 0);
  assert.equal(gathered.length, 2);
  assert.ok(distance(...gathered.map(({ bounds }) => middleOf(bounds))) < 2 * dealt.cut.longSide);
  await hand.keys("Escape", "o");
  const sorted = await hand.game();
  const order = [...level.cells.keys()].sort((a, b) => Math.round(sorted.centreOf(a).x - sorted.centreOf(b).x)
    || sorted.centreOf(a).y - sorted.centreOf(b).y).map((piece) => level.colourRanks[piece]);
  assert.deepEqual(order, level.colourRanks.toSorted((a, b) => a - b));
  assert.ok(new Set(order).size > 12);
  await hand.shoot("by colour");

  await hand.settle();
  await slide(hand, sorted, 0, minus(sorted.centreOf(23), sorted.centreOf(0)));
  await hand.keys("u");
  const tidy = await hand.game();
  assert.ok(!overlap(tidy.groupOf(0).bounds, tidy.groupOf(23).bounds) && tidy.moves === 1);
  await hand.keys("0", "Shift+X", "6", "n");
  assert.equal(await hand.page.locator(".badge").textContent(), "24");
  await hand.keys("h");
  assert.equal(await hand.page.locator(".badge").textContent(), "22");
  await hand.page.locator('.place[value="0"]').press("Enter");
  assert.deepEqual([await hand.page.locator(".badge").textContent(), await hand.count(".carried.chosen")], ["21", 1]);
  assert.deepEqual(hand.trouble, []);
});

test("Esc lets go of a swap tile, and a mystery offers no look at its picture", async (t) => {
  const path = `${samplesFolder}/all mysteries.html`;
  writeFileSync(path, readFileSync(pagePath, "utf8").replaceAll('"meanCell":', '"mystery":true,"meanCell":'));
  const hand = await open(t, "desktop", { address: pathToFileURL(path).href });
  for (const index of [1, pack.levels.indexOf(plainTable), 2]) {
    await hand.start(index);
    await hand.keys("v");
    const offers = hand.page.locator(`.reference, [title="${words.reference}"], [title="${words.showPicture}"]`);
    assert.equal(await offers.count(), 0);
    await hand.page.locator(".stage").focus();
    await hand.keys("Enter", ...(index === 1 ? ["Enter"] : []), "Escape");
    await hand.page.waitForTimeout(100);
    await hand.button(words.allLevels).click();
  }
});
