/** @import { Level } from "../types.js" */
import { Random } from "../rules/random.js";
import { make, paragraph } from "../shell/page.js";

/**
 * The twin of `sealedReward` in core/formats/web/web_data.cpp.
 * @param {string} sealed @param {string} key @returns {{ message: string, link: string }}
 */
function unseal(sealed, key) {
  const random = new Random(parseInt(key.slice(0, 8), 16));
  const bytes = Uint8Array.from(atob(sealed), (letter) => letter.charCodeAt(0) ^ random.below(256));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** The level's own message and link, for whoever has won it. @param {Level} level */
export function rewardOf({ sealed, key }) {
  const { message, link } = sealed ? unseal(sealed, key) : { message: "", link: "" };
  const anchor = Object.assign(make("a", "", link), { href: link, target: "_blank", rel: "noopener noreferrer" });
  return [paragraph("message", message), /^(https?|mailto):/.test(link) ? make("p", "message", anchor) : ""];
}
