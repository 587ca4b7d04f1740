// The two ways to the host. Each tells of its opening, of each message, and once of its end, unless it was closed.

/** @typedef {{opened(): void, heard(text: string): void, ended(): void}} Listener */
/** @typedef {{send(text: string): void, close(): void}} Line */

/** @param {Listener} listener @returns {Line} */
export function socketLine({ opened, heard, ended }) {
  const address = new URL("socket", location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  try {
    const socket = new WebSocket(address);
    Object.assign(socket, { onopen: opened, onclose: ended });
    socket.onmessage = ({ data }) => heard(data);
    return { send: (text) => socket.send(text),
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close() };
  } catch { // Safari throws if it thinks that the page's policy forbids the address.
    const timer = setTimeout(ended);
    return { send() {}, close: () => clearTimeout(timer) };
  }
}

/** Over plain requests. Any that fails ends the line, since a message may be lost. @param {Listener} listener */
export function requestLine({ opened, heard, ended }) {
  const closing = new AbortController();
  /** @type {string[]} The first are on their way. */
  const outbox = [];
  let address = "line";
  const fail = () => closing.signal.aborted || ended();

  /** @param {RequestInit} request */
  async function ask(request) {
    const answer = await fetch(address, { ...request, cache: "no-store", signal: closing.signal });
    if (!answer.ok) {
      throw new Error(answer.statusText);
    }
    return answer.text();
  }

  /** One request at a time, so that messages stay in order. */
  async function post() {
    while (outbox.length > 0) {
      let count = outbox.length;
      while (count > 1 && outbox.slice(0, count).join("").length > 16_000) {
        count >>= 1;
      }
      await ask({ method: "POST", body: outbox.slice(0, count).join("\n") });
      outbox.splice(0, count);
    }
  }

  async function listen() {
    address += `/${await ask({ method: "POST" })}`;
    opened();
    for (;;) {
      for (const text of (await ask({})).split("\n")) {
        if (text && !closing.signal.aborted) {
          heard(text);
        }
      }
    }
  }

  listen().catch(fail);
  return /** @type {Line} */ ({ send: (text) => outbox.push(text) === 1 && post().catch(fail),
    close: () => closing.abort() });
}
