// What the page does when its server stops, a model is damaged or a download goes wrong.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { MONDAY } from "./games.js";
import { play } from "./player.js";
import { SITE, Server, portOf } from "./rig.js";

const skip = SITE && "the site has no server";

play(
  "a game that was opened while the server was down opens once it is back",
  async (player) => {
    await player.paste(MONDAY);
    await player.press("Give me a hint");
    await player.goHome();
    await player.host.stop();
    await player.click(".games a");
    await player.page.locator("#problem").getByText(/not answering/).waitFor();
    await player.host.start();
    await player.press("Open the game");
    assert.deepEqual(await player.words(), ["boat", "river", "music"]);
    assert.ok(await player.has(".hints"));
    assert.equal(await player.text("#problem"), "");

    await player.host.stop();
    await player.type("ocean 43.73");
    await player.host.start();
    await player.press("Try again");
    assert.deepEqual(await player.words(), ["boat", "ocean", "river", "music"]);
  },
  { skip, start: () => new Server().start() },
);

function startWithDamagedModel() {
  const server = new Server();
  mkdirSync(join(server.home, "models"));
  writeFileSync(join(server.home, "models", "google-news.hvs"), "cut short");
  return server.start();
}

play(
  "a damaged model can be played without, reinstalled or removed",
  async (player) => {
    await player.paste(MONDAY);
    await player.press("Play without it");
    await player.page.locator("#guesses").waitFor();
    await player.reload();
    assert.deepEqual(await player.words(), ["boat", "river", "music"]);

    await player.visit("#/models");
    assert.match(await player.text("#model-google-news"), /damaged/);
    assert.doesNotMatch(await player.text("#model-google-news"), /Installed/);
    await player.press("Reinstall (363\u00a0MB)");
    await player.page.getByText("The download did not finish. Check your connection").waitFor();

    player.page.on("dialog", (dialog) => dialog.accept());
    await player.press("Remove");
    await player.button("Install (363\u00a0MB)").waitFor();
  },
  { skip, start: startWithDamagedModel },
);

/** A hub whose every file is 40 MB, of which it sends a quarter and then a trickle. */
async function startWithSlowHub(t) {
  const hub = createServer((request, response) => {
    response.writeHead(200, { "Content-Length": 40e6 });
    if (request.method === "HEAD") return response.end();
    response.write(Buffer.alloc(10e6));
    const trickle = setInterval(() => response.write("."), 50);
    response.on("close", () => clearInterval(trickle));
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  t.after(() => hub.close().closeAllConnections());
  return new Server({ HF_ENDPOINT: `http://127.0.0.1:${portOf(hub)}` }).start();
}

play(
  "a download shows its size and the share done, and can be cancelled",
  async (player) => {
    await player.visit("#/models");
    await player.click("#install-glove");
    await player.page.getByText(/Downloading glove. 25% of 40\sMB/).waitFor();
    await player.press("Cancel");
    await player.page.locator("#install-glove").waitFor();
    assert.doesNotMatch(await player.text("#model-glove"), /did not finish/);
  },
  { skip, start: startWithSlowHub },
);

/** A transport whose first call waits for a download, which then breaks. */
const BREAKING_TRANSPORT = `
  import { Failure } from "./failure.js";
  import { call as send } from "./transport.js?real";
  export * from "./transport.js?real";
  let tell;
  export const watchDownloads = (listener) => (tell = listener);
  export async function call(endpoint, request) {
    if (globalThis.cut) return send(endpoint, request);
    tell({ name: "en", done: 1.5e6, total: 6e6 });
    await new Promise((resolve) => (globalThis.cut = resolve));
    tell(null);
    throw new Failure("download");
  }`;

play("a download that a game waits for has a bar, and can be tried again when it breaks", async (player) => {
  await player.page.route("**/transport.js", (route) => route.fulfill({ contentType: "text/javascript", body: BREAKING_TRANSPORT }));
  await player.reload();
  await player.page.locator("#paste").fill(MONDAY);
  await player.button("Help me").click();
  await player.page.getByText(/Downloading English words. 25% of 6.0\sMB/).waitFor();
  await player.page.evaluate(() => globalThis.cut());
  await player.press("Try again");
  assert.deepEqual(await player.words(), ["boat", "river", "music"]);
});
