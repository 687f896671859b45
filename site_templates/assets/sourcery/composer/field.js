// Puts a position on the field that sourcery/field.html drew, and makes its squares buttons.

import { PLAYER } from "./position.js";

const SVG = "http://www.w3.org/2000/svg";
const SQUARE = 64;
const LANES = [0, 16, -16, 28, -28];
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function drawn(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class Field {
  #squares = new Map();
  #tokens = new Map();
  #spares;
  #arrows;

  constructor(root, duel, tap) {
    this.#spares = root.querySelector("template").content;
    this.#arrows = root.querySelector(".il-arrows");
    this.#arrows.setAttribute("aria-hidden", true);
    for (const element of root.querySelectorAll("[data-square]")) {
      const name = element.dataset.square;
      const [x, y] = element.getAttribute("transform").match(/\d+/g).map(Number);
      this.#squares.set(name, { element, x: x + SQUARE / 2, y: y + SQUARE / 2 });
      element.setAttribute("role", "button");
      element.addEventListener("click", () => tap(name));
      element.addEventListener("focus", () => this.#rove(name));
      element.addEventListener("keydown", (event) => this.#press(event, name, tap));
    }
    for (const { id, square } of duel.pieces) this.#tokens.set(id, this.#squares.get(square).element.querySelector(".il-token"));
    for (const spare of this.#spares.querySelectorAll("[data-token]")) this.#tokens.set(spare.dataset.token, spare.firstElementChild);
    // A screen reader then meets the squares as the eye does.
    const inOrder = [...this.#squares.values()].sort((one, other) => one.y - other.y || one.x - other.x);
    this.#arrows.before(...inOrder.map(({ element }) => element));
    this.#rove(duel.own.home[0]);
  }

  /** `open` squares can be chosen, and `describe` gives the words for each square. */
  show(position, { open, chosen, describe }) {
    for (const [name, square] of this.#squares) {
      const [{ element }, piece] = [square, position.on(name)];
      // A token that is drawn again may blink.
      const look = JSON.stringify(piece ? [piece.id, piece.boxed, piece.powerups] : null);
      if (look !== square.look) element.replaceChildren(element.firstElementChild, ...(piece ? [this.#token(piece)] : []));
      square.look = look;
      element.classList.toggle("il-open", open.includes(name));
      element.classList.toggle("il-chosen", name === chosen);
      element.setAttribute("aria-label", describe(name));
    }
    const at = (id) => this.#squares.get(position.piece(id).square);
    const files = [];
    // Attacks on a player from one file run side by side.
    const toTheEdge = (id) => {
      const { x, y } = at(id);
      const lane = x + LANES[files.filter((other) => other === x).length % LANES.length];
      files.push(x);
      return [{ x: lane, y }, { x: lane, y: position.piece(id).isOwn ? -36 : SQUARE * 8 + 36 }];
    };
    this.#arrows.replaceChildren(
      ...position.attacks.flatMap(({ attacker, target, blocker }, index) => [
        this.#arrow(...(target === PLAYER ? toTheEdge(attacker) : [at(attacker), at(target)]), index + 1),
        ...(blocker ? [this.#arrow(at(blocker), at(attacker), index + 1, "block")] : []),
      ]),
      ...position.marches.map(({ from, to }) => this.#arrow(this.#squares.get(from), this.#squares.get(to), "", "march")),
    );
  }

  /** A card's or a piece's token, for use off the field. */
  chip(thing) {
    const chip = drawn("svg", { class: "il-chip", viewBox: `0 0 ${SQUARE} ${SQUARE}`, "aria-hidden": true });
    chip.append(this.#token(thing));
    return chip;
  }

  focus(name) {
    this.#squares.get(name).element.focus({ preventScroll: true });
  }

  #token({ id, name, figures, boxed, powerups = [] }) {
    const token = (this.#tokens.get(id) ?? this.#tokens.get(name)).cloneNode(true);
    const part = (name) => token.querySelector(`.il-token__${name}`);
    token.querySelector("title")?.remove();
    for (const name of ["attack", "defense"]) part(name)?.querySelector("text").replaceChildren(figures[name]);
    if (!boxed) part("box")?.remove();
    else if (!part("box")) token.querySelector("use").after(this.#spares.querySelector(".il-token__box").cloneNode());
    part("powerups")?.remove();
    const gems = powerups.map((_, index) => `M8 ${1 + 13 * index}l7 7-7 7-7-7z`).join("");
    if (gems) token.append(drawn("path", { class: "il-token__powerups", d: gems }));
    return token;
  }

  #arrow(from, to, number, sort) {
    const arrow = this.#spares.querySelector(".il-arrow").cloneNode(true);
    const [shaft, badge] = arrow.children;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const [tail, tip] = [number ? 18 : 0, Math.hypot(to.x - from.x, to.y - from.y) - (number ? 18 : 28)];
    if (sort) arrow.classList.add(`il-arrow--${sort}`);
    arrow.setAttribute("transform", `translate(${from.x} ${from.y})rotate(${angle})`);
    shaft.setAttribute("d", `M${tail}-3H${tip - 14}v-7l14 10-14 10v-7H${tail}z`);
    badge.setAttribute("transform", `translate(${Math.min((tip + 8) / 2, 58) - 3})rotate(${-angle})`);
    badge.querySelector("text").textContent = number;
    if (!number) badge.remove();
    return arrow;
  }

  /** The field is one stop for Tab, and the arrow keys move within it. */
  #rove(name) {
    for (const [other, { element }] of this.#squares) element.setAttribute("tabindex", other === name ? 0 : -1);
  }

  #press(event, name, tap) {
    const step = KEYS[event.key];
    if (!step && !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!step) return tap(name);
    const { x, y } = this.#squares.get(name);
    const next = [...this.#squares.values()].find((it) => it.x === x + step[0] * SQUARE && it.y === y + step[1] * SQUARE);
    next?.element.focus();
  }
}
