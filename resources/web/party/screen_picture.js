// The pictures on the projector: the QR code, and the boards, which nobody plays.
/** @import { Attempt, AttemptEvent, Game, JigsawLevel } from "../player/types.js" */
/** @import { LoadedRound } from "./types.js" */
import { Playthrough } from "../player/rules/attempt.js";
import { makeSvg } from "../player/shell/page.js";
import { viewOf } from "../player/views/views.js";
import { SharedGame } from "./rounds.js";

/** With the quiet margin that scanners need. @param {string[]} rows */
export function qrCode(rows) {
  const svg = makeSvg("svg", { class: "code", viewBox: `-4 -4 ${rows.length + 8} ${rows.length + 8}` });
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  svg.append(makeSvg("path", { d: squares.join("") }));
  return svg;
}

/** @param {LoadedRound} loaded @param {() => Game} game @param {boolean} allowsGhost @param {AbortSignal} signal */
function exhibit({ level, image }, game, allowsGhost, signal) {
  const view = viewOf(level, { game, play() {}, undo() {}, use() {}, allowsGhost, image, signal });
  view.viewport.element.inert = true;
  Object.assign(view.viewport.world, level.kind === "sokoban" && { largestFit: 200, largestScale: 200 });
  view.draw();
  return view;
}

/** @param {LoadedRound} loaded @param {boolean} allowsGhost @param {AbortSignal} signal */
export function sharedBoard(loaded, allowsGhost, signal) {
  const game = new SharedGame(/** @type {JigsawLevel} */ (loaded.level));
  const view = exhibit(loaded, () => game, allowsGhost, signal);
  let shown = 0;
  /** @param {number[]} filled */
  function follow(filled) {
    if (filled.length !== shown) {
      shown = filled.length;
      game.follow(filled, []);
      view.draw();
    }
  }
  return { element: view.viewport.element, follow };
}

/**
 * Replays an attempt in a loop, each time in at most twelve seconds.
 * @param {LoadedRound} loaded @param {Attempt} attempt @param {AbortSignal} signal
 */
export function replayBoard(loaded, attempt, signal) {
  // One tap may walk a long way, which is shown step by step.
  const events = attempt.events.flatMap(([at, type, ...values]) => /** @type {AttemptEvent[]} */ (
    type === "move" && loaded.level.kind === "sokoban" ? values.map((step) => [at, type, step])
      : [[at, type, ...values]]));
  const [length, rest] = [Math.min(12_000, 450 * events.length), 1500];
  const dealt = () => new Playthrough(loaded.level, { ...attempt, events: [] });
  let [played, done] = [dealt(), 0];
  const [view, startedAt] = [exhibit(loaded, () => played.game, false, signal), performance.now()];
  const timer = setInterval(() => {
    const time = ((performance.now() - startedAt) % (length + 3 * rest)) - rest;
    const due = Math.max(0, Math.min(events.length, Math.ceil((events.length * time) / length)));
    if (due !== done) {
      [played, done] = due < done ? [dealt(), 0] : [played, done];
      events.slice(done, due).forEach((event) => played.record(event));
      done = due;
      view.draw();
      if (done === 0 || done === events.length) {
        view.viewport.fit();
      }
    }
  }, 40);
  signal.addEventListener("abort", () => clearInterval(timer));
  return view.viewport.element;
}
