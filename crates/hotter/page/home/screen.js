// The first screen: paste a game, go back to one, or practise.

import { hosting } from "../transport.js";
import { h } from "../ui/dom.js";
import { copy, draw } from "../ui/frame.js";
import { actions, button, folded, soft, stack } from "../ui/parts.js";
import { t } from "../ui/words.js";
import { libraryCard } from "./library.js";
import { pasteCard } from "./paste.js";
import { practiceCard } from "./practice.js";

/** @import { Screen } from "../types.d.ts" */

/** `text` is a game that came with the address. @type {(text?: string) => Screen} */
export function homeScreen(text = "") {
  const work = new Work();
  const [paste, library, practice] = [pasteCard(work, text), libraryCard(), practiceCard(work)];
  const view = () =>
    h(
      "div",
      { class: "stack narrow" },
      stack(h("h1", { class: "slogan" }, t("home.stuck"), " ", h("em", {}, t("home.slogan"))), h("p", {}, t("home.intro"))),
      paste(),
      library(),
      practice(),
      h("div", { class: "card more" }, bookmarklet(), hosting.offersModels && link("#/models", t("home.models")), hosting.notices && link(hosting.notices, t("home.notices"))),
    );
  return { title: () => "", view, isBusy: () => work.isBusy, refresh: draw };
}

/** @type {(href: string, label: string) => import("../ui/dom.js").View} */
const link = (href, label) => h("a", { class: "button plain", href }, label);

/** Starts one game at a time, however often a button is pressed while the coach thinks. */
export class Work {
  isBusy = false;

  /** @param {() => Promise<unknown>} task */
  async run(task) {
    if (this.isBusy) return;
    this.isBusy = true;
    draw();
    try {
      await task();
    } finally {
      this.isBusy = false;
      draw();
    }
  }
}

/** The text goes in the fragment, which a browser sends to no server. */
function bookmarklet() {
  const target = JSON.stringify(new URL("#text=", location.href).href);
  const code = `void open(${target}+encodeURIComponent(String(getSelection())||document.body.innerText),"hotter")`;
  const href = `javascript:${encodeURIComponent(code)}`;
  const link = h("a", { id: "bookmarklet", class: "button", href, onclick: (event) => event.preventDefault() }, t("bookmarklet.name"));
  const copier = button(t("bookmarklet.copy"), () => copy(href, t("bookmarklet.copied")));
  return folded("send", t("bookmarklet.title"), soft(t("bookmarklet.how")), actions(link, copier));
}
