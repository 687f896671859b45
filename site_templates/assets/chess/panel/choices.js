// The legal moves of one turn, after a card and some moves. Python works them all out.

/** @typedef {import("./board.js").Choices} Choices */

/** @type {(card: string, line: string[]) => string} */
const keyOf = (card, line) => JSON.stringify([card, line]);

/**
 * Return a function that finds what can be played, or else a text that says why nothing can.
 * @param {import("../../scripts/engine/client.js").Engine} engine
 * @param {number} board
 * @param {Choices} plain Those with no card. The page carries them, so they need no engine.
 * @returns {(card: string, line: string[]) => Promise<Choices | string>}
 */
export function choiceFinder(engine, board, plain) {
  /** @type {Map<string, Choices | string>} */
  const known = new Map([[keyOf("", []), plain]]);
  return async (card, line) => {
    const found = known.get(keyOf(card, line));
    if (found) return found;
    if (!engine.isReady) return "Cards and replies work once the engine has loaded.";
    try {
      const answer = await engine.call("chess.choices", { board, card, line });
      known.set(keyOf(card, line), answer.refusal ?? answer);
      return answer.refusal ?? answer;
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  };
}
