// The words and buttons beside the board. They keep no state.

import { create } from "../../scripts/play/dom.js";
import { button } from "../../scripts/play/sending.js";
import { describeLine } from "./lines.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./board.js").Choices} Choices
 * @typedef {import("./board.js").Ply} Ply
 * @typedef {import("./lines.js").Line} Line
 */

/**
 * Say where the selected piece can go, if one is selected.
 * @param {Board} board
 * @param {Choices} choices
 * @param {string} selected
 */
export function targets(board, choices, selected) {
  const own = choices.moves.filter(({ from }) => from === selected);
  const squares = [...new Set(own.flatMap(({ to }) => to))].join(", ");
  const name = board.piece(choices, selected)?.name;
  return squares && `The ${name} on ${selected} can go to ${squares}.`;
}

/** Say what to do with a card that has been chosen. @param {Choices} choices */
export function cardHint({ moves }) {
  return moves.some(({ isNew }) => isNew)
    ? "The marked pieces have new moves. Tap any piece."
    : "It gives you no new move now. Tap a piece to play it with a usual move.";
}

/**
 * Return the line so far, and what to tap next.
 * @param {Line} line
 * @param {string} opponent
 */
export function replyWords(line, opponent) {
  if (!line.length) {
    return [`${opponent} can read your replies`, `Tap a move that ${opponent} might make.`];
  }
  const next = line.length % 2 ? "Tap your reply." : `Go on with ${opponent}’s next move?`;
  return [describeLine(line), next];
}

/**
 * Ask which move is meant. If they leave different pieces on the square, show those.
 * @param {Board} board
 * @param {Ply[]} rivals
 * @param {(ply: Ply) => unknown} onChoose
 */
export function chooser(board, rivals, onChoose) {
  const pieces = rivals.map((ply) => board.piece(ply, ply.to[0]));
  const differ = new Set(pieces.map((piece) => piece?.name)).size === pieces.length;
  const buttons = rivals.map((ply, index) => {
    const choice = button(ply.words, () => onChoose(ply));
    const drawing = differ && pieces[index]?.drawing;
    if (drawing) choice.replaceChildren(drawing);
    choice.setAttribute("aria-label", ply.words);
    return Object.assign(choice, { title: ply.words });
  });
  return { prompt: ["Which do you mean?"], buttons };
}

/**
 * @param {Line[]} lines
 * @param {((others: Line[]) => unknown) | null} onRemove Null if they can't be changed.
 */
export function lineItems(lines, onRemove) {
  return lines.map((line) => {
    const item = create("li", {}, `${describeLine(line)}.`);
    if (!onRemove) return item;
    const remove = button("Remove", () => onRemove(lines.filter((it) => it !== line)), "il-plain");
    remove.setAttribute("aria-label", `Remove: ${describeLine(line)}`);
    item.append(remove);
    return item;
  });
}
