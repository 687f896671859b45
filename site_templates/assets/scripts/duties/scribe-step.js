// The form for the Scribe's next Move, with their own orders and the Powers that they carry out.

import { fileText } from "../move-file.js";
import { readValues, writeValues } from "../play/controls.js";
import { create, find, latestOnly } from "../play/dom.js";
import { showTotals, typedIn } from "../sealed/boxes.js";

/**
 * @typedef {Record<string, string>} Effect One item of a reveal's `adjust`.
 *
 * @typedef {object} Step
 * @property {string} game
 * @property {string} secret
 * @property {import("../play/types.js").Store} drafts
 * @property {(text: string) => void} tell
 */

/**
 * Make the form work, and return a function that previews its Move again.
 * @param {HTMLFormElement} form
 * @param {Step} step
 * @param {import("../play/types.js").Context} context
 */
export function attachStep(form, { game, secret, drafts, tell }, { engine, login, outbox }) {
  const draftName = `scribe ${game} ${form.dataset.step}`;
  const [preview, button] = [find(form, "preview"), find(form, "submit")];
  /** @type {import("../play/types.js").Move | null} */
  let move = null;

  const update = latestOnly(async (isOutdated) => {
    form.setAttribute("aria-busy", "true");
    const [values, effects] = [readValues(form), readEffects(form)];
    drafts.set(draftName, { values, effects });
    const adjust = values._nothing?.length ? [] : effects.length ? effects : null;
    const reply = await engine.call("scribe.move", { game, secret, typed: typedIn(form), adjust });
    if (reply.sheet) showTotals(form, reply.sheet);
    move = null;
    if (reply.fault) {
      preview.replaceChildren(create("p", { className: "il-why" }, reply.fault));
    } else {
      const say = String(values.say).trim();
      const keys = { ...reply.move.keys, ...(say ? { say } : {}) };
      const path = outbox.pathFor?.(keys.move);
      const odds = await engine.call("play.odds", { moves: [fileText(login, [keys])], path });
      preview.innerHTML = odds.html;
      if (!odds.isRefused) move = { ...reply.move, keys, said: say && `say: ${say}` };
    }
    button.disabled = !move;
    if (!isOutdated()) form.removeAttribute("aria-busy");
  });

  const draft = drafts.get(draftName);
  writeValues(form, draft?.values ?? {});
  const ordered = JSON.parse(find(form, "ordered")?.dataset.ordered ?? "[]");
  for (const effect of draft?.effects ?? ordered) addEffect(form, effect);

  form.addEventListener("input", update);
  form.addEventListener("click", ({ target }) => {
    const control = /** @type {HTMLElement} */ (target);
    if ("addEffect" in control.dataset) addEffect(form, {})?.focus();
    else if ("removeEffect" in control.dataset) control.closest("fieldset")?.remove();
    else return;
    update();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    if (!move || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
    button.disabled = true;
    tell(await outbox.add(move));
  });
  return update;
}

/**
 * Add the controls for one effect, and return the first.
 * @param {HTMLFormElement} form
 * @param {Effect} effect
 */
function addEffect(form, effect) {
  const copy = find(form, "effect-template").content.cloneNode(true);
  const controls = keyedControls(copy);
  for (const control of controls)
    control.value = effect[control.dataset.key ?? ""] ?? control.value;
  find(form, "effects").append(copy);
  return controls[0];
}

/** @param {HTMLFormElement} form */
function readEffects(form) {
  return [...form.querySelectorAll(".il-effect")].map((effect) =>
    Object.fromEntries(keyedControls(effect).map((it) => [it.dataset.key, it.value.trim()])),
  );
}

/**
 * @param {ParentNode} root
 * @returns {HTMLInputElement[]}
 */
const keyedControls = (root) => [.../** @type {any} */ (root.querySelectorAll("[data-key]"))];
