// Small pieces of the composer's page. A `key` lets a control keep the focus when it is drawn again.

import { made } from "../../scripts/outbox.js";

export const el = (tag, className, ...children) => made(tag, className ? { className } : {}, ...children.filter(Boolean));

export const sentence = (text) => text[0].toUpperCase() + text.slice(1);

export function keyed(key, element, properties = {}) {
  element.dataset.key = key;
  return Object.assign(element, properties);
}

export const button = (key, text, onclick, properties = {}) =>
  keyed(key, el("button", "il-button il-button--quiet", text), { type: "button", onclick, ...properties });

export const labelled = (text, control) => el("label", "", el("b", "", text), control);

/** `options` are pairs of a value, which need not be text, and its words. */
export function select(key, options, value, choose) {
  const control = el("select", "", ...options.map(([each, text]) => made("option", { selected: each === value }, text)));
  return keyed(key, control, { onchange: () => choose(options[control.selectedIndex][0]) });
}

export function tick(key, text, properties, toggle) {
  const box = keyed(key, el("input"), { type: "checkbox", ...properties, onchange: () => toggle(box.checked) });
  return el("label", "il-composer__tick", box, text);
}

export const amounts = (held) => Object.entries(held).map(([name, amount]) => `${amount} ${name}`.replaceAll(" ", "\xa0"));

/** The engine puts formulas in backticks. */
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", "", part) : part));
