/** @import { Game } from "../types.js" */
import { SwapGame } from "../rules/swap_game.js";
import { TableGame } from "../rules/table_game.js";
import { TrayGame } from "../rules/tray_game.js";
import { playSound } from "../shell/sound.js";

/** It rises when a piece finds its place. @param {Game} game */
function progressOf(game) {
  return game instanceof TableGame ? -game.groups.length : game instanceof TrayGame ? -game.open.size
    : game instanceof SwapGame ? game.tiles.filter((tile, slot) => tile === slot).length : 0;
}

/** Makes a move, and the sound that goes with it. @param {Game} game @param {() => boolean} move False if refused. */
export function withSound(game, move) {
  const [pushes, progress] = [game.pushes, progressOf(game)];
  const isMade = move();
  const sound = game.isSolved() ? "win" : game.pushes > pushes ? "push" : progressOf(game) > progress && "snap";
  if (isMade && sound) {
    playSound(sound);
  }
  return isMade;
}
