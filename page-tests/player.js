// A player with a phone. Each test gets a fresh one, and fails on a script error or a request to any other host.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, startHost } from "./rig.js";

/** Stands between the page and its transport, so that a test can hold replies back. */
const GATE = `
  import { call as send } from "./transport.js?real";
  export * from "./transport.js?real";
  export async function call(endpoint, request) {
    const gate = globalThis.gate;
    globalThis.inFlight = (globalThis.inFlight ?? 0) + 1;
    try {
      return await send(endpoint, request).finally(() => gate);
    } finally {
      globalThis.inFlight--;
    }
  }`;

/** Runs in the page, so that every run of the tests deals the same practice games. */
function seedRandomness() {
  let state = 1;
  Object.assign(crypto, { getRandomValues: (numbers) => numbers.fill((state = (state * 48271) % 2147483647)) });
}

/** One tab. Each action waits until the coach has answered and the screen is drawn. */
export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("./rig.js").Server | import("./rig.js").FileHost} host
   */
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  async settle() {
    if (this.isHeld) return;
    await this.page.waitForFunction(() => document.querySelector('main[aria-busy="false"]') && !globalThis.inFlight);
  }

  async visit(address = "") {
    await this.page.goto("about:blank");
    await this.page.goto(new URL(address, this.host.url).href);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Another tab of the same browser, on the same screen. */
  async duplicate() {
    const other = new Player(await this.page.context().newPage(), this.host);
    await other.visit(this.page.url());
    return other;
  }

  /** Holds back the replies to all that is asked from now on. */
  async hold() {
    this.isHeld = true;
    await this.page.evaluate(() => void (globalThis.gate = new Promise((resolve) => (globalThis.openGate = resolve))));
  }

  async release() {
    this.isHeld = false;
    await this.page.evaluate(() => globalThis.openGate());
    await this.settle();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  async click(selector) {
    await this.page.locator(selector).first().click();
    await this.settle();
  }

  async choose(id, value) {
    await this.page.locator(`#${id}`).selectOption(value);
    await this.settle();
  }

  async type(text, id = "add") {
    await this.page.locator(`#${id}`).fill(text);
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  async goHome() {
    // The screen is made anew on `hashchange`, which a test that types at once would outrun.
    await this.page.evaluate(() => {
      globalThis.arrival = location.hash === "#/" || new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    });
    await this.click(".brand");
    await this.page.evaluate(async () => void (await globalThis.arrival));
    await this.page.locator("#paste").waitFor();
  }

  /** Brings a game in from the first screen, and names it if asked. */
  async paste(text, game) {
    await this.goHome();
    await this.page.locator("#paste").fill(text);
    await this.click("#start");
    if (game && (await this.has("#which"))) await this.click(`#start-${game}`);
  }

  async has(selector) {
    return (await this.page.locator(selector).count()) > 0;
  }

  text(selector) {
    return this.page.locator(selector).first().innerText();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** The words guessed, hottest first. */
  words() {
    return this.texts("#guesses .word");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

let browser, sharedHost;
before(async () => ([browser, sharedHost] = await Promise.all([launchBrowser(), startHost()])));
after(() => Promise.all([browser.close(), sharedHost.close()]));

/**
 * A test that starts on the first screen. The options are Playwright's for a context, with `skip`, a `script` to run
 * before the page's own, and `start` for a host of the test's own.
 * @param {string} name
 * @param {(player: Player) => Promise<unknown>} body
 * @param {import("playwright-core").BrowserContextOptions & { skip?: string, script?: () => unknown, start?: Function }} [options]
 */
export function play(name, body, { skip, script, start, ...options } = {}) {
  test(name, { skip }, async (t) => {
    const host = start ? await start(t) : sharedHost;
    const phone = { viewport: { width: 390, height: 780 }, locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"] };
    const context = await browser.newContext({ ...phone, serviceWorkers: "block", reducedMotion: "reduce", ...options });
    t.after(() => Promise.all([context.close(), start && host.close()]));
    context.setDefaultTimeout(Number(process.env.HOTTER_PATIENCE ?? 30) * 1000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(host.url) || faults.push(request.url()));
    await context.route("**/transport.js", (route) => route.fulfill({ contentType: "text/javascript", body: GATE }));
    await context.addInitScript(seedRandomness);
    if (script) await context.addInitScript(script);
    const player = new Player(await context.newPage(), host);
    try {
      await player.visit();
      await body(player);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}
