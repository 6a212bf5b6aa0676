// The first screen: paste a game, go back to one, or practise.

import { call, complain } from "./api.js";
import { button, card, h, row, soft, stack } from "./dom.js";
import { GAMES, endpointOf } from "./games.js";
import { show } from "./screen.js";
import { displace, earlierSlotOf, load } from "./store.js";

/** @type {(slot: string, game: string) => HTMLElement} */
const link = (slot, game) => h("a", { class: "button", href: `#/${slot}` }, GAMES[game].title);

/** @type {(game: string, kept: import("./types.d.ts").Kept) => void} */
function open(game, kept) {
  displace(game, kept);
  location.hash = `#/${game}`;
}

/** @type {(game: string) => HTMLElement | null} */
function bringBack(game) {
  const earlier = load(earlierSlotOf(game));
  return earlier && button(`Earlier ${GAMES[game].title}`, () => open(game, earlier));
}

export function openHome() {
  const names = Object.keys(GAMES);
  const placeholder = "river 21.55\nbridge 34.02\npiano 3.10\n\n…or sixteen tiles";
  const onpaste = () => setTimeout(recognise);
  const field = h("textarea", { id: "paste", placeholder, "aria-label": "Your game", spellcheck: "false", onpaste });
  const question = h("div", { class: "stack", role: "status" });

  /** @type {(game: string) => Promise<void>} */
  async function start(game) {
    const reply = await call(endpointOf(game), { game, action: { paste: field.value } });
    if (reply) open(game, { saved: reply.saved, skipped: reply.skipped });
  }

  async function recognise() {
    complain("");
    /** @type {string[] | undefined} */
    const games = (await call("detect", { text: field.value }))?.games;
    if (!games) return;
    if (games.length === 1) return start(games[0]);
    const offered = games.length > 0 ? games : names.filter((game) => field.value.trim() || game !== "connections");
    const choices = offered.map((game) => button(GAMES[game].title, () => start(game)));
    question.replaceChildren(h("p", {}, "Which game is this?"), row(...choices));
    choices[0].focus();
  }

  const going = names.filter((game) => load(game));
  show(
    h(
      "div",
      { class: "stack home" },
      stack(
        h("h1", {}, "Stuck? Get ", h("em", {}, "hotter"), "."),
        h("p", {}, "Copy your guesses from Semantle, Contexto, Cemantix, Pimantle or Proximity, or the tiles from Connections. You get a nudge first, and the answer only if you ask."),
      ),
      card("Paste your game", field, row(button("Help me", recognise, { id: "start", class: "primary" }), soft("It stays on this computer.")), question),
      going.length > 0 && card("Carry on", row(...going.flatMap((game) => [link(game, game), bringBack(game)]))),
      card("Practise, or watch the solver play", row(...names.map((game) => link(`practice/${game}`, game)))),
    ),
  );
}
