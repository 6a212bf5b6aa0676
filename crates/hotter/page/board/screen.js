// The screen of a Connections board.

import { coachCard } from "../game/coach.js";
import { reviewCard } from "../game/review.js";
import { gameScreen, practiceCard } from "../game/screen.js";
import { h } from "../ui/dom.js";
import { announce, notify } from "../ui/frame.js";
import { actions, button, card, iconButton, note, once, soft } from "../ui/parts.js";
import { chance, t } from "../ui/words.js";
import { answer, subject, topics } from "./advice.js";
import { graphCard } from "./graph.js";
import { setterCard } from "./setter.js";
import { GROUP_SIZE, Selection, grid, swatches, verdictName } from "./tiles.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { Action, BoardReply, Screen, Verdict } from "../types.d.ts" */

/** @type {Verdict[]} */
const VERDICTS = ["correct", "one away", "wrong"];

/** @type {(play: Play<BoardReply>) => Screen} */
export function boardScreen(play) {
  const selection = new Selection();
  const graph = graphCard(play);

  /** @type {(action: Action) => Promise<void>} */
  async function submit(action) {
    const { tiles } = selection;
    selection.set([]);
    if (!(await play.turn(action))) return selection.set(tiles);
    const verdict = play.reply?.latest?.verdict;
    if (play.reply?.repeated) notify(t("board.repeated"));
    else if (verdict) announce(verdictName(verdict));
  }

  /** @type {(reply: BoardReply) => View} */
  function body(reply) {
    selection.keepOnly(reply.tiles);
    const isOver = reply.tiles.length === 0;
    // A pasted board can be played on after its fourth mistake, but only once the player has said so.
    const isHalted = reply.status === "lost" && !isOver && !play.record.goesOn;
    const parts = { answer: answer(play, reply, selection), subject: subject(play), questions: topics(play, reply, selection), lang: "en" };
    const coach = isOver ? ending(reply) : coachCard(play, parts);
    const review = reply.turns.length > 0 && reviewCard(play, isOver, describeReview);
    const unknown = !isOver && reply.unknown_tiles.length > 0 && note(t("board.unknown", { tiles: reply.unknown_tiles.join(", ") }));
    const mistakes = reply.status === "lost" ? t("board.no_mistakes") : t("board.mistakes", { count: reply.mistakes_left });
    return h(
      "div",
      { class: "columns under" },
      h(
        "div",
        { class: "column" },
        h("section", { id: "board", class: "stack", "aria-label": t("board.title") }, grid(reply, selection), !isOver && h("p", { class: "mistakes soft" }, mistakes)),
        !isOver && h("section", { class: "dock", "aria-label": t("game.next") }, ...(isHalted ? loss() : controls(reply))),
        turnsCard(reply),
      ),
      h("div", { class: "column" }, setterCard(reply), coach, unknown, practiceCard(play), graph(), review),
    );
  }

  function loss() {
    const goOn = () => play.prefer({ goesOn: true });
    return [h("p", { role: "alert" }, t("board.lost")), actions(button(t("board.go_on"), once(goOn), { id: "go-on", class: "primary" }))];
  }

  /** @type {(reply: BoardReply) => Child[]} */
  function controls(reply) {
    const { tiles } = selection;
    const off = tiles.length < GROUP_SIZE;
    const buttons = reply.practice
      ? [button(t("board.submit"), () => submit({ guess: tiles }), { id: "submit", class: "primary", off })]
      : VERDICTS.map((verdict) => button(verdictName(verdict), () => submit({ record: { tiles, verdict } }), { key: verdict, off }));
    return [h("div", { class: "status", role: "status" }, off ? latest(reply) : odds()), h("div", { class: "row actions verdicts" }, ...buttons)];
  }

  /** @type {(reply: BoardReply) => Child} */
  function latest({ turns, groups, practice }) {
    const turn = turns.at(-1);
    if (!turn) return soft(t(practice ? "board.choose_practice" : "board.choose"));
    const lacksColour = turn.verdict === "correct" && groups.some(({ tiles, colour }) => !colour && tiles.includes(turn.tiles[0]));
    if (!lacksColour) return h("p", { id: "latest" }, h("strong", {}, verdictName(turn.verdict)), " ", h("span", { class: "soft", lang: "en" }, turn.tiles.join(", ")));
    const colours = swatches(groups, (colour) => play.move({ action: { record: { tiles: turn.tiles, verdict: "correct", colour } } }));
    return h("div", { id: "latest", class: "row spread" }, h("p", {}, h("strong", {}, verdictName(turn.verdict)), " ", h("span", { class: "soft" }, t("board.which_colour"))), colours);
  }

  function odds() {
    if (!selection.isAskedAbout) return actions(button(t("board.how_likely"), () => selection.ask(), { id: "ask", class: "plain" }));
    const { tiles } = selection;
    const reply = play.aside({ odds: tiles });
    if (!reply?.odds) return soft(t("thinking"));
    const { correct, one_away: near, wrong } = reply.odds;
    return h("p", { id: "odds" }, t("board.odds", { correct: chance(correct), near: chance(near), wrong: chance(wrong) }));
  }

  /** @type {(reply: BoardReply) => Child} */
  function turnsCard({ turns, practice }) {
    const remove = async (/** @type {number} */ at) => {
      // A turn is named by its place in the list, which is only sure while nothing else has changed it.
      if (!play.isCurrent) await play.refresh();
      else if (await play.turn({ remove: at })) notify(t("board.removed"), { label: t("undo"), act: () => play.undo() });
    };
    const lines = turns.map(({ tiles, verdict }, at) =>
      h(
        "li",
        { key: tiles.join() },
        h("p", {}, h("strong", {}, verdictName(verdict)), " ", h("span", { class: "soft", lang: "en" }, tiles.join(", "))),
        !practice && iconButton("close", t("board.remove", { number: at + 1 }), once(() => remove(at))),
      ),
    );
    return lines.length > 0 && card("turns", t("guesses", { count: lines.length }), h("ol", { class: "turns" }, ...lines));
  }

  return gameScreen(play, body, () => []);
}

/** @type {(reply: BoardReply) => View} */
function ending({ status, practice }) {
  if (status === "won") return card("ending", t("board.won"), soft(t("board.cleared")));
  return practice ? card("ending", t("board.over"), soft(t("board.revealed"))) : card("ending", t("board.cleared"), soft(t("board.cleared_late")));
}

/** @type {(review: NonNullable<BoardReply["review"]>) => import("../game/review.js").Account} */
const describeReview = ({ summary, turns }) => ({
  summary,
  lang: "en",
  legend: t("board.legend"),
  steps: turns.map(({ guess, verdict, probability, solver_guess: solver }) => ({
    guess: guess.join(", "),
    figure: `${verdictName(verdict)} · ${chance(probability)}`,
    details: [solver.join() !== guess.join() && t("review.solver", { guess: solver.join(", ") })],
  })),
});
