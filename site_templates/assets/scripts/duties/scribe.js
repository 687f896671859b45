// A human Scribe's panel. It keeps the secret, and the engine draws the step that is due.

import { find, latestOnly } from "../play/dom.js";
import { secretDrafts } from "../sealed/drafts.js";
import { copyOrSelect } from "./copy.js";
import { randomDigits } from "./random.js";
import { attachStep } from "./scribe-step.js";

const REMOVE = "Without a copy of this secret, nobody can reveal orders sealed with it. Remove it?";

/**
 * @param {HTMLElement} element
 * @param {import("../play/types.js").Context} context
 */
export function attach(element, context) {
  const { engine, login, storage } = context;
  const [work, status] = [find(element, "work"), find(element, "status")];
  const { game, phaseName } = find(element, "game").dataset;
  const secretName = `scribe-secret:${login}`;
  let shown = "";
  let updateStep = async () => {};

  /** @param {string} text */
  function tell(text) {
    status.textContent = text;
    if (!element.contains(document.activeElement)) status.focus({ preventScroll: true });
  }

  const refresh = latestOnly(async () => {
    work.setAttribute("aria-busy", "true");
    const secret = storage.get(secretName) ?? null;
    const html = await engine.call("scribe.work", { game, secret });
    if (html !== shown) {
      work.innerHTML = shown = html;
      const [field, form] = [find(work, "secret"), find(work, "step")];
      if (field) field.value = secret;
      const drafts = secretDrafts(storage, phaseName, login);
      const step = { game, secret, drafts, tell };
      updateStep = form ? attachStep(form, step, context) : async () => {};
    }
    await updateStep();
    work.removeAttribute("aria-busy");
  });

  /** @type {(secret: string | null, news: string) => Promise<void>} */
  async function keep(secret, news) {
    storage.set(secretName, secret);
    shown = "";
    await refresh();
    tell(news);
  }

  async function copySecret() {
    const field = find(work, "secret");
    tell(await copyOrSelect("secret", field.value, field));
  }

  element.addEventListener("click", ({ target }) => {
    const { dataset } = /** @type {HTMLElement} */ (target);
    // Another tab may have made a secret meanwhile, and that one may be in use.
    if ("make" in dataset) keep(storage.get(secretName) ?? randomDigits(), "Copy your secret now.");
    else if ("copySecret" in dataset) copySecret();
    else if ("forget" in dataset && confirm(REMOVE)) keep(null, "The secret is removed.");
  });
  element.addEventListener("submit", async (event) => {
    if (event.target !== find(work, "paste")) return;
    event.preventDefault();
    const secret = find(work, "pasted").value.trim();
    const fault = await engine.call("scribe.check_secret", { game, secret });
    if (fault) tell(fault);
    else keep(storage.get(secretName) ?? secret, "This browser now keeps the secret.");
  });
  context.onChange(refresh);
  refresh();
}
