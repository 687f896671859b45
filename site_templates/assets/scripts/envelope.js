// Any Move as a sealed order, written as ledger/secrets/envelope.py reads it.

import { seal } from "./sealing.js";

/** @typedef {Record<string, string>} Keys */
/** @typedef {{ key: string, binding: string, clear: Keys, length: number }} Terms */

/**
 * Whether a key stays outside the seal.
 * @param {string} key
 */
export const isPublic = (key) => ["game", "say", "only-if"].includes(key);

export class Envelope {
  #terms;

  /** @param {Terms} terms */
  constructor(terms) {
    this.#terms = terms;
  }

  /** What a seal is good for: one player, in one phase. It is no secret. */
  get place() {
    return `${this.#terms.key}:${this.#terms.binding}`;
  }

  /**
   * The `keys` that carry the seal, and a `note` for the player. Without keys, the note says why.
   * @param {Keys} keys
   */
  async sealed(keys) {
    const order = Object.fromEntries(Object.entries(keys).filter(([key]) => !isPublic(key)));
    const bytes = new TextEncoder().encode(JSON.stringify(order));
    const { length, clear } = this.#terms;
    if (bytes.length > length) return { note: "This is too long to seal. Write fewer words." };
    const text = new Uint8Array(length).fill("\n".charCodeAt(0));
    text.set(bytes);
    try {
      return { keys: { ...clear, sealed: await seal(this.#terms, text) }, note: "Sealed." };
    } catch (error) {
      return { note: `Nothing was added. ${/** @type {Error} */ (error).message}` };
    }
  }

  /**
   * The Move for the outbox, which the browser stores. Not even its title says what is sealed.
   * @param {Keys} keys
   * @param {Keys} sealed
   */
  move(keys, sealed) {
    const open = Object.fromEntries(Object.entries(keys).filter(([key]) => isPublic(key)));
    const { place } = this;
    return { title: "Sealed Order", keys: { ...open, ...sealed }, said: "", tolls: {}, place };
  }
}
