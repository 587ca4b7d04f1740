// What a page keeps of attempts, as the designer's tools and a player's own file see it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, words } from "./chromium.js";
import { pack, samplesFolder } from "./samples.js";

const solution = ["a", "a", "s", "d", "d"];
const stored = ({ page }) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)
  .map(([name, text]) => [name.replace("puzzlewright.", ""), JSON.parse(text)]).filter(([, value]) => value !== null)));
const savedGameOf = async (hand) => (await stored(hand))[`2.game.${pack.levels[0].key}`];
const leave = (hand) => hand.page.goBack().then(() => hand.page.waitForSelector(".card"));

async function save(hand, what) {
  await hand.button(`${what}…`).click();
  await hand.shoot(what);
  const [download] = await Promise.all([hand.page.waitForEvent("download"), hand.button(words.save).click()]);
  return download.path();
}

async function load(hand, buffer, outcome = words.progressLoaded) {
  await hand.button(`${words.progress}…`).click();
  const [chooser] = await Promise.all([hand.page.waitForEvent("filechooser"), hand.button(`${words.load}…`).click()]);
  await chooser.setFiles({ name: "a.pwprogress", mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
  await hand.page.locator("dialog[open]").waitFor({ state: "detached" });
  await hand.page.getByText(outcome).waitFor();
}

test("a log only grows, through a hint, restarts, reloads and Undo past a restart", async (t) => {
  const [hand, files] = [await open(t, "desktop"), []];
  let before = [];
  async function visit(play) {
    await hand.start(0);
    await play();
    await leave(hand);
    files.push(await save(hand, words.savePlaytest));
    const { attempts } = JSON.parse(readFileSync(files.at(-1), "utf8"));
    assert.deepEqual(attempts.map(({ events }) => events.slice(0, before.length)), [before]);
    before = attempts[0].events;
    await hand.page.reload();
  }
  await visit(() => hand.keys("h").then(() => hand.page.waitForSelector(".arrow")));
  await visit(() => hand.keys("a", "a", "s", "r"));
  await visit(async () => {
    await hand.keys("s", "a", "z", "z", "z");
    assert.match(await hand.counters(), /Moves 3 /);
    await hand.keys("z");
    assert.match(await hand.counters(), /Moves 2 /);
  });
  await visit(() => hand.keys("s", "d", "d"));
  const { levels: [level] } = JSON.parse(execFileSync(join(samplesFolder, "../../bin/puzzlewright-cli"),
    ["playtests", join(samplesFolder, "page.pwpack"), ...files, "--json"]));
  assert.deepEqual([level.attempts, level.solved, level.gaveUp, level.restarts, level.losses.length], [1, 1, 0, 1, 1]);
});

test("a new player has a clock and aids of their own, and the first one's game is kept", async (t) => {
  const hand = await open(t, "phone");
  const { button, keys, page } = hand;
  await hand.start(0);
  await keys("a", "h");
  await page.waitForSelector(".arrow");
  await keys("r", "d");
  assert.equal(await button(words.bringBack).count(), 0, "it would discard the move");
  await keys("z");
  await page.reload();
  const first = await savedGameOf(hand);
  await button(words.newPlayer).waitFor();
  await hand.shoot("new player");
  await button(words.newPlayer).click();
  assert.equal(await button(words.undo).isEnabled(), false);
  await keys(...solution);
  const values = await stored(hand);
  const [[score], [left, won]] = ["1.ranking", "2.log"].map((name) => values[`${name}.${pack.levels[0].key}`]);
  assert.deepEqual([score.aids, left.id, won.id === first.id, won.events.length], [[], first.id, false, 5]);

  await page.reload();
  await button(words.ranking).click();
  assert.deepEqual(await page.locator("th").allTextContents(), ["", words.name, words.moves, words.pushes, words.time]);
  assert.deepEqual((await page.locator("td").allTextContents()).slice(2, 4), ["5", "2"]);
  await hand.shoot("ranking");
  await page.reload();
  await button(words.switchGame).click();
  await keys("z");
  assert.match(await hand.counters(), /Moves 1 /);
  assert.equal((await savedGameOf(hand)).id, first.id);
});

test("loading progress adds to what is here, however often, and a damaged file adds nothing", async (t) => {
  const prepare = "navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)";
  const [home, away] = [await open(t, "phone", { prepare }), await open(t, "desktop")];
  for (const [hand, detour, unfinished] of [[home, [], ["a"]], [away, ["d", "a"], ["d", "d"]]]) {
    await hand.start(0);
    await hand.keys(...detour, ...solution, "r", ...unfinished);
    await leave(hand);
  }
  assert.equal(await home.page.evaluate("asked"), 1, "lasting storage is asked for");
  const [file, before] = [readFileSync(await save(home, words.progress), "utf8"), await stored(away)];
  await load(away, file.replace('"events":[', '"events":[null,'), words.progressDamaged);
  await load(away, file.replace('"version":1', '"version":2'), words.progressNewer);
  assert.deepEqual(await stored(away), before);
  await load(away, file);
  const merged = await stored(away);
  await load(away, file);
  assert.deepEqual(await stored(away), merged);
  assert.deepEqual(merged[`1.ranking.${pack.levels[0].key}`].map((score) => score.moves).sort(), [5, 7]);

  await away.start(0);
  assert.match(await away.counters(), /Moves 2 /);
  await away.button(words.switchGame).click();
  await away.keys(...solution.slice(1));
  await leave(away);
  await load(home, readFileSync(await save(away, words.progress)));
  await home.start(0);
  assert.match(await home.counters(), /Moves 2 /, "its own game was won elsewhere, and the other is left");
  assert.equal((await stored(home))[`1.ranking.${pack.levels[0].key}`].length, 3);
});

test("a double tap on a card makes no move", async (t) => {
  const hand = await open(t, "phone");
  await hand.start(0);
  const { x, y, width, height } = await hand.boxOf(".board");
  const floor = { x: x + width * 2.5 / 7, y: y + height * 1.5 / 4 };
  await leave(hand);
  await hand.page.locator(".card").first().evaluate((card, at) => Object.assign(card.style,
    { position: "fixed", zIndex: 1, left: `${at.x - 20}px`, top: `${at.y - 20}px` }), floor);
  /** The events' own times decide, so a slow machine does not. */
  async function tap(timestamp) {
    await hand.session.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, touchPoints: [floor] });
    await hand.session.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, touchPoints: [] });
  }
  const now = Date.now() / 1000;
  await tap(now);
  await hand.settle();
  await tap(now + 0.2);
  assert.match(await hand.counters(), /Moves 0 /);
  await tap(now + 0.8);
  assert.match(await hand.counters(), /Moves 1 /);
});
