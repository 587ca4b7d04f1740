import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Playthrough } from "../player/rules/attempt.js";
import { open, words } from "./chromium.js";
import { hostParty } from "./hosting.js";
import { pack, pagePath, samplesFolder } from "./samples.js";
import { serve } from "./server.js";

const aidsIn = async ({ page }, level = pack.levels[0]) => new Playthrough(level,
  JSON.parse(await page.evaluate((key) => localStorage[key], `puzzlewright.2.game.${level.key}`))).tally.aids;

/** The sample page with another first level, under the host's own policy if it has one. */
async function openWith(t, device, changes, policy = "") {
  const level = { ...pack.levels[0], solution: "", par: undefined, notes: "", title: "", ...changes };
  const data = JSON.stringify({ ...pack, levels: [level, pack.levels[3]], warnsOfLoss: false }).replaceAll("<", "\\u003c");
  const html = readFileSync(pagePath, "utf8").replace(/(?<=id="pack">).*?(?=<\/script>)/s, () => data);
  const server = await serve(samplesFolder, (_, response) =>
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy }).end(html));
  t.after(server.close);
  const hand = await open(t, device, { address: `${server.address}/#1` });
  await hand.settle();
  return { ...hand, level };
}

async function expectHintFromWorker(hand) {
  await hand.button(words.hint).click();
  await hand.page.locator(".ring").waitFor();
  assert.deepEqual([hand.page.workers().length, hand.trouble], [1, []]);
}

test("a page that is one file on the disk seeks its hints in a worker", async (t) => {
  const hand = await open(t, "desktop");
  await hand.start(0);
  await expectHintFromWorker(hand);
  await hand.shoot("hint");
  assert.deepEqual(await aidsIn(hand), ["hint"]);
});

test("so does a guest's page", async (t) => {
  const party = await hostParty(t, { flags: ["--playtest"], pack: "page.pwpack" });
  const [control, guest] = await Promise.all([party.control, party.join].map((address) => open(t, "desktop", { address })));
  await guest.page.getByLabel("Your name").fill("Ann");
  await guest.button("Join").click();
  const hints = control.page.getByLabel("Hints").first();
  if (!(await hints.isChecked())) {
    await hints.click();
  }
  await hints.and(control.page.locator(":checked")).waitFor(); // The tick comes when the host has accepted it.
  await control.button("Open the Levels").click();
  await guest.button("Play").first().click();
  await guest.settle();
  await expectHintFromWorker(guest);
});

test("on small cells a hint is large, also where the host forbids workers", async (t) => {
  const board = ["@", "", "---$----.", ...Array(17).fill("")].map((row) => row.padEnd(30, "-"));
  const hand = await openWith(t, "phone", { board }, "worker-src 'none'");
  await hand.button(words.hint).click();
  await hand.page.locator(".ring").waitFor();
  await hand.page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))");
  await hand.shoot("small hint");
  const [{ width: all }, { width }] = [await hand.boxOf(".board"), await hand.boxOf(".arrow")];
  assert.ok(all / 30 < 14 && width > 30, `${all} ${width}`);
});

test("a lost game is no hint, and what is taken back can be brought back, but not once play has gone on", async (t) => {
  const hand = await openWith(t, "desktop", {});
  const { button, keys, counters } = hand;
  await keys("s", "a", "w", "d", "h");
  await button("Take Back 3").waitFor();
  assert.deepEqual(await aidsIn(hand), ["warning"]);
  await keys("d");
  assert.equal(await button("Take Back 3").count(), 0);
  await keys("h");
  await button("Take Back 4").click();
  assert.match(await counters(), /Moves 1 /);
  await hand.shoot("taken back");
  await button(words.bringBack).click();
  assert.match(await counters(), /Moves 5 /);
  await keys("z", "z", "y");
  assert.match(await counters(), /Moves 4 /);
  await keys("h");
  await button("Take Back 3").click();
  await keys("d");
  assert.equal(await button(words.bringBack).count(), 0);
});

test("a search that finds nothing marks no aid, and does not call the game lost", async (t) => {
  // The last box can never be pushed into the corner, which only trying every place of the others would show.
  const board = ["@", "-$-$-$-$-$-$-$-$", "", "-.-.-.-.-.-.-.", "", "", "-".repeat(59) + "."].map((row) => row.padEnd(60, "-"));
  const hand = await openWith(t, "desktop", { board, features: [{ is: "one-way", cell: [58, 6], towards: "left" },
    { is: "one-way", cell: [59, 5], towards: "up" }] });
  await hand.keys("d", "h");
  await hand.page.getByText(words.noHint).waitFor();
  assert.deepEqual(await aidsIn(hand, hand.level), []);
});
