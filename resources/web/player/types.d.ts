/** What core/formats/web_page.cpp puts into the page. */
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

export interface PictureLevel extends LevelBase {
  picture: number;
  /** Where the cells begin and end, in the picture's own pixels. */
  xs: number[];
  ys: number[];
  /** By piece: the first piece that looks the same. */
  alike: number[];
}

export interface JigsawLevel extends PictureLevel {
  kind: "jigsaw";
  /** SVG paths. */
  outlines: string[];
  overhang: number;
  rotates: boolean;
  /** By piece: after how many quarter turns it looks upright again. */
  period: number[];
  deals: { tray: number[]; turns: number[] }[];
}

export interface SwapLevel extends PictureLevel {
  kind: "swap";
  numbers: boolean;
  deals: { tiles: number[] }[];
}

export type Level = SokobanLevel | JigsawLevel | SwapLevel;

/** Sokoban: [direction]. Swap: [slot, direction]. Jigsaw: [piece, slot], or [piece] for a turn. */
export type Move = number[];

export interface Game {
  /** The only way to move. False, with nothing changed, if the rules refuse it. */
  apply(move: Move): boolean;
  isSolved(): boolean;
  moves: number;
  pushes?: number;
}

/** What a view may do with the game that it shows. */
export interface Table<G> {
  game(): G;
  /** Plays the moves as one step for undo. */
  play(...moves: Move[]): void;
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

export interface SavedGame {
  deal: number;
  steps: Move[][];
  time: number;
}

export interface Score {
  name: string;
  time: number;
  moves: number;
}
