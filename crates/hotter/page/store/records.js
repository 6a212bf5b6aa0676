// One record for each game. Nothing holds on to a record: each change starts from the stored one, so tabs agree.

import { keysUnder, readJson, write } from "./storage.js";

/** @import { GameRecord, Position, Splice } from "../types.d.ts" */

const PREFIX = "hotter.v2.game.";

/** @type {(id: string) => GameRecord | null} */
export function loadRecord(id) {
  const record = readJson(PREFIX + id);
  return record?.id === id ? record : null;
}

/** Says whether the record will outlast the tab. @type {(record: GameRecord) => boolean} */
export const keepRecord = (record) => write(PREFIX + record.id, JSON.stringify(record));

/** @type {(id: string) => void} */
export const deleteRecord = (id) => void write(PREFIX + id, null);

/** The last played comes first. @type {() => GameRecord[]} */
export const allRecords = () =>
  keysUnder(PREFIX)
    .flatMap((key) => loadRecord(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.played - a.played);

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {(fields: Pick<GameRecord, "game" | "position"> & Partial<GameRecord>) => GameRecord} */
export function newRecord(fields) {
  const now = Date.now();
  const id = now.toString(36) + randomSeed().toString(36);
  return { id, started: now, played: now, isPractice: false, past: [], hints: 0, advice: false, skipped: [], ...fields };
}

/** @type {(a: Position, b: Position) => boolean} */
export const isSamePosition = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The record at a new position, from which `undone` leads back. @type {(record: GameRecord, position: Position) => GameRecord} */
export function moved(record, position) {
  if (isSamePosition(record.position, position)) return record;
  const back = spliceBetween(JSON.stringify(position), JSON.stringify(record.position));
  return { ...record, position, past: [...record.past, back], played: Date.now() };
}

/** @type {(record: GameRecord) => GameRecord} */
export function undone(record) {
  const back = record.past.at(-1);
  if (!back) return record;
  const now = JSON.stringify(record.position);
  const position = JSON.parse(now.slice(0, back.start) + back.text + now.slice(back.end));
  return { ...record, position, past: record.past.slice(0, -1), played: Date.now() };
}

/**
 * The edit that turns one text into another. Whole copies of each position would fill the browser's few megabytes
 * with one long game.
 * @type {(from: string, to: string) => Splice}
 */
function spliceBetween(from, to) {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { start: head, end: from.length - tail, text: to.slice(head, to.length - tail) };
}
