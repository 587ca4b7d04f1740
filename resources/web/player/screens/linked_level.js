import { readLevelLink } from "../shell/level_link.js";
import { make, pack, textButton, words } from "../shell/page.js";
import { playScreen } from "./play.js";

/**
 * The level in the address, or what is wrong with it.
 * @param {() => void} showList @param {AbortSignal} signal
 */
export function linkedLevelScreen(showList, signal) {
  const link = readLevelLink(location.hash);
  if ("problem" in link || (!pack.hasMechanics && (link.level.features || link.level.spareBoxes))) {
    const problem = "problem" in link ? words[link.problem] : words.linkNeedsMechanics;
    return make("main", "plain", make("h1", "", words.linkNotOpened), make("p", "", problem),
      textButton(words.allLevels, showList, "primary"));
  }
  // It is a pack of its own: this page's author did not make it, and the page's rewards are not for it.
  const levels = [{ ...link.level, title: link.level.title || words.sharedLevel }];
  const { allowsHints } = link;
  const alone = { ...pack, levels, allowsHints, warnsOfLoss: allowsHints && pack.warnsOfLoss, author: "", look: {} };
  return playScreen(0, make("img"), { pack: alone, goTo: showList, isEmbedded: false }, signal);
}
