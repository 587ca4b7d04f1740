/** @import { Motion, Position, SokobanLevel, Step } from "../../types.js" */
import { SokobanGame } from "../../rules/sokoban_game.js";
import { sunk } from "../../rules/sokoban_rules.js";
import { makeSvg, prefersStillness } from "../../shell/page.js";
import { Timeline } from "./timeline.js";

export const spriteSide = 64;
const playerSprites = ["player-left", "player-up", "player-right", "player"];

/** As core/render names them. @param {(string | undefined)[]} parts */
export const spriteName = (...parts) => parts.filter(Boolean).join("-");

/** A level as SVG, at its start until `show` moves its pieces. */
export class SokobanBoard {
  /** @type {[SVGElement, (position: Position) => boolean][]} The holes and doors, and when each is seen. */
  fixtures = [];
  /** @type {Animation[]} */
  animations = [];

  /** @param {SokobanLevel} level */
  constructor(level) {
    const start = new SokobanGame(level);
    const { width, height, cells } = (this.rules = start.rules);
    const viewBox = `0 0 ${width * spriteSide} ${height * spriteSide}`;
    this.svg = makeSvg("svg", { viewBox, "aria-hidden": "true" });
    [...cells].forEach((_, cell) => this.drawGround(cell));
    const piece = () => this.svg.appendChild(makeSvg("use", { class: "piece" }));
    this.boxes = start.position.boxes.map(piece);
    this.player = piece();
    level.features?.forEach(({ is, cell: [x, y] }) => is === "marker" && this.draw("marker", y * width + x));
    this.shown = { position: start.position, moves: 0 };
    this.place(start.position);
    this.dress(start, []);
  }

  /** @param {number} cell */
  placeOf(cell) {
    return { x: (cell % this.rules.width) * spriteSide, y: Math.floor(cell / this.rules.width) * spriteSide };
  }

  /** @param {string} sprite @param {number} cell @param {(position: Position) => boolean} [isSeen] Else always. */
  draw(sprite, cell, isSeen) {
    const element = this.svg.appendChild(makeSvg("use", { href: `#${sprite}`, ...this.placeOf(cell) }));
    if (isSeen) {
      element.classList.add("fixture");
      this.fixtures.push([element, isSeen]);
    }
  }

  /** @param {number} cell */
  drawGround(cell) {
    const { rules } = this;
    const [feature, target] = [rules.ground.get(cell), rules.targets.get(cell)];
    if (rules.cells[cell] === "#") {
      this.draw(rules.cells[cell + rules.width] === "#" ? "wall" : "wall-front", cell);
    } else if (rules.isFloor(cell)) {
      this.draw(target === "" && !feature ? "target" : "floor", cell);
    }
    if (feature?.is === "hole") {
      this.draw("hole", cell, (position) => rules.isOpenHole(position, cell));
    } else if (feature?.is === "door") {
      this.draw(spriteName("door-open", feature.colour), cell, (position) => !rules.isShut(position, cell));
      this.draw(spriteName("door", feature.colour), cell, (position) => rules.isShut(position, cell));
    } else if (feature) {
      this.draw(spriteName(feature.is, feature.colour, feature.towards), cell);
    }
    if (target || (target === "" && feature)) {
      this.draw(spriteName("target", target || "mark"), cell);
    }
  }

  /** @param {Position} position */
  place(position) {
    [...position.boxes, position.player].forEach((cell, index) => {
      const { x, y } = this.placeOf(cell < 0 ? sunk(cell) : cell);
      const style = { transform: `translate(${x}px, ${y}px)`, opacity: cell < 0 ? "0" : "" };
      Object.assign((this.boxes[index] ?? this.player).style, style);
    });
    this.fixtures.forEach(([element, isSeen]) => (element.style.opacity = isSeen(position) ? "" : "0"));
  }

  /** Chooses the pieces' sprites. @param {SokobanGame} game @param {Step[]} underWay Their boxes are on no target. */
  dress({ position, facing }, underWay) {
    const { boxColours } = this.rules;
    const moving = new Set(underWay.map((step) => step.push?.box));
    const boxSprites = position.boxes.map((cell, box) =>
      spriteName("box", this.rules.takes(cell, box) && !moving.has(box) ? "on-target" : "", boxColours[box]));
    [...boxSprites, playerSprites[facing]].forEach((sprite, index) => {
      const piece = this.boxes[index] ?? this.player;
      if (piece.getAttribute("href") !== `#${sprite}`) {
        piece.setAttribute("href", `#${sprite}`);
      }
    });
  }

  /** The steps that led on from what is shown, unless a straight glide tells as much. @param {SokobanGame} game */
  stepsToAnimate(game) {
    const { position, moves } = this.shown;
    const steps = game.positionAfter(moves) === position ? game.history.slice(moves, game.moves) : [];
    /** @param {Motion | undefined} motion */
    const isOneCell = (motion) => !motion
      || (motion.end === this.rules.beside(motion.from, game.facing) && !this.rules.isOpenHole(position, motion.end));
    const isPlain = this.rules.ground.size === 0
      || (steps.length === 1 && isOneCell(steps[0].walk) && isOneCell(steps[0].push));
    return isPlain || prefersStillness() ? [] : steps;
  }

  /** @param {Step[]} steps */
  animate(steps) {
    const timeline = new Timeline((cell) => this.placeOf(cell), spriteSide);
    let wereSeen = this.fixtures.map(([, isSeen]) => isSeen(this.shown.position));
    for (const { walk, push, position } of steps) {
      timeline.move(this.player, walk, false);
      if (push) {
        timeline.move(this.boxes[push.box], push, position.boxes[push.box] < 0);
      }
      const areSeen = this.fixtures.map(([, isSeen]) => isSeen(position));
      areSeen.forEach((isSeen, index) => isSeen === wereSeen[index] || timeline.fade(this.fixtures[index][0], isSeen));
      wereSeen = areSeen;
      timeline.finishMove();
    }
    return timeline.play();
  }

  /** Whatever was still moving is at its end at once, so that play never waits. @param {SokobanGame} game */
  show(game) {
    if (game.position === this.shown.position) {
      return;
    }
    const steps = this.stepsToAnimate(game);
    this.animations.forEach((animation) => animation.cancel());
    this.animations = this.animate(steps);
    this.animations[0]?.addEventListener("finish", () => this.dress(game, []));
    this.svg.classList.toggle("timed", steps.length > 0);
    this.shown = { position: game.position, moves: game.moves };
    this.place(game.position);
    this.dress(game, steps);
  }
}
