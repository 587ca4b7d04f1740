// A tester's attempts as a file for the designer. docs/playtests.md has its fields.
/** @import { Level } from "../types.js" */
import { Dialog } from "../shell/dialog.js";
import { download, fill, make, pack, textButton, words } from "../shell/page.js";
import { finishedAttempts, lastName, savedGame } from "../storage/progress.js";
import { ownToken } from "../storage/storage.js";

/** @param {Level} level */
function attemptsAt(level) {
  const saved = savedGame(level);
  return [...finishedAttempts(level), ...(saved ? [saved] : [])];
}

/** @param {string} name */
function playtestFile(name) {
  const tester = ownToken("2.tester");
  const attempts = pack.levels.flatMap((level) =>
    attemptsAt(level).map((attempt) => ({ ...attempt, tester, name, level: level.id, title: level.title })));
  return JSON.stringify({ format: "puzzlewright-playtest", version: 1, pack: pack.title, attempts });
}

/** The offer appears only once something has been played. */
export function playtestOffer() {
  const dialog = new Dialog();
  function explain() {
    const name = Object.assign(make("input"), { value: lastName(), maxLength: 60 });
    const save = () => {
      download(playtestFile(name.value.trim()), `${`${pack.title} ${name.value}`.trim()}.pwplay`);
      dialog.element.close();
    };
    const count = pack.levels.filter((level) => attemptsAt(level).length > 0).length;
    dialog.show(words.savePlaytest,
      [make("p", "", fill(words.playtestHolds, count)), make("label", "tester", words.playtestName, name)],
      [textButton(words.save, save, "primary")]);
  }
  return pack.levels.some((level) => attemptsAt(level).length > 0)
    ? make("div", "playtest", textButton(`${words.savePlaytest}…`, explain), dialog.element) : "";
}
