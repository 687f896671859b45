// A player's panel in a game with secrets. The engine opens their notes, and this handles keys.

import { copyOrSelect } from "../duties/copy.js";
import { find, latestOnly } from "../play/dom.js";
import { keepKey, linkWithKey, makeKey } from "./keys.js";

/**
 * @param {HTMLElement} element
 * @param {import("../play/types.js").Context} context
 */
export function attach(element, context) {
  const { engine, storage, outbox } = context;
  const [section, work, status] = ["game", "work", "status"].map((name) => find(element, name));
  const { game } = section.dataset;
  let [shown, isAdding] = ["", false];

  /** @param {string} text */
  function tell(text) {
    status.textContent = text;
    if (!element.contains(document.activeElement)) status.focus({ preventScroll: true });
  }

  const draw = latestOnly(async () => {
    work.setAttribute("aria-busy", "true");
    try {
      const html = await engine.call("secrets.panel", { game });
      if (html !== shown) work.innerHTML = shown = html;
    } catch (error) {
      tell(`Your notes could not be opened. ${/** @type {Error} */ (error).message}`);
    }
    work.removeAttribute("aria-busy");
  });

  async function replaceKey() {
    isAdding = true;
    try {
      const { move, fault } = await makeKey(context, { game, move: "new-key" }, section);
      tell(fault ?? (await outbox.add({ ...move, said: "" })));
    } finally {
      isAdding = false;
    }
  }

  element.addEventListener("click", async ({ target }) => {
    const { dataset } = /** @type {HTMLElement} */ (target);
    const digits = find(work, "key");
    if ("newKey" in dataset && !isAdding) await replaceKey();
    else if ("copyKey" in dataset) tell(await copyOrSelect("key", digits.dataset.key, digits));
    else if (dataset.copyLink) {
      const link = linkWithKey(dataset.copyLink, digits.dataset.key);
      tell(await copyOrSelect("link", link, digits, "key"));
    }
  });
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = find(work, "pasted").value;
    const { login } = context;
    const { key, news } = await engine.call("secrets.check_key", { login, typed });
    if (key) {
      keepKey(storage, login, key, section);
      await context.refresh();
    }
    tell(news);
    status.scrollIntoView({ block: "nearest" });
  });
  context.onChange(draw);
  draw();
}
