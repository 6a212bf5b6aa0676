// What every game's screen shares: its heading, its options and the buttons of a practice game.

import { GAME_NAMES, titleOf } from "../games.js";
import { deleteRecord, randomSeed } from "../store/records.js";
import { h } from "../ui/dom.js";
import { copy, draw } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { actions, button, chooser, iconButton, once, row, soft, stack } from "../ui/parts.js";
import { date, t } from "../ui/words.js";
import { startGame } from "./start.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { GameName, Language, Reply, Screen } from "../types.d.ts" */
/** @import { Play } from "./play.js" */

/**
 * @template {Reply} R
 * @param {Play<R>} play
 * @param {(reply: R) => View} body
 * @param {(reply: R) => Child[]} options The choices that only this kind of game has.
 * @returns {Screen}
 */
export function gameScreen(play, body, options) {
  const title = () => titleOf(play.record.game, play.record.summary?.language);
  const waiting = () => (play.pending > 0 ? soft(t("game.opening")) : row(button(t("game.open"), () => play.refresh(), { class: "primary" })));
  const panel = (/** @type {R} */ reply) => h("div", { id: "options", class: "card options" }, gameChooser(play), ...options(reply));
  const view = () => {
    const { reply } = play;
    const hasOptions = reply !== null && panel(reply).children.length > 0;
    return stack(heading(play, title(), hasOptions), hasOptions && play.showsOptions && panel(reply), reply ? body(reply) : waiting());
  };
  return { title, view, isBusy: () => play.pending > 0, refresh: () => play.refresh(), close: () => play.close() };
}

/** @type {(play: Play<any>, title: string, hasOptions: boolean) => View} */
function heading(play, title, hasOptions) {
  const { started, isPractice, isDaily, past } = play.record;
  const kind = isDaily ? t("practice.daily") : isPractice && t("game.practice");
  const toggleOptions = () => {
    play.showsOptions = !play.showsOptions;
    draw();
  };
  return h(
    "div",
    { class: "heading" },
    h("a", { class: "button quiet", href: "#/", "aria-label": t("library.title"), title: t("library.title") }, icon("back")),
    h("div", {}, h("h1", {}, title), soft([kind, started && date(started)].filter(Boolean).join(" · "))),
    row(
      iconButton("undo", t("undo"), () => play.undo(), { id: "undo", off: past.length === 0 }),
      hasOptions && button(t("game.options"), toggleOptions, { id: "change", class: "plain", "aria-expanded": String(play.showsOptions) }),
    ),
  );
}

/** Reads the first paste again as another game. @type {(play: Play<any>) => Child} */
function gameChooser(play) {
  const { id, game, paste, summary } = play.record;
  if (!paste) return null;
  const change = async (/** @type {GameName} */ other) => {
    // A game that has been played on holds more than its paste, so it stays in the list.
    if ((await startGame(other, { action: { paste } })) && play.record.past.length === 0) deleteRecord(id);
  };
  const titles = Object.fromEntries(GAME_NAMES.map((name) => [name, titleOf(name, name === game ? summary?.language : undefined)]));
  return chooser("game", t("game.game"), titles, game, change);
}

/** The token holds the secret or the board in a form that cannot be read at a glance. @type {(game: GameName, token: string, language?: Language) => Promise<void>} */
export function copyLink(game, token, language) {
  const fragment = new URLSearchParams({ play: game, token, ...(language && { language }) });
  return copy(new URL(`#${fragment}`, location.href).href, t("practice.shared"));
}

/** @type {(play: Play<any>) => Child} */
export function practiceCard(play) {
  const { practice, language } = play.reply;
  if (!practice) return null;
  const { game, position } = play.record;
  const end = (/** @type {"finish" | "give_up"} */ action) => {
    play.isWatching = false;
    play.turn(action);
  };
  const another = () => {
    play.isWatching = false;
    startGame(game, { practice: randomSeed(), language, model: position.model });
  };
  const playing = [
    button(t(play.isWatching ? "practice.pause" : "practice.watch"), () => play.toggleWatching(), { id: "watch" }),
    button(t("practice.finish"), once(() => end("finish")), { id: "finish" }),
    button(t("practice.give_up"), once(() => end("give_up")), { id: "give-up" }),
  ];
  const buttons = actions(
    ...(practice.is_over ? [] : playing),
    button(t("practice.another"), once(another), { id: "another", class: practice.is_over && "primary" }),
    button(t("practice.share"), () => copyLink(game, practice.token, language), { id: "share" }),
  );
  return h("section", { id: "practice", class: "card", "aria-label": t("game.practice") }, buttons);
}
