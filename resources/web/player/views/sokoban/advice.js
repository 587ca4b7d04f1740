/** @import { GameAccess, Position, SokobanLevel, Step } from "../../types.js" */
/** @import { Offer } from "../../shell/notice.js" */
/** @import { SokobanGame } from "../../rules/sokoban_game.js" */
import { HintService } from "../../hints/hint_service.js";
import { lossFinder } from "../../rules/sokoban_loss.js";
import { showLasting } from "../../shell/notice.js";
import { fill, words } from "../../shell/page.js";

/** Asks for hints, warns of a lost game, and offers to go back. What it says stays for as long as it holds. */
export class Advice {
  movesSinceLoss = lossFinder();
  withdraw = () => {};
  /** @type {() => boolean} */
  stillHolds = () => true;

  /** @param {SokobanLevel} level @param {GameAccess<SokobanGame>} access */
  constructor(level, access) {
    this.access = access;
    this.hints = new HintService(level, access.signal);
  }

  /** It holds until the next move. @param {string} text @param {Offer[]} offers */
  say(text, ...offers) {
    const game = this.access.game();
    const { position } = game;
    this.withdraw = showLasting(text, ...offers);
    this.stillHolds = () => this.access.game() === game && game.position === position;
  }

  /** Call it whenever the game may have changed. @param {boolean} wasPushed */
  follow(wasPushed) {
    if (!this.stillHolds()) {
      this.hints.cancel();
      this.withdraw();
    }
    const movesBack = () => this.movesSinceLoss(this.access.game());
    if (wasPushed && this.access.warnsOfLoss && movesBack() > 0) {
      this.hints.cancel();
      this.access.use("warning");
      this.say(words.lost, [words.takeBackLoss, () => this.takeBack(movesBack())]);
      this.stillHolds = () => movesBack() > 0;
    }
  }

  /** @param {number} steps */
  takeBack(steps) {
    const { access } = this;
    const game = access.game();
    access.undo(steps);
    if (access.game() === game) { // Unless another tab had played on.
      this.say(fill(words.takenBack, steps), [words.bringBack, () => access.play(game.undoneMove(steps))]);
    }
  }

  /** The steps up to the next push or the win. Without any, the player has been told why. @returns {Promise<Step[]>} */
  async ask() {
    const game = this.access.game();
    this.say(words.thinking);
    const hint = await this.hints.ask(game.save().moves);
    if (!hint) {
      return [];
    }
    this.withdraw();
    if ("directions" in hint) {
      /** @type {Position} */
      let position = game.position;
      return hint.directions.map((direction) => {
        const step = /** @type {Step} */ (game.rules.step(position, direction));
        position = step.position;
        return step;
      });
    }
    const { isLost, movesBack } = hint;
    if (isLost) {
      this.access.use("warning");
    }
    const goBack = () => {
      if (!isLost) {
        this.access.use("hint"); // It leads onto the solution's way.
      }
      this.takeBack(movesBack);
    };
    /** @type {Offer[]} */
    const offers = movesBack > 0 ? [[fill(words.goBack, movesBack), goBack]] : [];
    this.say(isLost ? words.lost : words.noHint, ...offers);
    return [];
  }
}
