// Building elements. Strings always become text nodes, so users' text stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown) | undefined>} Attributes */

/**
 * A key that starts with `on` adds a listener, and one that starts with `--` sets a style variable.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function filled(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else if (value !== undefined && value !== false) element.setAttribute(key, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(label: string, onclick: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const soft = (...children) => h("p", { class: "soft" }, ...children);

/** @type {(share: number) => HTMLElement} */
export const meter = (share) => h("span", { class: "meter", "aria-hidden": "true", "--share": share }, h("span", {}));

/** @type {(probability: number) => string} */
export function percent(probability) {
  if (probability < 0.0005) return "<0.1%";
  return probability >= 0.995 ? ">99%" : `${(100 * probability).toFixed(probability < 0.0995 ? 1 : 0)}%`;
}

/** @type {(number: number, one: string, many: string) => string} */
export const count = (number, one, many) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
