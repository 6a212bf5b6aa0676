// The player's guesses, hottest first, each of which can be corrected or removed.

import { focus, h } from "../ui/dom.js";
import { draw, notify } from "../ui/frame.js";
import { actions, button, card, entry, fitted, iconButton, once, soft } from "../ui/parts.js";
import { t } from "../ui/words.js";

/** @import { Attributes, Child, View } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { HuntReply, Standing } from "../types.d.ts" */

/** More than these are folded away, so that what follows the list stays in reach. */
const ROWS_SHOWN = 15;

/** Fills an element further, and with a hotter colour, for a warmer guess. @type {(guess: { warmth: number }) => Attributes} */
export const heat = ({ warmth }) => ({ class: "heat", "--warmth": warmth });

/** @type {(guess: Standing) => string} */
export const valueOf = ({ refused, shown }) => (refused ? t("hunt.refused") : shown);

/** @type {(play: Play<HuntReply>) => (reply: HuntReply) => Child} */
export function guessList(play) {
  /** The word whose row is being corrected. */
  let editing = "";
  let showsAll = false;

  /** @type {(word: string) => void} */
  function edit(word) {
    const before = editing;
    editing = word;
    draw();
    focus(word ? "amend" : `correct-${before}`);
  }

  /** @type {(word: string) => Promise<void>} */
  async function remove(word) {
    if (await play.turn({ remove: word })) notify(t("hunt.removed", { word }), { label: t("undo"), act: () => play.undo() });
  }

  /** @type {(standing: Standing) => View} */
  function editor({ word, value }) {
    const amend = async (/** @type {string} */ text) => {
      const isAccepted = await play.turn({ amend: { word, text } });
      if (isAccepted && editing === word) edit("");
      return isAccepted;
    };
    const field = entry({ id: "amend", label: t("hunt.correct", { word }), text: `${word} ${value}`, verb: t("hunt.save") }, amend);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Escape" && edit(""));
    return h("li", { key: `editing ${word}`, class: "editing", onkeydown }, field, iconButton("close", t("cancel"), () => edit("")));
  }

  /** @type {(standing: Standing, reply: HuntReply) => View} */
  function line(standing, { practice, language }) {
    const { word, refused } = standing;
    const name = h(refused ? "s" : "span", { class: "word", ...fitted(word, language) }, word);
    return h(
      "li",
      { key: `guess ${word}`, "aria-current": word === play.record.summary?.latest && "true" },
      h("div", heat(standing), name, h("span", { class: "value" }, valueOf(standing))),
      !practice && iconButton("edit", t("hunt.correct", { word }), () => edit(word), { id: `correct-${word}` }),
      !practice && iconButton("close", t("hunt.remove", { word }), once(() => remove(word))),
    );
  }

  function toggleAll() {
    showsAll = !showsAll;
    draw();
  }

  return (reply) => {
    const { standings, count, practice } = reply;
    const scores = practice?.banner.map(({ rank, score }) => `#${rank}\u00a0${score.toFixed(2)}`).join(", ");
    const banner = scores && soft(t("hunt.banner", { scores }));
    if (standings.length === 0) return banner;
    const shown = showsAll ? standings : standings.slice(0, ROWS_SHOWN);
    const label = showsAll ? t("show_fewer") : t("show_all", { count: standings.length });
    return card(
      "guesses",
      t("guesses", { count }),
      h("ol", { class: "guesses" }, ...shown.map((standing) => (standing.word === editing ? editor(standing) : line(standing, reply)))),
      standings.length > ROWS_SHOWN && actions(button(label, toggleAll, { id: "all" })),
      banner,
    );
  };
}
