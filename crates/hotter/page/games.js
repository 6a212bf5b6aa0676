/**
 * Each game's title, and how one of its guesses is typed.
 * @type {Record<string, { title: string, example: string }>}
 */
export const GAMES = {
  semantle: { title: "Semantle", example: "river 21.55" },
  contexto: { title: "Contexto", example: "river 585" },
  connections: { title: "Connections", example: "" },
  cemantix: { title: "Cemantix", example: "river 21,55" },
  pimantle: { title: "Pimantle", example: "river 0.22" },
  proximity: { title: "Proximity", example: "river cold" },
};

/** @type {(game: string) => string} */
export const endpointOf = (game) => (game === "connections" ? game : "hunt");
