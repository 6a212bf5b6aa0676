// Asking the coach, and starting games.

import { endpointOf } from "../games.js";
import { keepRecord, newRecord } from "../store/records.js";
import { call } from "../transport.js";
import { report } from "../ui/frame.js";
import { spoken } from "../ui/words.js";

/** @import { GameName, GameRecord, Reply, Request, Summary } from "../types.d.ts" */

/** @type {(game: GameName, request: Request) => Promise<any>} */
export const ask = (game, request) => call(endpointOf(game), { game, speak: spoken, ...request });

/**
 * What the list of games shows. The coach knows the latest guess of a sorted list only as it is added, so that is kept.
 * @type {(reply: Reply, before?: Summary) => Summary}
 */
export function summarise(reply, before) {
  if ("tiles" in reply) return { count: reply.turns.length, found: reply.turns.filter((turn) => turn.verdict === "correct").length };
  return { count: reply.count, language: reply.language, best: reply.best?.word, latest: reply.latest?.word ?? before?.latest, isSolved: reply.solved !== null };
}

/**
 * Goes to a game's screen. With the coach's `reply` for it, the screen need not ask again.
 * @type {(id: string, arrival?: import("../types.d.ts").Arrival) => void}
 */
export function openGame(id, arrival = {}) {
  history.pushState(null, "", `#/game/${id}`);
  dispatchEvent(new CustomEvent("arrive", { detail: arrival }));
}

/** Gives the coach's first reply a record. @type {(game: GameName, request: Request, reply: Reply, fields?: Partial<GameRecord>) => string} */
export function recordStart(game, { model, action }, reply, fields) {
  const paste = typeof action === "object" && "paste" in action ? action.paste : undefined;
  const skipped = "skipped" in reply ? reply.skipped : [];
  const position = { saved: reply.saved, model };
  const record = newRecord({ game, position, paste, skipped, isPractice: Boolean(reply.practice), summary: summarise(reply), ...fields });
  keepRecord(record);
  return record.id;
}

/** Starts a game and goes to it, or says why not. @type {(game: GameName, request: Request, fields?: Partial<GameRecord>) => Promise<boolean>} */
export async function startGame(game, request, fields) {
  const origin = location.hash;
  try {
    const reply = await ask(game, request);
    const id = recordStart(game, request, reply, fields);
    // A player who has gone elsewhere meanwhile finds the game in the list.
    if (location.hash === origin) openGame(id, { reply });
    return true;
  } catch (failure) {
    report(failure, (changes) => startGame(game, { ...request, ...changes }, fields));
    return false;
  }
}
