// Plays moves one after another: slides, teleports, falls, and the doors and holes that they change.
/** @import { Motion, Point } from "../../types.js" */

/** In milliseconds. A plain step is as long as the style sheet's. What would take longer than `most` is sped up. */
const times = { step: 90, slide: 55, vanish: 120, fall: 200, fade: 80, most: 900 };

export class Timeline {
  /** @type {Map<Element, [number, Keyframe][]>} */
  tracks = new Map();
  /** When the current move begins, and when all that was added ends. */
  now = 0;
  end = 0;

  /** @param {(cell: number) => Point} placeOf @param {number} side Of a cell. */
  constructor(placeOf, side) {
    this.placeOf = placeOf;
    this.side = side;
  }

  /** @param {Element} element @param {number} time @param {Keyframe} frame */
  add(element, time, frame) {
    const track = this.tracks.get(element) ?? [[0, frame]];
    track.push([time, frame]);
    this.tracks.set(element, track);
    this.end = Math.max(this.end, time);
  }

  /** @param {Element} piece @param {Motion} motion @param {boolean} falls */
  move(piece, { from, to, end }, falls) {
    let time = this.now;
    /** @param {number} after @param {number} cell @param {boolean} isThere */
    const pose = (after, cell, isThere) => {
      const [{ x, y }, scale] = [this.placeOf(cell), isThere ? 1 : 0.3];
      const inset = (this.side * (1 - scale)) / 2;
      const transform = `translate(${x + inset}px, ${y + inset}px) scale(${scale})`;
      this.add(piece, (time += after), { transform, opacity: Number(isThere) });
    };
    const [start, stop] = [this.placeOf(from), this.placeOf(to)];
    const cells = Math.hypot(stop.x - start.x, stop.y - start.y) / this.side;
    pose(0, from, true);
    pose(times.step + times.slide * (cells - 1), to, true);
    if (end !== to) {
      pose(times.vanish, to, false);
      pose(0, end, false);
      pose(times.vanish, end, true);
    } else if (falls) {
      pose(times.fall, to, false);
    }
  }

  /** As the current move ends. @param {Element} element @param {boolean} isShown */
  fade(element, isShown) {
    this.add(element, this.end - times.fade, { opacity: Number(!isShown) });
    this.add(element, this.end, { opacity: Number(isShown) });
  }

  finishMove() {
    this.now = this.end;
  }

  play() {
    return [...this.tracks].map(([element, track]) => {
      const frames = track.map(([time, frame]) => ({ ...frame, offset: time / this.end }));
      return element.animate([...frames, { ...frames.at(-1), offset: 1 }], Math.min(this.end, times.most));
    });
  }
}
