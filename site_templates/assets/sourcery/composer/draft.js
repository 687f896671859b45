// A turn as it is composed: lists of steps, which name pieces by id so that they outlast a removal.

import { PLAYER, Position } from "./position.js";

export const blank = (duel) => ({
  stage: duel.stage,
  ...Object.fromEntries(Object.keys(STEPS).map((list) => [list, []])),
  /** The word for standing blockers, if it is to change. With "chosen" they are under `guard`. */
  standing: null,
  say: "",
});

export const named = ({ name, square }) => `${name} on ${square}`;
const whom = (at, id, player) => (id === PLAYER ? player : named(at.piece(id)));
const where = (at, id) => (id === PLAYER ? PLAYER : at.piece(id).square);

// Each plays a step, and gives what is `written` in the Move and `said` on the page. One that is
// not allowed gives nothing. They are in the order in which the engine takes them.
const STEPS = {
  place(at, { card: name, square, boxed }) {
    const card = at.card(name);
    if (!card || !at.squaresFor(card, boxed).includes(square)) return null;
    const said = card.kind === "powerup" ? `Give ${name} to ${named(at.on(square))}` : `Place ${name} on ${square}`;
    at.place(card, square, boxed);
    return { written: `${name} on ${square}${boxed ? " boxed" : ""}`, said: boxed ? `${said}, in a box` : said };
  },
  attack(at, { piece: id, target }) {
    const piece = at.piece(id);
    if (!piece || at.attackOf(id) || !at.targets(piece).includes(target)) return null;
    at.attacks.push({ attacker: id, target });
    const said = `${named(piece)} attacks ${whom(at, target, at.duel.other.login)}, with power ${piece.figures.attack}`;
    return { written: `${piece.square} at ${where(at, target)}`, said };
  },
  program: (at, step) => set(at, step, true),
  blockers(at, { piece: id, attacker }) {
    const [piece, attack] = [at.piece(id), at.attackOf(attacker)];
    if (!attack || attack.blocker || !at.blockers(attack).includes(piece)) return null;
    attack.blocker = id;
    return { written: `${piece.square} against ${where(at, attacker)}`, said: `${named(piece)} blocks ${whom(at, attacker)}` };
  },
  march(at, { piece: id, to }) {
    const piece = at.piece(id);
    if (!piece || !at.destinations(piece).includes(to)) return null;
    const told = { written: `${piece.square} to ${to}`, said: `${named(piece)} moves to ${to}` };
    at.march(piece, to);
    return told;
  },
  open(at, { piece: id }) {
    const piece = at.piece(id);
    if (!piece?.boxed) return null;
    Object.assign(piece, { boxed: false, isOpened: true });
    return { written: piece.square, said: `Open the box of ${named(piece)}` };
  },
  reprogram: (at, step) => set(at, step, false),
  press(at, { piece: id, button }) {
    const piece = at.piece(id);
    const trigger = piece && !piece.isDoomed && at.buttons(piece).find(({ name }) => name === button);
    if (!trigger) return null;
    piece.isDoomed = trigger.isFatal;
    return { written: `${button} on ${piece.square}`, said: `Press “${button}” on ${named(piece)}` };
  },
  guard(at, { piece: id, ward }) {
    const piece = at.piece(id);
    if (!at.guards.includes(piece) || (ward && ward !== PLAYER && !at.wards(piece).includes(at.piece(ward)))) return null;
    const [written, said] = ward ? [` for ${where(at, ward)}`, ` for ${whom(at, ward, "you")}`] : ["", ""];
    return { written: piece.square + written, said: `${named(piece)} stands guard${said}` };
  },
};

const LISTS = {
  "begin-turn": ["place", "attack", "program"],
  block: ["blockers"],
  "end-turn": ["march", "open", "reprogram", "press", "guard"],
};

/** One setting: a piece's `mode` or `order`, or a trigger's `when` or `target`. */
function set(at, { piece: id, trigger: name, key, value }, isBeforeTheBattle) {
  const piece = at.piece(id);
  if (!piece) return null;
  const { isWhole, triggers } = at.settable(piece, isBeforeTheBattle);
  const find = (wanted) => triggers.find((each) => each.name === wanted);
  const trigger = find(name);
  const told = (text, words) => ({
    written: { piece: piece.square, ...(name && { trigger: name }), [key]: text },
    said: `Set ${named(piece)}${name ? ` (${name})` : ""} ${words}`,
  });
  if (name ? !trigger : !isWhole) return null;
  if (key === "order") {
    if (!value.every(find)) return null;
    piece.triggers = [...value.map(find), ...triggers.filter((each) => !value.includes(each.name))];
    return told(value.join(", "), `to the order ${value.join(", ")}`);
  }
  const isPinned = key === "target" && !at.terms.preferences.includes(value);
  if (isPinned && !at.piece(value)) return null;
  (trigger ?? piece)[key] = value;
  if (key === "mode") return told(value, `to the mode ${value}`);
  if (key === "when") return value ? told(value, `to fire when ${value}`) : told(at.terms.always, "to fire always");
  return isPinned ? told(where(at, value), `to aim at ${whom(at, value)}`) : told(value, `to aim at the ${value}`);
}

/** The `position` that a draft leads to and its `steps` in words. Those that can't be taken go. */
export function played(duel, draft) {
  const [position, steps, kept] = [new Position(duel), [], { ...draft }];
  const stages = [...new Set([duel.stage, draft.stage])];
  for (const stage of stages) {
    if (stage === "end-turn") position.passTheBattle();
    for (const list of LISTS[stage]) {
      kept[list] = [];
      for (const step of draft[list]) {
        const told = STEPS[list](position, step);
        if (told) steps.push({ ...told, stage, list, place: kept[list].push(step) - 1 });
      }
    }
  }
  return { draft: kept, position, steps, stages };
}

/** The keys of each Move, for the outbox. */
export function moves(duel, { draft, steps, stages }) {
  const all = stages.map((stage) => {
    const keys = { game: duel.game, move: stage, duel: String(duel.number), turn: String(duel.turn) };
    for (const { list, written } of steps.filter((step) => step.stage === stage)) {
      (keys[list === "reprogram" ? "program" : list] ??= []).push(written);
    }
    if (stage === "end-turn" && draft.standing) keys.guard ??= draft.standing === "chosen" ? "none" : draft.standing;
    return keys;
  });
  if (draft.say.trim()) all[0].say = draft.say.trim();
  return all;
}
