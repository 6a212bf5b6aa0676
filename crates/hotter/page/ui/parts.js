// The pieces that screens are made of.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child, View } from "./dom.js" */

/**
 * A button that is `off` does nothing, but unlike a disabled one it can keep the focus.
 * @type {(label: Child, onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => View}
 */
export const button = (label, onclick, { off, ...attributes } = {}) =>
  h("button", { type: "button", onclick: !off && onclick, "aria-disabled": Boolean(off) && "true", ...attributes }, label);

/** @type {(name: import("./icons.js").Icon, label: string, onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => View} */
export const iconButton = (name, label, onclick, attributes = {}) =>
  button(icon(name), onclick, { key: name, class: "quiet", "aria-label": label, title: label, ...attributes });

/**
 * Ignores the second click of a double one, which would land on whatever has taken the button's place.
 * @type {(action: () => unknown) => (event: MouseEvent) => unknown}
 */
export const once = (action) => (event) => event.detail < 2 && action();

/** @type {(id: string, title: string, ...children: Child[]) => View} */
export const card = (id, title, ...children) => h("section", { id, class: "card" }, h("h2", {}, title), ...children);

/** @type {(...children: Child[]) => View} */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** For words of the game, which shrink rather than break. @type {(words: string, lang?: string) => Attributes} */
export const fitted = (words, lang) => ({ lang, "--letters": Math.max(...words.split(" ").map((word) => word.length)) });

/** A row whose buttons share its width. @type {(...children: Child[]) => View} */
export const actions = (...children) => h("div", { class: "row actions" }, ...children);

/** @type {(...children: Child[]) => View} */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/** @type {(...children: Child[]) => View} */
export const soft = (...children) => h("p", { class: "soft" }, ...children);

/** @type {(...children: Child[]) => View} */
export const note = (...children) => h("p", { class: "note" }, ...children);

/** @type {(id: string, summary: string, ...children: Child[]) => View} */
export const folded = (id, summary, ...children) => h("details", { id }, h("summary", {}, summary), stack(...children));

/** @type {(id: string, label: string, names: Record<string, string>, value: string, choose: (value: any) => unknown) => View} */
export function chooser(id, label, names, value, choose) {
  const options = Object.entries(names).map(([value, name]) => h("option", { key: value, value }, name));
  const select = h("select", { id, value, onchange: (event) => choose(event.target.value) }, ...options);
  return h("label", { key: id, class: "chooser" }, h("span", {}, label), select);
}

/** @type {(id: string, label: string, checked: boolean, set: (checked: boolean) => unknown) => View} */
export const checkbox = (id, label, checked, set) =>
  h("label", { class: "checkbox" }, h("input", { id, type: "checkbox", checked, onchange: (event) => set(event.target.checked) }), label);

export const PLAIN_TYPING = { autocapitalize: "none", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/**
 * A one-line field that also takes a pasted table. It is free again at once, and what was typed comes back if `submit`
 * does not accept it.
 * @param {{ id: string, label: string, verb: string, placeholder?: string, text?: string, keypad?: string }} field
 * @param {(text: string) => Promise<boolean>} submit
 */
export function entry({ id, label, verb, placeholder = label, text, keypad }, submit) {
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const field = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
    const typed = field.value;
    if (!typed.trim()) return field.focus();
    field.value = "";
    if (!(await submit(typed))) field.value ||= typed;
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => void (event.key === "Enter" && !event.isComposing && send(event));
  const typing = { ...PLAIN_TYPING, inputmode: keypad, enterkeyhint: "send", rows: 1, wrap: "off" };
  const field = h("textarea", { id, placeholder, "aria-label": label, onkeydown, ...typing }, text);
  return h("form", { key: id, class: "entry", onsubmit: send }, field, h("button", { id: `${id}-submit` }, verb));
}
