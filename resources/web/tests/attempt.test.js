import assert from "node:assert/strict";
import { test } from "node:test";
import { Playthrough, ranked } from "../player/attempt.js";
import { pack, recordings } from "./samples.js";

function stateOf(played) {
  const { game, tally } = played;
  return { position: game.save(), moves: game.moves, pushes: game.pushes, solved: game.isSolved(), ...tally };
}

pack.levels.forEach((level, index) => {
  const { attempts, scores, order } = recordings[index];

  test(`${level.kind} level ${index + 1} follows core's rules, event by event`, () => {
    const seen = new Set();
    for (const { start, dealt, steps, end } of attempts) {
      const played = new Playthrough(level, start);
      assert.deepEqual(stateOf(played), dealt);
      for (const { event, accepted, state } of steps) {
        assert.deepEqual([played.record(event), stateOf(played)], [accepted, state], JSON.stringify(event));
        seen.add(`${event[1]} ${accepted}`).add(state.solved).add(start.from ? "checkpoint" : "deal");
      }
      assert.deepEqual(played.attempt, end);
      assert.deepEqual(stateOf(new Playthrough(level, end)), stateOf(played));
    }
    const types = ["move", "undo", "restart", "pause", "resume", "aid", ...(level.kind === "sokoban" ? ["redo"] : [])];
    const wanted = [...types.flatMap((type) => [`${type} true`, `${type} false`]), true, "checkpoint", "deal"];
    assert.deepEqual(wanted.filter((what) => !seen.has(what)), [], "the recordings lack these");
  });

  test(`${level.kind} level ${index + 1} ranks as core does`, () => {
    assert.notDeepEqual(scores.map((score) => score.name), order);
    assert.deepEqual(ranked(level, scores).map((score) => score.name), order);
  });
});
