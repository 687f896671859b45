// Keeps a player's orders on this device, so that they can still see them days after sealing.

/**
 * @typedef {{id: string, turn: number}} Phase
 *
 * @typedef {object} Kept
 * @property {number} turn
 * @property {string} text The draft.
 * @property {Record<string, string>} seals The orders in each seal that was made here.
 */

export class Drafts {
  #storage;
  #key;
  #phase;

  /**
   * Forget the drafts of earlier phases. A stale page leaves those of later ones alone.
   * @param {import("../../scripts/play/types.js").Context} context
   * @param {Phase} phase
   */
  constructor({ storage, login, outbox }, phase) {
    this.#storage = storage;
    this.#key = `diplomacy-orders:${login}`;
    this.#phase = phase;
    const current = Object.entries(this.#all).filter(
      ([id, { turn }]) => id === phase.id || (turn > phase.turn && !outbox.isPractice),
    );
    storage.set(this.#key, Object.fromEntries(current));
  }

  /** Read afresh each time, since another tab may have written. @returns {Record<string, Kept>} */
  get #all() {
    return this.#storage.get(this.#key) ?? {};
  }

  /** @returns {Kept} */
  get kept() {
    return this.#all[this.#phase.id] ?? { turn: this.#phase.turn, text: "", seals: {} };
  }

  /** @param {Partial<Kept>} changes */
  update(changes) {
    this.#storage.set(this.#key, { ...this.#all, [this.#phase.id]: { ...this.kept, ...changes } });
  }
}
