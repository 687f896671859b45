// The field as a draft leaves it, and what may be done next. It follows the engine's duel/ folder,
// with every number from the page's data, and never plays a battle or a trigger.

import { added, canPay, paid } from "./purse.js";

/** As a target. A piece is named by its id. */
export const PLAYER = "player";

const rowOf = (square) => Number(square[1]);
const distance = (one, other) =>
  Math.max(Math.abs(one.charCodeAt(0) - other.charCodeAt(0)), Math.abs(rowOf(one) - rowOf(other)));

export class Position {
  placed = [];
  marches = [];
  hazardsPassed = [];
  struckPassed = [];
  bill = {};

  constructor(duel) {
    this.duel = duel;
    this.terms = duel.terms;
    this.pieces = structuredClone(duel.pieces);
    this.attacks = structuredClone(duel.attacks);
  }

  get own() {
    return this.pieces.filter(({ isOwn }) => isOwn);
  }

  get enemies() {
    return this.pieces.filter(({ isOwn }) => !isOwn);
  }

  get resources() {
    return paid(this.terms.sorts, this.duel.own.resources, this.bill);
  }

  piece(id) {
    return this.pieces.find((piece) => piece.id === id);
  }

  on(square) {
    return this.pieces.find((piece) => piece.square === square);
  }

  card(name) {
    return this.duel.cards.find((card) => card.name === name);
  }

  // Placing

  left(card) {
    return card.count - this.placed.filter((name) => name === card.name).length;
  }

  takesABox(card) {
    return !["spell", "powerup"].includes(card.kind);
  }

  /** Why it can't be placed, if it can't. */
  hindrance(card, boxed = false) {
    if (!this.left(card)) return "You have none left.";
    if (card.isOverLevel) return "It is over your level.";
    if (this.placed.length === this.terms.placements) return `You have placed ${this.placed.length} cards, the most in a turn.`;
    if (boxed && !this.takesABox(card)) return "It takes no box.";
    if (!canPay(this.terms.sorts, this.duel.own.resources, this.#billWith(card, boxed))) return "You can't pay for it now.";
    if (this.#room(card).length) return null;
    if (card.kind === "powerup") return "You have no piece that can take it.";
    return this.#free.length ? "Nothing would be within its range." : "Your home rows are full.";
  }

  squaresFor(card, boxed = false) {
    return this.hindrance(card, boxed) ? [] : this.#room(card);
  }

  place(card, square, boxed) {
    this.bill = this.#billWith(card, boxed);
    this.placed.push(card.name);
    const triggers = card.triggers.map((trigger) => ({ ...trigger, isNew: true }));
    if (card.kind !== "powerup") {
      const { name, kind, figures, modes, mode } = structuredClone(card);
      const id = `${name} on ${square}`;
      this.pieces.push({ id, name, kind, figures, modes, mode, triggers, square, boxed, powerups: [], isOwn: true, isNew: true });
      return;
    }
    const piece = this.on(square);
    for (const [name, more] of Object.entries(card.figures)) piece.figures[name] = Math.min(piece.figures[name] + more, this.terms.most);
    piece.powerups.push(card.name);
    piece.triggers.push(...triggers);
  }

  #billWith(card, boxed) {
    return added(added(this.bill, card.cost), boxed ? this.terms.box : {});
  }

  get #free() {
    return this.duel.own.home.filter((square) => !this.on(square));
  }

  #room(card) {
    if (card.kind === "powerup") return this.own.filter((piece) => this.#takes(piece, card)).map(({ square }) => square);
    // A spell must be aimed, so it can't go where nothing is in its range.
    return card.kind === "spell" ? this.#free.filter((square) => this.targets({ ...card, square }).length) : this.#free;
  }

  #takes({ powerups, triggers }, card) {
    const isRepeated = powerups.includes(card.name) || triggers.some(({ name }) => card.triggers.some((it) => it.name === name));
    return !isRepeated && powerups.length < this.terms.powerups;
  }

  // The battle

  attackOf(id) {
    return this.attacks.find(({ attacker }) => attacker === id);
  }

  targets(piece) {
    if (piece.boxed || !piece.figures.attack_range) return [];
    const all = [...this.enemies.map(({ id }) => id), PLAYER];
    return all.filter((target) => this.#howFar(piece, target, this.duel.other) <= piece.figures.attack_range);
  }

  get unaimed() {
    return this.own.filter(({ id, kind }) => kind === "spell" && !this.attackOf(id));
  }

  /** Those that could take it, and are taking no other. */
  blockers(attack) {
    const isMine = this.piece(attack.attacker).isOwn;
    const [pieces, side] = isMine ? [this.enemies, this.duel.other] : [this.own, this.duel.own];
    return pieces
      .filter(({ id, boxed }) => !boxed && id !== attack.target)
      .filter(({ id }) => !this.attacks.some((other) => other !== attack && other.blocker === id))
      .filter((piece) => Math.max(1, this.#howFar(piece, attack.target, side)) <= piece.figures.defense_range);
  }

  get needsAnAnswer() {
    return this.duel.other.guard === "ask" && this.attacks.some((attack) => this.blockers(attack).length > 0);
  }

  /** The opponent's standing blockers that could take any of the attacks. */
  get sentries() {
    const { guard } = this.duel.other;
    const isPosted = ({ square }, { target }) => {
      if (!Array.isArray(guard)) return guard === "all" && target === PLAYER;
      return guard.includes(square) || guard.includes(`${square} for ${this.piece(target)?.square ?? PLAYER}`);
    };
    return this.enemies.filter((piece) => this.attacks.some((attack) => isPosted(piece, attack) && this.blockers(attack).includes(piece)));
  }

  /** The enemies that an attack could land on. */
  get struck() {
    return [...new Set([...this.attacks.map(({ target }) => this.piece(target)), ...this.sentries])].filter(Boolean);
  }

  /** Those in the battle whose triggers might kill or slow a piece. Only a trigger can hurt an attacker. */
  get hazards() {
    const has = (events) => (piece) => piece.triggers.some(({ on, canHarm }) => canHarm && events.includes(on));
    const attackers = this.attacks.map(({ attacker }) => this.piece(attacker));
    return [...this.struck.filter(has(["attacked", "dying"])), ...attackers.filter(has(["attacking", "slaying"]))];
  }

  /** All that is sure of a battle is that its spells are gone. */
  passTheBattle() {
    this.hazardsPassed = this.hazards;
    this.struckPassed = this.struck;
    this.pieces = this.pieces.filter(({ kind }) => kind !== "spell");
    this.attacks = [];
  }

  #howFar({ square }, target, side) {
    return target === PLAYER ? Math.abs(rowOf(square) - side.back) : distance(square, this.piece(target).square);
  }

  // Ending the turn

  marchOf(id) {
    return this.marches.find(({ piece }) => piece === id);
  }

  /** Boxes open after the marches, so one that is opened now stays where it is. */
  destinations(piece) {
    if (piece.boxed || piece.isOpened || this.marchOf(piece.id)) return [];
    return this.terms.squares.filter((square) => !this.on(square) && distance(piece.square, square) <= piece.figures.speed);
  }

  march(piece, to) {
    this.marches.push({ piece: piece.id, from: piece.square, to });
    piece.square = to;
  }

  buttons(piece) {
    return piece.boxed ? [] : piece.triggers.filter(({ on }) => on === "button");
  }

  get guards() {
    return this.own.filter(({ boxed, isDoomed, figures }) => !boxed && !isDoomed && figures.defense_range);
  }

  wards(guard) {
    return this.own.filter((piece) => piece !== guard && !piece.isDoomed);
  }

  // Programming

  /** Before the battle, an old piece that does not attack can have only a new powerup set. */
  settable(piece, isBeforeTheBattle) {
    const isWhole = !isBeforeTheBattle || Boolean(piece.isNew || this.attackOf(piece.id));
    return { isWhole, triggers: piece.triggers.filter(({ isNew }) => isWhole || isNew) };
  }

  /** The pieces that a trigger could be told to try first. */
  marks(piece, trigger) {
    return trigger.aims === "ally" ? this.own.filter((other) => other !== piece) : this.enemies;
  }
}
