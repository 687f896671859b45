// A Move's form. The engine has judged its cases beforehand, and this shows the one that fits.
// A key can hide any lower-case property of its form, such as `elements` or `dataset`.

import { Boxes } from "./boxes.js";
import { Envelope, isPublic } from "./envelope.js";

const data = (element, name, none = "{}") => JSON.parse(element?.getAttribute(`data-${name}`) ?? none);

/** Two games may each have a Move of one name. */
export const kindOf = ({ game, move }) => (game ? `${game} ${move}` : move);

export class MoveForm {
  #form;
  #cases;
  #boxes;
  #envelope;
  #sealed;
  #earlier = [];
  #draft = [];
  /** The form of the Move that must come first. */
  first = null;

  /** Both are given this form. `add` gives back what to tell the player. */
  constructor(form, add, withdraw) {
    this.#form = form;
    const sheet = form.querySelector("[data-sheet]");
    this.#boxes = sheet && new Boxes(sheet);
    this.#envelope = form.hasAttribute("data-envelope") ? new Envelope(data(form, "envelope")) : null;
    this.#cases = [...form.querySelectorAll("[data-case]")].map((element) => ({
      element,
      keys: Object.entries(data(element, "case")),
      isClosed: element.hasAttribute("data-closed"),
      merit: data(element.querySelector("[data-merit]"), "merit", "0"),
    }));
    const open = this.#cases.filter(({ isClosed, keys }) => !isClosed && this.#onlyChooses(keys));
    this.#fill(open.sort((one, other) => other.merit - one.merit)[0]?.keys);
    for (const select of form.querySelectorAll("select")) this.#fillFrom(select);
    form.addEventListener("input", ({ target }) => {
      if (target.matches("select, [list]")) this.#chosen(target);
      // Or the old orders could be sent while the new ones are on the screen.
      const isSecret = target.matches("[data-box]") || (this.#envelope && !isPublic(target.name));
      const isOutdated = isSecret && this.#isIn(this.#draft);
      if (isOutdated) withdraw(this);
      this.#show();
      this.#note(isOutdated ? "Your earlier seal is out of the file. Seal these orders to send them." : "");
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!this.place) return this.#note(add(this));
      const { keys, note } = await (this.#boxes?.sealed() ?? this.#envelope.sealed(this.#filledIn().keys));
      this.#sealed = keys;
      this.#note(keys ? `${note} ${add(this)}` : note);
    });
    this.#show();
  }

  get name() {
    return this.#form.getAttribute("data-move");
  }

  get game() {
    return this.#form.getAttribute("data-game");
  }

  get kind() {
    return kindOf({ game: this.game, move: this.name });
  }

  get title() {
    return this.#form.getAttribute("data-title");
  }

  /** What its seal would be good for, if it has one. */
  get place() {
    return (this.#boxes ?? this.#envelope)?.place;
  }

  get isClosed() {
    return this.#form.hasAttribute("data-closed");
  }

  /** The kind of Move that must come first. */
  get needs() {
    const move = this.#form.getAttribute("data-after");
    return move && kindOf({ game: this.game, move });
  }

  get lacksIt() {
    return Boolean(this.needs) && !this.#earlier.some(({ keys }) => kindOf(keys) === this.needs);
  }

  takes(key) {
    return this.#controls(key).length > 0;
  }

  /** Unless it is filled in, unfold it and say that it must come before this `other`. */
  holdsUp(other) {
    if (this.#form.checkValidity()) return false;
    this.open();
    this.#note(`This comes first. Add it, and then "${other.title}".`);
    return true;
  }

  /** The Moves that will play before this one, and those of them that share its file. */
  follow(earlier, draft) {
    [this.#earlier, this.#draft] = [earlier, draft];
    this.#show();
  }

  #filledIn() {
    const game = this.game;
    const [keys, said] = [game ? { game, move: this.name } : { move: this.name }, []];
    for (const control of new Map(this.#controls().map((each) => [each.name, each])).values()) {
      const texts = this.#texts(control.name);
      if (!texts.length) continue;
      keys[control.name] = valueOf(control.dataset.control, texts);
      said.push(`${control.name}: ${control.selectedOptions?.[0].text.split(/[;:]/)[0] ?? texts.join(", ")}`);
    }
    return { keys, said };
  }

  /** As it is filled in, with what the engine foresaw of it. */
  get move() {
    const { keys, said } = this.#filledIn();
    if (this.#envelope) return this.#envelope.move(keys, this.#sealed);
    if (this.#boxes) {
      Object.assign(keys, this.#sealed);
      said.unshift("sealed");
    }
    // Past its budget the engine plays no more cases, and the first stands for them.
    const foreseen = [this.#fitting(), ...this.#cases].find((each) => each?.element.hasAttribute("data-tolls"));
    const tolls = data(foreseen?.element, "tolls");
    const per = foreseen?.element.getAttribute("data-per");
    if (per) for (const name in tolls) tolls[name] *= keys[per];
    return { title: this.title, keys, said: said.join(", "), tolls, place: this.place };
  }

  /** Unfold it, with the keys that a link asks for. */
  open(asked = []) {
    const known = [...asked].filter(([key]) => this.#controls(key).length);
    const gone = known.find(([key, value]) => !this.#offers(key, value));
    this.#fill(gone ? [[gone[0], ""]] : known);
    for (const select of this.#form.querySelectorAll("select[name]")) this.#fillFrom(select);
    this.#show();
    const stale = known.find((pair) => !this.#holds([pair]));
    if (stale) this.#note(`The ${stale[0]} is no longer ${stale[1]}.`);
    if (gone) this.#note(this.#having(...gone)[0]?.element.querySelector(".il-why")?.textContent ?? `${gone[1]} is no longer to be had.`);
    const offer = this.#form.parentElement;
    offer.open = true;
    offer.querySelector("summary").focus({ preventScroll: true });
    offer.scrollIntoView();
  }

  #controls(key) {
    const all = [...this.#form.querySelectorAll("[name]")];
    return key === undefined ? all : all.filter(({ name }) => name === key);
  }

  #offers(key, value) {
    const controls = this.#controls(key);
    const options = controls[0].type === "radio" ? controls : controls[0].options;
    return !options || [...options].some((option) => option.value === value);
  }

  #onlyChooses(keys) {
    return keys.every(([key, value]) => !value || this.#controls(key)[0].matches("select"));
  }

  #having(key, value) {
    return this.#cases.filter(({ keys }) => keys.some((pair) => pair[0] === key && pair[1] === value));
  }

  #holds(keys) {
    return keys.every(([key, value]) => this.#texts(key).join() === value);
  }

  #fitting() {
    return this.#cases.find(({ keys }) => this.#holds(keys));
  }

  #texts(key) {
    const used = this.#controls(key).filter(({ type, checked }) => !["checkbox", "radio"].includes(type) || checked);
    return used.map(({ value }) => value).filter((text) => text.trim());
  }

  #fill(keys = []) {
    for (const [key, value] of keys) {
      for (const control of this.#controls(key)) {
        if (control.type === "radio") control.checked = control.value === value;
        else if (control.type !== "checkbox") control.value = value;
      }
    }
  }

  #fillFrom({ list, value, selectedOptions }) {
    const option = list ? [...list.options].find((each) => each.value === value) : selectedOptions[0];
    this.#fill(Object.entries(data(option, "fills")));
  }

  /** If the other lists no longer go with this choice, they follow it. */
  #chosen(select) {
    this.#fillFrom(select);
    if (!this.#fitting()?.isClosed) return;
    const open = this.#having(select.name, select.value).filter(({ isClosed }) => !isClosed);
    const [best] = open.sort((one, other) => other.merit - one.merit);
    if (best && this.#onlyChooses(best.keys.filter(([key]) => key !== select.name))) this.#fill(best.keys);
  }

  #show() {
    if (this.#boxes) return this.#showSealing();
    for (const box of this.#form.querySelectorAll("[data-with]")) {
      box.parentElement.hidden = !this.#holds(Object.entries(data(box, "with")));
      box.checked &&= !box.parentElement.hidden;
    }
    for (const boxes of this.#form.querySelectorAll("[data-ticks]")) {
      boxes.hidden = !boxes.querySelector("label:not([hidden])");
      const isLacking = boxes.hasAttribute("data-required") && !boxes.querySelector(":checked");
      boxes.querySelector("input")?.setCustomValidity(isLacking ? "Tick at least one." : "");
    }
    const fitting = this.#fitting();
    for (const { element } of this.#cases) element.hidden = element !== fitting?.element;
    if (this.#envelope) return fitting?.isClosed ? this.#offer("Seal and add this Move", "", true) : this.#showSealing();

    const isSame = ({ keys }) => kindOf(keys) === this.kind && fitting.keys.every(([key, value]) => String(keys[key] ?? "") === value);
    const isRepeated = fitting?.element.hasAttribute("data-once") && this.#earlier.some(isSame);
    const isDoubtful = Boolean(this.isClosed || fitting?.isClosed || isRepeated);
    if (isDoubtful && this.#earlier.length) {
      const doubt = isRepeated
        ? "This is among your Moves already, and would not play twice running."
        : "The check will turn your file away, unless an earlier Move opens this one.";
      return this.#offer("Add it anyway", doubt);
    }
    const first = this.lacksIt && this.first?.move;
    const company = first ? `That adds ${first.title} before it${first.said && ` (${first.said})`}.` : "";
    this.#offer("Add this Move", company, isDoubtful);
  }

  #isIn(moves) {
    return moves.some(({ place }) => place === this.place);
  }

  #showSealing() {
    if (this.#isIn(this.#draft)) {
      this.#offer("Seal again", "A seal is among your Moves, not yet sent. A new one takes its place.");
    } else if (this.#isIn(this.#earlier)) {
      this.#offer("Seal a second", "You have handed over a seal already. If it lands, this one comes after it.");
    } else {
      this.#offer("Seal and add this Move", "");
    }
  }

  #offer(action, doubt, disabled = false) {
    Object.assign(this.#form.querySelector("button"), { textContent: action, disabled });
    this.#form.querySelector("[data-doubt]").textContent = doubt;
  }

  #note(text) {
    this.#form.querySelector("[data-note]").textContent = text;
  }
}

function valueOf(control, texts) {
  switch (control) {
    case "several":
      return texts;
    case "lines":
      return texts[0].split("\n").map((line) => line.trim()).filter(Boolean);
    case "yaml":
      return { yaml: texts[0] };
    case "number":
      return String(Number(texts[0])); // A number field also takes 1e3 and 5.0.
    default:
      return texts[0].trim();
  }
}
