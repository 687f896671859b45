// The panel for letters: a thread for each power, and the player's key.

import { find, latestOnly } from "../../scripts/play/dom.js";
import { handleKeys } from "../../scripts/secrets/key-controls.js";
import { Mailbox } from "./mailbox.js";
import { Thread } from "./thread.js";

const ABOUT = "Everyone sees who writes to whom. Only you and your reader can ever read the text.";
const NOT_LOADED = "Your letters could not be loaded. Reload the page.";

/**
 * @param {HTMLElement} element
 * @param {import("../../scripts/play/types.js").Context} context
 */
export function attach(element, context) {
  const [about, keyBox, list] = ["about", "key-box", "threads"].map((it) => find(element, it));
  const tell = handleKeys(keyBox, find(element, "status"), "diplomacy", context);
  /** @type {Map<string, Thread>} */
  const threads = new Map();
  /** @type {Mailbox | undefined} */
  let mailbox;
  let shownKey = "";

  /** @type {(mailbox: Mailbox, power: string) => Thread} */
  function threadOf(mailbox, power) {
    const known = threads.get(power);
    if (known) return known;
    const details = find(element, "thread").content.firstElementChild.cloneNode(true);
    const thread = new Thread(details, context, mailbox, power);
    threads.set(power, thread);
    list.append(details);
    return thread;
  }

  async function show() {
    /** @type {import("./mailbox.js").Overview} */
    const overview = await context.engine.call("letters.overview");
    if (mailbox?.login !== context.login) {
      mailbox = new Mailbox(context, overview);
      threads.clear();
      list.replaceChildren();
    }
    const own = Object.assign(mailbox, { overview });
    if (overview.keyHtml !== shownKey) keyBox.innerHTML = shownKey = overview.keyHtml;
    await own.download();

    const { titles, powers, closed } = overview;
    const isPlayed = (/** @type {string} */ power) =>
      powers.some((it) => it.power === power && !it.isCaretaker);
    const isUsed = (/** @type {string} */ power) => own.thread(power).length || own.draft(power);
    const shown = Object.keys(titles).filter((power) => isPlayed(power) || isUsed(power));
    const bots = powers.filter(({ power }) => !shown.includes(power)).map((it) => titles[it.power]);
    about.textContent = own.isComplete ? (shown.length ? ABOUT : closed) : NOT_LOADED;
    find(element, "caretakers").textContent = bots.length
      ? `Caretakers play ${new Intl.ListFormat("en-GB").format(bots)}, and read no letters.`
      : "";
    for (const power of shown) threadOf(own, power);
    await Promise.all([...threads.values()].map((thread) => thread.draw()));
  }

  const draw = latestOnly(async () => {
    list.setAttribute("aria-busy", "true");
    await show().catch((error) => tell(`Your letters could not be opened. ${error.message}`));
    list.removeAttribute("aria-busy");
  });
  context.onChange(draw);
  draw();
}
