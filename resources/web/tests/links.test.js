// sharing_test (C++) writes the links, with what each must be read as.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checksum, readLevelLink } from "../player/shell/level_link.js";
import { open, words } from "./chromium.js";
import { mechanicsPath, pack, pagePath, samplesFolder } from "./samples.js";
import { serve } from "./server.js";

const links = JSON.parse(readFileSync(resolve(samplesFolder, "links.json"), "utf8"));
const [marked, , , withoutHints] = links;
const onPage = (hash) => `${pathToFileURL(pagePath)}${hash}`;

/** With a right checksum. */
function madeUp(facts, packed, form = 1) {
  const body = `level=${form}.${Buffer.from(JSON.stringify(facts)).toString("base64url")}.${packed}`;
  return `#${body}.${checksum(body)}`;
}

test("the page reads each link as core meant it", () => {
  assert.ok(links.length > 5);
  for (const { hash, level, allowsHints } of links) {
    const read = readLevelLink(hash);
    [level, read.level].forEach((each) => each?.features?.sort((a, b) => `${a.cell}${a.is}`.localeCompare(`${b.cell}${b.is}`)));
    assert.deepEqual(read, { level: { ...level, kind: "sokoban", id: "", key: read.level?.key }, allowsHints });
  }
});

test("a link of the first form keeps its meaning, also at the end of a sentence", () => {
  const { level } = readLevelLink("#level=1.WzcsNCw1LDMsMSwiTm9vayIsIkFubiIsIk1pbmQgdGhlIGNvcm5lci4iXQ.AJJIJSJxUaJJJJaL.c298fe65).");
  assert.deepEqual([level.title, level.board, level.solution], ["Nook", ["__####_", "###--##", "#@$--.#", "#######"], "rrudr"]);
});

test("a link that is cut or changed anywhere is refused", () => {
  const { hash } = marked;
  for (let at = "#level".length; at < hash.length; at += 1) {
    assert.deepEqual(readLevelLink(hash.slice(0, at)), { problem: "linkDamaged" });
    const changed = hash.slice(0, at) + (hash[at] === "a" ? "b" : "a") + hash.slice(at + 1);
    assert.deepEqual(readLevelLink(changed), { problem: "linkDamaged" });
  }
});

test("a right checksum does not excuse wrong values", () => {
  const facts = [3, 1, 0, 0, 1, "", "", ""];
  assert.deepEqual(readLevelLink(madeUp(facts, "mD")).level.board, ["@$."]);
  const wrong = [[0, 4], [0, 0], [0, "3"], [1, 1e9], [1, -1], [2, 0.5], [5, {}], [7, null]]
    .map(([place, value]) => madeUp(Object.assign([...facts], { [place]: value }), "m" + (value === 4 ? "" : "D")));
  for (const hash of [...wrong, madeUp(facts, "mC"), madeUp(facts, "2D"), madeUp({}, "mD"), madeUp([], "mD")]) {
    assert.deepEqual(readLevelLink(hash), { problem: "linkDamaged" });
  }
});

test("a link's mechanics are checked, and are part of its key", () => {
  const linkWith = (groups, spare = 0) => readLevelLink(madeUp([3, 1, 0, 0, 1, "", "", "", spare, groups], "mD", 2));
  assert.deepEqual(linkWith({ "one-way up": [0] }).level.features, [{ is: "one-way", cell: [0, 0], towards: "up" }]);
  const unlike = [linkWith(null), linkWith({ ice: [1] }), linkWith({ ice: [2] }), linkWith({}, 1)];
  assert.equal(new Set(unlike.map(({ level }) => level.key)).size, 4);
  for (const groups of [{ lava: [1] }, { door: [1] }, { "door pink": [1] }, { ice: [3] }, { ice: ["1"] }, { ice: 1 }, "ice"]) {
    assert.deepEqual(linkWith(groups), { problem: "linkDamaged" }, JSON.stringify(groups));
  }
});

test("a link with mechanics plays on a page that has them, and any other page says why not", async (t) => {
  const { hash } = links.find(({ level }) => level.title === "Slide");
  const hand = await open(t, "phone", { address: onPage(hash) });
  await hand.page.getByText(words.linkNeedsMechanics).waitFor();
  await hand.page.goto(`${pathToFileURL(mechanicsPath)}${hash}`);
  await hand.settle();
  await hand.keys("d", "d", "d", "d");
  await hand.expectWin();
});

for (const device of ["desktop", "phone"]) {
  test(`on a ${device}, a linked level is won apart from the pack, and leads on to it`, async (t) => {
    const hand = await open(t, device, { address: onPage(marked.hash) });
    const { page } = hand;
    await hand.settle();
    assert.deepEqual(marked.level.board, pack.levels[0].board);
    assert.equal(await page.locator("main h1").textContent(), marked.level.title);
    assert.equal(await page.locator("main img").count(), 0);
    await hand.shoot("link");
    await hand.keys("a", "a", "s");
    await page.reload();
    await hand.settle();
    await hand.keys("d", "d");
    await hand.expectWin();
    await page.locator(".outcome").getByRole("button", { name: words.allLevels }).click();
    await page.waitForSelector(".card");
    assert.equal(await page.locator(".card.solved, .playtest").count(), 0);
    const stored = await page.evaluate("Object.keys(localStorage)");
    assert.deepEqual(stored.filter((name) => name.includes(pack.levels[0].key)), []);
    await page.goBack();
    await hand.settle();
  });
}

test("a site fetches nothing for a link, and keeps its rewards and its rule on hints to itself", async (t) => {
  const server = await serve(samplesFolder);
  t.after(server.close);
  const hand = await open(t, "desktop", { address: `${server.address}/site/${marked.hash}` });
  await hand.settle();
  await hand.button(words.hint).waitFor();
  await hand.keys("a", "a", "s", "d", "d");
  await hand.expectWin();
  assert.equal(await hand.page.locator(".message").count(), 0);
  assert.deepEqual(server.asked.filter((path) => !["/site/index.html", "/site/worker.js"].includes(path)), []);
  await hand.page.goto(onPage(withoutHints.hash));
  await hand.settle();
  assert.equal(await hand.button(words.hint).count(), 0);
});

for (const [locale, tag] of [["en-US", "en"], ["zh-CN", "zh-Hans"], ["zh-TW", "zh-Hant"]]) {
  test(`a bad link says what is wrong in ${tag}, and leads on to the pack`, async (t) => {
    const hand = await open(t, "phone", { locale });
    const said = pack.languages[tag];
    for (const [problem, hash] of Object.entries({
      linkTooLong: `#level=1.${"A".repeat(70_000)}`,
      linkNewer: marked.hash.replace("=1.", "=3."),
      linkDamaged: marked.hash.slice(0, -12),
    })) {
      await hand.page.goto(onPage(hash));
      await hand.page.getByText(said[problem]).waitFor();
      assert.equal(said[problem] === words[problem], tag === "en");
    }
    await hand.shoot(`bad link ${tag}`);
    await hand.button(said.allLevels).click();
    await hand.page.waitForSelector(".card");
    assert.deepEqual(hand.trouble, []);
  });
}
