/** @import { Drag, TrayHandlers } from "../../types.js" */
/** @import { Artwork } from "../picture/artwork.js" */
import { clamp, distance, distanceTo, minus } from "../../rules/geometry.js";
import { offsets } from "../../rules/grid.js";
import { fill, make, onResize, showPressed, words } from "../../shell/page.js";
import { discard, showOn } from "../../viewport/canvas.js";
import { tapToleranceOf } from "../../viewport/gestures.js";
import { claimTouches, pointOf, wheelDistance } from "../../viewport/input.js";
import { Scroller } from "./scroller.js";

const placeDraft = make("canvas");

/** The pieces still to place. Only the visible ones have elements, and the last piece fills each gap. */
export class Tray {
  scroller = new Scroller(() => this.draw());
  /** @type {number[]} By place. */
  order = [];
  /** @type {Map<number, number>} The place that each piece last had, for when a move is taken back. */
  vacated = new Map();
  /** @type {Map<number, {button: HTMLButtonElement, canvas: HTMLCanvasElement, look: string, state: string}>} */
  places = new Map();
  /** The place that Tab leads to. */
  current = 0;
  /** A touch sends its events to where it began, so that place must stay while it lasts. */
  touched = -1;
  chosen = -1;
  lifted = -1;
  side = 0;
  lanes = 1;

  /** @param {Artwork} artwork @param {TrayHandlers} handlers @param {AbortSignal} signal */
  constructor(artwork, handlers, signal) {
    const { element } = this.scroller;
    this.artwork = artwork;
    this.handlers = handlers;
    claimTouches(element);
    element.addEventListener("pointerdown", (press) => press.isPrimary && this.follow(press));
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.scroller.scrollTo(this.scroller.offset + wheelDistance(event).x + wheelDistance(event).y);
    }, { passive: false });
    onResize(element, () => {
      const { clientWidth, clientHeight } = element;
      if (clientWidth === 0) { // It is hidden.
        return;
      }
      const isRow = matchMedia("(orientation: portrait)").matches;
      const [room, breadth] = isRow ? [clientWidth, clientHeight - 10] : [clientHeight, clientWidth - 10];
      this.lanes = Math.max(1, Math.round(breadth / 92));
      this.side = Math.max(1, Math.floor(breadth / this.lanes));
      Object.assign(this.scroller, { axis: isRow ? "x" : "y", room });
      this.show(this.order);
    }, signal);
  }

  /** @param {number[]} pieces Those that are there already keep their places. */
  show(pieces) {
    const [wanted, present, { order, scroller }] = [new Set(pieces), new Set(this.order), this];
    for (let place = order.length - 1; place >= 0; place -= 1) {
      if (!wanted.has(order[place])) {
        this.vacated.set(order[place], place);
        order[place] = order[order.length - 1];
        order.pop();
      }
    }
    for (const piece of pieces.filter((each) => !present.has(each))) {
      order.push(piece);
      this.trade(piece, order[this.vacated.get(piece) ?? -1] ?? piece);
    }
    this.current = clamp(this.current, 0, order.length - 1);
    scroller.length = Math.ceil(order.length / this.lanes) * this.side;
    scroller.scrollTo(scroller.offset);
  }

  /** Replaces all pieces, and scrolls to the start. @param {number[]} pieces */
  showAnew(pieces) {
    [this.order, this.vacated, this.current, this.scroller.offset] = [[...pieces], new Map(), 0, 0];
    this.show(pieces);
  }

  /** @param {number} piece @param {number} other */
  trade(piece, other) {
    const [first, second] = [this.order.indexOf(piece), this.order.indexOf(other)];
    if (first >= 0 && second >= 0) {
      [this.order[first], this.order[second]] = [other, piece];
    }
  }

  draw() {
    const { scroller: { offset, room }, side, lanes, order } = this;
    const first = Math.floor(offset / side) * lanes;
    const end = Math.min(order.length, Math.ceil((offset + room) / side) * lanes);
    const inSight = Array.from({ length: end - first }, (_, index) => first + index);
    const needed = new Set(side > 0 && order.length > 0 ? [...inSight, this.current] : []);
    needed.forEach((place) => this.drawPlace(place));
    for (const [place, { button, canvas }] of this.places) {
      if (!needed.has(place) && place !== this.touched) {
        if (button === document.activeElement) {
          this.places.get(this.current)?.button.focus({ preventScroll: true });
        }
        discard(canvas);
        button.remove();
        this.places.delete(place);
      }
    }
  }

  /** @param {number} place */
  addPlace(place) {
    const canvas = make("canvas");
    const button = this.scroller.strip.appendChild(make("button", "place", canvas));
    button.value = String(place);
    button.setAttribute("aria-label", fill(words.piece, place + 1));
    button.addEventListener("click", (event) => event.detail === 0 && this.handlers.choose(this.order[place], true));
    const made = { button, canvas, look: "", state: "" };
    this.places.set(place, made);
    return made;
  }

  /** @param {number} place */
  drawPlace(place) {
    const { side, lanes, artwork, scroller: { axis } } = this;
    const [shown, piece] = [this.places.get(place) ?? this.addPlace(place), this.order[place]];
    const { button, canvas } = shown;
    const turns = this.handlers.turnsOf(piece);
    const look = [piece, turns, side, lanes, axis].join();
    const state = [place === this.current, piece === this.lifted, piece === this.chosen];
    if (shown.state !== state.join()) { // Setting attributes is slow, even to the same values.
      shown.state = state.join();
      button.tabIndex = state[0] ? 0 : -1;
      button.classList.toggle("lifted", state[1]);
      showPressed(button, state[2]);
    }
    if (shown.look !== look) {
      shown.look = look;
      const [along, across] = [Math.floor(place / lanes) * side, (place % lanes) * side];
      const [left, top] = (axis === "x" ? [along, across] : [across, along]).map((length) => `${length}px`);
      Object.assign(button.style, { left, top, width: `${side}px`, height: `${side}px` });
      const { width, height } = artwork.cut.cells[piece]; // A figure may be far larger than the others.
      const { longSide, overhang } = artwork.cut;
      const scale = (side - 14) / (Math.max(longSide, width / 1.2, height / 1.2) + 1.6 * overhang);
      artwork.paintLoose(placeDraft, [piece], turns, { scale, density: scale * Math.min(2, devicePixelRatio) });
      canvas.style.cssText = placeDraft.style.cssText;
      showOn(canvas, placeDraft);
    }
  }

  /** Makes a place the current one, and scrolls to it. @param {number} place */
  reveal(place) {
    const { scroller, side } = this;
    this.current = clamp(place, 0, this.order.length - 1);
    const start = Math.floor(this.current / this.lanes) * side;
    scroller.scrollTo(clamp(scroller.offset, start + side - scroller.room, start));
  }

  /** Gives the focus to the current place, or to its neighbour. @param {number} [direction] */
  focus(direction) {
    const [dx, dy] = direction === undefined ? [0, 0] : offsets[direction];
    this.reveal(this.current + (this.scroller.axis === "x" ? dx * this.lanes + dy : dy * this.lanes + dx));
    this.places.get(this.current)?.button.focus({ preventScroll: true });
  }

  /** @param {number} piece */
  shake(piece) {
    const steps = [0, -6, 6, -3, 0].map((x) => `translateX(${x}px)`);
    this.places.get(this.order.indexOf(piece))?.button.animate({ transform: steps }, 260);
  }

  /**
   * A finger scrolls, and lifts its piece once it clearly heads for the board. A mouse always lifts.
   * @param {PointerEvent} press
   */
  follow(press) {
    const { scroller, handlers } = this;
    const place = Number(/** @type {Element} */ (press.target).getAttribute("value") ?? -1);
    const box = scroller.element.getBoundingClientRect();
    const [piece, startOffset, ending] = [this.order[place] ?? -1, scroller.offset, new AbortController()];
    /** @type {Drag | null} */
    let drag = null;
    let [last, speed, isTap] = [press, 0, true];
    this.touched = place;
    scroller.scrollTo(startOffset);

    /** @param {PointerEvent} event */
    const move = (event) => {
      const [point, { axis }] = [pointOf(event), scroller];
      const way = minus(point, pointOf(press));
      const [along, towards] = [Math.abs(way[axis]), -way[axis === "x" ? "y" : "x"]];
      isTap &&= distance(point, pointOf(press)) < tapToleranceOf(press);
      const lifts = press.pointerType === "mouse" || !scroller.canScroll || towards > Math.max(12, 1.2 * along)
        || (towards > 0 && distanceTo(box, point) > (towards > 0.7 * along ? 0 : 70));
      drag ??= !isTap && lifts && piece >= 0 ? handlers.lift(piece, press) : null;
      if (drag) {
        drag.move(point);
      } else if (!isTap) {
        speed = (speed + (last[axis] - event[axis]) / Math.max(4, event.timeStamp - last.timeStamp)) / 2;
        scroller.scrollTo(startOffset - way[axis]);
      }
      last = event;
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      ending.abort();
      this.touched = -1;
      this.current = drag || (isTap && piece >= 0) ? place : this.current;
      if (drag) {
        drag.end(event.type === "pointerup");
      } else if (isTap && piece >= 0 && event.type === "pointerup") {
        handlers.choose(piece, false);
      } else if (event.timeStamp - last.timeStamp < 80) {
        scroller.glide(speed);
      }
    };
    const listeners = { pointermove: move, pointerup: end, pointercancel: end };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      scroller.element.addEventListener(type, (event) => event.pointerId === press.pointerId && listeners[type](event),
        { signal: ending.signal });
    }
    scroller.element.setPointerCapture(press.pointerId);
  }
}
