// No game and no move is lost: between tabs, between days, by a slip of the thumb, or by an upgrade.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BOARD, GROUPS, MONDAY, ROWS, TUESDAY } from "./games.js";
import { play } from "./player.js";

/** A tab that has been asleep hears nothing of what other tabs store. */
const ASLEEP = () => addEventListener("storage", (event) => event.stopImmediatePropagation());

play(
  "a hint in an older tab keeps the guesses, verdicts and games of another",
  async (older) => {
    await older.paste(MONDAY);
    const newer = await older.duplicate();
    await newer.type("ocean 43.73");
    await newer.paste(TUESDAY);
    await older.press("Give me a hint");
    assert.deepEqual(await older.words(), ["boat", "ocean", "river", "music"]);
    await newer.reload();
    assert.deepEqual(await newer.words(), ["piano", "music", "river"]);

    await older.paste(BOARD);
    await newer.visit(older.page.url());
    await newer.press(...GROUPS[0], "Correct");
    await older.press("Give me a hint");
    await newer.reload();
    for (const tab of [older, newer]) assert.match(await tab.text(".found"), /TROUT/);
  },
  { script: ASLEEP },
);

play("guesses made at once in two tabs are both kept, and both tabs show them", async (slow) => {
  await slow.paste(MONDAY);
  const quick = await slow.duplicate();
  await slow.hold();
  await slow.type("ocean 43.73");
  await quick.type("house 13.65");
  await slow.release();
  await quick.page.locator("#guesses").getByText("ocean").waitFor();
  for (const tab of [slow, quick]) assert.deepEqual(await tab.words(), ["boat", "ocean", "river", "house", "music"]);
});

play("a grown table updates its own game, and the list shows each game", async (player) => {
  for (const table of [MONDAY, TUESDAY, `${TUESDAY}\nviolin 51.30 990/1000`]) await player.paste(table);
  await player.goHome();
  const [tuesday, monday, ...others] = await player.texts(".games a");
  const today = new Date().toLocaleDateString("en", { dateStyle: "medium" });
  assert.equal(tuesday, `Semantlebest: violin${today} · 4 guesses`);
  assert.equal(monday, `Semantlebest: boat${today} · 3 guesses`);
  assert.deepEqual(others, []);
});

play("tomorrow's table in a solved game starts a new game", async (player) => {
  await player.paste(`${MONDAY}\nharbor 100`);
  assert.equal(await player.text("#secret"), "harbor");
  await player.type(TUESDAY);
  assert.deepEqual(await player.words(), ["piano", "music", "river"]);
  assert.ok(await player.has("#coach"));
  await player.page.goBack();
  await player.page.locator("#secret").waitFor();
  assert.deepEqual(await player.words(), ["harbor", "boat", "river", "music"]);
});

play("a slow double click on ✕ removes one row, and undo brings it back", async (player) => {
  await player.paste(MONDAY);
  await player.button("Remove boat").hover();
  for (const clickCount of [1, 2]) {
    await player.page.mouse.down({ clickCount });
    await player.page.mouse.up({ clickCount });
    await player.settle();
  }
  assert.deepEqual(await player.words(), ["river", "music"]);
  await player.click("#notice button");
  assert.deepEqual(await player.words(), ["boat", "river", "music"]);

  await player.paste(BOARD);
  await player.press(...ROWS[0], "Wrong", ...ROWS[1], "Wrong");
  await player.button("Remove guess 1").dblclick();
  await player.settle();
  assert.equal((await player.texts(".turns li")).length, 1);
});

play("every change can be undone, after a reload too", async (player) => {
  await player.paste(MONDAY);
  const changes = [() => player.type("ocean 43.73"), () => player.press("Remove river"), () => player.press("Correct music").then(() => player.type("café 9.50", "amend"))];
  const before = [];
  for (const change of changes) {
    before.push(await player.texts("#guesses .heat"));
    await change();
  }
  await player.reload();
  for (const rows of before.reverse()) {
    await player.click("#undo");
    assert.deepEqual(await player.texts("#guesses .heat"), rows);
  }
  assert.equal(await player.page.locator("#undo").getAttribute("aria-disabled"), "true");

  await player.goHome();
  await player.press("Delete this Semantle game");
  assert.ok(!(await player.has("#library")));
  await player.press("Undo");
  assert.match(await player.text(".games"), /boat/);
});

play("✎ on one row and then on another corrects the second", async (player) => {
  await player.paste(MONDAY);
  await player.press("Correct boat", "Correct music");
  assert.match(await player.page.locator("#amend").inputValue(), /^music 3.49/);
  await player.press("Save");
  assert.deepEqual(await player.words(), ["boat", "river", "music"]);
});

play("a game that was taken for the wrong one can be changed, with its paste", async (player) => {
  await player.paste("river 58\nlake 12", "proximity");
  const other = (await player.text("h1")) === "Proximity" ? "Contexto" : "Proximity";
  await player.press("Change");
  await player.choose("game", other);
  await player.page.getByRole("heading", { name: other }).waitFor();
  assert.deepEqual(await player.words(), ["lake", "river"]);
  await player.goHome();
  assert.deepEqual(await player.texts(".games strong"), [other]);
});

play("every game that 0.2.0 stored opens whole", async (player) => {
  const stored = JSON.parse(readFileSync(new URL("storage-0.2.0.json", import.meta.url), "utf8"));
  await player.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await player.visit("#/semantle");
  assert.deepEqual(await player.words(), ["forest", "river"]);
  assert.equal(await player.page.locator("html").getAttribute("data-theme"), "dark");

  await player.goHome();
  await player.press("Show all 9");
  assert.match(await player.text(".games"), /best: stream\s+No date · 3 guesses/);
  const opened = [];
  for (const address of await player.page.locator(".games a").evaluateAll((links) => links.map((link) => link.getAttribute("href")))) {
    await player.visit(address);
    const parts = [await player.text("h1"), (await player.has("#practice")) && "practice", ...(await player.words()).sort(), ...(await player.texts(".turns strong"))];
    opened.push([...parts, (await player.has(".hints")) && "hint", (await player.has("#answer")) && "answer"].filter(Boolean).join(" "));
  }
  assert.deepEqual(opened.sort(), [
    "Connections",
    "Connections Correct One away",
    "Connections practice Wrong",
    "Contexto bridge lake stream answer",
    "Contexto practice animal house",
    "Pimantle ocean river",
    "Proximity ocean river",
    "Semantle boat music river hint",
    "Semantle forest river",
  ]);
});

const BLOCKED = () =>
  Object.defineProperty(globalThis, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
const FULL = () =>
  (Storage.prototype.setItem = () => {
    throw new DOMException("The quota is exceeded", "QuotaExceededError");
  });

for (const [state, script] of Object.entries({ blocked: BLOCKED, full: FULL })) {
  play(
    `with storage ${state}, the page says so and plays on`,
    async (player) => {
      await player.paste(MONDAY);
      await player.type("ocean 43.73");
      assert.match(await player.text("header"), /storage is blocked or full/);
      await player.goHome();
      assert.match(await player.text(".games"), /4 guesses/);
    },
    { script },
  );
}
