// One duel's composer. It sends what the player does to the engine, and shows the HTML that comes back.

import { redraw } from "./redraw.js";
import { pressOnSquare, setTabStop } from "./squares.js";

/**
 * @typedef {object} Host What a composer needs from the page.
 * @property {(action: unknown[]) => Promise<{html: string, move: any} | null>} compose
 * @property {(move: any) => Promise<string>} finish Returns what to tell the player.
 */

/** Where the focus goes if the control that had it is gone. */
const NEAREST_KEYS = ["close", "undo", "finish", "onwards"];

export class Composer {
  #body;
  #host;
  /** Each action starts from the result of the one before it. */
  #lastAction = Promise.resolve();
  #pending = 0;
  #chosenCardKey = "";

  /**
   * @param {HTMLElement} body
   * @param {Host} host
   */
  constructor(body, host) {
    this.#body = body;
    this.#host = host;
    for (const type of ["click", "input"]) {
      body.addEventListener(type, (event) => this.#use(event));
    }
    body.addEventListener("keydown", (event) => {
      const square = squareOf(event);
      if (event.key === "Escape") this.act(["close"]);
      else if (square) pressOnSquare(body, square, event);
    });
    body.addEventListener("focusin", (event) => setTabStop(body, squareOf(event)));
  }

  /** @param {unknown[]} action An empty one only draws the composer again. */
  act(action) {
    this.#pending += 1;
    this.#body.setAttribute("aria-busy", "true");
    this.#lastAction = this.#lastAction
      .then(() => this.#run(action))
      .catch((error) => this.#tell(`${error.message} You can still use the forms below.`))
      .finally(() => {
        this.#pending -= 1;
        this.#body.setAttribute("aria-busy", String(this.#pending > 0));
      });
  }

  /** @param {Event} event */
  #use(event) {
    const square = squareOf(event);
    if (square) return this.act(["tap", square.dataset.square]);
    const control = /** @type {Element} */ (event.target).closest("[data-do]:enabled");
    if (!control) return;
    const action = JSON.parse(control.getAttribute("data-do") ?? "");
    if (control instanceof HTMLButtonElement) this.act(action);
    else if (event.type === "input") {
      const { type, checked, value } = /** @type {HTMLInputElement} */ (control);
      this.act([...action, type === "checkbox" ? checked : value]);
    }
  }

  /** @param {unknown[]} action */
  async #run(action) {
    const result = await this.#host.compose(action);
    if (!result) return;
    const focused = this.#body.contains(document.activeElement) ? document.activeElement : null;
    const key = focused?.getAttribute("data-key") ?? "";
    redraw(this.#body, result.html);
    setTabStop(this.#body);
    this.#moveFocus(action[0], focused, key);
    if (action[0] === "finish" && result.move) this.#tell(await this.#host.finish(result.move));
  }

  /**
   * @param {unknown} verb
   * @param {Element | null} focused What had the focus before the action, and its `key`.
   * @param {string} key
   */
  #moveFocus(verb, focused, key) {
    const lit = this.#find(".il-open");
    const wasCardKey = this.#chosenCardKey;
    if (verb !== "box") this.#chosenCardKey = verb === "card" ? key : "";
    if (verb === "stage" || (lit && (verb === "card" || key.startsWith("attack ")))) {
      (lit ?? this.#find("[data-square][tabindex='0']"))?.focus({ preventScroll: true });
      this.#find("[data-table]")?.scrollIntoView({ block: "nearest" });
    } else if (verb === "close" && wasCardKey) {
      this.#focusKey([wasCardKey]);
    } else if (focused && (!focused.isConnected || focused.matches(":disabled"))) {
      this.#focusKey([key, ...NEAREST_KEYS]);
    }
    if (verb === "card" && !lit) this.#find("[role=status]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} keys */
  #focusKey(keys) {
    const controls = keys.map((key) => this.#find(`[data-key="${CSS.escape(key)}"]:enabled`));
    controls.find(Boolean)?.focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.#body.querySelector(selector));
  }

  /** @param {string} news */
  #tell(news) {
    this.#find("[role=status]")?.replaceChildren(news);
  }
}

/** @param {Event} event */
function squareOf({ target }) {
  return /** @type {SVGElement | null} */ (
    /** @type {Element} */ (target).closest("[data-square]")
  );
}
