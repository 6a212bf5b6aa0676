// How far the search has come, in words and pictures.

import { h } from "../ui/dom.js";
import { card, soft } from "../ui/parts.js";
import { t } from "../ui/words.js";
import { mapFigure, narrowingFigure } from "./pictures.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { HuntReply } from "../types.d.ts" */

/** How near to 0 or 1 the chance that the model is the game's own must be for the page to say which. */
const DOUBT = 0.05;

/** @type {(play: Play<HuntReply>) => (reply: HuntReply) => Child} */
export function searchCard(play) {
  /** Pictures come apart, so that advice never waits for them, and the last stay up meanwhile. @type {HuntReply | null} */
  let pictured = null;

  return (reply) => {
    if (reply.count === 0) return null;
    pictured = play.aside({ picture: true }) ?? pictured;
    const isOver = Boolean(reply.solved ?? reply.practice?.is_over);
    const { map, narrowing } = pictured ?? {};
    const room = measure();
    return card(
      "search",
      t("search.title"),
      !isOver && h("p", { id: "progress" }, reply.remaining > 1 ? t("search.remaining", { count: reply.remaining }) : t("search.one_left")),
      h("div", { id: "pictures", class: "stack" }, room && map && mapFigure(map, room), room && narrowing && narrowingFigure(narrowing, room)),
      !isOver && !reply.practice && modelNote(reply),
    );
  };
}

/** Pictures are drawn at their real size, so that their text is as large as the player wants. */
function measure() {
  const element = document.getElementById("pictures");
  return element && { width: element.clientWidth, em: parseFloat(getComputedStyle(element).fontSize) };
}

/** @type {(reply: HuntReply) => Child} */
function modelNote({ own_model: own, offer }) {
  if (own === null) return null;
  if (own > 1 - DOUBT) return soft(t("search.own_model"));
  return h("div", { class: "stack" }, soft(t(own < DOUBT ? "search.other_model" : "search.unsure_model")), offer && h("a", { class: "button", href: "#/models" }, t("search.offer")));
}
