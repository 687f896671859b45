// The controls with which a player copies, pastes or replaces their key, in any game's panel.

import { copyOrSelect } from "../duties/copy.js";
import { find } from "../play/dom.js";
import { askForCopy, noteCopy } from "./key-copies.js";
import { keepKey, linkWithKey, makeKey } from "./keys.js";

/**
 * Make the controls work, and return a function that tells the player something.
 * @param {HTMLElement} box It holds the controls, and may be drawn again at any time.
 * @param {HTMLElement} status It is beside the box, and stays.
 * @param {string} game
 * @param {import("../play/types.js").Context} context
 */
export function handleKeys(box, status, game, context) {
  const { engine, storage, outbox } = context;
  const section = /** @type {HTMLElement} */ (status.parentElement);
  let isAdding = false;

  /** @param {string} text */
  function tell(text) {
    status.textContent = text;
    if (!section.contains(document.activeElement)) status.focus({ preventScroll: true });
  }

  async function replaceKey() {
    isAdding = true;
    try {
      const { move, fault } = await makeKey(context, { game, move: "new-key" }, section);
      tell(fault ?? (await outbox.add({ ...move, said: "" })));
    } finally {
      isAdding = false;
    }
  }

  box.addEventListener("click", async ({ target }) => {
    const { dataset } = /** @type {HTMLElement} */ (target);
    const digits = find(box, "key");
    if ("newKey" in dataset && !isAdding) await replaceKey();
    else if ("hasCopy" in dataset) {
      noteCopy(context, digits.dataset.key);
      askForCopy(box, context);
      tell("Good. Keep your copy private.");
    } else if ("copyKey" in dataset) tell(await copyOrSelect("key", digits.dataset.key, digits));
    else if (dataset.copyLink) {
      const link = linkWithKey(dataset.copyLink, digits.dataset.key);
      tell(await copyOrSelect("link", link, digits, "key"));
    }
  });
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = find(box, "pasted").value;
    const { login } = context;
    const { key, news } = await engine.call("secrets.check_key", { login, typed });
    if (key) {
      keepKey(storage, login, key, section);
      noteCopy(context, key);
      await context.refresh();
    }
    tell(news);
    status.scrollIntoView({ block: "nearest" });
  });
  return tell;
}
