import { make, words } from "../player/shell/page.js";

/** The connection to the host. It reconnects by itself, and keeps the party's time. */
export class Link {
  /** @type {WebSocket | null} */
  socket = null;
  isUp = false;
  heardAt = 0;
  failures = 0;
  retry = 0;
  clock = { now: 0, at: 0, isPaused: false };
  warning = document.body.appendChild(make("div", "offline"));

  /** @param {string} role @param {string} secret @param {Record<string, (message: any) => void>} handlers By type. */
  constructor(role, secret, handlers) {
    this.hello = { type: "hello", role, secret };
    this.handlers = handlers;
    this.warning.setAttribute("role", "status");
    setInterval(() => this.check(), 5000);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
    this.connect();
  }

  connect() {
    const address = new URL("socket", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.hangUp();
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = () => {
      this.hangUp();
      this.warning.textContent = words.reconnecting;
      // At random, so that the phones do not all reconnect at once.
      this.retry = setTimeout(() => this.connect(), Math.min(3000, 200 * 2 ** this.failures++) * (0.5 + Math.random()));
    };
  }

  hangUp() {
    clearTimeout(this.retry);
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    [this.socket, this.isUp] = [null, false];
  }

  /** A phone that has slept may hold a socket that is dead and does not say so. */
  check() {
    const [askedAt, { socket }] = [performance.now(), this];
    this.send({ type: "ping" });
    setTimeout(() => {
      if (socket && socket === this.socket && this.heardAt < askedAt) {
        this.warning.textContent = words.reconnecting;
        this.connect();
      }
    }, 4500);
  }

  /** @param {any} message */
  hear(message) {
    const wasDown = !this.isUp;
    [this.isUp, this.heardAt, this.failures] = [true, performance.now(), 0];
    this.warning.replaceChildren();
    if (message.type === "state") {
      this.clock = { now: message.now, at: performance.now(), isPaused: message.isPaused };
    } else if (message.type === "refused" && (message.why === "secret" || message.why === "elsewhere")) {
      this.hangUp();
    }
    if (wasDown && this.isUp) {
      this.handlers.connected?.(message);
    }
    this.handlers[message.type]?.(message);
  }

  /** @param {object} message @returns {boolean} Whether it went out. */
  send(message) {
    if (this.isUp) {
      this.socket?.send(JSON.stringify(message));
    }
    return this.isUp;
  }

  /** The party's time, for display only. Scores use the host's clock. */
  get now() {
    const { now, at, isPaused } = this.clock;
    return now + (isPaused ? 0 : performance.now() - at);
  }
}
