// The ladder of hints, and the answer behind its button.

import { h } from "../ui/dom.js";
import { announce } from "../ui/frame.js";
import { actions, button, card, checkbox, once, soft } from "../ui/parts.js";
import { t } from "../ui/words.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { Reply } from "../types.d.ts" */
/** @import { Play } from "./play.js" */

/**
 * @param {Play<any>} play
 * @param {{ answer: Child, subject?: Child, questions?: Child, lang?: string }} parts `lang` is that of the hints, if not the page's.
 * @returns {View}
 */
export function coachCard(play, { answer, subject, questions, lang }) {
  const { hints, rungs } = /** @type {Reply} */ (play.reply);
  const next = hints.length + 1;
  const climb = async () => {
    if (await play.change((record) => ({ ...record, hints: next }))) announce(play.reply.hints.at(-1)?.text ?? "");
  };
  const label = next === 1 ? t("coach.hint") : next < rungs ? t("coach.stronger", { next, rungs }) : t("coach.last");
  const reveal = () => play.change((record) => ({ ...record, advice: !answer }));
  const keeping = checkbox("keep", t("coach.keep"), Boolean(play.record.keepsAdvice), (keepsAdvice) => play.prefer({ keepsAdvice }));
  return card(
    "coach",
    t("coach.title"),
    subject,
    next === 1 && !answer && soft(t("coach.intro")),
    next > 1 && h("ol", { class: "hints", lang }, ...hints.map((hint) => h("li", {}, h("span", {}, hint.text)))),
    actions(
      next <= rungs && button(label, once(climb), { id: "hint", class: next < rungs && !answer && "primary" }),
      button(t(answer ? "coach.hide" : "coach.show"), reveal, { id: "reveal" }),
    ),
    answer && h("div", { id: "answer", class: "stack divided" }, answer, keeping),
    questions,
  );
}
