// Names on the projector: each as large as its room allows, and in rows that move when the places change.
import { make, prefersStillness } from "../player/shell/page.js";
import { write } from "./fields.js";

/** Tells the style sheet about how many ems wide the text is. @param {HTMLElement} element @param {string} text */
export function writeFitted(element, text) {
  const width = [...text].reduce((sum, letter) => sum + (/[ -?[-lno-vx-\u052f]/.test(letter) ? 0.64 : 1), 0);
  write(element, text);
  element.style.setProperty("--width", String(Math.max(1, width)));
}

/** @param {keyof HTMLElementTagNameMap} tag @param {string} className @param {string} text */
export function fitted(tag, className, text) {
  const element = make(tag, `fitted ${className}`);
  writeFitted(element, text);
  return element;
}

/**
 * @typedef {object} Rung
 * @property {number | string} key @property {string} name @property {number} place
 * @property {number | string} figure A number is counted up to.
 * @property {string} [gain] @property {number} [share] Of the row that is filled, from 0 to 1.
 */

class Row {
  place = make("b", "medal");
  name = fitted("span", "name", "");
  gain = make("span", "gain");
  figure = make("span", "figure");
  element = make("li", "", make("div", "", this.place, this.name, this.gain, this.figure));
  /** @type {number | string} */
  value = "";

  /** @param {Rung} rung @param {number} index */
  show({ name, place, figure, gain = "", share = 0 }, index) {
    this.element.style.setProperty("--row", String(index));
    this.element.style.setProperty("--share", `${100 * share}%`);
    this.element.dataset.place = String(place);
    write(this.place, place > 0 ? String(place) : "");
    writeFitted(this.name, name);
    write(this.gain, gain);
    const from = this.value;
    this.value = figure;
    if (typeof from === "number" && typeof figure === "number" && !prefersStillness()) {
      this.count(from, figure, performance.now());
    } else {
      write(this.figure, String(figure));
    }
  }

  /** @param {number} from @param {number} to @param {number} since */
  count(from, to, since) {
    const share = Math.min(1, (performance.now() - since) / 900);
    if (from !== to && to === this.value) {
      write(this.figure, String(Math.round(from + (to - from) * share)));
      if (share < 1) {
        requestAnimationFrame(() => this.count(from, to, since));
      }
    }
  }
}

export class Ladder {
  /** @type {Map<number | string, Row>} */
  rows = new Map();
  list = make("ol");

  /** @param {string} heading @param {number} most */
  constructor(heading, most) {
    this.most = most;
    this.element = make("section", "ladder", make("h2", "", heading), this.list);
    this.element.style.setProperty("--most-rows", String(most));
  }

  /** @param {Rung[]} rungs The best first. */
  show(rungs) {
    const shown = rungs.slice(0, this.most);
    this.list.style.setProperty("--rows", String(Math.max(shown.length, Math.min(this.most, 5))));
    for (const [key, row] of this.rows) {
      if (!shown.some((rung) => rung.key === key)) {
        row.element.remove();
        this.rows.delete(key);
      }
    }
    shown.forEach((rung, index) => {
      const row = this.rows.get(rung.key) ?? new Row();
      row.show(rung, index);
      if (!row.element.parentNode) {
        this.rows.set(rung.key, row);
        this.list.append(row.element);
      }
    });
  }
}
