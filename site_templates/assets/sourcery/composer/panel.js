// Beside the field: the cards or the attacks to choose from, or else the one thing that is chosen.

import { named } from "./draft.js";
import { amounts, button, el, keyed, sentence, tick, withCode } from "./parts.js";
import { PLAYER } from "./position.js";
import { programming } from "./programming.js";

export function panel(view) {
  const { at, draft, chosen, isQueued } = view;
  const [piece, card] = [at.piece(chosen?.piece), at.card(chosen?.card)];
  const listed = draft.stage === "block" ? attacks(view) : null;
  if (card) return [sheet(view, card, cardActions(view, card))];
  const isPlacing = draft.stage === "begin-turn" && !isQueued && at.placed.length < at.terms.placements;
  if (!piece) return [listed ?? (isPlacing && hand(view))];
  const isYours = piece.isOwn && !isQueued && !listed;
  return [listed, sheet(view, piece, isYours ? pieceActions(view, piece) : [], isYours && programming(view, piece))];
}

function hand({ at, field, choose }) {
  const item = (card) => {
    const hindrance = at.hindrance(card);
    const cost = at.duel.faces[card.name].cost.replace(" and ", ", ").replace(/(\d) /g, "$1\xa0");
    const words = el("span", "", el("b", "", card.name), `\xa0×${at.left(card)} `, el("span", "", cost));
    const control = el("button", hindrance ? "il-composer__card il-composer__card--dim" : "il-composer__card", field.chip(card), words);
    if (hindrance) control.append(el("span", "il-unseen", hindrance));
    control.dataset.hand = card.name;
    return el("li", "", keyed(`card ${card.name}`, control, { type: "button", onclick: () => choose({ card: card.name, boxed: false }) }));
  };
  return Object.assign(el("ul", "il-composer__hand", ...at.duel.cards.map(item)), { ariaLabel: "Your cards" });
}

function attacks({ at, field, chosen, choose }) {
  const item = (attack, index) => {
    const [piece, blocker] = [at.piece(attack.attacker), at.piece(attack.blocker)];
    const aim = attack.target === PLAYER ? "you" : `your ${named(at.piece(attack.target))}`;
    const state = blocker ? `Blocked by your ${named(blocker)}` : at.blockers(attack).length ? "Not blocked" : "No free piece can block it";
    const words = el("b", "", `${index + 1}. ${sentence(named(piece))} attacks ${aim}, with power ${piece.figures.attack}`);
    const control = el("button", "il-composer__card", field.chip(piece), el("span", "", words, el("span", "", state)));
    const isChosen = chosen?.piece === piece.id;
    const onclick = () => choose(isChosen ? null : { piece: piece.id });
    return el("li", "", keyed(`attack ${index}`, control, { type: "button", ariaPressed: String(isChosen), onclick }));
  };
  return Object.assign(el("ol", "il-composer__attacks", ...at.attacks.map(item)), { ariaLabel: "The attacks, in their order" });
}

function sheet({ at, field, choose }, thing, actions, settings) {
  const { sort, cost, text } = at.duel.faces[thing.name];
  const sign = thing.kind === "powerup" ? "+" : "";
  const shown = Object.entries({ ...thing.figures, damage: thing.damage }).filter(([name, value]) => value && !(name === "defense" && thing.kind === "spell"));
  const figures = shown.map(([name, value]) => el("li", "", el("b", "", sign + value), ` ${name.replace("_", " ")}`));
  const states = [thing.boxed && "In a box.", thing.powerups?.length && `With ${thing.powerups.join(", ")}.`, thing.mode && `Mode: ${thing.mode}.`];
  const title = el("div", "", el("h3", "", sentence(thing.square ? named(thing) : thing.name)), el("p", "il-small", `${sentence(sort)}. ${cost === "free" ? "Free" : `Costs ${cost}`}.`));
  return el(
    "section",
    "il-composer__sheet",
    el("header", "", field.chip(thing), title, button("close", "Close", () => choose(null))),
    actions.some(Boolean) && el("div", "il-actions", ...actions),
    figures.length && el("ul", "il-composer__figures", ...figures),
    states.some(Boolean) && el("p", "", states.filter(Boolean).join(" ")),
    ...thing.triggers.map((trigger) => triggerWords(at, trigger)),
    text && el("p", "il-small", el("i", "", text)),
    settings,
  );
}

function triggerWords(at, { name, words: [text, under], when, aims, target }) {
  const lines = (all) => all.length && el("ul", "", ...all.map(([line, deeper]) => el("li", "", ...withCode(line), lines(deeper))));
  const pinned = at.piece(target);
  const aim = aims && `It tries the ${pinned ? named(pinned) : typeof target === "string" ? target : at.terms.preferences[0]} first.`;
  const set = (when || aim) && el("p", "", ...(when ? ["Only when ", el("code", "", when), ". "] : []), aim);
  return el("div", "il-composer__trigger", el("b", "", `${sentence(name)}. `), ...withCode(text), lines(under), set);
}

const boxWords = (at) => `In a box, for ${amounts(at.terms.box).join(" and ")} more`;

function cardActions({ at, chosen, choose }, card) {
  if (!at.takesABox(card) || at.hindrance(card)) return [];
  const properties = { checked: chosen.boxed, disabled: Boolean(at.hindrance(card, true)) };
  return [tick("box", boxWords(at), properties, (boxed) => choose({ ...chosen, boxed }))];
}

function pieceActions({ at, draft, edit }, piece) {
  const isIts = (step) => step.piece === piece.id;
  const undoing = (list, text, fits = isIts) =>
    draft[list].some(fits) && button(list, text, () => edit((next) => (next[list] = next[list].filter((step) => !fits(step)))));
  if (draft.stage === "begin-turn") {
    const placedIt = ({ card, square }) => piece.isNew && card === piece.name && square === piece.square;
    return [undoing("attack", "Call off its attack"), undoing("place", "Take it back", placedIt)];
  }
  const pressing = ({ name }) => {
    const fits = (step) => isIts(step) && step.button === name;
    const press = () => edit((next) => next.press.push({ piece: piece.id, button: name }));
    const control = undoing("press", `Don't press “${name}”`, fits) || button("", `Press “${name}”`, press);
    return keyed(`press ${name}`, control);
  };
  return [
    undoing("march", `Stay on ${at.marchOf(piece.id)?.from}`),
    piece.boxed ? button("open", "Open its box", () => edit((next) => next.open.push({ piece: piece.id }))) : undoing("open", "Leave it in its box"),
    ...at.buttons(piece).map(pressing),
  ];
}
