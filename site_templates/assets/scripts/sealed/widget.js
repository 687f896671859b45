// The form of a Move with secret orders. The engine checks them as they are typed, and seals them.

import { create, find, latestOnly } from "../play/dom.js";
import { showTotals, typedIn } from "./boxes.js";

/** @typedef {import("../play/types.js").Move} Move */

const PUBLIC_KEYS = ["say", "only-if"];
const IN_THE_FILE = "The file has this now, beside your seal.";
const CHANGED = "You changed your orders, so their seal is out of the file. Seal them again.";
const OTHER_ORDERS =
  "The seal in your file was not made from these boxes, and may hold other orders. To send these, seal again.";
const ALL_EMPTY =
  "You have sealed orders for this phase already, and every box is empty now. Seal empty orders?";

/**
 * @param {HTMLElement} element
 * @param {import("../play/types.js").Context} context
 */
export function attach(element, { engine, outbox, storage, form: maybeForm }) {
  const form = /** @type {import("../play/form.js").MoveForm} */ (maybeForm);
  /** What a seal is good for: this player, in this phase. */
  let place = "";
  /** @type {Move | undefined} A seal that is out of the file because its condition is refused. */
  let heldBack;
  let wasWithdrawn = false;
  const isHere = (/** @type {Move} */ move) => move.place === place;

  /** @param {"check" | "seal"} call */
  function ask(call) {
    const { game, move, ...keys } = split(form.move.keys).others;
    const typed = { ...keys, ...typedIn(form.element) };
    return engine.call(`sealed.${call}`, { game: form.game, move: form.name, typed });
  }

  form.review = async (isBlank) => {
    const checked = await ask("check");
    place = checked.place;
    if (checked.sheet) showTotals(form.element, checked.sheet);
    const fault = isBlank ? "" : (checked.fault ?? "");
    find(form.element, "forecast").replaceChildren(create("p", { className: "il-why" }, fault));
    const isRepeat = checked.hasLanded || outbox.moves.some(isHere);
    find(element, "add").textContent = isRepeat ? "Seal again" : "Seal these orders";
    find(element, "doubt").textContent = describeEarlierSeal();
    return !fault;
  };

  /** Another tab may have replaced the seal that this one made. @param {Move | undefined} move */
  function isFromElsewhere(move) {
    return move !== undefined && move.keys.sealed !== storage.forTab.get(`seal:${place}`);
  }

  function describeEarlierSeal() {
    if (isFromElsewhere(outbox.draft.find(isHere))) return OTHER_ORDERS;
    if (outbox.draft.some(isHere)) return "A seal is in your file. A new one takes its place.";
    if (wasWithdrawn) return CHANGED;
    return outbox.moves.some(isHere)
      ? "You have handed over a seal already. What you change here is not in it."
      : "";
  }

  form.prepare = async (move) => {
    const sealed = await ask("seal");
    if (sealed.fault) {
      form.note(`Nothing was added. ${sealed.fault}`);
      return null;
    }
    const isRepeat = sealed.hasLanded || heldBack || wasWithdrawn || outbox.moves.some(isHere);
    if (sealed.isEmpty && isRepeat && !confirm(ALL_EMPTY)) return null;
    [heldBack, wasWithdrawn] = [undefined, false];
    storage.forTab.set(`seal:${place}`, sealed.move.keys.sealed);
    const game = move.keys.game ? { game: move.keys.game } : {};
    return withPublicKeys({ ...sealed.move, keys: { ...game, ...sealed.move.keys } });
  };

  /** @param {Move} move */
  function withPublicKeys(move) {
    const { open } = split(form.move.keys);
    const said = Object.entries(open).map(([key, value]) => `${key}: ${value}`);
    return { ...move, keys: { ...split(move.keys).others, ...open }, said: said.join(", ") };
  }

  // A remark or a condition is outside the seal, so the seal in the file can take a new one.
  const updatePublicKeys = latestOnly(async () => {
    const earlier = outbox.draft.find(isHere) ?? heldBack;
    if (!earlier) return;
    const move = withPublicKeys(earlier);
    const news = await outbox.add(move);
    heldBack = outbox.draft.find(isHere)?.said === move.said ? undefined : move;
    if (heldBack) await outbox.withdraw(place);
    const done = heldBack ? `${news} Correct it, and the seal returns to the file.` : IN_THE_FILE;
    form.note(isFromElsewhere(move) ? `${done} ${OTHER_ORDERS}` : done);
  });

  async function withdrawSeal() {
    heldBack = undefined;
    if (!outbox.draft.some(isHere)) return;
    wasWithdrawn = true;
    await outbox.withdraw(place, CHANGED);
  }

  form.element.addEventListener("input", ({ target }) => {
    if (PUBLIC_KEYS.includes(/** @type {HTMLInputElement} */ (target).name)) updatePublicKeys();
    else withdrawSeal();
  });
  form.update();
}

/** @param {import("../play/types.js").Keys} keys */
function split(keys) {
  const pairs = Object.entries(keys);
  return {
    open: Object.fromEntries(pairs.filter(([key]) => PUBLIC_KEYS.includes(key))),
    others: Object.fromEntries(pairs.filter(([key]) => !PUBLIC_KEYS.includes(key))),
  };
}
