import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { devices, open, words } from "./chromium.js";
import { pack, samplesFolder, sitePack } from "./samples.js";
import { centreOf, dealOf, mapOf, slotsOf, winSwap, winTable, winTray } from "./winning.js";

const [sokoban, tray, swap] = [0, 1, 2];
const table = pack.levels.findIndex((level) => level.hasTable);
const site = pathToFileURL(`${samplesFolder}/site/index.html`).href;
const [wideBoard, longTray, night] = [0, 1, 2];

for (const name of Object.keys(devices)) {
  test(`${name}: Sokoban is walked, undone, resumed, won and ranked`, async (t) => {
    const hand = await open(t, name);
    const { page, button, counters } = hand;
    assert.deepEqual([await page.locator("h1").textContent(), await page.title()], [pack.title, pack.title]);
    await hand.start(sokoban);
    assert.equal(await page.locator("header .notes").textContent(), pack.levels[sokoban].notes);
    assert.match(await page.locator(".heading p").textContent(), /An author.*moves 5, pushes 2/);
    const map = await mapOf(hand, { x: -0.5, y: -0.5, width: 7, height: 4 });
    const pushRight = () => (hand.hasTouch ? hand.drag(map({ x: 1, y: 1 }), map({ x: 3, y: 1 })) : hand.keys("ArrowRight"));

    await button(words.hint).click();
    await page.waitForSelector(".arrow");
    await hand.drag(map({ x: 1, y: 2 }));
    await hand.shoot("sokoban");
    await pushRight();
    assert.match(await counters(), /Moves 4 .* Pushes 1/);
    await button(words.undo).click();
    await page.reload();
    assert.match(await counters(), /Moves 3 .* Pushes 0/);
    await button(words.restart).click();
    await button(words.undo).click();
    assert.match(await counters(), /Moves 3 .* Pushes 0/);
    await pushRight();
    await pushRight();
    await hand.expectWin();

    await hand.askForRanking();
    await page.getByLabel(words.yourName).pressSequentially("<i>wasd</i>");
    await hand.shoot("win");
    await page.reload();
    await button(words.ranking).click();
    assert.equal(await page.locator("table input").inputValue(), "<i>wasd</i>");
    await button(words.close).click();
    await button(words.allLevels).click();
    await page.waitForSelector(".card.solved .cover svg");
    await hand.shoot("menu");
  });

  test(`${name}: the tray is emptied by dragging`, async (t) => {
    const hand = await open(t, name);
    await hand.start(tray);
    await hand.shoot("tray");
    await winTray(hand, pack.levels[tray]);
    await hand.expectWin();
  });

  test(`${name}: the swap puzzle is won by swiping`, async (t) => {
    const hand = await open(t, name);
    await hand.start(swap);
    await hand.shoot("swap");
    await winSwap(hand, pack.levels[swap]);
    await hand.expectWin();
  });

  test(`${name}: the table is won by pieces that float above the finger and land a little off`, async (t) => {
    const hand = await open(t, name);
    await hand.start(table);
    await hand.button(words.reference).click();
    const reference = await hand.page.locator(".reference:visible").boundingBox();
    assert.ok(Math.abs(reference.width / reference.height - 1.5) < 0.02);
    await hand.shoot("table");
    await hand.button(words.reference).click();
    const game = dealOf(pack.levels[table]);
    game.play(name === "phone" ? game.uprightDeal() : []);
    const side = (200 * (await hand.boxOf(".board")).width) / game.table.width;
    await winTable({ ...hand, liftOf: () => (hand.hasTouch && side < 100 ? 26 + side / 2 : 0) }, game);
    await hand.expectWin();
  });
}

for (const [index, kind] of ["Sokoban", "a tray's board", "", "a table"].entries()) {
  test(`${kind || "a portrait"} zooms about the fingers, and pans`, async (t) => {
    const hand = await open(t, "phone", { address: site });
    await hand.start(index);
    const [before, middle] = [await hand.boxOf(".board"), await centreOf(hand, ".stage")];
    const at = { x: middle.x + 40, y: middle.y + 10 };
    const fingers = (spread, dx = 0) => [-1, 1].map((side) => ({ x: at.x + dx + side * spread, y: at.y }));
    await hand.touch("touchStart", ...fingers(20));
    for (const step of [fingers(30), fingers(45), fingers(60), fingers(60, -30)]) {
      await hand.touch("touchMove", ...step);
    }
    await hand.touch("touchEnd");
    await hand.settle();
    // A Sokoban board is stretched during the zoom, and then drawn anew.
    await hand.until(() => [...document.querySelectorAll("svg.board")].every((svg) => new DOMMatrix(svg.style.transform).a === 1));
    await hand.shoot(`zoomed ${index}`);
    const after = await hand.boxOf(".board");
    assert.ok(after.width > 1.4 * before.width);
    assert.ok(Math.abs((at.x - before.x) / before.width - (at.x - 30 - after.x) / after.width) < 0.015);
    assert.match(await hand.counters(), /Moves 0/);
    await hand.button(words.fit).click();
    await hand.settle();
    assert.ok(Math.abs((await hand.boxOf(".board")).width - before.width) < 1);
  });
}

test("the wheel zooms about the pointer, and a swap is still aimed rightly", async (t) => {
  const hand = await open(t, "desktop");
  await hand.start(swap);
  const [at] = await slotsOf(hand, pack.levels[swap]);
  await hand.page.mouse.move(at.x, at.y);
  await hand.page.keyboard.press("-");
  const before = await hand.boxOf(".board");
  await hand.page.mouse.wheel(0, -200);
  await hand.settle();
  const [still] = await slotsOf(hand, pack.levels[swap]);
  assert.ok(Math.abs(still.y - at.y) < 2 && (await hand.boxOf(".board")).width >= before.width);
  await hand.drag(still, { x: still.x + 60, y: still.y });
  const expected = dealOf(pack.levels[swap]);
  expected.play([0, 2]);
  assert.deepEqual((await hand.savedGame(pack.levels[swap])).tiles, expected.tiles);
});

test("a slanted swipe scrolls the tray, and the next tap counts", async (t) => {
  const hand = await open(t, "phone", { address: site });
  await hand.start(longTray);
  const from = await centreOf(hand, '.place[value="6"]');
  await hand.moveAlong(...[0, 1, 2, 3, 4].map((step) => ({ x: from.x - 60 * step, y: from.y - 26 * step })));
  assert.equal(await hand.page.locator(".carried").count(), 0);
  await hand.letGo();
  await hand.drag(from);
  assert.equal(await hand.page.locator(".place[aria-pressed=true]").count(), 1);
  assert.ok((await hand.boxOf(".thumb")).x > 10);
  assert.match(await hand.counters(), /Moves 0/);
});

test("a tap on a button soon after a quick swipe counts", async (t) => {
  const hand = await open(t, "phone");
  await hand.start(sokoban);
  const [{ x, y }, undo] = [await centreOf(hand, ".stage"), await centreOf(hand, `[title=${words.undo}]`)];
  await Promise.all([0, 1, 2, 3, 4].map((step) => hand.touch(step ? "touchMove" : "touchStart", { x: x + 35 * step, y })));
  await hand.letGo();
  assert.match(await hand.counters(), /Moves 1/);
  await hand.drag(undo);
  await hand.page.getByText("Moves 0").waitFor();
});

test("a piece floats above the finger, a near miss fits, and only the last piece changes its place", async (t) => {
  const hand = await open(t, "phone", { address: site });
  const level = sitePack.levels[longTray];
  await hand.start(longTray);
  const [before, from] = [await looksOf(hand), await centreOf(hand, '.place[value="0"]')];
  const slot = (await slotsOf(hand, level))[dealOf(level).tray[0]];
  const finger = { x: slot.x + (slot.x < 200 ? 22 : -22), y: slot.y + 46 }; // Over the next slot.
  await hand.moveAlong(from, { x: from.x, y: from.y - 60 }, finger);
  const carried = await hand.boxOf(".carried");
  await hand.shoot("carrying");
  assert.ok(carried.y + carried.height < finger.y);
  await hand.letGo();
  await hand.page.getByText("95 left").waitFor();
  const after = await looksOf(hand);
  assert.deepEqual(after.slice(1), before.slice(1));
  assert.notDeepEqual(after[0], before[0]);

  await hand.button(words.edgesOnly).click();
  assert.ok((await hand.boxOf(".thumb")).width > 60);
});

async function looksOf(hand) {
  const places = await Promise.all([0, 1, 2, 3, 4, 5].map((place) => centreOf(hand, `.place[value="${place}"]`)));
  const looks = [];
  for (const place of places) {
    looks.push(await hand.colourAt(place));
  }
  return looks;
}

test("black square pieces stand out in dark mode, lie apart, and show that they are chosen", async (t) => {
  const hand = await open(t, "phone", { address: site, colorScheme: "dark" });
  await hand.start(night);
  const { x, y, width, height } = await hand.boxOf('.place[value="0"]');
  const [centre, rim] = [{ x: x + width / 2, y: y + height / 2 }, { x: x + 1, y: y + height / 2 }];
  assert.deepEqual(await hand.colourAt(centre), [0, 0, 0]);
  assert.ok(Math.min(...(await hand.colourAt(rim))) > 60);
  await hand.drag(centre);
  await hand.shoot("night");
  assert.deepEqual(await hand.colourAt(rim), [0xe0, 0xa8, 0]);
});

test("the first swipe after a restart counts, even if the picture was shown", async (t) => {
  const hand = await open(t, "phone");
  await hand.start(swap);
  await hand.button(words.showPicture).click();
  await hand.button(words.restart).click();
  await hand.drag(...(await slotsOf(hand, pack.levels[swap])).slice(0, 2));
  assert.match(await hand.counters(), /Moves 1/);
});

for (const width of [320, 360]) {
  test(`at ${width} pixels the tools keep to one row, and a title is whole`, async (t) => {
    for (const [address, index] of [[undefined, table], [site, wideBoard]]) {
      const hand = await open(t, "phone", { address, viewport: { width, height: 640 } });
      await hand.start(index);
      await hand.shoot(`${width} ${index}`);
      const boxes = await hand.page.$$eval("footer .tool", (all) => all.map((tool) => tool.getBoundingClientRect().toJSON()));
      const shown = boxes.filter((box) => box.width > 0);
      assert.ok(shown.length >= 3 && shown.every(({ left, right, top }) => left >= 0 && right <= width && top === shown[0].top));
      assert.ok(await hand.page.$eval(".heading", (e) => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight));
    }
  });
}
