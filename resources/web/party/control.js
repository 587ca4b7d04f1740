// The organiser's page.
/** @import { Choice, Controls, Invitation, ScreenState } from "./types.js" */
import { download, fill, make, pack, paragraph, textButton, words } from "../player/shell/page.js";
import { present, startPage } from "../player/shell/start.js";
import { GuestList } from "./control_guests.js";
import { planFields } from "./control_rounds.js";
import { checkBox, refill } from "./fields.js";
import { Link } from "./link.js";
import { partyClock, roundName } from "./rounds.js";

/** What the main button does now; empty for nothing. @param {ScreenState} state @param {Controls} controls */
function nextStepOf({ phase }, { opened, plan }) {
  return phase === "lobby" ? words.startRound : phase === "playing" ? words.endRound
    : opened < plan.rounds.length ? fill(words.openRound, opened + 1) : phase === "results" ? words.showPodium : "";
}

/** @param {ScreenState} state @param {number} now */
function statusOf(state, now) {
  const { phase, rounds, live } = state;
  const facts = phase === "lobby" ? [fill(words.readyCount, state.ready, state.online)]
    : phase === "playing"
      ? [partyClock(now, state.startsAt, state.endsAt), fill(words.liveCount, live?.solvers ?? 0, live?.playing ?? 0)]
      : [fill(words.guestCount, state.guestCount)];
  const staged = state.isPlaytest ? [] : rounds.slice(-1);
  return [...staged.map((round) => roundName(round, state)), ...facts].join("  ·  ");
}

startPage(() => {
  /** @type {ScreenState | undefined} */
  let state;
  /** @type {Controls | undefined} */
  let controls;
  /** @type {Choice[]} */
  let choices = [];
  let shownDoor = "";
  const [status, trouble, address] = [make("p", "status"), make("p", "trouble"), make("p", "address")];
  const [door, rounds, search] = [make("div", "line"), make("section"), make("input")];
  const next = textButton("", () => (state?.phase !== "playing" || !state.live?.playing || confirm(words.endMeans))
    && link.send({ type: "next", step: state?.step }), "primary");
  const pause = textButton("", () => link.send({ type: "pause", isOn: !state?.isPaused }));
  const admitAll = textButton(words.admitAll, () => guests.setStatus(guests.waiting, "admitted"), "primary");
  const exportResults = textButton(words.exportResults, () => link.send({ type: "export" }));

  function render() {
    if (!state || !controls) {
      return;
    }
    const [{ isDoorOpen: isOpen }, { approvesNames }] = [state, controls];
    const isDeserted = guests.entries.length === 0 && performance.now() > 45_000;
    const label = nextStepOf(state, controls);
    Object.assign(next, { textContent: label, hidden: !label, disabled: controls.isPreparing });
    Object.assign(pause,
      { textContent: state.isPaused ? words.resume : words.pause, hidden: state.phase !== "playing" });
    exportResults.hidden = state.isPlaytest;
    admitAll.hidden = guests.waiting.length < 2;
    status.textContent = statusOf(state, link.now);
    trouble.textContent = controls.diskTrouble || controls.roundTrouble || (isDeserted ? words.nobodyJoined : "");
    if (shownDoor !== `${isOpen} ${approvesNames}`) {
      shownDoor = `${isOpen} ${approvesNames}`;
      refill(door, checkBox(words.doorOpen, isOpen, (isOn) => link.send({ type: "door", isOpen: isOn, approvesNames })),
        checkBox(words.approveNames, approvesNames,
          (isOn) => link.send({ type: "door", isOpen, approvesNames: isOn })));
    }
  }

  const link = new Link("control", location.hash.slice(1), {
    levels: ({ levels }) => (choices = levels),
    invitation: (/** @type {Invitation} */ { url }) => address.replaceChildren(fill(words.guestsJoinAt, url)),
    state(message) {
      state = message;
      guests.isPlaytest = message.isPlaytest;
      render();
    },
    controls(/** @type {Controls} */ message) {
      // Redrawing for the host's echo of an entry would replace the field that is being typed in.
      const isTyping = rounds.querySelector("input:not([type=checkbox]):focus") && message.opened === controls?.opened;
      controls = message;
      guests.teams = message.plan.teams;
      if (!isTyping) {
        refill(rounds, ...planFields(message, choices, link, Boolean(state?.isPlaytest)));
      }
      guests.draw();
      render();
    },
    roster(message) {
      guests.entries = message.guests;
      guests.draw();
      render();
    },
    csv: ({ base64 }) => download(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), `${pack.title}.csv`),
    refused: () => present(make("main", "plain", paragraph("large", words.wrongSecret))),
  });
  const guests = new GuestList(link);
  Object.assign(search, { type: "search", placeholder: words.findGuest, ariaLabel: words.findGuest });
  search.addEventListener("input", () => {
    guests.sought = search.value.trim().toLowerCase();
    guests.draw();
  });
  [next, pause, admitAll, exportResults].forEach((button) => (button.hidden = true));
  present(make("main", "control",
    make("section", "lead", make("h1", "", pack.title), address, status, make("div", "line", next, pause), trouble),
      rounds,
    make("section", "", make("h2", "", words.guests), door,
      make("div", "line", search, admitAll, exportResults), guests.element)));
  setInterval(render, 500);
});
