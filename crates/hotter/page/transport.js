// All contact with the coach, here through `hotter serve`. The static site swaps this one file for its own.

import { Failure } from "./failure.js";

/** @import { Download, Models } from "./types.d.ts" */

/** What the first screen links to: a file of licences, if there is one, and the models. @type {{ notices: string | null, offersModels: boolean }} */
export const hosting = { notices: null, offersModels: true };

/** @type {(endpoint: string, request?: object) => Promise<any>} */
export async function call(endpoint, request) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  let response, reply;
  try {
    response = await fetch(`api/${endpoint}`, request ? post : {});
    reply = await response.json();
  } catch {
    throw new Failure("unreachable");
  }
  if (!response.ok) throw new Failure(reply.kind, reply.error);
  return reply;
}

/**
 * Tells of each download that a call waits for, and then of `null`. The server has all its data built in.
 * @type {(listener: (download: Download | null) => void) => void}
 */
export function watchDownloads() {}

/** @type {() => Promise<Models>} */
export const listModels = () => call("models");

/** @type {(name: string) => Promise<unknown>} */
export const installModel = (name) => call("models", { install: name });

/** @type {() => Promise<unknown>} */
export const cancelDownload = () => call("models", { cancel: true });

/** @type {(name: string) => Promise<unknown>} */
export const removeModel = (name) => call("models", { remove: name });
