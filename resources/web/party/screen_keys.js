// How the projector is worked: by a presenter's clicker, by the keyboard, and by the mouse.
/** @import { NextStep } from "./types.js" */
import { iconButton, make, words } from "../player/shell/page.js";

/** A second press within this time is a bounce, and no answer to a question. */
const settling = 700;

function toggleFullScreen() {
  /** @type {any} Safari before 16.4 has these only under a prefix. */
  const { page, root } = { page: document, root: document.documentElement };
  return page.fullscreenElement ?? page.webkitFullscreenElement
    ? (page.exitFullscreen ?? page.webkitExitFullscreen).call(page)
    : (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
}

export class Presenter {
  /** @type {NextStep | undefined} What the host would do next. Nothing for a screen that may only look on. */
  next;
  askedAbout = -1;
  pressedAt = -Infinity;
  question = make("div", "question", make("strong", "", words.endMeans), words.pressAgain);
  keys = make("span");

  /** @param {(next: NextStep, isSure: boolean) => void} goOn @param {HTMLElement} mute */
  constructor(goOn, mute) {
    this.goOn = goOn;
    this.tools = make("div", "presenter", this.keys, mute,
      iconButton("full-screen", words.fullScreen, toggleFullScreen));
    this.question.setAttribute("role", "alert");
    this.follow(undefined);
    let rest = 0;
    const wake = (time = 2500) => {
      document.body.classList.add("awake");
      clearTimeout(rest);
      rest = setTimeout(() => document.body.classList.remove("awake"), time);
    };
    wake(15_000);
    addEventListener("pointermove", () => wake());
    addEventListener("dblclick", ({ target }) =>
      this.tools.contains(/** @type {Node} */ (target)) || toggleFullScreen());
    // Else the clicker's Space would press the button again.
    this.tools.addEventListener("mousedown", (event) => event.preventDefault());
    addEventListener("keydown", (event) => {
      const isForButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const command = { F5: toggleFullScreen, f: toggleFullScreen, m: () => mute.click(),
        " ": () => this.press(), ArrowRight: () => this.press(), PageDown: () => this.press() }[event.key];
      if (!command || event.ctrlKey || event.metaKey || event.altKey || isForButton) {
        this.ask(-1);
        return;
      }
      event.preventDefault();
      if (!event.repeat) {
        command();
      }
    });
  }

  /** @param {NextStep | undefined} next */
  follow(next) {
    this.next = next;
    this.keys.textContent = next ? words.presenterKeys : words.screenKeys;
    this.ask(next?.cutsShort && next.step === this.askedAbout ? next.step : -1);
  }

  /** @param {number} step -1 for no question. */
  ask(step) {
    this.askedAbout = step;
    this.question.hidden = step < 0;
  }

  press() {
    const { next } = this;
    if (next?.isReady && performance.now() - this.pressedAt > settling) {
      this.pressedAt = performance.now();
      if (next.cutsShort && this.askedAbout !== next.step) {
        this.ask(next.step);
      } else {
        this.goOn(next, next.cutsShort);
      }
    }
  }
}
