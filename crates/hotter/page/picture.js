// Drawing the search.

import { count, h, svg } from "./dom.js";

/** @import { Spot } from "./types.d.ts" */

const WIDTH = 420;
const LETTER_WIDTH = 7.5;
const LINE_HEIGHT = 15;

/** @type {(map: { guesses: Spot[], cloud: Spot[] }) => HTMLElement} */
export function mapFigure({ guesses, cloud }) {
  const [height, margin] = [290, 36];
  const at = (/** @type {Spot} */ { x, y }) => ({ cx: margin + x * (WIDTH - 2 * margin), cy: margin + y * (height - 2 * margin) });

  // The hottest guesses are labelled first, and a label that would cover another is left to its tooltip.
  /** @type {{ left: number, right: number, cy: number }[]} */
  const taken = [];
  const labels = guesses.map((guess) => {
    const { cx, cy } = at(guess);
    const width = LETTER_WIDTH * guess.word.length;
    const onLeft = cx + 10 + width > WIDTH;
    const left = onLeft ? cx - 10 - width : cx + 10;
    const covers = taken.some((box) => left < box.right && box.left < left + width && Math.abs(box.cy - cy) < LINE_HEIGHT);
    if (covers || taken.length >= 14) return null;
    taken.push({ left: left - 14, right: left + width + 14, cy });
    return svg("text", { x: onLeft ? cx - 10 : cx + 10, y: cy + 4, "text-anchor": onLeft ? "end" : "start" }, guess.word);
  });

  const label = "A map of your guesses and of where the secret probably lies";
  const picture = svg(
    "svg",
    { class: "map", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
    ...cloud.map((spot) => svg("circle", { class: "cloud", ...at(spot), r: 6 + 30 * Math.sqrt(spot.weight) })),
    ...guesses.map((spot) => svg("circle", { class: "guess", ...at(spot), r: 1.5 + 3 * spot.weight }, svg("title", {}, spot.word))),
    guesses.length > 0 && svg("circle", { class: "best", ...at(guesses[0]), r: 7.5 }),
    ...labels,
  );
  const caption = "Dots are your guesses, larger when hotter, with the best ringed. The haze is where the secret may lie.";
  return h("figure", {}, picture, h("figcaption", {}, caption));
}

/** @type {(points: [number, number][]) => HTMLElement} */
export function narrowingFigure(points) {
  const [height, left, top, bottom] = [140, 50, 10, 24];
  const [lastTurn, lastLeft] = points[points.length - 1];
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...points.map((point) => point[1])))));
  const x = (/** @type {number} */ turn) => left + ((WIDTH - left - 10) * turn) / Math.max(lastTurn, 1);
  const y = (/** @type {number} */ words) => height - bottom - ((height - top - bottom) * Math.log10(Math.max(words, 1))) / decades;
  const grid = Array.from({ length: decades + 1 }, (_, power) => 10 ** power).flatMap((words) => [
    svg("line", { x1: left, x2: WIDTH - 10, y1: y(words), y2: y(words) }),
    svg("text", { x: left - 6, y: y(words) + 4, "text-anchor": "end" }, words.toLocaleString("en")),
  ]);
  const label = `From ${points[0][1]} words left to ${lastLeft}`;
  const picture = svg(
    "svg",
    { class: "narrowing", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label },
    ...grid,
    svg("polyline", { points: points.map(([turn, words]) => `${x(turn)},${y(words)}`).join(" ") }),
    ...points.map(([turn, words]) => svg("circle", { cx: x(turn), cy: y(words), r: 3 })),
    svg("text", { x: left, y: height - 4 }, "start"),
    svg("text", { x: WIDTH - 10, y: height - 4, "text-anchor": "end" }, count(lastTurn, "guess", "guesses")),
  );
  return h("figure", {}, picture, h("figcaption", {}, "Words still in the running, turn by turn."));
}
