// How often, and how soon, the page finds a Sokoban hint in positions that random play reaches.
// Arguments: puzzlewright-cli, a file of levels, and how many times to play on at each level.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Advisor } from "../player/hints/advisor.js";
import { Random } from "../player/rules/random.js";
import { SokobanGame } from "../player/rules/sokoban_game.js";
import { hopelessTest } from "../player/rules/sokoban_loss.js";
import { explore, stepsTo } from "../player/rules/sokoban_walks.js";

const [cli, levelFile, rounds = "8"] = process.argv.slice(2);
const folder = mkdtempSync(`${tmpdir()}/hints-`);
const run = (...words) => execFileSync(cli, words, { encoding: "utf8", maxBuffer: 2 ** 28 });
const processorTime = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;

/** Up to so many random pushes more, but none that the page would warn of. */
function wander(level, moves, most, random) {
  const game = new SokobanGame(level);
  game.restore({ moves });
  const isHopeless = hopelessTest(game.rules);
  for (let left = 1 + random.below(most); left > 0; left -= 1) {
    const { reach, pushes } = explore(game.rules, game.position);
    const open = pushes().filter(({ position }) => !isHopeless(position) && !game.rules.isWon(position));
    const push = open[random.below(Math.max(1, open.length))];
    game.play(push ? [...stepsTo(reach, push.walk.from), push].map((step) => step.direction) : []);
  }
  return game;
}

function textOf({ rules, position }) {
  const symbols = [...rules.cells].map((symbol, cell) => ("#_".includes(symbol) ? "#"
    : (cell === position.player ? "@+" : position.boxes.includes(cell) ? "$*" : "-.")[Number(rules.targets.has(cell))]));
  return symbols.join("").match(new RegExp(`.{${rules.width}}`, "g")).join("\n");
}

/** The first hint of a visit, so that nothing is known from earlier ones. It is given a second. */
function firstHint(level, game) {
  const began = processorTime();
  const advisor = new Advisor(level);
  const searching = advisor.hintAfter(game.save().moves);
  for (let turn = 1; turn % 16 !== 0 || processorTime() - began < 1000; turn += 1) {
    const { done, value: hint } = searching.next();
    if (done) {
      return { ...hint, time: processorTime() - began, advisor };
    }
  }
  return { time: Infinity };
}

/** In how many pushes the hints win. */
function follow(advisor, level, from) {
  const game = new SokobanGame(level);
  game.restore(from.save());
  while (!game.isSolved()) {
    if (!game.play(advisor.known.wayOn(game.position).directions)) {
      throw new Error(`A hint is illegal:\n${textOf(game)}`);
    }
  }
  return game.pushes - from.pushes;
}

function report(title, cases) {
  const found = cases.map(({ level, game, verdict, pushes }) => {
    const { directions, isLost, time, advisor } = firstHint(level, game);
    if (verdict === (directions ? "unsolvable" : isLost && "solvable")) {
      throw new Error(`The page and core disagree:\n${textOf(game)}`);
    }
    return { time: directions || isLost ? time : Infinity, length: directions && follow(advisor, level, game) / pushes };
  });
  const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor(share * (values.length - 1))]?.toFixed(1);
  const [times, lengths] = [found.map(({ time }) => time), found.flatMap(({ length }) => length || [])];
  const spread = (name, values) => (values.length ? `${name}: median ${quantile(values, 0.5)}, 95 % ${quantile(values, 0.95)}` : "");
  console.log([title, `${times.filter((time) => time <= 1000).length} of ${found.length} answered`, spread("ms", times),
    spread("pushes over core's", lengths)].join("\t"));
}

try {
  run("convert", levelFile, "-o", `${folder}/page.html`);
  const { levels } = JSON.parse(readFileSync(`${folder}/page.html`, "utf8").match(/id="pack">(.*?)<\/script>/s)[1]);
  const random = new Random(1);
  const [cases, reached] = [[], levels.map(() => "")];
  for (let round = 0; round < Number(rounds); round += 1) { // Play goes on from the last position that could be won.
    const games = levels.map((level, row) => wander(level, reached[row], Math.ceil(level.board.join("").length / 30), random));
    writeFileSync(`${folder}/positions.sok`, games.map(textOf).join("\n\n"));
    for (const line of run("solve", `${folder}/positions.sok`, "--json", "--time-limit", "1").trim().split("\n")) {
      const { index, verdict, pushes } = JSON.parse(line);
      cases.push({ level: levels[index - 1], game: games[index - 1], verdict, pushes });
      reached[index - 1] = verdict === "solvable" ? games[index - 1].save().moves : reached[index - 1];
    }
  }
  const those = (wanted) => cases.filter(({ verdict }) => verdict === wanted);
  report("solvable", those("solvable"));
  report("solvable, in a page without solutions",
    those("solvable").map((each) => ({ ...each, level: { ...each.level, solution: "" } })));
  report("lost, every fifth", those("unsolvable").filter((_, index) => index % 5 === 0));
  report("undecided by core", those("unknown"));
} finally {
  rmSync(folder, { recursive: true });
}
