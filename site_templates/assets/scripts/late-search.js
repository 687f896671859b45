// Material fetches the search index as soon as a page loads. The index is a third of the front
// page's weight, so this holds that one request back until the reader turns to the search.
// It must run before Material's own script.

{
  const query = new URLSearchParams(location.search);
  /** @type {Promise<unknown>} */
  const isWanted = new Promise((resolve) => {
    // Material puts `q` in a link to a search, and `h` in a link to one of its results.
    if (query.has("q") || query.has("h")) resolve(null);
    const box = document.querySelector("[data-md-component=search-query]");
    box?.addEventListener("focus", resolve);
    if (box === document.activeElement) resolve(null);
  });

  window.XMLHttpRequest = class extends XMLHttpRequest {
    #isForIndex = false;

    /** @param {[string, string | URL, ...any]} details */
    open(...details) {
      this.#isForIndex = String(details[1]).endsWith("/search_index.json");
      Reflect.apply(super.open, this, details);
    }

    /** @param {Document | XMLHttpRequestBodyInit | null} [body] */
    send(body) {
      if (this.#isForIndex) isWanted.then(() => super.send(body));
      else super.send(body);
    }
  };
}
