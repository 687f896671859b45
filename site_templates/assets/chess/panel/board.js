// The board of a game: it shows a position and its marks, and passes on taps and keys.

/**
 * These come from `games/chess/pages/taps.py`.
 *
 * @typedef {object} Picture
 * @property {string} cells The letter on each square, from a1 along each rank.
 * @property {string[]} last The squares of the move that led to it.
 * @property {string | null} check The square of a king that is in check.
 *
 * @typedef {object} PlyFacts
 * @property {string} san
 * @property {string} words
 * @property {string} from
 * @property {string[]} to A tap on any of these squares makes it.
 * @property {boolean} isNew Whether only the chosen card allows it.
 * @property {string} [note] What it leads to.
 * @property {boolean} [isLast] Whether it ends the game.
 * @property {string} [claim] The ending that its player could claim with it.
 *
 * @typedef {Picture & PlyFacts} Ply A legal move, and the position after it.
 * @typedef {{from: string, to: string[], why: string}} Barred A move that the chosen card forbids.
 * @typedef {Picture & {moves: Ply[], barred: Barred[]}} Choices
 */

const MARKS = {
  move: "a legal move",
  new: "a new move",
  gains: "has a new move",
  barred: "not with this card",
};

export class Board {
  /** @type {HTMLElement[]} From the top left, row by row. */
  #squares;
  /** @type {string[]} The squares' names, in the order of `cells`. */
  #order;
  #width;
  /** @type {Map<string | undefined, HTMLTemplateElement>} */
  #pieces;

  /**
   * @param {HTMLElement} root
   * @param {(square: string) => void} onTap
   */
  constructor(root, onTap) {
    this.#squares = [.../** @type {any} */ (root.querySelectorAll("[data-square]"))];
    const names = this.#squares.map(nameOf);
    this.#order = names.sort((a, b) => (a[1] + a[0] < b[1] + b[0] ? -1 : 1));
    this.#width = names.filter((name) => name[1] === "1").length;
    this.#pieces = new Map(
      [...root.querySelectorAll("template")].map((piece) => [piece.dataset.letter, piece]),
    );
    for (const square of this.#squares) {
      square.addEventListener("click", () => onTap(nameOf(square)));
      square.addEventListener("focus", () => this.#setTabStop(square));
      square.addEventListener("keydown", (event) => this.#press(square, event));
    }
    const focused = this.#squares.find((square) => square === document.activeElement);
    this.#setTabStop(focused ?? this.#squares.at(-this.#width));
  }

  /**
   * @param {Picture} picture
   * @param {Ply[]} moves Those that can be tapped out now.
   * @param {string} selected
   * @param {Barred[]} barred
   */
  show(picture, moves, selected, barred) {
    /** @type {Map<string, keyof typeof MARKS>} */
    const marks = new Map();
    for (const { from, to } of barred) {
      for (const name of from === selected ? to : []) marks.set(name, "barred");
    }
    for (const { from, to, isNew } of moves) {
      if (!selected && isNew) marks.set(from, "gains");
      for (const name of from === selected ? to : []) {
        if (marks.get(name) !== "new") marks.set(name, isNew ? "new" : "move");
      }
    }
    for (const square of this.#squares) {
      const name = nameOf(square);
      const [piece, mark] = [this.#pieceOn(picture, name), marks.get(name)];
      if (square.dataset.piece !== piece?.dataset.letter) {
        square.replaceChildren(piece?.content.cloneNode(true) ?? "");
      }
      const isCheck = name === picture.check;
      const words = [name, piece?.dataset.name, isCheck && "in check", mark && MARKS[mark]];
      const attributes = {
        "data-piece": piece?.dataset.letter,
        "data-mark": mark,
        "data-last": picture.last.includes(name) ? "" : undefined,
        "data-check": isCheck ? "" : undefined,
        "aria-pressed": name === selected ? "true" : undefined,
        "aria-label": words.filter(Boolean).join(", "),
      };
      for (const [attribute, value] of Object.entries(attributes)) {
        if (value === undefined) square.removeAttribute(attribute);
        else square.setAttribute(attribute, value);
      }
    }
  }

  /**
   * Return the name and a drawing of the piece on a square, if there is one.
   * @param {Picture} picture
   * @param {string} square
   */
  piece(picture, square) {
    const piece = this.#pieceOn(picture, square);
    return piece && { name: piece.dataset.name ?? "", drawing: piece.content.cloneNode(true) };
  }

  focus() {
    this.#squares.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @type {(picture: Picture, square: string) => HTMLTemplateElement | undefined} */
  #pieceOn({ cells }, square) {
    return this.#pieces.get(cells[this.#order.indexOf(square)]);
  }

  /** The board is one stop for Tab. @param {HTMLElement | undefined} stop */
  #setTabStop(stop) {
    for (const square of this.#squares) square.tabIndex = square === stop ? 0 : -1;
  }

  /**
   * @param {HTMLElement} square
   * @param {KeyboardEvent} event
   */
  #press(square, event) {
    const [index, width] = [this.#squares.indexOf(square), this.#width];
    const step = {
      ArrowLeft: index % width ? -1 : 0,
      ArrowRight: (index + 1) % width ? 1 : 0,
      ArrowUp: -width,
      ArrowDown: width,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#squares[index + step]?.focus();
  }
}

/** @param {HTMLElement} square */
const nameOf = (square) => square.dataset.square ?? "";
