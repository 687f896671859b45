// The Moves that a player has queued, and the three ways to hand their file over.

import { fileText, newPath } from "./move-file.js";

const bytes = (text) => new TextEncoder().encode(text).length;

export class Outbox {
  #root;
  #desk;
  #memory;
  #onChange;
  #player = null;
  #file = { path: null, moves: [] };

  constructor(root, desk, memory, onChange) {
    [this.#root, this.#desk, this.#memory, this.#onChange] = [root, desk, memory, onChange];
    const repository = this.#part("repository");
    if (!repository.value) {
      const { url = "", pattern = this.#part("pattern").value } = memory.get("forge") ?? {};
      [repository.value, this.#part("pattern").value] = [url, pattern];
      root.querySelector("#send").addEventListener("input", () => {
        memory.set("forge", { url: repository.value, pattern: this.#part("pattern").value });
        this.#showLinks();
      });
    }
    for (const way of ["send", "download"]) {
      this.#part(way).addEventListener("click", ({ currentTarget }) => currentTarget.href && this.#handOver());
    }
    this.#part("copy").addEventListener("click", () => this.#copy());
    this.#part("forget").addEventListener("click", () => this.#dropHanded("Cleared."));
    // Another tab, or a page that Back has woken, may have changed the file.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#player && this.#load());
  }

  /** Take up this player's file. What was queued under a mistyped login comes along. */
  set player(login) {
    const [was, carried] = [this.#player, this.#file];
    this.#player = login;
    this.#load();
    if (was && was !== login && !this.#file.moves.length) {
      this.#memory.set(`file:${was}`, null);
      this.#keep(carried.moves, carried.path);
    }
  }

  add(title, keys) {
    const moves = [...this.#file.moves, { title, keys, isHanded: false }];
    const isTooMuch =
      moves.length > this.#desk.mostMoves || bytes(this.#text(moves)) > this.#desk.mostBytes;
    if (isTooMuch) {
      this.#tell("That is more than one file holds. Send these first, or shorten it.");
      this.#root.querySelector("#send").focus();
    } else {
      this.#keep(moves);
      this.#tell("");
    }
    return !isTooMuch;
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  #tell(news) {
    this.#part("news").textContent = news;
  }

  #text(moves = this.#file.moves) {
    return fileText(this.#player, moves.map(({ keys }) => keys));
  }

  #load() {
    this.#file = this.#memory.get(`file:${this.#player}`) ?? { path: null, moves: [] };
    if (this.#desk.landed.includes(this.#file.path)) this.#dropHanded("Your last file has landed.");
    this.#show();
  }

  // A file keeps its name until it is cleared, so sending it twice can't play it twice.
  #keep(moves, path = this.#file.path) {
    this.#file = { moves, path: moves.length ? (path ?? newPath(moves[0].keys.move)) : null };
    this.#memory.set(`file:${this.#player}`, this.#file);
    this.#show();
  }

  #handOver() {
    for (const move of this.#file.moves) move.isHanded = true;
    this.#memory.set(`file:${this.#player}`, this.#file);
    this.#part("handed").hidden = false;
  }

  #dropHanded(news) {
    const { moves } = this.#file;
    // With none handed over, the file was typed or copied by hand.
    const wasByHand = !moves.some(({ isHanded }) => isHanded);
    this.#keep(moves.filter(({ isHanded }) => !isHanded && !wasByHand), null);
    this.#tell(news);
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#text());
      this.#tell("Copied.");
    } catch {
      this.#part("text").select();
      this.#tell("The browser would not copy it. It is selected, for you to copy.");
    }
    this.#handOver();
  }

  #show() {
    const { moves, path } = this.#file;
    this.#part("empty").hidden = moves.length > 0;
    this.#part("ready").hidden = this.#part("tray").hidden = !moves.length;
    this.#part("several").hidden = moves.length < 2;
    this.#part("handed").hidden = !moves.some(({ isHanded }) => isHanded);
    this.#part("tray").textContent = `Send ${moves.length} Move${moves.length === 1 ? "" : "s"}`;
    this.#part("queue").replaceChildren(...moves.map((move) => this.#item(move)));
    this.#part("path").textContent = path;
    this.#part("text").value = this.#text();
    if (moves.length) this.#showLinks();
    this.#onChange(moves.length);
  }

  #item(move) {
    const { move: _name, game: _game, ...keys } = move.keys;
    const said = Object.entries(keys).map(([key, value]) => `${key}: ${value.yaml ? "…" : value}`);
    const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const remove = made("button", { type: "button", className: "il-plain", textContent: "Remove" });
    remove.setAttribute("aria-label", `Remove ${move.title}`);
    remove.addEventListener("click", () => {
      this.#keep(this.#file.moves.filter((other) => other !== move));
      this.#tell(`Removed ${move.title}.`);
      this.#root.querySelector("#send").focus({ preventScroll: true });
    });
    const item = made("li");
    item.append(made("b", { textContent: move.title }), remove);
    item.append(made("span", { className: "il-small", textContent: said.join(", ") }));
    return item;
  }

  #showLinks() {
    const [{ path }, text] = [this.#file, this.#text()];
    const repository = this.#part("repository").value.trim().replace(/(\.git)?\/*$/, "");
    const link = (content) =>
      repository +
      this.#part("pattern").value
        .replace("{path}", encodeURIComponent(path))
        .replace("{text}", encodeURIComponent(content));
    const fits = link(text).length <= this.#desk.longestLink;
    const isKnown = /^https?:\/\/[^\s?#]+\/[^\s?#]+$/.test(repository);
    if (isKnown) this.#part("send").href = link(fits ? text : "");
    else this.#part("send").removeAttribute("href");
    this.#part("trouble").textContent =
      isKnown && !fits ? "This is too long for a link. Copy it first, and paste it into the empty file." : "";
    Object.assign(this.#part("download"), {
      href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`,
      download: path.split("/").at(-1),
    });
  }
}
