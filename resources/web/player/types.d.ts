/** What core/formats/web puts into the page. */
export interface PackData {
  title: string;
  author: string;
  notes: string;
  levels: Level[];
  /** Data URLs. */
  pictures: string[];
  /** The interface's words, by language tag. */
  languages: Record<string, Record<string, string>>;
}

interface LevelBase {
  /** Names the puzzle by its content. */
  key: string;
  title: string;
  author: string;
  notes: string;
}

export interface SokobanLevel extends LevelBase {
  kind: "sokoban";
  /** `_` is void and `-` is floor. */
  board: string[];
}

/** A piece, the first that looks the same, and after how many quarter turns it looks upright again. */
export type Likeness = [number, number, number];

export interface PictureLevel extends LevelBase {
  picture: number;
  /** In the picture's own pixels, as are the cells. */
  size: [number, number];
  /** By piece: left, top, width and height, without its tabs. */
  cells: [number, number, number, number][];
  lookalikes: Likeness[];
}

export interface JigsawLevel extends PictureLevel {
  kind: "jigsaw";
  /** SVG paths. */
  outlines: string[];
  overhang: number;
  rotates: boolean;
}

export interface SwapLevel extends PictureLevel {
  kind: "swap";
  numbers: boolean;
  columns: number;
  rows: number;
  /** So many random swaps make a deal; 0 stands for a shuffle at random. */
  scramble: number;
}

export type Level = SokobanLevel | JigsawLevel | SwapLevel;

/** Sokoban: directions. Swap: [slot, direction]. Jigsaw: [piece, slot], or [piece] for a turn. */
export type Move = number[];

/** What a game refuses changes nothing, and gives false. */
export interface Game {
  play(move: Move): boolean;
  undo(steps: number): boolean;
  redo?(steps: number): boolean;
  restart(): void;
  /** How many the Undo button takes back. */
  stepsInLastMove(): number;
  save(): object;
  restore(position: any): void;
  isSolved(): boolean;
  moves: number;
  pushes: number;
}

/** What a view may do with the game that it shows. */
export interface Table<G> {
  game(): G;
  play(move: Move): void;
  /** Says that an aid is on show. */
  use(aid: string): void;
  /** Ends with the level, and takes the view's listeners with it. */
  signal: AbortSignal;
}

export interface View {
  element: HTMLElement;
  tools: HTMLElement[];
  help: string;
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
