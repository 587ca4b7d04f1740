import assert from "node:assert/strict";
import { test } from "node:test";
import { SokobanGame, SwapGame, TrayGame } from "../player/rules.js";
import { pack, recordings } from "./samples.js";

const kinds = {
  sokoban: [SokobanGame, (game) => [game.player, ...[...game.boxes].sort((a, b) => a - b)]],
  swap: [SwapGame, (game) => game.tiles],
  jigsaw: [TrayGame, (game) => [...game.tray, ...game.turns]],
};

pack.levels.forEach((level, index) =>
  test(`${level.kind} level ${index + 1} follows core's rules`, () => {
    const [Game, stateOf] = kinds[level.kind];
    assert.ok(recordings[index].flat().some((step) => step.solved), "no recorded game is won");
    for (const steps of recordings[index]) {
      const game = new Game(level, 0);
      for (const { move, ...expected } of steps) {
        const accepted = game.apply(move);
        assert.deepEqual({ accepted, state: stateOf(game), moves: game.moves, solved: game.isSolved() }, expected);
      }
    }
  }),
);
