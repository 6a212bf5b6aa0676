// Looking back on a game.

import { h } from "../ui/dom.js";
import { draw } from "../ui/frame.js";
import { actions, button, card, fitted, folded, soft } from "../ui/parts.js";
import { t } from "../ui/words.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { Reply } from "../types.d.ts" */
/** @import { Play } from "./play.js" */
/** @typedef {{ guess: string, figure: string, details: (string | false | null)[] }} Step */
/** @typedef {{ summary: string[], legend: string, steps: Step[], lang?: string }} Account */

/**
 * @template {Reply} R
 * @param {Play<R>} play
 * @param {boolean} isOver
 * @param {(review: NonNullable<R["review"]>) => Account} describe
 */
export function reviewCard(play, isOver, describe) {
  const review = play.isReviewing && play.aside({ review: true })?.review;
  const toggle = () => {
    play.isReviewing = !play.isReviewing;
    draw();
  };
  const intro = play.isReviewing ? t("review.waiting") : t(isOver ? "review.intro" : "review.intro_unfinished");
  return card(
    "review",
    t("review.title"),
    h("div", { class: "stack", "aria-live": "polite" }, ...(review ? account(describe(review)) : [soft(intro)])),
    actions(button(t(play.isReviewing ? "review.hide" : "review.show"), toggle, { id: "look-back" })),
  );
}

/** @type {(account: Account) => Child[]} */
function account({ summary, legend, steps, lang }) {
  const line = (/** @type {Step} */ { guess, figure, details }) =>
    h("li", {}, h("strong", fitted(guess), guess), h("span", { class: "value" }, figure), soft(details.filter(Boolean).join(" · ")));
  return [
    h("ul", { class: "summary", lang }, ...summary.map((sentence) => h("li", {}, sentence))),
    steps.length > 0 && folded("steps", t("review.steps"), soft(legend), h("ol", { class: "lines" }, ...steps.map(line))),
  ];
}
