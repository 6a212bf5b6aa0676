// The graph of a board's meanings. It is too wide for a phone's column, so it opens over the page, at full size.

import { fromSvg, h } from "../ui/dom.js";
import { draw } from "../ui/frame.js";
import { actions, card, soft } from "../ui/parts.js";
import { t } from "../ui/words.js";

/** @import { View } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { BoardReply } from "../types.d.ts" */

/** @type {(play: Play<BoardReply>) => () => View} */
export function graphCard(play) {
  let isOpen = false;
  const ontoggle = (/** @type {ToggleEvent} */ event) => {
    isOpen = event.newState === "open";
    draw();
  };
  const toggler = (/** @type {string} */ id, /** @type {string} */ label) => actions(h("button", { id, type: "button", popovertarget: "sheet" }, label));

  return () => {
    const reply = isOpen && play.aside({ picture: true });
    const picture = reply && reply.graph && h("div", { class: "pan", tabindex: 0, role: "group", "aria-label": t("graph.title") }, fromSvg(reply.graph));
    const caption = soft(t(picture ? "graph.caption" : "thinking"));
    const sheet = h("div", { id: "sheet", class: "card", popover: true, ontoggle }, picture, caption, toggler("undraw", t("graph.hide")));
    return card("graph", t("graph.title"), soft(t("graph.intro")), toggler("draw", t("graph.show")), sheet);
  };
}
