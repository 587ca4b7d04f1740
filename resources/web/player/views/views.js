/** @import { GameAccess, Level, View } from "../types.js" */
import { make, pack, words } from "../shell/page.js";
import { sokobanView } from "./sokoban/sokoban_view.js";
import { swapView } from "./swap_view.js";
import { tableView } from "./table/table_view.js";
import { trayView } from "./tray/tray_view.js";

/** @param {Level} level @param {GameAccess<any>} access Its game is of the level's kind. */
export function viewOf(level, access) {
  return level.kind === "sokoban" ? sokobanView(level, access)
    : level.kind === "swap" ? swapView(level, access)
      : level.hasTable ? tableView(level, access) : trayView(level, access);
}

/** How to play by hand, and the list of keys. @param {View} view */
export function controlsOf(view) {
  const keys = [...view.keys, ["Z", words.undo], [view.keepsR ? "Shift + R" : "R", words.restart],
    ["H", pack.allowsHints ? words.hint : ""],
    ["+", words.zoomIn], ["−", words.zoomOut], ["0", words.fit], ["Esc", words.allLevels]];
  const rows = keys.flatMap(([key, meaning]) => (meaning ? [make("dt", "", key), make("dd", "", meaning)] : []));
  return [make("p", "", view.help), make("p", "", words.zoomHelp), make("dl", "", ...rows)];
}
