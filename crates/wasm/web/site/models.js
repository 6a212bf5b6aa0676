// The games' own models that the site was built with. One is installed while the browser keeps it.

import { BUNDLES, MODELS } from "./build.js";
import { bundle, downloads, forgetBundle } from "./bundles.js";
import { isKept, mark, packedSize } from "./shelf.js";

/** @import { Failure } from "../failure.js" */
/** @import { Models } from "../types.d.ts" */

/** @type {Models["installation"]} */
let installation = null;

export async function installedModels() {
  const kept = await Promise.all(MODELS.map(isKept));
  return MODELS.filter((_, at) => kept[at]);
}

/** @type {() => Promise<Models>} */
export async function listModels() {
  // Read first, so that an installation that is said to be over is in the list.
  const status = installation && { ...installation, ...downloads.get(installation.name) };
  const offers = MODELS.map((name) => ({ name, megabytes: packedSize(BUNDLES[name].flat()) / 1e6 }));
  return { installed: ["builtin", ...(await installedModels())], damaged: [], offers, installation: status };
}

/** Returns once it has started. @type {(name: string) => Promise<void>} */
export async function installModel(name) {
  const started = { name, running: true, done: 0, total: 0, error: null };
  /** @type {(error_kind: string, error: string) => Models["installation"]} */
  const failed = (error_kind, error) => ({ ...started, running: false, error_kind, error });
  const install = async () => {
    try {
      await bundle(name);
    } catch (failure) {
      const { kind } = /** @type {Failure} */ (failure);
      return kind === "cancelled" ? null : failed("network", kind === "outdated" ? "The site has been updated: reload the page." : "The file was cut short or damaged.");
    }
    await mark(name);
    return (await isKept(name)) ? null : failed("disk", "This browser lets the site keep no files.");
  };
  installation = started;
  install().then((ended) => (installation = ended));
}

/** @type {(name: string) => Promise<void>} */
export const removeModel = forgetBundle;
