import assert from "node:assert/strict";
import { test } from "node:test";
import { open, words } from "./chromium.js";
import { pack } from "./samples.js";
import { dealOf, slotsOf } from "./winning.js";

const [sokoban, tray] = [0, 1];
const table = pack.levels.findIndex((level) => level.hasTable);
const focused = ({ page }) => page.evaluate("document.activeElement.className");
const wayTo = (slot) => ["a", "a", "w", ...Array(slot % 3).fill("ArrowRight"), ...Array(Math.floor(slot / 3)).fill("ArrowDown")];

test("a tray is emptied by keyboard alone, and the focus is never lost", async (t) => {
  const hand = await open(t, "desktop");
  const { tray: pieces } = dealOf(pack.levels[tray]);
  await hand.start(tray);
  await hand.keys("Enter");
  for (const piece of [pieces[0], ...pieces.slice(1).reverse()]) {
    assert.equal(await focused(hand), "place");
    await hand.keys("Enter", ...wayTo(piece), "Enter");
  }
  assert.equal(await focused(hand), "stage");
  await hand.expectWin();
});

test("Enter on another piece or on a button does not drop the chosen piece", async (t) => {
  const hand = await open(t, "desktop");
  await hand.start(tray);
  for (const target of ['.place[value="0"]', '.place[value="1"]', `[title="${words.showPicture}"]`]) {
    await hand.page.locator(target).focus();
    await hand.keys("Enter");
  }
  assert.match(await hand.counters(), /Moves 0/);
  assert.equal(await hand.page.locator(".place[aria-pressed=true]").getAttribute("value"), "1");
  assert.equal(await hand.button(words.showPicture).getAttribute("aria-pressed"), "false");
});

test("the aim shows over a filled slot, and is followed off the screen", async (t) => {
  const hand = await open(t, "desktop", { viewport: { width: 700, height: 420 } });
  const level = pack.levels[tray];
  const [first] = dealOf(level).tray;
  await hand.start(tray);
  await hand.keys("Enter", "Enter", ...wayTo(first), "Enter");
  await hand.settle();
  const { x, y, width, height } = await hand.boxOf(".board");
  const rim = { x: x + (width * ((first % 3) + 0.5)) / 3, y: first < 3 ? y + 1 : y + height - 2 };
  assert.notDeepEqual(await hand.colourAt(rim), [0x4d, 0x7f, 0xf0]);
  await hand.keys("Enter", ...wayTo(first));
  await hand.settle();
  assert.deepEqual(await hand.colourAt(rim), [0x4d, 0x7f, 0xf0]);

  await hand.keys("+", "+");
  const stage = await hand.boxOf(".stage");
  for (const slot of [0, 5]) {
    await hand.keys(...wayTo(slot));
    await hand.settle();
    const aim = (await slotsOf(hand, level))[slot];
    assert.ok(aim.x > 60 && aim.x < stage.width - 60 && aim.y > stage.y + 60 && aim.y < stage.y + stage.height - 60);
  }
});

test("a piece on the table is picked, moved, put down and taken back", async (t) => {
  const hand = await open(t, "desktop");
  await hand.start(table);
  await hand.keys("n", "Shift+ArrowDown", "Escape");
  assert.match(await hand.counters(), /Moves 0/);
  await hand.keys("n", "ArrowDown", "Enter");
  assert.match(await hand.counters(), /Moves 1/);
  await hand.keys("z");
  assert.match(await hand.counters(), /Moves 0/);
});

test("Z goes by its letter, and by its place only where there are no Latin letters", async (t) => {
  const hand = await open(t, "desktop");
  const type = (key, code) => hand.session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await hand.start(sokoban);
  await hand.keys("ArrowRight", "ArrowRight");
  await type("y", "KeyZ");
  assert.match(await hand.counters(), /Moves 2/);
  await type("z", "KeyY");
  await type("я", "KeyZ");
  assert.match(await hand.counters(), /Moves 0/);
});

test("the list scrolls by keys, and the keys are listed", async (t) => {
  const hand = await open(t, "desktop", { viewport: { width: 500, height: 400 } });
  await hand.keys("PageDown");
  await hand.until(() => scrollY > 100);
  await hand.start(table);
  await hand.keys("?");
  await hand.page.getByText(words.nextPieceKey).waitFor();
  await hand.shoot("keys");
});

test("neither a key still held nor the Enter of an input method goes astray in the name", async (t) => {
  const hand = await open(t, "desktop");
  const { page, session } = hand;
  await hand.start(sokoban);
  await hand.keys("a", "a", "s", "d");
  await page.keyboard.down("d");
  await hand.expectWin();
  await page.keyboard.down("d");
  await page.keyboard.up("d");
  await hand.keys("Tab", "Enter");
  await session.send("Input.imeSetComposition", { text: "wang", selectionStart: 4, selectionEnd: 4 });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "王" });
  await page.keyboard.up("Enter");
  await page.keyboard.type("d");
  assert.equal(await page.locator(":focus").inputValue(), "王d");
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  assert.equal(await page.locator(":focus").textContent(), words.close);
});
