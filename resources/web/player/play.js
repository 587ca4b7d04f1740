/** @import { Game, Level, Move, SavedGame, Table } from "./types.js" */
import { jigsawView } from "./jigsaw_view.js";
import { clockText, iconButton, make, pack, textButton, titleOf, words } from "./page.js";
import { addScore, lastName, savedGame, saveGame } from "./progress.js";
import { rankingTable } from "./ranking.js";
import { SokobanGame, SwapGame, TrayGame } from "./rules.js";
import { sokobanView } from "./sokoban_view.js";
import { swapView } from "./swap_view.js";

/** @returns {SavedGame} */
const freshGame = () => ({ deal: Math.floor(Math.random() * 720), steps: [], time: 0 });

/**
 * A game is its deal and its moves, so undoing and resuming are both a replay.
 * @param {Level} level @param {SavedGame} saved @returns {Game}
 */
function replayed(level, { deal, steps }) {
  const game = level.kind === "sokoban" ? new SokobanGame(level)
    : level.kind === "swap" ? new SwapGame(level, deal) : new TrayGame(level, deal);
  steps.flat().forEach((move) => game.apply(move));
  return game;
}

/** @param {Level} level @param {Table<any>} table Its game is of the level's kind. */
function viewOf(level, table) {
  return level.kind === "sokoban" ? sokobanView(level, table)
    : level.kind === "swap" ? swapView(level, table) : jigsawView(level, table);
}

/**
 * The screen on which one level is played.
 * @param {number} index @param {(index: number) => void} go To a level; -1 is the menu. @param {AbortSignal} signal
 */
export function playScreen(index, go, signal) {
  const level = pack.levels[index];
  let saved = savedGame(level) ?? freshGame();
  let game = replayed(level, saved);
  let lastTick = performance.now();
  /** @type {SavedGame | null} The game before a restart, which may have been a slip of the finger. */
  let abandoned = null;
  const isUnderWay = () => saved.steps.length > 0 && !game.isSolved();
  const save = () => saveGame(level, isUnderWay() ? saved : null);

  const view = viewOf(level, { game: () => game, play, signal });
  const counters = make("span", "counters");
  const sheet = make("dialog");
  const undoButton = iconButton("undo", words.undo, undo);

  function undo() {
    const earlier = saved.steps.length > 0 || !abandoned ? { ...saved, steps: saved.steps.slice(0, -1) } : abandoned;
    abandoned = earlier === abandoned ? null : abandoned;
    rewind(earlier);
  }

  function restart() {
    abandoned = isUnderWay() ? saved : game.isSolved() ? null : abandoned;
    rewind(freshGame());
  }

  /** The clock runs from the first move, and not while the page is out of sight. */
  function tick() {
    const now = performance.now();
    saved.time += isUnderWay() && !sheet.open && !document.hidden ? now - lastTick : 0;
    lastTick = now;
    const pushes = game.pushes === undefined ? [] : [`${words.pushes} ${game.pushes}`];
    counters.textContent = [`${words.moves} ${game.moves}`, ...pushes, clockText(saved.time)].join("  ·  ");
  }

  function update() {
    tick();
    undoButton.disabled = game.isSolved() || (!isUnderWay() && !abandoned);
    view.draw();
    save();
  }

  /** @param {SavedGame} earlier */
  function rewind(earlier) {
    sheet.close();
    saved = earlier;
    game = replayed(level, saved);
    update();
  }

  /** @param {Move[]} moves */
  function play(...moves) {
    tick();
    const step = moves.filter((move) => !game.isSolved() && game.apply(move));
    if (step.length === 0) {
      return;
    }
    saved.steps.push(step);
    update();
    if (game.isSolved()) {
      const place = addScore(level, { name: lastName(), time: Math.round(saved.time), moves: game.moves });
      const wonGame = game;
      const lookAtResult = level.kind === "sokoban" ? 600 : 2000;
      setTimeout(() => !signal.aborted && game === wonGame && showSheet(place), lookAtResult);
    }
  }

  /** @param {number} ownPlace -1 unless the level was just won. */
  function showSheet(ownPlace) {
    const isLast = index + 1 === pack.levels.length;
    const close = textButton(words.close, () => sheet.close());
    const next = textButton(isLast ? words.allLevels : words.nextLevel, () => go(isLast ? -1 : index + 1), "primary");
    const buttons = game.isSolved() ? [close, textButton(words.playAgain, restart), next] : [close];
    const heading = ownPlace < 0 ? words.ranking : isLast ? words.lastSolved : words.solved;
    buttons[buttons.length - 1].autofocus = true;
    sheet.ariaLabel = heading;
    sheet.replaceChildren(make("h2", "", heading), rankingTable(level, ownPlace), make("div", "buttons", ...buttons));
    sheet.showModal();
    const nameField = sheet.querySelector("input");
    nameField?.addEventListener("keyup", (event) => event.key === "Enter" && next.focus());
    nameField?.scrollIntoView({ block: "center" });
    if (!nameField?.value && matchMedia("(hover: hover)").matches) {
      nameField?.focus(); // On a phone, the keyboard would cover the sheet.
    }
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (sheet.open) {
      return;
    }
    if (event.code === "KeyZ" || event.key === "Backspace") {
      undoButton.click();
    } else if (event.key === "Escape") {
      go(-1);
    } else if (isPlain && event.code === "KeyR") {
      restart();
    } else if (!isPlain || !view.press(event)) {
      return;
    }
    event.preventDefault();
  }

  const timer = setInterval(tick, 250);
  addEventListener("keydown", press, { signal });
  addEventListener("pagehide", save, { signal });
  document.addEventListener("visibilitychange", () => {
    lastTick = performance.now();
    save();
  }, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    save();
  });
  update();

  const title = make("h1", "", titleOf(level, index));
  title.title = [level.author, level.notes].filter(Boolean).join("\n");
  const header = make("header", "", iconButton("back", words.allLevels, () => go(-1)), title,
    iconButton("ranking", words.ranking, () => showSheet(-1)));
  const footer = make("footer", "", counters, make("span", "help", view.help), ...view.tools, undoButton,
    iconButton("restart", words.restart, restart));
  return make("main", "play", header, view.element, footer, sheet);
}
