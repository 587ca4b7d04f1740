/** @import { GameAccess, Push, SokobanLevel, View } from "../../types.js" */
/** @import { SokobanGame } from "../../rules/sokoban_game.js" */
import { grown, nowhere, rect } from "../../rules/geometry.js";
import { offsets } from "../../rules/grid.js";
import { hideNotice, showNotice } from "../../shell/notice.js";
import { fill, makeSvg, words } from "../../shell/page.js";
import { swipeFrom, watchGestures } from "../../viewport/gestures.js";
import { directionOfKey, pointOf } from "../../viewport/input.js";
import { Viewport } from "../../viewport/viewport.js";
import { drawBoard, spriteSide } from "./sokoban_board.js";
import { lossFinder, sokobanHint } from "./sokoban_hint.js";

/** @param {SokobanLevel} level @param {GameAccess<SokobanGame>} access @returns {View} */
export function sokobanView(level, access) {
  const { svg, show } = drawBoard(level);
  const { width, height } = access.game();
  const world = { extent: rect(0, 0, width, height), largestFit: 96, largestScale: 128, hasWholePixels: true };
  const viewport = new Viewport(world, access.signal);
  const arrow = makeSvg("path", { class: "arrow", d: "M-22-7H2V-18L26 0 2 18V7H-22Z" });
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
    const direction = offsets.findIndex((_, side) => game.beside(game.player, side) === cell);
    access.play(direction >= 0 ? [direction] : game.walkTo(cell));
  }
  watchGestures(viewport, (press) => swipeFrom(press, (direction) => access.play([direction]), tap), tap);

  /** @param {Push} push */
  function pointAt({ box, direction }) {
    const { x, y } = areaOf(box);
    const angle = 90 * direction - 180;
    arrow.setAttribute("transform", `translate(${(x + 0.5) * spriteSide} ${(y + 0.5) * spriteSide}) rotate(${angle})`);
    svg.append(arrow);
    reveal(box);
  }

  const movesSinceLoss = lossFinder(level);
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
    help: words.sokobanHelp,
    keys: [["← ↑ → ↓,  W A S D", words.moveKey]],
    draw() {
      const game = access.game();
      if (game.pushes !== shownPushes || game.moves === 0) { // The hint's arrow stays until the next push.
        arrow.remove();
      }
      if (access.warnsOfLoss && game.pushes > shownPushes) {
        warnIfLost();
      }
      shownPushes = game.pushes;
      hinting.abort();
      show(game);
      reveal(game.player);
    },
    async hint() {
      hinting.abort();
      hinting = new AbortController();
      showNotice(words.thinking);
      const hint = await sokobanHint(level, access.game(), hinting.signal);
      hideNotice();
      if (hint && "push" in hint) {
        pointAt(hint.push);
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
