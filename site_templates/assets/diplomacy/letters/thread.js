// The letters to and from one power, and the form for the next. They are opened only when shown.

import { create, find, latestOnly } from "../../scripts/play/dom.js";

/**
 * @typedef {import("./mailbox.js").Letter} Letter
 * @typedef {{text: string, fault: string}} Opened
 */

const PAGE = 10;
const ON_ITS_WAY = "Not delivered yet. Send your Moves, if you haven't.";
const UNDELIVERED = "Not delivered. It was refused, or taken out of your Moves.";

export class Thread {
  #context;
  #mailbox;
  #power;
  #shownCount = PAGE;
  #isSealing = false;
  /** @type {Set<string>} The seals of the letters that were unread when they were first shown. */
  #fresh = new Set();
  /** @type {HTMLTextAreaElement} */
  #box;

  /**
   * @param {HTMLDetailsElement} element
   * @param {import("../../scripts/play/types.js").Context} context
   * @param {import("./mailbox.js").Mailbox} mailbox
   * @param {string} power
   */
  constructor(element, context, mailbox, power) {
    this.element = element;
    this.#context = context;
    this.#mailbox = mailbox;
    this.#power = power;
    this.#box = find(element, "text");
    this.#box.value = mailbox.draft(power);
    element.dataset.letters = power;
    element.addEventListener("toggle", () => this.draw());
    this.#box.addEventListener("input", () => this.#setDraft(this.#box.value));
    find(element, "earlier").addEventListener("click", () => {
      this.#shownCount += 3 * PAGE;
      this.draw();
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#seal();
    });
  }

  draw = latestOnly(async () => {
    const { element } = this;
    this.#drawForm();
    if (element.open) {
      element.setAttribute("aria-busy", "true");
      await this.#drawLetters().catch((error) => this.#tell(error.message));
      element.removeAttribute("aria-busy");
    } else {
      find(element, "list").replaceChildren();
      this.#fresh.clear();
    }
    const unread = this.#mailbox.unread(this.#power).length;
    const mark = unread ? `${unread} new` : this.#box.value && !element.open ? "Draft" : "";
    find(element, "unread").textContent = mark;
    element.dispatchEvent(new Event("thread-drawn", { bubbles: true }));
  });

  #drawForm() {
    const { element } = this;
    const { powers, titles, closed } = this.#mailbox.overview;
    const seat = powers.find(({ power }) => power === this.#power);
    const title = titles[this.#power] ?? this.#power;
    const why = seat ? seat.closed || closed : "This game is over.";
    find(element, "title").textContent = title;
    find(element, "player").textContent = seat?.player ?? "";
    find(element, "prompt").textContent = `Write to ${title}`;
    find(element, "closed").textContent = why;
    find(element, "seal").disabled = Boolean(why);
    // A draft stays in sight, so that it can be copied.
    this.#box.closest("form")?.toggleAttribute("hidden", Boolean(why) && !this.#box.value);
    this.#showRoom();
  }

  async #drawLetters() {
    const all = this.#mailbox.thread(this.#power);
    const unread = this.#mailbox.unread(this.#power);
    for (const { seal } of unread) this.#fresh.add(seal);
    if (unread.length) {
      this.#shownCount = Math.max(this.#shownCount, all.length - all.indexOf(unread[0]));
    }
    const letters = all.slice(-this.#shownCount);
    /** @type {Opened[]} */
    const opened = await this.#context.engine.call("letters.read", { letters });
    const items = letters.map((letter, index) => this.#item(letter, opened[index]));
    find(this.element, "list").replaceChildren(...items);
    find(this.element, "earlier").hidden = letters.length === all.length;
    // They stay unread on a device that has yet to be given the key.
    if (this.#mailbox.overview.hasKey) this.#mailbox.markRead(this.#power);
  }

  /**
   * @param {Letter} letter
   * @param {Opened} opened
   */
  #item(letter, { text, fault }) {
    const isOwn = letter.writer === this.#mailbox.login;
    const who = isOwn ? `To ${letter.reader}` : `From ${letter.writer}`;
    const when = letter.phase && ` · ${letter.phase}, Nday ${letter.nday.toLocaleString("en")}`;
    const mark = this.#fresh.has(letter.seal) ? " · New" : "";
    const item = create(
      "li",
      { className: isOwn ? "il-letters__own" : "" },
      create("p", { className: "il-small" }, who, when, create("b", {}, mark)),
      create("p", { className: fault ? "il-why" : "il-letters__text", dir: "auto" }, fault || text),
    );
    if (letter.phase) return item;
    if (this.#mailbox.isOnItsWay(letter)) {
      item.append(create("p", { className: "il-small" }, ON_ITS_WAY));
      return item;
    }
    item.append(create("p", { className: "il-why" }, UNDELIVERED));
    /** @type {(label: string, draft: string) => HTMLElement} */
    const button = (label, draft) => {
      const onclick = () => this.#takeBack(letter, draft);
      return create("button", { type: "button", className: "il-plain", onclick }, label);
    };
    item.append(text && button("Write it again", text), button("Discard it", ""));
    return item;
  }

  /**
   * @param {Letter} letter
   * @param {string} text What to add to the draft.
   */
  async #takeBack(letter, text) {
    this.#setDraft([this.#box.value, text].filter(Boolean).join("\n\n"));
    this.#mailbox.forget(letter);
    await this.draw();
    this.#box.focus();
  }

  /** @param {string} text */
  #setDraft(text) {
    if (this.#box.value !== text) this.#box.value = text;
    this.#mailbox.saveDraft(this.#power, text);
    this.#tell("");
    this.#showRoom();
  }

  #showRoom() {
    const { maxBytes, left } = this.#mailbox.overview;
    const size = new TextEncoder().encode(this.#box.value.trim()).length;
    const percent = Math.ceil((100 * size) / maxBytes);
    const room = find(this.element, "room");
    room.classList.toggle("il-why", size > maxBytes);
    room.textContent =
      size > maxBytes
        ? `Too long: ${percent}% of what a letter holds.`
        : `${percent}% full. You can send ${left} more in this phase.`;
  }

  /** @param {string} text */
  #tell(text) {
    find(this.element, "news").textContent = text;
  }

  async #seal() {
    if (this.#isSealing) return;
    this.#isSealing = true;
    const { engine, outbox } = this.#context;
    const [text, button] = [this.#box.value, find(this.element, "seal")];
    button.setAttribute("aria-busy", "true");
    try {
      const { move, copy, fault } = await engine.call("letters.seal", { power: this.#power, text });
      const news = fault ?? (await outbox.add(move));
      if (!fault && this.#mailbox.isOnItsWay(copy)) {
        this.#mailbox.keep(copy);
        if (this.#box.value === text) this.#setDraft("");
        await this.draw();
      }
      this.#tell(news);
    } catch (error) {
      this.#tell(`Nothing was added. ${/** @type {Error} */ (error).message}`);
    } finally {
      this.#isSealing = false;
      button.removeAttribute("aria-busy");
    }
  }
}
