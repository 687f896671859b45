// Steps through a game. It knows no rule: the page lists what each turn changed.

import { writeAnchor } from "../scripts/address.js";

/**
 * A card is its place among the cards of the game. Side 0 is White.
 * @typedef {[card: number, side: number, turns: number | null]} InForce
 * @typedef {[hands: number[][], inForce: InForce[]]} Cards
 * @typedef {[changes: string, last: string, check: string, cards?: Cards]} Step
 *   `changes` is like "e2.e4P", and `last` like "e2e4". `cards` is there only if they changed.
 */

const COLOURS = ["White", "Black"];
const KEYS = new Map([
  ["ArrowLeft", "back"],
  ["ArrowRight", "next"],
]);

/**
 * @param {string} selector
 * @param {ParentNode} parent
 */
function all(selector, parent = document) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

const [replay] = all(".il-replay");
const [table, controls, caption] = ["table", "controls", "caption"].map(
  (part) => all(`.il-replay__${part}`)[0],
);
/** @type {Step[]} */
const steps = JSON.parse(replay.dataset.steps ?? "[]");
const [squares, moves, deck] = ["[data-square]", ".il-score-sheet a", "[data-deck] > li"].map(
  (selector) => all(selector),
);
const template = /** @type {HTMLTemplateElement} */ (replay.querySelector("template"));
const pieces = new Map(all("[data-piece]", template.content).map((it) => [it.dataset.piece, it]));
let current = steps.length - 1;

/** @param {number} turn */
function showBoard(turn) {
  const letters = new Map();
  for (const [changes] of steps.slice(0, turn + 1)) {
    for (const change of changes.match(/.../g) ?? []) letters.set(change.slice(0, 2), change[2]);
  }
  const [, last, check] = steps[turn];
  for (const square of squares) {
    const name = square.dataset.square ?? "";
    const piece = pieces.get(letters.get(name));
    if (piece?.dataset.piece !== square.dataset.piece) {
      square.replaceChildren(...(piece?.cloneNode(true).childNodes ?? []));
      if (piece) square.dataset.piece = piece.dataset.piece;
      else delete square.dataset.piece;
    }
    square.toggleAttribute("data-last", last.includes(name));
    square.toggleAttribute("data-check", name === check);
    const label = [name, piece?.title, name === check && "in check"];
    square.setAttribute("aria-label", label.filter(Boolean).join(", "));
  }
}

/** @param {number} card */
function cardLink(card) {
  const [title] = all(".il-chess-card__title", deck[card]);
  const link = Object.assign(document.createElement("a"), { href: `#${deck[card].id}` });
  link.append(title.textContent ?? "");
  return link;
}

/** @param {InForce} inForce */
function describeInForce([card, side, turns]) {
  const line = document.createElement("span");
  const left = turns === null ? "to the end" : `${turns} more turn${turns === 1 ? "" : "s"}`;
  line.append(cardLink(card), ` on ${COLOURS[side]}, ${left}`);
  return line;
}

/** @param {number} turn */
function showCards(turn) {
  const changes = steps.slice(0, turn + 1).filter((step) => step[3]);
  const cards = changes.pop()?.[3];
  if (!cards) return;
  const rows = [...cards[0].map((hand) => hand.map(cardLink)), cards[1].map(describeInForce)];
  all("[data-hand], [data-in-force]").forEach((row, index) => {
    row.replaceChildren(...(rows[index].length ? rows[index] : ["no card"]));
  });
  const played = deck.find((card) => card.id === `card-${moves[turn - 1]?.dataset.card}`);
  all("[data-played]")[0].replaceChildren(...(played?.cloneNode(true).childNodes ?? []));
}

/** @param {number} turn */
function showMove(turn) {
  const move = moves[turn - 1];
  for (const each of moves) each.removeAttribute("aria-current");
  caption.textContent = "The start";
  if (!move) return;
  move.setAttribute("aria-current", "step");
  const row = /** @type {HTMLElement} */ (move.parentElement);
  const dots = move === row.children[1] ? "" : "..";
  caption.textContent = `${row.children[0].textContent}${dots} ${move.textContent}`;
  const sheet = /** @type {HTMLElement} */ (row.parentElement);
  sheet.scrollTop = row.offsetTop - sheet.clientHeight / 2;
}

/** @param {number} turn */
function show(turn) {
  current = Math.max(0, Math.min(turn, steps.length - 1));
  showBoard(current);
  showCards(current);
  showMove(current);
}

/**
 * Show a turn, and put it in the address so that it can be shared.
 * @param {number} turn
 */
function go(turn) {
  show(turn);
  writeAnchor(`t${current}`);
}

function flip() {
  for (const list of all(".il-board > div", table)) list.append(...[...list.children].reverse());
  const [top, bottom] = all(".il-chess-seat", table);
  const [board] = all(".il-board", table);
  board.before(bottom);
  board.after(top);
}

function followAddress() {
  const turn = /^#t(\d+)$/.exec(location.hash)?.[1];
  if (!turn) return;
  show(Number(turn));
  table.scrollIntoView({ block: "nearest" });
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => go(0),
  back: () => go(current - 1),
  next: () => go(current + 1),
  last: () => go(steps.length - 1),
  flip,
};

for (const button of all("[data-go]")) {
  button.addEventListener("click", actions[button.dataset.go ?? ""]);
}
moves.forEach((move, index) => {
  move.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(index + 1);
    table.scrollIntoView({ block: "nearest" });
  });
});
addEventListener("keydown", (event) => {
  const action = KEYS.get(event.key);
  const isTyping = event.target instanceof HTMLInputElement;
  if (!action || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
});
addEventListener("hashchange", followAddress);
// The browser scrolls to the move in the list as the page loads, and the board matters more.
addEventListener("load", followAddress);

controls.hidden = false;
caption.hidden = false;
show(current);
followAddress();
