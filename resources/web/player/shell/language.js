import { chooseLanguage, chosenLanguage } from "../storage/progress.js";
import { make, pack, words } from "./page.js";

const languageNames = new Map([["en", "English"], ["zh-Hans", "简体中文"], ["zh-Hant", "繁體中文"]]);

/** @param {string} tag Such as "zh-TW". Some systems give "zh_TW" or "C". */
function nearestLanguage(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return language === "zh" ? `zh-${script}` : language;
  } catch {
    return "";
  }
}

/** The player's own choice, else the browser's, else that of the page's author. */
export function adoptLanguage() {
  const root = document.documentElement;
  root.lang = [chosenLanguage(), ...navigator.languages.map(nearestLanguage)]
    .find((tag) => languageNames.has(tag)) ?? root.lang;
  Object.assign(words, pack.languages[root.lang]);
}

/** @param {() => void} showAnew */
export function languageMenu(showAnew) {
  const menu = make("select");
  menu.setAttribute("aria-label", words.language);
  languageNames.forEach((name, tag) => menu.add(new Option(name, tag, false, tag === document.documentElement.lang)));
  menu.addEventListener("change", () => {
    chooseLanguage(menu.value);
    adoptLanguage();
    showAnew();
    document.querySelector("select")?.focus();
  });
  return menu;
}
