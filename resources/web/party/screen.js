// The projector's page.
/** @import { Shown } from "./screen_scenes.js" */
/** @import { Invitation, Replay, ScreenState } from "./types.js" */
import { fill, make, pack, paragraph, words } from "../player/shell/page.js";
import { muteButton } from "../player/shell/sound.js";
import { present, startPage } from "../player/shell/start.js";
import { write } from "./fields.js";
import { Link } from "./link.js";
import { loadRound, logo } from "./rounds.js";
import { Presenter } from "./screen_keys.js";
import { qrCode } from "./screen_picture.js";
import { sceneFor, scenes } from "./screen_scenes.js";

/** The whole room sees the address bar, so the secret moves to the tab's history, which outlasts a reload. */
function takeSecret() {
  if (location.hash) {
    history.replaceState(location.hash.slice(1), "", location.pathname);
  }
  addEventListener("hashchange", () => location.reload());
  return String(history.state ?? "");
}

startPage(() => {
  const secret = takeSecret();
  /** @type {ScreenState | undefined} */
  let state;
  /** @type {Invitation} */
  let invitation = { url: "", address: "", code: [] };
  /** @type {string | undefined} What the invitation said when this line opened. */
  let invitedAt;
  /** @type {Replay | null} */
  let replay = null;
  /** @type {Shown | undefined} */
  let shown;
  let [shownFor, leaving] = ["", new AbortController()];
  const [title, subtitle, corner, stage] = [make("h1"), make("p"), make("div", "corner"), make("div")];
  const presenter = new Presenter(({ step }, isSure) => link.send({ type: "next", step, isSure }), muteButton());

  function render() {
    if (!state) {
      return;
    }
    const round = state.rounds.find(({ index }) => index === replay?.round) ?? state.rounds[state.rounds.length - 1];
    const loaded = round && !state.isPlaytest ? loadRound(round, render) : null;
    const news = { state, round, loaded, invitation, replay, now: link.now };
    const [name, ...details] = sceneFor(news);
    const identity = JSON.stringify([state.step, name, details]);
    if (identity !== shownFor) {
      leaving.abort();
      [shownFor, leaving] = [identity, new AbortController()];
      shown = scenes[name](news, leaving.signal);
      stage.className = `scene ${name}-scene`;
      stage.replaceChildren(...shown.parts);
    }
    shown?.update?.(news);
    const isOneRound = state.rounds.length === 1 && name !== "door" && name !== "podium";
    write(title, (isOneRound && name !== "lobby" && round.title) || pack.title);
    write(subtitle, isOneRound ? fill(words.roundOf, round.index + 1, state.roundCount) : "");
    corner.hidden = !state.isDoorOpen || !invitation.url || name === "door" || name === "podium";
  }

  const link = new Link("screen", secret, {
    connected: () => (invitedAt = undefined),
    invitation(message) {
      // The organiser has chosen another address. The line stays up, but the old one serves no more rounds.
      if ((invitedAt ??= message.url) !== message.url) {
        location.replace(`${message.url}screen#${secret}`);
      }
      invitation = message;
      corner.replaceChildren(make("span", "", invitation.address), qrCode(invitation.code));
    },
    state(message) {
      replay = message.step === state?.step ? replay : null;
      state = message;
      presenter.follow(message.mayStep ? message.next : undefined);
    },
    replay: (message) => (replay = message),
    refused: () => present(make("main", "plain", paragraph("large", words.wrongSecret))),
  });
  present(make("main", "screen", make("div", "top", logo(), make("hgroup", "", subtitle, title), corner), stage,
    presenter.question, presenter.tools));
  setInterval(render, 100);
});
