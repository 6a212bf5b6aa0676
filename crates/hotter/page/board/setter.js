// The report for a setter, who pasted a board with its answers.

import { h } from "../ui/dom.js";
import { card, folded, note, soft } from "../ui/parts.js";
import { chance, t } from "../ui/words.js";
import { redHerring } from "./advice.js";
import { band } from "./tiles.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { BoardReply } from "../types.d.ts" */

/** It stays folded, since a player may have pasted the answers without reading them. @type {(reply: BoardReply) => Child} */
export function setterCard({ check }) {
  if (!check) return null;
  const { groups, second_solutions: others, red_herrings: herrings, difficulty, won, mistakes, unknown_tiles: unknown } = check;
  const bands = groups.map(({ title, tiles, colour, probability }) =>
    band(colour, h("strong", { lang: "en" }, title), h("span", { lang: "en" }, tiles.join(", ")), h("span", {}, t("setter.seen", { chance: chance(probability) }))),
  );
  const solutions = others.map((other) => note(other.groups.map(({ tiles, reason }) => `${tiles.join(", ")} (${reason.text})`).join("; ")));
  const outcome = !won ? t("setter.lost") : mistakes === 0 ? t("setter.perfect") : t("setter.won", { count: mistakes });
  const report = [
    h("p", {}, h("strong", {}, t(`setter.${difficulty.replace(" ", "_")}`)), " ", outcome),
    unknown.length > 0 && soft(t("setter.unknown", { tiles: unknown.join(", ") })),
    h("h3", {}, t("setter.colours")),
    h("div", { class: "board" }, ...bands),
    h("h3", {}, t("setter.second")),
    ...(solutions.length > 0 ? solutions : [soft(t("setter.none"))]),
    h("h3", {}, t("setter.herrings")),
    ...(herrings.length > 0 ? herrings.map(redHerring) : [soft(t("setter.none"))]),
  ];
  return card("setter", t("setter.title"), folded("report", t("setter.open"), ...report));
}
