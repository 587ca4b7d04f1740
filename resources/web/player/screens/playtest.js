// A tester's attempts as a file for the designer. docs/playtests.md has its fields.
/** @import { Level, SokobanLevel } from "../types.js" */
import { choicesOf } from "../shell/choices.js";
import { Dialog } from "../shell/dialog.js";
import { download, fill, make, pack, textButton, words } from "../shell/page.js";
import { feedbackOn, finishedAttempts, lastName, lastPlayed, otherGames, savedGame, withAttempt }
  from "../storage/progress.js";
import { ownToken } from "../storage/storage.js";

/** A saved game was left for another level, unless it is the one last played. @param {Level} level */
function attemptsAt(level) {
  const saved = savedGame(level);
  const all = [...otherGames(level), ...(saved ? [{ ...saved, goingOn: level.key === lastPlayed() }] : [])];
  return all.reduce(withAttempt, finishedAttempts(level));
}

/** @param {Level} level */
const isTested = (level) => attemptsAt(level).length > 0 || Boolean(feedbackOn(level));

/** A classic board is its rows, as older editors read it. @param {SokobanLevel} level */
function boardOf({ board, features: all = [], spareBoxes }) {
  const features = all.filter(({ is }) => is !== "marker");
  return features.length > 0 || spareBoxes ? { board, features, spareBoxes } : board;
}

/** @param {string} name */
function playtestFile(name) {
  const [tester, tested] = [ownToken("2.tester"), pack.levels.flatMap(choicesOf).filter(isTested)];
  /** @param {Level} level */
  const sourceOf = (level) => ({ tester, name, level: level.id, title: level.title });
  const attempts = tested.flatMap((level) => attemptsAt(level).map((attempt) => ({ ...attempt, ...sourceOf(level) })));
  const feedback = tested.filter(feedbackOn)
    .map((level) => ({ ...feedbackOn(level), puzzle: level.key, ...sourceOf(level) }));
  const boards = Object.fromEntries(tested.flatMap((level) =>
    (level.kind === "sokoban" ? [[level.key, boardOf(level)]] : [])));
  return JSON.stringify({ format: "puzzlewright-playtest", version: 1, pack: pack.title, attempts, feedback, boards });
}

/** The offer appears only once something has been played or said. */
export function playtestOffer() {
  const dialog = new Dialog();
  function explain() {
    const name = Object.assign(make("input"), { value: lastName(), maxLength: 60 });
    const save = () => {
      download(playtestFile(name.value.trim()), `${`${pack.title} ${name.value}`.trim()}.pwplay`);
      dialog.element.close();
    };
    const count = pack.levels.filter((level) => choicesOf(level).flatMap(attemptsAt).length > 0).length;
    dialog.show(words.savePlaytest,
      [make("p", "", fill(words.playtestHolds, count)), make("label", "tester", words.playtestName, name)],
      [textButton(words.save, save, "primary")]);
  }
  return pack.levels.flatMap(choicesOf).some(isTested)
    ? make("div", "playtest", textButton(`${words.savePlaytest}…`, explain), dialog.element) : "";
}
