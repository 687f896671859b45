// A player's queued Moves. The engine checks them after each change, and decides what is sent.

import { fileText } from "../move-file.js";
import { Files, withoutReplaced } from "./files.js";

/**
 * @typedef {import("./files.js").Move} Move
 *
 * @typedef {object} QueueCheck What `play.queue` returns.
 * @property {(string | null)[]} handed For each file that was handed over, why it can't land.
 * @property {(string | null)[]} draft For each Move of the draft, why it is left out.
 * @property {string[]} warnings
 * @property {string[]} changes
 * @property {string} unproven The Moves that dice which were not tried might refuse.
 * @property {boolean} afterDice
 */

/** @param {Move[]} moves */
export const documentsOf = (moves) => moves.flatMap(({ keys, further = [] }) => [keys, ...further]);

export class Outbox {
  isPractice = false;
  login = "";
  /** The latest thing to tell the player. */
  news = "";
  /** @type {QueueCheck | null} Null until the engine has checked the files as they are now. */
  verdict = null;
  /** False if the engine has failed to start, or failed at the last check. */
  hasEngine = true;
  /** Called when there is something new to show. The promise is for all that then follows. */
  onChange = async () => {};
  /** Called when a check begins, since the file must not be sent until it ends. */
  onChecking = () => {};
  files;
  #engine;
  #storage;
  #state;
  #landed;
  /** @type {Promise<unknown>} */
  #pending = Promise.resolve();

  /**
   * @param {import("../engine/client.js").Engine} engine
   * @param {import("./types.js").Storage} storage
   * @param {string} state A name for the published state.
   * @param {string[]} landed The random parts of the names of the player's files that have landed.
   */
  constructor(engine, storage, state, landed) {
    this.#engine = engine;
    this.#storage = storage;
    this.#state = state;
    this.#landed = landed;
    this.files = new Files(storage, "");
    engine.ready.catch(() => {
      this.hasEngine = false;
      this.onChange();
    });
  }

  get moves() {
    return [...this.files.handed.flatMap(({ moves }) => moves), ...this.draft];
  }

  /** The Moves of the file that is being written, without those that are left out of it. */
  get draft() {
    return this.files.draft.filter(({ leftOut }) => !leftOut);
  }

  /** Until the engine has checked it, only a single Move that was written today can be sent. */
  get canSend() {
    const { draft } = this;
    const isOneNewMove = draft.length === 1 && draft[0].state === this.#state;
    const needsNoCheck = !this.hasEngine || (!this.#engine.isReady && isOneNewMove);
    return draft.length > 0 && (this.verdict !== null || needsNoCheck);
  }

  /** @param {string} move */
  pathFor(move) {
    return this.files.pathFor(move);
  }

  /** @param {Move[]} moves */
  textOf(moves) {
    return fileText(this.login, documentsOf(moves));
  }

  /** Take up this player's files, and forget those that have landed. @param {string} login */
  setPlayer(login) {
    [this.login, this.files] = [login, new Files(this.#storage, login)];
    const hasLanded = (path = "") => this.#landed.some((id) => path.includes(id));
    return this.change(() => {
      this.news = this.files.takeNews() ?? this.news;
      if (this.files.all.some(({ path }) => hasLanded(path))) {
        this.files.drop(hasLanded);
        this.news = "What you sent has landed.";
      }
      if (this.files.draft.some(({ copyOf }) => hasLanded(copyOf))) {
        this.files.draft = this.files.draft.filter(({ copyOf }) => !hasLanded(copyOf));
        this.news = "The file that you took back has landed after all, so its copy was removed.";
      }
    });
  }

  /**
   * Add a Move, unless the engine refuses it. Return what to tell the player.
   * @param {Move} move
   * @param {Move} [first] A Move that it needs before it.
   */
  async add(move, first) {
    const added = [...(first ? [first] : []), move].map((it) => ({ ...it, state: this.#state }));
    const titles = added.map(({ title }) => title).join(" and ");
    let answer = "";
    await this.change(async () => {
      const moves = withoutReplaced([...this.files.draft, ...added]);
      const verdict = this.#engine.isReady ? await this.#ask(moves) : null;
      const refusal = verdict?.draft.slice(-added.length).find(Boolean);
      if (refusal) {
        answer = `Nothing was added. ${refusal}`;
        return;
      }
      const isNewFile = this.files.handed.length > 0 && !this.draft.length;
      const isSame = (/** @type {Move} */ it) =>
        move.place ? it.place === move.place : this.textOf([it]) === this.textOf([move]);
      const earlier = [...this.files.handed.flatMap((file) => file.moves), ...moves.slice(0, -1)];
      const isRepeat = earlier.some((it) => !it.leftOut && isSame(it));
      [this.files.draft, this.news] = [moves, ""];
      answer = [
        `Added ${titles}${isNewFile ? ", in a new file" : ""}.`,
        isRepeat ? "It is among your Moves more than once, and each may play." : "",
        ...(verdict?.warnings ?? []),
      ].join(" ");
    });
    return answer;
  }

  /**
   * @param {string} place
   * @param {string} news
   */
  withdraw(place, news = "") {
    return this.change(() => {
      this.files.draft = this.files.draft.filter((move) => move.place !== place);
      this.news = news;
    });
  }

  /** Check the files again, as after another tab has changed them. */
  check() {
    return this.change(() => {});
  }

  /**
   * Change the files, have the engine check them, and show the result. Changes take turns.
   * @param {() => unknown} edit
   */
  change(edit) {
    const run = async () => {
      if (!this.login) return;
      this.verdict = null;
      this.onChecking();
      await edit();
      if (!this.#engine.isReady) return;
      const draft = this.files.draft;
      const verdict = await this.#ask(draft);
      if (!verdict) return;
      // Another tab may have written meanwhile. Its event then starts another check.
      if (JSON.stringify(draft) !== JSON.stringify(this.files.draft)) return;
      const marked = draft.map((move, index) => ({ ...move, leftOut: verdict.draft[index] }));
      if (JSON.stringify(marked) !== JSON.stringify(draft)) this.files.draft = marked;
      this.verdict = verdict;
    };
    const done = this.#pending.then(run);
    this.#pending = done.catch(() => {});
    return done.finally(() => this.onChange());
  }

  /**
   * Return null if the engine fails. The Moves can then still be sent, unchecked.
   * @param {Move[]} draft
   * @returns {Promise<QueueCheck | null>}
   */
  async #ask(draft) {
    /** @type {(path: string, moves: Move[]) => object} */
    const file = (path, moves) => ({ path, moves: moves.map((move) => this.textOf([move])) });
    const request = {
      login: this.login,
      handed: this.files.handed.map(({ path, moves }) => file(path, moves)),
      draft: file(draft.length ? this.pathFor(draft[0].keys.move) : "", draft),
    };
    const verdict = await this.#engine.call("play.queue", request).catch(() => null);
    this.hasEngine = verdict !== null;
    return verdict;
  }
}
