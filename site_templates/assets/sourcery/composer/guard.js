// Standing blockers, which answer for the player so that the opponent need not wait.

import { named } from "./draft.js";
import { el, labelled, select, tick } from "./parts.js";
import { PLAYER } from "./position.js";

const WAYS = {
  ask: "Ask me each time",
  all: "Every piece blocks attacks on me",
  none: "Never block",
  chosen: "The pieces that I choose block",
};

export function guard({ at, draft, edit }) {
  const now = at.duel.own.guard;
  const standing = Array.isArray(now) ? now.join(", ") || "nothing blocks" : WAYS[now].toLowerCase();
  const ways = Object.entries(WAYS).filter(([way]) => way !== now && (way !== "chosen" || at.guards.length));
  const choose = (way) => edit((next) => Object.assign(next, { standing: way, guard: [] }));
  return el(
    "div",
    "il-composer__guard",
    labelled("When you are attacked", select("standing", [[null, `As before: ${standing}`], ...ways], draft.standing, choose)),
    el("p", "il-small", draft.standing === "chosen" ? "In the order that you tick them, each takes the first attack that it can." : "If you are not asked, the duel takes fewer requests."),
    ...(draft.standing === "chosen" ? at.guards.map((piece) => choice(at, draft, edit, piece)) : []),
  );
}

function choice(at, draft, edit, piece) {
  const isIts = (step) => step.piece === piece.id;
  const step = draft.guard.find(isIts);
  const toggle = (isOn) => edit((next) => (next.guard = isOn ? [...next.guard, { piece: piece.id }] : next.guard.filter((it) => !isIts(it))));
  const others = at.wards(piece).map((other) => [other.id, `for ${named(other)}`]);
  const wards = [[null, "for anything in its range"], [PLAYER, "for me"], ...others];
  const ward = step && select(`ward ${piece.id}`, wards, step.ward ?? null, (id) => edit((next) => (next.guard.find(isIts).ward = id)));
  if (ward) ward.ariaLabel = `What the ${named(piece)} guards`;
  return el("div", "", tick(`guard ${piece.id}`, named(piece), { checked: Boolean(step) }, toggle), ward);
}
