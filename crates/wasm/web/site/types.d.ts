import type { Failure } from "../coach.d.ts";

/** A stretch of a file, gzipped and named by its hash. Sizes are in bytes. */
export interface Piece {
  path: string;
  size: number;
  packed: number;
}

export interface Question {
  endpoint: string;
  /** As JSON. */
  request: string;
  installed: string[];
}

export type Outcome = { Ok: object } | { Err: Failure };

/** The page sends these to the worker, one at a time. */
export type Order = { code: WebAssembly.Module } | { name: string; isModel: boolean; files: Blob[] } | Question;

/** The worker's word that an order is done. A fault is "data" if the coach would not open it. */
export interface Receipt {
  json?: string;
  fault?: "data" | "crash";
}

/** One version of the page: the text of index.html, and the files that it may ask for. */
export interface Release {
  index: string;
  files: { path: string; integrity: string }[];
}
