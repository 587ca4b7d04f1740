import { pictureElement } from "./files.js";
import { adoptLanguage } from "./language.js";
import { pack } from "./page.js";

/** @param {HTMLElement} screen */
export const present = (screen) => document.querySelector("main")?.replaceWith(screen);

function adoptLook() {
  const { accent, onAccent, background, backgroundPicture } = pack.look;
  const picture = backgroundPicture === undefined ? undefined : `url("${pictureElement(backgroundPicture).src}")`;
  const colours = { accent, "on-accent": onAccent, background, picture };
  Object.entries(colours).forEach(([name, value]) => value && document.body.style.setProperty(`--${name}`, value));
  document.body.classList.toggle("dressed", Boolean(background ?? picture));
}

/** In an older browser the page's own text stays, which says what is needed. @param {() => void} begin */
export function startPage(begin) {
  if ("HTMLDialogElement" in window && "structuredClone" in window) {
    adoptLanguage();
    adoptLook();
    begin();
  }
}
