import { directions } from "../player/rules/grid.js";

/** Runs the search to its end. */
export function hintOf(advisor, game) {
  const searching = advisor.hintAfter(game.save().moves);
  for (;;) {
    const { done, value } = searching.next();
    if (done) {
      return value;
    }
  }
}

/** Every position that play can reach, each with a way to it and whether it can be won. Null if they are too many. */
export function allPositions(rules, most = 2000) {
  const nodes = new Map([[JSON.stringify(rules.start), { position: rules.start, way: [], sources: [] }]]);
  for (const node of nodes.values()) {
    for (const { direction, position } of directions.flatMap((each) => rules.step(node.position, each) ?? [])) {
      const key = JSON.stringify(position);
      nodes.set(key, nodes.get(key) ?? { position, way: [...node.way, direction], sources: [] });
      nodes.get(key).sources.push(node);
    }
    if (nodes.size > most) {
      return null;
    }
  }
  const winnable = new Set([...nodes.values()].filter(({ position }) => rules.isWon(position)));
  winnable.forEach(({ sources }) => sources.forEach((source) => winnable.add(source)));
  return [...nodes.values()].map((node) => ({ ...node, canWin: winnable.has(node) }));
}
