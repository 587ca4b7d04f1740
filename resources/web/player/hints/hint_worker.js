// A script of its own, which HintService runs in a worker, or else in the page. Each message ends the search before it.
import { Advisor } from "./advisor.js";

const pagePort = globalThis.document && Reflect.get(document.currentScript ?? {}, "port");
const [port, millisecondsAtOnce] = pagePort ? [pagePort, 10] : [self, 50];
/** @type {Advisor | undefined} */
let advisor;
let latest = 0;

port.onmessage = async (/** @type {MessageEvent} */ { data: { id, level, moves } }) => {
  latest = id;
  const searching = level && (advisor ??= new Advisor(level)).hintAfter(moves);
  while (searching && latest === id) {
    for (const end = performance.now() + millisecondsAtOnce; performance.now() < end; ) {
      const { done, value: hint } = searching.next();
      if (done) {
        port.postMessage({ id, hint });
        return;
      }
    }
    await new Promise((resume) => setTimeout(resume));
  }
};
