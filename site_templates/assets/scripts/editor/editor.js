// Fields for the box that holds a Change's edits, a Power's form or a deck.
// The box's text is the only state. The engine turns each tap and keystroke into a new text, and
// draws the fields from it, so this script knows no rule and no YAML.

import { fileText } from "../move-file.js";
import { Suggestions } from "./suggestions.js";
import { pathOf, View } from "./view.js";

/** @typedef {{do: string, path: (string | number)[], value?: unknown}} Action */
/**
 * @typedef {object} Context
 * @property {{ready: Promise<unknown>, call(name: string, args: object): Promise<any>}} engine
 * @property {{get(key: string): any, set(key: string, value: unknown): void}} storage
 * @property {{values(): Record<string, any>, setValues(values: object): void, update(): void}} form
 * @property {(callback: () => void) => void} onChange
 */

const PAUSE_MS = 250;
/** The form's other keys that the engine reads or fills in. */
const RELATED_KEYS = ["game", "repeals", "deck", "text", "title", "name"];

/**
 * @param {HTMLElement} element
 * @param {Context} context
 */
export async function attach(element, context) {
  await context.engine.ready;
  await new Editor(element, context).start();
}

class Editor {
  /** @type {Action[]} Those that the text does not have yet. */
  #actions = [];
  /** @type {Record<string, string>[]} The form's values before each tap on a button. */
  #history = [];
  /** @type {Promise<void> | null} */
  #writing = null;
  #needsFields = true;
  #isRearranging = false;
  #timer = 0;

  /**
   * @param {HTMLElement} element
   * @param {Context} context
   */
  constructor(element, context) {
    this.context = context;
    this.box = /** @type {HTMLTextAreaElement} */ (element.querySelector("textarea[name]"));
    this.view = new View(element, this.box);
    this.suggestions = new Suggestions(this.view.fields, async (name, args) => {
      await this.#writing;
      return this.#call(name, args);
    });
  }

  async start() {
    const { view, box, context } = this;
    const form = /** @type {HTMLFormElement} */ (box.form);
    view.fields.addEventListener("input", (event) => this.#onInput(event));
    view.fields.addEventListener("change", (event) => event.stopPropagation());
    view.fields.addEventListener("click", (event) => this.#onClick(event));
    view.fields.addEventListener("keydown", (event) => this.#onKey(event));
    view.toggle.addEventListener("click", () => this.#toggle());
    view.undo.addEventListener("click", () => this.#undo());
    form.addEventListener("input", (event) => this.#onFormInput(event));
    form.addEventListener("reset", () => this.#showSoon(true));
    form.addEventListener("submit", (event) => this.#finishWriting(event, form), true);
    context.onChange(() => this.#showSoon(true));
    view.setText(context.storage.get(`yaml:${box.name}`) || document.activeElement === box);
    await this.#show();
  }

  /**
   * @param {string} name
   * @param {object} args
   */
  #call(name, args) {
    const { name: key, value: text } = this.box;
    const file = fileText("someone", [{ move: "any", [key]: { yaml: text } }]);
    const box = { key, text, file, values: this.#related() };
    return this.context.engine.call(`editor.${name}`, { box, ...args });
  }

  #related() {
    const values = this.context.form.values();
    return Object.fromEntries(RELATED_KEYS.map((key) => [key, values[key] ?? ""]));
  }

  /** @param {Event} event */
  #onInput(event) {
    event.stopPropagation(); // The form hears of it once the text has changed.
    const control = /** @type {HTMLInputElement} */ (event.target);
    if (!control.dataset.path) return;
    const action = { do: control.dataset.do ?? "set", path: pathOf(control), value: control.value };
    if (action.do !== "set") {
      if (control.value) this.#rearrange(action);
      return;
    }
    // A choice can decide which other fields there are.
    this.#needsFields ||= control.matches("select");
    if (String(this.#actions.at(-1)?.path) === String(action.path)) this.#actions.pop();
    this.#send(action);
  }

  /** @param {Event} event */
  #onFormInput(event) {
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    if (name === this.box.name) this.#forgetHistory();
    if ([this.box.name, "game", "repeals", "deck"].includes(name)) this.#showSoon(true);
  }

  /** @param {Event} event */
  #onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button?.dataset.do || button.ariaDisabled === "true") return;
    const path = pathOf(button);
    const value = JSON.parse(button.dataset.value ?? '""');
    if (button.dataset.do === "suggest") this.suggestions.offerAdditions(button, path, value);
    else if (button.dataset.do === "recipes") this.suggestions.offerRecipes(button);
    else if (button.dataset.do !== "add-typed")
      this.#rearrange({ do: button.dataset.do, path, value });
    else this.#rearrange({ do: "add", path, value: this.suggestions.typedKey() });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const control = /** @type {HTMLElement} */ (event.target);
    if (event.key !== "Enter" || !control.matches("input")) return;
    event.preventDefault(); // It would add the unfinished Move.
    if (control.matches("[data-new-key]")) control.closest("div")?.querySelector("button")?.click();
  }

  /** @param {Action} action One that adds, removes or moves fields. */
  #rearrange(action) {
    // Until the fields are drawn again, a second tap on "Remove" would remove the next item.
    if (this.#isRearranging && action.path.length) return;
    this.#isRearranging = this.#needsFields = true;
    this.view.followUp = action;
    this.#send(action);
  }

  /** @param {Action} action */
  #send(action) {
    this.#actions.push(action);
    this.#writing ??= this.#write().finally(() => {
      this.#writing = null;
    });
  }

  async #write() {
    while (this.#actions.length) {
      const actions = this.#actions.splice(0);
      /** @type {Record<string, string>} */
      const before = { ...this.#related(), [this.box.name]: this.box.value };
      const values = await this.#call("change", { actions });
      // No values means that the fields no longer match the text.
      this.#needsFields ||= !(this.box.name in values);
      if (actions.some((action) => action.do !== "set")) {
        this.#history.push(
          Object.fromEntries(Object.keys(values).map((key) => [key, before[key]])),
        );
      } else {
        this.#forgetHistory(); // Undoing a tap would now lose what was typed after it.
      }
      this.context.form.setValues(values);
    }
    this.view.undo.hidden = !this.#history.length;
    this.#showSoon(false);
  }

  #forgetHistory() {
    this.#history = [];
    this.view.undo.hidden = true;
  }

  /** @param {boolean} needsFields */
  #showSoon(needsFields) {
    this.#needsFields ||= needsFields;
    clearTimeout(this.#timer);
    const show = async () => {
      await this.#show();
      this.context.form.update();
    };
    this.#timer = window.setTimeout(show, this.#isRearranging ? 0 : PAUSE_MS);
  }

  async #show() {
    const text = this.box.value;
    const shown = await this.#call("show", { with_fields: this.#needsFields });
    if (this.#writing || text !== this.box.value) return; // A newer answer will follow.
    if (shown.fields !== null) this.#needsFields = false;
    this.#isRearranging = false;
    this.view.show(shown);
  }

  async #toggle() {
    await this.#writing;
    const isText = !this.view.isText;
    this.view.setText(isText);
    this.context.storage.set(`yaml:${this.box.name}`, isText);
    this.#needsFields = true;
    await this.#show();
  }

  async #undo() {
    await this.#writing;
    this.context.form.setValues(this.#history.pop() ?? {});
    this.view.undo.hidden = !this.#history.length;
    this.#showSoon(true);
  }

  /**
   * Holds the form back until the last keystroke is in the text.
   * @param {Event} event
   * @param {HTMLFormElement} form
   */
  #finishWriting(event, form) {
    if (!this.#writing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#writing.then(() => form.requestSubmit());
  }
}
