// The one panel in which the editor offers names, verbs or recipes.

import { pathOf } from "./view.js";

const PAUSE_MS = 150;
const RECIPES = new URL("../../recipes.json", import.meta.url);
/** The word that ends a text. In a list of names, a word may have spaces in it. */
const LAST_WORD = { formula: /\w*$/, name: /[^.]*$/, words: /(?:[^,\s][^,]*)?$/ };

/** @param {string} text */
const plain = (text) => text.toLowerCase().replace(/[\s"-]+/g, " ");

/** @param {HTMLInputElement} input Its text, split around the word at the cursor. */
function around(input) {
  const cursor = input.selectionStart ?? input.value.length;
  const kind = /** @type {keyof typeof LAST_WORD} */ (input.dataset.names);
  const head = input.value.slice(0, cursor);
  const word = LAST_WORD[kind].exec(head)?.[0] ?? "";
  const after = input.value.slice(cursor).replace(kind === "formula" ? /^\w*/ : /^[^,]*/, "");
  return { before: head.slice(0, head.length - word.length), word, after };
}

export class Suggestions {
  #panel = Object.assign(document.createElement("div"), { className: "il-editor__offers" });
  /** What the panel answers, so that the engine is asked only when that changes. */
  #question = "";
  #timer = 0;
  /** @type {HTMLInputElement | null} */
  #input = null;

  /**
   * @param {HTMLElement} fields
   * @param {(name: string, args: object) => Promise<string>} call
   */
  constructor(fields, call) {
    this.call = call;
    for (const type of ["focusin", "input", "click"]) {
      fields.addEventListener(type, ({ target }) => {
        const input = /** @type {HTMLInputElement} */ (target);
        if (input.dataset.names) this.#follow(input);
      });
    }
    this.#panel.addEventListener("mousedown", (event) => {
      // Keep the cursor in the field, and a phone's keyboard open.
      if (/** @type {Element} */ (event.target).closest("[data-name]")) event.preventDefault();
    });
    this.#panel.addEventListener("click", ({ target }) => {
      const { name } = /** @type {HTMLElement} */ (target).dataset;
      if (name && this.#input) this.#insert(this.#input, name);
    });
  }

  typedKey() {
    return this.#panel.querySelector("input")?.value ?? "";
  }

  /**
   * @param {HTMLElement} button
   * @param {(string | number)[]} path
   * @param {string} before The start of a key, such as `target.`.
   */
  async offerAdditions(button, path, before) {
    if (this.#closes(button)) return;
    const html = await this.call("suggest", { path, before });
    this.#open(button, html);
  }

  /** @param {HTMLElement} button */
  async offerRecipes(button) {
    if (this.#closes(button)) return;
    this.#open(button, '<p class="il-small">Trying each recipe on today’s rules…</p>');
    try {
      const known = await (await fetch(RECIPES)).json();
      this.#open(button, await this.call("recipes", { known }));
    } catch {
      this.#panel.textContent = "The recipes could not be loaded. Try again, or see the manual.";
    }
  }

  /** @param {HTMLElement} button A second tap on it closes its panel. */
  #closes(button) {
    if (button.nextElementSibling !== this.#panel) return false;
    this.#panel.remove();
    return true;
  }

  /**
   * @param {HTMLElement} button
   * @param {string} html
   */
  #open(button, html) {
    this.#question = "";
    if (!this.#panel.contains(button)) button.after(this.#panel);
    this.#panel.innerHTML = html;
    this.#panel.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (this.#panel.querySelector("[data-do], input"))?.focus();
  }

  /** @param {HTMLInputElement} input */
  #follow(input) {
    const { before, after } = around(input);
    const question = { path: pathOf(input), before, after };
    const asked = JSON.stringify(question);
    clearTimeout(this.#timer);
    if (asked === this.#question && input === this.#input) return this.#filter(input);
    this.#timer = window.setTimeout(async () => {
      const html = await this.call("suggest", question);
      if (document.activeElement !== input) return;
      [this.#question, this.#input, this.#panel.innerHTML] = [asked, input, html];
      input.closest("[data-at]")?.append(this.#panel);
      this.#filter(input);
    }, PAUSE_MS);
  }

  /** @param {HTMLInputElement} input Shows the names with its word in them, or else all. */
  #filter(input) {
    const word = plain(around(input).word);
    const buttons = [...this.#panel.querySelectorAll("button")];
    const matches = buttons.filter((button) => plain(button.dataset.name ?? "").includes(word));
    const isWhole = matches.some((button) => plain(button.dataset.name ?? "") === word);
    for (const button of buttons) {
      button.hidden = matches.length > 0 && !isWhole && !matches.includes(button);
    }
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} name
   */
  #insert(input, name) {
    const { before, after } = around(input);
    input.value = before + name + after;
    input.focus();
    input.setSelectionRange((before + name).length, (before + name).length);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
