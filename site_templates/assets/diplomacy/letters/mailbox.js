// A player's letters in one game: the delivered ones, and those sealed here that have not arrived.

import { lastingDraft } from "../../scripts/secrets/device.js";

/**
 * @typedef {object} Letter A `Letter` of itlives/games/diplomacy/letters/state.py.
 * @property {number} contest
 * @property {string} phase Empty until it is delivered.
 * @property {number} nday
 * @property {string} writer
 * @property {string} from_power
 * @property {string} reader
 * @property {string} to_power
 * @property {string} key_id
 * @property {string} seal
 *
 * @typedef {{power: string, player: string, closed: string, isCaretaker: boolean}} Power
 *
 * @typedef {object} Overview What `letters.overview` returns for each game.
 * @property {number} contest
 * @property {string} address The file with the player's letters.
 * @property {number} total How many letters it has.
 * @property {number} maxBytes
 * @property {number} left How many more the player may send in this phase.
 * @property {string} closed Why they can write to nobody, if so.
 * @property {Record<string, string>} titles
 * @property {Power[]} powers The other powers.
 * @property {(string | null)[]} waiting The seals in the Moves that have landed, but not played.
 * @property {boolean} hasKey Whether this device has the player's last key of this game.
 * @property {string} keyHtml
 */

const SITE_ROOT = new URL("../../../", import.meta.url);

export class Mailbox {
  /** @type {Letter[]} */
  #delivered = [];
  #context;
  /** @type {Overview} */
  overview;

  /**
   * @param {import("../../scripts/play/types.js").Context} context
   * @param {Overview} overview
   */
  constructor(context, overview) {
    this.#context = context;
    this.overview = overview;
    this.login = context.login;
  }

  /** Whether all the delivered letters are here. Until then we can't tell which were refused. */
  get isComplete() {
    return this.#delivered.length >= this.overview.total;
  }

  async download() {
    if (this.isComplete) return;
    const { address, contest, total } = this.overview;
    // The query keeps a cache from answering with an older file.
    const link = new URL(`${address}?${contest}-${total}`, SITE_ROOT);
    const response = fetch(link).then((it) => (it.ok ? it.json() : []));
    /** @type {Letter[]} */
    const letters = await response.catch(() => []);
    this.#delivered = letters.filter((letter) => letter.contest === contest);
    const pending = this.#pending.filter((letter) => !this.#isDelivered(letter));
    if (pending.length < this.#pending.length) this.#pending = pending;
  }

  /** The powers of today's map, and any others that the letters name. */
  get powers() {
    const named = this.#all.map((letter) => this.#otherPower(letter));
    return [...new Set([...Object.keys(this.overview.titles), ...named])];
  }

  /** Return the letters to and from a power, with the newest last. @param {string} power */
  thread(power) {
    return this.#all.filter((letter) => this.#otherPower(letter) === power);
  }

  /** Whether an undelivered letter may still arrive. @param {Letter} letter */
  isOnItsWay({ seal }) {
    const isQueued = this.#context.outbox.moves.some(({ keys }) => keys["sealed-copy"] === seal);
    return isQueued || this.overview.waiting.includes(seal);
  }

  /** Keep the writer's sealed copy, so that a refused letter is not lost. @param {Letter} letter */
  keep(letter) {
    this.#pending = [...this.#pending, letter];
  }

  /** @param {Letter} letter */
  forget({ seal }) {
    this.#pending = this.#pending.filter((letter) => letter.seal !== seal);
  }

  /** @param {string} power */
  unread(power) {
    return this.#received(power).slice(this.#get(`read:${power}`) ?? 0);
  }

  /** @param {string} power */
  markRead(power) {
    if (this.unread(power).length) this.#set(`read:${power}`, this.#received(power).length);
  }

  /** @type {(power: string) => string} */
  draft(power) {
    return this.#draft(power).get() ?? "";
  }

  /** @type {(power: string, text: string) => void} */
  saveDraft(power, text) {
    this.#draft(power).set(text);
  }

  /** @param {string} power */
  #draft(power) {
    const [{ contest }, { login }] = [this.overview, this];
    const name = `letter ${contest} ${power}`;
    return lastingDraft(this.#context.storage, { game: "diplomacy", login, name, contest });
  }

  get #all() {
    const pending = this.#pending.filter((letter) => !this.#isDelivered(letter));
    return [...this.#delivered, ...(this.isComplete ? pending : [])];
  }

  /** @param {Letter} letter */
  #otherPower(letter) {
    return letter.writer === this.login ? letter.to_power : letter.from_power;
  }

  /** @param {string} power */
  #received(power) {
    return this.thread(power).filter(({ writer }) => writer !== this.login);
  }

  /** @param {Letter} letter */
  #isDelivered({ seal }) {
    return this.#delivered.some((letter) => letter.seal === seal);
  }

  /** @returns {Letter[]} */
  get #pending() {
    return this.#get("pending") ?? [];
  }

  set #pending(letters) {
    this.#set("pending", letters);
  }

  /** @param {string} name */
  #get(name) {
    return this.#context.storage.get(`letters:${this.login}:${this.overview.contest}:${name}`);
  }

  /** @type {(name: string, value: unknown) => void} */
  #set(name, value) {
    this.#context.storage.set(`letters:${this.login}:${this.overview.contest}:${name}`, value);
  }
}
