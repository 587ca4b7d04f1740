// Frame times and canvas memory of a jigsaw in Chromium. Arguments: puzzlewright-cli, a photo, and how many pieces.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { freshAttempt, Playthrough } from "../player/rules/attempt.js";
import { middleOf, minus } from "../player/rules/geometry.js";
import { slideMove } from "../player/rules/table_game.js";

const [cli, photo, pieces = "1000"] = process.argv.slice(2);
const devices = {
  desktop: { viewport: { width: 1920, height: 1080 } },
  "slow phone": { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 },
};

/** Runs in the page. */
function watch([name, attempt]) {
  const [canvases, create] = [[], document.createElement.bind(document)];
  localStorage.setItem(name, attempt);
  document.createElement = (tag) => (tag === "canvas" ? canvases[canvases.push(create(tag)) - 1] : create(tag));
  Object.assign(window, { times: [], peak: 0 });
  requestAnimationFrame(function note(time) {
    window.times.push(time);
    window.peak = Math.max(window.peak, canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0));
    requestAnimationFrame(note);
  });
}

/** With the upper half of the picture done. */
function halfDone(level) {
  const played = new Playthrough(level, freshAttempt(level, 1));
  const { game } = played;
  for (let piece = 0; piece < level.cells.length / 2; piece += 1) {
    const corner = game.table && minus(middleOf(game.table), middleOf(game.cut.picture));
    played.record([0, "move", ...(corner ? slideMove(piece, minus(corner, game.groupOf(piece).offset)) : [piece, piece])]);
  }
  return played;
}

async function measure(browser, path, name) {
  const [level] = JSON.parse(readFileSync(path, "utf8").match(/id="pack">(.*?)<\/script>/s)[1]).levels;
  const [{ game, attempt }, device] = [halfDone(level), devices[name]];
  const page = await browser.newPage(device);
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(watch, [`puzzlewright.2.game.${level.key}`, JSON.stringify(attempt)]);
  await session.send("Emulation.setCPUThrottlingRate", { rate: device.hasTouch ? 4 : 1 });
  const settled = () => sleep(200).then(() => page.waitForSelector(".stage[aria-busy=false]"));
  const began = performance.now();
  await page.goto(`${pathToFileURL(path)}#1`);
  await settled();
  const report = (task, figures) => console.log([level.hasTable ? "table" : "tray", name, task, figures].join("\t"));
  report("opening", `${Math.round(performance.now() - began)} ms`);

  /** Sixty a second, as a hand sends them, whether or not the page keeps up. */
  async function stream(count, sendStep) {
    const sent = [];
    for (let step = 0, began = performance.now(); step < count; step += 1) {
      sent.push(sendStep(step));
      await sleep(Math.max(0, began + ((step + 1) * 1000) / 60 - performance.now()));
    }
    await Promise.all(sent);
  }
  const wheel = (count, at, deltaY) =>
    stream(count, () => session.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...at, deltaX: 0, deltaY }));
  async function gesture(count, pointsAt, button = "left") {
    await stream(count + 2, (step) => {
      const [phase, points] = [step === 0 ? 0 : step <= count ? 1 : 2, pointsAt(Math.min(step, count) / count)];
      return device.hasTouch
        ? session.send("Input.dispatchTouchEvent", { type: ["touchStart", "touchMove", "touchEnd"][phase],
          touchPoints: phase === 2 ? [] : points.map((point, id) => ({ ...point, id })) })
        : session.send("Input.dispatchMouseEvent",
          { type: ["mousePressed", "mouseMoved", "mouseReleased"][phase], ...points[0], button, clickCount: 1 });
    });
  }
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const processorTime = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "TaskDuration").value;
  async function timed(task, work) {
    const spentBefore = await processorTime();
    await page.evaluate("times.length = 0");
    await work();
    await settled();
    const times = await page.evaluate("times");
    const frames = times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
    const figures = [0.5, 0.95, 1].map((share) => frames[Math.ceil(share * frames.length) - 1].toFixed(1));
    const spent = Math.round((await processorTime()) - spentBefore);
    report(task, [...figures, ((times.at(-1) - times[0]) / frames.length).toFixed(1), spent].join("\t"));
  }
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  const middle = middleOf(await boxOf(".stage"));
  const circling = (from, radius) => (share) =>
    [{ x: from.x + radius * Math.sin(12 * share), y: from.y - radius * (1 - Math.cos(12 * share)) / 2 }];
  async function zoom(factor) {
    const spread = (share) => 50 * factor ** (share - 0.5);
    if (device.hasTouch) {
      await gesture(40, (share) => [-1, 1].map((side) => ({ x: middle.x + side * spread(share), y: middle.y })));
    }
    await wheel(device.hasTouch ? 0 : 40, middle, -11 * Math.log(factor));
    await settled();
  }
  const pan = (share) => circling(middle, 140)(share).flatMap((point) => [point, { x: point.x + 30, y: point.y }]);
  /** In the window. */
  async function find(piece) {
    const [box, { table }, at] = [await boxOf(".board"), game, game.centreOf(piece)];
    return { x: box.x + ((at.x - table.x) * box.width) / table.width, y: box.y + ((at.y - table.y) * box.height) / table.height };
  }
  async function drag(from) {
    const before = await page.locator(".counters").textContent();
    await gesture(40, (share) => [level.hasTable ? circling(from, 60)(share)[0]
      : { x: from.x + (middle.x - from.x) * share, y: from.y + (middle.y + 110 - from.y) * share }]);
    if (parseInt(before.slice(6)) === parseInt((await page.locator(".counters").textContent()).slice(6))) {
      throw new Error("The drag made no move.");
    }
    await page.keyboard.press("z");
  }

  await timed("zooming", () => zoom(4).then(() => zoom(1 / 4)).then(() => zoom(4)));
  await timed("panning", () => gesture(150, pan, "right"));
  if (level.hasTable) {
    const fromMiddle = async (piece) => minus(await find(piece), middle);
    const loose = game.groups[0].pieces[0];
    for (const [task, piece] of [["dragging half the picture", Math.floor(level.cells.length / 4)], ["dragging a piece", loose]]) {
      for (let way = await fromMiddle(piece), left = 60; Math.hypot(way.x, way.y) > 70 && left > 0; left -= 1) {
        await page.keyboard.press(Math.abs(way.x) > Math.abs(way.y) ? "ad"[+(way.x > 0)] : "ws"[+(way.y > 0)]);
        await sleep(60);
        way = await fromMiddle(piece);
      }
      await settled();
      await timed(task, async () => {
        for (let round = 0; round < 3; round += 1) {
          await drag(await find(piece));
        }
      });
    }
  } else {
    await page.keyboard.press("0");
    await settled();
    const place = middleOf(await boxOf('.place[value="0"]'));
    await timed("dragging a piece", () => drag(place).then(() => drag(place)).then(() => drag(place)));
    await timed("scrolling the tray", async () => {
      for (let swipe = 0; swipe < 6; swipe += 1) {
        await (device.hasTouch ? gesture(15, (share) => [{ x: 340 - 300 * share, y: place.y }]) : wheel(15, place, 60));
      }
    });
  }
  report("canvases", `${Math.round((await page.evaluate("peak")) / 2 ** 20)} MiB at most`);
  await page.close();
}

const folder = mkdtempSync(`${tmpdir()}/frames`);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
try {
  console.log("Milliseconds from frame to frame: median, 95th percentile, most, mean; then the page's processor time in all");
  for (const mode of ["tray", "table"]) {
    execFileSync(cli, ["cut", photo, "--pieces", pieces, "--mode", mode, "-o", `${folder}/${mode}.html`]);
    for (const name of Object.keys(devices)) {
      await measure(browser, `${folder}/${mode}.html`, name);
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
