// A key that ranks some choices. Its buttons write the list into its text field.

import { find } from "./dom.js";

/**
 * @param {HTMLElement} element
 * @param {import("./types.js").Context} context
 */
export function attach(element, { form }) {
  const field = /** @type {HTMLInputElement} */ (element.querySelector("input"));
  const buttons = [...element.querySelectorAll("button")];
  const ranked = () => field.value.split(",").flatMap((it) => it.trim().toLowerCase() || []);

  function show() {
    for (const button of buttons) {
      const rank = ranked().indexOf(button.dataset.ranks ?? "") + 1;
      button.setAttribute("aria-pressed", String(rank > 0));
      find(button, "rank").textContent = rank ? `${rank}. ` : "";
    }
  }

  for (const button of buttons) {
    button.disabled = false;
    button.addEventListener("click", () => {
      const [value, before] = [button.dataset.ranks ?? "", ranked()];
      const after = before.includes(value)
        ? before.filter((it) => it !== value)
        : [...before, value];
      form?.setValues({ [field.name]: after.join(", ") });
      show();
    });
  }
  form?.element.addEventListener("drawn", show);
  show();
}
