/** @import { Drag, GameAccess, Point } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
/** @import { TableScene } from "./table_scene.js" */
import { clamp, distanceTo, minus } from "../../rules/geometry.js";
import { holderCount, slideMove, stowMove } from "../../rules/table_game.js";
import { fill, make, showPressed, textButton, words } from "../../shell/page.js";
import { pointOf } from "../../viewport/input.js";
import { CarriedPieces, liftFor } from "../picture/carried_pieces.js";
import { Tray } from "../tray/tray.js";
import { slideMeant } from "./table_aids.js";

/** Where loose pieces are sorted off the table: a button for each holder, and the pieces in the open one. */
export class Holders {
  current = 0;
  lit = -1;
  /** @type {CarriedPieces | null} A piece on its way out. */
  dragged = null;
  advice = make("p", "advice", words.holderAdvice);

  /**
   * @param {TableScene} scene @param {GameAccess<TableGame>} access
   * @param {{choose(holder: number): void, takeOut(pieces: number[], picksUp: boolean): void}} handlers
   */
  constructor(scene, access, handlers) {
    this.scene = scene;
    this.access = access;
    this.tray = new Tray(scene.artwork, {
      turnsOf: (piece) => scene.game.groupOf(piece).turns,
      choose: (piece, byKey) => handlers.takeOut([piece], byKey),
      lift: (piece, press) => this.lift(piece, press),
    }, access.signal);
    this.counts = Array.from({ length: holderCount }, () => make("small"));
    this.buttons = this.counts.map((count, holder) => {
      const button = make("button", "holder", String(holder + 1), count);
      button.title = fill(words.holder, holder + 1);
      button.addEventListener("click", () => handlers.choose(holder));
      return button;
    });
    this.emptier = textButton(words.emptyHolder, () => handlers.takeOut([...this.tray.order], false));
    this.inside = make("div", "inside", this.tray.scroller.element, this.advice, this.emptier);
    this.element = make("div", "holders", make("div", "row", ...this.buttons), this.inside);
  }

  /** Follows the game. */
  draw() {
    const stowed = this.scene.game.groups.filter(({ holder }) => holder >= 0);
    this.letGo();
    this.buttons.forEach((button, index) => {
      const { length } = stowed.filter(({ holder }) => holder === index);
      this.counts[index].textContent = length > 0 ? `(${length})` : "";
      showPressed(button, index === this.current);
    });
    this.tray.show(stowed.filter(({ holder }) => holder === this.current).map(({ pieces }) => pieces[0]));
    this.advice.hidden = !(this.emptier.hidden = this.tray.order.length === 0);
  }

  /** @param {number} holder */
  open(holder) {
    if (holder !== this.current) {
      this.current = holder;
      this.tray.showAnew([]);
    }
    this.draw();
  }

  /** Highlights the holder that would take a drop there. @param {Point | null} point @returns {number} Or -1. */
  light(point) {
    const isBeside = point && distanceTo(this.scene.viewport.box, point) > 0;
    const index = [...this.buttons, this.inside].findIndex((target) =>
      isBeside && target.offsetParent && distanceTo(target.getBoundingClientRect(), point) <= 2);
    const holder = index === holderCount ? this.current : index;
    if (holder !== this.lit) {
      this.lit = holder;
      this.buttons.forEach((button, each) => button.classList.toggle("lit", each === holder));
    }
    return holder;
  }

  /** Ends a drag out of the holder. */
  letGo() {
    this.dragged?.remove();
    [this.dragged, this.tray.lifted] = [null, -1];
    this.light(null);
    this.tray.draw();
  }

  /** @param {number} piece @param {PointerEvent} press @returns {Drag} */
  lift(piece, press) {
    const { access, scene: { game, artwork, viewport } } = this;
    const scale = clamp(viewport.scale, 40 / game.cut.longSide, 200 / game.cut.longSide);
    const carried = CarriedPieces.of(artwork, [piece], game.groupOf(piece).turns, scale, access.signal);
    const above = liftFor(press, game.cut.longSide * scale);
    let pointer = pointOf(press);
    [this.dragged, this.tray.lifted] = [carried, piece];
    this.tray.draw();
    return {
      move: (to) => {
        pointer = to;
        carried.showAt({ x: to.x, y: to.y - above });
        this.light(this.dragged === carried ? to : null);
      },
      end: (isMeant) => {
        const [holder, isDropped] = [this.light(pointer), isMeant && this.dragged === carried];
        this.letGo();
        if (isDropped && holder >= 0 && holder !== this.current) {
          access.play(stowMove([piece], holder));
        } else if (isDropped && holder < 0 && distanceTo(viewport.box, carried.centre) === 0) {
          const by = minus(viewport.toWorld(carried.centre), game.centreOf(piece));
          access.play(slideMove(piece, slideMeant(game, game.groupOf(piece), by, viewport.scale)));
        }
      },
    };
  }
}
