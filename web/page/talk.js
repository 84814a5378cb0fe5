// One pair's talk: what the server remembers of it, and the lines on their way there. It draws nothing.

/** @import { Game, Pair, Remembered, Standing, Turn, Why } from "../protocol.js" */
/** @import { Failure } from "./server.js" */
import { keep, kept } from "./kept.js";
import { asFailure, call } from "./server.js";

/** @typedef {{ text: string, key: string }} Line */

/**
 * @typedef {object} Watcher
 * @property {() => void} changed
 * @property {(turn: Turn) => void} replied
 * @property {(text: string) => void} refused The line is handed back, to be edited.
 */

/** `crypto.randomUUID` is missing from a page that a phone gets over plain HTTP. */
const retryKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Talk {
  /** @type {Remembered[]} */
  turns = [];
  /** @type {Standing} */
  standing = {};
  /** @type {Map<number, Turn>} The responses since the page was loaded, which say more than the history does. */
  responses = new Map();
  /** @type {Map<number, Why>} The server explains only the last turn, so earlier explanations are kept. */
  explanations = new Map();
  /** @type {number | undefined} The turn that the mind is shown for. */
  examined;
  /** @type {Failure | undefined} */
  failure;
  isLoaded = false;
  isSending = false;
  /** How many requests, other than lines, are under way. */
  #awaited = 0;
  /** @type {Line[]} Lines not yet answered, oldest first. */
  outbox;
  /** @type {Line | undefined} The line last taken back. It may have arrived, so it keeps its key if sent unchanged. */
  #withdrawn;
  /** Goes up whenever what is being fetched may have become stale. */
  #revision = 0;
  #watcher;

  /**
   * @param {Game} game
   * @param {Pair} pair
   * @param {boolean} showsMind
   * @param {Watcher} watcher
   */
  constructor(game, pair, showsMind, watcher) {
    this.game = game;
    this.pair = pair;
    this.id = JSON.stringify([pair.game, pair.npc, pair.player]);
    this.showsMind = showsMind;
    this.#watcher = watcher;
    this.outbox = JSON.parse(kept(`outbox:${this.id}`) || "[]");
  }

  /** @param {string} npc */
  nameOf(npc) {
    return this.game.npcs.find(({ id }) => id === npc)?.name || npc;
  }

  get name() {
    return this.nameOf(this.pair.npc);
  }

  get why() {
    return this.explanations.get(this.examined ?? -1);
  }

  /** Whether what is known may be about to change. */
  get isBusy() {
    return this.isSending || this.#awaited > 0 || !(this.isLoaded || this.failure);
  }

  /** Whether a conversation is under way. */
  get isOpen() {
    return typeof this.standing.conversation === "number";
  }

  /** The lines on offer, without the last, "other", which the text box stands for. */
  get options() {
    const options = this.outbox.length > 0 ? [] : (this.standing.options ?? []);
    return options.at(-1) === "other" ? options.slice(0, -1) : options;
  }

  /** @param {number} turn */
  examine(turn) {
    this.examined = turn;
    this.#watcher.changed();
  }

  /** @param {string} text */
  say(text) {
    this.#post([...this.outbox, this.#withdrawn?.text === text ? this.#withdrawn : { text, key: retryKey() }]);
    this.#withdrawn = undefined;
    return this.resume();
  }

  /** @param {Line} line */
  withdraw(line) {
    this.#withdrawn = line;
    this.#post(this.outbox.filter((other) => other !== line));
    this.#watcher.refused(line.text);
    this.#watcher.changed();
  }

  /** Sends what is waiting, in order, and then catches up with the server. */
  async resume() {
    if (this.isSending) return this.#watcher.changed();
    this.failure = undefined;
    this.isSending = this.outbox.length > 0;
    this.#watcher.changed();
    while (this.outbox.length > 0 && !this.failure) await this.#send(this.outbox[0]);
    this.isSending = false;
    // A line whose answer was lost may be in the history, and would show twice.
    if (this.isLoaded && this.outbox.length > 0) this.#watcher.changed();
    else await this.#attempt(() => this.#refresh());
  }

  end() {
    return this.#change(() => call("end", this.pair));
  }

  /** @param {number} turn */
  forget(turn) {
    return this.#change(async () => {
      await call("forget", { ...this.pair, turn });
      // Either may quote what was forgotten.
      this.explanations.clear();
      this.responses.clear();
      this.turns = this.turns.filter((known) => known.turn !== turn);
    });
  }

  /** @param {Line[]} lines */
  #post(lines) {
    this.outbox = lines;
    keep(`outbox:${this.id}`, lines.length > 0 ? JSON.stringify(lines) : "");
  }

  /** @param {Line} line */
  async #send({ text, key }) {
    this.#revision++;
    try {
      const response = await call("say", { ...this.pair, text, retry_key: key });
      const { turn, reply } = response;
      this.#revision++;
      this.#post(this.outbox.slice(1));
      this.responses.set(turn, response);
      const conversation = (this.turns.at(-1)?.conversation ?? 0) + (this.isOpen ? 0 : 1);
      if (!this.turns.some((known) => known.turn === turn)) {
        this.turns = [...this.turns, { turn, conversation, witness: "told", text, reply }];
      }
      this.standing = { ...this.standing, conversation, options: [] };
      this.#watcher.replied(response);
      this.#watcher.changed();
    } catch (error) {
      this.failure = asFailure(error);
      if (this.failure.isFinal) this.withdraw(this.outbox[0]);
    }
  }

  async #refresh() {
    const revision = ++this.#revision;
    const [{ turns }, standing] = await Promise.all([call("history", this.pair), call("game", this.pair)]);
    if (revision !== this.#revision) return;
    this.turns = turns;
    this.standing = standing;
    this.isLoaded = true;
    if (!this.showsMind || turns.length === 0) return;
    // An explanation takes as long as loading the pair, so the chat does not wait for it.
    this.#watcher.changed();
    const why = await call("why", this.pair).catch(unlessMissing);
    if (revision !== this.#revision) return;
    if (why) this.explanations.set(why.turn, why);
    this.examined = why?.turn;
  }

  /** @param {() => Promise<unknown>} request */
  #change(request) {
    this.failure = undefined;
    return this.#attempt(() => request().then(() => this.#refresh()));
  }

  /**
   * @param {() => Promise<void>} work
   * @returns {Promise<boolean>} Whether all went well.
   */
  async #attempt(work) {
    this.#awaited++;
    this.#watcher.changed();
    await work().catch((error) => (this.failure ??= asFailure(error)));
    this.#awaited--;
    this.#watcher.changed();
    return !this.failure;
  }
}

/** @param {unknown} error */
function unlessMissing(error) {
  if (asFailure(error).status !== 404) throw error;
  return undefined;
}
