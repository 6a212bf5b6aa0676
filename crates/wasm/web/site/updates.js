// The page's side of the service worker. The page works without one, though only online.

import { ROOT } from "./shelf.js";

/** Installs the service worker, which the browser then updates. */
export const goOffline = async () => navigator.serviceWorker?.register(new URL("service-worker.js", ROOT), { type: "module" }).catch(() => undefined);

/** Waits until a reload would bring the version that the host has now. */
export async function catchUp() {
  const registration = await goOffline();
  await registration?.update().catch(() => {});
  const next = registration?.installing ?? registration?.waiting;
  while (next && !["activated", "redundant"].includes(next.state)) await new Promise((resolve) => (next.onstatechange = resolve));
}
