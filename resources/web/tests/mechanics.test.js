// Plays the pack of tests/core/formats/web_samples.h.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open } from "./chromium.js";
import { hostParty } from "./hosting.js";
import { mechanicsPack, mechanicsPath } from "./samples.js";
import { mapOf } from "./winning.js";

const [slide, door, exit, colours] = [0, 1, 2, 3];
const words = mechanicsPack.languages.en;
const address = pathToFileURL(mechanicsPath).href;

/** Animations stand at their start, until a test winds them on. */
const holdAnimations = `const { animate } = Element.prototype; window.held = [];
  Element.prototype.animate = function (...values) {
    held.push(animate.apply(this, values)); held.at(-1).pause(); return held.at(-1); };`;

/** Where an element is seen, in cells, at each fiftieth of the last move, with its opacity. */
const filmOf = (hand, selector) => hand.page.locator(selector).first().evaluate((element) => {
  const running = window.held.filter((animation) => animation.playState === "paused");
  return Array.from({ length: 50 }, (_, frame) => {
    running.forEach((animation) => (animation.currentTime = (animation.effect.getTiming().duration * frame) / 50));
    const { transform, opacity } = getComputedStyle(element);
    const { x, y } = new DOMMatrix(transform).transformPoint({ x: 32, y: 32 });
    return { x: x / 64 - 0.5, y: y / 64 - 0.5, opacity: Number(opacity) };
  });
});

const seenAs = (hand, sprite) =>
  hand.page.locator(`.board [href="#${sprite}"]`).first().evaluate((use) => use.style.opacity !== "0");
const missingSprites = (hand) => hand.page.locator("use").evaluateAll((uses) =>
  uses.map((use) => use.getAttribute("href")).filter((href) => !document.querySelector(href)));
const linesOf = (hand) => hand.page.locator("header .mechanics li").allTextContents();

async function tap(hand, level, x, y) {
  const { board } = mechanicsPack.levels[level];
  await hand.drag((await mapOf(hand, { x: -0.5, y: -0.5, width: board[0].length, height: board.length }))({ x, y }));
}

for (const device of ["desktop", "phone"]) {
  test(`${device}: a box slides and falls, and undo brings it back`, async (t) => {
    const hand = await open(t, device, { address, prepare: holdAnimations });
    await hand.page.locator(".cover svg").nth(colours).waitFor();
    assert.deepEqual(await missingSprites(hand), []);
    await hand.shoot("mechanics list");
    await hand.start(slide);
    await hand.shoot("slide");
    await tap(hand, slide, 2, 1);
    const film = await filmOf(hand, ".board .piece");
    assert.ok(film.some(({ x, opacity }) => x > 3 && x < 4 && opacity === 1), "it slides");
    assert.ok(film.some(({ x, opacity }) => Math.abs(x - 5) < 0.01 && opacity > 0.2 && opacity < 0.8), "it falls");
    assert.deepEqual([await seenAs(hand, "hole"), await seenAs(hand, "box")], [false, false]);
    await hand.button(words.undo).click();
    assert.deepEqual([await seenAs(hand, "hole"), await seenAs(hand, "box")], [true, true]);
    await hand.keys("d");
    await hand.page.reload();
    await hand.settle();
    assert.equal(await seenAs(hand, "hole"), false);
    await tap(hand, slide, 6, 1);
    assert.match(await hand.counters(), /Moves 3 .* Pushes 1/);
    await hand.keys("d");
    await hand.expectWin();
  });

  test(`${device}: a switch opens a door, and a tap walks through it and a teleport`, async (t) => {
    const hand = await open(t, device, { address, prepare: holdAnimations });
    await hand.start(door);
    await tap(hand, door, 6, 3);
    assert.match(await hand.counters(), /Moves 0/);
    assert.equal(await seenAs(hand, "door-red"), true);
    await hand.keys("d");
    assert.deepEqual([await seenAs(hand, "door-red"), await seenAs(hand, "door-open-red")], [false, true]);
    await hand.button(words.hint).click();
    await hand.page.locator(".arrow").nth(5).waitFor();
    await hand.shoot("door");
    await tap(hand, door, 4, 2);
    assert.match(await hand.counters(), /Moves 4/);
    assert.equal(await hand.page.locator(".arrow").count(), 3);
    const film = await filmOf(hand, '.board [href^="#player"]');
    assert.ok(film.every(({ x }) => x < 4.01 || x > 4.99), "it is never seen between the teleports");
    assert.ok([4, 5].every((at) => film.some(({ x, opacity }) => Math.abs(x - at) < 0.01 && opacity < 0.9)));
    await tap(hand, door, 6, 3);
    await hand.expectWin();
  });
}

test("a walk can lose, and the hint offers to take it back", async (t) => {
  const hand = await open(t, "desktop", { address });
  await hand.start(exit);
  assert.equal(await hand.page.locator(".help").textContent(), words.exitHelp);
  await hand.keys("a", "h");
  await hand.page.getByText(words.lost).waitFor();
  await hand.button("Take Back 1").click();
  await hand.keys("d", "d");
  await hand.expectWin();
});

test("a tester's file has the board with its mechanics", async (t) => {
  const hand = await open(t, "desktop", { address });
  await hand.start(door);
  await hand.keys("d", "Escape");
  await hand.button(`${words.savePlaytest}…`).click();
  const [download] = await Promise.all([hand.page.waitForEvent("download"), hand.button(words.save).click()]);
  const { key, board, features } = mechanicsPack.levels[door];
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")).boards, { [key]: { board, features, spareBoxes: true } });
});

test("a spare box in a corner is no loss", async (t) => {
  const hand = await open(t, "desktop", { address });
  await hand.start(colours);
  await hand.keys("a");
  assert.equal(await seenAs(hand, "box-on-target-green"), true);
  assert.equal(await hand.page.locator(".notice").textContent(), "");
  assert.deepEqual(await missingSprites(hand), []);
  await hand.shoot("colours");
  await hand.keys("d", "d");
  await hand.expectWin();
});

for (const [locale, tag] of [["en-US", "en"], ["zh-CN", "zh-Hans"], ["zh-TW", "zh-Hant"]]) {
  test(`each mechanic is explained once in ${tag}, and always in the help`, async (t) => {
    const [hand, said] = [await open(t, "phone", { address, locale }), mechanicsPack.languages[tag]];
    await hand.start(slide);
    assert.deepEqual(await linesOf(hand), [said.iceRule, said.holeRule]);
    await hand.page.locator(".meeting button").click();
    assert.deepEqual(await linesOf(hand), []);
    await hand.keys("Escape");
    await hand.start(colours);
    assert.deepEqual(await linesOf(hand), [said.colourRule, said.spareRule]);
    await hand.keys("?");
    assert.deepEqual(await hand.page.locator("dialog li").allTextContents(), [said.iceRule, said.colourRule, said.spareRule]);
    await hand.shoot(`mechanics help ${tag}`);
  });
}

test("a party plays a level with mechanics, and the projector explains and replays it", async (t) => {
  const party = await hostParty(t, { pack: "mechanics.pwpack" });
  const [control, screen] = await Promise.all([party.control, party.screen].map((link) => open(t, "desktop", { address: link })));
  const guest = await open(t, "phone", { address: party.join });
  await guest.page.getByLabel("Your name").fill("Ann");
  await guest.button("Join").click();
  await control.button("Open Round 1").click();
  await screen.page.getByText(words.holeRule).waitFor();
  await control.page.getByText("Ready: 1 of 1").waitFor();
  await screen.shoot("mechanics lobby");
  await control.button("Start the Round").click();
  await guest.settle();
  assert.deepEqual(await linesOf(guest), [words.iceRule, words.holeRule]);
  assert.deepEqual(await missingSprites(guest), []);
  await guest.shoot("mechanics guest");
  await guest.keys("d", "d", "d", "d");
  await screen.page.getByText(/Moves 4/).waitFor();
  await screen.settle();
  await screen.shoot("mechanics replay");
  await screen.until(() => document.querySelector('.board [href="#hole"]').style.opacity === "0");
  assert.deepEqual(await missingSprites(screen), []);
  assert.deepEqual([control, screen, guest].flatMap(({ trouble }) => trouble), []);
});
