// Puts what the engine has drawn for the editor on the page, without moving the player's place.

/**
 * @typedef {{path: (string | number)[], text: string, is_unfinished: boolean}} Fault
 * @typedef {object} Shown
 * @property {string | null} fields
 * @property {Record<string, string>} words
 * @property {Fault | null} fault
 * @property {boolean} unreadable
 */

const LONGEST_TAP_MS = 400;
const CONTROLS = "input, select, textarea";
const FRAME = `<div class="il-editor__bar"><b></b>
<button type="button" class="il-editor__button" data-undo hidden>Undo</button>
<button type="button" class="il-editor__button" data-toggle></button></div>
<p class="il-why" role="status"></p><div class="il-editor__fields"></div><div data-verdict></div>`;

/**
 * @param {HTMLElement} element
 * @returns {(string | number)[]}
 */
export const pathOf = (element) => JSON.parse(element.dataset.path ?? element.dataset.at ?? "[]");

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {HTMLElement} element What it is, in a way that survives drawing the fields again. */
const identity = ({ dataset }) => [dataset.do, dataset.path, dataset.value, dataset.fold].join();

export class View {
  isText = false;
  /** @type {Promise<unknown>} Settles after a tap, which is lost if its button is replaced first. */
  released = Promise.resolve();
  /** @type {{do: string, path: (string | number)[]} | null} The last tap, which decides the focus. */
  followUp = null;
  /** The HTML of the fields, until something is typed in them. */
  #drawn = "";
  #fault = Object.assign(document.createElement("p"), { role: "status" });

  /**
   * @param {HTMLElement} element
   * @param {HTMLTextAreaElement} box
   */
  constructor(element, box) {
    this.box = box;
    this.plain = [.../** @type {Iterable<HTMLElement>} */ (element.children)];
    element.classList.add("il-editor");
    element.insertAdjacentHTML("afterbegin", FRAME);
    const [heading, undo, toggle] = all(element, ".il-editor__bar > *");
    this.note = all(element, ".il-why")[0];
    this.undo = undo;
    this.toggle = toggle;
    this.fields = all(element, ".il-editor__fields")[0];
    this.verdict = all(element, "[data-verdict]")[0];
    element.append(this.verdict);
    heading.textContent = box.labels[0].querySelector("b")?.textContent ?? "";
    this.fields.addEventListener("input", () => {
      this.#drawn = "";
    });
    element.addEventListener("pointerdown", () => {
      this.released = new Promise((resolve) => {
        for (const type of ["pointerup", "pointercancel"]) {
          addEventListener(type, () => setTimeout(resolve), { once: true });
        }
        setTimeout(resolve, LONGEST_TAP_MS); // An open list of choices hides the release.
      });
    });
    this.#fault.id = `il-fault-${box.name}`;
  }

  /** @param {boolean} isText Whether to show the box instead of the fields. */
  setText(isText) {
    this.isText = Boolean(isText);
    for (const element of this.plain) element.hidden = !isText;
    this.fields.hidden = this.isText;
    const text = this.box.name === "cards" ? "a list" : "YAML";
    this.toggle.textContent = isText ? "Edit as fields" : `Edit as ${text}`;
  }

  /** @param {Shown} shown */
  show({ fields, words, fault, unreadable }) {
    this.fields.ariaBusy = null;
    if (unreadable) this.setText(true);
    if (fields !== null) this.#draw(fields);
    for (const place of all(this.fields, "[data-words]")) {
      const html = words[place.dataset.words ?? ""];
      // While there is a fault the last words stay, so that the page doesn't jump at each key.
      if (html || !fault) place.innerHTML = html ?? "";
      place.tabIndex = place.firstChild ? 0 : -1; // It can scroll.
      place.classList.toggle("il-editor__words--old", !html);
    }
    this.verdict.innerHTML = this.isText ? Object.values(words).join("") : "";
    this.#showFault(fault);
  }

  /** @param {string} html */
  #draw(html) {
    const tap = this.followUp;
    this.followUp = null;
    if (html === this.#drawn && !tap) return;
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const hadFocus = this.fields.contains(focused);
    const { selectionStart, selectionEnd } = focused;
    const open = all(this.fields, "details[open]").map(identity);
    this.fields.innerHTML = this.#drawn = html;
    for (const fold of all(this.fields, "details")) {
      fold.toggleAttribute("open", open.includes(identity(fold)));
    }
    if (tap && this.#goToNew(tap)) return;
    if (!hadFocus) return;
    const again = all(this.fields, "[data-path]").find((it) => identity(it) === identity(focused));
    (again ?? this.toggle).focus({ preventScroll: true });
    if (again?.matches("input, textarea")) {
      /** @type {HTMLInputElement} */ (again).setSelectionRange(selectionStart, selectionEnd);
    }
  }

  /** @param {{do: string, path: (string | number)[]}} tap */
  #goToNew(tap) {
    if (!["add", "new", "alter", "link", "recipe"].includes(tap.do)) return false;
    const added = all(this.#at(tap.path) ?? this.fields, ":scope > [data-at]").at(-1);
    if (!added) return false;
    added.querySelector(":scope > details[data-whole]")?.setAttribute("open", "");
    // A phone's keyboard opens only where there is something to type.
    const isBlank = tap.do === "add" || tap.do === "new";
    added.tabIndex = -1;
    const first = isBlank ? all(added, `${CONTROLS}, [data-do="suggest"]`)[0] : null;
    (first ?? added).focus({ preventScroll: true });
    added.scrollIntoView({ block: tap.do === "add" ? "nearest" : "start" });
    return true;
  }

  /** @param {(string | number)[]} path */
  #at(path) {
    const wanted = JSON.stringify(path);
    return all(this.fields, "[data-at]").find((it) => JSON.stringify(pathOf(it)) === wanted);
  }

  /** @param {Fault | null} fault */
  #showFault(fault) {
    for (const control of all(this.fields, "[aria-invalid]")) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
    if (!fault) return this.#fault.remove();
    this.#fault.className = `il-editor__fault${fault.is_unfinished ? "" : " il-caution"}`;
    this.#fault.textContent = fault.text;
    if (this.isText) return this.verdict.prepend(this.#fault);
    const places = fault.path.map((_, index) => this.#at(fault.path.slice(0, index + 1)));
    const place = places.filter(Boolean).at(-1) ?? this.#at([]);
    if (!place) return this.fields.prepend(this.#fault);
    place.firstElementChild?.after(this.#fault);
    for (let fold = place.closest("details"); fold && this.fields.contains(fold); ) {
      fold.open = true;
      fold = fold.parentElement?.closest("details") ?? null;
    }
    const control = place.firstElementChild?.querySelector(CONTROLS);
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", this.#fault.id);
  }
}
