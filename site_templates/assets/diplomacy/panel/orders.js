// The player's own orders: their draft, sealing it, and what has become of the seal.

import { create, find } from "../../scripts/play/dom.js";
import { button, HANDED_OVER, outboxLink, sendButton } from "../../scripts/play/sending.js";
import { Drafts } from "./drafts.js";

/**
 * @typedef {import("../../scripts/play/types.js").Move} Move
 *
 * @typedef {object} Seat
 * @property {string} game
 * @property {string} power
 * @property {string | null} move The Move that takes the orders, if this panel can write it.
 * @property {string} key
 * @property {import("./drafts.js").Phase} phase
 *
 * @typedef {object} Checked What `diplomacy.orders` says of the draft.
 * @property {string} orders The text to seal.
 * @property {string | null} fault
 * @property {string | null} place Null if no orders can be sealed now.
 * @property {string | null} landedSeal
 */

const CHANGED =
  "You changed your orders, so the sealed ones were taken out of your Moves. Seal them again.";
const CONFIRM_NO_ORDERS =
  "You have sealed orders for this phase already. Replace them with no orders?";

export class OwnOrders {
  name = "orders";
  #root;
  #context;
  #seat;
  #drafts;
  /** @type {Checked} */
  #checked = { orders: "", fault: null, place: null, landedSeal: null };
  /** What went wrong at the last try to seal, or why the seal was withdrawn. */
  #error = "";
  #sealedHtml = "";

  /**
   * @param {HTMLElement} root
   * @param {import("../../scripts/play/types.js").Context} context
   * @param {Seat} seat
   */
  constructor(root, context, seat) {
    this.#root = root;
    this.#context = context;
    this.#seat = seat;
    this.#drafts = new Drafts(context, seat.phase);
  }

  get text() {
    return this.#drafts.kept.text;
  }

  /** @param {string} text */
  setText(text) {
    this.#drafts.update({ text });
  }

  /** @param {object} request */
  async ask(request) {
    const { engine, outbox } = this.#context;
    const [text, { power }] = [this.text, this.#seat];
    const drawn = await engine.call("diplomacy.orders", { power, text, ...request });
    if (drawn.text !== text) this.setText(drawn.text);
    this.#checked = drawn;
    // Otherwise the player could send their old orders, and take them for the new ones.
    const queued = outbox.draft.find(this.#isForThisPhase);
    const inside = queued && this.#ordersIn(queued.keys.sealed);
    if (inside !== undefined && !this.#matchesDraft(inside)) {
      this.#error = CHANGED;
      await outbox.withdraw(drawn.place, CHANGED);
    }
    if (this.#seat.move) this.#show();
    return drawn.choices.length
      ? drawn
      : { ...drawn, prompt: drawn.prompt || "You have nothing to order now." };
  }

  /** Put the draft into the outbox, sealed. In practice, that plays it. Return whether it did. */
  async seal() {
    const [{ engine, outbox }, { game, move, key }] = [this.#context, this.#seat];
    const { orders, fault } = this.#checked;
    const last = this.#lastSeal;
    if (fault || (last && this.#matchesDraft(this.#ordersIn(last)))) return false;
    if (last && !orders && !confirm(CONFIRM_NO_ORDERS)) return false;
    const typed = orders ? { [key]: orders } : {};
    const sealed = await engine.call("sealed.seal", { game, move, typed });
    this.#error = sealed.fault ?? "";
    if (sealed.fault) return false;
    const seal = sealed.move.keys.sealed;
    this.#drafts.update({ seals: { ...this.#drafts.kept.seals, [seal]: orders } });
    const keys = { game, ...sealed.move.keys };
    const news = await outbox.add({ ...sealed.move, keys, said: "" });
    const isAdded = outbox.isPractice ? !news : outbox.draft.some((it) => it.keys.sealed === seal);
    this.#error = isAdded ? "" : news;
    return isAdded;
  }

  /** The orders in the latest seal, if it was made on this device. */
  get sealedOrders() {
    return this.#ordersIn(this.#lastSeal ?? "");
  }

  /** @param {Move} move */
  #isForThisPhase = (move) => move.place === this.#checked.place;

  /** @returns {string | null} */
  get #lastSeal() {
    const queued = this.#context.outbox.moves.filter(this.#isForThisPhase).at(-1);
    return queued?.keys.sealed ?? this.#checked.landedSeal;
  }

  /** @type {(seal: string) => string | undefined} */
  #ordersIn(seal) {
    return this.#drafts.kept.seals[seal];
  }

  /** @param {string | undefined} orders */
  #matchesDraft(orders) {
    const sorted = (/** @type {string} */ text) => text.split(", ").sort().join();
    return orders !== undefined && sorted(orders) === sorted(this.#checked.orders);
  }

  #show() {
    const [root, { fault }, last] = [this.#root, this.#checked, this.#lastSeal];
    const isSealed = this.#matchesDraft(this.sealedOrders);
    find(root, "sealing").hidden = false;
    find(root, "fault").textContent = fault ?? this.#error;
    Object.assign(find(root, "seal"), {
      hidden: isSealed,
      disabled: Boolean(fault),
      textContent: last ? "Seal these instead" : "Seal these orders",
    });
    const parts = create("div", {}, ...(last ? this.#describeSeal(isSealed) : []));
    if (parts.innerHTML === this.#sealedHtml) return; // A screen reader would say it all again.
    this.#sealedHtml = parts.innerHTML;
    find(root, "sealed").replaceChildren(...parts.children);
  }

  /** @param {boolean} isSealed Whether the latest seal holds the draft. */
  #describeSeal(isSealed) {
    const [{ outbox }, orders] = [this.#context, this.sealedOrders];
    const line = (/** @type {(Node | string)[]} */ ...words) => create("p", {}, ...words);
    const actions = create("p", { className: "il-actions" });
    let state = line(create("b", {}, "Your sealed orders have landed."));
    if (outbox.draft.some(this.#isForThisPhase)) {
      state = line(create("b", {}, "Your orders are sealed, but not sent yet."));
      actions.append(sendButton(outbox, this.#isForThisPhase));
    } else if (outbox.moves.some(this.#isForThisPhase)) {
      state = line(
        create("b", {}, "Your orders are sealed."),
        ` ${HANDED_OVER} `,
        outboxLink(),
        ".",
      );
    }
    if (orders === undefined) {
      return [
        state,
        line(
          "They were sealed elsewhere, so this device can't show them. A new seal replaces them all.",
        ),
        actions,
      ];
    }
    const items = (orders || "No orders").split(", ").map((order) => create("li", {}, order));
    const inside = create("ul", { className: "il-small" }, ...items);
    if (isSealed) return [state, inside, actions];
    const restore = button("Go back to the sealed orders", () => {});
    restore.dataset.restore = "";
    actions.append(restore);
    const differs = create(
      "p",
      { className: "il-why" },
      "That is what the seal holds. Your changes count only if you seal and send them.",
    );
    return [state, inside, differs, actions];
  }
}
