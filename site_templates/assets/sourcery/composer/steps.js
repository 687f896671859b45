// The turn so far, and the ways on from it.

import { named } from "./draft.js";
import { guard } from "./guard.js";
import { button, el, keyed, labelled, sentence } from "./parts.js";

const ORDERED = ["attack", "guard"];

export function steps(view) {
  const { draft, isQueued } = view;
  const listed = view.steps.length && el("ol", "il-composer__steps", ...view.steps.map((step) => item(view, step)));
  if (isQueued) return [listed, ...queued(view)];
  const { notes, ways } = { "begin-turn": afterBeginning, block: afterBlocking, "end-turn": afterEnding }[draft.stage](view);
  return [
    listed,
    draft.stage === "end-turn" && guard(view),
    saying(view),
    ...notes,
    el("p", "il-actions", ...ways),
  ];
}

function item({ draft, edit, isQueued }, { said, stage, list, place }) {
  const words = el("span", "", ORDERED.includes(list) && el("b", `il-composer__${list}`, String(place + 1)), sentence(said));
  if (isQueued || stage !== draft.stage) return el("li", "", words);
  const control = (name, sign, label, change) =>
    button(`${name} ${list} ${place}`, sign, () => edit((next) => change(next[list])), { ariaLabel: `${label}: ${said}`, title: label });
  return el(
    "li",
    "",
    words,
    ORDERED.includes(list) && place && control("sooner", "↑", "Sooner", (all) => all.splice(place - 1, 2, all[place], all[place - 1])),
    control("remove", "×", "Remove", (all) => all.splice(place, 1)),
  );
}

function saying({ draft, say, unfolded }) {
  const line = keyed("say", el("input"), { type: "text", value: draft.say, autocomplete: "off", oninput: () => say(line.value) });
  const folder = el("details", "", keyed("saying", el("summary", "", "Say something")), labelled("Words to show beside your Move", line));
  return Object.assign(folder, { open: unfolded.has("saying") || Boolean(draft.say) });
}

const main = (key, text, act, disabled = false) => button(key, text, act, { className: "il-button", disabled });
const note = (text) => el("p", "il-composer__note", text);
const caution = (text) => el("p", "il-caution", text);

function afterBeginning({ at, turnTo, finish }) {
  const { login } = at.duel.other;
  const onwards = (make, ...more) => make("onwards", "Go on to moving", () => turnTo("end-turn"), ...more);
  if (at.unaimed.length) {
    return { notes: [caution(`Aim the ${named(at.unaimed[0])}, or take it back. A spell is gone after the battle.`)], ways: [onwards(main, true)] };
  }
  if (at.needsAnAnswer) {
    const words = `${login} can block, so the battle waits for their answer. You move your pieces after it.`;
    return { notes: [note(words)], ways: [main("finish", "Declare the attacks", finish)] };
  }
  if (!at.attacks.length) return { notes: [], ways: [onwards(main)] };
  const half = (make) => make("finish", "Send this half alone", finish);
  const { sentries } = at;
  const [hazard] = at.hazards;
  const answer = sentries.length ? `${login} has left a guard: ${sentries.map(named).join(", ")}.` : "Nothing will block.";
  const notes = [
    note(`${answer} Your whole turn fits one file. This page does not play the battle out, so to see its outcome before you move, send this half alone.`),
    hazard && caution(mayHarm(hazard)),
  ];
  return { notes, ways: hazard && !hazard.isOwn ? [half(main), onwards(button)] : [onwards(main), half(button)] };
}

const mayHarm = (piece) => `A trigger of the ${named(piece)} may kill or slow a piece. A later step that it spoils has the whole file refused.`;

function afterBlocking({ draft, finish }) {
  return { notes: [], ways: [main("finish", draft.blockers.length ? "Block with these" : "Block nothing", finish)] };
}

function afterEnding({ at, draft, turnTo, finish }) {
  const isWhole = at.duel.stage === "begin-turn";
  const pressed = (fits) => ({ piece, button: name }) => at.piece(piece).triggers.some((it) => it.name === name && fits(it));
  const isUnsure = pressed(({ isConditional, when }) => isConditional || when);
  const blast = (draft.guard.length || draft.press.length > 1) && draft.press.find(pressed(({ canHarm }) => canHarm));
  const hazard = at.hazardsPassed[0] ?? at.piece(blast?.piece);
  const mark = at.struckPassed.find(({ id }) => draft.reprogram.some(({ key, value }) => key === "target" && value === id));
  return {
    notes: [
      isWhole && draft.attack.length && note("The field is shown as if nothing died in the battle."),
      hazard && caution(mayHarm(hazard)),
      mark && caution(`If the battle kills the ${named(mark)}, aiming a trigger at it has the whole file refused.`),
      draft.press.some(isUnsure) && caution("A button is refused if its condition does not hold, or it finds no target. This page does not test that."),
    ],
    ways: [main("finish", "End the turn", finish), isWhole && button("back", "Back", () => turnTo("begin-turn"))],
  };
}

function queued({ isHanded, reopen }) {
  const send = Object.assign(el("a", "il-button", "Review and send"), { href: "#send" });
  return [el("p", "il-actions", !isHanded && send, button("reopen", isHanded ? "Write it again" : "Change it", reopen))];
}
