// Fields for the box that holds a Change's edits, a Power's form or a deck.
// The box's text is the only state. The engine turns each tap and keystroke into a new text, and
// draws the fields from it, so this script knows no rule and no YAML.

import { GameMissing } from "../engine/failure.js";
import { fileText } from "../move-file.js";
import { Suggestions } from "./suggestions.js";
import { pathOf, View } from "./view.js";

/** @typedef {{do: string, path: (string | number)[], value?: unknown}} Action */
/** @typedef {Required<import("../play/types.js").Context>} Context */

const PAUSE_MS = 250;
/** The form's other keys that the engine reads or fills in. */
const RELATED_KEYS = ["game", "repeals", "deck", "text", "title", "name"];

/**
 * @param {HTMLElement} element
 * @param {Context} context
 */
export function attach(element, context) {
  return new Editor(element, context).start();
}

class Editor {
  /** @type {Action[]} Those that the text does not have yet. */
  #actions = [];
  /** @type {Record<string, any>[]} The form's values before each tap on a button. */
  #history = [];
  /** @type {Promise<void> | null} */
  #writing = null;
  #needsFields = true;
  #isRearranging = false;
  /** Whether the fields are hidden only until the game's code has been downloaded. */
  #waitsForGame = false;
  #known = "";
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
    view.fields.addEventListener("click", (event) => this.#onClick(event));
    view.fields.addEventListener("keydown", (event) => this.#onKey(event));
    view.toggle.addEventListener("click", () => this.#toggle());
    view.undo.addEventListener("click", () => this.#undo());
    for (const type of ["input", "drawn"]) form.addEventListener(type, () => this.#followForm());
    form.addEventListener("submit", (event) => this.#finishWriting(event, form), true);
    context.onChange(() => this.#showSoon(true));
    view.setText(context.storage.get(`yaml:${box.name}`) || document.activeElement === box);
    this.#followForm();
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

  /** What the fields depend on, apart from the state of the game. */
  get #source() {
    const { game, repeals, deck } = this.#related();
    return JSON.stringify([this.box.value, game, repeals, deck]);
  }

  /** Follow a change that the fields did not make, such as typing in the box or adding the Move. */
  #followForm() {
    const { form } = this.context;
    const { _article: linked, ...others } = form.given;
    if (linked) {
      form.given = others;
      this.#rearrange({ do: "link", path: [], value: linked });
    } else if (this.#source !== this.#known) {
      this.#known = this.#source;
      this.#forgetHistory();
      this.#showSoon(true);
    }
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
    if (event.key !== "Enter" || !control.matches("input, [data-names]")) return;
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
    this.view.fields.ariaBusy = "true";
    this.#writing ??= this.#write()
      .catch((error) => this.#showFailure(error))
      .finally(() => {
        this.#writing = null;
      });
  }

  /** If the engine fails, the box can still be edited as text. @param {Error} error */
  #showFailure(error) {
    const { message } = error;
    this.#actions = [];
    this.#isRearranging = false;
    this.view.fields.ariaBusy = null;
    this.#waitsForGame = error instanceof GameMissing;
    this.view.setText(true);
    this.view.note.textContent = `The fields have failed, so check your last edit here. ${message}`;
  }

  async #write() {
    while (this.#actions.length) {
      const actions = this.#actions.splice(0);
      /** @type {Record<string, any>} */
      const before = { ...this.#related(), [this.box.name]: this.box.value };
      const { _redraw: redraws, ...values } = await this.#call("change", { actions });
      // No values means that the fields no longer match the text.
      this.#needsFields ||= Boolean(redraws) || !(this.box.name in values);
      if (actions.some((action) => action.do !== "set")) {
        this.#history.push(
          Object.fromEntries(Object.keys(values).map((key) => [key, before[key]])),
        );
      } else {
        this.#forgetHistory(); // Undoing a tap would now lose what was typed after it.
      }
      this.#setValues(values);
    }
    this.view.undo.hidden = !this.#history.length;
    this.#showSoon(false);
  }

  /** @param {Record<string, string>} values */
  #setValues({ _note: note, ...values }) {
    this.context.form.setValues(values);
    this.#known = this.#source;
    this.view.note.textContent = note ?? "";
  }

  #forgetHistory() {
    this.#history = [];
    this.view.undo.hidden = true;
  }

  /** @param {boolean} needsFields */
  #showSoon(needsFields) {
    this.#needsFields ||= needsFields;
    clearTimeout(this.#timer);
    this.view.fields.ariaBusy = "true";
    const isTyping = document.activeElement?.matches("input[type=text], textarea");
    this.#timer = window.setTimeout(
      () => this.#show(),
      isTyping && !this.#isRearranging ? PAUSE_MS : 0,
    );
  }

  async #show() {
    const source = this.#source;
    const shown = await this.#call("show", { with_fields: this.#needsFields }).catch((error) =>
      this.#showFailure(error),
    );
    if (!shown) return;
    if (this.#waitsForGame) {
      this.#waitsForGame = false;
      this.view.setText(this.context.storage.get(`yaml:${this.box.name}`));
      this.view.note.textContent = "";
    }
    await this.view.released;
    if (this.#writing || source !== this.#source) return; // A newer answer will follow.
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
    this.#setValues(this.#history.pop() ?? {});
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
