/** @import { Point, Rect } from "../types.js" */

/** @param {number} x @param {number} y @param {number} width @param {number} height @returns {Rect} */
export const rect = (x, y, width, height) => ({ x, y, width, height });

/** @param {Point} centre @param {number} width @param {number} height */
export const rectAround = ({ x, y }, width, height) => rect(x - width / 2, y - height / 2, width, height);

/** @param {Point} a @param {Point} b */
export const spanned = (a, b) => rect(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** @param {Rect} area @returns {Point} */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Rect} area @returns {Point} */
export const farCorner = ({ x, y, width, height }) => ({ x: x + width, y: y + height });

/** @param {Rect} area @param {number} by */
export const grown = ({ x, y, width, height }, by) => rect(x - by, y - by, width + 2 * by, height + 2 * by);

/** @param {Rect} a @param {Rect} b */
export function united(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return rect(x, y, Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y);
}

/** @param {Rect} a @param {Rect} b */
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** 0 for a point inside the rectangle. @param {Rect} area @param {Point} point */
export const distanceTo = ({ x, y, width, height }, point) =>
  Math.hypot(point.x - clamp(point.x, x, x + width), point.y - clamp(point.y, y, y + height));

/** @param {Point} a @param {Point} b @returns {Point} */
export const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });

/** @param {Point} a @param {Point} b @returns {Point} */
export const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });

/** @param {Point} point @param {number} factor @returns {Point} */
export const times = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const root = Math.sqrt(3) / 2;
const cosines = [1, root, 0.5, 0, -0.5, -root, -1, -root, -0.5, 0, 0.5, root];

/** Clockwise on the screen. @param {Point} point @param {number} twelfths Of a circle. @returns {Point} */
export function turned({ x, y }, twelfths) {
  const [cosine, sine] = [cosines[(twelfths + 12) % 12], cosines[(twelfths + 21) % 12]];
  return { x: cosine * x - sine * y, y: sine * x + cosine * y };
}

/** `least` wins over `most`. @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(Math.min(value, most), least);

export const nowhere = { x: 0, y: 0 };
