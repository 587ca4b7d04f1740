// The twin of core/play's joining of pieces, whose comments give the reasons for each step.
/** @import { Group, Point, Rect } from "../types.js" */
/** @import { Cut } from "./cut.js" */
/** @import { Lookalikes } from "./lookalikes.js" */
import { distance, grown, middleOf, minus, overlap, plus, times, united } from "./geometry.js";
import { groupIndexOf, groupWith, keptOn, putAt, toPicture, toTable } from "./piece_group.js";

/** Works out which groups on a table snap together. */
export class Joiner {
  /** @param {Cut} cut @param {number[][]} neighbours @param {Lookalikes} lookalikes @param {Rect} table */
  constructor(cut, neighbours, lookalikes, table) {
    this.cut = cut;
    this.neighbours = neighbours;
    this.lookalikes = lookalikes;
    this.table = table;
    /** How near a neighbour must come. */
    this.reach = 0.25 * cut.shortSide;
  }

  /** The groups after the top one has joined all that it fits. @param {Group[]} groups */
  snapped(groups) {
    for (let other = 0; other < groups.length - 1; ) {
      const joined = this.withTopJoinedTo(groups, other);
      [groups, other] = joined ? [joined, 0] : [groups, other + 1];
    }
    const whole = groups.length > 1 && this.wholePicture(groups);
    return whole ? [whole] : groups;
  }

  /** All groups as one, if together they show the picture; otherwise null. @param {Group[]} groups */
  wholePicture(groups) {
    const { cut, reach, lookalikes } = this;
    const { turns } = groups[groups.length - 1];
    let whole = groupWith({ pieces: [], cells: cut.picture, turnCount: cut.turnCount, turns });
    const room = grown(whole.bounds, reach);
    let covered = groups[0].bounds;
    for (const group of groups) {
      covered = united(covered, group.bounds);
      if (group.turns !== turns || group.holder >= 0 || covered.width > room.width || covered.height > room.height) {
        return null;
      }
    }
    whole = putAt(whole, middleOf(cut.picture), middleOf(covered));
    const roles = groupIndexOf(groups).map((index, piece) => {
      const at = toPicture(whole, toTable(groups[index], cut.centreOf(piece)));
      const role = cut.pieceAt(at);
      return role >= 0 && lookalikes.areAlike(piece, role) && distance(at, cut.centreOf(role)) <= reach ? role : -1;
    });
    const isWhole = !roles.includes(-1) && new Set(roles).size === roles.length;
    return isWhole ? keptOn(this.table, { ...whole, pieces: roles }) : null;
  }

  /** Null if the two do not fit. @param {Group[]} groups @param {number} other */
  withTopJoinedTo(groups, other) {
    const top = groups.length - 1;
    const resting = groups[other];
    let moved = groups[top];
    if (resting.holder >= 0 || !overlap(grown(moved.bounds, this.reach), resting.bounds)) {
      return null;
    }
    const isTurnedAlike = moved.turns === resting.turns;
    if (!isTurnedAlike) {
      const difference = (moved.turns - resting.turns + moved.turnCount) % moved.turnCount;
      if (moved.pieces.length > 1 || !this.lookalikes.looksUpright(moved.pieces[0], difference)) {
        return null;
      }
      moved = putAt(groupWith({ ...moved, turns: resting.turns }), middleOf(moved.cells), middleOf(moved.bounds));
    }

    const apart = toPicture(resting, moved.offset);
    const shift = this.shiftToStandIn(groups, top, apart, other);
    const back = !shift && isTurnedAlike && this.shiftToStandIn(groups, other, times(apart, -1), top);
    const traded = shift ? this.standingIn(groups, top, shift) : back && this.standingIn(groups, other, back);
    if (!traded) {
      return null;
    }
    const topStays = !shift || (shift.x === 0 && shift.y === 0 && moved.pieces.length > resting.pieces.length);
    const [anchor, follower] = topStays ? [traded[top], traded[other]] : [traded[other], traded[top]];
    const pieces = [...anchor.pieces, ...follower.pieces];
    const placed = !follower.isLocked || anchor.isLocked ? anchor
      : putAt({ ...anchor, isLocked: true }, middleOf(this.cut.cellsOf(follower.pieces)), middleOf(follower.bounds));
    const joined = keptOn(this.table, groupWith({ ...placed, pieces, cells: this.cut.cellsOf(pieces) }));
    return [...traded.filter((_, index) => index !== other && index !== top), joined];
  }

  /** The piece that lies `by` away from this one in the picture, or -1. @param {number} piece @param {Point} by */
  shifted(piece, by) {
    return this.cut.pieceAt(plus(this.cut.centreOf(piece), by));
  }

  /**
   * The shift in the picture to lookalikes of the group's pieces that touch the group `beside`; null if there is none.
   * @param {Group[]} groups @param {number} group @param {Point} apart @param {number} beside
   */
  shiftToStandIn(groups, group, apart, beside) {
    const { pieces } = groups[group];
    const firstRole = this.shifted(pieces[0], apart);
    const shift = firstRole < 0 ? null : minus(this.cut.centreOf(firstRole), this.cut.centreOf(pieces[0]));
    if (!shift || distance(apart, shift) > this.reach || !this.lookalikes.areAlike(pieces[0], firstRole)) {
      return null;
    }
    const groupIndex = groupIndexOf(groups);
    let touches = false;
    for (const piece of pieces) {
      const role = this.shifted(piece, shift);
      const owner = groupIndex[role];
      if (role < 0 || !this.lookalikes.areAlike(piece, role) || owner === beside
        || (owner !== group && groups[owner].pieces.length > 1)) {
        return null;
      }
      touches ||= this.neighbours[role].some((neighbour) => groupIndex[neighbour] === beside);
    }
    return touches ? shift : null;
  }

  /**
   * The groups after one has traded its pieces for their lookalikes `shift` away.
   * @param {Group[]} groups @param {number} group @param {Point} shift
   */
  standingIn(groups, group, shift) {
    const [{ cut }, groupIndex, traded] = [this, groupIndexOf(groups), [...groups]];
    const pieces = groups[group].pieces.map((piece) => {
      const role = this.shifted(piece, shift);
      if (groupIndex[role] !== group) {
        let spare = piece;
        while (groupIndex[this.shifted(spare, times(shift, -1))] === group) {
          spare = this.shifted(spare, times(shift, -1));
        }
        const loose = traded[groupIndex[role]];
        const renamed = groupWith({ ...loose, pieces: [spare], cells: cut.cells[spare] });
        traded[groupIndex[role]] = keptOn(this.table, putAt(renamed, cut.centreOf(spare), middleOf(loose.bounds)));
      }
      return role;
    });
    traded[group] = { ...groups[group], pieces };
    return traded;
  }
}
