// Small helpers for reading and updating the page.

/** @type {WeakMap<Element, string>} The HTML that each part came from, before any script changed it. */
const sources = new WeakMap();

/**
 * Return the element with the attribute `data-NAME`, which must exist.
 * @param {ParentNode} root
 * @param {string} name
 * @returns {any}
 */
export const find = (root, name) => root.querySelector(`[data-${name}]`);

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} html HTML from the engine, which has escaped all that players wrote. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * Note a part's HTML before a script changes it, so that `patch` can still recognise it.
 * @param {Element} part
 */
export function keepSource(part) {
  if (!sources.has(part)) sources.set(part, part.outerHTML);
}

/**
 * Give a container the children in `html`. A child is kept, with its focus and all that was typed
 * in it, if its `data-part` and its HTML are the same as before.
 * @param {Element} container
 * @param {string} html
 */
export function patch(container, html) {
  // In a form, a key named "children" would hide that property.
  const children = () => [...container.querySelectorAll(":scope > *")];
  const old = new Map(children().map((it) => [it.getAttribute("data-part"), it]));
  const parts = [...parse(html).children].map((part) => {
    const kept = old.get(part.getAttribute("data-part"));
    if (kept && (sources.get(kept) ?? kept.outerHTML) === part.outerHTML) return kept;
    return part;
  });
  for (const part of parts) keepSource(part);
  for (const part of old.values()) if (!parts.includes(part)) part.remove();
  for (const [index, part] of parts.entries()) {
    const next = children()[index] ?? null;
    if (next !== part) container.insertBefore(part, next);
  }
}

/**
 * Make a change, and scroll so that `anchor` stays where it is on the screen.
 * @param {Element | null | undefined} anchor
 * @param {() => void} change
 */
export function withoutJumping(anchor, change) {
  const before = anchor?.getBoundingClientRect();
  change();
  if (!before?.height || !anchor?.isConnected || before.top > innerHeight) return;
  scrollBy({ top: anchor.getBoundingClientRect().top - before.top, behavior: "instant" });
}

/**
 * Return a function that runs `work`, but never twice at once. If it is called during a run, one
 * more run follows. Its promise is settled when no run is left.
 * @param {(isOutdated: () => boolean) => Promise<void>} work
 */
export function latestOnly(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isOutdated = false;
  async function run() {
    try {
      while (isOutdated) {
        isOutdated = false;
        await work(() => isOutdated);
      }
    } finally {
      running = null;
    }
  }
  return () => {
    isOutdated = true;
    running ??= run();
    return running;
  };
}
