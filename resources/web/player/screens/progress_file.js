import { Dialog } from "../shell/dialog.js";
import { showNotice } from "../shell/notice.js";
import { download, make, pack, textButton, words } from "../shell/page.js";
import { takeOverOlderGame } from "../storage/progress.js";
import { loadProgress, progressText } from "../storage/progress_file.js";
import { askToLast } from "../storage/storage.js";

/** Saves the player's games and wins as a file, or adds those of one. @param {() => void} showAnew */
export function progressOffer(showAnew) {
  const dialog = new Dialog();
  const chooser = Object.assign(make("input"), { type: "file", hidden: true }); // iOS greys out a suffix that it lacks.
  chooser.addEventListener("change", async () => {
    const outcome = loadProgress(await chooser.files?.[0]?.text().catch(() => "") ?? "");
    askToLast();
    showAnew();
    showNotice(words[outcome]);
  });
  function save() {
    download(progressText(), `${pack.title}.pwprogress`);
    dialog.element.close();
  }
  function explain() {
    pack.levels.forEach(takeOverOlderGame);
    dialog.show(words.progress, [make("p", "", words.progressStays)],
      [textButton(`${words.load}…`, () => chooser.click()), textButton(words.save, save, "primary")]);
  }
  return make("div", "keeping", textButton(`${words.progress}…`, explain), chooser, dialog.element);
}
