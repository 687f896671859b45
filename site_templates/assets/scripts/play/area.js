// The panels, the menu of Moves and their forms. The Play page and practice both use this.

import { forgetEndedPhases, secretDrafts } from "../sealed/drafts.js";
import { heldKeys } from "../secrets/keys.js";
import { find, keepSource, latestOnly, parse, patch, withoutJumping } from "./dom.js";
import { MoveForm } from "./form.js";

/**
 * @typedef {import("./types.js").Values} Values
 *
 * @typedef {object} Options
 * @property {import("../engine/client.js").Engine} engine
 * @property {import("./types.js").Storage} storage
 * @property {import("./types.js").Outbox} outbox
 * @property {string} firstGame The game whose Moves need no `game` key.
 * @property {string} [plainForms] The link to the forms that serve until the engine is ready.
 * @property {() => boolean} [askForLogin] Returns whether there is a player now.
 */

export class PlayArea {
  login = "";
  /** False once the engine has failed to start. */
  hasEngine = true;
  /** @type {HTMLElement} */
  #panels;
  /** @type {HTMLElement} */
  #menu;
  #plainFormsLink;
  /** @type {Promise<Record<string, string>> | undefined} */
  #plainForms;
  /** @type {Map<string, MoveForm>} */
  #forms = new Map();
  /** @type {WeakSet<Element>} */
  #attached = new WeakSet();
  /** @type {[Element, () => void][]} */
  #listeners = [];

  /**
   * @param {ParentNode} root It holds an element with `data-panels`, and one with `data-menu`.
   * @param {Options} options
   */
  constructor(root, { engine, storage, outbox, firstGame, plainForms, askForLogin }) {
    this.engine = engine;
    this.storage = storage;
    this.outbox = outbox;
    this.firstGame = firstGame;
    this.askForLogin = askForLogin ?? (() => true);
    this.#plainFormsLink = plainForms;
    this.#panels = find(root, "panels");
    this.#menu = find(root, "menu");
    this.#menu.addEventListener("toggle", (event) => this.#toggled(event), { capture: true });
    this.#panels.addEventListener("click", (event) => this.#followLink(event));
    engine.ready.catch(() => {
      this.hasEngine = false;
      this.refresh();
    });
  }

  /** @param {string} login */
  setPlayer(login) {
    this.login = login;
    return this.refresh();
  }

  /** Draw everything again, after the state or the queued Moves have changed. */
  refresh = latestOnly(async (isOutdated) => {
    if (this.engine.isReady && this.login) {
      this.#menu.setAttribute("aria-busy", "true");
      // If the engine fails, the menu stays as it is, and each form says what went wrong.
      const request = { login: this.login, player_keys: heldKeys(this.storage, this.login) };
      const drawn = await this.engine.call("play.menu", request).catch(() => null);
      if (isOutdated()) return;
      this.#menu.removeAttribute("aria-busy");
      if (drawn) this.#draw(drawn.panels, drawn.menu);
    }
    const phaseNames = this.#entries().map(({ dataset }) => dataset.phaseName);
    forgetEndedPhases(this.storage, phaseNames);
    this.attachScripts(this.#panels);
    this.#listeners = this.#listeners.filter(([element]) => element.isConnected);
    for (const [, callback] of this.#listeners) callback();
    await Promise.all(this.#openForms().map((form) => form.update()));
  });

  /**
   * Open a Move's form, and return whether there is one.
   * @param {string | null} game Null for the first game's Moves and the ledger's own.
   * @param {string} move
   * @param {Values} keys Values to fill in.
   */
  open(game, move, keys = {}) {
    const panel = this.#panels.querySelector(`[data-part="${CSS.escape(`form:${game}:${move}`)}"]`);
    if (panel) {
      panel.firstElementChild?.scrollIntoView({ behavior: "instant" });
      panel.querySelector("h2")?.focus({ preventScroll: true });
      return true;
    }
    const entries = this.#entries().filter(({ dataset }) => dataset.offer === move);
    const own = entries.find(({ dataset }) => dataset.game === (game ?? this.firstGame));
    // One of the ledger's Moves, such as `propose`, has the game among its keys.
    const entry = own ?? entries.find(({ dataset }) => !dataset.game);
    if (!entry) return false;
    const gameKey = own || !game || game === this.firstGame ? {} : { game };
    Object.assign(entry, { hidden: false, open: true });
    this.#formIn(entry).setValues({ .../** @type {Values} */ (gameKey), ...keys });
    entry.querySelector("summary")?.focus({ preventScroll: true });
    entry.scrollIntoView();
    return true;
  }

  /**
   * Open the form that a link asks for, and return whether there is one.
   * @param {string} query Such as `?move=buy&part=p7`.
   */
  openLinked(query) {
    const { game, move, ...keys } = Object.fromEntries(new URLSearchParams(query));
    return this.open(game ?? null, move, keys);
  }

  /** Open the form that was being filled in when the page was last closed, if any. */
  reopen() {
    const [game, move] =
      this.storage.forTab.get("open-form") ?? this.storage.get("open-form") ?? [];
    if (move && Object.keys(this.givenFor(game, move)).length) this.open(game, move);
  }

  /**
   * @param {string | null} game
   * @param {string} move
   * @returns {Values}
   */
  givenFor(game, move) {
    return Object.fromEntries(this.#storeOf(game, move).get(`form:${game}:${move}`) ?? []);
  }

  /** @type {(game: string | null, move: string, values: Values) => void} */
  setGiven(game, move, values) {
    this.#storeOf(game, move).set(`form:${game}:${move}`, Object.entries(values));
  }

  /** @type {(game: string | null, move: string) => void} */
  rememberOpenForm(game, move) {
    const isSecret = this.#storeOf(game, move) !== this.storage;
    this.storage.forTab.set("open-form", [game, move]);
    this.storage.set("open-form", isSecret ? null : [game, move]);
  }

  /** @type {(game: string | null, move: string) => import("./types.js").Store} */
  #storeOf(game, move) {
    const entry = this.#entries().find((it) => kindOf(it) === `${game ?? ""} ${move}`);
    const phaseName = entry?.dataset.phaseName;
    if (!entry) return this.storage.forTab; // It has just left the menu, and may have been secret.
    return phaseName === undefined
      ? this.storage
      : secretDrafts(this.storage, phaseName, this.login);
  }

  /**
   * @param {string | null} game
   * @param {string} move
   */
  async plainForm(game, move) {
    if (!this.#plainFormsLink) return "";
    this.#plainForms ??= fetch(this.#plainFormsLink).then((response) => response.json());
    try {
      return (await this.#plainForms)[`${game ?? ""} ${move}`] ?? "";
    } catch {
      this.#plainForms = undefined;
      return '<p class="il-why" data-part="_failed">The form could not be loaded. Reload the page.</p>';
    }
  }

  /**
   * Start the scripts of the panels or widgets in a container. Most wait for the engine.
   * @param {Element} container
   * @param {MoveForm} [form]
   */
  attachScripts(container, form) {
    if (!this.login) return;
    for (const element of container.querySelectorAll(":scope > [data-script]")) {
      const canStart = this.engine.isReady || element.hasAttribute("data-early");
      if (!canStart || this.#attached.has(element)) continue;
      this.#attached.add(element);
      keepSource(element);
      const { engine, storage, outbox, refresh } = this;
      const area = this;
      /** @type {import("./types.js").Context} */
      const context = {
        engine,
        get login() {
          return area.login;
        },
        storage,
        outbox,
        refresh,
        form,
        onChange: (callback) => this.#listeners.push([element, callback]),
      };
      const link = new URL(element.getAttribute("data-script") ?? "", document.baseURI);
      import(link.href).then(({ attach }) => element.isConnected && attach(element, context));
    }
  }

  /**
   * @param {string} panels
   * @param {string} menu
   */
  #draw(panels, menu) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const open = new Map(
      this.#entries()
        .filter((entry) => entry.open || entry.contains(focused))
        .map((entry) => [kindOf(entry), entry]),
    );
    const [anchor] = this.#panels.contains(focused) ? [] : open.values();
    withoutJumping(anchor, () => {
      patch(this.#panels, panels);
      this.#menu.replaceChildren(parse(menu));
      for (const entry of this.#entries()) {
        const kept = open.get(kindOf(entry));
        if (!kept) continue;
        entry.replaceWith(kept);
        if (!kept.open) kept.hidden = entry.hidden;
        const tag = entry.querySelector("summary .il-tag");
        kept.querySelector("summary .il-tag")?.replaceWith(tag ?? "");
        kept.dataset.after = entry.dataset.after ?? "";
        if (entry.dataset.phaseName === undefined) delete kept.dataset.phaseName;
        else kept.dataset.phaseName = entry.dataset.phaseName;
      }
    });
    if (focused.isConnected) focused.focus({ preventScroll: true });
  }

  /** @returns {HTMLDetailsElement[]} */
  #entries() {
    return [.../** @type {any} */ (this.#menu.querySelectorAll("details[data-offer]"))];
  }

  #openForms() {
    return this.#entries().flatMap((entry) => (entry.open ? [this.#formIn(entry)] : []));
  }

  /** @param {HTMLDetailsElement} entry */
  #formIn(entry) {
    const form = this.#forms.get(kindOf(entry)) ?? new MoveForm(entry, this);
    this.#forms.set(kindOf(entry), form);
    form.entry = entry;
    if (form.element.parentElement !== entry) entry.append(form.element);
    return form;
  }

  /**
   * Open a form here if a panel links to it, so that the engine need not start again.
   * @param {Event} event
   */
  #followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a[data-opens-form]");
    if (!link) return;
    if (this.openLinked(/** @type {HTMLAnchorElement} */ (link).search)) event.preventDefault();
  }

  /** @param {Event} event */
  #toggled({ target }) {
    const entry = /** @type {HTMLDetailsElement} */ (target);
    if (!entry.dataset.offer || !entry.open) return;
    this.#formIn(entry).update();
  }
}

/** Two games may each have a Move of one name. @param {HTMLElement} entry */
const kindOf = ({ dataset }) => `${dataset.game ?? ""} ${dataset.offer}`;
