// The form of a Move that carries a new key, such as entering. Adding the Move makes the key.

import { fileText } from "../move-file.js";
import { find } from "../play/dom.js";
import { makeKey } from "./keys.js";

/**
 * @param {HTMLElement} element
 * @param {import("../play/types.js").Context} context
 */
export function attach(element, context) {
  const { engine, outbox } = context;
  const form = /** @type {import("../play/form.js").MoveForm} */ (context.form);
  const kind = { game: form.game, move: form.name };
  if (outbox.isPractice) find(element, "add").textContent = "Play this Move";

  form.review = async (isBlank) => {
    const text = fileText(context.login, [form.move.keys]);
    const request = { ...kind, text, path: outbox.pathFor?.(form.name) };
    const preview = isBlank ? null : await engine.call("secrets.preview_with_key", request);
    find(form.element, "forecast").innerHTML = preview?.html ?? "";
    return !preview?.isRefused;
  };

  form.prepare = async (written) => {
    const { move, fault } = await makeKey(context, kind, element);
    if (!fault) return { ...written, ...move, keys: { ...written.keys, ...move.keys } };
    form.note(`Nothing was added. ${fault}`);
    return null;
  };
  form.update();
}
