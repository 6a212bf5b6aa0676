// Chooses the screen from the address, and the theme from the player's last choice.

import { complain } from "./api.js";
import { openBoard } from "./board.js";
import { GAMES } from "./games.js";
import { openHome } from "./home.js";
import { openHunt } from "./hunt.js";
import { openModels } from "./models.js";

const THEME_KEY = "hotter.theme";
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  complain("");
  const parts = location.hash.split("/");
  const [name, practice] = [parts.at(-1) ?? "", parts.includes("practice")];
  const isGame = Object.hasOwn(GAMES, name);
  document.title = isGame ? `${GAMES[name].title} · hotter` : "hotter";
  if (name === "models") await openModels(visit.signal);
  else if (name === "connections") await openBoard(practice, visit.signal);
  else if (isGame) await openHunt(name, practice, visit.signal);
  else openHome();
}

const { dataset } = document.documentElement;
dataset.theme = localStorage.getItem(THEME_KEY) ?? "";
document.querySelector("#theme")?.addEventListener("click", () => {
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem(THEME_KEY, dataset.theme);
});
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  route();
});
route();
