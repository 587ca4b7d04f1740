import assert from "node:assert/strict";
import { test } from "node:test";
import { Advisor } from "../player/hints/advisor.js";
import { Random } from "../player/rules/random.js";
import { SokobanGame } from "../player/rules/sokoban_game.js";
import { allPositions, hintOf } from "./hinting.js";

const levelOf = (board, more = {}) => ({ kind: "sokoban", board, solution: "", ...more });

/** In how many pushes the hints win. */
function follow(level, game) {
  const [advisor, before] = [new Advisor(level), game.pushes];
  for (let left = 500; !game.isSolved(); left -= 1) {
    assert.ok(game.play(hintOf(advisor, game).directions ?? []) && left > 0, JSON.stringify([level, game.save()]));
  }
  return game.pushes - before;
}

/** Some of its boxes and targets may be walled off. */
function anyLevel(random) {
  const cells = Array.from({ length: 25 }, () => (random.below(5) === 0 ? "#" : "-"));
  const free = [...cells.keys()];
  for (const symbol of `@$.${"$.".repeat(random.below(2))}${"*".repeat(random.below(3))}`) {
    const inner = free.filter((cell) => symbol !== "$" || /^[1-3]{2}$/.test(cell.toString(5)));
    const cell = inner[random.below(inner.length)];
    cells[free.splice(free.indexOf(cell), 1)[0]] = symbol;
  }
  return levelOf(cells.join("").match(/.{5}/g));
}

test("hints on classic levels agree with an exhaustive search", () => {
  const [random, counts] = [new Random(1), { won: 0, lost: 0, takenBack: 0 }];
  for (let left = Number(process.env.HINT_LEVELS ?? 100); left > 0; left -= 1) {
    const level = anyLevel(random);
    const game = new SokobanGame(level);
    const all = allPositions(game.rules, 4000) ?? [];
    const canWin = new Set(all.filter((each) => each.canWin).map(({ position }) => JSON.stringify(position)));
    for (const { way } of all.filter((_, at) => at % Math.ceil(all.length / 8) === 0)) {
      game.restart();
      game.play(way);
      const canWinAfter = (moves) => canWin.has(JSON.stringify(game.positionAfter(moves)));
      if (canWinAfter(game.moves)) {
        counts.won += Number(follow(level, game) > 0);
        continue;
      }
      const lastGood = [...Array(game.moves).keys()].findLast(canWinAfter) ?? game.moves;
      assert.deepEqual(hintOf(new Advisor(level), game), { isLost: true, movesBack: game.moves - lastGood },
        JSON.stringify([level, game.save()]));
      counts[lastGood < game.moves ? "takenBack" : "lost"] += 1;
    }
  }
  assert.ok(Object.values(counts).every((count) => count > 30), JSON.stringify(counts));
});

const hall = (...rows) => [...rows, ...Array(9).fill("")].map((row) => row.padEnd(28, "-"));

for (const [name, features] of Object.entries({ "": [], " with ice": [{ is: "ice", cell: [27, 12] }] })) {
  test(`on an open board${name}, hints take the last box home by the shortest way`, () => {
    const level = levelOf(hall("@", "-*---*---*---*---*", "", "---$---------."), { features });
    assert.equal(follow(level, new SokobanGame(level)), 10);
  });
}

test("hints win where the pushing and the pulling search must meet", () => {
  const level = levelOf(["__####___", "__#@-####", "__#$$...#", "__#-$.-.#", "###-##-##", "#--$-$-##", "#-------#", "#####---#",
    "____#####"]);
  assert.ok(follow(level, new SokobanGame(level)) >= 60); // No solution has fewer.
});

test("a search that is cut short does not call the game lost", () => {
  const level = levelOf(hall("@", "-$-$-$-$", "", "-------------.-.-.-."));
  const advisor = new Advisor(level);
  assert.deepEqual(advisor.wayFrom(advisor.game.rules.start, 1).next(), { done: true, value: { isLost: false } });
});

test("a level that starts solved gets hints that move a box and bring it back", () => {
  const level = levelOf(["-----", "-@*--", "-----"]);
  assert.equal(follow(level, new SokobanGame(level)), 2);
});
