// What a guest's phone shows between games.
/** @import { Link } from "./link.js" */
/** @import { GuestState, Round } from "./types.js" */
import { askForFeedback } from "../player/screens/feedback.js";
import { Dialog } from "../player/shell/dialog.js";
import { languageMenu } from "../player/shell/language.js";
import { fill, make, pack, paragraph, textButton, words } from "../player/shell/page.js";
import { achievementOf, logo, roundName, rulesOf } from "./rounds.js";

/** @param {(Node | string)[]} content */
export const card = (...content) => make("main", "plain party", logo(), make("h1", "", pack.title), ...content);

/** @param {string} text */
export const largeText = (text) => make("p", "large", text);

/** @param {GuestState} state @param {Link} link @param {() => void} showAnew */
export function joiningCard({ isDoorOpen, teams = [] }, link, showAnew) {
  const typed = document.querySelector("input")?.value ?? "";
  const name = Object.assign(make("input"), { value: typed, maxLength: 48, required: true, autocomplete: "nickname" });
  const team = Object.assign(make("select"), { required: teams.length > 0 });
  ["", ...teams].forEach((each) => team.add(new Option(each, each)));
  const form = make("form", "", make("label", "", words.yourName, name),
    teams.length > 0 ? make("label", "", words.team, team) : "", make("button", "text primary", words.join),
    make("small", "", words.movesAreKept));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    link.send({ type: "join", name: name.value, team: team.value });
  });
  return card(paragraph("message", pack.look.welcome ?? ""), isDoorOpen ? form : largeText(words.closed),
    languageMenu(showAnew));
}

/** @param {GuestState} state */
function standingOf({ guest, total, guestCount, teamPlace }) {
  const team = guest?.team && teamPlace ? fill(words.teamPlace, guest.team, teamPlace) : "";
  return total ? make("div", "standing", make("p", "", guest?.name ?? ""),
    largeText(fill(words.placeOf, total.place, guestCount)), make("p", "", fill(words.pointCount, total.points)),
    paragraph("", team)) : "";
}

/** @param {Round} round @param {Link} link */
function feedbackButton({ index, feedback }, link) {
  const button = textButton(`${"★".repeat(feedback?.rating ?? 0)} ${words.feedback}…`.trim(), () => {
    const dialog = new Dialog();
    document.body.append(dialog.element); // The card is made anew whenever the host has news.
    dialog.element.addEventListener("close", () => dialog.element.remove());
    askForFeedback(dialog, feedback, words.feedbackIsSent,
      (said) => link.send({ type: "feedback", round: index, ...said }));
  });
  return make("div", "said", paragraph("", feedback?.comment ?? ""), button);
}

/** @param {Round} round @param {GuestState} state @param {Link} link @param {boolean} isLoaded */
function roundEntry(round, state, link, isLoaded) {
  const { index, used = 0, attempts, result, pace } = round;
  const mayStart = state.phase === "playing" && pace !== "together" && used < attempts && (used > 0 || pace === "own");
  const start = textButton(used > 0 ? fill(words.againOf, used + 1, attempts) : words.play,
    () => link.send({ type: "start", round: index, used }), result?.solved ? "" : "primary");
  start.disabled = !isLoaded;
  const facts = result && [achievementOf(result, round),
    pace !== "together" && !state.isPlaytest && fill(words.placeInRound, result.place)];
  return make("section", "round", make("h2", "", roundName(round, state)),
    result?.solved ? paragraph("message", pack.look.winMessage || words.solved) : "",
    paragraph("", facts ? facts.filter(Boolean).join("  ·  ")
      : state.phase === "results" ? words.notPlayed : rulesOf(round, state)),
    mayStart ? start : "", state.isPlaytest && used > 0 ? feedbackButton(round, link) : "");
}

/** For a guest who is in, and not playing. @param {GuestState} state @param {Link} link @param {boolean} isLoaded */
export function waitingCard(state, link, isLoaded) {
  const { phase, guest, rounds = [] } = state;
  const entries = rounds.map((round) => roundEntry(round, state, link, isLoaded));
  const hasResults = phase === "results" || rounds.some((round) => round.result);
  return phase === "gathering"
    ? card(largeText(fill(words.youAreIn, guest?.name ?? "")), make("p", "", words.beginsSoon))
    : phase === "lobby" ? card(...entries, largeText(isLoaded ? words.getReady : words.loading))
      : phase === "podium" ? card(standingOf(state), paragraph("message", state.message || words.thanks))
        : card(...entries, hasResults ? standingOf(state) : "");
}
