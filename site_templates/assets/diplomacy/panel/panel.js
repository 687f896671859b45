// A player's panel: one board that shows their orders, the last results or the sandbox.

import { find } from "../../scripts/play/dom.js";
import { DRAFTS } from "../../scripts/secrets/device.js";
import { Board } from "./board.js";
import { OwnOrders } from "./orders.js";
import { Sandbox } from "./sandbox.js";

/** In practice a seal ends the phase at once, and the next panel then starts with its results. */
let hasJustMoved = false;

/**
 * @param {HTMLElement} panel
 * @param {import("../../scripts/play/types.js").Context} context
 */
export function attach(panel, context) {
  const { engine, storage, outbox, login } = context;
  const root = find(panel, "own-power");
  const seat = JSON.parse(root.dataset.ownPower);
  const orders = new OwnOrders(root, context, seat);
  const sandbox = new Sandbox(root, engine, storage, `${login} ${seat.phase.id}`);
  /** @type {Record<string, import("./board.js").View>} */
  const views = {
    orders,
    sandbox,
    results: {
      name: "results",
      ask: (/** @type {any} */ { shown_map }) => engine.call("diplomacy.results", { shown_map }),
    },
  };
  const board = new Board(root, orders);
  sandbox.listen(board, () => orders.text);

  /** @param {string} name */
  function show(name) {
    for (const tab of root.querySelectorAll("[data-view][aria-pressed]")) {
      tab.setAttribute("aria-pressed", String(tab.dataset.view === name));
    }
    return board.show(views[name]);
  }

  for (const button of root.querySelectorAll("[data-view]")) {
    button.disabled = false;
    button.addEventListener("click", async () => {
      await show(button.dataset.view);
      if (!button.hasAttribute("aria-pressed")) goToTop(root);
    });
  }
  find(root, "seal")?.addEventListener("click", async () => {
    await board.change(async () => {
      hasJustMoved = Boolean(outbox.isPractice && seat.stage === "movement");
      if (!(await orders.seal()) || root.isConnected) hasJustMoved = false;
    });
    if (!root.isConnected) return goToTop(document.getElementById(root.id));
    find(root, "sealed").focus({ preventScroll: true });
    find(root, "sealed").scrollIntoView({ block: "nearest" });
  });
  find(root, "sealed")?.addEventListener("click", (/** @type {Event} */ { target }) => {
    if (!(/** @type {Element} */ (target).closest("[data-restore]"))) return;
    board.change(() => orders.setText(orders.sealedOrders?.replaceAll(", ", "\n") ?? ""));
  });
  context.onChange(() => {
    board.redraw();
  });
  addEventListener("storage", ({ key }) => key?.endsWith(DRAFTS) && board.redraw());
  show(hasJustMoved && find(root, "view=results") ? "results" : "orders");
  hasJustMoved = false;
}

/** @param {HTMLElement | null} root */
function goToTop(root) {
  root?.querySelector("h2")?.focus({ preventScroll: true });
  root?.scrollIntoView();
}
