// One open game: its record, the coach's reply for it, and the round trips that change them.

import { isSamePosition, keepRecord, loadRecord, moved, undone } from "../store/records.js";
import { dismiss, draw, notify, report } from "../ui/frame.js";
import { spoken, t } from "../ui/words.js";
import { ask, openGame, recordStart, summarise } from "./start.js";

/** @import { Action, GameRecord, Reply, Request } from "../types.d.ts" */
/** @typedef {(record: GameRecord) => GameRecord} Change */

const STEP_MILLISECONDS = 900;

/** @template {Reply} R */
export class Play {
  /** How many requests are on their way or waiting. */
  pending = 0;
  isWatching = false;
  isReviewing = false;
  showsOptions = false;
  #isClosed = false;
  /** Counts presses of the watch button, so that a run ends when another begins. */
  #run = 0;
  /** Requests go one after another, so that each builds on the last. */
  #queue = Promise.resolve(true);
  /** Replies to side questions about the position on screen, or `null` while awaited. @type {Map<string, R | null>} */
  #asides = new Map();

  /**
   * @param {GameRecord} record
   * @param {R | null} reply
   */
  constructor(record, reply) {
    this.record = record;
    this.reply = reply;
  }

  close() {
    this.#isClosed = true;
    this.isWatching = false;
  }

  /** Whether the screen shows the game as it is stored, with nothing on its way. */
  get isCurrent() {
    return this.pending === 0 && isSamePosition((loadRecord(this.record.id) ?? this.record).position, this.record.position);
  }

  /** Catches up with the stored record, which another tab may have changed. */
  refresh() {
    return this.change((record) => record);
  }

  /** Changes the record, and so what is asked of the coach. @param {Change} change */
  change(change) {
    return this.#send({}, change);
  }

  /** Shows a choice at once, without waiting for the coach. @param {Partial<GameRecord>} choice */
  prefer(choice) {
    this.record = { ...this.record, ...choice };
    return this.change((record) => ({ ...record, ...choice }));
  }

  undo() {
    return this.change((record) => ({ ...this.#unspoiled(undone(record)), skipped: [] }));
  }

  /** Makes a move, which can be undone. @param {Request} request */
  move(request) {
    return this.#send(request, (record) => record);
  }

  /**
   * A guess. Hints stay, short of the one that gives the answer, and the answer is hidden again.
   * @param {Action} action
   */
  turn(action) {
    this.isReviewing = false;
    return this.#send({ action }, (record) => this.#unspoiled(record));
  }

  /** @param {GameRecord} record */
  #unspoiled(record) {
    const hints = Math.min(record.hints, (this.reply?.rungs ?? 1) - 1);
    return { ...record, hints, advice: record.advice && Boolean(record.keepsAdvice) };
  }

  /** Lets the solver play, or stops it. */
  async toggleWatching() {
    this.isWatching = !this.isWatching;
    const run = ++this.#run;
    const goesOn = () => this.isWatching && this.#run === run && !this.reply?.practice?.is_over;
    while (goesOn() && (await this.turn("step"))) await new Promise((resolve) => setTimeout(resolve, STEP_MILLISECONDS));
    if (this.#run === run) this.isWatching = false;
    draw();
  }

  /**
   * The reply to a side question about the position on screen, or `null` until it comes and the screen is drawn again.
   * It is filed under the question, so it is never shown beside another.
   * @param {Request} question
   */
  aside(question) {
    const [key, asides] = [JSON.stringify([question, spoken]), this.#asides];
    const send = () =>
      ask(this.record.game, { ...this.record.position, ...question }).then(
        (reply) => asides.set(key, reply) && draw(),
        (failure) => asides === this.#asides && !this.#isClosed && report(failure, send),
      );
    if (!asides.has(key) && this.pending === 0) {
      asides.set(key, null);
      send();
    }
    return asides.get(key) ?? null;
  }

  /**
   * Says whether the coach accepted the request. If not, nothing has changed.
   * @param {Request} request
   * @param {Change} change
   * @returns {Promise<boolean>}
   */
  #send(request, change) {
    this.pending++;
    if (request.action || !this.reply) dismiss();
    else draw();
    this.#queue = this.#queue.then(async () => {
      try {
        await this.#exchange(request, change);
        return true;
      } catch (failure) {
        if (!this.#isClosed || isMove(request)) report(failure, (changes) => this.#send({ ...request, ...changes }, change));
        return false;
      } finally {
        this.pending--;
        draw();
      }
    });
    return this.#queue;
  }

  /**
   * @param {Request} request
   * @param {Change} change
   * @returns {Promise<void>}
   */
  async #exchange(request, change) {
    const stored = loadRecord(this.record.id);
    const asked = change(stored ?? this.record);
    const { game, position, seed, hints, about, advice, purpleFirst } = asked;
    /** @type {R} */
    const reply = await ask(game, { ...position, practice: seed, hints, about, advice, purple_first: purpleFirst, ...request });

    // Another tab got in first, so the request is made again on top of what it did.
    if (JSON.stringify(loadRecord(asked.id)) !== JSON.stringify(stored)) return this.#exchange(request, change);
    if (reply.is_new_game) return this.#branch(request, reply);

    const record = answered(asked, request, reply);
    // Looking at a game that another tab has deleted does not bring it back, but playing on does.
    if (stored || isMove(request)) keepRecord(record);
    if (!isSamePosition(record.position, this.record.position)) this.#asides = new Map();
    [this.record, this.reply] = [record, { ...reply, hints: reply.hints.slice(0, record.hints) }];
  }

  /**
   * The paste was another day's game. It gets a record of its own, and this one stays as it was.
   * @param {Request} request
   * @param {R} reply
   */
  #branch(request, reply) {
    const id = recordStart(this.record.game, { model: this.record.position.model, ...request }, reply);
    if (this.#isClosed) return;
    openGame(id);
    notify(t("game.branched"));
  }
}

/** @type {(request: Request) => boolean} */
const isMove = (request) => Object.keys(request).length > 0;

/** The record once the coach has replied. @type {(record: GameRecord, request: Request, reply: Reply) => GameRecord} */
function answered(record, request, reply) {
  const position = { saved: reply.saved, model: "model" in request ? request.model : record.position.model };
  const summary = summarise(reply, record.summary);
  if (record.seed !== undefined) return { ...record, position, summary, seed: undefined };
  if (!isMove(request)) return { ...record, summary };
  // A board's hints lead to one group, so they start again once a group is found.
  const hasFoundGroup = (summary.found ?? 0) > (record.summary?.found ?? 0);
  const skipped = "skipped" in reply ? reply.skipped : [];
  return { ...moved(record, position), summary, skipped, ...(hasFoundGroup && { hints: 0, about: undefined }) };
}
