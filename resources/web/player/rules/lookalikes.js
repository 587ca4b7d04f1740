/** @import { Likeness } from "../types.js" */

/** Which pieces a player cannot tell apart. Core has found them. */
export class Lookalikes {
  /** @param {Likeness[]} likenesses */
  constructor(likenesses) {
    this.firstAlike = new Map(likenesses.map(([piece, first]) => [piece, first]));
    this.period = new Map(likenesses.map(([piece, , period]) => [piece, period]));
  }

  /** @param {number} piece @param {number} other */
  areAlike(piece, other) {
    return (this.firstAlike.get(piece) ?? piece) === (this.firstAlike.get(other) ?? other);
  }

  /** Only a grid's pieces can look upright before a full circle. @param {number} piece @param {number} turns */
  looksUpright(piece, turns) {
    const period = this.period.get(piece) ?? 4;
    return period === 4 ? turns === 0 : turns % period === 0;
  }
}
