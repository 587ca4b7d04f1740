/** @import { Link } from "./link.js" */
/** @import { Claim, Controls, Entry } from "./types.js" */
import { fill, make, textButton, words } from "../player/shell/page.js";
import { ask, checkBox, choiceField, rowsIn, textField, write } from "./fields.js";

/** The door and the guests, and apart from them those who wait for the organiser's word. */
export class GuestList {
  /** @type {Entry[]} */
  entries = [];
  /** @type {string[]} */
  teams = [];
  isOpen = checkBox(words.doorOpen, (isOpen) => this.link.send({ type: "door", isOpen }));
  approves = checkBox(words.approveNames, (approvesNames) => this.link.send({ type: "door", approvesNames }));
  search = Object.assign(make("input"), { type: "search", placeholder: words.findGuest, ariaLabel: words.findGuest });
  exportResults = textButton(words.exportResults, () => this.link.send({ type: "export" }));
  admitAll = textButton(words.admitAll, () => this.setStatus(this.waiting.map(([guest]) => guest), "admitted"));
  lists = { claims: make("div"), waiting: make("div"), others: make("div") };
  showClaims = rowsIn(this.lists.claims, (/** @type {number} */ claim) => this.claimRow(claim));
  showWaiting = rowsIn(this.lists.waiting, (/** @type {number} */ guest) => this.guestRow(guest));
  showOthers = rowsIn(this.lists.others, (/** @type {number} */ guest) => this.guestRow(guest));
  requests = make("section", "requests", make("div", "line", make("h2", "", words.atTheDoor), this.admitAll),
    this.lists.claims, this.lists.waiting);
  element = make("section", "guests", make("h2", "", words.guests),
    make("div", "line", this.isOpen.element, this.approves.element),
    make("div", "line", this.search, this.exportResults), this.lists.others);

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.search.addEventListener("input", () => this.showEntries());
  }

  /** @param {number[]} guests @param {"admitted" | "removed"} status */
  setStatus(guests, status) {
    this.link.send({ type: "status", guests, status });
  }

  get waiting() {
    return [...this.entries.entries()].filter(([, [, , status]]) => status === "waiting");
  }

  /** @param {number} claim */
  claimRow(claim) {
    const text = make("p");
    const settle = (/** @type {boolean} */ isGranted) => this.link.send({ type: "settle", claim, isGranted });
    return {
      element: make("div", "row", text, textButton(words.decline, () => settle(false)),
        textButton(words.allow, () => settle(true), "primary")),
      show: (/** @type {Claim} */ { name, isHere }) =>
        write(text, `${fill(words.claimMeans, claim, name)} ${isHere ? words.claimIsOdd : ""}`),
    };
  }

  /** @param {number} guest */
  guestRow(guest) {
    /** @param {{name?: string, team?: string}} change */
    const rename = (change) =>
      this.link.send({ type: "rename", guest, name: this.entries[guest][0], team: this.entries[guest][1], ...change });
    const nameField = textField(words.name, (name) => rename({ name }));
    const teamField = choiceField(words.team, (team) => rename({ team }));
    const admit = textButton("", () => this.setStatus([guest], "admitted"), "primary");
    const remove = textButton(words.remove, () =>
      ask(fill(words.removeMeans, this.entries[guest][0]), words.remove, () => this.setStatus([guest], "removed")));
    const facts = make("span", "facts");
    const element = make("div", "row guest", nameField.element, teamField.element, facts, remove, admit);

    /** @param {Entry} entry */
    const show = ([name, team, status, points, isHere, isTooFast]) => {
      nameField.show(name);
      teamField.show(team, [["", "–"], ...this.teams.map((each) => [each, each])]);
      teamField.element.hidden = this.teams.length === 0;
      [admit.hidden, remove.hidden] = [status === "admitted", status === "removed"];
      element.dataset.status = status;
      element.hidden = status !== "waiting" && !name.toLowerCase().includes(this.search.value.trim().toLowerCase());
      write(admit, status === "removed" ? words.admitAgain : words.admit);
      write(facts, [isTooFast && words.tooFast, !isHere && words.away,
        status === "admitted" && fill(words.pointCount, points)].filter(Boolean).join("\n"));
    };
    return { element, show };
  }

  showEntries() {
    this.showWaiting(this.waiting);
    this.showOthers([...this.entries.entries()].filter(([, [, , status]]) => status !== "waiting"));
  }

  /** @param {Controls} controls @param {Entry[]} entries @param {boolean} isPlaytest */
  show({ plan, isDoorOpen, approvesNames, claims }, entries, isPlaytest) {
    [this.entries, this.teams] = [entries, plan.teams];
    this.isOpen.show(isDoorOpen);
    this.approves.show(approvesNames);
    this.showClaims(claims.map((claim) => [claim.id, claim]));
    this.showEntries();
    this.exportResults.hidden = isPlaytest;
    this.admitAll.hidden = this.waiting.length < 2;
    this.requests.hidden = claims.length + this.waiting.length === 0;
  }
}
