import { chosenLanguage, chooseLanguage } from "./progress.js";

const languageNames = new Map([["en", "English"], ["zh-Hans", "简体中文"], ["zh-Hant", "繁體中文"]]);

/** @param {string} tag Such as "zh-TW". */
function nearestLanguage(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return language === "zh" ? `zh-${script}` : language;
}

/** The player's own choice, else the browser's, else that of the page's author. */
export const pageLanguage = [chosenLanguage(), ...navigator.languages.map(nearestLanguage)]
  .find((tag) => languageNames.has(tag)) ?? document.documentElement.lang;
document.documentElement.lang = pageLanguage;

/** @param {string} label */
export function languageMenu(label) {
  const menu = document.createElement("select");
  menu.ariaLabel = label;
  languageNames.forEach((name, tag) => menu.add(new Option(name, tag, false, tag === pageLanguage)));
  menu.addEventListener("change", () => {
    chooseLanguage(menu.value);
    location.reload();
  });
  return menu;
}
