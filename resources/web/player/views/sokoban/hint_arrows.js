/** @import { Step } from "../../types.js" */
/** @import { SokobanBoard } from "./sokoban_board.js" */
import { makeSvg } from "../../shell/page.js";
import { spriteSide } from "./sokoban_board.js";

/** In the page's pixels: on smaller cells the marks of a push shrink no further. */
const smallestCell = 44;

/** A hint: a ring round the box, and an arrow from it. Where the way there matters, a small one for each key. */
export class HintArrows {
  element = makeSvg("g", {});
  /** @type {Step[]} */
  steps = [];
  enlargement = 1;

  /** @param {SokobanBoard} board */
  constructor(board) {
    this.board = board;
    this.showsWalk = board.rules.ground.size > 0;
    board.svg.append(this.element);
  }

  /** @param {Step[]} steps */
  show(steps) {
    this.steps = steps;
    this.element.replaceChildren(...steps.filter((step) => step.push || this.showsWalk).map((step) => {
      const { x, y } = this.board.placeOf((step.push ?? step.walk).from);
      const transform = `translate(${x + spriteSide / 2} ${y + spriteSide / 2}) rotate(${90 * step.direction - 180})`;
      const marks = makeSvg("g", { transform });
      const radius = 0.7 * spriteSide;
      const place = step.push ? `translate(${radius}) scale(${this.enlargement}) translate(20)`
        : "translate(16) scale(0.55)";
      marks.append(...step.push ? ["halo", "ring"].map((name) => makeSvg("circle", { class: name, r: radius })) : [],
        makeSvg("path", { class: "arrow", d: "M-22-7H2V-18L26 0 2 18V7H-22Z", transform: place }));
      return marks;
    }));
  }

  /** @param {number} cellSide In the page's pixels. */
  fitTo(cellSide) {
    const enlargement = Math.max(1, smallestCell / cellSide);
    this.element.style.setProperty("--enlargement", String(enlargement));
    if (enlargement !== this.enlargement) {
      this.enlargement = enlargement;
      this.show(this.steps);
    }
  }

  /** Drops what has been walked. Off its way the hint may no longer hold, and goes. @param {number} player */
  follow(player) {
    if (this.showsWalk) {
      const next = this.steps.findIndex((step) => step.walk.from === player);
      const walked = next < 0 ? this.steps.length : next;
      [...this.element.children].slice(0, walked).forEach((marks) => marks.remove());
      this.steps = this.steps.slice(walked);
    }
  }
}
