// Keeps secret orders while they are typed: only in this tab, and only until their phase ends.

/** @typedef {import("../play/types.js").Storage} Storage */

const KEY = "secret-drafts";

/**
 * Return the store for what one player types in one phase.
 * @param {Storage} storage
 * @param {string} phaseName A name that no other phase has.
 * @param {string} login
 * @returns {import("../play/types.js").Store}
 */
export function secretDrafts({ forTab }, phaseName, login) {
  return {
    get: (name) => forTab.get(KEY)?.[phaseName]?.[`${login} ${name}`],
    set(name, value) {
      const all = forTab.get(KEY) ?? {};
      const drafts = { ...all[phaseName], [`${login} ${name}`]: value };
      return forTab.set(KEY, { ...all, [phaseName]: drafts });
    },
  };
}

/**
 * @param {Storage} storage
 * @param {(string | undefined)[]} phaseNames The names of the phases that have not ended.
 */
export function forgetEndedPhases({ forTab }, phaseNames) {
  const all = Object.entries(forTab.get(KEY) ?? {});
  const current = all.filter(([name]) => phaseNames.includes(name));
  if (current.length < all.length) forTab.set(KEY, Object.fromEntries(current));
}
