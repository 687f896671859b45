// Keeps a page's state in its address, so that Back, reload and sharing keep it.

/**
 * @param {string} name
 * @returns {string | null}
 */
export function readQuery(name) {
  return new URLSearchParams(location.search).get(name);
}

/**
 * Sets these keys without adding to the history. Null or "" removes a key. Other keys and the
 * hash stay.
 * @param {Record<string, string | null>} values
 */
export function writeQuery(values) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  replaceAddress(address);
}

/**
 * Sets the part after "#", without scrolling or adding to the history.
 * @param {string} anchor
 */
export function writeAnchor(anchor) {
  replaceAddress(new URL(`#${anchor}`, location.href));
}

/** @param {URL} address */
function replaceAddress(address) {
  if (address.href === location.href) return;
  try {
    history.replaceState(history.state, "", address);
  } catch (error) {
    // Safari and Firefox refuse many changes in quick succession. The page must go on working.
    if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
  }
}

/**
 * Calls `show` now, and again when Back or Forward brings back an address. A browser may then have
 * restored the controls' old values, even on the same page.
 * @param {() => void} show
 */
export function followAddress(show) {
  for (const event of ["pageshow", "popstate"]) addEventListener(event, show);
  show();
}
