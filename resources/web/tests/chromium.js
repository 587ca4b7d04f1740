import assert from "node:assert/strict";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Playthrough } from "../player/rules/attempt.js";
import { pack, pagePath } from "./samples.js";

export const words = pack.languages.en;
export const devices = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  "phone on its side": { viewport: { width: 760, height: 360 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
};
export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--host-resolver-rules=MAP party.test 127.0.0.1", "--no-proxy-server"] });

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A page in a browser of its own, which closes with the test. */
export async function open(test, name, { address = pathToFileURL(pagePath).href, prepare = "", ...settings } = {}) {
  const context = await browser.newContext({ locale: "en-US", ...devices[name], ...settings });
  test.after(() => context.close());
  await context.addInitScript(`Math.random = () => 0; ${prepare}`); // The first deal.
  return openTab(context, name, address);
}

/** With a hand that is a mouse or a finger, as the device has it. */
export async function openTab(context, name, address) {
  const [page, trouble, { hasTouch }] = [await context.newPage(), [], devices[name]];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => /^(file:|data:|blob:|http:..(127|party.test))/.test(request.url()) || trouble.push(request.url()));
  await page.goto(address);
  const session = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });

  const hand = {
    page, hasTouch, touch, trouble, session,
    boxOf: (selector) => page.locator(selector).first().boundingBox(),
    button: (label) => page.getByRole("button", { name: label, exact: true }),
    counters: () => page.locator(".counters").textContent(),
    async moveAlong(first, ...rest) {
      await (hasTouch ? touch("touchStart", first) : page.mouse.move(first.x, first.y).then(() => page.mouse.down()));
      for (const point of rest) {
        await (hasTouch ? touch("touchMove", point) : page.mouse.move(point.x, point.y));
      }
    },
    letGo: () => (hasTouch ? touch("touchEnd") : page.mouse.up()),
    drag: (...points) => hand.moveAlong(...points).then(hand.letGo),
    async keys(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    },
    async settle() {
      await page.waitForSelector(".board[style*=transform]");
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
      await page.waitForSelector(".stage:not([aria-busy=true])");
    },
    /** Playwright's own way of waiting needs eval, which the page forbids. */
    async until(holds, argument) {
      for (let left = 400; !(await page.evaluate(holds, argument)); left -= 1) {
        assert.ok(left > 0, String(holds));
        await page.waitForTimeout(50);
      }
    },
    async start(index) {
      await page.locator(`.card[value="${index}"]`).click();
      await hand.settle();
    },
    /** As it would go on after a reload. */
    async savedGame(level) {
      const text = await page.evaluate((key) => localStorage.getItem(key), `puzzlewright.2.game.${level.key}`);
      return JSON.parse(text) && new Playthrough(level, JSON.parse(text)).game;
    },
    /** Red, green and blue. */
    async colourAt({ x, y }) {
      const shot = (await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).toString("base64");
      return page.evaluate(async (data) => {
        const [image, pen] = [new Image(), document.createElement("canvas").getContext("2d")];
        image.src = `data:image/png;base64,${data}`;
        await image.decode();
        pen.drawImage(image, 0, 0);
        return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
      }, shot);
    },
    shoot: (what) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name} ${what}.png` }),
    /** From the words that follow a win. */
    askForRanking: () => page.locator(".outcome").getByRole("button", { name: words.ranking }).click(),
    async expectWin() {
      await page.getByRole("heading", { name: words.solved }).waitFor();
      assert.deepEqual(await page.evaluate("[scrollX, scrollY, document.body.scrollWidth <= innerWidth]"), [0, 0, true]);
      assert.deepEqual(trouble, []);
    },
  };
  return hand;
}
