// Brings part of a page up to date with new HTML, and keeps every element that it can. So the
// focus, a phone's keyboard and open sections stay, and the field's drawings don't blink.

import { parse } from "../../scripts/play/dom.js";

/** The attributes that the player or a script sets, and that new HTML therefore can't undo. */
const KEPT = ["open", "tabindex"];

/**
 * @param {Element} element
 * @param {string} html
 */
export function redraw(element, html) {
  updateChildren(element, parse(html));
}

/** @param {Node} node */
const identity = (node) =>
  `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : ""}`;

/**
 * @param {Element} old
 * @param {ParentNode} fresh
 */
function updateChildren(old, fresh) {
  // Nodes are added and removed but never moved, because moving one takes the focus from it.
  let rest = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  for (const node of wanted) {
    // Only an element is worth a search, which removes all that it passes.
    const among = node instanceof Element ? rest : rest.slice(0, 1);
    const index = among.findIndex((other) => identity(other) === identity(node));
    if (index < 0) {
      old.insertBefore(node, rest[0] ?? null);
      continue;
    }
    for (const passed of rest.slice(0, index)) passed.remove();
    update(rest[index], node);
    rest = rest.slice(index + 1);
  }
  for (const node of rest) node.remove();
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !KEPT.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !KEPT.includes(name)) old.setAttribute(name, value);
  }
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  updateChildren(old, fresh);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement) {
    old.checked = old.defaultChecked;
    // The player may have typed more since this HTML was asked for.
    if (old !== document.activeElement) old.value = old.defaultValue;
  }
}
