// Takes in a key that a link has carried to this device.

import { keepKey, takeKeyFromAddress } from "./keys.js";

/**
 * @param {import("../play/area.js").PlayArea} area
 * @param {HTMLElement} status Where to say what became of the key.
 */
export async function takeLinkedKey(area, status) {
  const typed = takeKeyFromAddress();
  if (typed === null) return;
  status.replaceChildren();
  const { engine, storage, login } = area;
  // The address no longer has the key, so store it now: the engine may never start.
  // Storing a wrong key is harmless, because the engine ignores keys that it does not know.
  if (/^[0-9a-f]{32}$/.test(typed)) keepKey(storage, login, typed, status);
  const reply = await engine.call("secrets.check_key", { login, typed }).catch(() => null);
  if (!reply) return;
  if (reply.key) keepKey(storage, login, reply.key, status);
  await area.refresh();
  status.prepend(`This link carried a key. ${reply.news} `);
}
