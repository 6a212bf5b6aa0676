// Games that the tests play.

export const MONDAY = "river 40.71 944/1000\nboat 47.61 978/1000\nmusic 3.49";
export const TUESDAY = "river 2.13\nmusic 38.20 901/1000\npiano 44.05 970/1000";

export const GROUPS = [
  ["TROUT", "SALMON", "COD", "HADDOCK"],
  ["VIOLIN", "CELLO", "FLUTE", "OBOE"],
  ["OAK", "MAPLE", "BIRCH", "ELM"],
  ["RED", "ORANGE", "PINK", "BROWN"],
];
/** Each row has one tile of each group, so each is a wrong guess. */
export const ROWS = GROUPS.map((_, at) => GROUPS.map((group) => group[at]));
export const BOARD = ROWS.flat().join("\n");
export const SETTERS_BOARD = ["FISH", "INSTRUMENTS", "TREES", "SHADES"].map((title, at) => `${title}: ${GROUPS[at].join(", ")}`).join("\n");
