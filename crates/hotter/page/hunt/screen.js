// The screen of a guessing game.

import { coachCard } from "../game/coach.js";
import { reviewCard } from "../game/review.js";
import { gameScreen, practiceCard } from "../game/screen.js";
import { GAMES } from "../games.js";
import { listModels } from "../transport.js";
import { h } from "../ui/dom.js";
import { announce, draw } from "../ui/frame.js";
import { card, chooser, entry, fitted, folded, note, soft } from "../ui/parts.js";
import { LANGUAGES, number, t } from "../ui/words.js";
import { guessList, heat, valueOf } from "./guesses.js";
import { searchCard } from "./search.js";
import { suggestion } from "./suggestion.js";

/** @import { Child, View } from "../ui/dom.js" */
/** @import { Play } from "../game/play.js" */
/** @import { Action, HuntReply, Screen, Standing } from "../types.d.ts" */

const NOTES_SHOWN = 2;
const SAMPLE_WORDS = { en: "river", fr: "rivière", es: "río", pt: "rio" };

/** @type {(play: Play<HuntReply>) => Screen} */
export function huntScreen(play) {
  const [guesses, search] = [guessList(play), searchCard(play)];
  /** @type {string[]} */
  let models = [];
  // Without the list there is no choice of model to offer, and the game's own request reports the trouble.
  listModels().then(
    ({ installed }) => (models = installed) && draw(),
    () => {},
  );

  /** @type {(action: Action) => Promise<boolean>} */
  async function turn(action) {
    const isAccepted = await play.turn(action);
    const { latest, solved } = play.reply ?? {};
    if (isAccepted && latest) announce(solved ? t("hunt.solved") : `${latest.word}: ${valueOf(latest)}`);
    return isAccepted;
  }

  /** @type {(reply: HuntReply) => View} */
  function body(reply) {
    const secret = reply.solved ?? reply.practice?.secret;
    const coach = secret ? ending(reply, secret) : coachCard(play, { answer: suggestion(play, reply, turn) });
    const review = reply.count > 0 && reviewCard(play, Boolean(secret), describeReview);
    return h(
      "div",
      { class: "columns" },
      h("div", { class: "column" }, !reply.practice?.is_over && dock(reply), guesses(reply)),
      h("div", { class: "column" }, notes([...play.record.skipped, ...reply.notes]), coach, practiceCard(play), search(reply), review),
    );
  }

  /** The latest guess and the field for the next, which stay under the thumb. @type {(reply: HuntReply) => View} */
  function dock({ standings, best, practice, language }) {
    const example = `${SAMPLE_WORDS[language]} ${GAMES[play.record.game].value}`;
    const field = practice
      ? entry({ id: "add", label: t("hunt.guess_label"), verb: t("hunt.guess") }, (guess) => turn({ guess }))
      : entry({ id: "add", label: t("hunt.add_label"), placeholder: t("hunt.like", { example }), verb: t("hunt.add") }, (paste) => turn({ paste }));
    // A list that is sorted by rank does not say which guess came last.
    const latest = standings.find(({ word }) => word === play.record.summary?.latest);
    const pinned = latest ? pin(t("hunt.latest"), latest) : best && pin(t("hunt.best"), best);
    return h("section", { class: "dock", "aria-label": t("game.next") }, pinned ?? h("p", {}, t(practice ? "hunt.none_practice" : "hunt.none")), field);
  }

  /** @type {(reply: HuntReply) => Child[]} */
  function options({ language, model, practice }) {
    const names = Object.fromEntries(models.map((name) => [name, name === "builtin" ? t("models.builtin") : name]));
    return [
      // A model knows one language, so the choice of one does not outlast a change of the other.
      !practice && chooser("language", t("hunt.language"), LANGUAGES, language, (language) => play.move({ language, model: undefined })),
      models.length > 1 && chooser("model", t("hunt.model"), names, model, (model) => play.move({ model })),
    ];
  }

  return gameScreen(play, body, options);
}

/** @type {(label: string, guess: Standing) => View} */
const pin = (label, guess) => h("div", { id: "latest", ...heat(guess) }, soft(label), h("strong", fitted(guess.word), guess.word), h("span", { class: "value" }, valueOf(guess)));

/** @type {(reply: HuntReply, secret: string) => View} */
function ending({ solved, count, language }, secret) {
  const word = h("p", { id: "secret", class: "big", ...fitted(secret, language) }, secret);
  return card("ending", t(solved ? "hunt.solved" : "hunt.secret_was"), word, solved && soft(t("hunt.solved_in", { count })));
}

/** @type {(texts: string[]) => Child} */
function notes(texts) {
  const all = [...new Set(texts)].map((text) => note(text));
  const rest = all.splice(NOTES_SHOWN);
  const more = rest.length > 0 && folded("more-notes", t("hunt.more_notes", { count: rest.length }), ...rest);
  return all.length > 0 && h("div", { id: "notes", class: "stack" }, ...all, more);
}

/** @type {(review: NonNullable<HuntReply["review"]>) => import("../game/review.js").Account} */
const describeReview = ({ summary, legend, steps }) => ({
  summary,
  legend,
  steps: steps.map((step) => ({
    guess: `${step.clue.word} ${step.shown}`,
    figure: t("review.bits", { number: number(step.bits, 1) }),
    details: [t("review.expected", { number: number(step.expected_bits, 1) }), t("review.words_left", { count: step.remaining }), step.solver_guess && step.solver_guess !== step.clue.word && t("review.solver", { guess: step.solver_guess })],
  })),
});
