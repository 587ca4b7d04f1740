import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox, webkit } from "./engines.js";
import { pack, samplesFolder } from "./samples.js";
import { serve } from "./server.js";
import { centreOf, dealOf, winSwap, winTable, winTray } from "./winning.js";

const table = pack.levels.findIndex((level) => level.hasTable);

for (const engine of [firefox, webkit]) {
  test(`${engine.name} draws, zooms, resumes and wins every kind of level`, async (t) => {
    const server = await serve(samplesFolder);
    t.after(server.close);
    const browser = await engine();
    t.after(browser.close);
    async function until(script) {
      for (let left = 300; !(await browser.run(`Boolean(${script})`)); left -= 1) {
        assert.ok(left > 0, script);
        await sleep(100);
      }
    }
    const shows = (selector) => until(`document.querySelector('${selector}')`);
    const hand = {
      ...browser,
      boxOf: (selector) => browser.run(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`),
      settle: () => shows(".stage:not([aria-busy=true]) .board[style*=transform]"),
    };
    async function start(index, path = "page.html") {
      await browser.go("about:blank");
      await browser.go(`${server.address}/${path}`);
      await shows(".card");
      await browser.run(`[Math.random = () => 0, document.querySelector('.card[value="${index}"]').click()].length`);
      await hand.settle();
      await sleep(200);
      if (process.env.SCREENSHOTS) {
        writeFileSync(`${process.env.SCREENSHOTS}/${engine.name} ${index}.png`, await browser.picture(), "base64");
      }
    }

    for (const keys of ["aas", "dd"]) {
      await start(0);
      await browser.press("h");
      await shows(".arrow");
      for (const key of keys) {
        await browser.press(key);
      }
    }
    await shows(".outcome h2");
    for (const [index, win] of [[1, winTray], [2, winSwap], [table, (_, level) => winTable(hand, dealOf(level))]]) {
      await start(index);
      // Many shades: a picture is drawn.
      await until(`((pen) => {
        document.querySelectorAll(".board canvas").forEach((tile, at) => pen.drawImage(tile, 50 * at, 0, 50, 150));
        return new Set(pen.getImageData(0, 0, 300, 150).data).size;
      })(document.createElement("canvas").getContext("2d")) > 30`);
      await win(hand, pack.levels[index]);
      await shows(".outcome h2");
    }

    await start(3, "site/");
    const { width } = await hand.boxOf(".board");
    await browser.wheel(await centreOf(hand, ".stage"), -300);
    await until(`document.querySelector(".board").getBoundingClientRect().width > ${1.2 * width}`);
  });
}
