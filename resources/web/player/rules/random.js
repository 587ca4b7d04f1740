/** The twin of core/base/random.h, so that a seed means the same deal here. */
export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.state = BigInt(seed);
  }

  next() {
    this.state = BigInt.asUintN(64, this.state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (this.state ^ (this.state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  }

  /** A whole number from 0 up to, but not including, `bound`. @param {number} bound */
  below(bound) {
    return Math.floor((Number(this.next() >> 32n) * bound) / 2 ** 32);
  }

  /** @param {number} low @param {number} high */
  between(low, high) {
    return low + (high - low) * Number(this.next() >> 11n) * 2 ** -53;
  }

  /** @param {unknown[]} items */
  shuffle(items) {
    for (let count = items.length; count > 1; count -= 1) {
      const other = this.below(count);
      [items[count - 1], items[other]] = [items[other], items[count - 1]];
    }
  }
}
