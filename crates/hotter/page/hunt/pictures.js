// Drawing the search.

import { h } from "../ui/dom.js";
import { number, t } from "../ui/words.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { HuntReply, Spot } from "../types.d.ts" */
/** @typedef {{ width: number, em: number }} Room The width to fill and the size of text, in pixels. */

const MAX_LABELS = 14;
/** In ems. */
const [LETTER_WIDTH, LINE_HEIGHT, LABEL_GAP] = [0.6, 1.2, 0.9];

/** @type {(name: string, label: string, width: number, height: number, ...children: Child[]) => View} */
const picture = (name, label, width, height, ...children) =>
  h("svg", { class: name, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, ...children);

/** @type {(map: NonNullable<HuntReply["map"]>, room: Room) => View} */
export function mapFigure({ guesses, cloud, secret }, { width, em }) {
  const [height, margin] = [Math.round(0.72 * width), 26];
  const at = (/** @type {Spot} */ { x, y }) => ({ cx: margin + x * (width - 2 * margin), cy: margin + y * (height - 2 * margin) });
  const others = guesses.filter(({ word }) => word !== secret?.word);

  // The hottest are labelled first, and a label that would cover another is left to its tooltip.
  /** @type {{ left: number, right: number, cy: number }[]} */
  const taken = [];
  const labels = (secret ? [secret, ...others] : others).map((spot) => {
    const { cx, cy } = at(spot);
    const [length, gap] = [LETTER_WIDTH * em * spot.word.length, LABEL_GAP * em];
    const isOnLeft = cx + gap + length > width;
    const [left, right] = isOnLeft ? [cx - gap - length, cx + gap] : [cx - gap, cx + gap + length];
    const covers = taken.some((box) => left < box.right && box.left < right && Math.abs(box.cy - cy) < LINE_HEIGHT * em);
    if (covers || left < 0 || taken.length >= MAX_LABELS) return null;
    taken.push({ left, right, cy });
    return h("text", { class: spot === secret && "secret", x: isOnLeft ? cx - gap : cx + gap, y: cy, "text-anchor": isOnLeft ? "end" : "start" }, spot.word);
  });

  const marks = [
    ...cloud.map((spot) => h("circle", { class: "cloud", ...at(spot), r: 6 + 26 * Math.sqrt(spot.weight) })),
    ...others.map((spot) => h("circle", { class: "guess", ...at(spot), r: 1.5 + 3 * spot.weight }, h("title", {}, spot.word))),
    secret ? h("circle", { class: "secret", ...at(secret), r: 8 }) : others.length > 0 && h("circle", { class: "best", ...at(others[0]), r: 7.5 }),
  ];
  const caption = t(secret ? "search.map_finished" : "search.map");
  return h("figure", { key: "map" }, picture("map", t("search.map_label"), width, height, ...marks, ...labels), h("figcaption", {}, caption));
}

/** @type {(points: [number, number][], room: Room) => Child} */
export function narrowingFigure(points, { width, em }) {
  if (points.length < 2) return null;
  const [[, first], [turns, last]] = [points[0], points[points.length - 1]];
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...points.map(([, words]) => words)))));
  const [left, right, top] = [LETTER_WIDTH * em * (number(10 ** decades).length + 1), width - em / 2, em];
  const floor = top + decades * 1.4 * em;
  const x = (/** @type {number} */ turn) => left + ((right - left) * turn) / turns;
  const y = (/** @type {number} */ words) => floor - ((floor - top) * Math.log10(Math.max(words, 1))) / decades;
  const grid = Array.from({ length: decades + 1 }, (_, power) => 10 ** power).flatMap((words) => [
    h("line", { x1: left, x2: right, y1: y(words), y2: y(words) }),
    h("text", { x: left - em / 2, y: y(words), "text-anchor": "end" }, number(words)),
  ]);
  const marks = [
    h("polyline", { points: points.map(([turn, words]) => `${x(turn)},${y(words)}`).join(" ") }),
    ...points.map(([turn, words]) => h("circle", { cx: x(turn), cy: y(words), r: 3 })),
    h("text", { x: right, y: floor + 1.2 * em, "text-anchor": "end" }, t("guesses", { count: turns })),
  ];
  const chart = picture("narrowing", t("search.narrowing_label", { first, last }), width, floor + 2 * em, ...grid, ...marks);
  return h("figure", { key: "narrowing" }, chart, h("figcaption", {}, t("search.narrowing")));
}
