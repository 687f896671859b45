// The player's own cards. Each has a button under the board, and is shown whole further down.

export class Hand {
  #root;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  /**
   * @param {HTMLElement} root
   * @param {(card: string) => unknown} onChoose It is given an empty name if a card is put back.
   */
  constructor(root, onChoose) {
    this.#root = root;
    for (const button of root.querySelectorAll("button")) {
      const name = button.dataset.plays;
      if (!name) continue;
      this.#buttons.set(name, button);
      button.addEventListener("click", () => {
        onChoose(button.getAttribute("aria-pressed") === "true" ? "" : name);
      });
      this.#whole(name)?.addEventListener("click", ({ target }) => {
        const isOnItsRule = /** @type {Element} */ (target).closest("[data-card] details");
        if (button.disabled || isOnItsRule) return;
        onChoose(name);
        root.querySelector(".il-chess__table")?.scrollIntoView({ block: "nearest" });
      });
    }
  }

  /** @type {(chosen: string, isLocked: boolean) => void} */
  show(chosen, isLocked) {
    for (const [name, button] of this.#buttons) {
      button.setAttribute("aria-pressed", String(name === chosen));
      button.disabled = isLocked;
    }
  }

  /** @param {string} name */
  title(name) {
    return this.#buttons.get(name)?.textContent ?? "";
  }

  /** @param {string} name */
  text(name) {
    return this.#whole(name)?.querySelector(".il-prose")?.textContent ?? "";
  }

  /** @param {string} name */
  #whole(name) {
    return this.#root.querySelector(`[data-card="${CSS.escape(name)}"]`);
  }
}
