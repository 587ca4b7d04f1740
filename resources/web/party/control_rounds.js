/** @import { Link } from "./link.js" */
/** @import { Choice, Controls, Plan, Rules } from "./types.js" */
import { fill, iconButton, make, textButton, words } from "../player/shell/page.js";
import { ask, checkBox, choiceField, numberField, rowsIn, textField } from "./fields.js";

/** The plan, as fields. The host says which paces and aids a level allows. */
export class PlanEditor {
  /** @type {Choice[]} */
  choices = [];
  /** @type {Plan} The accepted one with the changes that are on their way, so that a quick second keeps the first. */
  plan = { rounds: [], teams: [], openMinutes: 0 };
  unanswered = 0;
  rounds = make("div");
  showRounds = rowsIn(this.rounds, (/** @type {number} */ index) => this.roundRow(index));
  openMinutes = numberField(words.openMinutes, (minutes) => this.amend({ openMinutes: Math.round(minutes) }));
  teams = textField(words.teamsField, (typed) => this.amend({ teams: typed.split(/[,，、;]/) }));
  element = make("section", "plan", make("h2", "", words.rounds), this.rounds,
    textButton(words.addRound, () => this.addRound()), this.openMinutes.element, this.teams.element);

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
  }

  /** @param {Partial<Plan>} change */
  amend(change) {
    this.plan = { ...this.plan, ...change };
    this.unanswered += Number(this.link.send({ type: "plan", plan: this.plan }));
  }

  /** @param {number} level */
  choiceOf(level) {
    const [, , , , , usual, paces] = this.choices.find(([row]) => row === level) ?? this.choices[0];
    return { usual, paces };
  }

  addRound() {
    const { rounds } = this.plan;
    const [unused = -1] = this.choices.find(([row]) => rounds.every(({ level }) => level !== row)) ?? [];
    this.amend({ rounds: [...rounds, this.choiceOf(unused).usual] });
  }

  /** @param {number} index */
  roundRow(index) {
    const own = () => this.plan.rounds[index];
    const others = () => this.plan.rounds.filter((_, at) => at !== index);
    /** @param {number} to @param {Partial<Rules>} [change] */
    const put = (to, change) =>
      this.amend({ rounds: [...others().slice(0, to), { ...own(), ...change }, ...others().slice(to)] });
    const level = choiceField(words.levelField,
      (row) => put(index, { ...this.choiceOf(Number(row)).usual, pace: own().pace }));
    const pace = choiceField(words.pace, (chosen) => put(index, { pace: /** @type {Rules["pace"]} */ (chosen) }));
    const minutes = numberField(words.minutes, (typed) => put(index, { seconds: Math.round(60 * typed) }));
    const attempts = numberField(words.attempts, (typed) => put(index, { attempts: Math.round(typed) }));
    const aids = Object.entries({ hint: words.hints, ghost: words.ghost, numbers: words.numbers }).map(([aid, label]) =>
      ({ aid, ...checkBox(label, (isOn) =>
        put(index, { aids: own().aids.filter((other) => other !== aid).concat(isOn ? aid : []) })) }));
    const raise = iconButton("chevron-up", words.moveUp, () => put(index - 1));
    const remove = iconButton("close", words.remove, () => this.amend({ rounds: others() }));
    const redo = textButton(words.redo, () =>
      ask(fill(words.redoMeans, index + 1), words.redo, () => this.link.send({ type: "redo", round: index })));
    const [head, details] = [make("fieldset", "", level.element), make("div", "details",
      ...[pace, minutes, attempts, ...aids].map(({ element }) => element))];
    const paceWords = { countdown: words.paceCountdown, own: words.paceOwn, together: words.paceTogether };

    /** @param {Controls} controls */
    const show = ({ plan, opened, mayRedo }) => {
      const rules = plan.rounds[index];
      const { paces } = this.choiceOf(rules.level);
      const allowed = paces.find((each) => each.pace === rules.pace)?.aids ?? [];
      level.show(rules.level,
        this.choices.map(([row, title, kind]) => [`${row}`, title || `${words[kind]} ${row + 1}`]));
      pace.show(rules.pace, paces.map((each) => [each.pace, paceWords[each.pace]]));
      minutes.show(Number((rules.seconds / 60).toFixed(2)));
      attempts.show(rules.attempts);
      for (const { aid, element, show: tick } of aids) {
        element.hidden = !allowed.includes(aid);
        tick(rules.aids.includes(aid));
      }
      pace.element.hidden = paces.length < 2;
      attempts.element.hidden = rules.pace === "together";
      head.disabled = details.hidden = raise.hidden = remove.hidden = index < opened;
      raise.disabled = index === opened;
      Object.assign(redo, { hidden: index >= opened, disabled: !mayRedo[index] });
    };
    const ordinal = make("b", "ordinal", `${index + 1}`);
    return { element: make("div", "row", ordinal, head, raise, remove, redo, details), show };
  }

  /** @param {Controls} controls @param {boolean} isPlaytest */
  show(controls, isPlaytest) {
    const { plan } = controls;
    this.plan = this.unanswered > 0 ? this.plan : plan;
    this.showRounds(plan.rounds.map((_, index) => [index, controls]));
    this.openMinutes.show(plan.openMinutes);
    this.openMinutes.element.hidden = plan.rounds.every(({ pace }) => pace !== "own");
    this.teams.show(plan.teams.join(", "));
    this.teams.element.hidden = isPlaytest;
  }
}
