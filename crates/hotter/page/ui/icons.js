// Line drawings on a 24 by 24 grid.

import { h } from "./dom.js";

const PATHS = {
  back: "M14 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  theme: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18v18M12 8l4-4M12 13l7-7M12 18l9-9",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @type {(name: Icon) => import("./dom.js").View} */
export const icon = (name) => h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: PATHS[name] }));
