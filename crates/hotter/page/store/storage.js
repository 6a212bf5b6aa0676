// The browser's storage. What it will not take stays in memory, so the player can go on until the tab closes.

/** Values that could not be stored, with `null` for a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
let isBlocked = false;

/** @type {<T>(use: (storage: Storage) => T) => T | null} */
function reading(use) {
  try {
    return use(localStorage);
  } catch {
    isBlocked = true;
    return null;
  }
}

/** Whether something would be lost if the tab closed. */
export const isForgetful = () => isBlocked || unsaved.size > 0;

/** @type {(key: string) => string | null} */
export const read = (key) => (unsaved.has(key) ? (unsaved.get(key) ?? null) : reading((storage) => storage.getItem(key)));

/** Gives `null` for what is missing or is not JSON. @type {(key: string) => any} */
export function readJson(key) {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value, or removes it for `null`, and says whether that will last. Earlier failures are tried again.
 * @type {(key: string, value: string | null) => boolean}
 */
export function write(key, value) {
  unsaved.set(key, value);
  for (const [key, value] of [...unsaved].reverse()) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      unsaved.delete(key);
    } catch {
      // It stays in `unsaved`, and the frame tells the player.
    }
  }
  return !unsaved.has(key);
}

/** @type {(prefix: string) => string[]} */
export function keysUnder(prefix) {
  const keys = new Set([...(reading(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}
