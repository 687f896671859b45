// Asks a player to keep a copy of a key that nothing could replace, until they have one.

import { find } from "../play/dom.js";

/** @typedef {{storage: import("../play/types.js").Storage, login: string}} Owner */

/** @type {(owner: Owner) => string[]} */
const copiedKeys = ({ storage, login }) => storage.get(`copied-keys:${login}`) ?? [];

/** @type {(owner: Owner, key: string) => void} */
export function noteCopy(owner, key) {
  owner.storage.set(`copied-keys:${owner.login}`, [...new Set([...copiedKeys(owner), key])]);
}

/** @type {(box: HTMLElement, owner: Owner) => void} */
export function askForCopy(box, owner) {
  const request = find(box, "no-copy");
  if (request) request.hidden = copiedKeys(owner).includes(find(box, "key").dataset.key);
}
