// The secrets that outlast a tab, and removing them when they are no longer needed.
//
// They are not encrypted. Whatever could read them here could also use a key that the page keeps.

/**
 * @typedef {import("../play/types.js").Storage} Storage
 *
 * @typedef {object} Progress How far a game has come. Both numbers only grow.
 * @property {number} turn Its phases so far.
 * @property {number} contest The running contest, or else the next one.
 *
 * @typedef {Partial<Progress> & {game: string, login: string, name: string}} DraftName
 *   A draft is kept until its game is past this `turn` or this `contest`.
 */

export const DRAFTS = "lasting-drafts";
const KEPT_DRAFTS = 200; // Practice keeps those of earlier phases too, for Undo.
const KEYS = ["player-keys", "copied-keys", "scribe-secret"];
const CONFIRM =
  "This removes your keys, your drafts and any Scribe's secret for this site from this browser. Without a copy of its key, a letter can never be read again. Remove them?";

/** Read afresh each time, since another tab may have written.
 * @type {(storage: Storage) => (DraftName & {value: any})[]} */
const allDrafts = (storage) => storage.get(DRAFTS) ?? [];

/**
 * Return the place for one draft.
 * @param {Storage} storage
 * @param {DraftName} draft
 */
export function lastingDraft(storage, draft) {
  const isThis = (/** @type {DraftName} */ { game, login, name }) =>
    game === draft.game && login === draft.login && name === draft.name;
  return {
    get: () => allDrafts(storage).find(isThis)?.value,
    /** @param {unknown} value */
    set(value) {
      const others = allDrafts(storage).filter((it) => !isThis(it));
      storage.set(DRAFTS, [...others, ...(value ? [{ ...draft, value }] : [])].slice(-KEPT_DRAFTS));
    },
  };
}

/**
 * Forget every player's drafts whose time is over. A stale page leaves later ones alone.
 * @param {Storage} storage
 * @param {Record<string, Progress>} progress By game.
 */
export function forgetEndedDrafts(storage, progress) {
  forgetDrafts(storage, ({ game, turn = Infinity, contest = Infinity }) => {
    return progress[game]?.turn > turn || progress[game]?.contest > contest;
  });
}

/** @type {(storage: Storage, isUnwanted: (draft: DraftName) => boolean) => void} */
function forgetDrafts(storage, isUnwanted) {
  const all = allDrafts(storage);
  const kept = all.filter((draft) => !isUnwanted(draft));
  if (kept.length < all.length) storage.set(DRAFTS, kept);
}

/**
 * Set up the button that removes a player's secrets from a shared device.
 * @param {HTMLElement} button
 * @param {Storage} storage
 * @param {() => string} currentLogin
 */
export function offerToForget(button, storage, currentLogin) {
  button.hidden = false;
  button.addEventListener("click", () => {
    const login = currentLogin();
    if (!login) return alert("Type your login first, to say whose secrets to remove.");
    if (!confirm(`You are ${login}. ${CONFIRM}`)) return;
    for (const name of KEYS) storage.set(`${name}:${login}`, null);
    forgetDrafts(storage, (draft) => draft.login === login);
    storage.forTab.clear();
    location.reload();
  });
}
