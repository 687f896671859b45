// One duel's composer: its draft and what is chosen, and the page that shows them.

import { blank, moves, played } from "./draft.js";
import { Field } from "./field.js";
import { panel } from "./panel.js";
import { amounts, el, sentence } from "./parts.js";
import { PLAYER } from "./position.js";
import { steps } from "./steps.js";
import { meaning } from "./tapping.js";

const UNDOS = 40;

export class Composer {
  #root;
  #duel;
  #page;
  #field;
  /** Oldest first, for Undo. */
  #drafts;
  #turn;
  #chosen = null;
  #taps;
  #unfolded = new Set();
  /** Where its Moves are: nowhere yet, in the file being written, or in one that was handed over. */
  #whereabouts = null;
  #isRewriting = false;

  /** The `page` gives a `store` for its drafts, the `outbox`, and a way `onwards`. */
  constructor(root, duel, page) {
    [this.#root, this.#duel, this.#page] = [root, duel, page];
    this.#drafts = page.store.get() ?? [blank(duel)];
    this.#field = new Field(root, duel, (square) => this.#tap(square));
    this.#part("other").addEventListener("click", () => this.#tap(PLAYER));
    this.#part("undo").addEventListener("click", () => this.#undo());
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.#choose(null));
  }

  get isQueued() {
    return this.#whereabouts === "draft" || (this.#whereabouts === "handed" && !this.#isRewriting);
  }

  follow(all, draft) {
    const isIn = (some) => some.some(({ place }) => place === this.#duel.place);
    const whereabouts = isIn(draft) ? "draft" : isIn(all) ? "handed" : null;
    if (this.#turn && whereabouts === this.#whereabouts) return;
    [this.#whereabouts, this.#chosen] = [whereabouts, null];
    this.#show();
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  /** Typing is part of the step that it alters, so that Undo does not go letter by letter. */
  #edit(change, { isTyped } = {}) {
    const next = structuredClone(this.#drafts.at(-1));
    change(next);
    const earlier = isTyped && this.#drafts.length > 1 ? this.#drafts.slice(0, -1) : this.#drafts;
    this.#keep([...earlier, played(this.#duel, next).draft].slice(-UNDOS));
    this.#show(isTyped);
  }

  #keep(drafts) {
    this.#page.store.set((this.#drafts = drafts));
  }

  #tap(square) {
    const [tap, piece] = [this.#taps.get(square), this.#turn.position.on(square)];
    if (!tap) {
      if (piece) this.#choose(piece.id === this.#chosen?.piece ? null : { piece: piece.id });
      else if (!this.#chosen?.card || !this.#taps.size) this.#choose(null);
      return;
    }
    const wasPlacing = this.#chosen.card;
    this.#chosen = null;
    this.#edit(tap.change);
    const spell = wasPlacing && this.#turn.position.unaimed.find((each) => each.square === square);
    if (spell) this.#choose({ piece: spell.id });
  }

  #choose(chosen) {
    const was = this.#chosen;
    const isFromThePanel = this.#part("panel").contains(document.activeElement);
    this.#chosen = chosen;
    this.#show();
    if (!isFromThePanel || (chosen?.card && chosen.card === was?.card)) return;
    const square = [...this.#taps.keys()].find((each) => each !== PLAYER);
    if (square) {
      this.#field.focus(square);
      this.#part("table").scrollIntoView({ block: "nearest" });
    } else if (was?.card) this.#focus(`card ${was.card}`);
    else if (chosen?.card) this.#part("prompt").scrollIntoView({ block: "nearest" });
  }

  #turnTo(stage) {
    this.#chosen = null;
    this.#edit((draft) => (draft.stage = stage));
    this.#field.focus(this.#turn.position.own.at(-1)?.square ?? this.#duel.own.home[0]);
    this.#part("table").scrollIntoView({ block: "nearest" });
  }

  #finish() {
    const { number, turn, place } = this.#duel;
    const [keys, ...further] = moves(this.#duel, this.#turn);
    const what = further.length ? "your whole turn" : { "begin-turn": "the first half", block: "your blockers", "end-turn": "the turn's end" }[keys.move];
    const said = this.#turn.steps.map((step) => sentence(step.said)).join(". ") || "You do nothing";
    this.#isRewriting = false;
    const news = this.#page.outbox.add({ title: `Duel ${number}, turn ${turn}: ${what}`, keys, further, said: `${said}.`, tolls: {}, place });
    if (this.#whereabouts === "draft") this.#page.onwards();
    else this.#part("prompt").textContent = news;
  }

  #reopen() {
    this.#isRewriting = true;
    this.#page.outbox.withdraw(this.#duel.place, "");
    this.#show();
  }

  #undo() {
    const { say } = this.#drafts.at(-1);
    this.#keep([...this.#drafts.slice(0, -2), { ...this.#drafts.at(-2), say }]);
    this.#chosen = null;
    this.#show();
  }

  #say(say) {
    this.#turn.draft.say = say;
    this.#keep(this.#drafts.with(-1, this.#turn.draft));
  }

  #show(keepsThePanel = false) {
    this.#turn = played(this.#duel, this.#drafts.at(-1));
    const { position: at, draft } = this.#turn;
    if (!at.piece(this.#chosen?.piece) && !this.#chosen?.card) this.#chosen = null;
    const { prompt, taps } = this.isQueued ? this.#waiting() : meaning(at, draft.stage, this.#chosen);
    this.#taps = taps;
    this.#field.show(at, { open: [...taps.keys()], chosen: at.piece(this.#chosen?.piece)?.square, describe: (square) => this.#describe(square) });
    this.#showSides(at);
    if (this.#part("prompt").textContent !== prompt) this.#part("prompt").textContent = prompt;
    Object.assign(this.#part("undo"), { hidden: this.isQueued, disabled: this.#drafts.length === 1 });
    // Read what is open now: a `toggle` event can arrive after the redraw.
    for (const summary of this.#root.querySelectorAll("summary[data-key]")) {
      this.#unfolded[summary.parentElement.open ? "add" : "delete"](summary.dataset.key);
    }
    const view = {
      at,
      draft,
      steps: this.#turn.steps,
      chosen: this.#chosen,
      field: this.#field,
      unfolded: this.#unfolded,
      isQueued: this.isQueued,
      isHanded: this.#whereabouts === "handed",
      choose: (chosen) => this.#choose(chosen),
      edit: (change, how) => this.#edit(change, how),
      turnTo: (stage) => this.#turnTo(stage),
      say: (words) => this.#say(words),
      finish: () => this.#finish(),
      reopen: () => this.#reopen(),
    };
    const key = this.#root.contains(document.activeElement) && document.activeElement.dataset.key;
    if (!keepsThePanel) this.#part("panel").replaceChildren(...panel(view).filter(Boolean));
    this.#part("steps").replaceChildren(...steps(view).filter(Boolean));
    if (key && !keepsThePanel) this.#focus(key);
  }

  /** Or, if that control has gone, the nearest thing to it. */
  #focus(key) {
    const controls = [...this.#root.querySelectorAll("[data-key]:not(:disabled, [hidden])")];
    const found = [key, "close", "undo", "finish", "onwards"].map((wanted) => controls.find(({ dataset }) => dataset.key === wanted));
    (found.find(Boolean) ?? controls[0])?.focus({ preventScroll: true });
  }

  #waiting() {
    const isHanded = this.#whereabouts === "handed";
    const prompt = isHanded ? "You have handed this over. It plays when the Shelley lands it." : "This is among your Moves, and not yet sent.";
    return { prompt, taps: new Map() };
  }

  #describe(square) {
    const piece = this.#turn.position.on(square);
    const what = piece && `${piece.isOwn ? "your" : `${this.#duel.other.login}'s`} ${piece.name}${piece.boxed ? " in a box" : ""}`;
    const words = [square, what, piece && piece.id === this.#chosen?.piece && "chosen"].filter(Boolean).join(", ");
    return this.#taps.has(square) ? `${words}: ${this.#taps.get(square).words}` : words;
  }

  #showSides(at) {
    const { own, other } = this.#duel;
    const bar = (name, life, resources) => [
      el("b", "il-composer__name", name),
      el("b", "il-composer__life", ` ${life} life `),
      el("span", "", amounts(resources).join(", ") || "no energy or mana"),
    ];
    const isTarget = this.#taps.has(PLAYER);
    this.#part("other").replaceChildren(...bar(isTarget ? `Attack ${other.login}` : other.login, other.life, other.resources));
    Object.assign(this.#part("other"), { hidden: false, disabled: !isTarget });
    this.#part("own").replaceChildren(...bar("You", own.life, at.resources));
    this.#part("own").hidden = false;
  }
}
