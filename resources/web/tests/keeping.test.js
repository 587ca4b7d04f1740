import assert from "node:assert/strict";
import { test } from "node:test";
import { open, openTab, words } from "./chromium.js";
import { pack } from "./samples.js";
import { slotsOf } from "./winning.js";

const [sokoban, swap] = [0, 2];
const solution = ["a", "a", "s", "d", "d"];
const swapOnce = async (hand) => hand.drag(...(await slotsOf(hand, pack.levels[swap])).slice(0, 2));

test("the clock runs from when a picture is shown, also behind the ranking, but not out of sight", async (t) => {
  const hand = await open(t, "desktop");
  const { page, button } = hand;
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator(".card").nth(swap).click();
  await page.waitForSelector(".board");
  const clockAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return (await hand.counters()).split(" ").at(-1);
  };
  const setHidden = (isHidden) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
  assert.equal(await clockAfter(5500), "0:05");
  await button(words.ranking).click();
  assert.equal(await clockAfter(2000), "0:07");
  await setHidden(true);
  assert.equal(await clockAfter(30_000), "0:07");
  await setHidden(false);
  assert.equal(await clockAfter(1000), "0:08");

  await button(words.close).click();
  await swapOnce(hand);
  assert.equal(await clockAfter(10_000), "0:18");
  await button(words.restart).click();
  await clockAfter(3000);
  await button(words.undo).click();
  assert.equal(await clockAfter(0), "0:21", "to take a restart back wins no time");
});

for (const hearsOfStorage of [true, false]) {
  test(`an older tab that ${hearsOfStorage ? "hears" : "does not hear"} of a newer one's game leaves it whole`, async (t) => {
    const prepare = hearsOfStorage ? "" : 'addEventListener("storage", (event) => event.stopImmediatePropagation())';
    const [older, level] = [await open(t, "desktop", { prepare }), pack.levels[sokoban]];
    await older.start(sokoban);
    const newer = await openTab(older.page.context(), "desktop", older.page.url());
    await newer.settle();
    await newer.keys("d", "d", "s");
    await older.until((key) => localStorage[key]?.includes('"move",3'), `puzzlewright.2.game.${level.key}`);
    await (hearsOfStorage ? older.page.getByText("Moves 3").waitFor() : older.keys("a"));
    assert.match(await older.counters(), /Moves 3/);
    await newer.keys("w");
    await older.until((key) => localStorage[key].includes('"move",1'), `puzzlewright.2.game.${level.key}`);
    await older.keys("Escape");
    await older.page.waitForSelector(".card");
    assert.equal((await older.savedGame(level)).moves, 4);
  });
}

test("a game is brought back after a restart, a slip, another restart and a reload", async (t) => {
  const hand = await open(t, "desktop");
  await hand.start(swap);
  await swapOnce(hand);
  await swapOnce(hand);
  await hand.keys("r");
  await swapOnce(hand);
  await hand.keys("r", "Escape");
  await hand.page.waitForSelector(".card");
  await hand.page.reload();
  await hand.start(swap);
  await hand.button(words.bringBack).click();
  assert.match(await hand.counters(), /Moves 1/);
  await hand.keys("z", "z");
  assert.match(await hand.counters(), /Moves 2/);
});

test("a win is not filed under the last guest's name, and any name can be corrected", async (t) => {
  const hand = await open(t, "desktop");
  const names = () => hand.page.$$eval("table input", (fields) => fields.map((field) => field.value).sort());
  const win = () => hand.keys(...solution).then(hand.expectWin).then(hand.askForRanking);
  await hand.start(sokoban);
  await win();
  await hand.page.keyboard.type("First");
  await hand.button(words.close).click();
  await hand.button(words.playAgain).click();
  await win();
  assert.deepEqual(await names(), ["", "First"]);
  await hand.shoot("second win");
  await hand.button("I am First").click();
  await hand.page.reload();
  await hand.button(words.ranking).click();
  await hand.page.locator("table input").first().fill("Other");
  await hand.page.reload();
  await hand.button(words.ranking).click();
  assert.deepEqual(await names(), ["First", "Other"]);
});

const storages = {
  refused: 'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })',
  full: `for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
  }`,
};
for (const [state, prepare] of Object.entries(storages)) {
  test(`with storage ${state}, the page says so, and keeps games, wins and the language while it is open`, async (t) => {
    const hand = await open(t, "desktop", { prepare });
    await hand.start(sokoban);
    await hand.keys(...solution.slice(0, 2));
    await hand.page.getByText(words.notStored).waitFor();
    await hand.keys("Escape");
    await hand.start(sokoban);
    await hand.keys(...solution.slice(2));
    await hand.expectWin();
    await hand.page.goBack();
    await hand.page.getByLabel(words.language).selectOption("zh-Hans");
    await hand.page.getByLabel("语言").waitFor();
    assert.equal(await hand.page.locator(".card.solved").count(), 1);
  });
}

test("turned pieces are kept and can be taken back, but the layout for an upright phone is no game yet", async (t) => {
  const [hand, level] = [await open(t, "phone"), pack.levels.at(-1)];
  await hand.start(pack.levels.length - 1);
  assert.deepEqual([await hand.savedGame(level), await hand.button(words.undo).isEnabled()], [null, false]);
  await hand.keys("n", "r");
  await hand.page.locator(".carried.chosen").last().waitFor();
  await hand.page.reload();
  await hand.settle();
  assert.deepEqual([(await hand.savedGame(level)).moves, await hand.button(words.undo).isEnabled()], [0, true]);
});
