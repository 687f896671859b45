// The Shelley's panel. The engine lists what is due, and each button queues one Move.

import { find, latestOnly } from "../play/dom.js";
import { randomDigits } from "./random.js";

/**
 * @param {HTMLElement} element
 * @param {import("../play/types.js").Context} context
 */
export function attach(element, { engine, outbox, onChange }) {
  const [list, status] = [find(element, "duties"), find(element, "status")];
  let [shown, isAdding] = ["", false];

  const refresh = latestOnly(async () => {
    list.setAttribute("aria-busy", "true");
    const today = new Date().toISOString().slice(0, 10);
    const covers = outbox.moves.flatMap(({ keys }) => keys.covers ?? []);
    const html = await engine.call("shelley.duties", { today, queued_covers: covers });
    if (html !== shown) list.innerHTML = shown = html;
    list.removeAttribute("aria-busy");
  });

  element.addEventListener("click", async ({ target }) => {
    const { dataset } = /** @type {HTMLElement} */ (target);
    if (!dataset.keys || isAdding) return;
    const keys = Object.fromEntries(JSON.parse(dataset.keys));
    if (keys.move === "roll") keys.entropy = randomDigits();
    isAdding = true;
    try {
      const title = /** @type {HTMLElement} */ (target).textContent ?? "";
      status.textContent = await outbox.add({ title, keys, said: "" });
      await refresh();
      status.focus({ preventScroll: true }); // The button has gone.
    } finally {
      isAdding = false;
    }
  });
  onChange(refresh);
  refresh();
}
