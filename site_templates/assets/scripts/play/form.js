// One Move's form. The engine draws it, fills it in and previews it; this keeps what is typed.

import { fileText } from "../move-file.js";
import { controlsOf, readKeys, readValues, writeValues } from "./controls.js";
import { find, latestOnly, patch } from "./dom.js";

/**
 * @typedef {import("./types.js").Move} Move
 * @typedef {import("./types.js").Values} Values
 * @typedef {{title: string, move: string, keys: Record<string, string>}} FirstMove
 */

const NOT_CHECKED = "The engine is not running, so this Move has not been checked.";
const LOADING = "The engine is still loading, so this Move has not been checked yet.";

export class MoveForm {
  /** @type {HTMLFormElement} */
  element = document.createElement("form");
  /** The entry of the menu that holds the form. The menu replaces it when the state changes. */
  entry;
  /**
   * A widget may set this, to make the Move that is added. If it returns null, nothing is added.
   * @type {((move: Move) => Promise<Move | null>) | null}
   */
  prepare = null;
  /**
   * Such a widget may also set this, to show its own preview. It returns whether all is well.
   * @type {((isBlank: boolean) => Promise<boolean>) | null}
   */
  review = null;
  #area;
  /** @type {FirstMove | null} The Move, such as Join, that has to be added before this one. */
  #first = null;
  #isAdding = false;
  #notice = "";

  /**
   * @param {HTMLDetailsElement} entry
   * @param {import("./area.js").PlayArea} area
   */
  constructor(entry, area) {
    this.entry = entry;
    this.#area = area;
    this.game = entry.dataset.game ?? null;
    this.name = entry.dataset.offer ?? "";
    this.element.addEventListener("input", ({ target }) => {
      const { name } = /** @type {HTMLInputElement} */ (target);
      if (name) this.setValues({ [name]: this.values()[name] });
    });
    this.element.addEventListener("click", ({ target }) => {
      const length = /** @type {HTMLElement} */ (target).dataset.length;
      if (length) this.setValues({ _length: length });
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#add();
    });
  }

  /** What the player has chosen or typed, with the latest last. The engine suggests the rest. */
  get given() {
    return this.#area.givenFor(this.game, this.name);
  }

  set given(values) {
    this.#area.setGiven(this.game, this.name, values);
  }

  values() {
    return readValues(this.element);
  }

  /** @param {Values} values */
  setValues(values) {
    const others = Object.entries(this.given).filter(([name]) => !Object.hasOwn(values, name));
    this.given = { ...Object.fromEntries(others), ...values };
    writeValues(this.element, { ...this.values(), ...values });
    this.#area.rememberOpenForm(this.game, this.name);
    this.note("");
    return this.update();
  }

  /** @param {string} text */
  note(text) {
    find(this.element, "note")?.replaceChildren(text);
    this.element.classList.remove("il-just-added");
  }

  /** The Move, as the form is filled in. @returns {Move} */
  get move() {
    const { keys, said } = readKeys(this.element);
    return { title: this.entry.dataset.title ?? "", keys: this.#keysOf(this.name, keys), said };
  }

  /** Draw the form and its preview again. */
  update = latestOnly(async (isOutdated) => {
    const { engine, login } = this.#area;
    this.element.setAttribute("aria-busy", "true");
    try {
      if (engine.isReady && login) await this.#showExact(isOutdated);
      else await this.#showPlain();
    } catch (error) {
      find(this.element, "forecast")?.replaceChildren();
      await this.#showPlain(
        `${/** @type {Error} */ (error).message} This Move has not been checked.`,
      );
    }
    if (!isOutdated()) this.element.removeAttribute("aria-busy");
  });

  /** @param {string} failure What to say if the engine has just failed. The form then stays. */
  async #showPlain(failure = "") {
    if (!failure || !this.element.firstChild) {
      const html = await this.#area.plainForm(this.game, this.name);
      this.#draw(html, this.given);
    }
    const { engine, hasEngine } = this.#area;
    const notice = engine.isReady ? "Give your login to see what this would do." : LOADING;
    this.#offerAdding(!this.#waitsForWidget, failure || (hasEngine ? notice : NOT_CHECKED));
  }

  /** @param {() => boolean} isOutdated */
  async #showExact(isOutdated) {
    const { engine } = this.#area;
    const joinGiven = this.#area.givenFor(this.game, this.entry.dataset.after ?? "");
    const request = { game: this.game, move: this.name, given: this.given, join_given: joinGiven };
    const form = await engine.call("play.form", request);
    if (isOutdated() || !form) return;
    [this.given, this.#first] = [Object.fromEntries(form.given), form.first];
    this.#draw(form.html, form.values);

    const box = find(this.element, "forecast");
    const { say: _, ...keys } = this.move.keys; // Or the odds would start again at each letter.
    // A given choice that is not on offer has no control, and the preview then says why.
    const missing = Object.keys(this.given).filter((name) => !(name in keys) && this.#lacks(name));
    for (const name of missing) keys[name] = this.given[name];
    const isBlank = controlsOf(this.element).some(
      ({ validity }) => validity.valueMissing || validity.customError,
    );
    if (this.review && !form.closed) return this.#offerAdding(await this.review(isBlank));
    if (form.closed || this.#hasWidget || (isBlank && !missing.length)) {
      box.replaceChildren();
      return this.#offerAdding(!form.closed && !this.#waitsForWidget);
    }
    const first = this.#firstMove;
    const moves = [...(first ? [first.keys] : []), keys].map((it) => this.#text(it));
    const path = this.#area.outbox.pathFor?.(first?.keys.move ?? this.name);
    let preview = await engine.call("play.preview", { moves, path });
    if (!preview && !isOutdated()) {
      box.textContent = "Working out the odds…";
      this.#offerAdding(true);
      preview = await engine.call("play.odds", { moves, path });
    }
    if (isOutdated()) return;
    box.innerHTML = preview.html;
    this.#offerAdding(!preview.isRefused);
  }

  /** @param {string} name */
  #lacks(name) {
    const value = this.given[name];
    const isText = typeof value === "string" && value.trim() !== "" && !name.startsWith("_");
    return isText && controlsOf(this.element, name).length > 0;
  }

  /**
   * @param {string} html
   * @param {Values} values
   */
  #draw(html, values) {
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const hadFocus = focused.form === this.element;
    patch(this.element, html);
    writeValues(this.element, values);
    if (hadFocus && !focused.isConnected) {
      const twins = controlsOf(this.element, focused.name);
      (twins.find(({ value }) => value === focused.value) ?? twins[0])?.focus({
        preventScroll: true,
      });
    }
    const common = this.element.querySelector("details[data-part=_common]");
    if (this.given.say || this.given["only-if"]) common?.setAttribute("open", "");
    const rare = this.element.querySelector("details[data-part=_rare]");
    if (rare && controlsOf(rare).some(({ value }) => value)) rare.setAttribute("open", "");
    this.#area.attachScripts(this.element, this);
    // A widget learns from this that the values may have changed.
    this.element.dispatchEvent(new Event("drawn"));
  }

  get #hasWidget() {
    return this.element.querySelector("[data-part=_actions][data-script]") !== null;
  }

  get #waitsForWidget() {
    return this.#hasWidget && !this.prepare;
  }

  /** @returns {Move | undefined} */
  get #firstMove() {
    if (!this.#first) return undefined;
    const { title, move, keys } = this.#first;
    const said = Object.entries(keys).map(([key, value]) => `${key}: ${value}`);
    return { title, keys: this.#keysOf(move, keys), said: said.join(", ") };
  }

  /**
   * @param {string} move
   * @param {import("./types.js").Keys} keys
   */
  #keysOf(move, keys) {
    const isNamed = this.game && this.game !== this.#area.firstGame;
    return { ...(isNamed ? { game: this.game } : {}), move, ...keys };
  }

  /** @param {import("./types.js").Keys} keys */
  #text(keys) {
    return fileText(this.#area.login, [keys]);
  }

  /**
   * @param {boolean} canAdd
   * @param {string} notice
   */
  #offerAdding(canAdd, notice = "") {
    const [{ outbox }, button] = [this.#area, find(this.element, "add")];
    if (!button) return;
    button.disabled = !canAdd;
    const doubt = find(this.element, "doubt");
    // A notice from before the widget started, such as that of a failed download, is out of date.
    if (!notice && doubt && doubt.textContent === this.#notice) doubt.textContent = "";
    this.#notice = notice;
    if (this.prepare) return; // The widget has its own words.
    const [text, first] = [this.#text(this.move.keys), this.#firstMove];
    const isRepeat = canAdd && outbox.moves.some(({ keys }) => this.#text(keys) === text);
    const earlierMove = first?.said ? `${first.title} (${first.said})` : first?.title;
    const remarks = [
      isRepeat && "This is among your Moves already. If you add it again, both will play.",
      canAdd && earlierMove && `${earlierMove} goes before it.`,
      notice,
    ];
    const label = isRepeat ? "Add it again" : "Add this Move";
    button.textContent = outbox.isPractice ? "Play this Move" : label;
    find(this.element, "doubt").textContent = remarks.filter(Boolean).join(" ");
  }

  async #add() {
    if (this.#isAdding || !this.#area.askForLogin()) return;
    this.#isAdding = true;
    const actions = this.element.querySelector("[data-part=_actions]");
    actions?.setAttribute("aria-busy", "true");
    try {
      await this.update();
      if (find(this.element, "add").disabled || !this.element.reportValidity()) return;
      const move = this.prepare ? await this.prepare(this.move) : this.move;
      if (!move) return;
      const { outbox } = this.#area;
      const news = await outbox.add(move, this.#firstMove);
      // What was typed is kept unless it is safely in the outbox, or was played in practice.
      const isAdded = outbox.draft.some(({ keys }) => this.#text(keys) === this.#text(move.keys));
      if ((isAdded || (outbox.isPractice && !news)) && !this.prepare) {
        this.given = {};
        find(this.element, "confirm")?.click();
      }
      await this.update();
      this.note(news);
      this.element.classList.toggle("il-just-added", isAdded);
    } finally {
      this.#isAdding = false;
      actions?.removeAttribute("aria-busy");
    }
  }
}
