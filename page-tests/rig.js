// Starts a real browser, and what serves the page: the binary in HOTTER_BIN, or the static site in HOTTER_SITE.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const BINARY = process.env.HOTTER_BIN ?? "target/debug/hotter";
export const SITE = process.env.HOTTER_SITE;

const SUB_PATH = "/games/hotter/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
const QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** @type {(server: import("node:http").Server) => number} */
export const portOf = (server) => /** @type {import("node:net").AddressInfo} */ (server.address()).port;

/** `hotter serve` with an empty home. It starts again on the same port. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "hotter-page-"));
  port = "0";
  url = "";

  /** @param {Record<string, string>} env */
  constructor(env = { HF_HUB_OFFLINE: "1" }) {
    this.env = { PATH: process.env.PATH, HOTTER_HOME: this.home, HF_HOME: this.home, ...env };
  }

  async start() {
    this.child = spawn(BINARY, ["serve", "--no-open", "--port", this.port], { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(this.child.stdout, "data");
    [this.url, this.port] = String(line).match(/http:\S+:(\d+)\//);
    return this;
  }

  async stop() {
    if (this.child.kill()) await once(this.child, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }
}

/** A folder served as plain files, under a sub-path. */
export class FileHost {
  port = 0;

  constructor(folder) {
    this.folder = folder;
  }

  async start() {
    this.server = createServer((request, response) => this.answer(new URL(request.url, this.url).pathname, response));
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = portOf(this.server);
    this.url = `http://127.0.0.1:${this.port}${SUB_PATH}`;
    return this;
  }

  async answer(path, response) {
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && (await readFile(join(this.folder, name)).catch(() => null));
    if (body) response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Content-Length": body.length }).end(body);
    else response.writeHead(404).end();
  }

  async stop() {
    this.server.close().closeAllConnections();
  }

  close() {
    return this.stop();
  }
}

export const startHost = () => (SITE ? new FileHost(SITE) : new Server()).start();

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  return chromium.launch({ executablePath, args: QUIET });
}
