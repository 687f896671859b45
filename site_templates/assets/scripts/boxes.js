// The boxes of a sealed Move's form. What is typed in them leaves this file only in a seal.

import { seal } from "./sealing.js";
import { fault, figure, padded, total } from "./sheet.js";

export class Boxes {
  #root;
  #sheet;
  #inputs;

  constructor(root) {
    [this.#root, this.#sheet] = [root, JSON.parse(root.dataset.sheet)];
    this.#inputs = new Map([...root.querySelectorAll("[data-box]")].map((input) => [input.dataset.box, input]));
    root.addEventListener("input", () => this.#show());
    // A trial, so that nobody fills in what their browser can't seal.
    root.closest("details").addEventListener("toggle", () => this.#seal(new Map()), { once: true });
    this.#show();
  }

  /** What a seal is good for: one player, in one phase. It is no secret. */
  get place() {
    return `${this.#sheet.key}:${this.#sheet.binding}`;
  }

  /** The Move's `keys`, and a `note` for the player. Without keys, the note says why. */
  async sealed() {
    const { orders, wrong } = this.#read();
    if (wrong) return { note: wrong.reason };
    for (const input of this.#inputs.values()) input.readOnly = true;
    const sealed = await this.#seal(orders);
    for (const input of this.#inputs.values()) input.readOnly = false;
    if (!sealed) return { note: `Nothing was added. ${this.#part("unable").textContent}` };
    return { keys: { ...this.#sheet.clear, sealed }, note: orders.size ? "Sealed." : "Sealed, with every box empty." };
  }

  async #seal(orders) {
    try {
      return await seal(this.#sheet, padded(this.#sheet, orders));
    } catch ({ message }) {
      Object.assign(this.#part("unable"), { hidden: false, textContent: message });
      return null;
    }
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  #read() {
    const orders = new Map();
    let wrong;
    for (const { name, title } of this.#sheet.boxes) {
      const text = this.#inputs.get(name).value.trim();
      if (/^[0-9]+$/.test(text)) orders.set(name, BigInt(text));
      else if (text) wrong ??= { reason: `${title} takes a whole number, in digits alone.`, names: [name] };
    }
    return { orders, wrong: wrong ?? fault(this.#sheet, orders) };
  }

  #show() {
    const { orders, wrong } = this.#read();
    for (const [name, input] of this.#inputs) {
      // If no box is to blame, `sealed` still refuses.
      const isWrong = Boolean(wrong?.names.includes(name));
      input.setCustomValidity(isWrong ? wrong.reason : "");
      input.setAttribute("aria-invalid", isWrong);
    }
    this.#part("fault").textContent = wrong?.reason ?? "";
    const [cap] = this.#sheet.caps;
    if (!cap) return;
    const sum = total(this.#sheet, cap, orders);
    const left = BigInt(cap.most) - sum;
    const rest = left < 0 ? `${figure(-left)} too much` : `${figure(left)} left`;
    this.#part("total").textContent = `${figure(sum)} of ${figure(cap.most)}, ${rest}`;
    this.#root.querySelector(".il-bar > span").style.width = `${(100 * Number(sum)) / (cap.most || 1)}%`;
  }
}
