// Sourcery's panel: starts a composer for each duel that waits for the player, keeps their
// drafts, and says which turns are in the outbox.

import { Composer } from "./composer.js";

/** @typedef {import("../../scripts/play/types.js").Context} Context */

const KEPT_DRAFTS = 12;

/**
 * @param {HTMLElement} panel
 * @param {Context} context
 */
export function attach(panel, context) {
  const duels = /** @type {HTMLDetailsElement[]} */ ([...panel.querySelectorAll("[data-place]")]);
  const wanted = duels.find(({ id }) => location.hash === `#${id}`);
  if (wanted) for (const duel of duels) duel.open = duel === wanted;
  const composers = duels.map((duel) => startComposer(duel, context));

  const refresh = () => {
    for (const composer of composers) composer.act([]);
    for (const notice of panel.querySelectorAll("[data-queued]")) showQueued(notice, context);
  };
  context.onChange(refresh);
  refresh();
}

/**
 * @param {HTMLElement} duel
 * @param {Context} context
 */
function startComposer(duel, { engine, login, outbox, storage }) {
  const [key, place] = [`duels:${login}`, duel.dataset.place ?? ""];
  /** @param {unknown} work */
  const keep = (work) => {
    const others = Object.entries(storage.get(key) ?? {}).filter(([other]) => other !== place);
    storage.set(key, Object.fromEntries([...others, [place, work]].slice(-KEPT_DRAFTS)));
  };
  return new Composer(/** @type {HTMLElement} */ (duel.querySelector("[data-body]")), {
    async compose(action) {
      const work = storage.get(key)?.[place];
      const result = await engine.call("sourcery.compose", { place, work, action });
      if (result && action.length) keep(result.work);
      return result;
    },
    async finish(move) {
      const news = await outbox.add(move);
      if (!duel.isConnected) {
        // Another practice game will come to the same place, and should start with no draft.
        if (outbox.isPractice) keep(null);
        goOn(duel.id, Boolean(outbox.isPractice));
      }
      return news;
    },
  });
}

/**
 * Show the next duel that waits for the player, or else what has become of this one.
 * @param {string} id
 * @param {boolean} isPractice
 */
function goOn(id, isPractice) {
  const again = isPractice ? document.querySelector(`#${id} > summary`) : null;
  const next = again ?? document.querySelector(".il-composer > summary");
  const goal = /** @type {HTMLElement | null} */ (
    next ?? document.getElementById(isPractice ? id : "send")
  );
  next?.parentElement?.setAttribute("open", "");
  goal?.focus({ preventScroll: true });
  goal?.scrollIntoView();
}

/**
 * Say where the newest Move for a duel is.
 * @param {Element} notice
 * @param {Context} context
 */
function showQueued(notice, { outbox }) {
  const prefix = `sourcery ${notice.getAttribute("data-queued")} `;
  const move = outbox.moves.filter(({ place }) => place?.startsWith(prefix)).at(-1);
  const isUnsent = outbox.draft.some(({ place }) => place === move?.place);
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (notice.querySelector(`[data-${name}]`));
  part("unsent").hidden = !move || !isUnsent;
  part("handed").hidden = !move || isUnsent;
  for (const title of notice.querySelectorAll("[data-title]")) {
    title.textContent = move?.title ?? "";
  }
  part("reopen").onclick = () => move?.place && outbox.withdraw(move.place);
}
