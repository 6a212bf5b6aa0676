// Connections boards, played as a player would.

import assert from "node:assert/strict";
import { BOARD, GROUPS, ROWS, SETTERS_BOARD } from "./games.js";
import { play } from "./player.js";

const tiles = (player) => player.texts(".tile");

play("a whole board by the coach's advice, whose tiles stay text", async (player) => {
  const groups = [...GROUPS.slice(0, 3), ["<B>", "R&B", "=SUM", "<IMG SRC=X>"]];
  await player.paste(groups.flat().sort().join("\n"));
  await player.press("Show the graph");
  await player.page.locator("#sheet text").getByText("<IMG SRC=X>").waitFor();
  await player.press("Hide the graph", "Show the answer");
  await player.click("#keep");
  for (let turn = 0; turn < 7 && (await player.has("#guess")); turn++) {
    await player.press("Choose these tiles");
    const chosen = await player.texts('.tile[aria-pressed="true"]');
    const overlap = Math.max(...groups.map((group) => group.filter((tile) => chosen.includes(tile)).length));
    await player.press({ 4: "Correct", 3: "One away" }[overlap] ?? "Wrong");
  }
  assert.match(await player.text("#ending"), /All four groups found/);
  await player.press("Review the game");
  assert.ok((await player.texts(".summary li")).length > 0);
  assert.match(await player.text(".board"), /<IMG SRC=X>/);
  assert.ok(!(await player.has("main img, main b")));
});

play("the fourth mistake is stated, and the player may go on", async (player) => {
  await player.paste(BOARD);
  for (const row of ROWS) await player.press(...row, "Wrong");
  assert.match(await player.text(".dock"), /fourth mistake, so the game is lost/);
  await player.press("Go on anyway");
  for (const group of GROUPS) await player.press(...group, "Correct");
  assert.match(await player.text("#ending"), /All four groups found\s+You went on/);
});

play("tiles stay in place after a paste and after a guess in practice", async (player) => {
  await player.paste(BOARD);
  assert.deepEqual(await tiles(player), ROWS.flat());
  await player.press(...GROUPS[1], "Correct");
  await player.reload();
  assert.deepEqual(await tiles(player), ROWS.flat().filter((tile) => !GROUPS[1].includes(tile)));

  await player.goHome();
  await player.click("#practise-connections");
  const before = await tiles(player);
  await player.press(...before.slice(0, 4), "Submit");
  const after = await tiles(player);
  assert.deepEqual(after, before.slice(before.length - after.length));
});

play("a found group keeps the game's title, and the coach's own is marked as a guess", async (player) => {
  const rest = ROWS.flat().filter((tile) => !GROUPS[3].includes(tile));
  await player.paste(["SASSINESS", "CHEEK, LIP, MOUTH, NERVE", ...rest].join("\n"));
  await player.press(...GROUPS[0], "Correct", "Purple");
  await player.reload();
  const [theirs, ours] = await player.texts(".found");
  assert.match(theirs, /^SASSINESS/);
  assert.match(ours, /^PurpleMy guess: /);
  assert.match(await player.text('.found[data-colour="purple"]'), /TROUT/);
});

play("a repeated guess in practice is called that, and costs nothing", async (player) => {
  await player.click("#practise-connections");
  await player.press("Give up");
  const groups = await player.texts(".found > :last-child");
  assert.equal(await player.page.locator(".found[data-colour]").count(), 4);
  await player.click("#undo");
  const [first, second, third] = groups.map((group) => group.split(", "));
  const wrong = [...first.slice(2), ...second.slice(2)];
  await player.press(...wrong, "Submit", ...third, "Submit", ...wrong, "Submit");
  assert.match(await player.text("#notice"), /Already guessed/);
  assert.equal(await player.page.locator("#announcer").textContent(), "");
  assert.equal(await player.text(".mistakes"), "3 mistakes left");
});

play("odds that come after a tile was changed are not shown for the new four", async (player) => {
  await player.paste(BOARD);
  await player.hold();
  await player.press(...GROUPS[0], "How likely are these four?", "COD", "OAK");
  await player.release();
  assert.ok(!(await player.has("#odds")));
  await player.press("How likely are these four?");
  assert.match(await player.text("#odds"), /^(<0\.1|\d\.\d)% correct, (>99|9\d)% one away/);
});

play("hints follow a tile or a colour, outlast a mistake, and start again with a new group", async (player) => {
  await player.paste(BOARD);
  await player.press("OBOE", "A hint about OBOE");
  assert.match(await player.text(".hints"), /VIOLIN|CELLO|FLUTE/);
  await player.press("TROUT", "OAK", "RED", "Wrong");
  assert.match(await player.text(".hints"), /OBOE/);
  await player.press(...GROUPS[1], "What might link these four?");
  assert.match(await player.text("#topics .note"), /instrument|music|orchestra/i);
  await player.press("Correct");
  assert.ok(!(await player.has(".hints")));

  await player.click('#topics [data-colour="purple"]');
  assert.equal(await player.text("#subject"), "Hints about: Purple");
  while (await player.has("#hint")) await player.click("#hint");
  await player.press("Show the answer");
  const [purple] = await player.texts('#solution [data-colour="purple"] strong');
  for (const tile of purple.split(", ")) assert.match(await player.text(".hints li:last-child"), new RegExp(tile));
});

play("purple can be played first", async (player) => {
  await player.paste(BOARD);
  await player.press("Show the answer");
  await player.click("#purple");
  assert.deepEqual((await player.text("#guess")).split(", ").sort(), (await player.texts('#solution [data-colour="purple"] strong'))[0].split(", ").sort());
});

play("a setter gets a report", async (player) => {
  await player.paste(SETTERS_BOARD);
  await player.reload();
  await player.click("#report summary");
  assert.match(await player.text("#report"), /Easy for me. Playing blind, I won without a mistake/);
  assert.deepEqual((await player.texts("#report .found strong")).sort(), ["FISH", "INSTRUMENTS", "SHADES", "TREES"]);
});

play("the keyboard moves over the board", async (player) => {
  await player.paste(BOARD);
  await player.button("TROUT").focus();
  for (const key of ["Space", "ArrowDown", "Space", "ArrowRight", "Space"]) await player.page.keyboard.press(key);
  assert.deepEqual(await player.texts('.tile[aria-pressed="true"]'), ["TROUT", "SALMON", "CELLO"]);
});
