// What the browser keeps for one game. Where it keeps nothing, the page still works.

export function memory(ledger) {
  const name = (key) => `itlives:${ledger}:${key}`;
  const kept = new Map();
  return {
    get(key) {
      try {
        return JSON.parse(localStorage.getItem(name(key))) ?? kept.get(key);
      } catch {
        return kept.get(key);
      }
    },
    set(key, value) {
      try {
        localStorage.setItem(name(key), JSON.stringify(value));
      } catch {
        kept.set(key, value);
      }
    },
  };
}
