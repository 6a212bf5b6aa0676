// The page's side of the worker. WebAssembly never gives memory back, so other data gets a new worker.

import { Failure } from "../failure.js";
import { MODELS } from "./build.js";
import { bundle, forgetBundle } from "./bundles.js";
import { goOffline } from "./updates.js";

/** @import { Order, Outcome, Question, Receipt } from "./types.d.ts" */

class Thread {
  /** The bundles that it has opened. @type {Set<string>} */
  holds = new Set();
  hasCode = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  #failedToLoad = new Promise((_, reject) => (this.#worker.onerror = () => reject(new Failure("download"))));

  constructor() {
    // The next order reports it.
    this.#failedToLoad.catch(() => {});
  }

  /** @type {(order: Order) => Promise<string>} */
  async send(order) {
    /** @type {Promise<Receipt>} */
    const receipt = new Promise((resolve) => (this.#worker.onmessage = ({ data }) => resolve(data)));
    this.#worker.postMessage(order);
    const { json, fault } = await Promise.race([receipt, this.#failedToLoad]);
    if (fault === "data" && "name" in order) await forgetBundle(order.name);
    if (fault) throw new Failure(fault === "data" ? "download" : "crashed");
    return json ?? "";
  }

  end() {
    this.#worker.terminate();
  }
}

/** @type {Thread | null} */
let thread = null;
/** Kept here, so that each worker starts with what the browser has optimised so far. @type {WebAssembly.Module | undefined} */
let code;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {<T>(task: () => Promise<T>) => Promise<T>} */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(dismissThread);
  return done;
}

function dismissThread() {
  thread?.end();
  thread = null;
}

async function compile() {
  const [file] = await bundle("code");
  // Any sooner, and the service worker would download the code a second time.
  goOffline();
  try {
    return await WebAssembly.compile(await file.arrayBuffer());
  } catch {
    await forgetBundle("code");
    throw new Failure("crashed");
  }
}

async function readyThread() {
  const ready = (thread ??= new Thread());
  if (!ready.hasCode) await ready.send({ code: (code ??= await compile()) });
  ready.hasCode = true;
  return ready;
}

// index.html runs this module ahead of the page's. After a failure here, the first call tries again.
inTurn(readyThread);

/** `data` has the files of the bundles that the question is known to need. @type {(question: Question, data: Map<string, Blob[]>) => Promise<Outcome>} */
export const answer = (question, data) =>
  inTurn(async () => {
    const lacks = [...data.keys()].some((name) => !thread?.holds.has(name));
    const holdsOthers = [...(thread?.holds ?? [])].some((name) => !data.has(name));
    if (lacks && holdsOthers) dismissThread();
    const ready = await readyThread();
    for (const [name, files] of data) {
      if (!ready.holds.has(name)) await ready.send({ name, isModel: MODELS.includes(name), files });
      ready.holds.add(name);
    }
    return JSON.parse(await ready.send(question));
  });
