// What the coach says of a board, and what it can be asked about.

import { h } from "../ui/dom.js";
import { actions, button, checkbox, folded, iconButton, note, soft, stack } from "../ui/parts.js";
import { chance, t } from "../ui/words.js";
import { GROUP_SIZE, band, swatches } from "./tiles.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { BoardReply, RedHerring, About } from "../types.d.ts" */
/** @import { Selection } from "./tiles.js" */

/** @type {(play: Play<BoardReply>, reply: BoardReply, selection: Selection) => Child} */
export function answer(play, { advice }, selection) {
  if (!advice) return null;
  const { guess, probability, reason, solutions, red_herrings: herrings, win_chance: win } = advice;
  const groups = (solutions[0]?.groups ?? []).filter((group) => !group.found);
  const bands = groups.map(({ colour, tiles, reason, probability }) =>
    band(colour, h("strong", { lang: "en" }, tiles.join(", ")), h("span", {}, `${reason.text} · ${chance(probability)}`)),
  );
  return stack(
    h("p", {}, t("coach.try"), " ", h("strong", { id: "guess", lang: "en" }, guess.join(", ")), reason && h("span", { lang: "en" }, `: ${reason.text}.`)),
    soft(t("board.chances", { correct: chance(probability), win: chance(win) })),
    actions(button(t("board.choose_these"), () => selection.set(guess), { id: "choose", class: "primary" })),
    folded("solution", t("board.solution"), soft(t("board.colours_guessed")), h("div", { class: "board" }, ...bands), ...herrings.map(redHerring)),
    checkbox("purple", t("board.purple_first"), Boolean(play.record.purpleFirst), (purpleFirst) => play.prefer({ purpleFirst })),
  );
}

/** @type {(herring: RedHerring) => View} */
export const redHerring = ({ tile, seems_to_join: others, reason }) => note(t("board.herring", { tile, others: others.join(", "), reason: reason.text }));

/** @type {(play: Play<BoardReply>, about?: About) => Promise<boolean>} */
const turnHints = (play, about) => play.change((record) => ({ ...record, about, hints: about ? 1 : 0 }));

/** Names what the hints are about, if the player has asked about something. @type {(play: Play<BoardReply>) => Child} */
export function subject(play) {
  const { about } = play.record;
  if (!about) return null;
  const name = "colour" in about ? t(`colour.${about.colour}`) : "tile" in about ? about.tile : "";
  return h("div", { id: "subject", class: "row spread" }, h("h3", {}, t("board.subject", { name })), iconButton("close", t("board.any_group"), () => turnHints(play)));
}

/** Turns the hints to one colour, or to the tiles that are chosen. @type {(play: Play<BoardReply>, reply: BoardReply, selection: Selection) => View} */
export function topics(play, { groups }, selection) {
  const { about } = play.record;
  const asked = about && "colour" in about ? about.colour : undefined;
  const colours = swatches(groups, (colour) => turnHints(play, colour === asked ? undefined : { colour }), asked);

  const { tiles } = selection;
  const [tile] = tiles;
  const explained = selection.isExplained && tiles.length === GROUP_SIZE && play.aside({ about: { tiles }, hints: 1 });
  const question =
    tiles.length === 1
      ? button(t("board.about_tile", { tile }), () => turnHints(play, { tile }), { id: "about" })
      : tiles.length === GROUP_SIZE && button(t("board.why"), () => selection.explain(), { id: "why" });
  return h(
    "div",
    { id: "topics", class: "stack divided" },
    h("div", { class: "row spread", role: "group", "aria-label": t("board.about_colour") }, soft(t("board.about_colour")), colours),
    question ? actions(question) : soft(t("board.about_tiles")),
    h("div", { class: "stack", role: "status", lang: "en" }, explained && explained.hints[0] && note(explained.hints[0].text)),
  );
}
