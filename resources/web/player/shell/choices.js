// A picture may be played at several piece counts. Each is a level with a key of its own.
/** @import { Level } from "../types.js" */
import { lastPlayed, rankingOf, savedGame } from "../storage/progress.js";
import { fill, make, showPressed, textButton, words } from "./page.js";

/** Its own count comes first. @param {Level} level */
export const choicesOf = (level) => [level, ...(level.choices ?? [])];

/** At any count. @param {Level} level */
export const isWon = (level) => choicesOf(level).some((choice) => rankingOf(choice).length > 0);

/** The count that was last played, else one that is begun or solved, else its own. @param {Level} level */
export function choiceToGoOn(level) {
  const choices = choicesOf(level);
  return choices.find(({ key }) => key === lastPlayed()) ?? choices.find((choice) => savedGame(choice))
    ?? choices.find((choice) => rankingOf(choice).length > 0) ?? level;
}

/** @param {Level} level */
const countOf = (level) => (level.kind === "sokoban" ? 0 : level.cells.length);

/** @param {Level} level */
const byCount = (level) => choicesOf(level).sort((one, other) => countOf(one) - countOf(other));

/** @param {Level} level */
export const countsText = (level) =>
  (level.kind === "sokoban" ? "" : fill(words.pieceCount, byCount(level).map(countOf).join(" / ")));

/** @param {Level} level @param {Level} chosen @param {(choice: Level) => void} choose */
export function countChooser(level, chosen, choose) {
  const buttons = byCount(level).map((choice) => {
    const label = fill(words.pieceCount, countOf(choice));
    const button = textButton(label, () => choice === chosen || choose(choice), "chip");
    showPressed(button, choice === chosen);
    return button;
  });
  return level.choices ? make("div", "counts", ...buttons) : "";
}
