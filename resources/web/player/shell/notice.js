import { make, textButton } from "./page.js";

/** @typedef {[label: string, action: () => void]} Offer */

const notice = make("div", "notice");
notice.setAttribute("role", "status");
document.body.append(notice);

export const hideNotice = () => notice.replaceChildren();

/** Shows a line until the next touch. @param {string} text @param {AbortSignal} signal */
export function showUntilTouched(text, signal) {
  showNotice(text);
  const line = notice.firstChild;
  addEventListener("pointerdown", () => line?.isConnected && hideNotice(), { once: true, signal });
}

/**
 * Shows a line in place of the one before.
 * @param {string} text @param {Offer[]} offers @returns {() => void} Hides it, unless another has taken its place.
 */
export function showLasting(text, ...offers) {
  const line = make("span", "", text);
  notice.replaceChildren(line, ...offers.map(([label, action]) => textButton(label, () => [hideNotice(), action()])));
  // At the top of the board, where it hides no tray and no button.
  requestAnimationFrame(() => (notice.style.top = `${(document.querySelector("header")?.offsetHeight ?? 0) + 10}px`));
  return () => line.isConnected && hideNotice();
}

/** The same, for a while. @param {string} text @param {Offer[]} offers */
export function showNotice(text, ...offers) {
  const withdraw = showLasting(text, ...offers);
  setTimeout(withdraw, offers.length > 0 ? 9000 : 6000);
  return withdraw;
}
