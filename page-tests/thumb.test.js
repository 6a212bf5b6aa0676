// Every screen fits a phone, a thumb and a screen reader, in a language with short words and one with long ones.

import assert from "node:assert/strict";
import { audit } from "./audit.js";
import { BOARD, GROUPS, MONDAY, ROWS, SETTERS_BOARD } from "./games.js";
import { play } from "./player.js";

const LONG_TILES = BOARD.replace("HADDOCK", "KNICKKNACK").replace("OBOE", "ADIRONDACK CHAIR").replace("ELM", "REFRIGERATOR");

for (const locale of ["en-US", "fr-FR"]) {
  const screens = {
    "the first screen": async (player) => {
      await player.paste(MONDAY);
      await player.paste("");
    },
    "a guessing game": async (player) => {
      await player.paste(`${MONDAY}\nresponsibility 1.20\nthis line is no guess`);
      for (const control of ["#hint", "#hint", "#reveal", "#look-back", "#change", "#correct-river"]) await player.click(control);
      await player.type("just words");
    },
    "a finished practice game": async (player) => {
      for (const control of ["#practise-pimantle", "#finish", "#look-back"]) await player.click(control);
    },
    "a finished game with a long secret": async (player) => {
      await player.click("#challenge summary");
      await player.type("communication", "own-secret");
      await player.page.locator("#notice .toast").waitFor();
      await player.visit(await player.clipboard());
      for (const control of ["#finish", "#look-back"]) await player.click(control);
    },
    "a board": async (player) => {
      await player.paste(LONG_TILES);
      await player.press(...ROWS[0]);
      await player.click(".verdicts button:last-child");
      await player.press(...GROUPS[3]);
      for (const control of [".verdicts button", "#hint", "#reveal", "#look-back"]) await player.click(control);
    },
    "a setter's report": (player) => player.paste(SETTERS_BOARD),
    "the models": (player) => player.visit("#/models"),
  };
  for (const [name, reach] of Object.entries(screens)) play(`${name} fits, in ${locale}`, (player) => reach(player).then(() => audit(player.page)), { locale });
}

play(
  "in a long game the coach, the latest guess and the field are in view at once",
  async (player) => {
    const words = "time year people way day man thing woman life child world school state family student group country problem hand part place case week company".split(" ");
    await player.paste(words.map((word, at) => `${word} ${(30 - at * 1.01).toFixed(2)}`).join("\n"), "semantle");
    await player.type("music 0.49");
    const isInView = (selector) => player.page.locator(selector).evaluate((element) => element.getBoundingClientRect().top >= 0 && element.getBoundingClientRect().bottom <= innerHeight);
    for (const selector of ["#hint", "#latest", "#add"]) assert.ok(await isInView(selector), selector);
    assert.match(await player.text("#latest"), /music\s+0.49/);
    await player.press("Show all 25");
    for (const selector of ["#latest", "#add"]) assert.ok(await isInView(selector), selector);
  },
  { viewport: { width: 320, height: 568 } },
);

play("the focus stays where the player was", async (player) => {
  const focused = () => player.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);
  await player.paste(MONDAY);
  await player.press("Give me a hint");
  assert.equal(await focused(), "hint");
  await player.press("Correct river", "Save");
  assert.equal(await focused(), "Correct river");
  await player.press("Remove river");
  assert.equal(await focused(), "Correct music");
  await player.type("ocean 43.73");
  assert.equal(await player.page.evaluate(() => document.activeElement.id), "add");
});
