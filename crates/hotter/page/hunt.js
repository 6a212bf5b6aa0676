// The screen of a guessing game.

import { call } from "./api.js";
import { coachCard } from "./coach.js";
import { button, card, count, h, meter, percent, soft, stack } from "./dom.js";
import { GAMES } from "./games.js";
import { mapFigure, narrowingFigure } from "./picture.js";
import { huntReview, reviewCard } from "./review.js";
import { GameScreen, announce } from "./screen.js";

/** @import { HuntReply, Standing } from "./types.d.ts" */

const RUNGS = 5;

/** @type {(reply: HuntReply) => boolean} */
const isOver = (reply) => reply.solved !== null;

/** @type {(game: string, practice: boolean, left: AbortSignal) => Promise<void>} */
export async function openHunt(game, practice, left) {
  /** @type {GameScreen<HuntReply>} */
  const screen = new GameScreen(game, practice, left, view);
  /** @type {string[]} */
  const models = (await call("models"))?.installed ?? [];
  /** The word whose row is being corrected. */
  let editing = "";
  /** The picture is fetched apart, so that advice never waits for it. */
  const picture = stack();
  let pictured = "";

  if (!models.includes(screen.kept.model ?? "")) screen.kept.model = undefined;
  await screen.send({});

  /** @type {(reply: HuntReply) => HTMLElement} */
  function view(reply) {
    refreshPicture(reply);
    const coach = reply.solved
      ? card("Solved", h("p", { class: "big" }, reply.solved), soft(`in ${count(reply.standings.length, "guess", "guesses")}`))
      : coachCard(screen, reply.hints, RUNGS, answer(reply));
    const search = card("The search", !reply.solved && h("p", { id: "progress" }, progress(reply)), picture, modelNote(reply));
    return stack(
      screen.heading(isOver, models.length > 1 && !practice && modelChooser(reply)),
      h("div", { class: "columns" }, guessesCard(reply), stack(coach, search)),
      reply.standings.length > 0 && reviewCard(screen, isOver(reply), reply.review && huntReview(reply.review)),
    );
  }

  /** @type {(reply: HuntReply) => Promise<void>} */
  async function refreshPicture({ saved, model }) {
    const request = { game, saved, model, picture: true };
    const key = JSON.stringify(request);
    if (key === pictured) return;
    pictured = key;
    /** @type {HuntReply | null} */
    const drawn = await call("hunt", request);
    if (key !== pictured || !drawn?.map || !drawn.narrowing) return;
    const figures = drawn.standings.length > 0 ? [mapFigure(drawn.map), narrowingFigure(drawn.narrowing)] : [];
    picture.replaceChildren(...figures);
  }

  /** @type {(reply: HuntReply) => HTMLElement} */
  function modelChooser(reply) {
    const options = models.map((name) => h("option", { selected: name === reply.model }, name));
    const select = h("select", { id: "model" }, ...options);
    select.addEventListener("change", () => screen.send({ model: select.value }));
    return h("label", { class: "row soft" }, "Model", select);
  }

  /** @type {(reply: HuntReply) => HTMLElement} */
  function guessesCard(reply) {
    const add = async (/** @type {string} */ text) => {
      const accepted = await screen.act(practice ? { guess: text } : { paste: text });
      if (accepted && screen.reply) announce(screen.reply.solved ? "Solved" : progress(screen.reply));
      return accepted;
    };
    const prompt = practice ? "Your guess" : `Like “${GAMES[game].example}”`;
    const notes = [...(screen.kept.skipped ?? []), ...reply.skipped, ...reply.notes];
    const rows = reply.standings.map((standing) => guessRow(standing, standing.turn === reply.standings.length));
    return card(
      "Your guesses",
      !(practice && reply.solved) && entry("add", prompt, "", practice ? "Guess" : "Add", add),
      ...notes.slice(0, 2).map((note) => h("p", { class: "note" }, note)),
      notes.length > 2 &&
        h("details", { class: "soft" }, h("summary", {}, `${notes.length - 2} more notes`), ...notes.slice(2).map((note) => h("p", {}, note))),
      rows.length > 0 ? h("ol", { class: "guesses" }, ...rows) : soft("None yet."),
    );
  }

  /** @type {(standing: Standing, isLatest: boolean) => HTMLElement} */
  function guessRow({ turn, word, value, warmth }, isLatest) {
    const edit = (/** @type {string} */ target) => {
      editing = target;
      screen.draw();
      document.getElementById(target ? "amend" : `edit-${turn}`)?.focus();
    };
    if (word === editing) {
      const amend = async (/** @type {string} */ text) => {
        const accepted = await screen.act({ amend: { word, text } });
        if (accepted) edit("");
        return accepted;
      };
      const cancel = button("✕", () => edit(""), { class: "quiet", "aria-label": "Cancel" });
      return h("li", {}, entry("amend", `Correct ${word}`, `${word} ${value}`, "Save", amend), cancel);
    }
    return h(
      "li",
      { class: isLatest && "latest" },
      h("span", { class: "turn" }, String(turn)),
      h("span", { class: "word" }, word),
      h("span", { class: "value" }, value),
      meter(warmth),
      !practice && button("✎", () => edit(word), { id: `edit-${turn}`, class: "quiet", "aria-label": `Correct ${word}` }),
      !practice && button("✕", () => screen.act({ remove: word }), { class: "quiet", "aria-label": `Remove ${word}` }),
    );
  }
}

/**
 * A one-line field that also takes a pasted table. What was typed comes back if it is not accepted.
 * @type {(id: string, label: string, text: string, verb: string, submit: (text: string) => Promise<boolean>) => HTMLElement}
 */
function entry(id, label, text, verb, submit) {
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = field.value;
    field.value = "";
    if (typed.trim() && !(await submit(typed))) field.value = typed;
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && send(event);
  const plain = { autocapitalize: "none", autocomplete: "off", spellcheck: "false", enterkeyhint: "send" };
  const field = h("textarea", { id, rows: 1, placeholder: label, "aria-label": label, onkeydown, ...plain }, text);
  return h("form", { class: "entry", onsubmit: send }, field, h("button", { id: `${id}-submit` }, verb));
}

/** @type {(reply: HuntReply) => string} */
const progress = ({ remaining }) =>
  remaining > 1 ? `About ${count(remaining, "word is", "words are")} still in the running.` : "Your guesses point to one word.";

/** @type {(reply: HuntReply) => HTMLElement | false} */
function modelNote({ model, own_model: own, better_model: better, standings, solved }) {
  if (own === null || standings.length === 0 || solved) return false;
  const unsure = own < 0.05 ? "is not the game's, so these are estimates" : "may or may not be the game's own";
  const offer = h("a", { href: "#/models" }, "Semantle's own model");
  return soft(`The model “${model}” ${own > 0.95 ? "seems to be the game's own" : unsure}. `, better && offer, better && " wins in about three guesses.");
}

/** @type {(reply: HuntReply) => HTMLElement | null} */
function answer({ advice }) {
  if (!advice) return null;
  if (!advice.guess) return soft("No word fits these clues.");
  const best = advice.candidates[0];
  const shown = advice.candidates.filter(({ probability }) => probability > best.probability / 1000).slice(0, 6);
  const rows = shown.map(({ word, probability }) => h("li", {}, h("span", {}, word), meter(probability), h("span", {}, percent(probability))));
  return stack(
    h("p", {}, "Try ", h("strong", { class: "big", id: "guess" }, advice.guess)),
    best?.word !== advice.guess && soft("It is not the likeliest word, but it should narrow the field most."),
    h("ol", { class: "candidates" }, ...rows),
  );
}
