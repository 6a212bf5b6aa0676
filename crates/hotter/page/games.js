/** @import { GameName, Language } from "./types.d.ts" */

/**
 * Each game's title, a value such as it shows, and the phone keypad that types one.
 * @type {Record<GameName, { title: string, value?: string, keypad?: string }>}
 */
export const GAMES = {
  semantle: { title: "Semantle", value: "21.55", keypad: "decimal" },
  contexto: { title: "Contexto", value: "585", keypad: "numeric" },
  connections: { title: "Connections" },
  cemantix: { title: "Cemantix", value: "21,55", keypad: "decimal" },
  pimantle: { title: "Pimantle", value: "21.55", keypad: "decimal" },
  proximity: { title: "Proximity", value: "90" },
};

export const GAME_NAMES = /** @type {GameName[]} */ (Object.keys(GAMES));

/** @type {(name: string | null) => name is GameName} */
export const isGame = (name) => name !== null && Object.hasOwn(GAMES, name);

/** @type {(game: GameName, language?: Language) => string} */
export const titleOf = (game, language) => (game === "cemantix" && language === "en" ? "Cemantle" : GAMES[game].title);

/** @type {(game: GameName) => string} */
export const endpointOf = (game) => (game === "connections" ? game : "hunt");
