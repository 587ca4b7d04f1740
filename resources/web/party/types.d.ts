// What the host says. docs/party-protocol.md describes it.
import { Feedback, Level } from "../player/types.js";

export interface Rules {
  level: number;
  pace: "countdown" | "own" | "together";
  seconds: number;
  attempts: number;
  aids: string[];
}

export interface Plan {
  rounds: Rules[];
  teams: string[];
  openMinutes: number;
}

export interface Result {
  name: string;
  place: number;
  points: number;
  solved: number;
  time: number;
  pieces: number;
  moves?: number;
  /** In thousandths. */
  progress?: number;
}

export interface Round extends Rules {
  index: number;
  title: string;
  kind: Level["kind"];
  file: string;
  used?: number;
  result?: Result;
  /** What this guest has said of it. */
  feedback?: Feedback;
}

export interface State {
  phase: "gathering" | "lobby" | "playing" | "results" | "podium";
  step: number;
  isPaused: boolean;
  /** Then no result has a place or points, and the rankings are empty. */
  isPlaytest: boolean;
  isDoorOpen: boolean;
  startsAt: number;
  endsAt: number | null;
  roundCount: number;
  guestCount: number;
  message?: string;
  builtIn?: number;
}

export interface GuestState extends State {
  teams?: string[];
  guest?: { name: string; team: string; status: "waiting" | "admitted" | "removed" };
  rounds?: Round[];
  /** The attempt that the guest is playing. */
  go?: { id: number; round: number; startedAt: number; endsAt: number | null };
  total?: Result;
  teamPlace?: number;
}

export interface ScreenState extends State {
  rounds: Round[];
  names: string[];
  totals: Result[];
  teams: { name: string; place: number; points: number }[];
  live?: { moves: number; playing: number; solvers: number; filled: number[]; leaders: Result[] };
  ready: number;
  online: number;
}

export interface Invitation {
  url: string;
  address: string;
  code: string[];
}

export interface Controls {
  plan: Plan;
  opened: number;
  mayRedo: boolean[];
  approvesNames: boolean;
  isPreparing: boolean;
  roundTrouble: string;
  diskTrouble: string;
}

export type Choice = [row: number, title: string, kind: Level["kind"], seconds: number, aids: string[]];
/** In a playtest, the points are the levels solved. */
export type Entry = [name: string, team: string, status: string, points: number, isHere: boolean, isTooFast: boolean];

export interface LoadedRound {
  level: Level;
  image: HTMLImageElement;
}
