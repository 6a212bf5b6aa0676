// What the browser keeps of the site, for the page and the service worker alike. Games are kept elsewhere.

import { BUNDLES } from "./build.js";

/** @import { Piece } from "./types.d.ts" */

export const ROOT = new URL("../../../", import.meta.url);

/** Named by the address, as other sites may share the origin. Plain HTTP and some private windows have none. */
export const shelf = Promise.resolve(globalThis.caches?.open(`hotter.v1 ${ROOT}`)).catch(() => undefined);

/** @type {(path: string) => URL} */
export const address = (path) => new URL(path, ROOT);

/** An empty entry at this path says that the player has a bundle, and so wants its next version too. @type {(name: string) => string} */
export const markOf = (name) => `kept/${name}`;

/** @type {(path: string) => Promise<Response | undefined>} */
export const find = async (path) => (await shelf)?.match(address(path), { ignoreVary: true });

/** With no room, the coach still works for this visit. @type {(path: string, content: Blob) => Promise<void>} */
const keep = async (path, content) => (await shelf)?.put(address(path), new Response(content)).catch(() => {});

/** @type {(name: string) => Promise<boolean>} */
export const isKept = async (name) => Boolean(await find(markOf(name)));

/** The host no longer has a file, because the site has been updated. */
export class Gone extends Error {}

/**
 * A bundle's files. Each piece is kept once it has been checked, so a second try fetches only the rest.
 * `onProgress` hears of the bytes so far, and only if there is something to download.
 * @type {(name: string, signal?: AbortSignal, onProgress?: (done: number) => void) => Promise<Blob[]>}
 */
export async function fetchBundle(name, signal, onProgress) {
  const pieces = BUNDLES[name].flat();
  const found = await Promise.all(pieces.map(async ({ path }) => (await find(path))?.blob()));
  const contents = new Map(pieces.map((piece, at) => [piece, found[at]]));
  const missing = pieces.filter((piece) => contents.get(piece)?.size !== piece.size);
  let done = packedSize(pieces) - packedSize(missing);
  const advance = (/** @type {number} */ bytes) => onProgress?.((done += bytes));
  const fetchPiece = async (/** @type {Piece} */ piece) => {
    advance(0);
    const content = await download(piece, signal, advance);
    contents.set(piece, content);
    await keep(piece.path, content);
  };
  for (const outcome of await Promise.allSettled(missing.map(fetchPiece))) if (outcome.status === "rejected") throw outcome.reason;
  if (missing.length > 0) await mark(name);
  return BUNDLES[name].map((file) => new Blob(file.flatMap((piece) => contents.get(piece) ?? [])));
}

/** @type {(name: string) => Promise<void>} */
export const mark = (name) => keep(markOf(name), new Blob());

/** @type {(name: string) => Promise<void>} */
export async function discardBundle(name) {
  for (const path of [markOf(name), ...BUNDLES[name].flat().map((piece) => piece.path)]) await (await shelf)?.delete(address(path));
}

/** @type {(pieces: Piece[]) => number} */
export const packedSize = (pieces) => pieces.reduce((sum, piece) => sum + piece.packed, 0);

/** Inflating checks gzip's CRC-32. @type {(piece: Piece, signal: AbortSignal | undefined, advance: (bytes: number) => void) => Promise<Blob>} */
async function download({ path, size }, signal, advance) {
  const response = await fetch(address(path), { signal, cache: (await shelf) ? "no-store" : "default" });
  if (response.status === 404) throw new Gone(path);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      advance(chunk.length);
      output.enqueue(chunk);
    },
  });
  const content = await new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
  if (content.size !== size) throw new Error(`${path} is another file`);
  return content;
}
