// A line on each mechanic of a level, beside its tiles.
/** @import { Level, SokobanLevel } from "../../types.js" */
import { iconButton, make, makeSvg, words } from "../../shell/page.js";
import { spriteName, spriteSide } from "./sokoban_board.js";

/** Each line's word, with the feature that calls for it and the sprites that show it. */
const lines = [
  ["iceRule", "ice", "ice"],
  ["holeRule", "hole", "hole"],
  ["oneWayRule", "one-way", "one-way"],
  ["doorRule", "door", "switch", "door"],
  ["teleportRule", "teleport", "teleport"],
  ["exitRule", "exit", "exit"],
  ["colourRule", "target-colour", "box", "target"],
];

/** @param {Level} level @returns {Map<string, string[]>} The sprites, by the name of their line. */
export function mechanicsOf(level) {
  const found = new Map();
  if (level.kind === "sokoban") {
    for (const [name, is, ...sprites] of lines) {
      const feature = level.features?.find((each) => each.is === is);
      if (feature) {
        found.set(name, sprites.map((sprite) => spriteName(sprite, feature.colour, feature.towards)));
      }
    }
    if (level.spareBoxes) {
      found.set("spareRule", ["box"]);
    }
  }
  return found;
}

/** What to do, in one line. @param {SokobanLevel} level */
export function goalOf(level) {
  const mechanics = mechanicsOf(level);
  return mechanics.has("exitRule") ? (/[.*+]/.test(level.board.join("")) ? words.coverAndExitHelp : words.exitHelp)
    : mechanics.has("holeRule") || mechanics.has("spareRule") ? words.coverHelp : words.sokobanHelp;
}

/** @param {string} sprite */
function tileOf(sprite) {
  const svg = makeSvg("svg", { viewBox: `0 0 ${spriteSide} ${spriteSide}`, "aria-hidden": "true" });
  svg.append(...["floor", sprite].map((name) => makeSvg("use", { href: `#${name}` })));
  return svg;
}

/** An empty string if there is nothing to say. @param {Level} level @param {string[]} known Lines to leave out. */
export function mechanicList(level, known = []) {
  const items = [...mechanicsOf(level)].filter(([name]) => !known.includes(name))
    .map(([name, sprites]) => make("li", "", ...sprites.map(tileOf), make("span", "", words[name])));
  return items.length > 0 ? make("ul", "mechanics", ...items) : "";
}

/** The list for above the board, until it is closed. @param {Level} level @param {string[]} known */
export function mechanicStrip(level, known = [], whenClosed = () => {}) {
  const list = mechanicList(level, known);
  /** @type {HTMLElement | ""} */
  const strip = list && make("div", "meeting", list, iconButton("close", words.close, () => {
    /** @type {HTMLElement} */ (strip).remove();
    whenClosed();
  }));
  return strip;
}
