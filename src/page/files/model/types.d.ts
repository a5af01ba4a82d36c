// What the core answers. The Rust structs of the same names say what each field means.

export type Side = "white" | "black";

export interface View {
  game: string;
  subject: string;
  mode: "setup" | "play" | "solve";
  flip: boolean;
  has_marks: boolean;
  fen: string;
  is_start: boolean;
  turn: Side;
  status: string;
  headline: string;
  outcome: string | null;
  players: string | null;
  own_side: Side | null;
  spoken: string | null;
  width: number;
  height: number;
  squares: { name: string; is_dark: boolean; piece: string | null }[];
  journeys: [string, string][];
  legal: Legal[];
  refused: [string, string][];
  castling: { letter: string; label: string; is_held: boolean }[];
  drawing: Drawing;
  worksheet: string;
  homework: string;
  moves: ListedMove[];
  ply: number;
  last_ply: number;
  contest: ContestView | null;
  stepper: { moves: string[]; step: number; caption: string[]; is_cut_short: boolean } | null;
  effect: Effect;
}

export interface ContestView {
  level: number;
  side: Side;
  has_coach: boolean;
  phase: "player" | "program" | "answered" | "over";
  is_finished: boolean;
  can_take_back: boolean;
  news: string | null;
  pgn: string;
}

export interface Legal {
  from: string;
  to: string;
  uci: string;
  promotion: string | null;
}

export interface Drawing {
  layers: [string, string];
  key: [string, string][];
  file: string;
}

export interface ListedMove {
  number: string;
  side: Side;
  san: string;
  sign: string | null;
  ply: number;
  is_variation: boolean;
  is_shown: boolean;
  subject: string;
}

export interface Effect {
  is_edit: boolean;
  is_new_board: boolean;
  notice: string | null;
  question: string | null;
  is_hint: boolean;
  practice: string | null;
  wish: "undo" | "redo" | "show" | "show-all" | "solve" | "play-on" | null;
}

export interface Findings {
  verdict: Banner | null;
  blocks: Block[];
  can_solve: boolean;
  drawings: [Drawing, Drawing];
}

export interface Banner {
  text: string;
  sign: string | null;
  better: { san: string; uci: string; lift: string; to: string } | null;
}

export interface Block {
  topic: string;
  is_folded: boolean;
  sentences: string[];
  lines: Line[];
}

export interface Line {
  name: string;
  side: Side;
  label: string;
  result: string;
  is_winning: boolean;
  sequence: string;
}

export interface Card {
  lines: string[];
  exchanges: Line[];
  details: string[];
  notation: string | null;
  diagram: string | null;
}

export interface Overview {
  headline: string;
  due: number;
  lessons: { name: string; title: string; solved: number; exercises: number }[];
  tables: string[][][];
  damage: string | null;
  header: string;
  imported: string[];
}

export type Planned =
  | { opening: { title: string; text: string; board: string; sentence: string } }
  | { exercise: unknown };

export interface Drill {
  exercise: unknown;
  identity: string;
  standing: unknown;
  origin: string | null;
  task: string;
  asks_for_squares: boolean;
  board: string;
  passing: string | null;
  grade: "right" | "good" | "wrong" | null;
  sentences: string[];
  is_over: boolean;
  is_clean: boolean;
  wish: "skip" | "quit" | null;
  exercise_line: string | null;
  answer_line: string | null;
}

export interface Judged {
  mistake: Banner | null;
  chances: number;
}

export interface Listing {
  games: { pgn: string; line: number; is_partial: boolean; players: (number | null)[] }[];
  players: { name: string; games: number }[];
  faults: string[];
}

export interface Reviewed {
  title: string;
  address: string;
  mistakes: { ply: number; text: string }[];
  remark: string | null;
  judged: [string, Judged][];
  digest: { exercises: unknown[] };
}

export interface Conclusion {
  headline: string;
  advice: string | null;
  tables: string[][][];
}

/** By the last part of the request's path. */
export interface Answers {
  view: View;
  findings: Findings;
  judged: Judged | null;
  games: Listing;
  review: Reviewed;
  summary: Conclusion;
  /** In HTML. */
  worksheet: string;
  groups: Record<string, string>;
  card: Card;
  overview: Overview;
  plan: Planned[] | null;
  drill: Drill;
  tally: string;
  coaching: string | null;
  /** In UCI. */
  reply: string | null;
  /** The share that was done of the work that was left. */
  solve: number;
}

/** Requests of one lane wait for each other, and for no others. */
export type Lane = "board" | "search" | "review";
