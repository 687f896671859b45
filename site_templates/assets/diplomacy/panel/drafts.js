// Keeps a player's orders on this device, so that they can still see them days after sealing.

import { lastingDraft } from "../../scripts/secrets/device.js";

/**
 * @typedef {{id: string, turn: number}} Phase
 *
 * @typedef {object} Kept
 * @property {string} text The draft.
 * @property {Record<string, string>} seals The orders in each seal that was made here.
 */

export class Drafts {
  #draft;

  /**
   * @param {import("../../scripts/play/types.js").Context} context
   * @param {Phase} phase
   */
  constructor({ storage, login }, { id, turn }) {
    this.#draft = lastingDraft(storage, { game: "diplomacy", login, name: `orders ${id}`, turn });
  }

  /** @returns {Kept} */
  get kept() {
    return this.#draft.get() ?? { text: "", seals: {} };
  }

  /** @param {Partial<Kept>} changes */
  update(changes) {
    this.#draft.set({ ...this.kept, ...changes });
  }
}
