// What lies around a game wherever it is played: its counters, keys and zoom.
/** @import { Game, GameAccess, Level, View } from "../types.js" */
import { TableGame } from "../rules/table_game.js";
import { fill, iconButton, make, words } from "../shell/page.js";
import { keyOf } from "../viewport/input.js";

const zoomStep = 1.5;

/** @param {Level} level @param {Game} game @param {string} clock */
export function countersOf(level, game, clock) {
  const pushes = level.kind === "sokoban" ? [`${words.pushes} ${game.pushes}`] : [];
  const left = game instanceof TableGame && !game.isSolved() ? [fill(words.piecesLeft, game.piecesLeft)] : [];
  return [`${words.moves} ${game.moves}`, ...pushes, ...left, clock].join("  ·  ");
}

/** The aid is marked only once a hint has been given. @param {View} view @param {GameAccess<any>} access */
export async function askForHint(view, access) {
  if (await view.hint() !== false) {
    access.use("hint");
  }
}

/** @param {View} view */
export const zoomTools = ({ viewport }) => [
  make("span", "zoom", iconButton("zoom-out", words.zoomOut, () => viewport.zoomBy(1 / zoomStep)),
    iconButton("zoom-in", words.zoomIn, () => viewport.zoomBy(zoomStep))),
  iconButton("zoom-fit", words.fit, () => viewport.fit())];

/**
 * The view sees each key first.
 * @param {View} view @param {GameAccess<Game>} access @param {() => boolean} isCovered
 * @param {Record<string, () => void>} own By key.
 */
export function watchKeys(view, { game, signal }, isCovered, own) {
  /** @type {Record<string, () => void>} */
  const commands = {
    ...own,
    Backspace: own.z,
    "+": () => view.viewport.zoomBy(zoomStep),
    "=": () => view.viewport.zoomBy(zoomStep),
    "-": () => view.viewport.zoomBy(1 / zoomStep),
    0: () => view.viewport.fit(),
  };
  addEventListener("keydown", (event) => {
    const [key, isPlain] = [keyOf(event), !event.ctrlKey && !event.metaKey && !event.altKey];
    if (isCovered() || !(isPlain || key === "z")) {
      return;
    }
    const isUsed = (!game().isSolved() && view.press(event))
      || (key === "r" && view.keepsR && !event.shiftKey);
    if (isUsed || key in commands) {
      event.preventDefault();
    }
    // A key that is still held after the view has used it must not go on to restart or leave the game.
    if (!isUsed && !(event.repeat && ["r", "Escape"].includes(key))) {
      commands[key]?.();
    }
  }, { signal });
}
