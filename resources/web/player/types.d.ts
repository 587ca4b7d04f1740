/** What core/formats/web puts into the page. */
export interface PackData {
  title: string;
  author: string;
  notes: string;
  levels: Level[];
  allowsHints: boolean;
  warnsOfLoss: boolean;
  look: Look;
  /** Whether the pictures and cuts are separate files. */
  isSite: boolean;
  /** Whether the page has the mechanics' art and words. */
  hasMechanics: boolean;
  /** hints/hint_worker.js, bundled. */
  hintScript: string;
  /** The pictures' addresses. Other fields name a picture by its index here. */
  pictures: string[];
  /** The interface's words, by language tag. */
  languages: Record<string, Record<string, string>>;
}

export interface Feedback {
  /** From 1 to 5, or 0 for none. */
  rating: number;
  comment: string;
  /** In milliseconds since 1970. */
  writtenAt?: number;
}

export interface Look {
  accent?: string;
  onAccent?: string;
  background?: string;
  backgroundPicture?: number;
  logo?: number;
  welcome?: string;
  winMessage?: string;
  finalMessage?: string;
}

interface LevelBase {
  /** In a site, the script that has its bulky fields. */
  file?: string;
  /** Names the puzzle by its content. */
  key: string;
  /** Stays the same when the level is edited. */
  id: string;
  title: string;
  author: string;
  notes: string;
  /** Its message and link, for screens/reward.js. */
  sealed?: string;
  /** The same level at its other piece counts. */
  choices?: Level[];
}

/** As in pack.json. */
export interface Feature {
  is: string;
  cell: [x: number, y: number];
  colour?: string;
  towards?: string;
}

export interface SokobanLevel extends LevelBase {
  kind: "sokoban";
  /** `_` is void and `-` is floor. */
  board: string[];
  /** A classic level has neither of these. */
  features?: Feature[];
  spareBoxes?: boolean;
  /** Moves and pushes. */
  par?: [number, number];
  /** For hints, in the letters l, u, r and d. It may be empty. */
  solution: string;
}

/** A piece, the first that looks the same, and after how many quarter turns it looks upright again. */
export type Likeness = [number, number, number];

export interface PictureLevel extends LevelBase {
  picture: number;
  cover: number;
  mystery?: boolean;
  /** In the picture's own pixels, as are the cells. */
  size: [number, number];
  /** By piece: left, top, width and height, without its tabs. */
  cells: [number, number, number, number][];
  meanCell: [number, number];
  overhang: number;
  /** By piece, the width and height that it needs on a table. Without them, each takes one spot. */
  rooms?: [number, number][];
  /** SVG paths. Without them, the pieces are their cells. */
  outlines?: string[];
  lookalikes: Likeness[];
  /** How many turns of a piece make a full circle. */
  turnCount?: number;
}

export interface JigsawLevel extends PictureLevel {
  kind: "jigsaw";
  hasTable: boolean;
  neighbours: number[][];
  edgePieces: number[];
  /** By piece, for sorting by colour. Only a table has them. */
  colourRanks: number[];
  rotates: boolean;
}

export interface SwapLevel extends PictureLevel {
  kind: "swap";
  numbers: boolean;
  columns: number;
  rows: number;
  /** How many random swaps scramble the tiles; 0 for a full shuffle. */
  scramble: number;
}

export type Level = SokobanLevel | JigsawLevel | SwapLevel;

/** docs/attempts.md lists each game's moves. */
export type Move = number[];

/** An illegal move changes nothing, and returns false. */
export interface Game {
  play(move: Move): boolean;
  undo(steps: number): boolean;
  redo?(steps: number): boolean;
  restart(): void;
  /** How many steps the Undo button takes back. */
  stepsInLastMove(): number;
  save(): object;
  restore(position: any): void;
  isSolved(): boolean;
  moves: number;
  pushes: number;
  longestLog?: number;
}

/** It never changes: a move makes another. */
export interface Position {
  player: number;
  /** Their cells. Each box keeps its place in the list; one that fills a hole is listed as `sunk(cell)`. */
  boxes: number[];
}

/** Straight from `from` to `to`, and from there by teleport to `end`, if that differs. */
export interface Motion {
  from: number;
  to: number;
  end: number;
}

/** One move of Sokoban, and the position after it. */
export interface Step {
  direction: number;
  position: Position;
  walk: Motion;
  push?: Motion & { box: number };
}

/** The keys up to the next push or the win. Else how many moves ago there was a way, or 0 if that is not known. */
export type Hint = { directions: number[] } | { isLost: boolean; movesBack: number };

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface Group {
  /** How many turns make a full circle. */
  turnCount: number;
  pieces: number[];
  turns: number;
  /** Where the picture's top left corner would lie on the table. */
  offset: Point;
  /** The bounds of the pieces' cells: in the picture, and on the table. */
  cells: Rect;
  bounds: Rect;
  /** The holder that it is stowed in; -1 if it lies on the table. */
  holder: number;
  /** It stays where it lies, and what joins it is locked too. */
  isLocked: boolean;
}

export interface TablePosition {
  groups: [x: number, y: number, turns: number, pieces: number[], holder?: number, isLocked?: boolean][];
  moves: number;
}

export interface World {
  extent: Rect;
  /** The part that zooming to fit shows; by default, all. */
  subject?: () => Rect;
  largestScale: number;
  largestFit?: number;
  /** A unit is a whole number of device pixels, so that tiles have no seams. */
  hasWholePixels?: boolean;
}

/** The page's pixels, and a canvas's, to a unit of the world. */
export interface Zoom {
  scale: number;
  density: number;
}

/** Covers an area of the world, and says how many pieces that took. */
export type Painter = (pen: CanvasRenderingContext2D, area: Rect, zoom: Zoom) => number;

export interface Tile {
  canvas: HTMLCanvasElement;
  /** In its sheet's pixels, as are the others. */
  area: Rect;
  /** By patch: what is out of date, or null for nothing. One that was never painted is missing. */
  stale: Map<number, Rect | null>;
  /** What was painted last is not on the canvas yet. */
  isPending: boolean;
}

export interface Drag {
  /** To a point in the window. */
  move(to: Point): void;
  /** `isMeant` is false if a second finger or the browser cancelled the drag. */
  end(isMeant: boolean): void;
}

export interface TrayHandlers {
  turnsOf(piece: number): number;
  choose(piece: number, byKey: boolean): void;
  lift(piece: number, press: PointerEvent): Drag;
}

/** How the screen of a level leads to others. */
export interface Navigation {
  /** The page's own, or one that holds only the level of a link. */
  pack: PackData;
  /** Opens a level; -1 opens the list. */
  goTo(index: number): void;
  isEmbedded: boolean;
  /** The level at the piece count to play, and the way to another. */
  chosen?: { level: Level; choose(level: Level): void };
}

/** What a view may do with the game that it shows. */
export interface GameAccess<G> {
  game(): G;
  play(move: Move): void;
  undo(steps: number): void;
  /** The level's picture, loaded. */
  image: HTMLImageElement;
  /** Records that the player has used an aid. */
  use(aid: string): void;
  /** The picture may lie faintly under the pieces. */
  allowsGhost: boolean;
  /** The player is told, unasked, of a push that loses the game. */
  warnsOfLoss?: boolean;
  /** Ends with the level, and takes the view's listeners with it. */
  signal: AbortSignal;
}

export interface View {
  element: HTMLElement;
  tools: HTMLElement[];
  viewport: import("./viewport/viewport.js").Viewport;
  help: string;
  /** Each key with its meaning. Keys with an empty meaning are not listed. */
  keys: string[][];
  /** R turns pieces in games of this kind, so it never restarts one. With Shift it does. */
  keepsR?: boolean;
  /** False, now or later, if it had none to give. */
  hint(): void | Promise<boolean>;
  draw(): void;
  /** True if the key was used. */
  press(event: KeyboardEvent): boolean;
}

export type EventType = "move" | "undo" | "redo" | "restart" | "pause" | "resume" | "aid";
export type AttemptEvent = [number, EventType, ...number[]];

/** docs/attempts.md describes it. */
export interface Attempt {
  puzzle: string;
  seed: number;
  lookalikes: Likeness[];
  from?: { position: object; at: number; clock: number; undos: number; restarts: number; aids: string[] };
  events: AttemptEvent[];
  /** One that an earlier page began has none. */
  id?: string;
}

/** A game that was restarted at its time `at`, when the clock of what followed stood at `clockAfter`. */
export interface Abandoned {
  attempt: Attempt;
  at: number;
  clockAfter: number;
}

/** As version 1 stored it. */
export interface FirstSavedGame {
  deal: number;
  steps: Move[][];
  time: number;
}

export interface Score {
  name: string;
  time: number;
  moves: number;
  /** Version 1 kept neither. */
  pushes?: number;
  aids?: string[];
}
