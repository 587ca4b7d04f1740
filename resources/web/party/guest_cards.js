// What a guest's phone shows between games.
/** @import { Link } from "./link.js" */
/** @import { GuestRound, GuestState, LoadedRound } from "./types.js" */
import { askForFeedback } from "../player/screens/feedback.js";
import { rewardOf } from "../player/screens/reward.js";
import { Dialog } from "../player/shell/dialog.js";
import { fill, make, pack, paragraph, textButton, words } from "../player/shell/page.js";
import { achievementOf, logo, roundName, rulesOf } from "./rounds.js";

/** @param {(Node | string)[]} content */
export const card = (...content) => make("main", "plain party", logo(), make("h1", "", pack.title), ...content);

/** @param {string} text */
export const largeText = (text) => make("p", "large", text);

/** For a guest who joined before there were teams. @param {GuestState} state @param {Link} link */
const teamChoice = ({ mayChooseTeam, teams = [] }, link) => (mayChooseTeam
  ? make("section", "round teams", make("h2", "", words.chooseTeam),
    ...teams.map((team) => textButton(team, () => link.send({ type: "team", team })))) : "");

/** @param {GuestState} state */
function standingOf({ guest, total, guestCount, teamPlace }) {
  const team = guest?.team && teamPlace ? fill(words.teamPlace, guest.team, teamPlace) : "";
  return total ? make("div", "standing", make("p", "", guest?.name ?? ""),
    largeText(fill(words.placeOf, total.place ?? 0, guestCount)),
    make("p", "", fill(words.pointCount, total.points ?? 0)), paragraph("", team)) : "";
}

/** @param {GuestRound} round @param {Link} link */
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

/** What the round kept back until the win. @param {LoadedRound} loaded */
function unwrapped({ level, image }) {
  const isMystery = level.kind !== "sokoban" && level.mystery;
  return [isMystery ? Object.assign(make("img"), { src: image.src, alt: "" }) : "", ...rewardOf(level)];
}

/** @param {GuestRound} round @param {GuestState} state @param {Link} link @param {LoadedRound | null} loaded */
function roundEntry(round, state, link, loaded) {
  const { index, used, attempts, result, pace, mayStart, mayGiveFeedback } = round;
  const start = textButton(used > 0 ? fill(words.againOf, used + 1, attempts) : words.play,
    () => link.send({ type: "start", round: index, used }), result?.solved ? "" : "primary");
  start.disabled = !loaded;
  const facts = result && [achievementOf(result, round),
    pace !== "together" && result.place && fill(words.placeInRound, result.place)];
  return make("section", "round", make("h2", "", roundName(round, state)),
    result?.solved ? paragraph("message", pack.look.winMessage || words.solved) : "",
    ...(loaded && (result?.solved || state.builtIn) ? unwrapped(loaded) : []),
    paragraph("", facts ? facts.filter(Boolean).join("  ·  ")
      : state.phase === "results" ? words.notPlayed : rulesOf(round, state)),
    mayStart ? start : "", mayGiveFeedback ? feedbackButton(round, link) : "");
}

/**
 * For a guest who is in, and not playing.
 * @param {GuestState} state @param {Link} link @param {(LoadedRound | null)[]} loaded By round.
 */
export function waitingCard(state, link, loaded) {
  const isLoaded = loaded.every(Boolean);
  const { phase, guest, rounds = [] } = state;
  const entries = rounds.map((round, row) => roundEntry(round, state, link, isLoaded ? loaded[row] : null));
  const hasResults = phase === "results" || rounds.some((round) => round.result);
  const content = phase === "gathering"
    ? [largeText(fill(words.youAreIn, guest?.name ?? "")), make("p", "", words.beginsSoon)]
    : phase === "lobby" ? [...entries, largeText(isLoaded ? words.getReady : words.loading)]
      : phase === "podium" ? [standingOf(state), paragraph("message", state.message || words.thanks)]
        : [...entries, hasResults ? standingOf(state) : ""];
  return card(teamChoice(state, link), ...content,
    phase === "podium" ? "" : make("p", "own-code", fill(words.ownCode, guest?.code ?? "")));
}
