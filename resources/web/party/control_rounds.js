/** @import { Link } from "./link.js" */
/** @import { Choice, Controls, Plan, Rules } from "./types.js" */
import { fill, iconButton, make, textButton, words } from "../player/shell/page.js";
import { checkBox, choiceField, numberField, textField } from "./fields.js";

/** @param {Choice} choice @returns {Rules} */
const usualRules = ([level, , , seconds, aids]) =>
  ({ level, pace: "countdown", seconds, attempts: 1, aids: aids.filter((aid) => aid === "ghost") });

/**
 * The plan, as fields.
 * @param {Controls} controls @param {Choice[]} choices @param {Link} link @param {boolean} isPlaytest
 */
export function planFields({ plan, opened, mayRedo }, choices, link, isPlaytest) {
  /** @param {Partial<Plan>} change */
  const amend = (change) => link.send({ type: "plan", plan: Object.assign(plan, change) });
  const levels = choices.map(([row, title, kind]) => [`${row}`, `${row + 1}. ${title || words[kind]}`]);
  const choiceOf = (/** @type {number} */ level) => choices.find(([row]) => row === level) ?? choices[0];

  /** @param {Rules} rules @param {number} index */
  function roundFields(rules, index) {
    /** @param {Partial<Rules>} change */
    const set = (change) =>
      amend({ rounds: plan.rounds.map((each, at) => (at === index ? { ...each, ...change } : each)) });
    const [, , kind, , ownAids] = choiceOf(rules.level);
    const paces = [["countdown", words.paceCountdown], ["own", words.paceOwn], ["together", words.paceTogether]];
    const aidWords = new Map([["hint", words.hints], ["ghost", words.ghost], ["numbers", words.numbers]]);
    const aids = (rules.pace === "together" ? ["hint", "ghost"] : ownAids).map((aid) =>
      checkBox(aidWords.get(aid) ?? aid, rules.aids.includes(aid),
        (isOn) => set({ aids: [...plan.rounds[index].aids.filter((other) => other !== aid),
          ...(isOn ? [aid] : [])] })));
    const fields = Object.assign(make("fieldset", "",
      choiceField(words.levelField, levels, `${rules.level}`,
        (row) => set({ ...usualRules(choiceOf(Number(row))), pace: rules.pace })),
      isPlaytest ? "" : choiceField(words.pace, paces.slice(0, kind === "sokoban" ? 2 : 3), rules.pace,
        (pace) => set({ pace: /** @type {Rules["pace"]} */ (pace) })),
      numberField(words.minutes, Number((rules.seconds / 60).toFixed(2)), 120,
        (minutes) => set({ seconds: Math.round(60 * minutes) })),
      rules.pace === "together" ? "" : numberField(words.attempts, rules.attempts, 9, (attempts) => set({ attempts })),
      ...aids), { disabled: index < opened });
    const others = () => plan.rounds.filter((_, at) => at !== index);
    const raise = () =>
      amend({ rounds: [...others().slice(0, index - 1), plan.rounds[index], ...others().slice(index - 1)] });
    const redo = () => confirm(fill(words.redoMeans, index + 1)) && link.send({ type: "redo", round: index });
    const tools = index < opened ? [Object.assign(textButton(words.redo, redo), { disabled: !mayRedo[index] })]
      : [Object.assign(iconButton("chevron-up", words.moveUp, raise), { disabled: index === opened }),
        iconButton("close", words.remove, () => amend({ rounds: others() }))];
    return make("div", "row", make("b", "", `${index + 1}`), fields, ...tools);
  }

  const unused = choices.find(([row]) => plan.rounds.every(({ level }) => level !== row)) ?? choices[0];
  const hasOwnPace = plan.rounds.some(({ pace }) => pace === "own");
  return [make("h2", "", words.rounds), ...plan.rounds.map(roundFields),
    make("div", "line", textButton(words.addRound, () => amend({ rounds: [...plan.rounds, usualRules(unused)] })),
      hasOwnPace ? numberField(words.openMinutes, plan.openMinutes, 20_160,
        (minutes) => amend({ openMinutes: Math.round(minutes) })) : ""),
    isPlaytest ? "" : make("label", "wide", words.teamsField,
      textField(words.teams, plan.teams.join(", "), (typed) => amend({ teams: typed.split(/[,，、;]/) })))];
}
