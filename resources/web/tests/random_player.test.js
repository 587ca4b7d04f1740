// Plays at random with every control, and must then still be able to finish. RANDOM_RUNS=200 plays that many seeds,
// from RANDOM_FROM on. Every 21 seeds go through all levels, and every 126 with each device and each way to finish.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { clamp, middleOf, minus } from "../player/rules/geometry.js";
import { Random } from "../player/rules/random.js";
import { devices, open } from "./chromium.js";
import { cuts, cutsPage, gameOf, slide } from "./cuts.js";
import { finish, pinch } from "./finishing.js";
import { pack, pagePath } from "./samples.js";
import { mapOf } from "./winning.js";

const { RANDOM_RUNS, RANDOM_FROM = 0 } = process.env;
const seeds = RANDOM_RUNS ? Array.from({ length: Number(RANDOM_RUNS) }, (_, index) => Number(RANDOM_FROM) + index) : [22, 29];
const [actionCount, patience] = [RANDOM_RUNS ? 80 : 20, 60_000];

const plainPage = pathToFileURL(pagePath).href;
const games = [...cuts.slice(0, 16).map((level, index) => [level, `${cutsPage}#${index + 1}`]),
  // Sokoban, a swap, and three with pieces that look the same.
  ...[0, 2, 3, 4, pack.levels.length - 1].map((index) => [pack.levels[index], `${plainPage}#${index + 1}`])];
const keys = [..."nnbxxecuovhhrrtzz126+-0?wasd", "Enter", "Enter", "Space", "Escape", "Tab", "Shift+Tab", "Shift+X", "Shift+R",
  "Shift+ArrowLeft", "Shift+ArrowDown", "Backspace"];

/** What a player might do. Each draws its own random numbers. */
function actionsOf(hand, level, random) {
  const { page } = hand;
  const oneOf = (items) => items[random.below(items.length)];
  const pointIn = ({ x, y, width, height }) => ({ x: x + random.between(0, width), y: y + random.between(0, height) });
  const boxesOf = async (selector) =>
    (await page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON())))
      .filter(({ x, y, width }) => width > 0 && x >= 0 && y >= 0);
  async function anywhere() {
    const { table, groups } = await gameOf(hand, level);
    const [stage] = await boxesOf(".stage");
    const places = await boxesOf(oneOf([".stage", ".stage, .reference, .sorting, .tray-head", ".place", ".place, .holder"]));
    const { x, y } = table && places.length === 0 ? (await mapOf(hand, table))(middleOf(oneOf(groups).bounds))
      : pointIn(oneOf(places) ?? stage);
    return { x: clamp(x, 0, page.viewportSize().width - 1), y: clamp(y, stage.y, page.viewportSize().height - 1) };
  }
  const key = () => hand.keys(oneOf(keys));
  const drag = async () => hand.drag(await anywhere(), await anywhere());
  const button = async () => hand.drag(middleOf(oneOf(await boxesOf("footer .tool, .jigsaw .tool, .holder, .notice .text"))));
  return {
    key, drag, button,
    keys: () => key().then(key).then(key),
    buttons: () => button().then(button),
    tap: async () => hand.drag(await anywhere()),
    zoom: async () => pinch(hand, await anywhere(), random.between(0.4, 3)),
    async keyDuringDrag() {
      const points = [await anywhere(), await anywhere(), await anywhere()];
      await hand.moveAlong(points[0], points[1]);
      await key();
      await (hand.hasTouch ? hand.touch("touchMove", points[2]) : page.mouse.move(points[2].x, points[2].y));
      await (hand.hasTouch && random.below(2) ? hand.touch("touchCancel") : hand.letGo());
    },
    async join() {
      const game = await gameOf(hand, level);
      if (!game.table) {
        return drag();
      }
      const piece = random.below(level.cells.length);
      await slide(hand, game, piece, minus(game.groupOf(oneOf(level.neighbours[piece])).offset, game.groupOf(piece).offset));
    },
    async upheaval() {
      const { width, height } = page.viewportSize();
      await oneOf([key, key, () => page.reload(), () => page.setViewportSize({ width: height, height: width })])();
    },
  };
}

/** Back into the level, and out of any dialog. */
async function returnToGame({ page, keys: press }, address) {
  if ((await page.locator("dialog[open]").count()) > 0) {
    await press("Escape");
  }
  if (page.url() !== address || (await page.locator(".stage").count()) === 0) {
    await page.waitForTimeout(100);
    await page.goto(address);
    await page.waitForSelector(".board[style*=transform]");
  }
}

/** How many pixels of the board change when all is painted anew, as it is for another colour scheme. */
async function stalePixels({ page, settle }, colorScheme = "light") {
  const shoot = async () => (await page.locator(".stage").screenshot({ scale: "css",
    style: ".notice, .carried, .reference, dialog, dialog::backdrop, .stage::after { visibility: hidden }" })).toString("base64");
  const before = await shoot();
  for (const scheme of [colorScheme === "dark" ? "light" : "dark", colorScheme]) {
    await page.emulateMedia({ colorScheme: scheme }).then(settle);
  }
  return page.evaluate(async (shots) => {
    const [first, second] = await Promise.all(shots.map(async (shot) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${shot}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    }));
    return first.filter((value, index) => Math.abs(value - second[index]) > 60).length;
  }, [before, await shoot()]);
}

for (const seed of seeds) {
  const [level, address] = games[seed % games.length];
  const round = Math.floor(seed / games.length) + (seed % games.length);
  const [device, usesKeys] = [Object.keys(devices)[round % 3], round % 2 === 1];
  const name = cuts.includes(level) ? level.title : level.kind;
  test(`seed ${seed}: ${name}, ${device}, finished by ${usesKeys ? "keys" : "pointer"}`, async (t) => {
    const [hand, random, done] = [await open(t, device, { address }), new Random(seed), []];
    /** The watchdog: a page that hangs answers nothing. */
    async function watched(what, action) {
      let timer;
      done.push(what);
      const bark = new Promise((_, fail) => (timer = setTimeout(() => fail(new Error(`It hangs after ${done}`)), patience)));
      await Promise.race([action().then(() => hand.page.evaluate("0")), bark]).finally(() => clearTimeout(timer));
      assert.deepEqual(hand.trouble, [], `after ${done}`);
    }
    await hand.settle();
    const actions = Object.entries(actionsOf(hand, level, random));
    for (let left = actionCount; left > 0; left -= 1) {
      const [name, action] = actions[random.below(actions.length)];
      await watched(name, () => action().then(() => returnToGame(hand, address)));
    }
    await hand.settle();
    await returnToGame(hand, address);
    assert.equal(await hand.page.locator(".band, .carried:not(.chosen)").count(), 0, "Something is left over from a drag.");
    assert.equal(await hand.page.evaluate("visualViewport.scale"), 1, "The page itself is zoomed.");
    if (level.kind !== "sokoban") {
      await hand.settle();
      const stale = await stalePixels(hand, devices[device].colorScheme);
      assert.ok(stale < 100, `${stale} pixels were out of date.`);
    }
    const isWon = await finish(hand, level, usesKeys, { random, watched }).finally(() => hand.shoot(`random ${seed}`));
    assert.ok(isWon);
  });
}
