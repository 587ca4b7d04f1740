/** @import { Drag, GameAccess, Point, Rect } from "../../types.js" */
/** @import { TableGame } from "../../rules/table_game.js" */
/** @import { Holders } from "./holders.js" */
/** @import { TableScene } from "./table_scene.js" */
import { middleOf, minus, nowhere, plus, united } from "../../rules/geometry.js";
import { isLoose, limitedTo } from "../../rules/piece_group.js";
import { slideMove, turnMove } from "../../rules/table_game.js";
import { pointOf } from "../../viewport/input.js";
import { CarriedPieces, liftFor } from "../picture/carried_pieces.js";
import { slideMeant, stacked } from "./table_aids.js";
import { paintSelection } from "./table_painting.js";

/** A smaller piece is enlarged while a finger carries it. */
const smallestCarried = 30;

/**
 * @typedef {object} Grip How a pointer holds the pieces.
 * @property {Point} onTable Where it took hold.
 * @property {Point} pointer In the window.
 * @property {number} above How far over it they float.
 */

/** What the player holds above the table, by pointer or by keys. The game hears only of finished moves. */
export class TableHand {
  /** @type {{piece: number, bounds: Rect, by: Point, carried: CarriedPieces, grip: Grip | null} | null} */
  held = null;
  /** The piece that was last picked up or turned. */
  lastChosen = -1;

  /** @param {TableScene} scene @param {Holders} holders @param {GameAccess<TableGame>} access */
  constructor(scene, holders, access) {
    this.scene = scene;
    this.holders = holders;
    this.access = access;
    scene.viewport.addEventListener("change", () => this.holdAt(this.held?.by ?? nowhere));
  }

  /** A selected piece brings the others along. @param {number} piece @param {Grip | null} grip */
  pickUp(piece, grip = null, by = nowhere) {
    this.putBack();
    const { scene, access: { signal } } = this;
    const { game, artwork, viewport } = scene;
    scene.lifted = scene.isSelected(piece) ? scene.selection : [piece];
    const groups = scene.lifted.map((each) => game.groupOf(each));
    const bounds = groups.map((group) => group.bounds).reduce(united);
    const scale = this.carryingScale(grip);
    const carried = scene.isSelected(piece)
      ? new CarriedPieces(bounds, scale,
        (draft, zoom) => paintSelection(draft, zoom, artwork, stacked(groups, []), bounds), signal)
      : CarriedPieces.of(artwork, groups[0].pieces, groups[0].turns, scale, signal);
    [this.held, this.lastChosen, viewport.isFitted] = [{ piece, bounds, by, carried, grip }, piece, false];
    carried.canvas.classList.toggle("chosen", !grip);
    if (grip) {
      carried.panAtRim(viewport, () => this.follow());
    }
    this.holdAt(by);
    scene.refresh();
  }

  /** @param {Grip | null} grip */
  carryingScale(grip) {
    const { game, viewport, lifted } = this.scene;
    const isEnlarged = grip?.above && lifted.length === 1 && isLoose(game.groupOf(lifted[0]));
    return Math.max(viewport.scale, isEnlarged ? smallestCarried / game.cut.longSide : 0);
  }

  /** @param {Point} by From where it lay. */
  holdAt(by) {
    const { held, scene: { game, viewport } } = this;
    if (held) {
      held.by = limitedTo(game.table, held.bounds, by);
      held.carried.showAt(viewport.toWindow(plus(middleOf(held.bounds), held.by)), this.carryingScale(held.grip));
    }
  }

  follow() {
    const { held, holders, scene: { viewport } } = this;
    if (held?.grip) {
      const { onTable, pointer: { x, y }, above } = held.grip;
      const by = minus(viewport.toWorld((held.carried.hand = { x, y: y - above })), onTable);
      this.holdAt(by);
      if (holders.light({ x, y }) >= 0) { // They may lie beyond the table's edge.
        held.carried.hand = null;
        held.carried.showAt(viewport.toWindow(plus(middleOf(held.bounds), by)), this.carryingScale(held.grip));
      }
    }
  }

  /** @param {number} piece @param {PointerEvent} press @param {(holder: number) => void} stow @returns {Drag} */
  drag(piece, press, stow) {
    const { game, viewport, selection } = this.scene;
    const { width, height } = game.groupOf(piece).bounds;
    const above = selection.length > 1 ? 0 : liftFor(press, Math.max(width, height) * viewport.scale);
    const pointer = pointOf(press);
    const grip = { onTable: above ? game.centreOf(piece) : viewport.toWorld(pointer), pointer, above };
    this.pickUp(piece, grip);
    return {
      move: (to) => {
        grip.pointer = to;
        this.follow();
      },
      end: (isMeant) => {
        if (this.held?.grip !== grip) { // A key has ended the drag.
          return;
        }
        const holder = this.holders.light(grip.pointer);
        if (!isMeant) {
          this.putBack();
        } else if (holder >= 0) {
          stow(holder);
        } else {
          this.putDown();
        }
      },
    };
  }

  /** Empties the hand. What it carried stays in sight until the table shows it. */
  release() {
    const { held, scene } = this;
    [this.held, scene.lifted] = [null, []];
    this.holders.light(null);
    if (held) {
      held.carried.letGo();
      scene.layer.whenPainted(() => held.carried.remove());
    }
  }

  putBack() {
    if (this.held) {
      this.held.carried.remove();
      this.release();
      this.scene.refresh();
    }
  }

  putDown() {
    const { held, scene } = this;
    const { game, viewport, lifted } = scene;
    if (held) {
      const slide = lifted.length > 1 ? held.by : slideMeant(game, game.groupOf(held.piece), held.by, viewport.scale);
      held.grip = null;
      this.holdAt(slide);
      this.release();
      this.access.play(slideMove(lifted, slide));
      scene.refresh();
    }
  }

  /** What is held stays in the hand, unless the turn joins it where it lay. @param {number} piece */
  turn(piece) {
    const { held, scene: { game } } = this;
    const count = game.groups.length;
    this.putBack();
    this.access.play(turnMove((this.lastChosen = piece)));
    if (held && game === this.scene.game && game.groups.length === count && game.groupOf(piece).holder < 0) {
      this.pickUp(piece, held.grip, held.by);
      this.follow();
    }
  }
}
