// A Move's form. The engine has judged its cases beforehand, and this shows the one that fits.

export class MoveForm {
  #form;
  #cases;
  #follows = false;

  /** `add` is given the Move's title and keys, and says whether it took them. */
  constructor(form, add) {
    this.#form = form;
    this.#cases = [...form.querySelectorAll("[data-case]")].map((element) => ({
      element,
      keys: Object.entries(JSON.parse(element.dataset.case)),
      isClosed: "closed" in element.dataset,
    }));
    this.#fill(this.#cases.find(({ isClosed, keys }) => !isClosed && this.#onlyChooses(keys))?.keys);
    for (const select of form.querySelectorAll("select[name]")) this.#fillFrom(select);
    form.addEventListener("input", ({ target }) => {
      if (target.matches("select")) this.#chosen(target);
      this.#show();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (add(form.dataset.title, this.#keys())) this.#note("Added to your Moves.");
    });
    this.#show();
  }

  get name() {
    return this.#form.dataset.move;
  }

  /** Whether an earlier Move in the file could open this one. */
  set follows(follows) {
    if (follows === this.#follows) return;
    this.#follows = follows;
    this.#show();
  }

  /** Unfold it, with the keys that a link asks for. */
  open(asked = []) {
    const known = [...asked].filter(([key]) => this.#controls(key).length);
    const gone = known.find(([key, value]) => !this.#offers(key, value));
    this.#fill(gone ? [[gone[0], ""]] : known);
    this.#show();
    if (gone) this.#note(`${gone[1]} is not open to you. It may be your own, or gone.`);
    const offer = this.#form.closest("details");
    offer.open = true;
    offer.querySelector("summary").focus({ preventScroll: true });
    offer.scrollIntoView();
  }

  // Not `form.elements`, which a key called "elements" would hide.
  #controls(key) {
    const all = [...this.#form.querySelectorAll("[name]")];
    return key === undefined ? all : all.filter(({ name }) => name === key);
  }

  #offers(key, value) {
    const [{ options }] = this.#controls(key);
    return !options || [...options].some((option) => option.value === value);
  }

  #onlyChooses(keys) {
    return keys.every(([key, value]) => !value || this.#controls(key)[0].matches("select"));
  }

  #fill(keys = []) {
    for (const [key, value] of keys) {
      for (const control of this.#controls(key)) {
        if (control.type !== "checkbox") control.value = value;
      }
    }
  }

  #fillFrom(select) {
    this.#fill(Object.entries(JSON.parse(select.selectedOptions[0]?.dataset.fills ?? "{}")));
  }

  /** If the other lists no longer go with this choice, they follow it. */
  #chosen(select) {
    this.#fillFrom(select);
    if (!this.#fitting()?.isClosed) return;
    const hasIt = ([key, value]) => key === select.name && value === select.value;
    const open = this.#cases.find(({ isClosed, keys }) => !isClosed && keys.some(hasIt));
    if (open && this.#onlyChooses(open.keys)) this.#fill(open.keys);
  }

  #texts(key) {
    const used = this.#controls(key).filter(({ type, checked }) => type !== "checkbox" || checked);
    return used.map(({ value }) => value).filter((text) => text.trim());
  }

  #fitting() {
    return this.#cases.find(({ keys }) => keys.every(([key, value]) => this.#texts(key).join() === value));
  }

  #show() {
    const fitting = this.#fitting();
    for (const { element } of this.#cases) element.hidden = element !== fitting?.element;
    const isClosed = "closed" in this.#form.dataset || Boolean(fitting?.isClosed);
    const button = this.#form.querySelector("button");
    button.disabled = isClosed && !this.#follows;
    button.textContent = isClosed && this.#follows ? "Add it anyway" : "Add this Move";
    this.#note(isClosed && this.#follows ? "It will be refused, at no cost, unless an earlier Move opens it." : "");
  }

  #note(text) {
    this.#form.querySelector("[data-note]").textContent = text;
  }

  #keys() {
    const { move, game } = this.#form.dataset;
    const keys = game ? { game, move } : { move };
    for (const { name, dataset } of this.#controls()) {
      const texts = this.#texts(name);
      if (texts.length) keys[name] = valueOf(dataset.control, texts);
    }
    return keys;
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
