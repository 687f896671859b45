// The boxes of a sheet of orders. The engine adds them up, and this shows what it says.

import { find } from "../play/dom.js";

/**
 * @typedef {object} SheetTotals What `verdict` in itlives/browser/sheets.py returns.
 * @property {string | null} fault
 * @property {string | null} wrongBox
 * @property {string} total
 * @property {number} share
 */

/**
 * @param {ParentNode} root
 * @returns {HTMLInputElement[]}
 */
const boxesIn = (root) => [.../** @type {any} */ (root.querySelectorAll("[data-box]"))];

/**
 * Return the text in each box, by the box's name.
 * @param {ParentNode} root
 */
export const typedIn = (root) =>
  Object.fromEntries(boxesIn(root).map(({ dataset, value }) => [dataset.box, value]));

/**
 * @param {ParentNode} root
 * @param {SheetTotals} verdict
 */
export function showTotals(root, { fault, wrongBox, total, share }) {
  for (const box of boxesIn(root)) {
    box.setAttribute("aria-invalid", String(box.dataset.box === wrongBox));
  }
  find(root, "fault").textContent = fault ?? "";
  find(root, "total").textContent = total;
  root
    .querySelector(".il-sheet__total .il-bar > span")
    ?.setAttribute("style", `width: ${100 * share}%`);
}
