// Starts a composer for each duel that waits for this seat, and keeps their drafts.

import { enlist, kept, outbox } from "../../scripts/play.js";
import { Composer } from "./composer.js";

const roots = [...document.querySelectorAll("[data-composer]")];
const duels = roots.map((root) => JSON.parse(root.dataset.composer));
const key = `sourcery:${duels[0].own.login}`;

// Only those of the duels as they now stand are kept.
const drafts = () => Object.fromEntries(duels.map(({ place }) => [place, kept.get(key)?.[place]]));
kept.set(key, drafts());

const composers = duels.map((duel, index) => {
  const store = { get: () => drafts()[duel.place], set: (value) => kept.set(key, { ...drafts(), [duel.place]: value }) };
  return new Composer(roots[index], duel, { store, outbox, onwards });
});
composers.forEach(enlist);

const next = () => roots.find((_, index) => !composers[index].isQueued);
const wanted = roots.find(({ id }) => location.hash === `#${id}`) ?? next() ?? roots[0];
for (const root of roots) root.open = root === wanted;

/** To the next duel, or else to the file. */
function onwards() {
  const root = next();
  if (root) for (const each of roots) each.open = each === root;
  const goal = root?.querySelector("summary") ?? document.querySelector("#send");
  goal.focus({ preventScroll: true });
  (root ?? goal).scrollIntoView();
}
