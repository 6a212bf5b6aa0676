// The screen of a Connections board.

import { coachCard } from "./coach.js";
import { button, card, h, percent, row, soft, stack } from "./dom.js";
import { boardReview, reviewCard } from "./review.js";
import { GameScreen, announce } from "./screen.js";

/** @import { BoardAdvice, BoardReply } from "./types.d.ts" */

const RUNGS = 4;
const GROUP_SIZE = 4;
const VERDICTS = { correct: "Correct", "one away": "One away", wrong: "Wrong" };

/** @type {(reply: BoardReply) => boolean} */
const isOver = (reply) => reply.tiles.length === 0;

/** @type {(practice: boolean, left: AbortSignal) => Promise<void>} */
export async function openBoard(practice, left) {
  /** @type {GameScreen<BoardReply>} */
  const screen = new GameScreen("connections", practice, left, view);
  /** @type {string[]} */
  let chosen = [];
  if (screen.kept.saved || practice) await screen.send({});
  else location.replace("#/");

  /** @type {(tiles: string[]) => void} */
  function choose(tiles) {
    chosen = tiles;
    if (screen.reply) screen.reply.odds = null;
    screen.draw();
  }

  /** @type {(action: object) => Promise<void>} */
  async function play(action) {
    if (!(await screen.act(action))) return;
    announce(screen.reply?.saved.turns.at(-1)?.verdict ?? "");
    choose([]);
  }

  /** @type {(reply: BoardReply) => HTMLElement} */
  function view(reply) {
    chosen = chosen.filter((tile) => reply.tiles.includes(tile));
    const ending = reply.status === "won" ? "All four groups found" : "Out of mistakes";
    const coach = isOver(reply)
      ? card(reply.status === "won" ? "Solved" : "Game over", h("p", { class: "big" }, ending))
      : coachCard(screen, reply.hints, RUNGS, reply.advice && answer(reply.advice));
    return stack(
      screen.heading(isOver),
      h("div", { class: "columns" }, stack(boardCard(reply), history(reply)), stack(coach, graphCard(reply))),
      reply.saved.turns.length > 0 && reviewCard(screen, isOver(reply), reply.review && boardReview(reply.review)),
    );
  }

  /** @type {(name: string, at: number) => HTMLElement} */
  function tile(name, at) {
    const isChosen = chosen.includes(name);
    const toggle = () => choose(isChosen ? chosen.filter((other) => other !== name) : [...chosen, name].slice(0, GROUP_SIZE));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -GROUP_SIZE, ArrowDown: GROUP_SIZE }[event.key];
      if (!step) return;
      event.preventDefault();
      document.getElementById(`tile-${at + step}`)?.focus();
    };
    const letters = Math.max(...name.split(" ").map((word) => word.length));
    return button(name, toggle, { id: `tile-${at}`, "aria-pressed": String(isChosen), "--letters": letters, onkeydown });
  }

  /** @type {(reply: BoardReply) => HTMLElement} */
  function boardCard(reply) {
    const disabled = chosen.length < GROUP_SIZE;
    const found = reply.groups.map(({ title, tiles }) => h("div", { class: "found" }, h("strong", {}, title), tiles.join(", ")));
    const verdicts = Object.entries(VERDICTS).map(([verdict, label]) =>
      button(label, () => play({ record: { tiles: chosen, verdict } }), { disabled }),
    );
    const { odds } = reply;
    const controls = [
      soft(practice ? "Choose four tiles." : "Choose four tiles, then say what the game said."),
      row(
        ...(practice ? [button("Submit", () => play({ guess: chosen }), { class: "primary", disabled })] : verdicts),
        button("How likely?", () => screen.send({}, { odds: chosen }), { id: "odds", disabled }),
      ),
      odds && h("p", { class: "note", role: "status" }, `${percent(odds.correct)} correct, ${percent(odds.one_away)} one away, ${percent(odds.wrong)} wrong.`),
    ];
    return h(
      "section",
      { class: "card" },
      h("div", { class: "row spread" }, h("h2", {}, "The board"), soft(`Mistakes left: ${reply.mistakes_left}`)),
      h("div", { class: "board" }, ...found, ...reply.tiles.map(tile)),
      ...(isOver(reply) ? [] : controls),
    );
  }

  /** @type {(reply: BoardReply) => HTMLElement | false} */
  function history({ saved: { turns } }) {
    const rows = turns.map(({ tiles, verdict }, at) =>
      h(
        "li",
        {},
        h("span", { class: "word" }, tiles.join(", ")),
        h("strong", { class: "value" }, verdict),
        !practice && button("✕", () => screen.act({ remove: at }), { class: "quiet", "aria-label": `Remove guess ${at + 1}` }),
      ),
    );
    return rows.length > 0 && card("Your guesses", h("ol", { class: "guesses" }, ...rows));
  }

  /** @type {(advice: BoardAdvice) => HTMLElement} */
  function answer({ guess, probability, reason, solutions, red_herrings: herrings, win_chance: winChance }) {
    const groups = (solutions[0]?.groups ?? []).filter((group) => !group.found);
    const rows = groups.map((group) => h("li", {}, group.tiles.join(", "), soft(`${group.reason.text} · ${percent(group.probability)}`)));
    return stack(
      h("p", {}, "Try ", h("strong", { id: "guess" }, guess.join(", ")), reason && `: ${reason.text}.`),
      soft(`${percent(probability)} to be correct, and ${percent(winChance)} to win the board from here.`),
      row(button("Choose these tiles", () => choose(guess), { id: "choose" })),
      h("div", {}, h("h3", {}, "The likeliest solution"), h("ol", { class: "reasons" }, ...rows)),
      ...herrings.map(({ tile, seems_to_join: others }) => h("p", { class: "note" }, `Red herring: ${tile} only seems to go with ${others.join(", ")}.`)),
    );
  }

  /** @type {(reply: BoardReply) => HTMLElement} */
  function graphCard({ graph }) {
    // The server has escaped every tile, and an XML parser runs nothing.
    const picture = graph && new DOMParser().parseFromString(graph, "image/svg+xml").documentElement;
    const caption = "Tiles near in meaning are joined, and each shape marks a community. Wordplay does not show here.";
    return card(
      "Graph of meanings",
      picture ? h("figure", {}, picture, h("figcaption", {}, caption)) : soft("Which tiles lie close together. It may give a group away."),
      row(button(graph ? "Hide the graph" : "Show the graph", () => screen.send({ picture: !graph }), { id: "graph" })),
    );
  }
}
