/** @import { JigsawLevel, Table, View } from "./types.js" */
/** @import { TrayGame } from "./tray_game.js" */
import { directionOfKey } from "./input.js";
import { fill, iconButton, make, whenSeen, words } from "./page.js";
import { penOf, PictureBoard } from "./picture_board.js";

/** @param {JigsawLevel} level @param {Table<TrayGame>} table @returns {View} */
export function jigsawView(level, table) {
  const trayPieceSide = 104;
  const outlines = level.outlines.map((outline) => new Path2D(outline));
  const board = new PictureBoard(level, draw, table.signal);
  const tray = make("div", "tray");
  const dragged = make("canvas", "dragged");
  /** @type {{piece: number, start: PointerEvent, hasMoved: boolean} | null} */
  let drag = null;
  let chosen = -1;
  let litSlot = -1;
  let showsPicture = true;

  // The buttons stand for places in the tray, and show whichever piece is there.
  /** @type {Map<Element, string>} What each place that has come into view shows. */
  const painted = new Map();
  const watcher = whenSeen((place) => {
    painted.set(place, "");
    drawTray();
  });
  const places = outlines.map((_, index) => {
    const place = make("button", "place", make("canvas"));
    place.ariaLabel = fill(words.piece, index + 1);
    place.addEventListener("pointerdown", (start) => {
      drag = start.button === 0 ? { piece: table.game().tray[index], start, hasMoved: false } : null;
    });
    place.addEventListener("click", (event) => choose(table.game().tray[index], event.detail === 0));
    watcher.observe(place);
    return tray.appendChild(place);
  });

  /** @param {HTMLCanvasElement} canvas @param {number} piece @param {number} [scale] By default, to fit the tray. */
  function paintPiece(canvas, piece, scale) {
    const [left, top, width, height] = board.cell(piece);
    const span = Math.max(width, height) + 2 * level.overhang;
    const side = scale ? span * scale : trayPieceSide;
    canvas.width = canvas.height = Math.ceil(side * devicePixelRatio);
    canvas.style.width = scale ? `${side}px` : "";
    const pen = penOf(canvas);
    pen.scale(canvas.width / span, canvas.width / span);
    pen.translate(span / 2, span / 2);
    pen.rotate((table.game().turns[piece] * Math.PI) / 2);
    pen.translate(-left - width / 2, -top - height / 2);
    pen.clip(outlines[piece]);
    board.paintPicture(pen);
    pen.lineWidth = (2 * span) / side;
    pen.strokeStyle = "#0005";
    pen.stroke(outlines[piece]);
  }

  function drawTray() {
    const game = table.game();
    places.forEach((place, index) => {
      const piece = game.tray[index];
      const look = `${piece} ${game.turns[piece]}`;
      place.hidden = piece === undefined;
      place.ariaPressed = String(piece === chosen);
      place.classList.toggle("lifted", drag?.hasMoved === true && drag.piece === piece);
      if (!place.hidden && board.image.complete && painted.has(place) && painted.get(place) !== look) {
        paintPiece(/** @type {HTMLCanvasElement} */ (place.firstChild), piece);
        painted.set(place, look);
      }
    });
    tray.hidden = game.isSolved();
  }

  function drawSlots() {
    const game = table.game();
    const pen = board.begin();
    pen.globalAlpha = game.isSolved() ? 1 : showsPicture ? 0.2 : 0;
    board.paintPicture(pen);
    pen.globalAlpha = 1;
    if (game.isSolved()) {
      return;
    }
    const placed = new Path2D();
    outlines.filter((_, slot) => !game.open.has(slot)).forEach((outline) => placed.addPath(outline));
    pen.save();
    pen.clip(placed);
    board.paintPicture(pen);
    pen.restore();
    pen.lineWidth = 1 / board.scale;
    pen.strokeStyle = "#0004";
    pen.stroke(placed);
    if (game.open.has(litSlot)) {
      board.mark(pen, litSlot, false);
    }
  }

  function draw() {
    chosen = table.game().open.has(chosen) ? chosen : -1;
    ghostButton.ariaPressed = String(showsPicture);
    if (showsPicture) {
      table.use("ghost");
    }
    drawSlots();
    drawTray();
  }

  /** @param {number} piece Choosing it again turns it. @param {boolean} byKey */
  function choose(piece, byKey) {
    const turns = piece === chosen && level.rotates;
    chosen = piece === chosen && !turns ? -1 : piece;
    litSlot = byKey && chosen >= 0 ? Math.max(0, litSlot) : -1;
    table.play(turns ? [piece] : []);
    draw();
  }

  /** @param {number} piece @param {number} slot */
  function put(piece, slot) {
    const before = table.game().tray.length;
    const place = places[table.game().tray.indexOf(piece)];
    table.play([piece, slot]);
    if (table.game().tray.length < before) {
      chosen = -1;
    } else if (slot >= 0) {
      place?.animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, 260);
    }
    draw();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (drag?.start.pointerId !== event.pointerId) {
      return;
    }
    if (!drag.hasMoved && Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) > 6) {
      drag.hasMoved = true;
      paintPiece(dragged, drag.piece, board.scale);
      element.append(dragged);
      drawTray();
    }
    dragged.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
    const slot = board.slotAt(event);
    if (slot !== litSlot) {
      litSlot = slot;
      drawSlots();
    }
  }

  /**
   * The browser takes a drag of up to 45° off the tray's length for scrolling, but many lead to the board.
   * @param {TouchEvent} event
   */
  function claimSlantedDrag(event) {
    if (drag && event.cancelable) {
      const x = Math.abs(event.touches[0].clientX - drag.start.clientX);
      const y = Math.abs(event.touches[0].clientY - drag.start.clientY);
      const [along, across] = innerHeight >= innerWidth ? [x, y] : [y, x];
      if (across > 0.3 * along) {
        event.preventDefault();
      }
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.start.pointerId === event.pointerId) {
      const { piece, hasMoved } = drag;
      [drag, litSlot] = [null, -1];
      dragged.remove();
      put(piece, hasMoved && event.type === "pointerup" ? board.slotAt(event) : -1);
    }
  }

  /** @param {number} factor */
  function zoomBy(factor) {
    board.zoom = Math.min(8, Math.max(1, board.zoom * factor));
    board.fit();
    board.canvas.scrollIntoView({ block: "center", inline: "center" });
  }

  const element = make("div", "jigsaw", board.element, tray);
  const ghostButton = iconButton("ghost", words.showPicture, () => {
    showsPicture = !showsPicture;
    draw();
  });
  const zoomButtons = [iconButton("zoom-out", words.zoomOut, () => zoomBy(1 / 1.5)),
    iconButton("zoom-in", words.zoomIn, () => zoomBy(1.5))];
  board.canvas.addEventListener("click", (event) => put(chosen, board.slotAt(event)));
  tray.addEventListener("touchmove", claimSlantedDrag, { passive: false });
  addEventListener("pointermove", follow, { signal: table.signal });
  addEventListener("pointerup", release, { signal: table.signal });
  addEventListener("pointercancel", release, { signal: table.signal });

  return {
    element,
    tools: [ghostButton, ...(outlines.length > 30 ? zoomButtons : [])],
    help: level.rotates ? `${words.jigsawHelp} ${words.turnHelp}` : words.jigsawHelp,
    draw,
    press(event) {
      const direction = chosen < 0 ? -1 : directionOfKey(event);
      const puts = event.key === "Enter" && chosen >= 0 && litSlot >= 0;
      if (direction >= 0) {
        const next = board.slotTowards(litSlot, direction);
        litSlot = next < 0 ? Math.max(0, litSlot) : next;
        drawSlots();
      } else if (puts) {
        put(chosen, litSlot);
      }
      return direction >= 0 || puts;
    },
  };
}
