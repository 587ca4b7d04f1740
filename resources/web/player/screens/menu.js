/** @import { Level } from "../types.js" */
import { choicesOf, countsText, isWon } from "../shell/choices.js";
import { pictureElement } from "../shell/files.js";
import { languageMenu } from "../shell/language.js";
import { fill, icon, make, pack, paragraph, titleOf, whenSeen, words } from "../shell/page.js";
import { savedGame } from "../storage/progress.js";
import { SokobanBoard } from "../views/sokoban/sokoban_board.js";
import { playtestOffer } from "./playtest.js";
import { progressOffer } from "./progress_file.js";

/** Kept while a level is played. */
let searchText = "";

/** A mystery's cover is wrapping paper, which a win takes off. @param {Level} level */
export const coverOf = (level) => (level.kind === "sokoban" ? new SokobanBoard(level).svg
  : pictureElement(level.mystery && isWon(level) ? level.picture : level.cover));

/** @param {number} index @param {(index: number) => void} goTo */
function cardOf(index, goTo) {
  const level = pack.levels[index];
  const [isSolved, isBegun] = [isWon(level), choicesOf(level).some((choice) => savedGame(choice))];
  const facts = [words[level.kind], countsText(level), isBegun ? words.inProgress : isSolved ? words.done : ""];
  const card = make("button", isSolved ? "card solved" : "card", make("span", "cover"),
    make("strong", "", level.title && make("span", "number", `${index + 1}  `), titleOf(level, index)),
    make("small", "", facts.filter(Boolean).join(" · ")), isSolved ? icon("success") : "");
  card.value = String(index);
  card.addEventListener("click", () => goTo(index));
  return card;
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The row of the level that the search names by its number, as in "140", "#140" or "level 140"; else -1. */
function numberedLevel() {
  const [bare, index] = [folded(searchText).replace(/[\s#]/g, ""), Number(folded(searchText).match(/\d+/)) - 1];
  const names = ["%1", ...Object.values(pack.languages).map(({ level }) => level)].map((name) => fill(name, index + 1));
  return index in pack.levels && names.some((name) => folded(name).replace(/\s/g, "") === bare) ? index : -1;
}

/** That level, and then those whose number, title or author has each word of the search. */
function matchingLevels() {
  const [terms, numbered] = [folded(searchText).split(/\s+/), numberedLevel()];
  const others = [...pack.levels.keys()].filter((index) => {
    const { title, author } = pack.levels[index];
    const text = folded(`${fill(words.level, index + 1)} ${title} ${author}`);
    return index !== numbered && terms.every((term) => text.includes(term));
  });
  return numbered < 0 ? others : [numbered, ...others];
}

/**
 * The list of levels. Cards and their covers are made as they come near the screen.
 * @param {(index: number) => void} goTo @param {number} current The level that was last played, or -1.
 * @param {() => void} showAnew
 */
export function menuScreen(goTo, current, showAnew) {
  const batch = 120;
  const [cards, nothing] = [make("div", "cards"), make("p", "nothing", words.noMatch)];
  let sought = matchingLevels();
  const watcher = whenSeen((card) => {
    card.firstElementChild?.append(coverOf(pack.levels[Number(card.getAttribute("value"))]));
    if (card === cards.lastElementChild) {
      addCards(cards.childElementCount + batch);
    }
  });
  /** @param {number} count */
  function addCards(count) {
    for (const index of sought.slice(cards.childElementCount, count)) {
      watcher.observe(cards.appendChild(cardOf(index, goTo)));
    }
    nothing.hidden = sought.length > 0;
  }
  const row = sought.indexOf(current);
  addCards(row + batch);
  queueMicrotask(() => /** @type {HTMLElement | undefined} */ (cards.children[row])?.focus());

  const search = Object.assign(make("input"), { type: "search", placeholder: words.search, value: searchText });
  search.setAttribute("aria-label", words.search);
  search.hidden = pack.levels.length < 8;
  search.addEventListener("input", () => {
    searchText = search.value;
    sought = matchingLevels();
    watcher.disconnect();
    cards.replaceChildren();
    addCards(batch);
  });

  search.addEventListener("keydown", ({ key, isComposing }) =>
    key === "Enter" && !isComposing && (sought.length === 1 || numberedLevel() >= 0) && goTo(sought[0]));

  const { logo, welcome = "" } = pack.look;
  const solved = pack.levels.filter(isWon).length;
  const facts = [pack.author, fill(words.solvedCount, solved, pack.levels.length)].filter(Boolean).join("  ·  ");
  const head = make("div", "head", logo === undefined ? "" : pictureElement(logo), make("h1", "", pack.title),
    paragraph("facts", facts), paragraph("welcome", welcome), paragraph("notes", pack.notes),
    make("div", "finders", search, languageMenu(showAnew)));
  return make("main", "menu", head, cards, nothing, playtestOffer(), progressOffer(showAnew));
}
