/** @import { Line } from "./lines.js" */
/** @import { FromHost, Handlers, Role, ToHost } from "./types.js" */
import { make, words } from "../player/shell/page.js";
import { requestLine, socketLine } from "./lines.js";

/** The connection to the host. It reconnects by itself, and keeps the party's time. */
export class Link {
  /** @type {Line | null} */
  line = null;
  isUp = false;
  heardAt = 0;
  failures = 0;
  timer = 0;
  clock = { now: 0, at: 0, isPaused: false };
  warning = document.body.appendChild(make("div", "offline"));

  /** @param {Role} role @param {string} secret @param {Handlers} handlers */
  constructor(role, secret, handlers) {
    this.hello = { type: "hello", role, secret };
    this.handlers = handlers;
    // An organiser must know soon. Phones are many.
    this.beat = role === "guest" ? 5000 : 2500;
    this.warning.setAttribute("role", "status");
    setInterval(() => this.check(), this.beat);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.check());
    this.connect();
  }

  /** Where a socket brings no word, plain requests are tried. @param {typeof socketLine} open */
  connect(open = socketLine) {
    const ended = () => (open === socketLine && !this.isUp ? this.connect(requestLine) : this.lose());
    this.hangUp();
    this.wait(3000, ended);
    this.line = open({
      opened: () => {
        this.line?.send(JSON.stringify(this.hello));
        this.wait(8000, ended);
      },
      heard: (text) => this.hear(JSON.parse(text)),
      ended,
    });
  }

  /** In place of what it was waiting for. @param {number} time @param {() => void} then */
  wait(time, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, time);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.line?.close();
    [this.line, this.isUp] = [null, false];
  }

  lose() {
    this.hangUp();
    this.warning.textContent = words.reconnecting;
    // At random, so that the phones do not all reconnect at once.
    this.wait(Math.min(3000, 200 * 2 ** this.failures++) * (0.5 + Math.random()), () => this.connect());
    this.handlers.lost?.();
  }

  /** A phone that has slept, or a network that has broken, leaves a line that is dead and does not say so. */
  check() {
    const [askedAt, { line }] = [performance.now(), this];
    if (this.send({ type: "ping" })) {
      setTimeout(() => line === this.line && this.heardAt < askedAt && this.lose(), 0.9 * this.beat);
    }
  }

  /** @param {FromHost} message */
  hear(message) {
    const wasDown = !this.isUp;
    [this.isUp, this.heardAt, this.failures] = [true, performance.now(), 0];
    clearTimeout(this.timer);
    this.warning.replaceChildren();
    if (message.type === "state") {
      this.clock = { now: message.now, at: performance.now(), isPaused: message.isPaused };
    } else if (message.type === "refused" && (message.why === "secret" || message.why === "elsewhere")) {
      this.hangUp();
    }
    if (wasDown && this.isUp) {
      this.handlers.connected?.();
    }
    /** @type {((message: FromHost) => void) | undefined} */ (this.handlers[message.type])?.(message);
  }

  /** @param {ToHost} message @returns {boolean} Whether it went out. */
  send(message) {
    if (this.isUp) {
      this.line?.send(JSON.stringify(message));
    }
    return this.isUp;
  }

  /** The party's time, for display only. Scores use the host's clock. */
  get now() {
    const { now, at, isPaused } = this.clock;
    return now + (isPaused ? 0 : performance.now() - at);
  }
}
