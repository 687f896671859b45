// One panel of Chess: a game, a challenge, or the start of a practice game.

import { create, find } from "../../scripts/play/dom.js";
import { button, HANDED_OVER, outboxLink, sendButton } from "../../scripts/play/sending.js";
import { Turn } from "./turn.js";

/**
 * @typedef {import("../../scripts/play/types.js").Context} Context
 * @typedef {import("../../scripts/play/types.js").Move} Move
 */

/**
 * @param {HTMLElement} panel
 * @param {Context} context
 */
export function attach(panel, context) {
  const { outbox } = context;
  const root = /** @type {HTMLElement} */ (panel.querySelector("[id]"));
  const buttons = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll("[data-adds]")]);
  /** @type {Move[]} */
  const offered = buttons.map(({ dataset }) => JSON.parse(dataset.adds ?? ""));
  const isOffered = (/** @type {Move} */ move) => offered.some(({ place }) => place === move.place);
  const queued = find(panel, "queued-moves");
  const turn = root.dataset.turn ? new Turn(root, context, { add: addTurn, isOffered }) : null;
  const isShown = (/** @type {Move} */ move) => isOffered(move) || move.place === turn?.place;

  /** Return why the Move was refused, or nothing. @param {Move} move */
  async function add(move) {
    const square = document.activeElement?.getAttribute("data-square");
    const news = await outbox.add(move);
    if (!outbox.isPractice) {
      const text = JSON.stringify(move.keys);
      return outbox.draft.some(({ keys }) => JSON.stringify(keys) === text) ? "" : news;
    }
    if (!news) returnToBoard(root.id, square);
    return news;
  }

  /** A move would cancel an offer of a draw, so that has to come after it. @param {Move} move */
  async function addTurn(move) {
    const refusal = await add(move);
    for (const later of refusal ? [] : outbox.draft.filter(isOffered)) await add(later);
    return refusal;
  }

  const hasTurnToSend = () => turn && outbox.draft.some(({ place }) => place === turn.place);

  /** Return what to know about a Move that is not sent yet. @param {Move} move */
  function advice(move) {
    const isAboutADraw = move.keys.move === "offer-draw";
    const isAgreement = isAboutADraw && panel.querySelector("[data-has-offer]");
    if (!hasTurnToSend()) {
      return turn && isAboutADraw && !isAgreement
        ? "It is not sent yet. If you send it alone, your own next move cancels it. Tap out your move first, and both go together."
        : "It is not sent yet.";
    }
    return isAgreement
      ? "Your move would turn the offer down, and this would be a new offer. To agree, take your move back."
      : "It is sent with your move, by the button under the board.";
  }

  function showQueued() {
    const notices = outbox.moves.filter(isOffered).map((move) => {
      const words = create("p", {}, create("b", {}, move.title), ` (${move.said}). `);
      if (!outbox.draft.some(({ place }) => place === move.place)) {
        words.append(`${HANDED_OVER} `, outboxLink(), ".");
        return create("div", {}, words);
      }
      words.append(advice(move));
      const withdraw = () => outbox.withdraw(move.place ?? "");
      const ways = hasTurnToSend()
        ? [button("Leave it out", withdraw)]
        : [sendButton(outbox, isShown), button("Take back", withdraw)];
      return create("div", {}, words, create("div", { className: "il-chess__buttons" }, ...ways));
    });
    queued.replaceChildren(...notices);
  }

  for (const [index, each] of buttons.entries()) {
    each.removeAttribute("disabled");
    each.addEventListener("click", async () => {
      if (queued.hasAttribute("aria-busy")) return;
      queued.setAttribute("aria-busy", "true");
      const move = offered[index];
      const refusal = await add({ ...move, keys: { ...move.keys, ...settings(panel) } });
      await turn?.draw();
      queued.removeAttribute("aria-busy");
      each.closest(".il-chess__resign")?.removeAttribute("open");
      if (refusal) queued.prepend(create("p", { className: "il-why" }, refusal));
      const isWithTurn = !refusal && hasTurnToSend() && !panel.querySelector("[data-has-offer]");
      const next = isWithTurn ? find(panel, "buttons").closest(".il-chess__table") : queued;
      next.querySelector(".il-button")?.focus({ preventScroll: true });
      if (next.firstChild) next.scrollIntoView({ block: "nearest" });
    });
  }
  const openIfLinked = () => location.hash === `#${root.id}` && root.setAttribute("open", "");
  addEventListener("hashchange", openIfLinked);
  openIfLinked();
  context.onChange(showQueued);
  showQueued();
}

/** Return the keys that the panel's own fields give to its Moves. @param {HTMLElement} panel */
function settings(panel) {
  const controls = panel.querySelectorAll("select[data-sets], [data-sets]:checked");
  const fields = /** @type {HTMLInputElement[]} */ ([...controls]);
  return Object.fromEntries(fields.map(({ dataset, value }) => [dataset.sets, value]));
}

/**
 * Practice has played a Move and drawn the panels again. Go to the board, which may be a new one.
 * @param {string} id
 * @param {string | null | undefined} square The one that had the focus.
 */
function returnToBoard(id, square) {
  const same = document.getElementById(id);
  if (!same) document.querySelector(".il-chess[data-turn]")?.scrollIntoView();
  const focused = same?.querySelector(`[data-square="${square}"]`);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}
