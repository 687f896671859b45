// A player's panel in a game with secrets. The engine opens their notes.

import { find, latestOnly } from "../play/dom.js";
import { handleKeys } from "./key-controls.js";

/**
 * @param {HTMLElement} element
 * @param {import("../play/types.js").Context} context
 */
export function attach(element, context) {
  const { engine } = context;
  const [section, work, status] = ["game", "work", "status"].map((name) => find(element, name));
  const { game } = section.dataset;
  const tell = handleKeys(work, status, game, context);
  let shown = "";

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

  context.onChange(draw);
  draw();
}
