import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, words } from "./chromium.js";
import { hostParty } from "./hosting.js";
import { pack, samplesFolder } from "./samples.js";
import { winSwap } from "./winning.js";

const comment = "<img src=x> 太难\n& yet fair";

const evidenceOf = (packName, ...paths) => JSON.parse(execFileSync(join(samplesFolder, "../../bin/puzzlewright-cli"),
  ["playtests", join(samplesFolder, packName), ...paths, "--json"]));

async function rate(hand, stars) {
  await hand.button(`${stars} of 5 stars`).click();
  await hand.page.getByLabel(words.comment, { exact: true }).fill(comment);
  await hand.shoot("feedback");
  await hand.button(words.save).click();
}

test("a tester's file holds the attempts that were won, given up and left", async (context) => {
  const hand = await open(context, "phone");
  const offer = hand.button(`${words.savePlaytest}…`);
  assert.equal(await offer.count(), 0);
  await hand.start(0);
  await hand.keys("ArrowDown", "ArrowLeft", "r");
  await hand.page.goBack();
  await hand.start(2);
  await winSwap(hand, pack.levels[2]);
  await hand.expectWin();
  await hand.page.goBack();
  await hand.page.reload();
  await offer.click();
  await hand.page.getByLabel(words.playtestName).fill("王芳");
  await hand.shoot("playtest");
  const [download] = await Promise.all([hand.page.waitForEvent("download"), hand.button(words.save).click()]);
  assert.match(download.suggestedFilename(), /\.pwplay$/);
  const { levels, testers } = evidenceOf("page.pwpack", await download.path(), await download.path());
  assert.deepEqual(levels.slice(0, 3).map(({ attempts, solved, restarts, leftHere }) => [attempts, solved, restarts, leftHere]),
    [[1, 0, 1, 0], [0, 0, 0, 0], [1, 1, 0, 1]]);
  assert.deepEqual([testers, levels[0].losses[0].box, levels[2].pieces.length, hand.trouble], [1, [2, 2], 6, []]);
});

test("a file has the comment, the warning and the attempt that is going on", async (context) => {
  const hand = await open(context, "phone");
  await hand.start(0);
  await hand.keys("ArrowDown", "ArrowLeft");
  await hand.page.getByText(words.lost).waitFor();
  await hand.shoot("warning");
  await hand.button(words.takeBackLoss).click();
  assert.match(await hand.counters(), /Moves 1 /);
  await hand.keys("ArrowLeft");
  await hand.button(words.feedback).click();
  assert.equal(await hand.page.locator(".board").isVisible(), false);
  await rate(hand, 4);
  await hand.page.locator(".board").waitFor();
  await hand.page.goBack();
  await hand.page.reload();
  await hand.button(`${words.savePlaytest}…`).click();
  const [download] = await Promise.all([hand.page.waitForEvent("download"), hand.button(words.save).click()]);
  const [{ feedback, goingOn, gaveUp, losses: [loss] }] = evidenceOf("page.pwpack", await download.path()).levels;
  assert.deepEqual([feedback[0].rating, feedback[0].comment, goingOn, gaveUp], [4, comment, 1, 0]);
  assert.deepEqual([loss.announced, loss.unnoticedMilliseconds, hand.trouble], [2, null, []]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path(), "utf8")).boards,
    { [pack.levels[0].key]: pack.levels[0].board });
});

test("a hosted playtest takes comments, and no page words it as a contest", async (context) => {
  const party = await hostParty(context, { flags: ["--playtest"] });
  const [control, screen] = await Promise.all([party.control, party.screen].map((address) =>
    open(context, "desktop", { address })));
  const tester = await open(context, "phone", { address: party.join });
  async function expectNoContest(moment) {
    for (const [name, hand] of Object.entries({ control, screen, tester })) {
      await hand.shoot(`playtest ${moment} ${name}`);
      assert.doesNotMatch(await hand.page.locator("main").innerText(),
        /\b(round|place|point|win|podium|overall|team|guest|counts)/i);
    }
  }
  await tester.page.getByLabel("Your name").fill("王芳");
  await tester.button("Join").click();
  await screen.page.getByText("Testers: 1").waitFor();
  await expectNoContest("door");
  await control.button("Open the Levels").click();
  await tester.button("Play").first().click();
  await tester.settle();
  await tester.keys("ArrowRight");
  await tester.button("Stop").click();
  await tester.page.locator("dialog").getByRole("button", { name: "Stop" }).click();
  await tester.button(`${words.feedback}…`).click();
  await rate(tester, 2);
  await tester.page.getByText("& yet fair").waitFor();
  await expectNoContest("playing");
  await control.button("Close the Levels").click();
  await control.page.locator("dialog .primary").click();
  await tester.page.getByText("You did not play this level.").first().waitFor();
  await expectNoContest("closed");
  await control.button("End the Playtest").click();
  await screen.page.locator(".door").waitFor({ state: "detached" });
  await expectNoContest("over");
  const [{ feedback }] = evidenceOf("party.pwpack", join(party.folder, readdirSync(party.folder)[0])).levels;
  assert.deepEqual(feedback.map(({ name, rating, comment: text }) => [name, rating, text]), [["王芳", 2, comment]]);
  assert.deepEqual([control, screen, tester].flatMap(({ trouble }) => trouble), []);
});
