// One turn as a Move in the outbox: writing it, and reading it back.

import { describeLine } from "./lines.js";

/**
 * @typedef {import("../../scripts/play/types.js").Move} Move
 * @typedef {import("./lines.js").Line} Line
 */

export class QueuedTurn {
  #outbox;
  #keys;

  /**
   * @param {import("../../scripts/play/types.js").Outbox} outbox
   * @param {string} place
   * @param {Record<string, string>} keys The `board` and the `turn`.
   */
  constructor(outbox, place, keys) {
    this.#outbox = outbox;
    this.#keys = keys;
    this.place = place;
  }

  /** This turn's Move in the outbox. One from the form has no place. */
  get move() {
    const pinned = Object.entries({ game: "chess", move: "play", ...this.#keys });
    return this.#outbox.moves.find(
      ({ place, keys }) => place === this.place || pinned.every(([key, it]) => keys[key] === it),
    );
  }

  get isChangeable() {
    return this.#outbox.draft.some(({ place }) => place === this.place);
  }

  /** @returns {Line[]} */
  get lines() {
    /** @type {string[]} */
    const replies = (this.move?.place && this.move.keys.replies) || [];
    return replies.map((line) => line.split(" "));
  }

  /**
   * Return the Move that plays this turn, or that claims the game with it.
   * @param {string} move
   * @param {{name: string, title: string}} card Both are empty if there is none.
   * @param {string} san
   * @param {Line[]} lines
   * @returns {Move}
   */
  write(move, card, san, lines) {
    const { board, turn } = this.#keys;
    const keys = {
      ...{ game: "chess", move, board, ...(card.name && { card: card.name }), san },
      ...(lines.length > 0 && { replies: lines.map((line) => line.join(" ")) }),
      ...(move === "play" && { turn }),
    };
    const said = [`game ${board}`, card.title, san, ...lines.map(describeLine)];
    const title = move === "play" ? "Play a Move" : "Claim the Game";
    return { title, keys, said: said.filter(Boolean).join(" · "), place: this.place };
  }
}
