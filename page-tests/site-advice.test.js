// The site and the binary play the same games, and give the same advice.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { SITE, Server, launchBrowser, startHost } from "./rig.js";
import { askServer, timedCall } from "./site-rig.js";

const TURNS = 8;
/** Sums run in another order on each, so two choices that all but tie may swap. */
const MOST_SWAPS = 1;
const TOLERANCE = 0.01;

const GAMES = [
  ["semantle", "en"],
  ["pimantle", "en"],
  ["proximity", "en"],
  ["cemantix", "fr"],
  ["contexto", "en"],
  ["contexto", "es"],
  ["contexto", "pt"],
];

const assertClose = (ours, theirs) => assert.ok(Math.abs(ours - theirs) < TOLERANCE, `${ours} is not ${theirs}`);

describe("the site advises as the binary does", { skip: !SITE && "there is no site" }, () => {
  let browser, host, server, page;
  before(async () => {
    [browser, host, server] = await Promise.all([launchBrowser(), startHost(), new Server().start()]);
    page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(host.url);
  });
  after(() => Promise.all([browser.close(), host.close(), server.close()]));

  const askBoth = (endpoint, request) => Promise.all([timedCall(page, endpoint, request).then(({ reply }) => reply), askServer(server, endpoint, request)]);

  for (const [game, language] of GAMES) {
    test(`${game} in ${language}`, async () => {
      // The binary's practice game gives the values, and both are told them as a player would tell them.
      let referee = await askServer(server, "hunt", { game, language, practice: 7 });
      let [move, swaps] = [{}, 0];
      for (let turn = 0; turn < TURNS && !referee.practice.is_over; turn++) {
        const [ours, theirs] = await askBoth("hunt", { game, language, advice: true, hints: 2, ...move });
        assert.deepEqual([ours.saved, ours.standings.length, ours.language], [theirs.saved, turn, language]);
        assertClose(ours.advice.candidates[0].probability, theirs.advice.candidates[0].probability);
        if (ours.advice.guess !== theirs.advice.guess) swaps++;
        referee = await askServer(server, "hunt", { game, saved: referee.saved, action: { guess: theirs.advice.guess } });
        move = { saved: theirs.saved, action: { paste: `${referee.latest.word} ${referee.latest.value}` } };
      }
      assert.ok(swaps <= MOST_SWAPS, `${swaps} suggestions differ`);

      const [ours, theirs] = await askBoth("hunt", { game, saved: referee.saved, action: referee.practice.is_over ? null : "give_up", review: true, picture: true });
      assert.equal(ours.practice.secret, theirs.practice.secret);
      assert.equal(ours.review.steps.length, theirs.review.steps.length);
      assert.equal(ours.map.guesses.length, theirs.map.guesses.length);
    });
  }

  for (const practice of [1, 2, 3]) {
    test(`connections, practice board ${practice}`, async () => {
      /** @type {object} */
      let request = { practice };
      for (;;) {
        const [ours, theirs] = await askBoth("connections", { ...request, advice: true, hints: 1, picture: true });
        assert.deepEqual([ours.tiles, ours.groups], [theirs.tiles, theirs.groups]);
        if (theirs.practice.is_over) break;
        assertClose(ours.advice.probability, theirs.advice.probability);
        assert.deepEqual(ours.advice.guess, theirs.advice.guess);
        assert.match(ours.graph, /<svg/);
        request = { saved: theirs.saved, action: { guess: theirs.advice.guess } };
      }
    });
  }
});
