// Looking back on a game.

import { button, card, count, h, percent, row, soft } from "./dom.js";

/** @import { GameScreen } from "./screen.js" */
/** @import { BoardReview, HuntReview } from "./types.d.ts" */

/** @type {(number: number, digits: number) => string} */
const signed = (number, digits) => (number < 0 ? "−" : "+") + Math.abs(number).toFixed(digits);

/** @type {(value: string, label: string) => HTMLElement} */
const figure = (value, label) => h("div", {}, h("p", { class: "big" }, value), soft(label));

/**
 * @param {{ skill: number, findable_after: number | null }} review
 * @param {HTMLElement} luck
 * @param {string[]} heading
 * @param {string[][]} rows
 */
function report({ skill, findable_after: after }, luck, heading, rows) {
  const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  const table = h("table", {}, h("thead", {}, line("th", heading)), h("tbody", {}, ...rows.map((r) => line("td", r))));
  const findable =
    after === null
      ? figure("Not yet", "clear when the answer became findable")
      : figure(count(after, "guess", "guesses"), "until the answer was the likeliest");
  return [
    h("div", { class: "figures" }, figure(`${Math.round(100 * skill)}%`, "skill, beside the solver's choices"), luck, findable),
    h("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": "Each guess" }, table),
  ];
}

/** @type {(review: HuntReview) => HTMLElement[]} */
export const huntReview = (review) => [
  h("p", {}, review.confirmed ? "The secret was " : "This takes the secret to be ", h("strong", {}, review.secret), "."),
  ...report(
    review,
    figure(`${signed(review.luck, 1)} bits`, "of luck"),
    ["Guess", "Bits", "Expected", "Words left", "Secret's rank", "The solver's choice"],
    review.steps.map((step) => [
      step.clue.word,
      signed(step.bits, 1),
      step.expected_bits.toFixed(1),
      step.remaining.toLocaleString("en"),
      step.secret_rank.toLocaleString("en"),
      step.solver_guess ?? "",
    ]),
  ),
];

/** @type {(review: BoardReview) => HTMLElement[]} */
export const boardReview = (review) =>
  report(
    review,
    figure(`${signed(100 * review.luck, 0)} points`, "of luck in your chance to win"),
    ["Guess", "Verdict", "Chance", "Bits", "The solver's choice"],
    review.turns.map((turn) => [
      turn.guess.join(", "),
      turn.verdict,
      percent(turn.probability),
      turn.bits.toFixed(1),
      turn.solver_guess.join() === turn.guess.join() ? "the same" : turn.solver_guess.join(", "),
    ]),
  );

/** @type {(screen: GameScreen<any>, isOver: boolean, content: HTMLElement[] | null) => HTMLElement} */
export const reviewCard = (screen, isOver, content) =>
  card(
    "Review",
    ...(content ?? [soft("What each guess taught, and how much was skill.", !isOver && " It gives the answer away.")]),
    row(button(content ? "Hide the review" : "Review the game", () => screen.send({ review: !content }), { id: "review" })),
  );
