/** @import { Level } from "../types.js" */
import { pictureElement } from "../shell/files.js";
import { make } from "../shell/page.js";

/** What follows a win: the whole picture with nothing over it, and after a while the words beside it. */
export class Finale {
  picture = make("div", "finale");
  words = make("section", "outcome");
  timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.clear();
    signal.addEventListener("abort", () => this.clear());
  }

  /** @param {Level} level @param {string} heading @param {(Node | string)[]} messages @param {HTMLElement[]} offers */
  show(level, heading, messages, offers) {
    if (level.kind !== "sokoban") {
      this.picture.replaceChildren(pictureElement(level.picture));
      this.picture.hidden = false;
    }
    const title = Object.assign(make("h2", "", heading), { tabIndex: -1 });
    const lookAtResult = level.kind !== "sokoban" ? 2000 : level.features ? 1100 : 600;
    this.timer = setTimeout(() => {
      this.words.replaceChildren(make("div", "praise", title, ...messages), make("div", "offers", ...offers));
      this.words.hidden = false;
      title.focus(); // On a button, a key that is still held from the game would press it.
    }, lookAtResult);
    title.addEventListener("keydown", ({ key, repeat }) =>
      key === "Enter" && !repeat && offers.find((offer) => offer.matches(".primary"))?.click());
  }

  clear() {
    clearTimeout(this.timer);
    this.picture.hidden = true;
    this.words.hidden = true;
  }
}
