import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Cut } from "../player/rules/cut.js";
import { directions } from "../player/rules/grid.js";
import { SlotRows } from "../player/rules/slot_rows.js";
import { layMove, TableGame } from "../player/rules/table_game.js";
import { gathered, spread, tidied } from "../player/rules/table_layout.js";
import { cuts } from "./cuts.js";
import { samplesFolder } from "./samples.js";

const recorded = JSON.parse(readFileSync(`${samplesFolder}/cuts.json`, "utf8"));

test("on every cut the arrows lead where core's do, and from the first slot to all", () => {
  cuts.forEach((level, index) => {
    const [rows, reached] = [new SlotRows(new Cut(level)), new Set([0])];
    const around = (slot) => directions.map((direction) => rows.towards(slot, direction));
    assert.deepEqual([...level.cells.keys()].flatMap(around), recorded[index].arrows, level.title);
    reached.forEach((slot) => around(slot).forEach((next) => reached.add(next)));
    assert.equal(reached.size, level.cells.length, level.title);
  });
});

test("every table is dealt as core deals it", () => {
  cuts.forEach((level, index) => {
    const dealt = recorded[index].layouts[0]?.position.groups ?? [];
    const own = level.hasTable ? new TableGame(level, { seed: 1, lookalikes: [] }).save().groups : [];
    assert.deepEqual(own.map((group) => group.slice(2)), dealt.map((group) => group.slice(2)), level.title);
    own.forEach(([x, y], at) => assert.ok(Math.hypot(x - dealt[at][0], y - dealt[at][1]) < 1e-6, level.title));
  });
});

test("tidying, gathering and spreading lay the pieces where core does", () => {
  cuts.forEach((level, index) => {
    assert.equal(recorded[index].layouts.length > 0, level.hasTable);
    recorded[index].layouts.forEach(({ position, pieces, near, move }, round) => {
      const game = new TableGame(level, { seed: 1, lookalikes: [] });
      game.restore(position);
      const places = [() => tidied(game, pieces), () => gathered(game, pieces, near), () => spread(game, pieces)][round % 3]();
      assert.deepEqual(layMove(places), move, `${level.title}, round ${round}`);
    });
  });
});
