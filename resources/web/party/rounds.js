// Loading and describing a round, for both the phones and the projector.
/** @import { JigsawLevel, Level } from "../player/types.js" */
/** @import { LoadedRound, Result, Round, State } from "./types.js" */
import { TrayGame } from "../player/rules/tray_game.js";
import { pictureElement } from "../player/shell/files.js";
import { clockText, fill, make, pack, words } from "../player/shell/page.js";

/** @type {Map<string, LoadedRound | null>} By file; null while it is on its way. */
const loadedRounds = new Map();

/** @param {Round} round @returns {Promise<LoadedRound>} */
async function fetchRound({ file }) {
  /** @type {{levels: Level[], pictures: string[]}} */
  const { levels: [level], pictures } = await (await fetch(file)).json();
  const image = make("img");
  if (level.kind !== "sokoban") {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: pictures[level.picture] }));
  }
  return { level, image };
}

/**
 * Null until the round has loaded. `whenLoaded` is called then, or a second after a failure so as to try again.
 * @param {Round} round @param {() => void} whenLoaded
 */
export function loadRound(round, whenLoaded) {
  if (!loadedRounds.has(round.file)) {
    loadedRounds.set(round.file, null);
    fetchRound(round).then((loaded) => loadedRounds.set(round.file, loaded),
      () => new Promise((done) => setTimeout(done, 1000)).then(() => loadedRounds.delete(round.file))).then(whenLoaded);
  }
  const loaded = loadedRounds.get(round.file);
  const rules = round.pace === "together" ? { hasTable: false } : round.aids.includes("numbers") ? { numbers: true }
    : {};
  return loaded ? { ...loaded, level: { ...loaded.level, ...rules } } : null;
}

/** A together round. Its tray is one guest's hand, and only the host changes either. */
export class SharedGame extends TrayGame {
  /** @param {JigsawLevel} level */
  constructor(level) {
    super(level, { puzzle: level.key, seed: 0, lookalikes: level.lookalikes, events: [] });
    /** @type {number[]} */
    this.tray = [];
  }

  /** @param {number[]} filled @param {number[]} hand */
  follow(filled, hand) {
    filled.forEach((slot) => this.open.delete(slot));
    this.tray = hand;
  }

  isSolved() {
    return this.open.size === 0;
  }
}

export const logo = () => (pack.look.logo === undefined ? "" : pictureElement(pack.look.logo));

/** @param {Round} round @param {State} state */
export const roundName = ({ index, title }, { roundCount }) =>
  [fill(words.roundOf, index + 1, roundCount), title].filter(Boolean).join("  ·  ");

/** @param {Round} round @param {State} state */
export function rulesOf({ pace, kind, seconds, attempts }, { isPlaytest }) {
  const isRanked = pace !== "together" && !isPlaytest;
  return [pace === "together" && words.togetherRule,
    isRanked && (kind === "sokoban" ? words.fewestMovesRule : words.fastestRule),
    seconds > 0 && fill(words.timeLimit, clockText(1000 * seconds)),
    isRanked && attempts > 1 && fill(words.attemptsRule, attempts)].filter(Boolean).join(" ");
}

/** @param {Result} result @param {Round} round */
export function achievementOf({ solved, time, moves = 0, pieces, progress = 0 }, { pace, kind }) {
  const clock = `${clockText(time)}.${Math.floor(time / 100) % 10}`;
  return pace === "together" ? fill(words.piecesPlaced, pieces)
    : !solved ? `${Math.floor(progress / 10)}%` : kind === "sokoban" ? `${words.moves} ${moves}  ·  ${clock}` : clock;
}

/**
 * The time left if there is a limit, or else the time passed.
 * @param {number} now @param {number} from @param {number | null} until
 */
export const partyClock = (now, from, until) =>
  clockText(Math.max(0, until === null ? now - from : until - Math.max(now, from) + 999));
