import { far } from "./maze.js";

/** Gives each box an end of its own, at the least sum of distances: the Hungarian method. Both count from 1. */
export class Matching {
  /** @param {Int32Array[]} distances For each end, by square. */
  constructor(distances) {
    const size = (this.size = distances.length + 1);
    /** At `size` times a square, plus an end. */
    this.costs = new Int32Array(size * (distances[0]?.length ?? 0));
    distances.forEach((toEnd, end) => toEnd.forEach((cost, square) => (this.costs[size * square + end + 1] = cost)));
    /** No cost is less than its box's price and its end's together. */
    this.boxPrices = new Int32Array(size);
    this.endPrices = new Int32Array(size);
    /** By end, as are the rest: the box that has it. */
    this.owners = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
    this.slack = new Int32Array(size);
    this.isUsed = new Int32Array(size);
    /** How many costs it has looked at. */
    this.work = 0;
  }

  /** At least `far` if the boxes cannot all get to an end. @param {string} boxes A character for each one's square. */
  solve(boxes) {
    const { size, boxPrices, endPrices, owners } = this;
    for (let end = 0; end < size; end += 1) {
      boxPrices[end] = endPrices[end] = owners[end] = 0;
    }
    for (let box = 1; box < size && -endPrices[0] < far; box += 1) {
      this.add(box, boxes);
    }
    return -endPrices[0];
  }

  /** Finds the cheapest chain of exchanges that frees an end for the box. @param {number} box @param {string} boxes */
  add(box, boxes) {
    const { size, costs, boxPrices, endPrices, owners, cameFrom, slack, isUsed } = this;
    for (let end = 0; end < size; end += 1) {
      slack[end] = 1e9;
      isUsed[end] = 0;
    }
    let at = 0;
    for (owners[0] = box; owners[at] !== 0; this.work += size) {
      const owner = owners[at];
      const row = size * boxes.charCodeAt(owner - 1);
      let least = 1e9;
      let nearest = 0;
      isUsed[at] = 1;
      for (let end = 1; end < size; end += 1) {
        if (isUsed[end] === 0) {
          const cost = costs[row + end] - boxPrices[owner] - endPrices[end];
          if (cost < slack[end]) {
            slack[end] = cost;
            cameFrom[end] = at;
          }
          if (slack[end] < least) {
            least = slack[end];
            nearest = end;
          }
        }
      }
      for (let end = 0; end < size; end += 1) {
        if (isUsed[end] === 1) {
          boxPrices[owners[end]] += least;
          endPrices[end] -= least;
        } else {
          slack[end] -= least;
        }
      }
      at = nearest;
    }
    for (; at !== 0; at = cameFrom[at]) {
      owners[at] = owners[cameFrom[at]];
    }
  }

  /** The least by which the last sum changes if a box moves. @param {number} index From 0. @param {number} square */
  changeAfter(index, square) {
    const { size, costs, endPrices } = this;
    let least = 1e9;
    for (let end = 1; end < size; end += 1) {
      least = Math.min(least, costs[size * square + end] - endPrices[end]);
    }
    this.work += size;
    return least - this.boxPrices[index + 1];
  }
}
