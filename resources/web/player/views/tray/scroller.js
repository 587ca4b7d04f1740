import { clamp } from "../../rules/geometry.js";
import { make } from "../../shell/page.js";

/** A strip that scrolls one way, glides on after a swipe, and always shows how far it goes. */
export class Scroller {
  strip = make("div", "strip");
  thumb = make("div", "thumb");
  element = make("div", "scroller", this.strip, this.thumb);
  /** @type {"x" | "y"} */
  axis = "x";
  /** The lengths of the strip and of its visible part. */
  length = 0;
  room = 0;
  offset = 0;
  request = 0;

  /** @param {() => void} onScroll */
  constructor(onScroll) {
    this.onScroll = onScroll;
    this.thumb.addEventListener("pointerdown", (press) => {
      const start = this.offset;
      press.stopPropagation();
      this.thumb.setPointerCapture(press.pointerId);
      this.thumb.onpointermove = (event) => this.thumb.hasPointerCapture(event.pointerId)
        && this.scrollTo(start + ((event[this.axis] - press[this.axis]) * this.length) / this.room);
    });
  }

  get canScroll() {
    return this.length > this.room;
  }

  /** @param {number} offset */
  scrollTo(offset) {
    cancelAnimationFrame(this.request);
    const { axis, length, room } = this;
    const thumb = Math.max(36, (room * room) / length);
    this.offset = clamp(offset, 0, length - room);
    this.strip.style.transform = `translate${axis}(${-Math.round(this.offset)}px)`;
    if (this.thumb.style.getPropertyValue("--length") !== `${thumb}px`) {
      this.thumb.hidden = !this.canScroll;
      this.thumb.style.setProperty("--length", `${thumb}px`);
    }
    this.thumb.style.transform = `translate${axis}(${((room - thumb) * this.offset) / (length - room)}px)`;
    this.onScroll();
  }

  /** @param {number} speed In pixels a millisecond. */
  glide(speed, since = performance.now()) {
    if (Math.abs(speed) > 0.05) {
      this.request = requestAnimationFrame((time) => {
        const [elapsed, before] = [clamp(time - since, 1, 50), this.offset];
        this.scrollTo(before + speed * elapsed);
        this.glide(this.offset === before ? 0 : speed * 0.997 ** elapsed, time);
      });
    }
  }
}
