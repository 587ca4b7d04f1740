/** @import { Offer } from "../shell/notice.js" */
/** @import { CurrentAttempt } from "../storage/current_attempt.js" */
import { showNotice } from "../shell/notice.js";
import { words } from "../shell/page.js";
import { otherGames } from "../storage/progress.js";

/**
 * Offers the games that the player may have meant in place of this one: the one before a restart, one of their own with
 * a new clock, or another that is kept.
 * @param {CurrentAttempt} current @param {(change: () => unknown) => unknown} act
 * @returns {(() => void) | undefined} Withdraws the offers, as the next change must. Nothing if there were none.
 */
export function offerOtherGames(current, act) {
  /** @param {string} label @param {() => unknown} change @returns {Offer} */
  const offer = (label, change) => [label, () => act(change)];
  const [mayGoBack, maySwitch] = [current.canGoBack, otherGames(current.level).length > 0];
  const offers = [
    ...mayGoBack ? [offer(words.bringBack, () => current.goBack())] : [],
    ...maySwitch ? [offer(words.switchGame, () => current.switchGame())] : [],
    ...current.isInherited ? [offer(words.newPlayer, () => current.handOver())] : []];
  const text = mayGoBack ? words.putAside : maySwitch ? words.otherGame : words.resumed;
  return offers.length > 0 ? showNotice(text, ...offers) : undefined;
}
