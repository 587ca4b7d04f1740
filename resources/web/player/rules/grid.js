/** Left, up, right, down. */
export const offsets = [[-1, 0], [0, -1], [1, 0], [0, 1]];
export const directions = [...offsets.keys()];
export const directionNames = ["left", "up", "right", "down"];

/**
 * The cell next to `cell` in a grid counted in reading order, or -1 past its edge.
 * @param {number} cell @param {number} direction @param {number} columns @param {number} rows
 */
export function neighbour(cell, direction, columns, rows) {
  const x = (cell % columns) + offsets[direction][0];
  const y = Math.floor(cell / columns) + offsets[direction][1];
  return cell >= 0 && cell < columns * rows && x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : -1;
}
