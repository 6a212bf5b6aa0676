// The service worker. Files are named by their content, so an old tab and a new one each get their own.

import { BUNDLES } from "./build.js";
import { ROOT, address, fetchBundle, find, isKept, markOf, shelf } from "./shelf.js";

/** @import { Release } from "./types.d.ts" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {(release: Release) => void} */
export function serve(release) {
  worker.oninstall = (event) => event.waitUntil(install(release));
  worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
  const paths = new Set(release.files.map(({ path }) => address(path).pathname));
  worker.onfetch = (event) => {
    const { pathname } = new URL(event.request.url);
    if ([ROOT.pathname, address("index.html").pathname].includes(pathname)) {
      // The query has what a phone's share sheet sent, which thus never reaches the host.
      event.respondWith(new Response(release.index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
      event.waitUntil(sweep(release, event.resultingClientId));
    } else if (paths.has(pathname) || pathname.startsWith(address("app/").pathname)) {
      event.respondWith(fileAt(pathname));
    }
  };
}

/** @type {(path: string) => Promise<Response>} */
const fileAt = async (path) => (await find(path)) ?? fetch(address(path));

/** A version takes over only once it has all that the player had offline. @type {(release: Release) => Promise<void>} */
async function install({ files }) {
  const cache = await shelf;
  if (!cache) throw new Error("this browser lets the site keep no files");
  for (const name of Object.keys(BUNDLES)) {
    if (name !== "code" && !(await isKept(name))) continue;
    await fetchBundle(name);
    const kept = await Promise.all(BUNDLES[name].flat().map(({ path }) => find(path)));
    if (!kept.every(Boolean)) throw new Error(`there is no room for ${name}`);
  }
  await cache.addAll(files.map(({ path, integrity }) => new Request(address(path), { integrity, cache: "no-cache" })));
  await worker.skipWaiting();
}

/** Deletes the files of other versions, unless another tab or a coming version may want them. @type {(release: Release, opener: string) => Promise<void>} */
async function sweep({ files }, opener) {
  const cache = await shelf;
  const entries = (await cache?.keys()) ?? [];
  const tabs = await worker.clients.matchAll();
  if (tabs.some((tab) => tab.id !== opener) || worker.registration.installing || worker.registration.waiting) return;
  const paths = [...[...files, ...Object.values(BUNDLES).flat(2)].map(({ path }) => path), ...Object.keys(BUNDLES).map(markOf)];
  const wanted = new Set(paths.map((path) => address(path).href));
  for (const entry of entries) if (!wanted.has(entry.url)) await cache?.delete(entry);
}
