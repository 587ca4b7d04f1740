/** @import { GameAccess, SokobanLevel, View } from "../../types.js" */
/** @import { SokobanGame } from "../../rules/sokoban_game.js" */
import { grown, nowhere, rect } from "../../rules/geometry.js";
import { offsets } from "../../rules/grid.js";
import { hideNotice, showNotice } from "../../shell/notice.js";
import { fill, words } from "../../shell/page.js";
import { swipeFrom, watchGestures } from "../../viewport/gestures.js";
import { directionOfKey, pointOf } from "../../viewport/input.js";
import { Viewport } from "../../viewport/viewport.js";
import { HintArrows } from "./hint_arrows.js";
import { goalOf } from "./mechanic_lines.js";
import { SokobanBoard } from "./sokoban_board.js";
import { sokobanHint } from "./sokoban_hint.js";
import { lossFinder } from "./sokoban_loss.js";

/** @param {SokobanLevel} level @param {GameAccess<SokobanGame>} access @returns {View} */
export function sokobanView(level, access) {
  const board = new SokobanBoard(level);
  const { svg, rules: { width, height } } = board;
  const world = { extent: rect(0, 0, width, height), largestFit: 96, largestScale: 128, hasWholePixels: true };
  const viewport = new Viewport(world, access.signal);
  const arrows = new HintArrows(board);
  let [drawnScale, hinting] = [0, new AbortController()];
  svg.classList.add("board");
  viewport.element.append(svg);

  viewport.addEventListener("change", () => {
    if (!viewport.isZooming || drawnScale === 0) {
      drawnScale = viewport.scale;
      Object.assign(svg.style, { width: `${drawnScale * width}px`, height: `${drawnScale * height}px` });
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

  const movesSinceLoss = lossFinder();
  function warnIfLost() {
    if (movesSinceLoss(access.game()) > 0) {
      access.use("warning");
      showNotice(words.lost, [words.takeBackLoss, () => access.undo(movesSinceLoss(access.game()))]);
    }
  }

  let shownPushes = 0;
  access.signal.addEventListener("abort", () => hinting.abort());
  return {
    element: viewport.element,
    viewport,
    tools: [],
    help: goalOf(level),
    keys: [["← ↑ → ↓,  W A S D", words.moveKey]],
    draw() {
      const game = access.game();
      if (game.pushes !== shownPushes || game.moves === 0) { // The hint's arrow stays until the next push.
        arrows.show([]);
      }
      arrows.follow(game.position.player);
      if (access.warnsOfLoss && game.pushes > shownPushes) {
        warnIfLost();
      }
      shownPushes = game.pushes;
      hinting.abort();
      board.show(game);
      reveal(game.position.player);
    },
    async hint() {
      hinting.abort();
      hinting = new AbortController();
      showNotice(words.thinking);
      const hint = await sokobanHint(level, access.game(), hinting.signal);
      hideNotice();
      if (hint && "steps" in hint) {
        const { push, walk } = hint.steps[hint.steps.length - 1];
        arrows.show(hint.steps);
        reveal(push?.from ?? walk.end);
      } else if (hint) {
        const { isLost, movesBack } = hint;
        if (isLost) {
          access.use("warning");
        }
        showNotice(isLost ? words.lost : words.noHint,
          movesBack < 0 ? undefined : [fill(words.goBack, movesBack), () => access.undo(movesBack)]);
      }
    },
    press(event) {
      const direction = directionOfKey(event);
      access.play([direction]);
      return direction >= 0;
    },
  };
}
