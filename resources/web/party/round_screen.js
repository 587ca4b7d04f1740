// Where a guest plays.
/** @import { Game, GameAccess, Move, View } from "../player/types.js" */
/** @import { RoundAttempt } from "./round_attempt.js" */
/** @import { Link } from "./link.js" */
/** @import { SharedGame } from "./rounds.js" */
/** @import { LoadedRound, Round } from "./types.js" */
import { askForHint, countersOf, watchKeys, zoomTools } from "../player/screens/game_controls.js";
import { Dialog } from "../player/shell/dialog.js";
import { hideNotice, showUntilTouched } from "../player/shell/notice.js";
import { iconButton, make, paragraph, textButton, words } from "../player/shell/page.js";
import { mechanicStrip } from "../player/views/sokoban/mechanic_lines.js";
import { viewOf } from "../player/views/views.js";

/** @typedef {{round: Round, name: string, link: Link, clock(): string, signal: AbortSignal} & LoadedRound} Context */

/**
 * @param {Context} context @param {View} view @param {() => string} counted @param {(HTMLElement | "")[]} tools
 * @param {HTMLElement[]} exits
 */
function frameOf({ name, level, signal }, view, counted, tools, exits) {
  const counters = make("span", "counters");
  const tick = (text = counted()) => counters.textContent === text || counters.replaceChildren(text);
  const timer = setInterval(() => tick(), 100);
  signal.addEventListener("abort", () => [clearInterval(timer), hideNotice()]);
  tick();
  if (matchMedia("(max-width: 899px)").matches) {
    showUntilTouched(view.help, signal);
  }
  return make("main", "play",
    make("header", "", make("div", "heading", make("h1", "", name)), ...exits, paragraph("notes", level.notes),
      mechanicStrip(level)),
    view.element,
    make("footer", "", counters, make("span", "help", view.help),
      make("span", "tools", ...zoomTools(view), ...view.tools, ...tools)));
}

/** @param {Context} context @param {RoundAttempt} attempt */
export function attemptScreen(context, attempt) {
  const { round, level, image, link, clock, signal } = context;
  const { game } = attempt.played;
  /** @type {GameAccess<Game>} */
  const access = {
    game: () => game,
    play: (move) => attempt.record("move", move) && update(),
    undo: (steps) => attempt.record("undo", [steps]) && update(),
    use: (aid) => attempt.use(aid),
    allowsGhost: round.aids.includes("ghost"),
    image,
    signal,
  };
  const [view, dialog, allowsHints] = [viewOf(level, access), new Dialog(), round.aids.includes("hint")];
  const undoButton = iconButton("undo", words.undo, () => access.undo(game.stepsInLastMove()));
  const hint = () => allowsHints && !game.isSolved() && askForHint(view, access);
  const restart = () => level.kind === "sokoban" && attempt.record("restart") && update();
  const giveUp = () => [dialog.element.close(), link.send({ type: "giveUp", go: attempt.id })];
  const askToGiveUp = () =>
    dialog.show(words.giveUp, [make("p", "", words.giveUpMeans)], [textButton(words.giveUp, giveUp, "primary")]);

  function update() {
    undoButton.disabled = game.isSolved() || game.stepsInLastMove() === 0;
    view.draw();
  }

  watchKeys(view, access, () => dialog.element.open, { z: () => undoButton.click(), r: restart, h: hint });
  const screen = frameOf(context, view, () => countersOf(level, game, clock()),
    [allowsHints ? iconButton("hint", words.hint, hint) : "", undoButton,
      level.kind === "sokoban" ? iconButton("to-start", words.restart, restart) : ""],
    [textButton(words.giveUp, askToGiveUp, "slight")]);
  screen.append(dialog.element);
  update();
  return screen;
}

/**
 * @param {Context} context @param {SharedGame} game @param {EventTarget} news Says "hand" when the game has changed.
 */
export function togetherScreen(context, game, news) {
  const { round, level, image, link, clock, signal } = context;
  /** @param {Move} move */
  const play = ([piece, slot]) =>
    game.open.has(slot) && game.fits(piece, slot) && link.send({ type: "place", piece, slot });
  /** @type {GameAccess<Game>} */
  const access = { game: () => game, play, undo() {}, use() {}, allowsGhost: round.aids.includes("ghost"), image,
    signal };
  const view = viewOf(level, access);
  const hint = () => round.aids.includes("hint") && game.tray.length > 0 && view.hint();
  news.addEventListener("hand", () => view.draw(), { signal });
  watchKeys(view, access, () => false, { h: hint });
  view.draw();
  return frameOf(context, view, () => (game.tray.length > 0 ? clock() : `${words.emptyHand}  ·  ${clock()}`),
    [round.aids.includes("hint") ? iconButton("hint", words.hint, hint) : ""], []);
}
