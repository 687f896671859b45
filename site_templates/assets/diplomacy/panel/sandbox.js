// The sandbox: anyone's orders, adjudicated at each tap. It has no way to the outbox.

import { find } from "../../scripts/play/dom.js";

/**
 * @typedef {object} Trial
 * @property {string} position The position that it starts from.
 * @property {string[]} earlier The orders of the earlier sandbox phases.
 * @property {string} text
 */

const KEY = "diplomacy-sandbox";

export class Sandbox {
  name = "sandbox";
  #root;
  #engine;
  #store;
  #position;

  /**
   * @param {HTMLElement} root
   * @param {import("../../scripts/engine/client.js").Engine} engine
   * @param {import("../../scripts/play/types.js").Storage} storage
   * @param {string} position A name for today's position.
   */
  constructor(root, engine, storage, position) {
    this.#root = root;
    this.#engine = engine;
    this.#store = storage.forTab; // It may hold a copy of secret orders.
    this.#position = position;
  }

  /**
   * @param {import("./board.js").Board} board
   * @param {() => string} ownOrders
   */
  listen(board, ownOrders = () => "") {
    /** @type {Record<string, (trial: Trial) => Partial<Trial>>} */
    const steps = {
      goOn: ({ earlier, text }) => ({ earlier: [...earlier, text], text: "" }),
      goBack: ({ earlier }) => ({ earlier: earlier.slice(0, -1), text: earlier.at(-1) ?? "" }),
      copyDraft: () => ({ earlier: [], text: ownOrders() }),
      startAgain: () => ({ earlier: [], text: "" }),
    };
    for (const [name, step] of Object.entries(steps)) {
      find(this.#root, `does=${name}`)?.addEventListener("click", async () => {
        await board.change(() => this.#update(step(this.#trial)));
        find(this.#root, "prompt").focus({ preventScroll: true });
        find(this.#root, "map").scrollIntoView({ block: "nearest" });
      });
    }
  }

  /** @param {object} request */
  async ask(request) {
    const { earlier, text } = this.#trial;
    const drawn = await this.#engine.call("diplomacy.sandbox", { earlier, text, ...request });
    this.setText(drawn.text);
    find(this.#root, "does=goBack").hidden = !earlier.length;
    return drawn;
  }

  /** @param {string} text */
  setText(text) {
    this.#update({ text });
  }

  /** @returns {Trial} */
  get #trial() {
    const kept = this.#store.get(KEY);
    const position = this.#position;
    return kept?.position === position ? kept : { position, earlier: [], text: "" };
  }

  /** @param {Partial<Trial>} changes */
  #update(changes) {
    this.#store.set(KEY, { ...this.#trial, ...changes });
  }
}
