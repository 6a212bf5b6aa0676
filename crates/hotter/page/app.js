// Chooses the screen from the address.

import { boardScreen } from "./board/screen.js";
import { Play } from "./game/play.js";
import { openGame, startGame } from "./game/start.js";
import { isGame } from "./games.js";
import { homeScreen } from "./home/screen.js";
import { huntScreen } from "./hunt/screen.js";
import { modelsScreen } from "./models.js";
import { migrate } from "./store/migrate.js";
import { allRecords, loadRecord } from "./store/records.js";
import { notify, show } from "./ui/frame.js";
import { isLanguage, preferredLanguage, speak, t } from "./ui/words.js";

/** @import { Arrival, GameRecord } from "./types.d.ts" */

/** @type {(arrival?: Arrival) => void} */
function route(arrival = {}) {
  const fragment = location.hash.slice(1);
  if (location.search || fragment.includes("=")) return receive(new URLSearchParams(`${fragment}&${location.search.slice(1)}`));
  const [, place, id] = fragment.split("/");
  if (place === "models") return show(modelsScreen());
  const record = place === "game" ? loadRecord(id) : latestOf(id ?? place, place === "practice");
  if (record) return play(record, arrival);
  show(homeScreen());
  if (place === "game") notify(t("game.missing"));
}

/** For an address such as `#/semantle` or `#/practice/semantle`. @type {(game: string, isPractice: boolean) => GameRecord | undefined} */
const latestOf = (game, isPractice) => (isGame(game) ? allRecords().find((record) => record.game === game && record.isPractice === isPractice) : undefined);

/** @type {(record: GameRecord, arrival: Arrival) => void} */
function play(record, { reply, paste }) {
  /** @type {Play<any>} */
  const play = new Play(record, reply ?? null);
  if (paste) play.turn({ paste });
  else if (!reply) play.refresh();
  show(record.game === "connections" ? boardScreen(play) : huntScreen(play));
}

/** Takes in what a bookmarklet, a phone's share sheet or a friend's link sent. @type {(sent: URLSearchParams) => void} */
function receive(sent) {
  // Neither a reload nor the back button should bring it in again.
  history.replaceState(null, "", `${location.pathname}#/`);
  const [game, token, language] = [sent.get("play"), sent.get("token"), sent.get("language")];
  show(homeScreen(sent.get("text") || sent.get("title") || ""));
  if (!isGame(game) || !token) return;
  const begun = allRecords().find((record) => record.game === game && record.token === token);
  if (begun) openGame(begun.id);
  else startGame(game, { token, language: isLanguage(language) ? language : undefined }, { token });
}

migrate();
await speak(preferredLanguage());
addEventListener("hashchange", () => route());
addEventListener("arrive", (event) => route(/** @type {CustomEvent<Arrival>} */ (event).detail));
route();
