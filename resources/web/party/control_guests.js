/** @import { Link } from "./link.js" */
/** @import { Entry } from "./types.js" */
import { fill, make, textButton, words } from "../player/shell/page.js";
import { choiceField, refill, textField } from "./fields.js";

/** The list of guests. Only what changed is drawn anew, so that a name can be typed while points come in. */
export class GuestList {
  element = make("div", "guests");
  /** @type {Entry[]} */
  entries = [];
  /** @type {{row: HTMLElement, fields: HTMLElement, facts: HTMLElement, shown: string}[]} */
  rows = [];
  /** @type {string[]} */
  teams = [];
  sought = "";
  isPlaytest = false;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /** @param {number[]} guests @param {string} status */
  setStatus(guests, status) {
    this.link.send({ type: "status", guests, status });
  }

  get waiting() {
    return this.entries.flatMap(([, , status], guest) => (status === "waiting" ? [guest] : []));
  }

  /** @param {Entry} entry @param {number} guest */
  fieldsOf([name, team, status], guest) {
    const teams = [["", "–"], ...this.teams.map((each) => [each, each])];
    const rename = (/** @type {object} */ change) => this.link.send({ type: "rename", guest, name, team, ...change });
    return [textField(words.name, name, (typed) => rename({ name: typed })),
      this.teams.length > 0 ? choiceField(words.team, teams, team, (chosen) => rename({ team: chosen })) : "",
      status === "admitted" ? "" : textButton(words.admit, () => this.setStatus([guest], "admitted"), "primary"),
      status === "removed" ? "" : textButton(words.remove, () => this.setStatus([guest], "removed"))];
  }

  draw() {
    this.entries.forEach((entry, guest) => {
      const [name, team, status, points, isHere, isTooFast] = entry;
      if (!this.rows[guest]) {
        const [fields, facts] = [make("span", "fields"), make("span", "facts")];
        this.rows[guest] = { row: this.element.appendChild(make("div", "", fields, facts)), fields, facts, shown: "" };
      }
      const [own, look] = [this.rows[guest], JSON.stringify([name, team, status, this.teams])];
      if (own.shown !== look) {
        own.shown = look;
        own.row.className = `row ${status}-guest`;
        refill(own.fields, ...this.fieldsOf(entry, guest));
      }
      own.row.hidden = !name.toLowerCase().includes(this.sought);
      own.facts.textContent = [isTooFast && words.tooFast, !isHere && words.away,
        this.isPlaytest ? fill(words.pointCount, points) : `${points}`].filter(Boolean).join("  ·  ");
    });
  }
}
