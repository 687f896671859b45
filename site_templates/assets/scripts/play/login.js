// The newcomers' Play page asks who is playing, and sends a known player on to their own page.

import { create, find } from "./dom.js";
import { Files } from "./files.js";

/**
 * Return a function that makes sure that there is a newcomer's login, and says whether there is.
 * @param {import("./types.js").Storage} storage
 * @param {(login: string, goOn: boolean) => void} welcome Called with each new login.
 */
export function askWhoIsPlaying(storage, welcome) {
  const form = find(document, "newcomer");
  /** @type {HTMLInputElement} */
  const field = form.querySelector("input");
  const shape = new RegExp(`^(?:${field.dataset.shape})$`, "i");
  const typed = () => field.value.trim().match(shape)?.[1].toLowerCase();
  /** @type {Map<string, HTMLAnchorElement>} */
  const players = new Map();
  let current = "";

  /** A draft under a mistyped login comes along. @param {string} login */
  function remember(login) {
    if (current && current !== login) new Files(storage, login).takeDraftOf(current);
    current = login;
    storage.set("player", login);
  }

  /** @param {string} login */
  function showHint(login) {
    const hint = find(form, "hint");
    const similar = [...players.keys()].find((other) => isOneSlipApart(login, other));
    hint.hidden = !similar;
    if (!similar) return;
    const onclick = () => remember(similar);
    const link = create("a", { href: players.get(similar)?.href, onclick }, similar);
    hint.replaceChildren(`Nobody plays as ${login} yet. Did you mean `, link, "?");
  }

  function takeLogin(goOn = false) {
    const login = typed();
    const rule = "Write your account's name: letters, digits and hyphens, with no spaces.";
    field.setCustomValidity(login ? "" : rule);
    if (!field.reportValidity() || !login) return false;
    const [isNew, ownPage] = [login !== current, players.get(login)];
    remember(login);
    if (ownPage) {
      location.assign(ownPage.href);
      return false;
    }
    showHint(login);
    // A form that opened would scroll the hint out of view.
    if (isNew || goOn) welcome(login, goOn && !(isNew && !find(form, "hint").hidden));
    return true;
  }

  for (const link of /** @type {any} */ (document.querySelectorAll("[data-seat]"))) {
    Object.assign(link, { search: location.search, hash: location.hash });
    link.addEventListener("click", () => remember(link.dataset.seat));
    players.set(link.dataset.seat, link);
  }
  field.addEventListener("input", () => field.setCustomValidity(""));
  // Pressing "Go on" changes the field too, and must find the login still new.
  field.addEventListener("blur", ({ relatedTarget }) => {
    if (typed() && !form.contains(relatedTarget)) takeLogin();
  });
  form.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    takeLogin(true);
  });
  form.querySelector("button").disabled = false;

  const known = storage.get("player");
  const [navigation] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
  const knownPage = players.get(known);
  if (knownPage && navigation?.type !== "back_forward") location.replace(knownPage.href);
  else if (known && !knownPage) {
    field.value = known;
    takeLogin(Boolean(location.search));
  }
  return () => takeLogin();
}

/**
 * Return whether two names differ by one letter, or by two letters that have changed places.
 * @param {string} one
 * @param {string} other
 */
function isOneSlipApart(one, other) {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const [a, b] = [one.slice(same), other.slice(same)];
  const isSwapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwapped || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}
