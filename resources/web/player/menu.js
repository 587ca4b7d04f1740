/** @import { Level } from "./types.js" */
import { languageMenu } from "./language.js";
import { fill, icon, make, pack, titleOf, whenSeen, words } from "./page.js";
import { rankingOf, savedGame } from "./progress.js";
import { drawBoard } from "./sokoban_view.js";

/** @param {Level} level */
function coverOf(level) {
  if (level.kind === "sokoban") {
    return drawBoard(level).svg;
  }
  const image = make("img");
  image.src = pack.pictures[level.picture];
  image.alt = "";
  return image;
}

/** @param {number} index @param {(index: number) => void} go */
function cardOf(index, go) {
  const level = pack.levels[index];
  const isSolved = rankingOf(level).length > 0;
  const state = savedGame(level) ? [words.inProgress] : isSolved ? [words.done] : [];
  const card = make("button", isSolved ? "card solved" : "card", make("span", "cover"),
    make("strong", "", titleOf(level, index)), make("small", "", [words[level.kind], ...state].join(" · ")),
    isSolved ? icon("success") : "");
  card.value = String(index);
  card.addEventListener("click", () => go(index));
  return card;
}

/**
 * The list of levels. Cards and their covers are made as they come near the screen.
 * @param {(index: number) => void} go @param {number} current The level that was last played, or -1.
 */
export function menuScreen(go, current) {
  const batch = 120;
  const cards = make("div", "cards");
  const watcher = whenSeen((card) => {
    card.firstElementChild?.append(coverOf(pack.levels[Number(card.getAttribute("value"))]));
    if (card === cards.lastElementChild) {
      addCards(cards.childElementCount + batch);
    }
  });
  /** @param {number} count */
  function addCards(count) {
    for (let index = cards.children.length; index < Math.min(count, pack.levels.length); index += 1) {
      watcher.observe(cards.appendChild(cardOf(index, go)));
    }
  }
  addCards(current + batch);
  queueMicrotask(() => /** @type {HTMLElement | undefined} */ (cards.children[current])?.focus());

  const solved = pack.levels.filter((level) => rankingOf(level).length > 0).length;
  const facts = [pack.author, fill(words.solvedCount, solved, pack.levels.length)].filter(Boolean).join("  ·  ");
  return make("main", "menu", languageMenu(words.language), make("h1", "", pack.title), make("p", "", facts),
    make("p", "notes", pack.notes), cards);
}
