import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Playthrough } from "../player/rules/attempt.js";
import { open } from "./chromium.js";
import { firefox, webkit } from "./engines.js";
import { eavesdrop, hostParty } from "./hosting.js";
import { centreOf, slotsOf, winSwap, winTable, winTray } from "./winning.js";

const sees = (hand, text) => hand.page.getByText(text).first().waitFor();

async function guestOf(context, party, name, { team, device = "phone" } = {}) {
  const hand = await open(context, device, { address: party.join, prepare: eavesdrop });
  await hand.page.getByLabel("Your name").fill(name);
  await (team && hand.page.getByLabel("Team").selectOption(team));
  await hand.shoot("party door");
  await hand.button("Join").click();
  return hand;
}

/** The level and the game that a guest is playing. */
async function roundAt(hand) {
  await hand.settle();
  const { state: { rounds, go }, game } = await hand.page.evaluate("heard");
  const { file } = rounds.find(({ index }) => index === go?.round) ?? rounds[0];
  const { levels: [level] } = await hand.page.evaluate(async (address) => (await fetch(address)).json(), file);
  return { level, game: go && new Playthrough(level, game.attempt).game };
}

async function plan(control, rounds) {
  async function choose(label, index, value) {
    const menu = control.page.locator(".plan .row").nth(index).getByLabel(label, { exact: true });
    if (await menu.inputValue() !== value) {
      await menu.selectOption(value);
    }
    await control.until(([at, field, chosen]) => `${window.heard.controls.plan.rounds[at][field]}` === chosen,
      [index, label.toLowerCase(), value]);
  }
  for (const [index, [level, pace]] of rounds.entries()) {
    if (index >= 3) {
      await control.button("Add a Round").click();
    }
    await choose("Level", index, `${level}`);
    await choose("Pace", index, pace);
  }
}

async function startRound(control, number, screen) {
  await control.button(`Open Round ${number}`).click();
  await sees(control, "Ready: 2 of 2");
  await screen.shoot("party lobby");
  await control.button("Start the Round").click();
}

test("a whole party is played behind nginx, through a reload and a kill", async (context) => {
  const party = await hostParty(context, { isBehindNginx: true });
  const [control, screen] = await Promise.all([party.control, party.screen].map((address) =>
    open(context, "desktop", { address, prepare: eavesdrop })));
  await screen.page.locator(".door .code path[d^=M]").waitFor();
  const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: await screen.page.screenshot() });
  assert.equal(String(scanned).trim(), party.join);

  await plan(control, [[1, "countdown"], [0, "countdown"], [2, "together"], [3, "own"], [2, "own"]]);
  await control.page.getByLabel("Teams, with commas between").fill("Red, Blue");
  await control.keys("Tab");
  const hostile = "<img src=x>=1";
  const guests = [await guestOf(context, party, hostile, { team: "Red" }), await guestOf(context, party, "王芳", { team: "Blue" })];
  const [first, second] = guests;
  await Promise.all([sees(screen, hostile), sees(screen, "王芳"), sees(second, "You are in, 王芳!")]);
  assert.equal(await first.page.evaluate("isSecureContext"), false);
  await Promise.all([screen.shoot("party gathering"), control.shoot("party controls"), second.shoot("party waiting")]);

  await startRound(control, 1, screen);
  for (const guest of guests) {
    const { level, game } = await roundAt(guest);
    await Promise.all([guest.shoot("party swap"), screen.shoot("party live")]);
    await winSwap(guest, level, game);
  }
  await Promise.all([sees(first, "Place 1 of 2"), sees(second, "Place 2 of 2"), sees(screen, "The winning attempt")]);
  await Promise.all([screen.shoot("party results"), second.shoot("party result")]);

  await startRound(control, 2, screen);
  await Promise.all(guests.map((guest) => guest.settle()));
  await first.keys("ArrowDown", "ArrowUp", "ArrowRight");
  await first.until(() => window.heard.ack?.go === window.heard.game.go && window.heard.ack.heard === 3);
  await first.page.reload();
  await first.settle();
  assert.match(await first.counters(), /Moves 3/);
  assert.deepEqual([control, screen, ...guests].flatMap(({ trouble }) => trouble), []);
  await party.kill();
  await sees(second, "No connection");
  await second.keys("ArrowRight", "ArrowRight");
  await party.start();
  await first.keys("ArrowRight");
  await Promise.all([sees(first, /Moves 4.*Place 2/), sees(second, /Moves 2.*Place 1/)]);

  await startRound(control, 3, screen);
  for (const guest of guests) {
    const slots = await slotsOf(guest, (await roundAt(guest)).level);
    await guest.until(() => window.heard.hand?.pieces.length === 3);
    await Promise.all([guest.shoot("party together"), screen.shoot("party together")]);
    const [one, two, three] = await guest.page.evaluate("heard.hand.pieces");
    for (const piece of [one, three, two]) {
      await guest.drag(await centreOf(guest, '.place[value="0"]'), slots[piece]);
      await guest.until((own) => !window.heard.hand.pieces.includes(own) || window.heard.state.builtIn, piece);
    }
  }
  await sees(screen, "Built together in");

  await control.button("Open Round 4").click();
  await first.button("Play").first().waitFor();
  await first.shoot("party own pace");
  await Promise.all([first.button("Play").first().click(), second.button("Play").last().click()]);
  const [table, tray] = await Promise.all(guests.map(roundAt));
  table.game.play(table.game.uprightDeal());
  const side = (200 * (await first.boxOf(".board")).width) / table.game.table.width;
  await winTable({ ...first, liftOf: () => (side < 100 ? 26 + side / 2 : 0) }, table.game);
  await winTray(second, tray.level, tray.game);
  await Promise.all(guests.map((guest) => sees(guest, "Points: 2750")));
  await control.button("End the Round").click();
  await control.page.locator("dialog .primary").click();
  await control.button("Show the Podium").click();
  await Promise.all([screen, ...guests].map((hand) => sees(hand, "Cake is served")));
  await Promise.all([screen.shoot("party podium"), first.shoot("party end"), control.shoot("party controls at the end")]);

  const [download] = await Promise.all([control.page.waitForEvent("download"), control.button("Export Results").click()]);
  const csv = readFileSync(await download.path(), "utf8");
  assert.match(csv, /"<img src=x>=1","Red",2750,3,[\d.]+,1000,750,3,1000,,/);
  assert.match(csv, /"王芳","Blue",2750,3,[\d.]+,750,1000,3,,1000,/);
});

test("the controls need their secret, and mind the door", async (context) => {
  const party = await hostParty(context);
  const guessed = await open(context, "phone", { address: party.screen.replace("screen#", "control#") });
  await sees(guessed, "This link is not complete");
  const control = await open(context, "phone", { address: party.control, prepare: eavesdrop });
  await control.page.getByLabel("Approve names").click();
  await control.until(() => window.heard.controls.approvesNames);
  const guest = await guestOf(context, party, "Rude");
  await sees(guest, "The organiser will let you in shortly.");
  await control.page.locator(".requests input").fill("Polite");
  await control.keys("Enter");
  await guest.until(() => window.heard.state.guest.name === "Polite");
  await control.shoot("party controls");
  await control.button("Let In").click();
  await sees(guest, "You are in, Polite!");
  await control.page.locator(".guests").getByText("Remove").click();
  await control.page.locator("dialog .primary").click();
  await sees(guest, "taken you out");
});

test("what the host says has the types that the pages expect", () => {
  const [source, types] = [resolve(process.env.WEB_SAMPLES, "party_messages"), new URL("../party/types", import.meta.url)];
  const messages = JSON.parse(readFileSync(`${source}.json`, "utf8"));
  const typeOf = ({ type, next }) => (type !== "state" ? "FromHost" : next ? "ScreenState" : "GuestState");
  // As literals, so that a field too many is an error too. The last line wants every type to have been recorded.
  writeFileSync(`${source}.ts`, [`import { FromHost, GuestState, ScreenState } from ${JSON.stringify(fileURLToPath(types))};`,
    ...messages.map((message, index) => `const message${index}: ${typeOf(message)} = ${JSON.stringify(message)};`),
    `const all: Record<FromHost["type"], 1> = ${JSON.stringify(Object.fromEntries(messages.map(({ type }) => [type, 1])))};`,
  ].join("\n"));
  execFileSync("npx", ["tsc", "--noEmit", "--strict", "--skipLibCheck", "--target", "es2022", "--moduleResolution", "bundler",
    "--module", "es2022", `${source}.ts`], { stdio: "inherit" });
});

/** Gives one of the controls' commands with no page, and waits until it has been accepted. */
async function command({ control }, message) {
  const [address, secret] = control.replace("party.test", "127.0.0.1").split("control#");
  const line = `${address}line/${await (await fetch(`${address}line`, { method: "POST" })).text()}`;
  const body = [{ type: "hello", role: "control", secret }, message].map((each) => JSON.stringify(each)).join("\n");
  await fetch(line, { method: "POST", body });
  for (let news = ""; !news.includes('"isAccepted":true');) {
    news = await (await fetch(line)).text();
    assert.ok(news && !news.includes('"isAccepted":false'));
  }
}

test("a guest with no socket plays, keeps unsent moves, and comes back in other browsers", async (context) => {
  const party = await hostParty(context, { isBehindNginx: true });
  const first = await open(context, "phone", { address: party.join, prepare: "window.WebSocket = class { close() {} };" });
  await first.page.getByLabel("Your name").fill("Ann");
  await first.button("Join").click();
  const code = (await first.page.locator(".own-code").textContent()).match(/\d{6}/)[0];
  await command(party, { type: "plan", plan: { rounds: [{ level: 0, pace: "own" }], teams: ["Red", "Blue"] } });
  await first.button("Blue").waitFor();
  await first.shoot("party late team");
  await first.button("Blue").click();
  await command(party, { type: "next", step: 0 });
  await first.button("Play").click();
  await first.settle();
  await first.page.route("**/line/*", (route) => route.abort());
  await first.keys("ArrowDown", "ArrowUp", "ArrowRight");
  await sees(first, "No connection");
  await first.page.addInitScript("window.WebSocket = function () { throw new Error('Not allowed'); };");
  await first.page.goto("about:blank");
  await first.page.unroute("**/line/*");
  await first.page.goto(party.join);
  await first.settle();
  assert.match(await first.counters(), /Moves 3/);
  await first.keys("ArrowRight");
  await sees(first, "Blue: place 1");

  const second = await open(context, "phone", { address: party.join });
  await second.page.getByLabel("Your name").fill("ann");
  await second.page.getByLabel("Team").selectOption("Red");
  await second.button("Join").click();
  await second.page.getByLabel("Your code").fill("1");
  await second.keys("Enter");
  await sees(second, "That is not the code.");
  await second.shoot("party name taken");
  await second.page.getByLabel("Your code").fill(code);
  await second.keys("Enter");
  await Promise.all([sees(second, "Points: 1000"), sees(first, "playing elsewhere")]);

  await second.page.evaluate("localStorage.clear()");
  await command(party, { type: "door", isOpen: false });
  await second.page.reload();
  await second.button("I Was Here Before").click();
  await second.page.getByLabel("Your name").fill("Ann");
  await second.button("Ask the Organiser").click();
  await sees(second, "request 1 is yours");
  await second.shoot("party asking");
  await command(party, { type: "settle", claim: 1, isGranted: true });
  await sees(second, "Points: 1000");
});

test("a page notices a break that closes no socket", async (context) => {
  const party = await hostParty(context);
  const screen = await open(context, "desktop", { address: "about:blank", prepare: eavesdrop });
  await screen.page.clock.install();
  await screen.page.goto(party.screen);
  await screen.until(() => window.heard.state);
  party.signal("SIGSTOP");
  await screen.page.clock.runFor(5000);
  const warning = await screen.page.locator(".offline").textContent();
  party.signal("SIGCONT");
  assert.match(warning, /No connection/);
  await screen.page.locator(".offline:empty").waitFor({ state: "attached" });
});

for (const launch of [firefox, webkit]) {
  test(`a guest joins and wins in ${launch.name}`, async (context) => {
    const [party, browser] = [await hostParty(context), await launch()];
    context.after(browser.close);
    async function until(script) {
      for (let left = 300; !(await browser.run(`Boolean(${script})`)); left -= 1) {
        assert.ok(left > 0, script);
        await sleep(100);
      }
    }
    const control = await open(context, "desktop", { address: party.control });
    await browser.go(party.join.replace("party.test", "127.0.0.1"));
    await until("document.querySelector('input')");
    await browser.run("(document.querySelector('input').value = 'Guest', document.querySelector('form button').click())");
    await control.button("Open Round 1").click();
    await sees(control, "Ready: 1 of 1");
    await control.button("Start the Round").click();
    await until("document.querySelector('.board[style*=transform]')");
    for (const key of ["d", "d"]) {
      await browser.press(key);
    }
    await until("document.body.textContent.includes('Points: 1000')");
  });
}
