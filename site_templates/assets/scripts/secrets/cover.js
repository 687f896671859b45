// Keeps a player's secrets out of sight until they ask, because others may see their screen.

const UNCOVERED = "data-uncovered";

export function coverSecrets() {
  const { body } = document;
  document.addEventListener("click", ({ target }) => {
    const control = /** @type {Element} */ (target);
    if (control.closest("[data-cover]")) body.toggleAttribute(UNCOVERED);
    else if (control.closest("[data-uncovers]")) body.setAttribute(UNCOVERED, "");
  });
  // The next person to wake the phone may be someone else.
  document.addEventListener("visibilitychange", () => {
    body.removeAttribute(UNCOVERED);
    for (const keyBox of document.querySelectorAll("[data-kept]")) keyBox.removeAttribute("open");
  });
}
