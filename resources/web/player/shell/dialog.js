import { make, textButton, words } from "./page.js";

/** What lies over a game: a win, the ranking, the keys. */
export class Dialog {
  element = make("dialog");
  /** @type {Set<string>} The keys that went down since it opened. Others are still held from the game. */
  pressed = new Set();

  constructor() {
    this.element.addEventListener("keydown", (event) => {
      const isComposing = event.isComposing || event.keyCode === 229; // Safari sets only the code.
      if (event.repeat && (!this.pressed.has(event.code) || event.key === "Enter")) {
        event.preventDefault();
      } else if (event.key === "Enter" && !isComposing && event.target instanceof HTMLInputElement) {
        event.preventDefault();
        /** @type {HTMLElement} */ (this.element.querySelector(".buttons > :last-child")).focus();
      } else {
        this.pressed.add(event.code);
      }
    });
  }

  /** @param {string} heading @param {(Node | string)[]} content @param {HTMLElement[]} offers After Close. */
  show(heading, content, offers = []) {
    const { element } = this;
    const buttons = [textButton(words.close, () => element.close()), ...offers];
    buttons[offers.length].autofocus = true;
    this.pressed.clear();
    element.close();
    element.setAttribute("aria-label", heading);
    element.replaceChildren(make("h2", "", heading), ...content, make("div", "buttons", ...buttons));
    element.showModal();
    element.scrollTop = 0;
  }
}
