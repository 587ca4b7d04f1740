// The projector's page and the controls' page, against the real host.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { open } from "./chromium.js";
import { hostParty } from "./hosting.js";

const sees = (hand, text) => hand.page.getByText(text).first().waitFor();
const longName = "欧阳锋的超级无敌拼图大师队长";

/** Guests with no page, whose sockets are `guests` in this one. Each has the last it `heard` of each type. */
async function arrive(hand, messages) {
  for (const message of messages) {
    await hand.page.evaluate((first) => new Promise((done) => {
      const socket = new WebSocket(`ws://${location.host}/socket`);
      const secret = String((window.guests ??= []).push(socket)).padStart(32, "0");
      socket.heard = {};
      socket.say = (said) => socket.send(JSON.stringify(said));
      socket.onopen = () => [{ type: "hello", role: "guest", secret }, first].forEach(socket.say);
      socket.onmessage = ({ data }) => done((socket.heard[JSON.parse(data).type] = JSON.parse(data)));
    }), typeof message === "string" ? { type: "join", name: message, team: "Rde" } : message);
  }
}

const play = (hand, guest, steps) => hand.page.evaluate(([socket, moves]) => window.guests[socket].say({ type: "play",
  go: window.guests[socket].heard.game.go, from: 0, events: moves.map((move) => [0, "move", move]) }), [guest, steps]);

/** Each name is whole, and large enough for the back of a room. */
async function expectLegible(screen) {
  const faults = await screen.page.locator(".name").evaluateAll((names) => names.filter((name) =>
    name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 8 || name.clientWidth < 100
    || parseFloat(getComputedStyle(name).fontSize) < 17).map((name) => name.textContent));
  assert.deepEqual(faults, []);
}

/** A relay on loopback that can fall silent without closing anything, as a Wi-Fi does. */
async function relayTo(context, address) {
  const relay = { isSilent: false };
  const server = createServer((near) => {
    const far = connect(new URL(address).port, "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) {
      from.on("data", (data) => relay.isSilent || to.write(data)).on("error", () => null).on("close", () => to.destroy());
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close());
  return Object.assign(relay, { address: Object.assign(new URL(address), { port: server.address().port }).href });
}

// They mostly wait, for a countdown or a heartbeat.
describe("what the room and the organiser see", { concurrency: true }, () => {
  test("a clicker runs the show, in which names are legible and places and doors move", async (context) => {
    const folder = join(process.env.WEB_SAMPLES, "doors");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "pack.json"), JSON.stringify({ format: "puzzlewright-pack", formatVersion: 2, levels: [{
      kind: "sokoban", board: ["#######", "#@$  .#", "#     #", "#######"],
      features: [{ is: "switch", cell: [3, 1], colour: "red" }, { is: "door", cell: [5, 2], colour: "red" }] }] }));
    const party = await hostParty(context, { pack: "doors" });
    const screen = await open(context, "desktop", { address: party.presenter, viewport: { width: 1024, height: 768 },
      prepare: `window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (notes += 1);
        window.moved = []; addEventListener("transitionrun", ({ target, propertyName }) =>
          moved.push([propertyName, target.querySelector(".name")?.textContent ?? target.getAttribute("href")].join()));` });
    /** A press is ignored until the step before has been seen. */
    async function pressUntil(key, selector) {
      for (let left = 100; !(await screen.page.locator(selector).isVisible()); left -= 1) {
        assert.ok(left > 0, selector);
        await screen.keys(key);
        await screen.page.waitForTimeout(200);
      }
    }
    await arrive(screen, ["Ann", longName, "Maximiliane Wolkenstein"]);
    await sees(screen, longName);
    await pressUntil("PageDown", ".lobby-scene");
    await pressUntil("Space", ".countdown-scene, .race-scene");
    await pressUntil("ArrowRight", ".question");
    await screen.keys("PageUp");
    await screen.page.locator(".question").waitFor({ state: "hidden" });
    await screen.until(() => window.guests.every(({ heard }) => heard.game) && window.notes > 0);
    await play(screen, 0, [3, 1, 2, 2, 2]);
    await sees(screen, "Moves 5");
    await play(screen, 1, [2, 2, 2]);
    await screen.until(() => window.moved.includes("transform,Ann"));
    await expectLegible(screen);
    await pressUntil("PageDown", ".results-scene");
    await screen.until(() => window.moved.includes("clip-path,#door-red"));
    await expectLegible(screen);
    await screen.keys("m");
    assert.equal(screen.page.url(), party.presenter.split("#")[0]); // The room sees it.
    await screen.page.reload();
    assert.equal(await screen.button("Mute").getAttribute("aria-pressed"), "true");
    await pressUntil("PageDown", ".podium-scene");
    assert.equal(await screen.page.locator('.step[data-place="1"] .name').textContent(), longName);
    await expectLegible(screen);
    await screen.keys("f");
    await screen.until(() => document.fullscreenElement);
    assert.deepEqual(screen.trouble, []);
  });

  test("the screen follows the party to another address", async (context) => {
    const party = await hostParty(context);
    const screen = await open(context, "desktop", { address: party.presenter,
      prepare: "WebSocket = class extends WebSocket { constructor(to) { window.line = super(to); } };" });
    const url = party.join.replace("party.test", "127.0.0.1");
    await sees(screen, "Space: next");
    // Only the window can choose another address, so its news is put in here.
    await screen.page.evaluate((data) => window.line.dispatchEvent(new MessageEvent("message", { data })),
      JSON.stringify({ type: "invitation", url, address: "", code: [] }));
    await screen.page.waitForURL(`${url}screen`);
    await sees(screen, "Space: next");
  });

  test("the controls show only what the host has accepted", async (context) => {
    const party = await hostParty(context);
    const relay = await relayTo(context, party.control);
    const control = await open(context, "desktop", { address: relay.address });
    const field = (label) => control.page.getByLabel(label, { exact: true }).first();
    const shows = (label, value) => control.until(([name, wanted]) =>
      document.querySelector(`[aria-label="${name}"]`)?.value === wanted, [label, value]);
    await field("Attempts").fill("99");
    await control.button("Add a Round").click({ delay: 150 }); // The host answers between the press and the release.
    await control.page.getByLabel("Level", { exact: true }).nth(3).waitFor();
    await shows("Attempts", "9");
    await field("Attempts").fill("50");
    await control.keys("Enter");
    assert.equal(await field("Attempts").inputValue(), "9");

    relay.isSilent = true;
    await field("The door is open").click();
    assert.equal(await field("The door is open").isChecked(), true);
    await sees(control, "No connection");
    assert.equal(await field("Approve names").isDisabled(), true);
    relay.isSilent = false;
    await field("Approve names").click();
    await control.until(() => document.querySelectorAll(".guests .check :checked").length === 2);
  });

  test("a phone minds the door, and asks before it does harm", async (context) => {
    const party = await hostParty(context);
    const control = await open(context, "phone", { address: party.control });
    const { page } = control;
    const answer = (name) => page.locator("dialog").getByRole("button", { name }).click();
    const guestHas = (guest, key, value) => control.until(([at, name, wanted]) =>
      window.guests[at].heard.state.guest?.[name] === wanted, [guest, key, value]);
    const teams = page.getByLabel("Teams, with commas between");
    await teams.fill("Rde, Blue");
    await page.getByLabel("Approve names").click();
    await page.locator(".guests .check :checked").nth(1).waitFor();
    await arrive(control, ["Maximiliane Wolkenstein"]);
    const name = page.locator(".requests input");
    assert.deepEqual(await name.evaluate((input) => [input.value, input.scrollWidth <= input.clientWidth,
      input.getBoundingClientRect().bottom + scrollY < innerHeight]), ["Maximiliane Wolkenstein", true, true]);
    await name.fill("Maxi");
    await control.button("Let In").click({ delay: 150 });
    await guestHas(0, "status", "admitted");
    await guestHas(0, "name", "Maxi");
    await teams.fill("Red, Blue");
    await control.keys("Enter");
    await guestHas(0, "team", "Red");

    await page.locator(".guests").getByRole("button", { name: "Remove" }).click();
    await sees(control, "Remove Maxi?");
    await answer("Remove");
    await guestHas(0, "status", "removed");
    await control.button("Let Back In").click();
    await guestHas(0, "status", "admitted");
    await arrive(control, [{ type: "claim", name: "Maxi", code: "" }]);
    await sees(control, "still connected elsewhere");
    await control.button("Allow").click();
    await guestHas(1, "name", "Maxi");

    await page.getByLabel("Level", { exact: true }).first().selectOption("2");
    await page.getByLabel("Pace").first().selectOption("together");
    await page.getByLabel("Attempts").first().waitFor({ state: "hidden" });
    await control.button("Open Round 1").click();
    await control.button("Start the Round").dblclick({ delay: 60 });
    await control.button("End the Round").click();
    await answer("Cancel");
    assert.equal(await page.evaluate("guests[1].heard.state.phase"), "playing");
    await control.button("End the Round").click();
    await answer("End the Round");
    await control.button("Open Round 2").waitFor();
    assert.deepEqual(control.trouble, []);
  });
});
