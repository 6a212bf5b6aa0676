// Screens are plain descriptions, and `render` brings the document in line with one. Elements that stay are left
// alone, with their focus and typed text. Strings always become text nodes, so users' text stays text.

/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown) | undefined>} Attributes */
/** @typedef {{ tag: string, attributes: Attributes, children: (View | string)[] }} View */
/** @typedef {View | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** What each element was last drawn from. @type {WeakMap<Node, View>} */
const drawnFrom = new WeakMap();

/**
 * An attribute that starts with `on` is a listener, and one that starts with `--` a style variable.
 * `key`, or else `id` or `class`, tells an element from its siblings between one drawing and the next.
 * @type {(tag: string, attributes: Attributes, ...children: Child[]) => View}
 */
export const h = (tag, attributes, ...children) => ({ tag, attributes, children: children.filter(isPresent) });

/** @type {(child: Child) => child is View | string} */
const isPresent = (child) => Boolean(child);

/** @type {(view: View) => unknown} */
const keyOf = ({ attributes }) => attributes.key ?? attributes.id ?? attributes.class;

/** @type {(node: Node, child: View | string) => boolean} */
function isSame(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const old = drawnFrom.get(node);
  return old?.tag === child.tag && keyOf(old) === keyOf(child);
}

/** @type {(parent: Element, child: View | string) => ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  return child.tag === "svg" || parent instanceof SVGElement ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @type {(element: HTMLElement | SVGElement, name: string, value: Attributes[string]) => void} */
function setAttribute(element, name, value) {
  const isAbsent = value === undefined || value === false;
  if (name.startsWith("on")) Reflect.set(element, name, value || null);
  else if (name.startsWith("--")) element.style.setProperty(name, isAbsent ? null : String(value));
  else if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** @type {(element: HTMLElement | SVGElement, view: View) => void} */
function update(element, view) {
  const old = drawnFrom.get(element)?.attributes ?? {};
  drawnFrom.set(element, view);
  patch(element, view.children);
  for (const name of Object.keys({ ...old, ...view.attributes })) {
    const value = view.attributes[name];
    // The player changes these two, so the element itself is asked what it holds.
    if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name !== "key" && value !== old[name]) setAttribute(element, name, value);
  }
}

/** @type {(parent: Element, children: (View | string)[]) => void} */
function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const at = spare.findIndex((node) => isSame(node, child));
    const node = at < 0 ? create(parent, child) : spare.splice(at, 1)[0];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  for (const node of spare) node.remove();
  for (const [at, node] of nodes.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
}

/**
 * Draws `children` in `root`. If the focused control goes away, the nearest button that stays takes the focus.
 * @type {(root: Element, ...children: Child[]) => void}
 */
export function render(root, ...children) {
  const focused = document.activeElement;
  const before = [...root.querySelectorAll("button, a, summary, input, textarea, select")];
  patch(root, children.filter(isPresent));
  const at = focused ? before.indexOf(focused) : -1;
  if (at < 0 || document.activeElement === focused) return;
  const stayed = before.filter((control) => control.isConnected && (control === focused || control.matches("button, a")));
  const distance = (/** @type {Element} */ control) => Math.abs(before.indexOf(control) - at);
  const [nearest] = stayed.sort((a, b) => distance(a) - distance(b));
  if (nearest instanceof HTMLElement) nearest.focus({ preventScroll: true });
}

/** @type {(id: string) => void} */
export const focus = (id) => document.getElementById(id)?.focus();

/**
 * Describes a picture that the coach drew. It has escaped every tile, and an XML parser runs nothing.
 * @type {(text: string) => View}
 */
export const fromSvg = (text) => describe(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);

/** @type {(element: Element) => View} */
function describe(element) {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const children = [...element.childNodes].map((node) => (node instanceof Element ? describe(node) : node.nodeValue));
  return h(element.tagName, attributes, ...children);
}
