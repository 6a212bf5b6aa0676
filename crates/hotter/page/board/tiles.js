// The board itself: its tiles, the groups found, and which tiles are chosen.

import { focus, h } from "../ui/dom.js";
import { draw } from "../ui/frame.js";
import { button, fitted } from "../ui/parts.js";
import { t } from "../ui/words.js";

/** @import { View } from "../ui/dom.js" */
/** @import { BoardReply, Colour, Verdict } from "../types.d.ts" */

export const GROUP_SIZE = 4;
/** @type {Colour[]} */
const COLOURS = ["yellow", "green", "blue", "purple"];
/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -GROUP_SIZE, ArrowDown: GROUP_SIZE };

/** @type {(verdict: Verdict) => string} */
export const verdictName = (verdict) => t(`verdict.${verdict.replace(" ", "_")}`);

export class Selection {
  /** @type {string[]} */
  tiles = [];
  /** Whether the player wants these tiles' odds, and what might link them. A change of tiles withdraws both. */
  isAskedAbout = false;
  isExplained = false;

  /** @param {string[]} tiles */
  set(tiles) {
    this.tiles = tiles;
    this.isAskedAbout = this.isExplained = false;
    draw();
  }

  /** @param {string} tile */
  toggle(tile) {
    if (this.tiles.includes(tile)) this.set(this.tiles.filter((other) => other !== tile));
    else if (this.tiles.length < GROUP_SIZE) this.set([...this.tiles, tile]);
  }

  /** @param {string[]} inPlay */
  keepOnly(inPlay) {
    this.tiles = this.tiles.filter((tile) => inPlay.includes(tile));
  }

  ask() {
    this.isAskedAbout = true;
    draw();
  }

  explain() {
    this.isExplained = true;
    draw();
  }
}

/** @type {(views: View[], size: number, name: string) => View[]} */
const wrapEvery = (views, size, name) =>
  Array.from({ length: Math.ceil(views.length / size) }, (_, at) => h("div", { class: name }, ...views.slice(at * size, (at + 1) * size)));

/** @type {(reply: BoardReply, selection: Selection) => View} */
export function grid({ groups, tiles }, selection) {
  const buttons = tiles.map((name, at) => {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!(event.key in ARROW_STEPS)) return;
      event.preventDefault();
      focus(`tile-${at + ARROW_STEPS[event.key]}`);
    };
    const isChosen = String(selection.tiles.includes(name));
    return button(name, () => selection.toggle(name), { id: `tile-${at}`, class: "tile", ...fitted(name, "en"), "aria-pressed": isChosen, onkeydown });
  });
  // A row that is too narrow for its words breaks between its two pairs, never inside a word.
  return h("div", { class: "board" }, ...groups.map(foundGroup), ...wrapEvery(wrapEvery(buttons, 2, "pair"), 2, "line"));
}

/** @type {(group: BoardReply["groups"][number]) => View} */
function foundGroup({ title, is_title_ours: isOurs, colour, tiles }) {
  const heading = isOurs ? h("em", {}, t("board.our_title", { title })) : h("strong", { lang: "en" }, title);
  return band(colour, title && heading, h("span", { lang: "en" }, tiles.join(", ")));
}

/** A group in its colour. @type {(colour: Colour | null | undefined, ...children: import("../ui/dom.js").Child[]) => View} */
export const band = (colour, ...children) =>
  h("div", { class: "found", "data-colour": colour ?? undefined }, colour && h("span", { class: "unseen" }, t(`colour.${colour}`)), ...children);

/** A button for each colour that no found group has. @type {(taken: BoardReply["groups"], choose: (colour: Colour) => unknown, chosen?: Colour) => View} */
export function swatches(taken, choose, chosen) {
  const swatch = (/** @type {Colour} */ colour) => {
    const name = t(`colour.${colour}`);
    const attributes = { key: colour, class: "swatch", "data-colour": colour, "aria-label": name, title: name, "aria-pressed": String(colour === chosen) };
    return button("", () => choose(colour), attributes);
  };
  const free = COLOURS.filter((colour) => taken.every((group) => group.colour !== colour));
  return h("div", { class: "swatches" }, ...free.map(swatch));
}
