// The page's own types. The coach's are generated.

import type { About, BoardAction, BoardReply, BoardRequest, DetectReply, Game, HuntAction, HuntReply, HuntRequest, Language } from "./coach.d.ts";
import type { View } from "./ui/dom.js";

export type * from "./coach.d.ts";

export type GameName = Game | "connections";
export type Detection = Omit<DetectReply, "games"> & { games: GameName[] };
export type Action = HuntAction | BoardAction;
export type Reply = HuntReply | BoardReply;
export type Request = Omit<Partial<HuntRequest & BoardRequest>, "saved" | "action"> & { saved?: object; action?: Action };

/** What the browser keeps of one game, under `hotter.v2.game.ID`. Times are in milliseconds since 1970. */
export interface GameRecord {
  id: string;
  game: GameName;
  started: number | null;
  played: number;
  isPractice: boolean;
  isDaily?: boolean;
  /** Of the link that it came by, which leads back to it. */
  token?: string;
  position: Position;
  /** The last leads back from `position` to the one before it, and so on. */
  past: Splice[];
  /** The text that it started from, in case it was taken for the wrong game. */
  paste?: string;
  /** Notes on how the last move's text was read. */
  skipped: string[];
  /** What fixed the secret of a practice game from 0.2.0, until the coach has put that in `saved`. */
  seed?: number;
  summary?: Summary;

  // What the player has asked to see.
  hints: number;
  about?: About;
  advice: boolean;
  keepsAdvice?: boolean;
  purpleFirst?: boolean;
  /** Whether to play on at a board that is lost. */
  goesOn?: boolean;
}

/** All that a move changes and undo restores. */
export interface Position {
  saved?: object;
  model?: string | null;
}

/** An edit to a position's JSON: `text` replaces the stretch from `start` to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export interface Summary {
  count: number;
  language?: Language;
  best?: string;
  latest?: string;
  isSolved?: boolean;
  /** The groups found on a board. */
  found?: number;
}

/** What comes with the player to a game's screen. */
export interface Arrival {
  reply?: Reply;
  paste?: string;
}

export interface Screen {
  title(): string;
  view(): View;
  isBusy(): boolean;
  /** The storage or the page's language has changed. */
  refresh(): unknown;
  close?(): unknown;
}

/** In bytes, unless `unit` says that the download is over and its words are being worked through. `total` is 0 until known. */
export interface Download {
  name: string;
  done: number;
  total: number;
  unit?: "bytes" | "words";
}

export interface Models {
  installed: string[];
  damaged: string[];
  offers: { name: string; megabytes: number }[];
  installation: (Download & { running: boolean; error: string | null; error_kind?: string | null }) | null;
}
