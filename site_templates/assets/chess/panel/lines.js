// Conditional replies. A line is a list of moves: the opponent's, the reply to it, and so on.

/** @typedef {string[]} Line */

/**
 * Return the lines with a new one. It replaces those that it continues, and those that give
 * another reply to the same move.
 * @param {Line[]} lines
 * @param {Line} added
 */
export function withLine(lines, added) {
  const shared = (/** @type {Line} */ line) => {
    const index = line.findIndex((move, at) => move !== added[at]);
    return index < 0 ? line.length : index;
  };
  if (lines.some((line) => shared(line) === added.length)) return lines;
  return [...lines.filter((line) => shared(line) < line.length && shared(line) % 2 === 0), added];
}

/** @param {Line} line */
export function describeLine(line) {
  const words = line.map((move, at) =>
    at % 2 ? `, then ${move}` : `${at ? ", and if" : "If"} ${move}`,
  );
  return words.join("");
}
