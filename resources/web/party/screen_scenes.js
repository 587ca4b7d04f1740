// What the projector shows in each part of an evening. A scene is made once, and then updated in place.
/** @import { Invitation, LoadedRound, Replay, Result, Round, ScreenState } from "./types.js" */
import { rewardOf } from "../player/screens/reward.js";
import { clockText, fill, make, onResize, pack, paragraph, words } from "../player/shell/page.js";
import { mechanicList } from "../player/views/sokoban/mechanic_lines.js";
import { write } from "./fields.js";
import { achievementOf, partyClock, rulesOf } from "./rounds.js";
import { fitted, Ladder, writeFitted } from "./screen_ladder.js";
import { qrCode, replayBoard, sharedBoard } from "./screen_picture.js";
import { playTune } from "./screen_tunes.js";

/**
 * @typedef {object} News All that the screen knows.
 * @property {ScreenState} state @property {Round} round The one that is replayed, or else the last on the stage.
 * @property {LoadedRound | null} loaded @property {Invitation} invitation @property {Replay | null} replay
 * @property {number} now
 * @typedef {{parts: (Node | string)[], update?: (news: News) => void}} Shown
 * @typedef {(news: News, signal: AbortSignal) => Shown} Scene
 */

/** @param {Result} result */
const byPoints = ({ guest, name, place = 0, points = 0 }) => ({ key: guest, name, place, figure: points });

/** @param {ScreenState} state */
const teamRungs = ({ teams }) => teams.map(({ name, place, points }) => ({ key: name, name, place, figure: points }));

/** Several rounds that are open at once have only their points in common. @param {News} news */
function leaderRungs({ state: { live, rounds }, round }) {
  return (live?.leaders ?? []).map((result) => {
    const isPlaced = result.solved > 0 || round.pace === "together";
    return rounds.length > 1 ? byPoints(result) : { ...byPoints(result), figure: achievementOf(result, round),
      ...(!isPlaced && { place: 0, share: (result.progress ?? 0) / 1000 }) };
  });
}

/** The time left as a ring that runs out, or else the time passed. */
function dial() {
  const time = make("strong");
  const element = make("div", "dial", time);
  let shownSecond = 0;
  /** @param {News} news */
  function update({ state: { startsAt, endsAt }, now }) {
    const second = endsAt === null ? Infinity : Math.ceil((endsAt - now) / 1000);
    writeFitted(time, partyClock(now, startsAt, endsAt));
    element.style.setProperty("--left", String(endsAt === null ? 1 : (endsAt - now) / (endsAt - startsAt)));
    element.classList.toggle("urgent", second <= 10);
    if (second !== shownSecond && second <= 5 && second > 0) {
      playTune("tick");
    }
    shownSecond = second;
  }
  return { element, update };
}

/** @param {AbortSignal} signal */
function crowd(signal) {
  const element = make("div", "crowd");
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  /** The largest size at which all are seen. At the smallest, the earliest fade out. */
  function fit() {
    const overflows = () => {
      const last = /** @type {HTMLElement} */ (element.lastElementChild);
      return last.offsetTop + last.offsetHeight > element.clientHeight;
    };
    element.classList.toggle("full", [2.2, 1.7, 1.3, 1, 0.8].every((scale) => {
      element.style.setProperty("--scale", String(scale));
      return overflows();
    }));
  }
  onResize(element, () => chips.size > 0 && fit(), signal);
  /** @param {string[]} names The newest first. */
  function show(names) {
    const newcomers = names.filter((name) => !chips.has(name));
    [...chips].filter(([name]) => !names.includes(name)).forEach(([name, chip]) => [chip.remove(), chips.delete(name)]);
    for (const name of newcomers.reverse()) {
      const chip = fitted("span", "", name);
      const hue = [...name].reduce((sum, letter) => (47 * (sum + letter.charCodeAt(0))) % 359, 0);
      chip.style.setProperty("--hue", String(hue));
      chips.set(name, chip);
      element.prepend(chip);
    }
    if (newcomers.length > 0) {
      fit();
      playTune("arrival");
    }
  }
  return { element, show };
}

/** @type {Scene} */
const door = ({ state: { isDoorOpen, phase }, invitation }, signal) => {
  const [count, note, names] = [make("h2", "count"), make("p", "note"), crowd(signal)];
  const card = isDoorOpen && phase !== "podium" && invitation.url && make("section", "door", qrCode(invitation.code),
    fitted("strong", "", invitation.address), make("p", "", words.scanWith));
  return {
    parts: [card || "", make("section", "arrivals", count, note, names.element)],
    update({ state, now }) {
      const { live, startsAt, endsAt } = state;
      const progress = [state.isPaused ? words.paused : endsAt !== null && partyClock(now, startsAt, endsAt),
        fill(words.liveCount, live?.solvers ?? 0, live?.playing ?? 0)].filter(Boolean).join("  ·  ");
      write(count, fill(words.guestCount, state.guestCount));
      write(note, phase === "podium" ? state.message || words.thanks : phase === "playing" ? progress
        : isDoorOpen ? pack.look.welcome ?? "" : words.closed);
      names.show(state.names);
    },
  };
};

/** @type {Scene} */
const lobby = ({ state, round, loaded }) => {
  const [bar, ready] = [make("div", "bar"), make("p", "ready")];
  const mechanics = loaded ? mechanicList(loaded.level) : "";
  return {
    parts: [make("section", mechanics ? "call explaining" : "call", make("h2", "", words.getReady),
      fitted("strong", "", round.title || fill(words.roundOf, round.index + 1, state.roundCount)),
      make("p", "", rulesOf(round, state)), mechanics, bar, ready)],
    update({ state: now }) {
      bar.style.setProperty("--share", String(now.ready / Math.max(1, now.online)));
      write(ready, fill(words.readyCount, now.ready, now.online));
    },
  };
};

/** @type {Scene} */
const countdown = () => {
  const stage = make("section", "call");
  return {
    parts: [stage],
    update({ state, now }) {
      const count = String(Math.min(3, Math.ceil((state.startsAt - now) / 1000)));
      if (stage.textContent !== count) {
        stage.replaceChildren(make("b", "countdown", count));
        playTune("tick");
      }
    },
  };
};

/** @type {Scene} */
const pause = () => ({ parts: [make("section", "call", fitted("strong", "", words.paused))] });

/** It shows no board, which would give the solution away. @type {Scene} */
const race = ({ state, round }) => {
  const [clock, solved, playing] = [dial(), make("b"), make("b")];
  const ladder = new Ladder(state.rounds.length > 1 ? words.theseRounds : words.thisRound, 8);
  const tally = make("div", "tally", make("p", "", solved, words.done), make("p", "", playing, words.players));
  let solvers = state.live?.solvers ?? 0;
  playTune("start");
  return {
    parts: [make("section", "timing", clock.element, tally,
      paragraph("note", state.rounds.length > 1 ? "" : rulesOf({ ...round, seconds: 0 }, state))), ladder.element],
    update(news) {
      const { live } = news.state;
      if (live && live.solvers > solvers) {
        playTune("solved");
      }
      solvers = live?.solvers ?? 0;
      clock.update(news);
      write(solved, String(solvers));
      write(playing, String((live?.playing ?? 0) + (live?.awaited ?? 0)));
      ladder.show(leaderRungs(news));
    },
  };
};

/** @type {Scene} */
const together = ({ state, round, loaded }, signal) => {
  const board = loaded && sharedBoard(loaded, round.aids.includes("ghost"), signal);
  const [clock, ladder, isOver] = [dial(), new Ladder(words.helpers, 5), state.phase === "results"];
  const verdict = paragraph("verdict", state.builtIn ? fill(words.builtIn, clockText(state.builtIn)) : "");
  const [message = ""] = loaded && state.builtIn ? rewardOf(loaded.level) : []; // Its link is for the phones.
  playTune(!isOver ? "start" : state.builtIn ? "fanfare" : "results");
  return {
    parts: [make("section", "exhibit", board?.element ?? "", message),
      make("div", "column", isOver ? verdict : clock.element, ladder.element), state.builtIn ? confetti() : ""],
    update(news) {
      board?.follow(news.state.live?.filled ?? []);
      ladder.show(leaderRungs(news));
      if (!isOver) {
        clock.update(news);
      }
    },
  };
};

/** The totals as they were before this round, the best first. @param {Result[]} totals */
const formerRungs = (totals) => totals.map((total) =>
  ({ ...byPoints(total), place: total.formerPlace ?? 0, figure: (total.points ?? 0) - (total.gained ?? 0) }))
  .sort((a, b) => a.place - b.place);

/** @type {Scene} */
const results = ({ state, loaded, replay }, signal) => {
  const board = loaded && replay && replayBoard(loaded, replay.attempt, signal);
  const heading = state.rounds.length > 1 ? words.theseRounds : words.thisRound;
  const leaders = new Ladder(heading, board ? 3 : 8);
  const overall = new Ladder(words.overall, state.teams.length > 0 ? 5 : 8);
  const [teams, risesAt] = [new Ladder(words.teams, 3), performance.now() + 1500];
  playTune("results");
  return {
    parts: [make("div", "column", board ? make("section", "exhibit", make("h2", "", words.winningAttempt), board) : "",
      leaders.element), make("div", "column", overall.element, state.teams.length > 0 ? teams.element : "")],
    update(news) {
      const totals = news.state.totals.slice(0, overall.most);
      leaders.show(leaderRungs(news));
      teams.show(teamRungs(news.state));
      overall.show(performance.now() < risesAt ? formerRungs(totals)
        : totals.map((total) => ({ ...byPoints(total), gain: total.gained ? `+${total.gained}` : "" })));
    },
  };
};

const confetti = () => make("div", "confetti", ...Array.from({ length: 60 }, (_, index) => {
  const scrap = make("i");
  scrap.style.cssText = `left: ${(index * 61) % 100}%; --hue: ${index * 47}; --late: ${((index * 37) % 60) / 20}s`;
  return scrap;
}));

/** The style sheet raises the third, the second and then the first. @type {Scene} */
const podium = ({ state }, signal) => {
  const steps = state.totals.slice(0, 3).map(({ name, place, points = 0 }) => {
    const step = make("div", "step", fitted("strong", "name", name),
      make("div", "", make("b", "medal", String(place)), fill(words.pointCount, points)));
    step.dataset.place = String(place);
    step.addEventListener("animationstart", ({ target }) =>
      target === step && playTune(place === 1 ? "fanfare" : "solved"), { signal });
    return step;
  });
  const others = new Ladder(state.teams.length > 0 ? words.teams : words.overall, 7);
  others.show(state.teams.length > 0 ? teamRungs(state) : state.totals.slice(3).map(byPoints));
  return { parts: [make("section", "winners", make("p", "verdict", state.message || words.thanks),
    make("div", "steps", ...steps)), others.rows.size > 0 ? others.element : "", confetti()] };
};

export const scenes = { door, lobby, countdown, pause, race, together, results, podium };

/**
 * The scene that is due, and whatever it would have to be made anew for.
 * @param {News} news @returns {[keyof typeof scenes, ...unknown[]]}
 */
export function sceneFor({ state, round, loaded, invitation, replay, now }) {
  const { phase } = state;
  if (phase === "gathering" || state.isPlaytest) {
    return ["door", state.isDoorOpen, invitation.url];
  } else if (phase === "podium") {
    return ["podium", state.totals, state.teams];
  } else if (phase === "lobby") {
    return ["lobby", Boolean(loaded && mechanicList(loaded.level))];
  } else if (state.isPaused || (phase === "playing" && now < state.startsAt)) {
    return [state.isPaused ? "pause" : "countdown"];
  } else if (round.pace === "together") {
    return ["together", Boolean(loaded)];
  }
  return phase === "playing" ? ["race"] : ["results", loaded && replay?.go, state.teams.length > 0];
}
