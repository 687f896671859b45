// Shows the outbox: the newest file, the ways to send it, and the files that went before.

import { sendLinks } from "../send-links.js";
import { create, find } from "./dom.js";
import { documentsOf } from "./outbox.js";

/**
 * @typedef {import("./files.js").Move} Move
 * @typedef {import("./files.js").MoveFile} MoveFile
 */

const NO_REPOSITORY = "Send needs the address of the game's repository. Type it above.";
const COPIED_TWICE =
  "You took back a file that you had handed over. If it was sent after all, both copies may play.";

export class OutboxView {
  #root;
  #outbox;
  #storage;
  #page;

  /**
   * @param {HTMLElement} root
   * @param {import("./outbox.js").Outbox} outbox
   * @param {import("./types.js").Storage} storage
   * @param {{longestLink: number, isBot: boolean}} page
   */
  constructor(root, outbox, storage, page) {
    this.#root = root;
    this.#outbox = outbox;
    this.#storage = storage;
    this.#page = page;
    if (!this.#part("repository").value) this.#askForTheForge();
    for (const way of ["send", "pull", "download"]) {
      const link = this.#part(way);
      link.addEventListener("click", () => {
        if (link.href) this.#handOver();
        else this.#part("repository").focus();
      });
    }
    this.#part("copy").addEventListener("click", () => this.#copy());
    this.#part("text").addEventListener("copy", () => this.#handOver());
  }

  /** Nothing can be sent while the engine checks a change. */
  showChecking() {
    this.#part("ways").inert = true;
    this.#root.setAttribute("aria-busy", "true");
  }

  show() {
    const { files, verdict, news, login, draft, canSend } = this.#outbox;
    const handed = files.handed;
    // Until there is a new Move to send, the last file stays in view, so that it can be sent again.
    const last = draft.length ? undefined : handed.at(-1);
    const moves = last?.moves ?? draft;
    this.#part("empty").hidden = files.all.length > 0;
    this.#part("ready").hidden = !files.all.length;
    this.#part("sender").textContent = login;
    this.#part("news").textContent = news;
    const listed = [...(last?.moves ?? []), ...files.draft];
    this.#part("queue").replaceChildren(
      ...(last?.moves ?? []).map((move) => this.#item(toldApart(move, listed))),
      ...files.draft.map((move, index) => this.#item(toldApart(move, listed), index)),
    );
    const notes = handed.map((file, index) =>
      this.#handedNote(file, file.path === last?.path, verdict?.handed[index]),
    );
    this.#part("handed").replaceChildren(...(last ? notes.splice(-1) : []));
    this.#part("earlier").replaceChildren(...notes);
    this.#showForecast();

    const isRefused = last ? Boolean(verdict?.handed.at(-1)) : !canSend;
    const canShow = moves.length > 0 && !isRefused && !this.#page.isBot;
    Object.assign(this.#part("ways"), { hidden: !canShow, inert: false });
    this.#part("trouble").textContent = this.#trouble();
    this.#part("text").value = canShow ? this.#outbox.textOf(moves) : "";
    if (canShow) this.#showLinks(last?.path ?? files.pathFor(""), moves);
    this.#root.removeAttribute("aria-busy");
  }

  /** @param {string} name */
  #part(name) {
    // A form may hold an element with the same attribute.
    return find(/** @type {Element} */ (this.#root.querySelector("#send")), name);
  }

  #trouble() {
    const { login, draft, verdict, canSend, hasEngine } = this.#outbox;
    if (this.#page.isBot) return `${login} is a seated bot, so nobody can send its Moves.`;
    if (!draft.length || verdict) return "";
    if (!canSend) return "These Moves can be sent once the engine has checked them.";
    const why = hasEngine ? "is still loading" : "is not running";
    return `The engine ${why}, so this file has not been checked. It will be when you send it.`;
  }

  #showForecast() {
    const { verdict, draft } = this.#outbox;
    const isCopy = draft.some(({ copyOf }) => copyOf);
    const warnings = [...(verdict?.warnings ?? []), ...(isCopy ? [COPIED_TWICE] : [])];
    const doubt = `This page can't try every outcome of the dice, and others might refuse ${verdict?.unproven}. A refused Move costs nothing.`;
    const changes = verdict?.changes.join(", ");
    const lead = verdict?.afterDice ? "With the dice that were tried" : "Afterwards";
    this.#part("tally").replaceChildren(
      ...warnings.map((text) =>
        create("p", { className: "il-caution" }, create("b", {}, "Beware. "), text),
      ),
      changes ? create("p", { className: "il-small" }, `${lead}: ${changes}.`) : "",
      verdict?.unproven ? create("p", { className: "il-small" }, doubt) : "",
    );
    const { length } = documentsOf(draft);
    const count = `${length} Move${length === 1 ? "" : "s"}`;
    const tray = /** @type {HTMLElement} */ (this.#root.querySelector(".il-tray"));
    const isWarned = warnings.length > 0 || draft.length < this.#outbox.files.draft.length;
    tray.hidden = !length;
    tray.textContent = `${isWarned ? "Beware: review" : "Review and send"} ${count}`;
    tray.classList.toggle("il-tray--warned", isWarned);
  }

  /**
   * @param {Move} move
   * @param {number} [index] Its place in the draft, if it is there.
   */
  #item({ title, said, leftOut }, index) {
    const { files } = this.#outbox;
    const remove = () => {
      files.draft = files.draft.filter((_, other) => other !== index);
    };
    return create(
      "li",
      { className: leftOut ? "il-left-out" : "" },
      create("b", {}, title),
      index === undefined ? "" : this.#button("Remove", `Removed ${title}.`, remove, title),
      create("span", { className: "il-small" }, said),
      leftOut ? create("span", { className: "il-why" }, `Left out of the file. ${leftOut}`) : "",
    );
  }

  /**
   * @param {MoveFile} file
   * @param {boolean} isInView
   * @param {string | null | undefined} refusal
   */
  #handedNote({ path, moves }, isInView, refusal) {
    const { files } = this.#outbox;
    const titles = moves.map(({ title }) => title).join(", ");
    const words = isInView
      ? "You have handed this over."
      : `Handed over earlier, and not yet landed: ${titles}.`;
    const takeBack = this.#button("I never sent it", "Its Moves are back.", () => files.takeBack());
    const forget = this.#button("Forget it", "Forgotten.", () => files.drop((it) => it === path));
    const ways = path === files.handed.at(-1)?.path ? [takeBack, " · ", forget] : [forget];
    const why = refusal ? ` It can't land now. ${refusal}` : "";
    return create("p", { className: "il-small" }, `${words}${why} `, ...ways);
  }

  /**
   * @param {string} text
   * @param {string} news
   * @param {() => void} act
   * @param {string} subject
   */
  #button(text, news, act, subject = "") {
    const onclick = async () => {
      if (this.#root.hasAttribute("aria-busy")) return; // The list is about to change.
      await this.#outbox.change(() => {
        act();
        this.#outbox.news = news;
      });
      /** @type {HTMLElement} */ (this.#root.querySelector("#send")).focus({ preventScroll: true });
    };
    const ariaLabel = subject ? `${text} ${subject}` : null;
    return create("button", { type: "button", className: "il-plain", ariaLabel, onclick }, text);
  }

  #askForTheForge() {
    const [repository, pattern] = [this.#part("repository"), this.#part("pattern")];
    [repository.value, pattern.value] = this.#storage.get("forge") ?? ["", pattern.value];
    if (!pattern.value) pattern.selectedIndex = 0;
    this.#part("ways").addEventListener("input", () => {
      this.#storage.set("forge", [repository.value, pattern.value]);
      this.show();
    });
  }

  /** @param {string} news */
  #handOver(news = "") {
    this.#outbox.files.handOver();
    this.#outbox.news = news;
    this.#root.setAttribute("aria-busy", "true");
    // The browser must first follow the link, or copy the text, as it is now.
    setTimeout(() => this.#outbox.check());
  }

  async #copy() {
    const text = this.#part("text");
    try {
      await navigator.clipboard.writeText(text.value);
      this.#handOver("Copied.");
    } catch {
      text.select();
      this.#part("news").textContent = "The browser would not copy it. Copy the selected text.";
    }
  }

  /**
   * @param {string} path
   * @param {Move[]} moves
   */
  #showLinks(path, moves) {
    const text = this.#outbox.textOf(moves);
    const typed = this.#part("repository").value;
    const repository = typed.trim().replace(/(\.git)?\/*$/, "");
    const file = { path, text, moves: documentsOf(moves).map(({ move }) => move) };
    const templates = JSON.parse(this.#part("pattern").value);
    const [first, other] = sendLinks(templates, repository, file, this.#page.longestLink);
    const isKnown = /^https?:\/\/[^\s?#]+\/[^\s?#]+$/.test(repository);
    for (const [name, way] of Object.entries({ send: first, pull: other })) {
      if (isKnown && way) this.#part(name).href = way.link;
      else this.#part(name).removeAttribute("href");
    }
    const tooLong = first.isTooLong ? "This is too long for a link." : "";
    this.#part("link-trouble").textContent = isKnown ? tooLong : NO_REPOSITORY;
    this.#part("path").textContent = path;
    this.#part("steps").textContent = first.steps;
    this.#part("other-way").hidden = !other;
    this.#part("pull-steps").textContent = other?.steps ?? "";
    Object.assign(this.#part("download"), {
      href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`,
      download: path.split("/").at(-1),
    });
  }
}

/**
 * Return the Move with its game in its title, if another game's Move has the same title.
 * @param {Move} move
 * @param {Move[]} listed
 * @returns {Move}
 */
function toldApart(move, listed) {
  const { title, keys } = move;
  const hasNamesake = listed.some((it) => it.title === title && it.keys.game !== keys.game);
  return hasNamesake && keys.game ? { ...move, title: `${title} (${keys.game})` } : move;
}
