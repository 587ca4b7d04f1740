/** @import { AttemptEvent, EventType, Level } from "../player/types.js" */
/** @import { Link } from "./link.js" */
/** @import { Game } from "./types.js" */
import { aidNames, Playthrough } from "../player/rules/attempt.js";
import { keep, recall } from "../player/storage/storage.js";

const unsentKey = "party.unsent";

/** A guest's attempt in a round. It works offline, and sends what the host lacks, also after a reload. */
export class RoundAttempt {
  /** @type {AttemptEvent[]} The events played on this page. The host had `base` events before them. */
  log = [];
  timer = 0;

  /** @param {Level} level @param {Game} game @param {Link} link @param {string} name No other party's has it. */
  constructor(level, { go: id, heard, attempt }, link, name) {
    this.id = id;
    this.base = heard;
    this.heard = heard;
    this.sent = heard;
    this.link = link;
    this.name = name;
    this.played = new Playthrough(level, attempt);
    const kept = recall(unsentKey, { name: "", from: 0, events: /** @type {AttemptEvent[]} */ ([]) });
    if (kept.name === name && kept.from <= heard) {
      kept.events.slice(heard - kept.from).every(([, type, ...values]) => this.record(type, values));
    }
  }

  /** Keeps the rest for a reload. @param {number} heard How many events the host has stored. */
  noteHeard(heard) {
    this.heard = heard;
    keep(unsentKey, { name: this.name, from: heard, events: this.log.slice(heard - this.base) });
  }

  /** The game goes on elsewhere, without them. */
  forgetUnsent() {
    keep(unsentKey, null);
  }

  /** The host sets the event's time. @param {EventType} type @param {number[]} values */
  record(type, values = []) {
    const isRecorded = !this.played.game.isSolved() && this.played.record([this.played.tally.at, type, ...values]);
    if (isRecorded) {
      this.log.push([0, type, ...values]);
      this.noteHeard(this.heard);
      this.flush();
    }
    return isRecorded;
  }

  /** @param {string} aid */
  use(aid) {
    return !this.played.isNews(aid) || this.record("aid", [aidNames.indexOf(aid)]);
  }

  /** Resends the events after the first `heard`. False if this page lacks some. @param {number} heard */
  resumeAt(heard) {
    const isOurs = heard >= this.base && heard <= this.base + this.log.length;
    if (isOurs) {
      this.heard = this.sent = heard;
      this.flush();
    }
    return isOurs;
  }

  /** Sends waiting events, within the host's limits on rate and size. */
  flush() {
    const events = this.timer ? [] : this.log.slice(this.sent - this.base).slice(0, 100);
    while (events.length > 1 && JSON.stringify(events).length > 8000) {
      events.length >>= 1;
    }
    if (events.length > 0 && this.link.send({ type: "play", go: this.id, from: this.sent, events })) {
      this.sent += events.length;
      this.timer = setTimeout(() => {
        this.timer = 0;
        this.flush();
      }, 50);
    }
  }
}
