// How a guest comes in: by a new name, or back to a place that was taken in another browser.
/** @import { Link } from "./link.js" */
/** @import { GuestState, Refused } from "./types.js" */
import { languageMenu } from "../player/shell/language.js";
import { hideNotice, showNotice } from "../player/shell/notice.js";
import { fill, make, pack, paragraph, textButton, words } from "../player/shell/page.js";
import { card, largeText } from "./guest_cards.js";

/** @param {() => void} submit @param {(Node | string)[]} content */
function formOf(submit, ...content) {
  const form = make("form", "", ...content);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    hideNotice();
    submit();
  });
  return form;
}

/** @param {string} text @param {() => void} act @param {string} [look] */
const otherWay = (text, act, look) => Object.assign(textButton(text, act, look), { type: "button" });

export class Door {
  /** @type {"joining" | "taken" | "returning" | "asking"} */
  stage = "joining";
  /** It goes from card to card with what has been typed. */
  name = Object.assign(make("input"), { maxLength: 48, required: true, autocomplete: "nickname" });

  /** @param {Link} link @param {() => void} showAnew */
  constructor(link, showAnew) {
    this.link = link;
    this.showAnew = showAnew;
  }

  /** @param {Door["stage"]} stage */
  enter(stage) {
    this.stage = stage;
    this.showAnew();
  }

  /** A request to the organiser ends with its connection. */
  askAgain() {
    if (this.stage === "asking") {
      this.link.send({ type: "claim", name: this.name.value, code: "" });
    }
  }

  /** @param {Refused["why"]} why */
  refuse(why) {
    if (why === "taken") {
      this.enter("taken");
      return;
    }
    /** @type {Record<string, string>} */
    const reasons = { name: words.needsName, unknown: words.noSuchGuest, code: words.wrongCode,
      guesses: words.tooManyGuesses, declined: words.claimDeclined, closed: words.closed, full: words.full };
    this.enter(this.stage === "asking" ? "returning" : this.stage);
    showNotice(reasons[why]);
  }

  /** @param {GuestState} state */
  cardFor(state) {
    const back = otherWay(words.anotherName, () => this.enter("joining"));
    return this.stage === "joining" ? this.joiningCard(state)
      : this.stage !== "asking" ? this.returningCard(back)
        : card(largeText(state.claim ? fill(words.claimWaits, state.claim.id) : words.loading), back);
  }

  /** @param {GuestState} state */
  joiningCard({ isDoorOpen, teams = [] }) {
    const team = Object.assign(make("select"), { required: teams.length > 0 });
    ["", ...teams].forEach((each) => team.add(new Option(each, each)));
    const join = () => this.link.send({ type: "join", name: this.name.value, team: team.value, asksIfTaken: true });
    return card(paragraph("message", pack.look.welcome ?? ""),
      isDoorOpen ? formOf(join, make("label", "", words.yourName, this.name),
        teams.length > 0 ? make("label", "", words.team, team) : "", make("button", "text primary", words.join),
        make("small", "", words.movesAreKept)) : largeText(words.closed),
      make("p", "", otherWay(words.wasHere, () => this.enter("returning"), "slight")), languageMenu(this.showAnew));
  }

  /** @param {HTMLElement} back */
  returningCard(back) {
    const code = Object.assign(make("input"), { required: true, inputMode: "numeric", autocomplete: "off" });
    const ask = () => {
      if (this.name.value.trim() || this.name.reportValidity()) {
        this.enter("asking");
        this.askAgain();
      }
    };
    return card(formOf(() => this.link.send({ type: "claim", name: this.name.value, code: code.value }),
      this.stage === "taken" ? largeText(fill(words.nameIsTaken, this.name.value))
        : make("label", "", words.yourName, this.name),
      make("label", "", words.codeField, code), make("button", "text primary", words.comeBack),
      otherWay(words.askOrganiser, ask), back));
  }
}
