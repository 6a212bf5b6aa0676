// The word to try next, with all that a player does with it on the way to the game and back.

import { GAMES } from "../games.js";
import { h } from "../ui/dom.js";
import { copy } from "../ui/frame.js";
import { actions, button, entry, fitted, folded, once, soft, stack } from "../ui/parts.js";
import { chance, t } from "../ui/words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { Action, HuntReply } from "../types.d.ts" */

const CANDIDATES_SHOWN = 6;

/** @type {(play: Play<HuntReply>, reply: HuntReply, turn: (action: Action) => Promise<boolean>) => Child} */
export function suggestion(play, { advice, practice, language }, turn) {
  if (!advice) return null;
  const { guess: word, probability, candidates } = advice;
  if (!word) return soft(t("hunt.nothing_fits"));

  const { keypad, value = "" } = GAMES[play.record.game];
  const field = { id: "value", label: t("hunt.value_label", { word }), placeholder: t("hunt.like", { example: value }), verb: t("hunt.add"), keypad };
  const enter = (/** @type {string} */ text) => turn({ paste: text.startsWith(`${word} `) ? text : `${word} ${text}` });
  // A refusal costs no turn, so the next suggestion is shown at once.
  const refuse = () => play.move({ action: { refuse: word } });
  const controls = practice
    ? [actions(button(t("hunt.guess_it"), once(() => turn({ guess: word })), { id: "take", class: "primary" }))]
    : [
        actions(
          button(t("copy"), () => copy(word, t("hunt.copied", { word })), { id: "copy", class: "primary" }),
          button(t("hunt.refuse"), once(refuse), { id: "refuse" }),
        ),
        h("div", { class: "field" }, soft(field.label), entry(field, enter)),
      ];
  const lines = candidates.slice(0, CANDIDATES_SHOWN).map(({ word, probability }) => {
    const name = h("span", { class: "word", ...fitted(word, language) }, word);
    return h("li", { class: "heat", "--warmth": probability }, name, h("span", { class: "value" }, chance(probability)));
  });
  return stack(
    h(
      "div",
      {},
      h("p", {}, t("coach.try"), " ", h("strong", { id: "guess", class: "big", ...fitted(word, language) }, word)),
      soft(t("hunt.chance", { chance: chance(probability) }), " ", candidates[0]?.word !== word && t("hunt.narrows")),
    ),
    ...controls,
    folded("candidates", t("hunt.candidates"), h("ol", { class: "guesses" }, ...lines)),
  );
}
