/** @import { GameAccess, SokobanLevel, View } from "../../types.js" */
/** @import { SokobanGame } from "../../rules/sokoban_game.js" */
import { grown, nowhere, rect } from "../../rules/geometry.js";
import { offsets } from "../../rules/grid.js";
import { words } from "../../shell/page.js";
import { swipeFrom, watchGestures } from "../../viewport/gestures.js";
import { directionOfKey, keyOf, pointOf } from "../../viewport/input.js";
import { Viewport } from "../../viewport/viewport.js";
import { Advice } from "./advice.js";
import { HintArrows } from "./hint_arrows.js";
import { goalOf } from "./mechanic_lines.js";
import { SokobanBoard } from "./sokoban_board.js";

/** @param {SokobanLevel} level @param {GameAccess<SokobanGame>} access @returns {View} */
export function sokobanView(level, access) {
  const board = new SokobanBoard(level);
  const { svg, rules: { width, height } } = board;
  const world = { extent: rect(0, 0, width, height), largestFit: 96, largestScale: 128, hasWholePixels: true };
  const viewport = new Viewport(world, access.signal);
  const arrows = new HintArrows(board);
  const advice = new Advice(level, access);
  let drawnScale = 0;
  svg.classList.add("board");
  viewport.element.append(svg);

  viewport.addEventListener("change", () => {
    if (!viewport.isZooming || drawnScale === 0) {
      drawnScale = viewport.scale;
      Object.assign(svg.style, { width: `${drawnScale * width}px`, height: `${drawnScale * height}px` });
      arrows.fitTo(drawnScale);
    }
    svg.style.transform = viewport.transformFor(nowhere, drawnScale);
  });

  /** @param {number} cell */
  const areaOf = (cell) => rect(cell % width, Math.floor(cell / width), 1, 1);
  /** @param {number} cell */
  const reveal = (cell) => viewport.reveal(grown(areaOf(cell), Math.min(2, 64 / viewport.scale)));

  /** @param {PointerEvent} press */
  function tap(press) {
    const game = access.game();
    const { x, y } = viewport.toWorld(pointOf(press));
    const cell = x >= 0 && x < width ? Math.floor(y) * width + Math.floor(x) : -1;
    const direction = offsets.findIndex((_, side) => game.rules.beside(game.position.player, side) === cell);
    access.play(direction >= 0 ? [direction] : game.walkTo(cell));
  }
  watchGestures(viewport, (press) => swipeFrom(press, (direction) => access.play([direction]), tap), tap);

  let [shownBoxes, shownPushes] = [board.rules.start.boxes, 0];
  return {
    element: viewport.element,
    viewport,
    tools: [],
    help: goalOf(level),
    keys: [["← ↑ → ↓,  W A S D", words.moveKey], ["Y", words.redo]],
    draw() {
      const game = access.game();
      if (game.position.boxes !== shownBoxes) { // The hint's arrow stays until the next push.
        arrows.show([]);
      }
      arrows.follow(game.position.player);
      advice.follow(game.pushes > shownPushes);
      [shownBoxes, shownPushes] = [game.position.boxes, game.pushes];
      board.show(game);
      reveal(game.position.player);
    },
    async hint() {
      const steps = await advice.ask();
      if (steps.length > 0) {
        const { push, walk } = steps[steps.length - 1];
        arrows.show(steps);
        reveal(push?.from ?? walk.end);
      }
      return steps.length > 0;
    },
    press(event) {
      const [direction, isRedo] = [directionOfKey(event), keyOf(event) === "y"];
      access.play(isRedo ? access.game().undoneMove() : [direction]);
      return isRedo || direction >= 0;
    },
  };
}
