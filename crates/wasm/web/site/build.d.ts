// `cargo xtask site` writes build.js.

import type { Piece } from "./types.d.ts";

/** What is fetched as a whole, by name: the code, a pack, Connections or a model. Each is files, made of pieces. */
export const BUNDLES: Record<string, Piece[][]>;
/** The bundles that are models. */
export const MODELS: string[];
