// The ladder of hints, and the answer behind its button.

import { button, card, h, row, soft } from "./dom.js";
import { announce } from "./screen.js";

/** @import { GameScreen } from "./screen.js" */
/** @import { Hint } from "./types.d.ts" */

/**
 * @param {GameScreen<any>} screen
 * @param {Hint[]} hints
 * @param {number} rungs
 * @param {HTMLElement | null} answer
 */
export function coachCard(screen, hints, rungs, answer) {
  const given = screen.kept.hints ?? 0;
  const ask = async () => {
    if (await screen.send({ hints: given + 1 })) announce(screen.reply.hints.at(-1)?.text ?? "");
  };
  const label = given === 0 ? "Give me a hint" : `A stronger hint (${given + 1} of ${rungs})`;
  return card(
    "Coach",
    given === 0 && !answer && soft("Nothing is given away until you ask. Each hint says a little more."),
    hints.length > 0 && h("ol", { class: "hints" }, ...hints.map((hint) => h("li", {}, h("span", {}, hint.text)))),
    row(
      given < rungs && button(label, ask, { id: "hint", class: "primary" }),
      button(answer ? "Hide the answer" : "Show the answer", () => screen.send({ advice: !answer }), { id: "reveal" }),
    ),
    answer && h("div", { class: "stack answer", id: "answer" }, answer),
  );
}
