// Guessing games, played as a player would.

import assert from "node:assert/strict";
import { MONDAY } from "./games.js";
import { play } from "./player.js";

play("a game from paste to review, with values from a practice game in another tab", async (player) => {
  const referee = await player.duplicate();
  await referee.click("#challenge summary");
  await referee.type("harbor", "own-secret");
  await referee.page.locator("#notice .toast").waitFor();
  const link = await referee.clipboard();
  assert.doesNotMatch(link, /harbor/);
  await referee.visit(link);
  const rankOf = async (word) => {
    await referee.type(word);
    return (await referee.text("[aria-current] .value")).replace(/\D/g, "");
  };

  await player.paste(`piano ${await rankOf("piano")}\nriver ${await rankOf("river")}\nship ${await rankOf("ship")}`, "contexto");
  await player.press("Give me a hint");
  assert.match(await player.text(".hints"), new RegExp(`best guess, "${(await player.words())[0]}"`));
  await player.press("Show the answer");
  await player.click("#keep");
  for (let turn = 0; turn < 40 && (await player.has("#guess")); turn++) await player.type(await rankOf(await player.text("#guess")), "value");

  assert.match(await player.text("#secret"), /^harbou?r$/);
  assert.match(await player.page.locator(".map text.secret").textContent(), /^harbou?r$/);
  await player.press("Review the game");
  assert.ok((await player.texts(".summary li")).length > 0);
  assert.equal((await player.texts("#steps li")).length, (await player.words()).length);
});

play("the suggested word can be copied, refused, or given its value alone", async (player) => {
  await player.paste(MONDAY);
  await player.press("Show the answer", "Copy");
  const refused = await player.text("#guess");
  assert.equal(await player.clipboard(), refused);

  await player.press("The game refused it");
  assert.deepEqual(await player.texts("#guesses s"), [refused]);
  const next = await player.text("#guess");
  assert.notEqual(next, refused);

  await player.type("31.20", "value");
  assert.match(await player.text("#latest"), new RegExp(`${next}\\s+31.20`));
});

play("the last hint warns first, and a guess keeps the hints but hides the answer", async (player) => {
  await player.paste(MONDAY);
  await player.press("Give me a hint", "Hint 2 of 5", "Hint 3 of 5", "Hint 4 of 5", "Last hint: it gives the answer", "Show the answer");
  assert.equal((await player.texts(".hints li")).length, 5);
  await player.type("house 13.65");
  assert.equal((await player.texts(".hints li")).length, 4);
  assert.ok(!(await player.has("#answer")));
});

play("values are shown in each game's own form", async (player) => {
  /** @type {[string, string, RegExp][]} */
  const games = [
    ["pimantle", "1\nriver\n22.25\n#808\nWarm", /#808 Warm/],
    ["proximity", "river 90 away", /90 away/],
    ["contexto", "lake 1", /^1$/],
  ];
  for (const [game, text, form] of games) {
    await player.paste(text, game);
    assert.match(await player.text("#guesses .value"), form);
  }
});

play("what is typed comes back when it is refused, and stays while a reply comes", async (player) => {
  await player.paste(MONDAY);
  await player.type("just words");
  assert.notEqual(await player.text("#problem"), "");
  assert.equal(await player.page.locator("#add").inputValue(), "just words");

  await player.hold();
  await player.type("ocean 43.73");
  await player.page.keyboard.type("hou");
  await player.release();
  await player.page.keyboard.type("se 13.65");
  await player.press("Add");
  assert.deepEqual(await player.words(), ["boat", "ocean", "river", "house", "music"]);
});

play("Another, while the solver is watched, gives a game that it leaves alone", async (player) => {
  await player.page.clock.install();
  await player.click("#practise-contexto");
  await player.press("Watch the solver");
  assert.ok((await player.words()).length > 0);
  const watched = player.page.url();
  await player.press("Another");
  await player.page.clock.runFor(5000);
  await player.settle();
  assert.notEqual(player.page.url(), watched);
  assert.deepEqual(await player.words(), []);
});

play("practice can be skipped to its end or given up, and a link shares its secret unseen", async (player) => {
  await player.click("#practise-semantle");
  await player.press("Share");
  const link = await player.clipboard();
  await player.press("Skip to the end");
  const secret = await player.text("#secret");
  assert.equal((await player.words())[0], secret);
  assert.ok(!link.includes(secret));

  await player.visit(link);
  assert.deepEqual(await player.words(), []);
  await player.press("Give up");
  assert.equal(await player.text("#ending"), `The secret was\n\n${secret}`);
  await player.visit(link);
  assert.equal(await player.text("#secret"), secret);
});

play("the word of the day is one game all day, and another tomorrow", async (player) => {
  const secretOn = async (day) => {
    await player.page.clock.setFixedTime(day);
    await player.goHome();
    await player.press("Word of the day");
    if (await player.has("#give-up")) await player.press("Give up");
    return player.text("#secret");
  };
  const first = await secretOn("2027-03-01T08:00");
  assert.equal(await secretOn("2027-03-01T22:00"), first);
  assert.notEqual(await secretOn("2027-03-02T08:00"), first);
  await player.goHome();
  assert.equal((await player.texts(".games li")).length, 2);
});

play("a game comes in by the fragment, a share sheet or the bookmarklet, and only once", async (player) => {
  await player.visit(`#text=${encodeURIComponent(MONDAY)}`);
  assert.deepEqual(await player.words(), ["boat", "river", "music"]);
  await player.visit(`?${new URLSearchParams({ title: "Semantle", text: `${MONDAY}\nocean 43.73` })}`);
  assert.deepEqual(await player.words(), ["boat", "ocean", "river", "music"]);
  assert.doesNotMatch(player.page.url(), /ocean/);

  await player.goHome();
  const bookmark = await player.page.locator("#bookmarklet").getAttribute("href");
  const game = await player.page.context().newPage();
  await game.setContent(`<pre>${MONDAY}\nocean 43.73\nhouse 13.65</pre><a href="${bookmark}">·</a>`);
  const [sent] = await Promise.all([game.waitForEvent("popup"), game.locator("a").click()]);
  await sent.locator("#guesses").getByText("house").waitFor();
  await player.reload();
  assert.equal((await player.texts(".games li")).length, 1);
});
