// The API's replies, as docs/page.md describes them.

export interface Hint { text: string }
export interface Spot { word: string; x: number; y: number; weight: number }
export interface Standing { turn: number; word: string; value: string; warmth: number }

export interface HuntReply {
  saved: object;
  model: string;
  standings: Standing[];
  skipped: string[];
  notes: string[];
  remaining: number;
  own_model: number | null;
  better_model: boolean;
  solved: string | null;
  hints: Hint[];
  advice: { guess: string | null; probability: number; candidates: { word: string; probability: number }[] } | null;
  map: { guesses: Spot[]; cloud: Spot[] } | null;
  narrowing: [number, number][] | null;
  review: HuntReview | null;
}

export interface HuntReview {
  secret: string;
  confirmed: boolean;
  findable_after: number | null;
  skill: number;
  luck: number;
  steps: { clue: { word: string }; bits: number; expected_bits: number; remaining: number; secret_rank: number; solver_guess: string | null }[];
}

export interface BoardAdvice {
  guess: string[];
  probability: number;
  win_chance: number;
  reason: Hint | null;
  solutions: { probability: number; groups: { tiles: string[]; probability: number; found: boolean; reason: Hint }[] }[];
  red_herrings: { tile: string; seems_to_join: string[] }[];
}

export interface BoardReply {
  saved: { turns: { tiles: string[]; verdict: string }[] };
  status: "playing" | "won" | "lost";
  mistakes_left: number;
  tiles: string[];
  groups: { title: string; tiles: string[] }[];
  hints: Hint[];
  advice: BoardAdvice | null;
  odds: { correct: number; one_away: number; wrong: number } | null;
  graph: string | null;
  review: BoardReview | null;
}

export interface BoardReview {
  skill: number;
  luck: number;
  findable_after: number | null;
  turns: { guess: string[]; verdict: string; probability: number; bits: number; solver_guess: string[] }[];
}

export interface Models {
  installed: string[];
  offers: { name: string; summary: string; megabytes: number }[];
  installation: { name: string; running: boolean; task: string; done: number; total: number; error: string | null } | null;
}

/** What the browser keeps of one game. */
export interface Kept {
  saved?: object;
  /** Lines of the first paste that could not be read, shown until the next move. */
  skipped?: string[];
  model?: string;
  practice?: number;
  hints?: number;
  advice?: boolean;
  picture?: boolean;
  review?: boolean;
}
