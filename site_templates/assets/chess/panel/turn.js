// Tapping out one turn: perhaps a card, then a move, and then any conditional replies.
//
// The chosen move goes straight into the outbox, and what is shown is read back from there. The
// page carries the plain moves, so only cards and replies have to wait for the engine.

import { create, find, latestOnly } from "../../scripts/play/dom.js";
import { button, HANDED_OVER, outboxLink, sendButton } from "../../scripts/play/sending.js";
import { Board } from "./board.js";
import { choiceFinder } from "./choices.js";
import { Hand } from "./hand.js";
import { withLine } from "./lines.js";
import { cardHint, chooser, lineItems, replyWords, targets } from "./prompts.js";
import { QueuedTurn } from "./queued.js";

/**
 * @typedef {import("../../scripts/play/types.js").Context} Context
 * @typedef {import("../../scripts/play/types.js").Move} Move
 * @typedef {import("./board.js").Choices} Choices
 * @typedef {import("./board.js").Ply} Ply
 * @typedef {import("./lines.js").Line} Line
 *
 * @typedef {object} Host
 * @property {(move: Move) => Promise<string>} add Returns why it was refused, or nothing.
 * @property {(move: Move) => boolean} isOffered Whether it is one of the panel's other Moves.
 *
 * @typedef {object} Screen
 * @property {import("./board.js").Picture} picture
 * @property {Ply[]} moves Those that can be tapped out now.
 * @property {import("./board.js").Barred[]} [barred]
 * @property {(string | Node)[]} prompt
 * @property {HTMLElement[]} buttons
 */

export class Turn {
  /** @type {{place: string, keys: Record<string, string>, opponent: string, choices: Choices}} */
  #data;
  #root;
  #context;
  #host;
  #board;
  #firstPrompt;
  #hand;
  #findChoices;
  #queued;
  /** @type {Screen | undefined} */
  #screen;

  #card = "";
  #selected = "";
  /** @type {Ply[]} The moves between the two tapped squares, if there are several. */
  #rivals = [];
  /** @type {Line | null} The line that is being tapped out. */
  #line = null;
  /** @type {Ply | null} The move that is on its way into the outbox. */
  #adding = null;
  #problem = "";

  /**
   * @param {HTMLElement} root
   * @param {Context} context
   * @param {Host} host
   */
  constructor(root, context, host) {
    this.#root = root;
    this.#context = context;
    this.#host = host;
    this.#data = JSON.parse(root.dataset.turn ?? "");
    this.place = this.#data.place;
    const { keys, choices } = this.#data;
    this.#queued = new QueuedTurn(context.outbox, this.place, keys);
    this.#findChoices = choiceFinder(context.engine, Number(keys.board), choices);
    this.#firstPrompt = find(root, "prompt").textContent.trim();
    this.#board = new Board(root, (square) => this.#tap(square));
    this.#hand = new Hand(root, (card) => this.#step(card, null));
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.#step());
    context.onChange(this.draw);
    this.draw();
  }

  // What the player does.

  /** Go on with this card and this line, and with no piece selected. */
  #step(card = this.#card, line = this.#line) {
    [this.#card, this.#line] = [card, line];
    [this.#selected, this.#rivals, this.#problem] = ["", [], ""];
    return this.draw();
  }

  /** @param {string} square */
  #tap(square) {
    const moves = this.#screen?.moves ?? [];
    if (!moves.length) return;
    /** @type {(move: {from: string, to: string[]}) => boolean} */
    const isMeant = ({ from, to }) => from === this.#selected && to.includes(square);
    const [plies, barred] = [moves.filter(isMeant), this.#screen?.barred ?? []];
    if (plies.length === 1) return this.#choose(plies[0]);
    [this.#rivals, this.#problem] = [plies, ""];
    if (!plies.length) this.#problem = barred.find(isMeant)?.why ?? "";
    if (!plies.length && !this.#problem) {
      const piece = this.#screen && this.#board.piece(this.#screen.picture, square);
      const canMove = [...moves, ...barred].some(({ from }) => from === square);
      if (piece && !canMove) this.#problem = `The ${piece.name} on ${square} can't move now.`;
      this.#selected = canMove && square !== this.#selected ? square : "";
    }
    return this.draw().then(() => plies.length && this.#showButtons());
  }

  /** @param {Ply} ply */
  async #choose(ply) {
    if (!this.#line) return this.#save(ply, []);
    const line = [...this.#line, ply.san];
    const chosen = await this.#chosenPly();
    await this.#step(this.#card, line);
    if (chosen && line.length % 2 === 0)
      await this.#save(chosen, withLine(this.#queued.lines, line));
  }

  /**
   * Put the turn into the outbox, in place of any earlier one.
   * @param {Ply} ply
   * @param {Line[]} lines
   */
  async #save(ply, lines, move = "play") {
    const card = { name: this.#card, title: this.#hand.title(this.#card) };
    this.#adding = ply;
    this.#step();
    this.#problem = await this.#host.add(this.#queued.write(move, card, ply.san, lines));
    this.#adding = null;
    await this.draw();
    if (this.#root.isConnected) find(this.#root, "buttons").scrollIntoView({ block: "nearest" });
  }

  async #takeBack() {
    await this.#context.outbox.withdraw(this.place);
    await this.#step(this.#card, null);
  }

  // What is known.

  async #chosenPly() {
    const choices = await this.#findChoices(this.#card, []);
    const moves = typeof choices === "string" ? [] : choices.moves;
    return this.#adding ?? moves.find(({ san }) => san === this.#queued.move?.keys.san);
  }

  // What is shown.

  draw = latestOnly(async (isOutdated) => {
    this.#root.setAttribute("aria-busy", "true");
    const queued = this.#queued.move;
    if (queued) this.#card = queued.keys.card ?? "";
    if (!this.#queued.isChangeable) this.#line = null;
    const ply = await this.#chosenPly();
    const screen = await (ply && this.#line
      ? this.#replying(ply, this.#line)
      : queued || ply
        ? this.#chosen(ply, queued)
        : this.#choosing());
    if (isOutdated()) return;
    if (this.#rivals.length)
      Object.assign(
        screen,
        chooser(this.#board, this.#rivals, (it) => this.#choose(it)),
      );
    if (this.#adding) screen.moves = [];
    this.#screen = screen;
    this.#board.show(screen.picture, screen.moves, this.#selected, screen.barred ?? []);

    const hadFocus = document.activeElement?.closest("[data-buttons], [data-lines]");
    const problem = this.#problem && create("b", { className: "il-why" }, `${this.#problem} `);
    find(this.#root, "prompt").replaceChildren(problem, ...screen.prompt);
    find(this.#root, "buttons").replaceChildren(...screen.buttons);
    this.#showLines(ply);
    this.#hand.show(this.#card, Boolean(queued || ply));
    this.#root.toggleAttribute("data-is-imagined", Boolean(this.#line?.length));
    if (hadFocus && this.#root.contains(hadFocus)) this.#board.focus();
    if (!this.#adding) this.#root.removeAttribute("aria-busy");
  });

  /** @returns {Promise<Screen>} */
  async #choosing() {
    const choices = await this.#findChoices(this.#card, []);
    const buttons = this.#card ? [button("Put the card back", () => this.#step(""))] : [];
    if (typeof choices === "string") {
      return { picture: this.#data.choices, moves: [], prompt: [choices], buttons };
    }
    const { moves, barred } = choices;
    const onCard = `${this.#hand.text(this.#card)} ${cardHint(choices)}`;
    const prompt = [
      targets(this.#board, choices, this.#selected) || (this.#card ? onCard : this.#firstPrompt),
    ];
    return { picture: choices, moves, barred, prompt, buttons };
  }

  /**
   * @param {Ply | undefined} ply It is not known if its Move was typed, or needs the engine.
   * @param {Move | undefined} queued
   * @returns {Screen}
   */
  #chosen(ply, queued) {
    const { outbox } = this.#context;
    const title = [this.#hand.title(this.#card), ply?.san ?? queued?.keys.san]
      .filter(Boolean)
      .join(", then ");
    const claim = queued?.keys.move === "claim" && `You claim: ${ply?.claim}.`;
    const words = [ply && `${ply.words}.`, claim || ply?.note].filter(Boolean).join(" ");
    const prompt = [create("b", {}, `${title}. `), `${words} `];
    const screen = { picture: ply ?? this.#data.choices, moves: [], prompt, buttons: [] };
    if (this.#adding) return screen;
    if (!this.#queued.isChangeable) {
      const where = queued?.place ? `${HANDED_OVER} ` : "It is among ";
      return { ...screen, prompt: [...prompt, where, outboxLink(), "."] };
    }
    const buttons = [
      sendButton(outbox, (move) => move.place === this.place || this.#host.isOffered(move)),
      button("Take back", () => this.#takeBack()),
    ];
    if (ply && !ply.isLast && !claim) {
      buttons.push(button("Add replies", () => this.#step(this.#card, [])));
      if (ply.claim)
        buttons.push(button(`Claim: ${ply.claim}`, () => this.#save(ply, [], "claim")));
    }
    const others = outbox.draft.filter(this.#host.isOffered).map(({ title }) => title);
    const rest = others.length
      ? ` “${others.join("” and “")}” is sent with it, after the move.`
      : "";
    return { ...screen, prompt: [...prompt, `It is not sent yet.${rest}`], buttons };
  }

  /**
   * @param {Ply} ply
   * @param {Line} line
   * @returns {Promise<Screen>}
   */
  async #replying(ply, line) {
    const choices = await this.#findChoices(this.#card, [ply.san, ...line]);
    const goTo = (/** @type {Line | null} */ other) => () => this.#step(this.#card, other);
    const buttons = [
      button("Done", goTo(null), "il-button"),
      ...(line.length ? [button("Step back", goTo(line.slice(0, -1)))] : []),
      ...(line.length > 1 ? [button("Another line", goTo([]))] : []),
    ];
    if (typeof choices === "string") return { picture: ply, moves: [], prompt: [choices], buttons };
    const [start, question] = replyWords(line, this.#data.opponent);
    const hint = targets(this.#board, choices, this.#selected) || question;
    const next = choices.moves.length ? hint : "The game ends there.";
    const prompt = [create("b", {}, `${start}. `), next];
    return { picture: choices, moves: choices.moves, prompt, buttons };
  }

  #showButtons() {
    const buttons = find(this.#root, "buttons");
    buttons.firstElementChild?.focus({ preventScroll: true });
    buttons.scrollIntoView({ block: "nearest" });
  }

  /** @param {Ply | undefined} ply */
  #showLines(ply) {
    const lines = this.#queued.lines;
    const keep = (/** @type {Line[]} */ others) => {
      this.#line &&= [];
      if (ply && !this.#adding) this.#save(ply, others);
    };
    const items = lineItems(lines, ply && this.#queued.isChangeable ? keep : null);
    find(this.#root, "lines").replaceChildren(...items);
    find(this.#root, "new-replies").hidden = !lines.length && !this.#line;
  }
}
