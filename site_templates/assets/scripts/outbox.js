// Shows a player's newest file, with the three ways to hand it over, and those that went before.

import { Files, withoutResealed } from "./files.js";
import { kindOf } from "./forms.js";
import { fileText } from "./move-file.js";
import { sendLinks } from "./send-links.js";
import { tally } from "./tally.js";

const bytes = (text) => new TextEncoder().encode(text).length;
// A composer's entry may hold further Moves, which stand or fall with its first.
const documents = (moves) => moves.flatMap(({ keys, further = [] }) => [keys, ...further]);

export function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export class Outbox {
  #root;
  #desk;
  #memory;
  #onChange;
  #player = null;
  #files;

  constructor(root, desk, memory, onChange) {
    [this.#root, this.#desk, this.#memory, this.#onChange] = [root, desk, memory, onChange];
    if (!this.#part("repository").value) this.#askForTheForge();
    for (const way of ["send", "pull", "download"]) {
      this.#part(way).addEventListener("click", ({ currentTarget }) => currentTarget.href && this.#handOver());
    }
    this.#part("copy").addEventListener("click", () => this.#copy());
    this.#part("text").addEventListener("copy", () => this.#handOver());
    // Another tab, or a page that Back has woken, may have changed the files.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#player && this.#show());
  }

  /** Take up this player's files. A draft under a mistyped login comes along. */
  set player(login) {
    const mistyped = this.#player !== login ? this.#files : null;
    [this.#player, this.#files] = [login, new Files(this.#memory, login)];
    if (mistyped?.draft.length && !this.#files.all.length) {
      [this.#files.draft, mistyped.draft] = [mistyped.draft, []];
    }
    const hasPlayed = (path) => this.#desk.played.some((random) => path.includes(random));
    if (this.#files.all.some(({ path }) => hasPlayed(path))) {
      this.#files.drop(hasPlayed);
      this.#tell("What you sent has landed.");
    }
    this.#dropStale();
    this.#show();
  }

  /** `first` is a Move that it needs before it. Gives back what to tell the player. */
  add(move, first) {
    const isAnother = this.#file?.isHanded;
    const moves = withoutResealed([first, ...this.#files.draft, move].filter(Boolean));
    if (documents(moves).length > this.#desk.mostMoves || bytes(this.#text(moves)) > this.#desk.mostBytes) {
      return "That is more than one file holds. Send your other Moves first, or shorten this one.";
    }
    this.#files.draft = moves;
    this.#tell("");
    this.#show();
    const titles = first ? `${first.title} and ${move.title}` : move.title;
    return [`Added ${titles}${isAnother ? ", in a new file" : ""}.`, ...this.#tally().warnings].join(" ");
  }

  withdraw(place, news) {
    this.#files.draft = this.#files.draft.filter((move) => move.place !== place);
    this.#tell(news);
    this.#show();
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  get #file() {
    return this.#files.all.at(-1);
  }

  #text(moves) {
    return fileText(this.#player, documents(moves));
  }

  #tally() {
    const { changes, warnings } = tally(this.#desk.meters, this.#files.moves);
    const kinds = (moves) => moves.map(({ keys }) => kindOf(keys));
    const [own, onTheirWay] = [kinds(this.#file.moves), kinds(this.#files.all.slice(0, -1).flatMap(({ moves }) => moves))];
    for (const [index, kind] of own.entries()) {
      const first = this.#desk.firsts.get(kind);
      if (!first || own.slice(0, index).includes(first.kind)) continue;
      const isOnItsWay = onTheirWay.includes(first.kind);
      warnings.push(isOnItsWay ? `Send this once your file with "${first.title}" has landed.` : `This needs "${first.title}" before it.`);
    }
    return { changes, warnings: [...new Set(warnings)] };
  }

  #isStale({ place }) {
    return Boolean(place) && !this.#desk.places.includes(place);
  }

  /** The check would turn the whole file away for it. */
  #dropStale() {
    const stale = this.#files.draft.find((move) => this.#isStale(move));
    if (!stale) return;
    this.#files.draft = this.#files.draft.filter((move) => !this.#isStale(move));
    const why = stale.keys.sealed ? "It was sealed for a phase that takes no more orders from you." : "The game has moved on.";
    this.#tell(`Your unsent "${stale.title}" was dropped. ${why}`);
  }

  #tell(news) {
    this.#part("news").textContent = news;
  }

  #askForTheForge() {
    const [repository, pattern] = [this.#part("repository"), this.#part("pattern")];
    [repository.value, pattern.value] = this.#memory.get("forge") ?? ["", pattern.value];
    if (!pattern.value) pattern.selectedIndex = 0;
    this.#root.querySelector("#send").addEventListener("input", () => {
      this.#memory.set("forge", [repository.value, pattern.value]);
      this.#showLinks();
    });
  }

  #handOver() {
    this.#files.handOver(this.#file.path);
    this.#showQueue();
  }

  async #copy() {
    this.#handOver();
    try {
      await navigator.clipboard.writeText(this.#part("text").value);
      this.#tell("Copied.");
    } catch {
      this.#part("text").select();
      this.#tell("The browser would not copy it. It is selected, for you to copy.");
    }
  }

  #button(text, label, news, act) {
    const onclick = () => {
      act();
      this.#tell(news);
      this.#dropStale();
      this.#show();
      this.#root.querySelector("#send").focus({ preventScroll: true });
    };
    return made("button", { type: "button", className: "il-plain", ariaLabel: label, onclick }, text);
  }

  #show() {
    const file = this.#file;
    this.#part("empty").hidden = Boolean(file);
    this.#part("ready").hidden = !file;
    this.#showQueue();
    if (!file) return;

    const { changes, warnings } = this.#tally();
    const { length } = documents(file.moves);
    const count = `${length} Move${length === 1 ? "" : "s"}`;
    this.#part("tray").textContent = `${warnings.length ? "Beware: review" : "Review and send"} ${count}`;
    this.#part("tray").classList.toggle("il-tray--warned", warnings.length > 0);
    this.#part("tally").replaceChildren(
      ...warnings.map((warning) => made("p", { className: "il-caution" }, made("b", {}, "Beware. "), warning)),
      made("p", { className: "il-small", hidden: !changes }, `Roughly: ${changes}.`),
    );
    this.#part("sender").textContent = this.#player;
    this.#part("path").textContent = file.path;
    this.#part("text").value = this.#text(file.moves);
    this.#showLinks();
  }

  #showQueue() {
    const [file, earlier] = [this.#file, this.#files.all.slice(0, -1)];
    this.#onChange(this.#files.moves, this.#files.draft);
    this.#part("tray").hidden = !file || file.isHanded;
    this.#part("queue").replaceChildren(...(file?.moves ?? []).map((move, place) => this.#item(file, move, place)));
    this.#part("handed").replaceChildren(file?.isHanded ? this.#handed(file, "You have handed this over.") : "");
    const titles = ({ moves }) => moves.map(({ title }) => title).join(", ");
    this.#part("earlier").replaceChildren(
      ...earlier.map((each) => this.#handed(each, `Handed over earlier, and not yet played: ${titles(each)}.`)),
    );
  }

  #item(file, { title, said }, place) {
    const remove = () => (this.#files.draft = file.moves.filter((_, other) => other !== place));
    return made(
      "li",
      {},
      made("b", {}, title),
      file.isHanded ? "" : this.#button("Remove", `Remove ${title}`, `Removed ${title}.`, remove),
      made("span", { className: "il-small" }, said),
    );
  }

  #handed({ path, moves }, words) {
    const stale = moves.find((move) => this.#isStale(move));
    const why = stale?.keys.sealed ? "Its seal is for a phase that has closed" : "The game has moved on";
    const late = stale ? ` ${why}, so it can't play.` : "";
    const takeBack = this.#button("I never sent it", null, "Its Moves are back.", () => this.#files.takeBack());
    const forget = this.#button("Forget it", null, "Forgotten.", () => this.#files.drop((other) => other === path));
    const ways = path === this.#files.lastHanded.path ? [takeBack, " · ", forget] : [forget];
    return made("p", { className: "il-small" }, `${words}${late} `, ...ways);
  }

  #showLinks() {
    const [{ path, moves }, text] = [this.#file, this.#part("text").value];
    const repository = this.#part("repository").value.trim().replace(/(\.git)?\/*$/, "");
    const file = { path, text, moves: documents(moves).map(({ move }) => move) };
    const [first, other] = sendLinks(JSON.parse(this.#part("pattern").value), repository, file, this.#desk.longestLink);
    const isKnown = /^https?:\/\/[^\s?#]+\/[^\s?#]+$/.test(repository);
    for (const [name, way] of [["send", first], ["pull", other]]) {
      if (isKnown && way) this.#part(name).href = way.link;
      else this.#part(name).removeAttribute("href");
    }
    this.#part("trouble").textContent = isKnown && first.isTooLong ? "This is too long for a link." : "";
    this.#part("steps").textContent = first.steps;
    this.#part("other-way").hidden = !other;
    this.#part("pull-steps").textContent = other?.steps ?? "";
    Object.assign(this.#part("download"), {
      href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`,
      download: path.split("/").at(-1),
    });
  }
}
