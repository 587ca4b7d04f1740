// The address's fragment names the level: #3, or #embed=3 inside another page. Or it holds one: #level=….
// The browser's Back button always leads from a level of the pack to the list.
/** @import { Level } from "./types.js" */
import { linkedLevelScreen } from "./screens/linked_level.js";
import { coverOf, menuScreen } from "./screens/menu.js";
import { playScreen } from "./screens/play.js";
import { choiceToGoOn } from "./shell/choices.js";
import { ignoreTapsMeantForLastScreen } from "./shell/double_tap.js";
import { fetchLevel, prepareOffline } from "./shell/files.js";
import { isLevelLink } from "./shell/level_link.js";
import { hideNotice, showNotice } from "./shell/notice.js";
import { make, pack, textButton, titleOf, words } from "./shell/page.js";
import { present, startPage } from "./shell/start.js";
import { storageEvents } from "./storage/storage.js";

const isEmbedded = location.hash.startsWith("#embed");
let leaving = new AbortController();
let lastPlayed = -1;

const levelInAddress = () => Number(location.hash.match(/^#(?:embed=)?(\d+)$/)?.[1] ?? (isEmbedded ? 1 : 0)) - 1;

/** @param {number} index -1 for the list. */
function goTo(index) {
  if (index < 0) {
    history.back();
    return;
  }
  history[levelInAddress() in pack.levels ? "replaceState" : "pushState"]("behindList", "", `#${index + 1}`);
  showScreen();
}

function leaveLinkedLevel() {
  history.pushState(null, "", "#");
  showScreen();
}

/** Until a visitor asks for the game, its clock does not run and the page around it scrolls freely. */
function showPlayButton() {
  const index = levelInAddress();
  const level = pack.levels[index];
  document.documentElement.classList.add("embedded");
  present(level ? make("main", "plain doorway", make("span", "cover", coverOf(level)),
    make("h1", "", titleOf(level, index)), textButton(words.play, showScreen, "primary"))
    : make("main", "plain", words.noMatch));
}

/** Gives the signal that ends the next one. */
function leaveScreen() {
  leaving.abort();
  leaving = new AbortController();
  hideNotice();
  return leaving.signal;
}

async function showScreen() {
  const [index, signal] = [levelInAddress(), leaveScreen()];
  if (isLevelLink(location.hash)) {
    present(linkedLevelScreen(leaveLinkedLevel, signal));
    return;
  }
  if (!(index in pack.levels)) {
    present(menuScreen(goTo, lastPlayed, showScreen));
    return;
  }
  if (!isEmbedded && history.state !== "behindList") { // It was reached by a link.
    history.replaceState(null, "", "#");
    history.pushState("behindList", "", `#${index + 1}`);
  }
  lastPlayed = index;
  await showLevel(index, choiceToGoOn(pack.levels[index]));
}

/** @param {number} index @param {Level} level At the piece count to play. */
async function showLevel(index, level) {
  const signal = leaveScreen();
  const choose = (/** @type {Level} */ choice) => showLevel(index, choice);
  present(make("main", "plain waiting", make("p", "", words.loading)));
  const image = await fetchLevel(level).catch(() => null);
  if (!signal.aborted && image) {
    present(playScreen(index, image, { pack, goTo, isEmbedded, chosen: { level, choose } }, signal));
  } else if (!signal.aborted) {
    present(make("main", "plain", make("p", "", words.notLoaded), textButton(words.tryAgain, showScreen, "primary"),
      isEmbedded ? "" : textButton(words.allLevels, () => goTo(-1))));
  }
}

startPage(() => {
  storageEvents.addEventListener("refused", () => setTimeout(() => showNotice(words.notStored)), { once: true });
  if (pack.levels.length === 1 && !location.href.includes("#")) {
    history.replaceState(null, "", "#1");
  }
  const begin = isEmbedded ? showPlayButton : showScreen;
  addEventListener("popstate", () => [leaving.abort(), begin()]);
  ignoreTapsMeantForLastScreen();
  begin();
  prepareOffline();
});
