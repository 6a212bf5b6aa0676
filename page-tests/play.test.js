// Whole games through the page, as a player would.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { Server, answered, launchBrowser } from "./rig.js";

const GROUPS = [
  ["TROUT", "SALMON", "COD", "HADDOCK"],
  ["VIOLIN", "CELLO", "FLUTE", "OBOE"],
  ["OAK", "MAPLE", "BIRCH", "ELM"],
  ["<B>", "R&B", "=SUM", "<IMG SRC=X>"],
];

let server, browser, page, faults;

before(async () => {
  [server, browser] = [await new Server().start(), await launchBrowser()];
});
after(() => Promise.all([browser.close(), server.close()]));
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 380, height: 800 } });
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  await page.goto(server.url);
});
afterEach(async () => {
  assert.deepEqual(faults, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it fits a phone");
  await page.close();
});

const press = (name) => page.getByRole("button", { name, exact: true }).click();
const heading = (name) => page.getByRole("heading", { name, exact: true });

async function paste(text) {
  await page.locator("#paste").fill(text);
  await press("Help me");
}

async function type(line) {
  await page.locator("#add").fill(line);
  await answered(page, () => page.keyboard.press("Enter"));
}

test("a Semantle game from paste to review, across a restart", async () => {
  // Another scale than the model's own, so the solver has to work for it.
  const score = (word) => (word === "harbor" ? 100 : 10 + 70 * server.json("words", "similarity", word, "harbor").cosine).toFixed(2);
  await paste(["piano", "river", "ship"].map((word) => `${word}\t${score(word)}`).join("\n"));
  await heading("Semantle").waitFor();
  await answered(page, () => press("Give me a hint"));
  assert.match(await page.locator(".hints").innerText(), /best guess, "ship"/);
  assert.equal(await page.locator("#answer").count(), 0);
  await page.locator("svg.map").waitFor();

  await server.stop();
  await server.start();
  await page.reload();
  await page.locator(".hints li").waitFor();
  assert.equal(await page.locator(".guesses li").count(), 3);

  await answered(page, () => press("Show the answer"));
  for (let turn = 0; turn < 40 && (await page.locator("#guess").count()) > 0; turn++) {
    const guess = await page.locator("#guess").innerText();
    await type(`${guess} ${score(guess)}`);
  }
  await heading("Solved").waitFor();
  await answered(page, () => press("Review the game"));
  assert.equal(await page.locator("tbody tr").count(), await page.locator(".guesses li").count());
});

test("an ambiguous paste is asked about, and guesses can be corrected and removed", async () => {
  await paste("river 58\nlake 12");
  await press("Contexto");
  await press("Correct river");
  await page.locator("#amend").fill("stream 7");
  await answered(page, () => press("Save"));
  await answered(page, () => press("Remove lake"));
  await type("just words");
  assert.match(await page.locator("#problem").innerText(), /found no Contexto guesses/i);
  assert.equal(await page.locator("#add").inputValue(), "just words");
  assert.deepEqual(await page.locator(".guesses .word").allInnerTexts(), ["stream"]);
});

test("a game that a new paste displaces can be brought back", async () => {
  for (const text of ["river 21.55", "piano 3.10"]) {
    await paste(text);
    await heading("Semantle").waitFor();
    await page.goto(server.url);
  }
  await press("Earlier Semantle");
  await heading("Semantle").waitFor();
  assert.deepEqual(await page.locator(".guesses .word").allInnerTexts(), ["river"]);
});

test("a whole Connections board, whose tiles stay text", async () => {
  await paste(GROUPS.flat().sort().join("\n"));
  await heading("Connections").waitFor();
  for (const tile of ["TROUT", "SALMON", "COD", "OAK"]) await page.getByRole("button", { name: tile, exact: true }).press("Space");
  await press("How likely?");
  await page.getByText(/correct, .* one away/).waitFor();
  await answered(page, () => press("One away"));
  await press("Show the graph");
  await page.locator("figure svg").waitFor();
  await answered(page, () => press("Show the answer"));
  for (let turn = 0; turn < 8 && (await page.locator("#guess").count()) > 0; turn++) {
    await press("Choose these tiles");
    const chosen = await page.locator('[aria-pressed="true"]').allTextContents();
    const overlap = Math.max(...GROUPS.map((group) => group.filter((tile) => chosen.includes(tile)).length));
    await answered(page, () => press({ 4: "Correct", 3: "One away" }[overlap] ?? "Wrong"));
  }
  await heading("Solved").waitFor();
  assert.match(await page.locator(".board").innerText(), /<IMG SRC=X>/);
  assert.equal(await page.locator("main img, main b").count(), 0);
});

test("the solver can be watched to the end of a practice game", async () => {
  await page.evaluate(() => localStorage.setItem("hotter.v1.practice/semantle", '{"practice":7}'));
  await page.locator('a[href="#/practice/semantle"]').click();
  await press("Watch the solver");
  await heading("Solved").waitFor();
  assert.match(await page.locator(".guesses li").first().innerText(), /100\.00 found/);
});

test("a model that cannot be fetched says why", async () => {
  await page.getByRole("link", { name: "Models" }).click();
  await page.locator("#install-minilm").click();
  await page.getByText(/HF_HUB_OFFLINE is set/).waitFor();
});
