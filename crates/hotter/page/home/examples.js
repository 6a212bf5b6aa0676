// A game in each language, and a board, for a player who has none at hand. None is a real day's game.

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
  fr: {
    game: "cemantix",
    text: `musique 4,12
maison 17,85
voyage 6,40
animal 24,31
ville 15,77
rivière 41,06 912
montagne 44,58 957
jardin 33,20 701
arbre 52,94 991`,
  },
  es: {
    game: "contexto",
    text: `música 474
animal 1706
ciudad 2306
agua 478
trabajo 1294
casa 21
mesa 143
comida 7
horno 9`,
  },
  pt: {
    game: "contexto",
    text: `música 2627
trabalho 4215
animal 2701
casa 79
cidade 29
água 36
viagem 268
verão 115
areia 17`,
  },
};

/** @type {{ game: GameName, text: string }} */
export const EXAMPLE_BOARD = {
  game: "connections",
  text: `HAMMER, DART, COD, FIRE
BUTTER, PERCH, WRENCH, RUSH
BOLT, PLIERS, DRAGON, TROUT
HADDOCK, HORSE, DASH, CHISEL`,
};
