// The panel for letters. Each game has a thread for each power, and the player's key.

import { find, latestOnly } from "../../scripts/play/dom.js";
import { handleKeys } from "../../scripts/secrets/key-controls.js";
import { askForCopy } from "../../scripts/secrets/key-copies.js";
import { Mailbox } from "./mailbox.js";
import { Thread } from "./thread.js";

/**
 * @typedef {import("../../scripts/play/types.js").Context} Context
 * @typedef {import("./mailbox.js").Overview} Overview
 */

const ABOUT = "Everyone sees who writes to whom. Only you and your reader can ever read the text.";
const NOT_LOADED = "Your letters could not be loaded. Reload the page.";

/** @type {(panel: HTMLElement, name: string) => HTMLDetailsElement} */
const fromTemplate = (panel, name) => find(panel, name).content.firstElementChild.cloneNode(true);

/** The threads and the key of one game. */
class GameLetters {
  /** @type {Map<string, Thread>} */
  #threads = new Map();
  /** @type {Mailbox | undefined} */
  #mailbox;
  #shownKey = "";

  /**
   * @param {HTMLElement} panel
   * @param {HTMLElement} element The panel itself, or its part for an earlier game.
   * @param {Context} context
   */
  constructor(panel, element, context) {
    this.panel = panel;
    this.element = element;
    this.context = context;
    this.tell = handleKeys(find(element, "key-box"), find(element, "status"), "diplomacy", context);
  }

  /** Download and draw the letters. Return their mailbox. @param {Overview} overview */
  async show(overview) {
    const { element, context } = this;
    if (this.#mailbox?.login !== context.login) {
      this.#mailbox = new Mailbox(context, overview);
      this.#threads.clear();
      find(element, "threads").replaceChildren();
    }
    const mailbox = Object.assign(this.#mailbox, { overview });
    if (overview.keyHtml !== this.#shownKey) {
      find(element, "key-box").innerHTML = this.#shownKey = overview.keyHtml;
    }
    askForCopy(find(element, "key-box"), context);
    await mailbox.download();
    for (const power of mailbox.powers) {
      const isPlayed = overview.powers.some((it) => it.power === power && !it.isCaretaker);
      const isUsed = mailbox.thread(power).length || mailbox.draft(power);
      if (this.#threads.has(power) || !(isPlayed || isUsed)) continue;
      const details = fromTemplate(this.panel, "thread");
      this.#threads.set(power, new Thread(details, context, mailbox, power));
      find(element, "threads").append(details);
    }
    await Promise.all([...this.#threads.values()].map((thread) => thread.draw()));
    return mailbox;
  }

  /** The powers that have a thread. */
  get powers() {
    return [...this.#threads.keys()];
  }

  get unreadCount() {
    return this.powers.flatMap((power) => this.#mailbox?.unread(power) ?? []).length;
  }
}

/**
 * @param {HTMLElement} element
 * @param {Context} context
 */
export function attach(element, context) {
  const latest = new GameLetters(element, element, context);
  /** @type {Map<number, GameLetters>} */
  const earlierGames = new Map();
  let login = context.login;

  /** @param {Overview} overview */
  async function showLatest(overview) {
    const { isComplete } = await latest.show(overview);
    const { titles, powers, closed } = overview;
    const shown = latest.powers;
    const bots = powers.filter(({ power }) => !shown.includes(power)).map((it) => titles[it.power]);
    find(element, "about").textContent = isComplete ? (shown.length ? ABOUT : closed) : NOT_LOADED;
    find(element, "caretakers").textContent = bots.length
      ? `Caretakers play ${new Intl.ListFormat("en-GB").format(bots)}, and read no letters.`
      : "";
  }

  /** @param {number} contest */
  function addEarlier(contest) {
    const details = fromTemplate(element, "earlier-game");
    const game = new GameLetters(element, details, context);
    find(details, "game-title").textContent = `Your letters of game ${contest}`;
    details.addEventListener("toggle", draw);
    details.addEventListener("thread-drawn", () => {
      find(details, "game-unread").textContent = game.unreadCount ? `${game.unreadCount} new` : "";
    });
    find(element, "earlier-games").append(details);
    earlierGames.set(contest, game);
    return game;
  }

  async function show() {
    /** @type {Overview[]} */
    const [first, ...earlier] = await context.engine.call("letters.overview");
    if (login !== context.login) {
      login = context.login;
      earlierGames.clear();
      find(element, "earlier-games").replaceChildren();
    }
    await showLatest(first);
    for (const overview of earlier) {
      const game = earlierGames.get(overview.contest) ?? addEarlier(overview.contest);
      // The newest may have unread letters. Older ones are downloaded only when they are opened.
      if (overview !== earlier[0] && !game.element.hasAttribute("open")) continue;
      const { isComplete } = await game.show(overview);
      find(game.element, "fault").textContent = isComplete ? "" : NOT_LOADED;
    }
  }

  const draw = latestOnly(async () => {
    const list = find(element, "threads");
    list.setAttribute("aria-busy", "true");
    await show().catch((error) =>
      latest.tell(`Your letters could not be opened. ${error.message}`),
    );
    list.removeAttribute("aria-busy");
  });
  context.onChange(draw);
  draw();
}
