// What only the static site does: downloads, play offline, updates and installing.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { BOARD, MONDAY } from "./games.js";
import { Player } from "./player.js";
import { SITE, launchBrowser } from "./rig.js";
import { WatchedHost, appFolder, buildOf, untilKeptOffline, writeUpdate } from "./site-rig.js";

const { BUNDLES, MODELS } = SITE ? await buildOf(SITE) : {};
const piecesOf = (...names) => names.flatMap((name) => BUNDLES[name].flat().map(({ path }) => path));
const dataAskedOf = (host) => host.requests.filter((path) => path.startsWith("data/"));
const keptPaths = (page) => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));

let browser;
before(async () => (browser = SITE && (await launchBrowser())));
after(() => browser?.close());

/** A test with a host of its own and a service worker. `script` runs before the page's own. */
function visit(name, body, { skip = !SITE && "there is no site", script = "" } = {}) {
  test(name, { skip }, async (t) => {
    const [host, context] = await Promise.all([new WatchedHost(SITE).start(), browser.newContext({ locale: "en-GB" })]);
    t.after(() => Promise.all([context.close(), host.close()]));
    context.setDefaultTimeout(Number(process.env.HOTTER_PATIENCE ?? 30) * 1000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    if (script) await context.addInitScript(script);
    const player = new Player(await context.newPage(), host);
    await player.visit();
    await body(player, t);
    assert.deepEqual(faults, []);
  });
}

async function assertPlaysMonday(player) {
  await player.page.locator("#guesses").waitFor();
  assert.deepEqual(await player.words(), ["boat", "river", "music"]);
}

function publishUpdate(host, t) {
  host.folder = mkdtempSync(join(tmpdir(), "hotter-update-"));
  t.after(() => rmSync(host.folder, { recursive: true }));
  writeUpdate(SITE, host.folder);
}

visit("only the code and the game's language are fetched, each once", async (player) => {
  await player.paste(MONDAY);
  await untilKeptOffline(player.page);
  await player.reload();
  await player.press("Show the answer");
  assert.deepEqual(dataAskedOf(player.host).sort(), piecesOf("code", "en").sort());
});

visit("games go on offline, and so does what a phone shares", async (player) => {
  await player.paste(BOARD);
  await untilKeptOffline(player.page);
  await player.host.stop();
  await player.reload();
  await player.press("Give me a hint");
  assert.ok(await player.has(".hints"));

  await player.visit(`?${new URLSearchParams({ text: MONDAY })}`);
  await assertPlaysMonday(player);
  await player.press("Show the answer");
  assert.match(await player.text("#guess"), /^\w+$/);
  await player.choose("speak", "fr");
  await player.goHome();
  await player.click("#example-cemantix");
  assert.match(await player.text("#problem"), /téléchargement/);
});

visit("the host never sees a game, and the page can reach no other", async (player, t) => {
  await untilKeptOffline(player.page);
  await player.visit(`?${new URLSearchParams({ text: MONDAY })}`);
  await assertPlaysMonday(player);
  assert.deepEqual(player.host.requests.filter((path) => /river|\?/.test(path)), []);

  const other = await new WatchedHost(SITE).start();
  t.after(() => other.close());
  await assert.rejects(player.page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url));
  assert.deepEqual(other.requests, []);
});

const MISHAPS = {
  "cut short": (body, response) => response.writeHead(200, { "Content-Length": body.length }).write(body.subarray(0, body.length / 2), () => response.destroy()),
  "stored short": (body, response) => response.end(body.subarray(0, -1)),
  "changed in one bit": (body, response) => response.end(body.with(body.length >> 1, body[body.length >> 1] ^ 1)),
  "swapped for a web page": (_, response) => response.end("<!doctype html>"),
};
for (const [mishap, send] of Object.entries(MISHAPS)) {
  visit(`a download that is ${mishap} is refused, and a retry fetches only that piece`, async (player) => {
    const [host, piece] = [player.host, piecesOf("en")[1]];
    await untilKeptOffline(player.page);
    host.meddle = (path, response) => path === piece && (send(readFileSync(join(SITE, piece)), response), true);
    await player.paste(MONDAY);
    assert.match(await player.text("#problem"), /download did not finish/);

    [host.meddle, host.requests] = [() => false, []];
    await player.press("Try again");
    await assertPlaysMonday(player);
    assert.deepEqual(dataAskedOf(host), [piece]);
  });
}

visit("a download shows its progress, and can be cancelled and taken up again", async (player) => {
  await untilKeptOffline(player.page);
  player.host.meddle = (path) => path === piecesOf("en")[1];
  await player.page.locator("#example-semantle").click();
  await player.page.getByText(/Downloading English words\. [1-9]\d%/).waitFor();
  await player.press("Cancel");
  assert.match(await player.text("#problem"), /cancelled/);
  assert.ok(!(await player.has("progress")));

  player.host.meddle = () => false;
  await player.press("Try again");
  await player.page.locator("#guesses").waitFor();
});

visit("an update takes over whole, keeps the games, and works offline", async (player, t) => {
  const { page, host } = player;
  const version = () => page.locator("script").first().getAttribute("src");
  const tryToUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => (installing.onstatechange = resolve));
    });
  await player.paste(MONDAY);
  await untilKeptOffline(page);
  const game = page.url();

  // While one file of the update is wrong, the old version stays.
  publishUpdate(host, t);
  host.meddle = (path, response) => path === "app/updated/app.js" && response.end("// half uploaded");
  await tryToUpdate();
  await player.reload();
  assert.equal(await version(), `${appFolder(SITE)}/app.js`);
  await tryToUpdate();

  host.meddle = () => false;
  await tryToUpdate();
  await host.stop();
  // The tab that is still open goes on with its own files.
  await player.choose("speak", "fr");
  await page.locator('html[lang="fr"]').waitFor();

  await player.visit(game);
  assert.equal(await version(), "app/updated/app.js");
  await assertPlaysMonday(player);
  // The old files go at an opening that finds no other tab, and a closed one may linger for a moment.
  const oldFiles = async () => (await keptPaths(page)).filter((url) => /\/(app|data)\/(?!updated)/.test(url));
  for (let tries = 0; tries < 5 && (await oldFiles()).length > 0; tries++) await player.visit(game);
  assert.deepEqual(await oldFiles(), []);
  await assertPlaysMonday(player);
});

visit("an old tab that needs a file which an update has removed says so, and a reload mends it", async (player, t) => {
  await untilKeptOffline(player.page);
  publishUpdate(player.host, t);
  await player.paste(MONDAY);
  assert.match(await player.text("#problem"), /updated/);
  await player.reload();
  await player.paste(MONDAY);
  await assertPlaysMonday(player);
});

visit(
  "it plays where the browser keeps no files, as on plain HTTP",
  async (player) => {
    await player.paste(MONDAY);
    await assertPlaysMonday(player);
  },
  { script: "delete globalThis.caches; delete Navigator.prototype.serviceWorker;" },
);

visit("it can be installed, and links the notices of its data", async (player) => {
  await untilKeptOffline(player.page);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  const notices = await (await fetch(await player.page.locator('a[href$="notices.txt"]').getAttribute("href"))).text();
  for (const data of ["en", "fr", "es", "pt", "connections"]) assert.ok(notices.includes(readFileSync(`data/${data}/NOTICE.md`, "utf8")), data);
});

visit(
  "a game's own model is fetched when asked for, works offline, and can be removed",
  async (player) => {
    await player.paste(MONDAY);
    const game = player.page.url();
    await untilKeptOffline(player.page);
    await player.visit("#/models");
    await player.click("#install-google-news");
    await player.page.locator("#remove-google-news").waitFor();
    await player.host.stop();
    await player.visit(game);
    await player.page.getByText("My model seems to be the game's own.").waitFor();

    await player.visit("#/models");
    player.page.on("dialog", (dialog) => dialog.accept());
    await player.click("#remove-google-news");
    await player.page.locator("#install-google-news").waitFor();
    assert.deepEqual((await keptPaths(player.page)).filter((url) => piecesOf("google-news").some((path) => url.endsWith(path))), []);
    await player.visit(game);
    await assertPlaysMonday(player);
  },
  { skip: !MODELS?.includes("google-news") && "the site was built without google-news" },
);
