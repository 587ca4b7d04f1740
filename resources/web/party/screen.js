// The projector's page.
/** @import { Attempt } from "../player/types.js" */
/** @import { Invitation, Result, Round, ScreenState } from "./types.js" */
import { clockText, fill, make, makeSvg, pack, paragraph, words } from "../player/shell/page.js";
import { present, startPage } from "../player/shell/start.js";
import { mechanicList } from "../player/views/sokoban/mechanic_lines.js";
import { Link } from "./link.js";
import { achievementOf, loadRound, logo, partyClock, roundName, rulesOf } from "./rounds.js";
import { replayBoard, sharedBoard } from "./screen_picture.js";

/** With the quiet margin that scanners need. @param {string[]} rows */
function qrCode(rows) {
  const svg = makeSvg("svg", { class: "code", viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}` });
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  svg.append(makeSvg("path", { d: squares.join("") }));
  return svg;
}

/**
 * @template {{name: string, place: number}} Row
 * @param {string} heading @param {Row[]} rows @param {(row: Row) => string} figure
 */
function ladder(heading, rows, figure) {
  const lines = rows.map((row) => {
    const line = make("li", "", make("b", "", String(row.place)), make("span", "name", row.name), figure(row));
    line.style.setProperty("--done", `${Number(Reflect.get(row, "progress") ?? 0) / 10}%`);
    return line;
  });
  return rows.length > 0 ? make("section", "ladder", make("h2", "", heading), make("ol", "", ...lines)) : "";
}

/** @param {{points: number}} row */
const pointsOf = ({ points }) => String(points);

/** @param {Result[]} totals */
const podiumOf = (totals) => make("section", "podium", ...totals.slice(0, 3).map(({ name, place, points }) =>
  make("div", `step step-${place}`, make("strong", "", name), make("div", "", make("b", "", String(place)),
    fill(words.pointCount, points)))));

startPage(() => {
  /** @type {ScreenState | undefined} */
  let state;
  /** @type {Invitation} */
  let invitation = { url: "", address: "", code: [] };
  /** @type {{go: number, attempt: Attempt} | null} */
  let replay = null;
  /** @type {{element: HTMLElement, follow?: (filled: number[]) => void} | null} */
  let board = null;
  let [boardName, leaving] = ["", new AbortController()];
  const [title, clock, corner] = [make("h1"), make("span", "clock"), make("div", "corner")];
  const [boardFrame, panels, caption] = [make("section", "exhibit"), make("div", "panels"), make("p", "caption")];

  /** @param {ScreenState} now @param {Round | undefined} round */
  function showBoard({ phase, step, live, isPaused }, round) {
    const loaded = round && loadRound(round, render);
    const isShared = round?.pace === "together" && (phase === "results" || (phase === "playing" && !isCountingDown()));
    const name = !loaded || isPaused ? "" : isShared ? `shared ${step}` : phase === "results" && replay ? `${replay.go}`
      : "";
    if (name !== boardName) {
      leaving.abort();
      [boardName, leaving] = [name, new AbortController()];
      board = !name || !loaded ? null : isShared ? sharedBoard(loaded, round.aids.includes("ghost"), leaving.signal)
        : replay && { element: replayBoard(loaded, replay.attempt, leaving.signal) };
      boardFrame.replaceChildren(...(board ? [isShared ? "" : make("h2", "", words.winningAttempt), board.element]
        : []));
    }
    board?.follow?.(live?.filled ?? []);
  }

  const isCountingDown = () => state?.phase === "playing" && link.now < state.startsAt;

  /** @param {ScreenState} now @param {Round} round @returns {[(Node | string)[], string]} Panels, and a caption. */
  function contentOf(now, round) {
    const { phase, live, totals, guestCount } = now;
    const heading = now.rounds.length > 1 ? roundName(round, now) : words.thisRound;
    const leaders = () => ladder(round.pace === "together" ? words.helpers : heading, live?.leaders ?? [],
      (row) => achievementOf(row, round));
    const [overall, teams] = [ladder(words.overall, totals, pointsOf), ladder(words.teams, now.teams, pointsOf)];
    if (phase === "gathering" || (now.isPlaytest && (phase === "podium" || round.pace === "own"))) {
      const names = make("div", "names", ...now.names.map((name) => make("span", "", name)));
      const arrivals = make("section", "arrivals", make("h2", "", fill(words.guestCount, guestCount)), names);
      const door = make("section", "door", qrCode(invitation.code), make("strong", "", invitation.address),
        words.scanWith);
      return phase === "podium" ? [[arrivals], now.message || words.thanks] : [[door, arrivals],
        phase === "playing" ? fill(words.liveCount, live?.solvers ?? 0, live?.playing ?? 0)
          : now.isDoorOpen ? pack.look.welcome ?? "" : words.closed];
    } else if (phase === "podium") {
      return [[podiumOf(totals), teams || overall], now.message || words.thanks];
    } else if (phase === "results") {
      return [[leaders(), round.pace === "together" ? "" : overall],
        now.builtIn ? fill(words.builtIn, clockText(now.builtIn))
          : now.teams.slice(0, 4).map((team) => `${team.place}. ${team.name} ${team.points}`).join("     ")];
    } else if (phase === "lobby") {
      const level = loadRound(round, render)?.level;
      const mechanics = level ? mechanicList(level) : "";
      return [[make("section", "call", make("strong", "", words.getReady), rulesOf(round, now), mechanics)],
        fill(words.readyCount, now.ready, now.online)];
    } else if (now.isPaused || isCountingDown()) {
      const count = String(Math.min(3, Math.ceil((now.startsAt - link.now) / 1000)));
      return [[make("section", "call",
        make("strong", now.isPaused ? "" : "countdown", now.isPaused ? words.paused : count))], ""];
    }
    return [[leaders(), round.pace === "own" ? overall : ""],
      round.pace === "together" ? words.togetherRule : fill(words.liveCount, live?.solvers ?? 0, live?.playing ?? 0)];
  }

  function render() {
    if (!state) {
      return;
    }
    const round = state.rounds[state.rounds.length - 1];
    const [content, line] = contentOf(state, round);
    const invites = state.isDoorOpen && !state.isPlaytest && state.phase !== "gathering" && state.phase !== "podium";
    title.textContent = state.rounds.length === 1 ? roundName(round, state) : pack.title;
    const isTimed = state.phase === "playing" && (!state.isPlaytest || state.endsAt !== null);
    clock.textContent = isTimed ? partyClock(link.now, state.startsAt, state.endsAt) : "";
    corner.hidden = !invites;
    panels.replaceChildren(...content);
    caption.textContent = line;
    showBoard(state, round);
  }

  const link = new Link("screen", location.hash.slice(1), {
    invitation(message) {
      invitation = message;
      corner.replaceChildren(invitation.address, qrCode(invitation.code));
    },
    state(message) {
      replay = message.step === state?.step ? replay : null;
      state = message;
      render();
    },
    replay(message) {
      replay = message;
      render();
    },
    refused: () => present(make("main", "plain", paragraph("large", words.wrongSecret))),
  });
  present(make("main", "screen", make("div", "top", logo(), title, clock, corner),
    make("div", "middle", boardFrame, panels), caption));
  setInterval(() => state?.phase === "playing" && render(), 200);
  addEventListener("dblclick", () =>
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
});
