// What every game's screen shares: the round trip to the server, drawing, and watching the solver.

import { call, complain } from "./api.js";
import { button, h, row } from "./dom.js";
import { GAMES, endpointOf } from "./games.js";
import { keep, load, newPractice, slotOf } from "./store.js";

/** @import { Kept } from "./types.d.ts" */
/** @import { Child } from "./dom.js" */

const STEP_MILLISECONDS = 900;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Replaces the screen, and keeps the keyboard's place and whatever was being typed.
 * @param {HTMLElement} content
 */
export function show(content) {
  const focused = document.activeElement;
  const wasInside = main.contains(focused);
  const typed = [...main.querySelectorAll("textarea")];
  const scrolled = main.querySelector(".guesses")?.scrollTop ?? 0;
  main.replaceChildren(content);
  main.querySelector(".guesses")?.scrollTo(0, scrolled);
  for (const old of typed) {
    const fresh = document.getElementById(old.id);
    if (fresh instanceof HTMLTextAreaElement) {
      fresh.value = old.value;
      fresh.setSelectionRange(old.selectionStart, old.selectionEnd);
    }
  }
  if (wasInside) (document.getElementById(focused?.id ?? "") ?? main).focus({ preventScroll: true });
}

/** @type {(text: string) => void} */
export const announce = (text) => document.querySelector("#announcer")?.replaceChildren(text);

/** @template {{ saved: object }} Reply */
export class GameScreen {
  /** @type {Reply | null} */
  reply = null;
  watching = false;
  /** Requests go one after another, so that each builds on the last. */
  queue = Promise.resolve(true);

  /**
   * @param {string} game
   * @param {boolean} practice
   * @param {AbortSignal} left Fires when the player goes to another screen.
   * @param {(reply: Reply) => HTMLElement} view
   */
  constructor(game, practice, left, view) {
    this.game = game;
    this.practice = practice;
    this.left = left;
    this.view = view;
    this.slot = slotOf(game, practice);
    /** @type {Kept} */
    this.kept = load(this.slot) ?? (practice ? newPractice() : {});
  }

  /**
   * Sends the game with some changes, and keeps those only if the server accepts them.
   * @param {Kept} changes
   * @param {object} [once] Parts of the request that are not kept.
   * @returns {Promise<boolean>}
   */
  send(changes, once = {}) {
    this.queue = this.queue.then(async () => {
      const kept = { ...this.kept, ...changes };
      main.ariaBusy = "true";
      /** @type {Reply | null} */
      const reply = await call(endpointOf(this.game), { game: this.game, ...kept, ...once });
      main.ariaBusy = "false";
      if (!reply || this.left.aborted) return false;
      complain("");
      this.kept = { ...kept, saved: reply.saved };
      keep(this.slot, this.kept);
      this.reply = reply;
      this.draw();
      return true;
    });
    return this.queue;
  }

  /**
   * A move. Hints were about the position before it, so they start again.
   * @param {object | string} action
   */
  act(action) {
    return this.send({ hints: 0, review: false, skipped: undefined }, { action });
  }

  draw() {
    if (this.reply && !this.left.aborted) show(this.view(this.reply));
  }

  /** @param {(reply: Reply) => boolean} isOver */
  async watch(isOver) {
    this.watching = !this.watching;
    this.draw();
    while (this.watching && (await this.act("step")) && this.reply && !isOver(this.reply)) {
      await new Promise((resolve) => setTimeout(resolve, STEP_MILLISECONDS));
    }
    this.watching = false;
    this.draw();
  }

  /**
   * The title, with the buttons of a practice game.
   * @param {(reply: Reply) => boolean} isOver
   * @param {Child[]} extras
   */
  heading(isOver, ...extras) {
    const canWatch = this.practice && this.reply !== null && !isOver(this.reply);
    const fresh = { saved: undefined, hints: 0, advice: false, picture: false, review: false };
    const controls = row(
      canWatch && button(this.watching ? "Pause" : "Watch the solver", () => this.watch(isOver), { id: "watch" }),
      this.practice && button("Another", () => this.send({ ...fresh, ...newPractice() }), { id: "another" }),
      ...extras,
    );
    const title = h("h1", {}, GAMES[this.game].title, this.practice && " practice");
    return h("div", { class: "row spread" }, title, controls);
  }
}
