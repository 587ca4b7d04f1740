import { make, textButton } from "./page.js";

const notice = make("div", "notice");
let noticeTimer = 0;
notice.setAttribute("role", "status");
document.body.append(notice);

export const hideNotice = () => notice.replaceChildren();

/** Shows a line until the next touch. @param {string} text @param {AbortSignal} signal */
export function showUntilTouched(text, signal) {
  showNotice(text);
  const line = notice.firstChild;
  addEventListener("pointerdown", () => line?.isConnected && hideNotice(), { once: true, signal });
}

/** Shows a line for a while, in place of the one before. @param {string} text @param {[string, () => void]} [offer] */
export function showNotice(text, offer) {
  const buttons = offer ? [textButton(offer[0], () => [hideNotice(), offer[1]()])] : [];
  notice.replaceChildren(make("span", "", text), ...buttons);
  // At the top of the board, where it hides no tray and no button.
  requestAnimationFrame(() => (notice.style.top = `${(document.querySelector("header")?.offsetHeight ?? 0) + 10}px`));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hideNotice, offer ? 9000 : 6000);
}
