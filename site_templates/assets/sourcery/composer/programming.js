// A piece's settings: its mode, the order of its triggers, and each one's target and condition.

import { named } from "./draft.js";
import { button, el, keyed, labelled, select, sentence } from "./parts.js";

export function programming({ at, draft, edit, unfolded }, piece) {
  const isBeforeTheBattle = draft.stage === "begin-turn";
  const list = isBeforeTheBattle ? "program" : "reprogram";
  const { isWhole, triggers } = at.settable(piece, isBeforeTheBattle);
  const hasModes = isWhole && piece.modes.length > 1;

  const set = (key, value, trigger, how) =>
    edit((next) => {
      const others = next[list].filter((step) => step.piece !== piece.id || step.key !== key || step.trigger !== trigger);
      next[list] = [...others, { piece: piece.id, trigger, key, value }];
    }, how);

  const settings = (trigger, index) => {
    const { name } = trigger;
    const marks = [...at.terms.preferences.map((word) => [word, `the ${word}`]), ...at.marks(piece, trigger).map((it) => [it.id, named(it)])];
    const order = triggers.map((each) => each.name);
    // Order matters only within an event, and a button fires when it is pressed.
    const isButton = trigger.on === "button";
    const before = isButton ? -1 : triggers.slice(0, index).findLastIndex(({ on }) => on === trigger.on);
    const sooner = () => set("order", order.toSpliced(index, 1).toSpliced(before, 0, name));
    if (isButton && !trigger.aims && !trigger.when) return null;
    return el(
      "fieldset",
      "",
      el("legend", "", `Trigger: ${name}`),
      trigger.aims && labelled("Tries first", select(`target ${name}`, marks, trigger.target, (value) => set("target", value, name))),
      ...condition(trigger, (text, how) => set("when", text, name, how)),
      isWhole && before >= 0 && button(`order ${name}`, `Fire before “${order[before]}”`, sooner),
    );
  };

  const fieldsets = triggers.map(settings).filter(Boolean);
  if (!hasModes && !fieldsets.length) return null;
  const modes = piece.modes.map((mode) => [mode, sentence(mode)]);
  const folder = el(
    "details",
    "il-composer__program",
    keyed("program", el("summary", "", "Program it")),
    hasModes && labelled("Mode", select("mode", modes, piece.mode, (mode) => set("mode", mode))),
    ...fieldsets,
  );
  return Object.assign(folder, { open: unfolded.has("program") });
}

/** A list of ready-made ones, and a line in which to alter the one that is chosen. */
function condition({ name, when, conditions }, set) {
  const own = when && !conditions.some(([text]) => text === when) ? [[when, `when ${when}`]] : [];
  const options = [["", "whenever it can"], ...[...conditions, ...own].map(([text, words]) => [text, `only ${words}`])];
  const line = keyed(`formula ${name}`, el("input"), { type: "text", value: when, autocapitalize: "off", spellcheck: false });
  // The panel is not drawn again meanwhile, which would take a phone's keyboard away.
  line.oninput = () => set(line.value.trim(), { isTyped: true });
  return [
    labelled("Fires", select(`when ${name}`, options, when, set)),
    when && labelled("Its condition, which you may rewrite", line),
    when && el("p", "il-small", "This page does not test a formula. The check on your request does."),
  ];
}
