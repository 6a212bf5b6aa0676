// A game in each language, and a board, for a player who has none at hand.

/** @import { GameName, Language } from "../types.d.ts" */

/** @type {Record<Language, { game: GameName, text: string }>} */
export const EXAMPLES = {
  en: {
    game: "semantle",
    text: `music 3.49
house 13.65
animal 10.21
water 26.53 669/1000
travel 10.36
river 40.71 944/1000
city 36.47 898/1000
ocean 43.73 967/1000
island 40.51 942/1000
boat 47.61 978/1000
beach 41.24 947/1000
ship 43.60 966/1000
bridge 32.80 850/1000
bay 48.60 981/1000`,
  },
  fr: { game: "cemantix", text: "musique 3,49\nmaison 13,65\neau 26,53\nrivière 40,71\nocéan 43,73\nbateau 47,61" },
  es: { game: "contexto", text: "música 9000\ncasa 3000\nagua 500\nrío 120\nocéano 60\nbarco 12" },
  pt: { game: "contexto", text: "música 9000\ncasa 3000\nágua 500\nrio 120\noceano 60\nnavio 12" },
};

/** @type {{ game: GameName, text: string }} */
export const EXAMPLE_BOARD = {
  game: "connections",
  text: `HAMMER, DART, COD, FIRE
BUTTER, PERCH, WRENCH, RUSH
BOLT, PLIERS, DRAGON, TROUT
HADDOCK, HORSE, DASH, CHISEL`,
};
