/** @import { Level } from "./types.js" */
import { clockText, make, words } from "./page.js";
import { rankingOf, signScore } from "./progress.js";

/**
 * The ten best, and the score at `ownPlace`, whose name can be typed in.
 * @param {Level} level @param {number} ownPlace -1 for none.
 */
export function rankingTable(level, ownPlace) {
  const headings = ["", words.name, words.time, words.moves].map((heading) => make("th", "", heading));
  const rows = rankingOf(level).flatMap((score, place) => {
    if (place >= 10 && place !== ownPlace) {
      return [];
    }
    const name = place === ownPlace ? nameField(level, place, score.name) : score.name || words.guest;
    const cells = [String(place + 1), name, clockText(score.time), String(score.moves)];
    return [make("tr", place === ownPlace ? "own" : "", ...cells.map((cell) => make("td", "", cell)))];
  });
  return rows.length > 0 ? make("table", "", make("tr", "", ...headings), ...rows) : make("p", "", words.noScores);
}

/** @param {Level} level @param {number} place @param {string} name */
function nameField(level, place, name) {
  const field = make("input");
  field.value = name;
  field.maxLength = 40;
  field.placeholder = field.ariaLabel = words.yourName;
  field.addEventListener("input", () => signScore(level, place, field.value.trim()));
  return field;
}
