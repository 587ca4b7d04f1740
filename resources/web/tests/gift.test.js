import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, words } from "./chromium.js";
import { eavesdrop, hostParty } from "./hosting.js";
import { giftPack, giftPath } from "./samples.js";
import { centreOf, slotsOf, winTray } from "./winning.js";

const address = pathToFileURL(giftPath).href;
const [level] = giftPack.levels;
const small = level.choices.find(({ cells }) => cells.length === 4);
const listen = `window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { notes.push(this.frequency.value); start.call(this, at); };`;

/** Whether the real picture is on show as an image. */
const showsPicture = (page) => page.locator("img:visible").evaluateAll((images, sources) =>
  images.some(({ src }) => sources.includes(src)), [level, ...level.choices].map(({ picture }) => giftPack.pictures[picture]));

test("a gift opens at once, keeps its picture back, and then shows it before its message", async (t) => {
  assert.doesNotMatch(readFileSync(giftPath, "utf8"), /We are going|example\.org\/\?a/);
  const hand = await open(t, "phone", { address, prepare: listen });
  const { page } = hand;
  await hand.settle();
  await page.getByText("Open me").waitFor();
  assert.equal(await hand.button(words.showPicture).or(hand.button(words.reference)).count(), 0);
  await hand.shoot("gift");
  await hand.button(words.ranking).click();
  await page.getByText(words.noScores).waitFor();
  assert.equal(await page.locator(".message").count(), 0);
  await hand.keys("Escape");
  await page.goBack();
  await page.locator(".cover img").waitFor();
  assert.equal(await showsPicture(page), false);
  await hand.shoot("wrapped");

  await hand.start(0);
  await hand.button("4 pieces").click();
  await page.locator('[aria-pressed="true"]:text("4 pieces")').waitFor();
  await hand.settle();
  await page.clock.install();
  await winTray(hand, small);
  const middle = await centreOf(hand, ".finale img");
  assert.ok(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).matches(".finale img"), middle));
  assert.equal(await page.locator(".message").count(), 0);
  await page.clock.runFor(3000);
  await page.getByText("<b>We are going to 巴黎").waitFor();
  assert.equal(await page.getByRole("link").getAttribute("href"), "https://example.org/?a&b");
  const [picture, said] = [await hand.boxOf(".finale"), await hand.boxOf(".outcome")];
  assert.ok(picture.y + picture.height <= said.y + 1 && !(await page.locator("dialog").isVisible()));
  await hand.shoot("unwrapped");
  assert.deepEqual(await page.evaluate("[1320, 1047].map((hertz) => notes.includes(hertz))"), [true, true]);

  await hand.askForRanking();
  await page.locator("dialog .own").waitFor();
  await hand.keys("Escape");
  await hand.button("6 pieces").click();
  await page.locator('[aria-pressed="true"]:text("6 pieces")').waitFor();
  await hand.button(words.ranking).click();
  await page.getByText(words.noScores).waitFor();
  await page.locator("dialog").getByText("We are going to").waitFor();
  await page.goBack();
  await page.locator(".card.solved .cover img").waitFor();
  assert.equal(await showsPicture(page), true);
  assert.deepEqual(hand.trouble, []);
});

test("a room that builds a mystery together gets its picture and its message, and not before", async (t) => {
  const party = await hostParty(t, { pack: "gift.pwpack" });
  const [control, screen] = await Promise.all([party.control, party.screen].map((link) => open(t, "desktop", { address: link })));
  const guest = await open(t, "phone", { address: party.join, prepare: eavesdrop });
  await guest.page.getByLabel("Your name").fill("Ann");
  await guest.button("Join").click();
  await control.page.getByLabel("Pace", { exact: true }).selectOption("together");
  await control.page.getByLabel("Attempts").waitFor({ state: "hidden" });
  await control.button("Open Round 1").click();
  await control.page.getByText("Ready: 1 of 1").waitFor();
  assert.equal(await guest.page.locator(".round img, .message").count(), 0);
  await control.button("Start the Round").click();
  await guest.settle();
  const file = await guest.page.evaluate("fetch(heard.state.rounds[0].file).then((answer) => answer.text())");
  assert.doesNotMatch(file, /We are going|example\.org/);
  const slots = await slotsOf(guest, JSON.parse(file).levels[0]);
  await Promise.all([guest.shoot("party mystery"), screen.shoot("party mystery")]);
  assert.equal(await screen.page.locator(".message").count(), 0);
  await guest.until(() => window.heard.hand?.pieces.length > 0);
  const first = await centreOf(guest, '.place[value="0"]');
  // The host deals at random, so the first piece is tried in each slot of the hand.
  for (let tries = 0; !(await guest.page.evaluate("heard.state.builtIn")); tries += 1) {
    assert.ok(tries < 100);
    const pieces = await guest.page.evaluate("heard.hand.pieces");
    await guest.drag(first, slots[pieces[tries % pieces.length] ?? 0]);
    await guest.page.waitForTimeout(50);
  }
  await Promise.all([guest, screen].map(({ page }) => page.getByText("<b>We are going to 巴黎").waitFor()));
  await guest.page.locator(".round img").waitFor();
  await Promise.all([guest.shoot("party unwrapped"), screen.shoot("party unwrapped")]);
});

test("a push sounds, until a mute that outlasts the page", async (t) => {
  const hand = await open(t, "desktop", { prepare: listen });
  await hand.start(0);
  await hand.keys("a", "a", "s", "d");
  await hand.until(() => window.notes.includes(196));
  assert.equal(await hand.page.evaluate("notes.length"), 2);
  await hand.button(words.mute).click();
  await hand.page.reload();
  await hand.settle();
  await hand.keys("d");
  await hand.expectWin();
  await hand.shoot("won");
  assert.deepEqual(await hand.page.evaluate("notes"), []);
});
