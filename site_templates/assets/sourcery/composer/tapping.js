// What a tap means, at each stage and with whatever is chosen.

import { named } from "./draft.js";
import { PLAYER } from "./position.js";

/**
 * A `prompt`, and the `taps` that make a step: by square, or PLAYER for the opponent, each has
 * `words` and a `change` to the draft.
 */
export function meaning(at, stage, chosen) {
  const [piece, card] = [at.piece(chosen?.piece), at.card(chosen?.card)];
  if (card) return placing(at, card, chosen.boxed);
  if (stage === "block") return blocking(at, piece);
  if (piece?.isOwn) return stage === "begin-turn" ? aiming(at, piece) : marching(at, piece);
  if (piece) return only(`That is ${at.duel.other.login}'s ${piece.name}.`);
  if (stage === "end-turn") return only("Tap a piece of yours to move it, open its box or program it.");
  const more = at.terms.placements - at.placed.length;
  const attack = at.own.some((each) => !at.attackOf(each.id) && at.targets(each).length);
  const ways = [
    at.duel.cards.some((each) => !at.hindrance(each)) && `a card to place it (${at.placed.length ? `${more} more` : `up to ${more}`})`,
    attack && "a piece of yours to attack",
  ].filter(Boolean);
  return only(ways.length ? `Tap ${ways.join(", or ")}.` : "There is no more to place or aim. Go on, below.");
}

const only = (prompt) => ({ prompt, taps: new Map() });

function placing(at, card, boxed) {
  const hindrance = at.hindrance(card, boxed);
  if (hindrance) return only(hindrance);
  const tap = (square) => ({
    words: `place the ${card.name} here`,
    change: (draft) => draft.place.push({ card: card.name, square, boxed }),
  });
  return {
    prompt: card.kind === "powerup" ? `Tap a lit piece to give it the ${card.name}.` : `Tap a lit square to place the ${card.name}.`,
    taps: new Map(at.squaresFor(card, boxed).map((square) => [square, tap(square)])),
  };
}

function aiming(at, piece) {
  const targets = at.targets(piece);
  if (piece.boxed) return only("It is in a box, so it can't attack.");
  if (!targets.length) return only(piece.figures.attack_range ? "Nothing is within its attack range." : "It never attacks.");
  const tap = (target) => ({
    words: `attack with the ${piece.name}`,
    change({ attack }) {
      const earlier = attack.find((step) => step.piece === piece.id);
      if (earlier) earlier.target = target;
      else attack.push({ piece: piece.id, target });
    },
  });
  const { login } = at.duel.other;
  const ways = [targets.some((id) => id !== PLAYER) && "a lit piece", targets.includes(PLAYER) && `${login}, above the field,`];
  return {
    prompt: `Tap ${ways.filter(Boolean).join(" or ")} to aim the ${piece.name}.`,
    taps: new Map(targets.map((id) => [at.piece(id)?.square ?? PLAYER, tap(id)])),
  };
}

function blocking(at, piece) {
  const attack = piece && at.attackOf(piece.id);
  if (!attack) return only("Tap an attack, and then a piece to block it. Or block nothing.");
  const tap = ({ id }) => ({
    words: `block the ${named(piece)}`,
    change(draft) {
      draft.blockers = [...draft.blockers.filter(({ attacker }) => attacker !== piece.id), { piece: id, attacker: piece.id }];
    },
  });
  const taps = new Map(at.blockers(attack).map((blocker) => [blocker.square, tap(blocker)]));
  return { prompt: taps.size ? `Tap a lit piece to block the ${piece.name}.` : "No free piece of yours can block that attack.", taps };
}

function marching(at, piece) {
  const tap = (to) => ({ words: `move the ${piece.name} here`, change: (draft) => draft.march.push({ piece: piece.id, to }) });
  const taps = new Map(at.destinations(piece).map((square) => [square, tap(square)]));
  if (taps.size) return { prompt: `Tap a lit square to move the ${piece.name}.`, taps };
  if (piece.boxed || piece.isOpened) return only("Boxes open after the moves, so it stays here this turn.");
  return only(at.marchOf(piece.id) ? "It has moved." : "It can't move.");
}
