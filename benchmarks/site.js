// Measures a built site in headless Chromium, served as plain files, and prints a Markdown table. Linux only.
//
//     node benchmarks/site.js FOLDER
//
// If the site has google-news, HOTTER_BIN referees games with the full model, which must be in HOTTER_HOME.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Server } from "../page-tests/rig.js";
import { WatchedHost, askServer, buildOf, timedCall, untilKeptOffline } from "../page-tests/site-rig.js";

const OPENINGS = 7;
const TIMED_GAMES = 3;
const MOST_TURNS = 30;
const BOARDS = 9;
const REFEREED_GAMES = 100;
const SLOWDOWN = 4;
const MODEL = "google-news";

const site = process.argv[2];
const { BUNDLES, MODELS } = await buildOf(site);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 2 : 0)} MB`;
const time = (times) => `${median(times).toFixed(0)} ms (best ${Math.min(...times).toFixed(0)})`;
const packed = (name) => sum(BUNDLES[name].flat().map((piece) => piece.packed));
const row = (task, figure) => console.log(`| ${task} | ${figure} |`);

/** Runs in the page, and notes when advice first shows and how long each task holds the page up. */
function observe() {
  globalThis.pauses = [];
  new PerformanceObserver((list) => globalThis.pauses.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  new MutationObserver(() => document.getElementById("guess") && (globalThis.advisedAt ??= performance.now())).observe(document, { childList: true, subtree: true });
}

const settle = (page) => page.locator('main[aria-busy="false"]').waitFor();

/** Gives the address of a game whose advice shows. */
async function firstVisit(page, host) {
  await page.goto(host.url);
  await page.locator("#example-semantle").click();
  await page.locator("#reveal").click();
  await page.locator("#guess").waitFor();
  await untilKeptOffline(page);
  const paths = [...new Set(host.requests)].map((path) => path || "index.html");
  const scripts = paths.filter((path) => /\.(js|css|html)$/.test(path));
  row("Code, gzipped", megabytes(packed("code") + sum(scripts.map((path) => gzipSync(readFileSync(join(site, path))).length))));
  row("Download before the first English advice", megabytes(sum(paths.map((path) => statSync(join(site, path)).size))));
  return page.url();
}

/** Each time in a new tab with no other open, so that nothing compiled is left in memory. */
async function openings(context, game) {
  const times = [];
  while (times.length < OPENINGS) {
    const page = await context.newPage();
    await page.goto(game);
    times.push(await (await page.waitForFunction(() => globalThis.advisedAt, null, { polling: 100 })).jsonValue());
    await page.close();
  }
  return times;
}

/** The site follows its own advice, and `referee` answers for a practice game. Gives the time of each turn. */
async function playGame(page, referee, { game, practice, model }) {
  let refereed = await referee({ game, practice, model });
  const times = [];
  for (let saved, action; !refereed.practice.is_over && times.length < MOST_TURNS; ) {
    const { reply, milliseconds } = await timedCall(page, "hunt", { game, saved, action, advice: true });
    times.push(milliseconds);
    refereed = await referee({ game, saved: refereed.saved, action: { guess: reply.advice.guess } });
    [saved, action] = [reply.saved, { paste: `${refereed.latest.word} ${refereed.latest.value}` }];
  }
  return times;
}

/** A turn is dearest when the game's model is not ours. Rounding its scores to fours makes it seem so. */
async function turns(page, server, game) {
  const referee = async (request) => {
    const reply = await askServer(server, "hunt", request);
    return game === "semantle" && reply.latest ? { ...reply, latest: { ...reply.latest, value: (4 * Math.round(parseFloat(reply.latest.value) / 4)).toFixed(2) } } : reply;
  };
  const times = [];
  for (let practice = 0; practice < TIMED_GAMES; practice++) times.push(...(await playGame(page, referee, { game, practice, model: "builtin" })).slice(1));
  return times;
}

async function boards(page) {
  const times = [];
  for (let practice = 0; practice <= BOARDS; practice++) times.push((await timedCall(page, "connections", { practice, advice: true })).milliseconds);
  return times;
}

/** The coach's memory, which never shrinks, and the private memory of the tab's whole process. */
async function memory(page) {
  const coach = await page.workers()[0].evaluate(async () => (await (await import(new URL("hotter_wasm.js", location.href).href)).default()).memory.buffer.byteLength);
  const { processInfo } = await (await page.context().browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const privateBytes = ({ id }) => 1024 * Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)[1]);
  return `${megabytes(coach)}; ${megabytes(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(privateBytes)))}`;
}

async function longestPause(page, host) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(host.url);
  await settle(page);
  await page.evaluate(() => (globalThis.pauses = []));
  for (const example of ["semantle", "connections"]) {
    for (const control of [`#example-${example}`, "#hint", "#reveal", ".brand"]) {
      await page.locator(control).click();
      await settle(page);
    }
  }
  const longest = Math.max(...(await page.evaluate(() => globalThis.pauses)));
  return longest > 0 ? `${longest.toFixed(0)} ms` : "under 50 ms";
}

async function ownModel(page, host, server) {
  await page.goto(`${host.url}#/models`);
  await page.locator(`#install-${MODEL}`).click();
  await page.locator(`#remove-${MODEL}`).waitFor();
  const counts = [];
  const referee = (request) => askServer(server, "hunt", request);
  while (counts.length < REFEREED_GAMES) counts.push((await playGame(page, referee, { game: "semantle", practice: counts.length, model: MODEL })).length);
  row(`Semantle with the compact ${MODEL}, mean of ${REFEREED_GAMES} games`, `${(sum(counts) / counts.length).toFixed(2)} guesses, ${megabytes(packed(MODEL))}`);
  row("Memory with it: the coach; the whole tab", await memory(page));
}

// A profile on disk, as a player has.
const profile = mkdtempSync(join(tmpdir(), "hotter-site-"));
const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
const context = await chromium.launchPersistentContext(profile, { executablePath, locale: "en-GB", viewport: { width: 390, height: 780 }, args: ["--disable-gpu"] });
const host = await new WatchedHost(site).start();
const server = await new Server(process.env.HOTTER_HOME && { HOTTER_HOME: process.env.HOTTER_HOME }).start();

async function inNewTab(work) {
  const page = await context.newPage();
  await page.goto(host.url);
  return work(page).finally(() => page.close());
}

try {
  await context.addInitScript(observe);
  console.log("| In headless Chromium | Figure; for times, the median |\n| --- | --- |");
  const game = await inNewTab((page) => firstVisit(page, host));
  row("Cached, from opening to advice", time(await openings(context, game)));
  await inNewTab(async (page) => {
    row("A turn of Semantle", time(await turns(page, server, "semantle")));
    row("A turn of Contexto", time(await turns(page, server, "contexto")));
    row("Memory after both: the coach; the whole tab", await memory(page));
  });
  await inNewTab(async (page) => {
    row("A board", time((await boards(page)).slice(1)));
    row("Memory after boards: the coach; the whole tab", await memory(page));
  });
  row(`The page's longest pause with the processor slowed ${SLOWDOWN} times`, await inNewTab((page) => longestPause(page, host)));
  if (MODELS.includes(MODEL)) await inNewTab((page) => ownModel(page, host, server));
} finally {
  await Promise.all([context.close(), host.close(), server.close()]);
  rmSync(profile, { recursive: true });
}
