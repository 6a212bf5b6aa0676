// Getting a game in.

import { openGame, startGame } from "../game/start.js";
import { GAME_NAMES, titleOf } from "../games.js";
import { allRecords } from "../store/records.js";
import { call } from "../transport.js";
import { focus, h } from "../ui/dom.js";
import { dismiss, draw, report } from "../ui/frame.js";
import { PLAIN_TYPING, actions, button, card, chooser, row, soft } from "../ui/parts.js";
import { LANGUAGES, spoken, t } from "../ui/words.js";
import { EXAMPLES, EXAMPLE_BOARD } from "./examples.js";

/** @import { View } from "../ui/dom.js" */
/** @import { Detection, GameName, Language } from "../types.d.ts" */
/** @import { Work } from "./screen.js" */

/** How many of the latest games a paste may turn out to continue. */
const RECENT_GAMES = 12;

/** @type {(work: Work, text: string) => () => View} */
export function pasteCard(work, text) {
  /** The games to choose from, when the text does not say which it is. @type {GameName[]} */
  let choices = [];
  /** Left empty, the guesses decide. @type {Language | ""} */
  let language = "";

  /** @type {(game: GameName) => Promise<boolean>} */
  function start(game) {
    if (text.trim()) return startGame(game, { action: { paste: text }, language: language || undefined });
    // With no guesses to go by, the coach would take it for Cemantle.
    return startGame(game, { language: language || (game === "cemantix" ? "fr" : undefined) });
  }

  /** @type {(games: GameName[]) => void} */
  function offer(games) {
    choices = [...new Set([...games, ...GAME_NAMES])].filter((game) => text.trim() || game !== "connections");
    draw();
    focus(`start-${choices[0]}`);
  }

  /** @type {() => Promise<void>} */
  async function recognise() {
    if (!text.trim()) return offer([]);
    const recent = allRecords().filter((record) => !record.isPractice && record.position.saved).slice(0, RECENT_GAMES);
    try {
      /** @type {Detection} */
      const { games, sure, continues } = await call("detect", { text, saved: recent.map(({ position }) => position.saved) });
      if (continues !== null) openGame(recent[continues].id, { paste: text });
      else if (!sure || !(await start(games[0]))) offer(games);
    } catch (failure) {
      report(failure, help);
    }
  }

  function help() {
    dismiss();
    return work.run(recognise);
  }

  /** @type {(example: { game: GameName, text: string }) => View} */
  const exampleButton = ({ game, text }) =>
    button(titleOf(game), () => work.run(() => startGame(game, { action: { paste: text } })), { id: `example-${game}`, class: "plain" });

  if (text) queueMicrotask(help);
  return () => {
    const oninput = (/** @type {InputEvent & { target: HTMLTextAreaElement }} */ event) => {
      text = event.target.value;
      if (event.inputType === "insertFromPaste") help();
    };
    const field = h("textarea", { id: "paste", value: text, placeholder: t("home.placeholder"), "aria-label": t("home.paste"), oninput, ...PLAIN_TYPING });
    const games = choices.map((game) => button(titleOf(game), () => work.run(() => start(game)), { id: `start-${game}` }));
    const languages = chooser("paste-language", t("hunt.language"), { "": t("home.any_language"), ...LANGUAGES }, language, (chosen) => (language = chosen));
    return card(
      "bring",
      t("home.paste"),
      field,
      actions(button(t("home.help"), help, { id: "start", class: "primary" })),
      games.length > 0 && h("div", { id: "which", class: "stack", role: "group", "aria-label": t("home.which") }, h("p", {}, t("home.which")), h("div", { class: "choices" }, ...games), languages),
      row(soft(t("home.example")), exampleButton(EXAMPLES[spoken]), exampleButton(EXAMPLE_BOARD)),
    );
  };
}
