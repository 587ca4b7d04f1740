// web_page_test (C++) writes random boards with all mechanics mixed, and a random attempt at each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { Advisor } from "../player/hints/advisor.js";
import { freshAttempt, Playthrough } from "../player/rules/attempt.js";
import { SokobanGame } from "../player/rules/sokoban_game.js";
import { hopelessTest } from "../player/rules/sokoban_loss.js";
import { allPositions, hintOf } from "./hinting.js";
import { samplesFolder } from "./samples.js";

const recordings = JSON.parse(readFileSync(resolve(samplesFolder, "mechanics.json"), "utf8"))
  .map(({ level, steps }) => ({ level: { ...level, kind: "sokoban", key: "", solution: "" }, steps }));

const piecesOf = ({ rules, position }) => [...rules.cells].map((_, cell) => [
  position.boxes.includes(cell) && `$${rules.boxColours[position.boxes.indexOf(cell)]}`,
  cell === position.player && "@",
  rules.isOpenHole(position, cell) && "o",
  rules.ground.get(cell)?.is === "door" && rules.isShut(position, cell) && "|"].filter(Boolean).join("")).join();

test("mechanics follow core's rules, event by event", () => {
  const seen = new Set();
  for (const { level, steps } of recordings) {
    const played = new Playthrough(level, freshAttempt(level));
    const { game } = played;
    for (const [event, ...expected] of steps) {
      const actual = [played.record(event), piecesOf(game), game.moves, game.pushes, game.isSolved()];
      assert.deepEqual(actual, expected, JSON.stringify([level, game.save(), event]));
      const { walk, push } = game.history[game.moves - 1] ?? {};
      for (const [who, { from, to, end }] of Object.entries({ ...walk && { walk }, ...push && { push } })) {
        seen.add(`${who} ${game.rules.ground.get(to)?.is}`).add(`${who} ${end === to ? "stays" : "is carried"}`);
        seen.add(`${who} ${to === game.rules.beside(from, game.facing) ? "steps" : "slides"}`);
      }
      seen.add(game.isSolved() && (game.pushes > 0 ? "won with pushes" : "won without"));
    }
  }
  const cases = ["ice", "hole", "one-way", "switch", "door", "teleport", "exit", "is carried", "slides"];
  const wanted = [...cases.flatMap((what) => [`walk ${what}`, `push ${what}`]), "won with pushes", "won without"];
  assert.deepEqual(wanted.filter((what) => !seen.has(what)), [], "the recordings lack these");
});

test("the warning and the hints agree with an exhaustive search", () => {
  const counts = { warned: 0, lost: 0, won: 0 };
  for (const { level } of recordings) {
    const game = new SokobanGame(level);
    const [all, isHopeless] = [game.rules.isWon(game.position) ? null : allPositions(game.rules), hopelessTest(game.rules)];
    for (const { position, canWin } of all ?? []) {
      assert.ok(!(canWin && isHopeless(position)), JSON.stringify([level, position]));
      counts.warned += Number(isHopeless(position));
    }
    const solution = all?.find(({ position }) => game.rules.isWon(position))?.way.map((way) => "lurd"[way]).join("") ?? "";
    for (const [index, { way, canWin }] of all?.filter((_, at) => at % Math.ceil(all.length / 6) === 0).entries() ?? []) {
      const advisor = new Advisor({ ...level, solution: index % 2 ? solution : "" });
      game.restart();
      game.play(way);
      for (let left = 50; canWin && !game.isSolved(); left -= 1) {
        const { directions } = hintOf(advisor, game);
        assert.ok(directions && left > 0, JSON.stringify([level, game.save()]));
        game.play(directions);
      }
      assert.ok(game.isSolved() || hintOf(advisor, game).isLost, JSON.stringify([level, game.save()]));
      counts[canWin ? "won" : "lost"] += 1;
    }
  }
  assert.ok(Object.values(counts).every((count) => count > 100), JSON.stringify(counts));
});
