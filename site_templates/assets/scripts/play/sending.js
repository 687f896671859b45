// The buttons that the panels show beside a Move that is in the outbox.

import { create } from "./dom.js";

/** @typedef {import("./types.js").Outbox} Outbox */

export const HANDED_OVER =
  "You have handed it over, and it plays when it lands. If you never sent it, say so under";

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {string} className
 */
export const button = (text, onclick, className = "il-button il-button--quiet") =>
  create("button", { type: "button", className, onclick }, text);

export const outboxLink = () => create("a", { href: "#send" }, "your Moves");

/**
 * Return a link that sends the outbox's file at once. If the file holds other Moves than this
 * panel's, or has a warning, or can't be sent by a link, it leads to the outbox instead.
 * @param {Outbox} outbox
 * @param {(move: Outbox["draft"][number]) => boolean} isShown
 */
export function sendButton(outbox, isShown) {
  const ready = () => {
    const link = /** @type {HTMLElement | null} */ (
      document.querySelector("#send [data-send][href]")
    );
    const needsReview =
      !outbox.draft.every(isShown) ||
      document.querySelector(".il-tray--warned, #send [data-link-trouble]:not(:empty)");
    return link && !link.closest("[hidden]") && !needsReview ? link : null;
  };
  const onclick = (/** @type {Event} */ event) => {
    const link = ready();
    if (!link || link.closest("[inert]")) return;
    event.preventDefault();
    link.click();
  };
  const text = ready() ? "Send it" : "Review and send";
  return create("a", { className: "il-button", href: "#send", onclick }, text);
}
