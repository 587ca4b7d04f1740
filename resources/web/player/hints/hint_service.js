/** @import { Hint, SokobanLevel } from "../types.js" */
import { make, pack } from "../shell/page.js";

/** @type {string | undefined} */
let scriptAddress;

/** For a host whose own security policy forbids the worker. The search then runs between frames. */
function startInPage() {
  const { port1, port2 } = new MessageChannel();
  const script = Object.assign(make("script", "", `(() => {${pack.hintScript}})()`), { port: port2 });
  document.head.appendChild(script).remove();
  return port1;
}

/** Asks for one level's hints off the main thread. The worker is made of the page's own text, so it needs no file. */
export class HintService {
  /** @type {Worker | MessagePort | undefined} */
  port;
  /** @type {{id: number, moves: string, answer: (hint: Hint | null) => void} | undefined} */
  question;
  count = 0;

  /** @param {SokobanLevel} level @param {AbortSignal} signal */
  constructor(level, signal) {
    this.level = level;
    signal.addEventListener("abort", () => {
      this.cancel();
      return this.port instanceof Worker ? this.port.terminate() : this.port?.close();
    });
  }

  /** @param {string} moves As a game saves them. @returns {Promise<Hint | null>} Null if it is cancelled. */
  ask(moves) {
    this.cancel();
    return new Promise((answer) => {
      this.question = { id: (this.count += 1), moves, answer };
      this.connect(this.port ?? this.startWorker());
    });
  }

  cancel() {
    if (this.question) {
      this.port?.postMessage({ id: 0 });
      this.question.answer(null);
      this.question = undefined;
    }
  }

  /** Also sends the open question there. @param {Worker | MessagePort} port */
  connect(port) {
    this.port = port;
    port.onmessage = ({ data: { id, hint } }) => {
      if (this.question && this.question.id === id) {
        this.question.answer(hint);
        this.question = undefined;
      }
    };
    if (this.question) {
      port.postMessage({ id: this.question.id, level: this.level, moves: this.question.moves });
    }
  }

  startWorker() {
    try {
      scriptAddress ??= URL.createObjectURL(new Blob([pack.hintScript], { type: "text/javascript" }));
      const worker = new Worker(scriptAddress);
      worker.addEventListener("error", () => this.connect(startInPage()), { once: true });
      return worker;
    } catch {
      return startInPage();
    }
  }
}
