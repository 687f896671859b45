// The keys that open a player's notes. The engine tells which contest each belongs to.

import { randomDigits } from "../duties/random.js";
import { create } from "../play/dom.js";

/** @typedef {import("../play/types.js").Storage} Storage */

const LINK = "#key=";
const NOT_STORED =
  "This browser can't store your key, and forgets it when you leave the page. Copy it now, and paste it here on your next visit: ";

/** @type {(storage: Storage, login: string) => string[]} */
export const heldKeys = (storage, login) => storage.get(`player-keys:${login}`) ?? [];

/**
 * Store a key, and keep the earlier ones too: we don't know which key's Move will land.
 * @param {Storage} storage
 * @param {string} login
 * @param {string} key
 * @param {Element} place Where to show the key, if the browser won't store it.
 */
export function keepKey(storage, login, key, place) {
  if (storage.set(`player-keys:${login}`, [...new Set([...heldKeys(storage, login), key])])) return;
  const digits = create("code", { className: "il-player-key" }, key.replace(/.{4}(?!$)/g, "$& "));
  place.querySelector("[role=alert]")?.remove();
  const caution = create("p", { className: "il-caution" }, NOT_STORED, digits);
  caution.setAttribute("role", "alert");
  place.append(caution);
}

/**
 * Make and store a key. Return the Move that carries it, or why there can be none.
 * @param {import("../play/types.js").Context} context
 * @param {{game: string | null, move: string}} kind
 * @param {Element} place
 * @returns {Promise<{move: import("../play/types.js").Move, fault?: string}>}
 */
export async function makeKey({ engine, storage, login }, kind, place) {
  const key = randomDigits(16);
  const reply = await engine.call("secrets.seal_key", { ...kind, key });
  if (!reply.fault) keepKey(storage, login, key, place);
  return reply;
}

/** A browser sends no fragment to the server. @type {(page: string, key: string) => string} */
export const linkWithKey = (page, key) => new URL(page + LINK + key, document.baseURI).href;

/** Take a key out of the address, and return it as it was written there. */
export function takeKeyFromAddress() {
  const { pathname, search, hash } = location;
  if (!hash.startsWith(LINK)) return null;
  history.replaceState(history.state, "", pathname + search);
  return hash.slice(LINK.length);
}
