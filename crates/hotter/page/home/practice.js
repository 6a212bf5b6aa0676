// Starting a game that the coach referees.

import { copyLink } from "../game/screen.js";
import { ask, openGame, startGame } from "../game/start.js";
import { GAME_NAMES, titleOf } from "../games.js";
import { loadRecord, randomSeed } from "../store/records.js";
import { h } from "../ui/dom.js";
import { draw, report } from "../ui/frame.js";
import { actions, button, card, chooser, entry, folded, soft } from "../ui/parts.js";
import { LANGUAGES, spoken, t } from "../ui/words.js";

/** @import { View } from "../ui/dom.js" */
/** @import { GameName, HuntReply, Language } from "../types.d.ts" */
/** @import { Work } from "./screen.js" */

/** The daily word and a friend's are played by rank, which needs no explaining. */
const PLAINEST_GAME = "contexto";

/** @type {(work: Work) => () => View} */
export function practiceCard(work) {
  /** The words are in the page's language unless the player chooses another. @type {Language | null} */
  let chosen = null;
  const language = () => chosen ?? spoken;

  /** @type {(game: GameName) => Promise<boolean>} */
  const start = (game) => startGame(game, { practice: randomSeed(), language: game === "connections" ? undefined : language() });

  async function daily() {
    const today = new Date();
    const seed = 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
    const id = `daily-${language()}-${seed}`;
    if (loadRecord(id)) openGame(id);
    else await startGame(PLAINEST_GAME, { practice: seed, language: language() }, { id, isDaily: true });
  }

  /** @type {(secret: string) => Promise<boolean>} */
  async function challenge(secret) {
    try {
      /** @type {HuntReply} */
      const { practice } = await ask(PLAINEST_GAME, { secret: secret.trim(), language: language() });
      if (practice) await copyLink(PLAINEST_GAME, practice.token, language());
      return true;
    } catch (failure) {
      report(failure, () => challenge(secret));
      return false;
    }
  }

  /** @type {(language: Language) => void} */
  function choose(language) {
    chosen = language;
    draw();
  }

  return () =>
    card(
      "practise",
      t("practice.title"),
      actions(button(t("practice.daily"), () => work.run(daily), { id: "daily", class: "warm" })),
      soft(t("practice.intro")),
      h("div", { class: "choices" }, ...GAME_NAMES.map((game) => button(titleOf(game, language()), () => work.run(() => start(game)), { id: `practise-${game}` }))),
      chooser("practice-language", t("hunt.language"), LANGUAGES, language(), choose),
      folded("challenge", t("practice.challenge"), entry({ id: "own-secret", label: t("practice.secret"), verb: t("practice.link") }, challenge)),
    );
}
