// All contact with the coach, here in a worker. This file takes the place of the page's own.

import { Failure } from "./failure.js";
import { MODELS } from "./site/build.js";
import { awaitBundle } from "./site/bundles.js";
import { installedModels } from "./site/models.js";
import { ROOT } from "./site/shelf.js";
import { answer } from "./site/thread.js";

export { cancelDownload, watchDownloads } from "./site/bundles.js";
export { installModel, listModels, removeModel } from "./site/models.js";

/** @import { Need } from "./coach.d.ts" */

export const hosting = { notices: new URL("notices.txt", ROOT).href, offersModels: MODELS.length > 0 };

/** Asks until the coach has all the data that it needs. @type {(endpoint: string, request?: object) => Promise<any>} */
export async function call(endpoint, request) {
  const [installed] = await Promise.all([installedModels(), awaitBundle("code")]);
  const question = { endpoint, request: JSON.stringify(request), installed };
  const data = new Map();
  for (let needed = endpoint === "connections" ? ["en", "connections"] : []; ; ) {
    for (const name of needed) data.set(name, await awaitBundle(name));
    const outcome = await answer(question, data);
    if ("Ok" in outcome) return withOwnOffer(outcome.Ok);
    if (!outcome.Err.needs) throw new Failure(outcome.Err.kind, outcome.Err.error);
    needed = [bundleFor(outcome.Err.needs)];
    if (data.has(needed[0])) throw new Failure("crashed");
  }
}

/** @type {(need: Need) => string} */
const bundleFor = (need) => (typeof need === "string" ? need : "pack" in need ? need.pack : need.model);

/** The coach may offer a model that this site was built without. @type {(reply: { offer?: string | null }) => object} */
const withOwnOffer = (reply) => (reply.offer && !MODELS.includes(reply.offer) ? { ...reply, offer: null } : reply);
