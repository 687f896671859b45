// Reads and sets the named controls of a form.
// A key can hide any property of its form, such as `elements`, so the controls are found by query.

/** @typedef {import("./types.js").Values} Values */

/**
 * @param {Element} form
 * @param {string} [name]
 * @returns {HTMLInputElement[]}
 */
export function controlsOf(form, name) {
  const all = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  return name === undefined ? all : all.filter((control) => control.name === name);
}

/** @param {Element} form */
export function readValues(form) {
  /** @type {Values} */
  const values = {};
  for (const { name, type, value, checked } of controlsOf(form)) {
    if (type === "checkbox") values[name] = [...(values[name] ?? []), ...(checked ? [value] : [])];
    else if (type !== "radio" || checked) values[name] = value;
  }
  return values;
}

/**
 * @param {Element} form
 * @param {Values} values A control that is not named here is emptied.
 */
export function writeValues(form, values) {
  for (const control of controlsOf(form)) {
    const value = Object.hasOwn(values, control.name) ? values[control.name] : "";
    if (["checkbox", "radio"].includes(control.type)) {
      control.checked = [value].flat().includes(control.value);
    } else if (control.value !== String(value)) {
      control.value = String(value);
    }
  }
  for (const group of form.querySelectorAll("fieldset[data-required]")) {
    const problem = group.querySelector(":checked") ? "" : "Tick at least one.";
    group.querySelector("input")?.setCustomValidity(problem);
  }
}

/**
 * Return the Move's keys that are filled in, and a summary of them.
 * @param {Element} form
 */
export function readKeys(form) {
  /** @type {import("./types.js").Keys} */
  const keys = {};
  const said = [];
  for (const [name, value] of Object.entries(readValues(form))) {
    const texts = [value].flat().filter((text) => text.trim());
    if (name.startsWith("_") || !texts.length) continue;
    const controls = controlsOf(form, name);
    const control = controls.find(({ checked }) => checked) ?? controls[0];
    const option = control.querySelector("option:checked")?.textContent?.split(/[;:]/)[0];
    keys[name] = keyValue(control.dataset.control, texts);
    if (control.type === "hidden") continue;
    said.push(`${name}: ${control.dataset.shown ?? option ?? texts.join(", ")}`);
  }
  return { keys, said: said.join(", ") };
}

/**
 * @param {string | undefined} control
 * @param {string[]} texts
 */
function keyValue(control, texts) {
  switch (control) {
    case "several":
      return texts;
    case "lines":
      return texts[0].split("\n").flatMap((line) => line.trim() || []);
    case "yaml":
      return { yaml: texts[0] };
    case "number":
      return String(Number(texts[0])); // A number field also takes 1e3 and 5.0.
    default:
      return texts[0].trim();
  }
}
