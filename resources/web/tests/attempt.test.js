import assert from "node:assert/strict";
import { test } from "node:test";
import { freshAttempt, Playthrough, ranked } from "../player/rules/attempt.js";
import { slideMove } from "../player/rules/table_game.js";
import { pack, recordings } from "./samples.js";

function stateOf(played) {
  const { game, tally } = played;
  return { position: game.save(), moves: game.moves, pushes: game.pushes, solved: game.isSolved(), ...tally };
}

/** Places on a table are sums of fractions, which may differ in their last bits. */
function assertSame(actual, expected, message) {
  const near = (own, other) => (typeof own === "number" ? (Math.abs(own - other) < 1e-6 ? other : own)
    : Array.isArray(own) ? own.map((item, index) => near(item, other?.[index]))
      : typeof own === "object" ? Object.fromEntries(Object.entries(own).map(([key, item]) => [key, near(item, other?.[key])]))
        : own);
  assert.deepEqual(near(actual, expected), expected, message);
}

pack.levels.forEach((level, index) => {
  const { attempts, scores, order } = recordings[index];

  test(`${level.kind} level ${index + 1} follows core's rules, event by event`, () => {
    const seen = new Set();
    for (const { start, dealt, steps, end } of attempts) {
      const played = new Playthrough(level, start);
      assertSame(stateOf(played), dealt);
      for (const { event, accepted, state } of steps) {
        assertSame([played.record(event), stateOf(played)], [accepted, state], JSON.stringify(event));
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

test("a long log goes on from its position", () => {
  const level = pack.levels.find((each) => each.hasTable);
  const played = new Playthrough(level, freshAttempt(level, 3));
  played.game.longestLog = 4;
  [1, 2, 3, 4, 5].forEach((piece) => played.record([piece, "move", ...slideMove(piece, { x: 9, y: 4 })]));
  assert.equal(played.attempt.events.length, 1);
  assertSame(stateOf(new Playthrough(level, played.attempt)), stateOf(played));
});
