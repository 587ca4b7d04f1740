/** @import { Note } from "../player/shell/sound.js" */
import { playNotes } from "../player/shell/sound.js";

/** @satisfies {Record<string, Note[]>} */
const tunes = {
  arrival: [[784, 0, 0.12], [1175, 0.06, 0.2]],
  tick: [[660, 0, 0.25]],
  start: [[1320, 0, 0.9], [660, 0, 0.9]],
  solved: [[880, 0, 0.2], [1319, 0.09, 0.45]],
  results: [[392, 0, 0.4], [523, 0.14, 0.4], [659, 0.28, 0.8]],
  fanfare: [[523, 0, 0.2], [523, 0.16, 0.2], [523, 0.32, 0.2], [659, 0.48, 0.5], [784, 0.8, 0.5], [1047, 1.1, 2],
    [784, 1.1, 2], [659, 1.1, 2]],
};

/** @type {Map<string, number>} */
const playedAt = new Map();

/** Not twice in a moment, since 300 guests may arrive at once. @param {keyof tunes} name */
export function playTune(name) {
  if (performance.now() - (playedAt.get(name) ?? -Infinity) > 400) {
    playedAt.set(name, performance.now());
    playNotes(tunes[name]);
  }
}
