// A player's Move files, as the browser keeps them: the one being written, and those handed over.
// A file is handed over when the player sends, copies or downloads it.

import { newPath } from "../move-file.js";

/**
 * @typedef {object} Queued What the outbox knows about a Move.
 * @property {string} [state] The published state in which it was written.
 * @property {string | null} [leftOut] Why the engine would refuse it.
 * @property {string} [copyOf] The file that held it, which the player says they never sent.
 *
 * @typedef {import("./types.js").Move & Queued} Move
 * @typedef {{path: string, moves: Move[], isHanded: boolean}} MoveFile
 */

/**
 * Of two Moves for one place, the later is the one that is meant.
 * @param {Move[]} moves
 */
export const withoutReplaced = (moves) =>
  moves.filter(
    ({ place }, index) => !place || !moves.slice(index + 1).some((it) => it.place === place),
  );

export class Files {
  #storage;
  #key;
  #newsKey;
  /** @type {Map<string, string>} The path for a new draft, by the name of its first Move. */
  #nextPaths = new Map();

  /**
   * @param {import("./types.js").Storage} storage
   * @param {string} login
   */
  constructor(storage, login) {
    this.#storage = storage;
    this.#key = `files:${login}`;
    this.#newsKey = `news:${login}`;
  }

  /** Oldest first. Read afresh each time, since another tab may have written. */
  get all() {
    return /** @type {MoveFile[]} */ (this.#storage.get(this.#key) ?? []);
  }

  set all(files) {
    const kept = files.filter(({ moves }) => moves.length);
    this.#storage.set(this.#key, kept);
  }

  get handed() {
    return this.all.filter(({ isHanded }) => isHanded);
  }

  /** The Moves that a new one would share its file with. */
  get draft() {
    return this.all.find(({ isHanded }) => !isHanded)?.moves ?? [];
  }

  // A file that was handed over never changes, so it can be forgotten once its name has landed.
  set draft(moves) {
    const path = moves.length ? this.pathFor(moves[0].keys.move) : "";
    if (path) this.#nextPaths.clear(); // No path may serve twice, whichever tab sends the file.
    this.all = [...this.handed, { path, moves, isHanded: false }];
  }

  /**
   * Return the draft's path. Open dice depend on it, so it is the same in a preview and in the file.
   * @param {string} firstMove
   */
  pathFor(firstMove) {
    const path = this.all.find(({ isHanded }) => !isHanded)?.path;
    if (path) return path;
    if (!this.#nextPaths.has(firstMove)) this.#nextPaths.set(firstMove, newPath(firstMove));
    return /** @type {string} */ (this.#nextPaths.get(firstMove));
  }

  /** Mark the draft as handed over. Moves that were left out of it stay in a new draft. */
  handOver() {
    const draft = this.all.find(({ isHanded }) => !isHanded);
    const moves = draft?.moves.filter(({ leftOut }) => !leftOut) ?? [];
    if (!draft || !moves.length) return;
    this.all = [...this.handed, { ...draft, moves, isHanded: true }];
    this.draft = draft.moves.filter(({ leftOut }) => leftOut);
  }

  /**
   * Take over the draft of a mistyped login. Its seals would not open under this one.
   * @param {string} mistyped
   */
  takeDraftOf(mistyped) {
    const other = new Files(this.#storage, mistyped);
    const isSealed = (/** @type {Move} */ { keys }) =>
      keys.sealed || keys["sealed-key"] || keys["letter-key"];
    const dropped = other.draft.filter(isSealed).map(({ title }) => title);
    this.draft = [...this.draft, ...other.draft.filter((move) => !isSealed(move))];
    other.draft = [];
    if (!dropped.length) return;
    const news = `${dropped.join(" and ")} was sealed for ${mistyped}, so please add it again.`;
    this.#storage.set(this.#newsKey, news); // The player may be about to go to another page.
  }

  /** Return what `takeDraftOf` has to tell the player, only once. @returns {string | null} */
  takeNews() {
    const news = this.#storage.get(this.#newsKey);
    if (news) this.#storage.set(this.#newsKey, null);
    return news;
  }

  /** @param {(path: string) => boolean} isDone */
  drop(isDone) {
    this.all = this.all.filter(({ path }) => !isDone(path));
  }

  /** Take back the last file that was handed over. Only that keeps the order of play. */
  takeBack() {
    const last = this.handed.at(-1);
    if (!last) return;
    const copies = last.moves.map((move) => ({ ...move, copyOf: last.path }));
    const moves = withoutReplaced([...copies, ...this.draft]);
    this.all = this.handed.slice(0, -1);
    this.draft = moves;
  }
}
