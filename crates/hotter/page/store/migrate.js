// Version 0.2.0 kept one game to a slot: `GAME`, `earlier/GAME` or `practice/GAME`. Each becomes a record.

import { isGame } from "../games.js";
import { keepRecord, newRecord } from "./records.js";
import { keysUnder, readJson, write } from "./storage.js";

const PREFIX = "hotter.v1.";

export function migrate() {
  for (const key of keysUnder(PREFIX)) {
    const slot = key.slice(PREFIX.length).split("/");
    const [game, kept] = [slot.at(-1) ?? "", readJson(key)];
    if (!isGame(game) || !kept) continue;
    const { saved, model, practice: seed, hints = 0, advice = false, skipped = [] } = kept;
    // Slots had no dates. They go below all dated games, and an earlier one below the one that displaced it.
    const dates = { started: null, played: slot[0] === "earlier" ? 0 : 1 };
    const record = newRecord({ game, position: { saved, model }, isPractice: slot[0] === "practice", seed, hints, advice, skipped, ...dates });
    if (keepRecord(record)) write(key, null);
  }
}
