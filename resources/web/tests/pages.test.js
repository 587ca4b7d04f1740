import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, words } from "./chromium.js";
import { pagePath, samplesFolder, sitePack } from "./samples.js";
import { serve } from "./server.js";

const solution = ["a", "a", "s", "d", "d"];

test("Back leads to the levels, from a link and after the next level", async (t) => {
  const hand = await open(t, "desktop", { address: `${pathToFileURL(pagePath)}#1` });
  await hand.settle();
  await hand.keys(...solution);
  await hand.button(words.nextLevel).click();
  await hand.page.waitForSelector(".tray");
  await hand.page.reload();
  await hand.page.goBack();
  await hand.page.waitForSelector(".card.solved");
});

test("levels are found by number and by title", async (t) => {
  const { page } = await open(t, "phone");
  const found = async (text) => {
    await page.getByLabel(words.search).fill(text);
    return page.$$eval(".card", (cards) => cards.map((card) => Number(card.value) + 1));
  };
  assert.deepEqual([await found("7"), await found(" 拼图 IMG"), await found("nothing")], [[7], [1], []]);
  await page.getByText(words.noMatch).waitFor();
  assert.deepEqual([await found("Level 1"), await found("#1"), await found("第1关")], [[1, 10, 11, 12], [1], [1]]);
  await found("level 1");
  await page.keyboard.press("Enter");
  await page.waitForURL(/#1$/);
});

test("the page speaks the browser's language until another is chosen, and passes over malformed tags", async (t) => {
  const prepare = 'Object.defineProperty(navigator, "languages", { value: ["C", "en@posix", "", "zh_TW"] })';
  const { page } = await open(t, "desktop", { prepare });
  await page.getByLabel("語言").selectOption("zh-Hans");
  await page.reload();
  await page.getByLabel("语言").waitFor();
});

for (const [cause, settings] of Object.entries({
  "scripts are off": { javaScriptEnabled: false },
  "the browser is too old": { prepare: "delete window.HTMLDialogElement" },
})) {
  test(`the page says what it needs when ${cause}`, async (t) => {
    const { page, shoot } = await open(t, "phone", settings);
    await page.getByText("Safari 15.4").first().waitFor();
    await shoot("fallback");
    assert.equal(await page.locator("p[lang]:visible").count(), 3);
  });
}

test("the snippet shows one level in the pack's look, and tells its page of the win", async (t) => {
  const server = await serve(samplesFolder);
  t.after(server.close);
  const hand = await open(t, "desktop", { address: `${server.address}/host.html` });
  const frame = hand.page.frameLocator("iframe");
  await hand.page.evaluate('addEventListener("puzzlewright:win", (event) => (window.won = event.detail))');
  await hand.page.evaluate("document.body.style.height = '3000px'");
  await frame.locator(".cover").hover();
  await hand.page.mouse.wheel(0, 60);
  await hand.until(() => scrollY > 0);
  await hand.shoot("doorway");
  await frame.getByRole("button", { name: words.play }).click();
  await frame.locator(".stage").focus();
  assert.equal(await frame.getByRole("button", { name: words.allLevels }).count(), 0);
  assert.equal(await frame.getByRole("button", { name: words.hint }).count(), 0);
  assert.equal(await frame.getByText("Well done").count(), 0);
  await hand.keys("Escape", ...solution);
  await frame.getByText("Well done").waitFor();
  assert.equal(await frame.getByText("All done").count(), 0);
  await hand.shoot("embedded");
  const { level, moves, pushes } = await hand.page.evaluate("won");
  assert.deepEqual([level, moves, pushes], [1, 5, 2]);
});

test("the last message comes once every level is solved", async (t) => {
  const hand = await open(t, "desktop", { address: `${pathToFileURL(`${samplesFolder}/one level.html`)}#1` });
  await hand.settle();
  await hand.keys(...solution);
  await hand.page.getByText("All done").waitFor();
});

test("a site fetches a level when it is needed, and then plays it offline", async (t) => {
  const server = await serve(samplesFolder);
  t.after(server.close);
  const hand = await open(t, "phone", { address: `${server.address}/site/` });
  const { page } = hand;
  const [, tray, , table] = sitePack.levels;
  assert.equal(await page.locator(".welcome").textContent(), sitePack.look.welcome);
  await hand.until(() => document.querySelector(".head img").naturalWidth > 0);
  await hand.shoot("dressed");
  assert.ok(!server.asked.includes(`/site/${tray.file}`));
  await hand.start(1);
  const needed = ["index.html", tray.file, sitePack.pictures[tray.picture]];
  await hand.until(async (names) => (await Promise.all(names.map((name) => caches.match(name)))).every(Boolean), needed);
  await page.evaluate("navigator.serviceWorker.ready");
  assert.equal(table.file, tray.file, "equal cuts share a file");
  server.close();
  await page.reload();
  await page.getByText("96 left").waitFor();
  await page.goBack();
  await page.locator('.card[value="2"]').click();
  await page.getByText(words.notLoaded).waitFor();
});
