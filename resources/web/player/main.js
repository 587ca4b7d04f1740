// The address's fragment names the level, so that the Back button and links to a level work.
import { menuScreen } from "./menu.js";
import { pack } from "./page.js";
import { playScreen } from "./play.js";

let leaving = new AbortController();
let lastPlayed = -1;

/** @param {number} index -1 for the menu. */
function goTo(index) {
  location.hash = index < 0 ? "" : String(index + 1);
}

function showScreen() {
  const index = Number(location.hash.slice(1)) - 1;
  leaving.abort();
  leaving = new AbortController();
  lastPlayed = index in pack.levels ? index : lastPlayed;
  const screen = index in pack.levels ? playScreen(index, goTo, leaving.signal) : menuScreen(goTo, lastPlayed);
  document.querySelector("main")?.replaceWith(screen);
}

addEventListener("hashchange", showScreen);
showScreen();
