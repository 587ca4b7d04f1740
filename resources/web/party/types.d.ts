// The party's messages, as core/party/host/news.h and messages.h have them. A test holds recorded ones to these types.
import { Attempt, AttemptEvent, Feedback, Level } from "../player/types.js";

export type Role = "guest" | "seat" | "screen" | "control";
export type Pace = "countdown" | "own" | "together";
export type Status = "waiting" | "admitted" | "removed";

export interface Rules {
  level: number;
  pace: Pace;
  seconds: number;
  attempts: number;
  aids: string[];
}

export interface Plan {
  rounds: Rules[];
  teams: string[];
  openMinutes: number;
}

/** How a guest stands in one round, or in several. */
export interface Result {
  guest: number;
  name: string;
  solved: number;
  time: number;
  pieces: number;
  /** Not in a playtest, nor are points. */
  place?: number;
  points?: number;
  /** Of the best attempt at one round, as is the progress, in thousandths. */
  moves?: number;
  progress?: number;
  /** In a total, by the rounds whose results are shown. */
  gained?: number;
  /** Before those, if anybody had points then. */
  formerPlace?: number;
}

export interface Round extends Rules {
  index: number;
  title: string;
  kind: Level["kind"];
  key: string;
  file: string;
  pieces: number;
}

export interface State {
  type: "state";
  now: number;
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

export interface Refused {
  type: "refused";
  why: "closed" | "full" | "name" | "secret" | "elsewhere" | "taken" | "unknown" | "code" | "guesses" | "declined";
}

// To a guest.

export interface GuestRound extends Round {
  used: number;
  mayStart: boolean;
  mayGiveFeedback: boolean;
  result?: Result;
  /** What this guest has said of it. */
  feedback?: Feedback;
}

export interface GuestState extends State {
  /** While one is to be chosen. */
  teams?: string[];
  mayChooseTeam: boolean;
  /** While the organiser is asked whether this is that guest. */
  claim?: { id: number; name: string };
  guest?: { name: string; team: string; status: Status; code: string };
  rounds?: GuestRound[];
  /** The attempt that the guest is playing. */
  go?: { id: number; round: number; startedAt: number; endsAt: number | null };
  total?: Result;
  teamPlace?: number;
}

export interface Game {
  type: "game";
  go: number;
  heard: number;
  attempt: Attempt;
}

// To the screen and the controls.

export interface NextStep {
  action: "open" | "start" | "end" | "podium" | "none";
  round: number;
  step: number;
  cutsShort: boolean;
  isReady: boolean;
}

export interface ScreenRound extends Round {
  solvers: number;
  best?: Result;
}

export interface ScreenState extends State {
  rounds: ScreenRound[];
  names: string[];
  totals: Result[];
  teams: { name: string; place: number; points: number }[];
  /** Of all the rounds on the stage. */
  live?: { moves: number; feedbackAt: number; playing: number; solvers: number; awaited: number; filled: number[];
    leaders: Result[] };
  ready: number;
  online: number;
  next: NextStep;
  mayPause: boolean;
  /** This connection may send `next` and `pause`. */
  mayStep: boolean;
}

export interface Invitation {
  url: string;
  address: string;
  code: string[];
}

export interface Replay {
  go: number;
  round: number;
  attempt: Attempt;
}

// To the controls.

export interface Claim {
  id: number;
  name: string;
  guest: number;
  /** The guest is connected, so the claim may well be false. */
  isHere: boolean;
}

export interface Controls {
  plan: Plan;
  opened: number;
  mayRedo: boolean[];
  isDoorOpen: boolean;
  approvesNames: boolean;
  isPreparing: boolean;
  roundTrouble: string;
  diskTrouble: string;
  notices: string[];
  claims: Claim[];
}

export type Choice = [row: number, title: string, kind: Level["kind"], seconds: number, aids: string[], usual: Rules,
  paces: { pace: Pace; aids: string[] }[]];
/** In a playtest, the points are the levels solved. */
export type Entry = [name: string, team: string, status: Status, points: number, isHere: boolean, isTooFast: boolean];

export type FromHost =
  | GuestState | ScreenState | Refused | Game
  | { type: "pong" }
  | { type: "ack"; go: number; heard: number }
  | { type: "hand"; from: number; filled: number[]; pieces: number[] }
  | { type: "invitation" } & Invitation
  | { type: "replay" } & Replay
  | { type: "controls" } & Controls
  | { type: "roster"; guests: Entry[] }
  | { type: "levels"; levels: Choice[] }
  | { type: "csv"; base64: string }
  | { type: "answer"; command: ToHost["type"]; isAccepted: boolean };

export type ToHost =
  | { type: "hello"; role: Role; secret: string }
  | { type: "ping" }
  | { type: "join"; name: string; team: string; asksIfTaken?: boolean }
  | { type: "claim"; name: string; code: string }
  | { type: "team"; team: string }
  | { type: "ready"; step: number }
  | { type: "start"; round: number; used: number }
  | { type: "play"; go: number; from: number; events: AttemptEvent[] }
  | { type: "giveUp"; go: number }
  | { type: "place"; piece: number; slot: number }
  | { type: "feedback"; round: number; rating: number; comment: string }
  | { type: "plan"; plan: Plan }
  | { type: "next"; step: number; isSure?: boolean }
  | { type: "redo"; round: number }
  | { type: "pause"; isOn: boolean }
  | { type: "door"; isOpen?: boolean; approvesNames?: boolean }
  | { type: "rename"; guest: number; name: string; team: string }
  | { type: "status"; guests: number[]; status: Status }
  | { type: "settle"; claim: number; isGranted: boolean }
  | { type: "export" };

/** By the message's type. Which `state` comes depends on the role. */
export type Handlers = { [Type in Exclude<FromHost["type"], "state">]?: (message: FromHost & { type: Type }) => void }
  & { state?: (message: any) => void; connected?: () => void; lost?: () => void };

export interface LoadedRound {
  level: Level;
  image: HTMLImageElement;
}
