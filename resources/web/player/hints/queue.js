/**
 * Gives the item of the lowest rank, and of equals the latest, so that a search follows one idea through.
 * @template Item
 */
export class Queue {
  /** @type {Item[][]} By rank. */
  buckets = [];
  lowest = 0;
  size = 0;

  /** @param {Item} item @param {number} rank A whole number, from 0. */
  add(item, rank) {
    (this.buckets[rank] ??= []).push(item);
    this.lowest = this.size === 0 ? rank : Math.min(this.lowest, rank);
    this.size += 1;
  }

  take() {
    while (this.size > 0 && !this.buckets[this.lowest]?.length) {
      this.lowest += 1;
    }
    this.size = Math.max(0, this.size - 1);
    return this.buckets[this.lowest]?.pop();
  }
}
