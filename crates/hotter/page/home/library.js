// The list of the player's games.

import { ask, summarise } from "../game/start.js";
import { titleOf } from "../games.js";
import { allRecords, deleteRecord, keepRecord, loadRecord } from "../store/records.js";
import { h } from "../ui/dom.js";
import { draw, notify } from "../ui/frame.js";
import { actions, button, card, iconButton, once } from "../ui/parts.js";
import { date, t } from "../ui/words.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { GameRecord, Summary } from "../types.d.ts" */

const GAMES_SHOWN = 5;

/** @type {() => () => Child} */
export function libraryCard() {
  let showsAll = false;
  const toggleAll = () => {
    showsAll = !showsAll;
    draw();
  };
  allRecords().filter((record) => !record.summary).forEach(describe);

  return () => {
    const records = allRecords();
    if (records.length === 0) return null;
    const label = showsAll ? t("show_fewer") : t("show_all", { count: records.length });
    return card(
      "library",
      t("library.title"),
      h("ol", { class: "games" }, ...(showsAll ? records : records.slice(0, GAMES_SHOWN)).map(line)),
      records.length > GAMES_SHOWN && actions(button(label, toggleAll, { id: "all" })),
    );
  };
}

/** A game from 0.2.0 has no summary until the coach has seen it. @type {(record: GameRecord) => Promise<void>} */
async function describe({ id, game, position, seed }) {
  // It is listed all the same, and opening it shows what went wrong.
  const reply = await ask(game, { ...position, practice: seed }).catch(() => null);
  const record = loadRecord(id);
  if (reply && record && !record.summary) keepRecord({ ...record, summary: summarise(reply) });
  draw();
}

/** @type {(record: GameRecord) => View} */
function line(record) {
  const { id, game, started, isPractice, isDaily, summary } = record;
  const title = titleOf(game, summary?.language);
  const kind = isDaily ? t("practice.daily") : isPractice && t("game.practice");
  const facts = [kind, started ? date(started) : t("library.undated"), summary && t("guesses", { count: summary.count })];
  const restore = () => {
    keepRecord(record);
    draw();
  };
  const remove = () => {
    deleteRecord(id);
    notify(t("library.deleted", { title }), { label: t("undo"), act: restore });
  };
  const link = h(
    "a",
    { href: `#/game/${id}` },
    h("strong", {}, title),
    summary && h("span", { class: "value" }, progress(summary)),
    h("span", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  );
  return h("li", { key: id }, link, iconButton("close", t("library.delete", { title }), once(remove)));
}

/** @type {(summary: Summary) => string} */
function progress({ best, isSolved, found }) {
  if (found !== undefined) return t("library.groups", { found });
  if (!best) return "";
  return isSolved ? `✓ ${best}` : t("library.best", { word: best });
}
