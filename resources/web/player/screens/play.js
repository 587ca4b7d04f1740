/** @import { GameAccess, Level, Move, Navigation, PackData } from "../types.js" */
import { countChooser, isWon } from "../shell/choices.js";
import { Dialog } from "../shell/dialog.js";
import { hideNotice, showUntilTouched } from "../shell/notice.js";
import { clockText, fill, iconButton, make, paragraph, textButton, titleOf, words } from "../shell/page.js";
import { muteButton } from "../shell/sound.js";
import { CurrentAttempt } from "../storage/current_attempt.js";
import { addScore, feedbackOn, keepFeedback, knownMechanics, noteKnownMechanics, noteLastPlayed }
  from "../storage/progress.js";
import { mechanicList, mechanicsOf, mechanicStrip } from "../views/sokoban/mechanic_lines.js";
import { controlsOf, viewOf } from "../views/views.js";
import { askForFeedback } from "./feedback.js";
import { Finale } from "./finale.js";
import { askForHint, countersOf, watchKeys, zoomTools } from "./game_controls.js";
import { offerOtherGames } from "./game_offers.js";
import { withSound } from "./game_sounds.js";
import { rankingTable } from "./ranking.js";
import { rewardOf } from "./reward.js";

/** The kinds of game whose line of help has been shown. */
const explained = new Set();

/** A link's level has no id, and is not the page's own. @param {PackData} pack */
const isAlone = ({ levels }) => levels.length === 1 && levels[0].id !== "";

/** @param {PackData} pack @param {Level} level @param {number} index */
function headingOf(pack, level, index) {
  const par = level.kind === "sokoban" && level.par ? fill(words.par, ...level.par) : "";
  const author = level.author || pack.author;
  const facts = [author && fill(words.byAuthor, author), par].filter(Boolean).join("  ·  ");
  const number = level.title && pack.levels.length > 1 ? make("span", "number", `${index + 1}  `) : "";
  const title = isAlone(pack) && !level.title ? pack.title : titleOf(level, index);
  return make("div", "heading", make("h1", "", number, title), paragraph("", facts));
}

/**
 * A pack of one level opens without its list, so what that would say stands here.
 * @param {PackData} pack @param {Level} level
 */
const notesOf = (pack, level) =>
  [...(isAlone(pack) ? [pack.look.welcome, pack.notes] : []), level.notes].filter(Boolean).join("\n");

/**
 * The screen on which one level is played.
 * @param {number} index @param {HTMLImageElement} image @param {Navigation} navigation @param {AbortSignal} signal
 */
export function playScreen(index, image, { pack, goTo, isEmbedded, chosen }, signal) {
  const level = chosen?.level ?? pack.levels[index];
  const current = new CurrentAttempt(level);
  /** @type {GameAccess<any>} */
  const access = {
    game: () => current.played.game, play, undo, use: (aid) => current.use(aid) && current.save(), allowsGhost: true,
    image, signal, warnsOfLoss: pack.warnsOfLoss,
  };
  const view = viewOf(level, access);
  const [counters, dialog] = [make("span", "counters"), new Dialog()];
  const finale = new Finale(signal);
  /** In the ranking, of the win that is on show. */
  let ownPlace = -1;
  const undoButton = iconButton("undo", words.undo, () => undo(current.played.game.stepsInLastMove()));
  const hintButton = iconButton("hint", words.hint, () => act(() => {}) && askForHint(view, access));
  /** @type {(() => void) | undefined} */
  let withdrawOffers;
  const tick = (text = countersOf(level, current.played.game, clockText(current.clock))) =>
    counters.textContent === text || counters.replaceChildren(text);
  const learnMechanics = () => noteKnownMechanics([...mechanicsOf(level).keys()]);

  function update() {
    const { game } = current.played;
    const hadFocus = document.activeElement;
    withdrawOffers?.();
    undoButton.disabled = game.isSolved() || (game.stepsInLastMove() === 0 && !current.canGoBack);
    hintButton.disabled = game.isSolved();
    if (!game.isSolved()) {
      finale.clear();
      ownPlace = -1;
    }
    tick();
    view.draw();
    if (hadFocus?.matches(":disabled, [hidden] *") || !hadFocus?.isConnected) {
      view.viewport.element.focus();
    }
  }

  /** If another tab has played on, shows its game and skips the change. @param {() => unknown} change */
  function act(change) {
    const isBehind = current.catchUp();
    const isDone = !isBehind && change() !== false;
    if (isDone) {
      current.save();
    }
    if (isDone || isBehind) {
      update();
    }
    return isDone;
  }

  /** @param {number} steps */
  function undo(steps) {
    act(() => current.record("undo", [steps]) || current.goBack());
  }

  function restart() {
    dialog.element.close();
    act(() => current.restart());
    withdrawOffers = offerOtherGames(current, act);
  }

  /** @param {Move} move */
  function play(move) {
    const { game } = current.played;
    if (!game.isSolved() && withSound(game, () => act(() => current.record("move", move))) && game.isSolved()) {
      const score = current.played.score("");
      ownPlace = addScore(level, score);
      current.forgetAbandoned();
      learnMechanics();
      if (isEmbedded) {
        const { time: milliseconds, moves, pushes, aids } = score;
        const which = { level: index + 1, title: titleOf(level, index) };
        parent.postMessage({ type: "puzzlewright:win", ...which, milliseconds, moves, pushes, aids }, "*");
      }
      celebrate();
    }
  }

  function celebrate() {
    const isLast = index + 1 === pack.levels.length;
    const isAllSolved = !isEmbedded && pack.levels.every(isWon);
    const messages = [pack.look.winMessage, isAllSolved && pack.look.finalMessage]
      .map((text) => paragraph("message", text || ""));
    const next = textButton(isLast ? words.allLevels : words.nextLevel, () => goTo(isLast ? -1 : index + 1), "primary");
    const offers = [textButton(words.ranking, showRanking), textButton(words.playAgain, restart)];
    hideNotice();
    finale.show(level, isLast && index > 0 && !isEmbedded ? words.lastSolved : words.solved,
      [...rewardOf(level), ...messages], isEmbedded || isAlone(pack) ? offers : [...offers, next]);
  }

  function showRanking() {
    hideNotice();
    const wasWonEarlier = ownPlace < 0 && isWon(pack.levels[index]); // Its message need not be earned twice.
    dialog.show(words.ranking, [...(wasWonEarlier ? rewardOf(level) : []), rankingTable(level, ownPlace)]);
    const nameField = /** @type {HTMLElement | null} */ (dialog.element.querySelector(".own input"));
    nameField?.scrollIntoView({ block: "nearest" });
    if (matchMedia("(hover: hover)").matches) {
      nameField?.focus(); // On a phone, the keyboard would cover the dialog.
    }
  }

  /** The clock stands still meanwhile, so the puzzle is out of sight. */
  function comment() {
    /** @param {boolean} isCovered */
    const cover = (isCovered) => {
      view.element.style.visibility = isCovered ? "hidden" : "";
      reportSight(!document.hidden);
    };
    askForFeedback(dialog, feedbackOn(level), words.feedbackStays, (feedback) => {
      keepFeedback(level, feedback);
      return true;
    });
    dialog.element.addEventListener("close", () => cover(false), { once: true, signal });
    cover(true);
  }

  const showControls = () => dialog.show(words.howToPlay, [mechanicList(level), ...controlsOf(view)]);
  watchKeys(view, access, () => dialog.element.open, {
    z: () => undoButton.click(),
    r: restart,
    h: () => pack.allowsHints && hintButton.click(),
    "?": showControls,
    Escape: () => isEmbedded || goTo(-1),
  });

  /** @param {boolean} isInSight */
  function reportSight(isInSight) {
    current.setInSight(isInSight && view.element.style.visibility !== "hidden");
    current.save();
    catchUp();
  }
  const catchUp = () => !signal.aborted && !current.played.game.isSolved() && current.catchUp() && update();
  const timer = setInterval(() => tick(), 250);
  addEventListener("storage", catchUp, { signal });
  addEventListener("pagehide", () => reportSight(false), { signal });
  addEventListener("pageshow", () => reportSight(!document.hidden), { signal });
  document.addEventListener("visibilitychange", () => reportSight(!document.hidden), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    reportSight(false);
  });
  reportSight(!document.hidden);
  noteLastPlayed(level);
  update();
  withdrawOffers = offerOtherGames(current, act);
  const isNew = !withdrawOffers && !current.played.isBegun();
  if (isNew && !explained.has(view.help) && matchMedia("(max-width: 899px)").matches) {
    explained.add(view.help);
    showUntilTouched(view.help, signal);
  }

  const mayComment = !isEmbedded && level.id !== ""; // No playtest file can be saved there, or of a link's level.
  const header = make("header", "", isEmbedded ? "" : iconButton("back", words.allLevels, () => goTo(-1)),
    headingOf(pack, level, index), mayComment ? iconButton("comment", words.feedback, comment) : "",
    muteButton(), iconButton("question", words.howToPlay, showControls),
    iconButton("ranking", words.ranking, showRanking), paragraph("notes", notesOf(pack, level)),
    chosen ? countChooser(pack.levels[index], level, chosen.choose) : "",
    mechanicStrip(level, knownMechanics(), learnMechanics));
  const tools = make("span", "tools", ...zoomTools(view), ...view.tools, pack.allowsHints ? hintButton : "", undoButton,
    iconButton(level.kind === "sokoban" ? "to-start" : "shuffle", words.restart, restart));
  const footer = make("footer", "", counters, make("span", "help", view.help), tools);
  view.element.classList.add("beneath");
  return make("main", "play", header, view.element, finale.picture, finale.words, footer, dialog.element);
}
