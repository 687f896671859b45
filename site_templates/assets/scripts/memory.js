// What the browser keeps for one game. Where it keeps nothing, the page still works.

/**
 * @param {string} ledger
 * @returns {import("./play/types.js").Storage}
 */
export function memory(ledger) {
  return { ...store(ledger, () => localStorage), forTab: store(ledger, () => sessionStorage) };
}

/**
 * @param {string} ledger
 * @param {() => Storage} browserStorage A browser that forbids storage throws when asked for it.
 * @returns {import("./play/types.js").Storage["forTab"]}
 */
function store(ledger, browserStorage) {
  const name = (/** @type {string} */ key) => `itlives:${ledger}:${key}`;
  const unstored = new Map(); // What the browser refused to store. It is newer than what it has.
  return {
    get(key) {
      if (unstored.has(key)) return unstored.get(key);
      try {
        return JSON.parse(browserStorage().getItem(name(key)) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    set(key, value) {
      try {
        browserStorage().setItem(name(key), JSON.stringify(value));
        unstored.delete(key);
        return true;
      } catch {
        unstored.set(key, value);
        return false;
      }
    },
    clear() {
      unstored.clear();
      try {
        const keys = Object.keys(browserStorage()).filter((key) => key.startsWith(name("")));
        for (const key of keys) browserStorage().removeItem(key);
      } catch {
        // It has stored nothing.
      }
    },
  };
}
