// The page's downloads: each is made once, however many calls wait for it.

import { Failure } from "../failure.js";
import { BUNDLES } from "./build.js";
import { Gone, discardBundle, fetchBundle, packedSize } from "./shelf.js";
import { catchUp } from "./updates.js";

/** @import { Download } from "../types.d.ts" */

/** @type {Map<string, Promise<Blob[]>>} */
const bundles = new Map();
/** Those under way. @type {Map<string, Download>} */
export const downloads = new Map();
/** The names that calls wait for. @type {Set<string>} */
const awaited = new Set();
let canceller = new AbortController();
/** @type {(download: Download | null) => void} */
let listener = () => {};
/** @type {Download | null} */
let told = null;

/** @type {(next: (download: Download | null) => void) => void} */
export function watchDownloads(next) {
  listener = next;
}

export async function cancelDownload() {
  canceller.abort();
  canceller = new AbortController();
}

function tell() {
  const download = [...downloads.values()].find(({ name }) => awaited.has(name)) ?? null;
  if (download !== told) listener((told = download));
}

/** @type {(name: string) => Promise<Blob[]>} */
export function bundle(name) {
  const files = bundles.get(name) ?? obtain(name, canceller.signal);
  bundles.set(name, files);
  return files;
}

/** The same, with a progress bar. @type {(name: string) => Promise<Blob[]>} */
export function awaitBundle(name) {
  awaited.add(name);
  tell();
  return bundle(name).finally(() => awaited.delete(name));
}

/** @type {(name: string) => Promise<void>} */
export function forgetBundle(name) {
  bundles.delete(name);
  return discardBundle(name);
}

/** @type {(name: string, signal: AbortSignal) => Promise<Blob[]>} */
async function obtain(name, signal) {
  const total = packedSize(BUNDLES[name].flat());
  try {
    return await fetchBundle(name, signal, (done) => {
      downloads.set(name, { name, done, total });
      tell();
    });
  } catch (error) {
    bundles.delete(name);
    if (error instanceof Gone) await catchUp();
    throw new Failure(signal.aborted ? "cancelled" : error instanceof Gone ? "outdated" : "download");
  } finally {
    downloads.delete(name);
    tell();
  }
}
