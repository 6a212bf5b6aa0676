// Games live in the browser, one to a slot, so they outlast a reload and the server.

/** @import { Kept } from "./types.d.ts" */

const PREFIX = "hotter.v1.";

/** @type {(slot: string) => Kept | null} */
export function load(slot) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + slot) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(slot: string, kept: Kept) => void} */
export function keep(slot, kept) {
  localStorage.setItem(PREFIX + slot, JSON.stringify(kept));
}

/** @type {(game: string) => string} */
export const earlierSlotOf = (game) => `earlier/${game}`;

/**
 * Starts another game of this kind. The one that it displaces can be brought back.
 * @type {(game: string, kept: Kept) => void}
 */
export function displace(game, kept) {
  const current = load(game);
  if (current && JSON.stringify(current.saved) !== JSON.stringify(kept.saved)) keep(earlierSlotOf(game), current);
  keep(game, kept);
}

/** @type {(game: string, practice: boolean) => string} */
export const slotOf = (game, practice) => (practice ? `practice/${game}` : game);

/** @type {() => Kept} */
export const newPractice = () => ({ practice: crypto.getRandomValues(new Uint32Array(1))[0] });
