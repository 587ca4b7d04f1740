import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Playthrough } from "../player/rules/attempt.js";
import { distance } from "../player/rules/geometry.js";
import { CurrentAttempt } from "../player/storage/current_attempt.js";
import {
  abandonedGames, addScore, chosenLanguage, finishedAttempts, lastName, rankingOf, savedGame, saveGame,
} from "../player/storage/progress.js";
import { loadProgress, progressText } from "../player/storage/progress_file.js";
import { pack, released, releasedPack } from "./samples.js";

const levelTitled = (title, release = 1) => releasedPack(release).levels.find((level) => level.title === title);

function useStorage(items) {
  const methods = { getItem: (name) => localStorage[name] ?? null, setItem: (name, text) => (localStorage[name] = text) };
  globalThis.localStorage = Object.assign(Object.create(methods), items);
}

const useStorageOf = (release) => useStorage(released(`${release}/web-storage.json`));

beforeEach(() => useStorageOf(1));

for (const [title, { moves, time, position }] of Object.entries(released("1/web-games.json"))) {
  test(`the first release's game of ${title} goes on where it was, also once it is saved anew`, () => {
    const level = levelTitled(title);
    saveGame(level, savedGame(level));
    assert.equal(localStorage.getItem(`puzzlewright.1.game.${level.key}`), "null");
    const { game, tally } = new Playthrough(level, savedGame(level));
    assert.deepEqual([game.moves, tally.clock], [moves, Math.round(time)]);
    assert.deepEqual(Object.fromEntries(Object.keys(position).map((name) => [name, (game.position ?? game)[name]])), position);
  });
}

test("its wins, name and language stay", () => {
  const room = levelTitled("Room");
  assert.equal(addScore(room, { name: "New", time: 900, moves: 3, pushes: 2, aids: [] }), 1);
  assert.deepEqual(rankingOf(room).map(({ name, time }) => [name, time]), [["Second", 128], ["New", 900], ["玩家", 420]]);
  assert.deepEqual([rankingOf(levelTitled("Tray")).length, lastName(), chosenLanguage()], [1, "Second", "zh-Hant"]);
});

test("all that the second release stored of play travels in a file of progress", () => {
  useStorageOf(2);
  const [text, items] = [progressText(), { ...localStorage }];
  useStorage({ "puzzlewright.1.language": items["puzzlewright.1.language"] });
  assert.deepEqual([loadProgress(text), { ...localStorage }], ["progressLoaded", items]);
});

test("an old game stays stored while the new form cannot be", () => {
  const level = levelTitled("Swap");
  const before = localStorage.getItem(`puzzlewright.1.game.${level.key}`);
  const { setItem } = localStorage;
  localStorage.setItem = (name, text) => (text.length > 10 ? assert.fail("full") : setItem(name, text));
  saveGame(level, { ...savedGame(level), seed: 77 });
  assert.deepEqual([savedGame(level).seed, localStorage.getItem(`puzzlewright.1.game.${level.key}`)], [77, before]);
});

test("a game that the first release played from a tray goes on at the table", () => {
  const tray = levelTitled("Tray");
  const { neighbours } = pack.levels.find((level) => level.hasTable); // Cut three by two as well.
  const level = { ...tray, hasTable: true, neighbours };
  const { game, tally } = new Playthrough(level, savedGame(level));
  assert.deepEqual([game.moves, tally.clock], [3, 1201]);
  const isInPlace = (piece) => distance(game.groupOf(piece).offset, game.groupOf(1).offset) < 0.1;
  assert.deepEqual([0, 1, 2, 3, 4, 5].filter(isInPlace), [1, 5]);
});

test("a Sokoban game that the second release put aside at a restart is brought back with its whole log", () => {
  useStorageOf(2);
  const room = levelTitled("Room", 2);
  saveGame(room, null); // As after a restart and a reload.
  const current = new CurrentAttempt(room);
  assert.ok(current.goBack());
  assert.deepEqual([current.played.game.moves, current.played.tally.restarts], [2, 1]);
});

test("the second release's games, wins, logs, name and language stay", () => {
  useStorageOf(2);
  for (const [title, expected] of Object.entries(released("2/web-games.json"))) {
    const { game, tally } = new Playthrough(levelTitled(title, 2), savedGame(levelTitled(title, 2)));
    assert.deepEqual({ moves: game.moves, time: tally.clock, position: game.save() }, expected);
  }
  const [room, swap] = [levelTitled("Room", 2), levelTitled("Swap", 2)];
  assert.deepEqual(rankingOf(room), [{ name: "玩家", time: 549, moves: 4, pushes: 2, aids: [] }]);
  assert.deepEqual(finishedAttempts(swap).map((attempt) => new Playthrough(swap, attempt).game.isSolved()), [true, false]);
  assert.deepEqual([abandonedGames(swap)[0].at, lastName(), chosenLanguage()], [341, "玩家", "zh-Hant"]);
});
