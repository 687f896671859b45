// A player's Move files, as the browser keeps them: the one being written, and those handed over.

import { newPath } from "./move-file.js";

/** Of two seals for one place, the later is the one that is meant. */
export const withoutResealed = (moves) =>
  moves.filter((move) => !move.place || move === moves.findLast(({ place }) => place === move.place));

export class Files {
  #memory;
  #key;

  constructor(memory, player) {
    [this.#memory, this.#key] = [memory, `files:${player}`];
  }

  /** Oldest first. Read afresh each time, since another tab may have written. */
  get all() {
    return this.#memory.get(this.#key) ?? [];
  }

  set all(files) {
    this.#memory.set(this.#key, files.filter(({ moves }) => moves.length));
  }

  get moves() {
    return this.all.flatMap(({ moves }) => moves);
  }

  /** The Moves that a new one would share its file with. */
  get draft() {
    const last = this.all.at(-1);
    return last && !last.isHanded ? last.moves : [];
  }

  // A file that was handed over is never changed under its name, so what lands is what is dropped.
  set draft(moves) {
    const handed = this.all.filter(({ isHanded }) => isHanded);
    this.all = [...handed, { path: moves.length && newPath(moves[0].keys.move), moves, isHanded: false }];
  }

  handOver(path) {
    this.all = this.all.map((file) => (file.path === path ? { ...file, isHanded: true } : file));
  }

  drop(isDone) {
    this.all = this.all.filter(({ path }) => !isDone(path));
  }

  /** The last that was handed over. Only it can be taken back without changing the order of play. */
  get lastHanded() {
    return this.all.findLast(({ isHanded }) => isHanded);
  }

  takeBack() {
    const { path, moves } = this.lastHanded;
    const all = withoutResealed([...moves, ...this.draft]);
    this.drop((other) => other === path);
    this.draft = all;
  }
}
