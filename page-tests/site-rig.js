// What the static site's tests and its benchmark share.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FileHost } from "./rig.js";

/** A file host that notes each request, and lets a test `meddle` with the answer by returning true. */
export class WatchedHost extends FileHost {
  requests = [];
  /** @type {(path: string, response: import("node:http").ServerResponse) => unknown} */
  meddle = () => false;

  async start() {
    await super.start();
    this.server.on("request", (request) => this.requests.push(new URL(request.url, this.url).href.replace(this.url, "")));
    return this;
  }

  async answer(path, response) {
    if (!this.meddle(path.replace(new URL(this.url).pathname, ""), response)) await super.answer(path, response);
  }
}

export const appFolder = (site) => `app/${readdirSync(join(site, "app"))[0]}`;

/** The site's `BUNDLES` and `MODELS`. */
export const buildOf = (site) => import(`data:text/javascript,${encodeURIComponent(readFileSync(join(site, appFolder(site), "site/build.js"), "utf8"))}`);

/** Calls the site's coach as the page does. Gives the reply, and how many milliseconds it took. */
export const timedCall = (page, endpoint, request) =>
  page.evaluate(
    async ([endpoint, request]) => {
      const app = document.querySelector("script").getAttribute("src");
      const { call } = await import(new URL(app.replace("app.js", "transport.js"), location.href).href);
      const started = performance.now();
      return { reply: await call(endpoint, request), milliseconds: performance.now() - started };
    },
    [endpoint, request],
  );

export async function askServer(server, endpoint, request) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const reply = await (await fetch(`${server.url}api/${endpoint}`, post)).json();
  if (reply.error) throw new Error(reply.error);
  return reply;
}

export const untilKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Writes a later version of a site, which has none of the names of its scripts and data. */
export function writeUpdate(site, folder) {
  cpSync(site, folder, { recursive: true });
  const [oldApp, newApp] = [appFolder(site), "app/updated"];
  renameSync(join(folder, oldApp), join(folder, newApp));
  for (const name of readdirSync(join(folder, "data"))) renameSync(join(folder, "data", name), join(folder, "data", `updated-${name}`));

  const edit = (path, from, to) => writeFileSync(join(folder, path), readFileSync(join(folder, path), "utf8").replaceAll(from, to));
  const build = `${newApp}/site/build.js`;
  const hashOfBuild = () => createHash("sha256").update(readFileSync(join(folder, build))).digest("base64");
  const oldHash = hashOfBuild();
  edit(build, "data/", "data/updated-");
  edit("service-worker.js", oldHash, hashOfBuild());
  for (const path of ["index.html", "service-worker.js"]) edit(path, oldApp, newApp);
}
