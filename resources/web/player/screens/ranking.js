/** @import { Level, Score } from "../types.js" */
import { clockText, fill, icon, make, textButton, words } from "../shell/page.js";
import { lastName, nameScore, rankingOf } from "../storage/progress.js";

/** In the order in which they decide a place. @param {Level} level @returns {[string, (score: Score) => string][]} */
function figuresOf(level) {
  /** @type {[string, (score: Score) => string][]} */
  const [time, moves, pushes] = [[words.time, (score) => clockText(score.time)],
    [words.moves, (score) => String(score.moves)], [words.pushes, (score) => String(score.pushes ?? "–")]];
  return level.kind === "sokoban" ? [moves, pushes, time] : [time, moves];
}

/**
 * The ten best, and the score at `ownPlace`. Each name can be typed in, and corrected later.
 * @param {Level} level @param {number} ownPlace -1 for none.
 */
export function rankingTable(level, ownPlace) {
  const figures = figuresOf(level);
  const headings = ["", words.name, ...figures.map(([heading]) => heading)].map((heading) => make("th", "", heading));
  const rows = rankingOf(level).flatMap((score, place) => {
    const isOwn = place === ownPlace;
    if (place >= 10 && !isOwn) {
      return [];
    }
    const help = score.aids?.includes("hint") ? [icon("hint")] : [];
    const cells = [[...help, String(place + 1)], nameCell(level, score, isOwn),
      ...figures.map(([, textOf]) => [textOf(score)])];
    return [make("tr", isOwn ? "own" : "", ...cells.map((cell) => make("td", "", ...cell)))];
  });
  return rows.length > 0 ? make("table", "", make("tr", "", ...headings), ...rows) : make("p", "", words.noScores);
}

/**
 * A new win has no name: the device may have changed hands. The last name used is offered.
 * @param {Level} level @param {Score} score @param {boolean} isOwn
 */
function nameCell(level, score, isOwn) {
  const field = Object.assign(make("input"), { value: score.name, maxLength: 40, enterKeyHint: "done" });
  field.placeholder = isOwn ? words.yourName : words.guest;
  field.setAttribute("aria-label", isOwn ? words.yourName : words.name);
  field.addEventListener("input", () => {
    nameScore(level, score, field.value.trim());
    offer.remove();
  });
  const name = lastName();
  const offer = textButton(fill(words.signAs, name), () => {
    field.value = name;
    field.dispatchEvent(new Event("input"));
    /** @type {HTMLElement | null | undefined} */ (field.closest("dialog")?.querySelector(".primary"))?.focus();
  }, "chip");
  return isOwn && name ? [field, offer] : [field];
}
