// A map on which orders are tapped out. The engine knows what each tap means, and draws the result.

import { find, parse } from "../../scripts/play/dom.js";
import "../map.js";

/**
 * @typedef {object} Drawn What the calls of `browser/calls/diplomacy.py` return.
 * @property {{name: string, whole?: string, layers?: Record<string, string>}} map
 * @property {string} [text] The draft. The view of results has only a map.
 * @property {string[]} [taps] The taps so far of an order that is not whole yet.
 * @property {string[]} [choices]
 * @property {string} [prompt]
 * @property {string} [buttons]
 * @property {string} [list]
 *
 * @typedef {object} View One thing that the board can show.
 * @property {string} name
 * @property {(request: object) => Promise<Drawn>} ask Passes an action on, and keeps its result.
 * @property {(text: string) => void} [setText] Only for a view that takes orders.
 *
 * @typedef {{taps?: string[], tap?: string, remove?: number}} Action
 */

export class Board {
  #root;
  /** @type {View} */
  #view;
  /** @type {string[]} */
  #taps = [];
  #pending = Promise.resolve();
  #waiting = 0;
  /** @type {WeakMap<Element, string>} */
  #shown = new WeakMap();

  /**
   * @param {HTMLElement} root
   * @param {View} view
   */
  constructor(root, view) {
    this.#root = root;
    this.#view = view;
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.#act({ taps: [] }));
    const typed = find(root, "typed");
    typed.addEventListener("input", () => {
      const text = typed.value;
      this.change(() => this.#view.setText?.(text));
    });
  }

  /** @param {View} view */
  show(view) {
    return this.change(() => {
      this.#view = view;
    });
  }

  /** Make a change once the earlier ones are done, and forget any half-made order. @param {() => unknown} edit */
  change(edit) {
    return this.#act({ taps: [] }, edit);
  }

  redraw() {
    return this.#act({});
  }

  /** @param {MouseEvent} event */
  async #click({ target, detail }) {
    if (!(target instanceof Element) || !this.#view.setText) return;
    const province = target.closest("[data-map] [data-province]")?.getAttribute("data-province");
    if (province) {
      await this.#act({ tap: province });
      return this.#showChoices();
    }
    const { tap, change, remove, back, cancel } = target.closest("button")?.dataset ?? {};
    // The second tap of a double tap would hit whichever button has taken the first one's place.
    if (remove && (this.#waiting || detail > 1)) return;
    if (tap) await this.#act({ tap });
    else if (change) await this.#act({ taps: [change] });
    else if (remove) await this.#act({ remove: Number(remove) });
    else if (back !== undefined) await this.#act({ taps: this.#taps.slice(0, -1) });
    else if (cancel !== undefined) await this.#act({ taps: [] });
    else return;
    if (change) find(this.#root, "map").scrollIntoView({ block: "nearest", behavior: "instant" });
    // The button is gone now. From the prompt, Tab leads to the next choices.
    find(this.#root, "prompt").focus({ preventScroll: true });
    if (!remove) this.#showChoices();
  }

  #showChoices() {
    find(this.#root, "asking").scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /**
   * Actions take turns, so that quick taps all count, in order.
   * @param {Action} action
   * @param {() => unknown} [edit]
   */
  #act(action, edit) {
    this.#waiting++;
    this.#root.setAttribute("aria-busy", "true");
    this.#pending = this.#pending.then(async () => {
      try {
        await edit?.();
        if (!this.#root.isConnected) return;
        const { shownMap } = find(this.#root, "map").dataset;
        this.#draw(await this.#view.ask({ shown_map: shownMap, taps: this.#taps, ...action }));
      } catch (error) {
        const why = /** @type {Error} */ (error).message;
        find(this.#root, "prompt").textContent = `That could not be done. ${why}`;
      } finally {
        if (!--this.#waiting) this.#root.removeAttribute("aria-busy");
      }
    });
    return this.#pending;
  }

  /** @param {Drawn} drawn */
  #draw({ map, text = "", taps = [], choices = [], prompt = "", buttons = "", list = "" }) {
    const root = this.#root;
    this.#taps = taps;
    for (const part of root.querySelectorAll("[data-in]")) {
      const views = part.getAttribute("data-in")?.split(" ");
      part.toggleAttribute("hidden", !views?.includes(this.#view.name));
    }
    this.#drawMap(map, taps, choices);
    if (find(root, "prompt").textContent !== prompt) find(root, "prompt").textContent = prompt;
    this.#fill(find(root, "buttons"), buttons);
    this.#fill(find(root, "list"), list);
    // While more actions wait, the field may be newer than this answer.
    const typed = find(root, "typed");
    if (this.#waiting === 1 && typed.value !== text) typed.value = text;
  }

  /**
   * @param {Drawn["map"]} map
   * @param {string[]} taps
   * @param {string[]} choices
   */
  #drawMap({ name: shownMap, whole, layers = {} }, taps, choices) {
    const holder = find(this.#root, "map");
    holder.dataset.shownMap = shownMap;
    if (whole) holder.replaceChildren(parse(whole));
    for (const [name, html] of Object.entries(layers)) {
      holder.querySelector(`[data-layer=${name}]`).innerHTML = html;
    }
    // In the sandbox every unit is a first choice, and marking them all would hide the owners.
    const marked = taps.length || this.#view.name === "orders" ? choices : [];
    for (const path of holder.querySelectorAll("[data-layer=provinces] [data-province]")) {
      const { province } = path.dataset;
      const mark = marked.includes(province) ? "choice" : taps.includes(province) && "chosen";
      if (mark) path.dataset.mark = mark;
      else delete path.dataset.mark;
    }
  }

  /**
   * Leave an element alone if it would not change, so that it keeps its focus and its scroll.
   * @param {Element} element
   * @param {string} html
   */
  #fill(element, html) {
    if (this.#shown.get(element) !== html) element.replaceChildren(parse(html));
    this.#shown.set(element, html);
  }
}
