// The organiser's page. It holds no rules: the host says what comes next, and whether that needs a question.
/** @import { Controls, Entry, NextStep, ScreenState } from "./types.js" */
import { download, fill, make, pack, paragraph, textButton, words } from "../player/shell/page.js";
import { present, startPage } from "../player/shell/start.js";
import { GuestList } from "./control_guests.js";
import { PlanEditor } from "./control_rounds.js";
import { ask, write } from "./fields.js";
import { Link } from "./link.js";
import { partyClock, roundName } from "./rounds.js";

/** @param {NextStep} next */
const labelOf = ({ action, round }) => ({ open: fill(words.openRound, round + 1), start: words.startRound,
  end: words.endRound, podium: words.showPodium, none: "" })[action];

/** @param {ScreenState} state @param {number} now */
function statusOf(state, now) {
  const { phase, rounds, live } = state;
  const count = rounds[0]?.pace === "together" ? fill(words.piecesPlaced, live?.filled.length ?? 0)
    : fill(words.liveCount, live?.solvers ?? 0, live?.playing ?? 0);
  const facts = phase === "lobby" ? fill(words.readyCount, state.ready, state.online)
    : phase === "playing" ? `${partyClock(now, state.startsAt, state.endsAt)}  ·  ${count}`
      : fill(words.guestCount, state.guestCount);
  return rounds.length === 1 && !state.isPlaytest ? `${roundName(rounds[0], state)}\n${facts}` : facts;
}

startPage(() => {
  /** @type {ScreenState | undefined} */
  let state;
  /** @type {Controls | undefined} */
  let controls;
  /** @type {Entry[]} */
  let entries = [];
  const [status, trouble, address] = [make("p", "status"), make("p", "trouble"), make("p", "address")];
  const pause = textButton("", () => link.send({ type: "pause", isOn: !state?.isPaused }));
  const next = textButton("", () => {
    const { step = 0, cutsShort = false } = state?.next ?? {};
    const goOn = () => link.send({ type: "next", step, isSure: cutsShort });
    return cutsShort ? ask(words.endMeans, words.endRound, goOn) : goOn();
  }, "primary");

  function showLead() {
    if (!state || !controls) {
      return;
    }
    const isDeserted = entries.length === 0 && performance.now() > 45_000;
    write(next, labelOf(state.next));
    write(pause, state.isPaused ? words.resume : words.pause);
    write(status, statusOf(state, link.now));
    write(trouble, [controls.diskTrouble, controls.roundTrouble, ...controls.notices, isDeserted && words.nobodyJoined]
      .filter(Boolean).join("\n"));
    Object.assign(next, { hidden: state.next.action === "none", disabled: !state.next.isReady });
    pause.hidden = !state.mayPause;
    all.hidden = false;
  }

  function showAll() {
    if (state && controls) {
      plan.show(controls, state.isPlaytest);
      guests.show(controls, entries, state.isPlaytest);
      showLead();
    }
  }

  /** @type {Link} */
  const link = new Link("control", location.hash.slice(1), {
    connected: () => (all.disabled = false),
    lost() {
      all.disabled = true;
      plan.unanswered = 0;
      document.querySelector("dialog")?.close();
    },
    levels: ({ levels }) => (plan.choices = levels),
    invitation: ({ url }) => write(address, fill(words.guestsJoinAt, url)),
    state(message) {
      const isFirst = !state;
      state = message;
      return isFirst ? showAll() : showLead();
    },
    controls(message) {
      controls = message;
      showAll();
    },
    roster(message) {
      entries = message.guests;
      showAll();
    },
    answer({ command }) {
      plan.unanswered -= Number(command === "plan");
      showAll();
    },
    csv: ({ base64 }) => download(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), `${pack.title}.csv`),
    refused: () => present(make("main", "plain", paragraph("large", words.wrongSecret))),
  });
  const [plan, guests] = [new PlanEditor(link), new GuestList(link)];
  const all = Object.assign(make("fieldset", "control",
    make("section", "lead", make("div", "", make("h1", "", pack.title), address, status),
      make("div", "line", next, pause), trouble),
    guests.requests, plan.element, guests.element), { hidden: true });
  present(make("main", "", all));
  setInterval(showLead, 500);
});
