// Starts the real binary and a real browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

const HOTTER = process.env.HOTTER ?? "target/debug/hotter";

export class Server {
  home = mkdtempSync(join(tmpdir(), "hotter-page-"));
  env = { ...process.env, HOTTER_HOME: this.home, HF_HOME: this.home, HF_HUB_OFFLINE: "1" };
  port = "0";

  async start() {
    this.child = spawn(HOTTER, ["serve", "--no-open", "--port", this.port], { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(this.child.stdout, "data");
    [this.url, this.port] = String(line).match(/http:\S+:(\d+)\//);
    return this;
  }

  async stop() {
    this.child.kill();
    await once(this.child, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }

  /** Runs another command of the binary and parses its JSON. */
  json(...args) {
    return JSON.parse(execFileSync(HOTTER, [...args, "--json"], { env: this.env }));
  }
}

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  return chromium.launch({ executablePath });
}

/** Does something that sends a game request, and waits until its reply has been drawn. */
export async function answered(page, action) {
  const isMove = (response) => /api\/(hunt|connections)/.test(response.url()) && "hints" in response.request().postDataJSON();
  await Promise.all([page.waitForResponse(isMove), action()]);
  await page.locator('main[aria-busy="false"]').waitFor();
}
