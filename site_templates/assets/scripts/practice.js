// The practice page. The engine plays and draws the game; this passes on taps, and saves it.

import { startEngine } from "./engine/client.js";
import { memory } from "./memory.js";
import { fileText } from "./move-file.js";
import { PlayArea } from "./play/area.js";
import { find, parse } from "./play/dom.js";

/**
 * @typedef {object} Reply What each call of `browser/calls/practice.py` returns.
 * @property {string} login
 * @property {string} game The game in view.
 * @property {boolean} canUndo
 * @property {string[]} saved
 * @property {string} problem Why the action was refused, if it was.
 * @property {Record<string, string>} html The content of each element with `data-drawn`.
 */

/** @type {HTMLElement} */
const root = find(document, "practice");
const page = JSON.parse(root.dataset.practice ?? "");
const engine = startEngine(page.engine);
const storage = memory(`${page.ledger}:practice`);
const realPlayer = memory(page.ledger).get("player") ?? null;
/** @type {HTMLElement[]} */
const [areaRoot, report, problem] = ["area", "report", "problem"].map((name) => find(root, name));
const drawn = [...root.querySelectorAll("[data-drawn]")];
/** @type {PlayArea | undefined} */
let area;
let gameInView = "";

/** @type {import("./play/types.js").Outbox} */
const outbox = {
  isPractice: true,
  moves: [],
  draft: [],
  withdraw() {},
  add(move, first) {
    const moves = [...(first ? [first.keys] : []), move.keys, ...(move.further ?? [])];
    return act("play", { text: fileText(area?.login, moves) });
  },
};

root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a");
  if (areaRoot.contains(target)) return link && keepInPractice(event, link);
  const { call, args, game, form } = target.closest("button")?.dataset ?? {};
  if (call) tap(call, call === "start" ? { game: gameInView } : JSON.parse(args ?? "{}"));
  if (form) {
    const { move, ...keys } = JSON.parse(form);
    area?.open(game ?? null, move, keys);
  }
});

/** @type {HTMLFormElement} */
const todayForm = find(root, "today");
const choice = /** @type {HTMLSelectElement} */ (todayForm.elements.namedItem("login"));
if ([...choice.options].some(({ value }) => value === realPlayer)) choice.value = realPlayer;
todayForm.addEventListener("submit", (event) => {
  event.preventDefault();
  tap("start", { today: true, login: choice.value, game: gameInView });
});

openPage();

async function openPage() {
  const { game, change } = Object.fromEntries(new URLSearchParams(location.search));
  const saved = storage.get("game") ?? [];
  try {
    await engine.ready;
    const reply = await engine.call("practice.open_page", {
      saved,
      game,
      change,
      login: realPlayer,
    });
    // Otherwise a reload would start again.
    history.replaceState(history.state, "", location.pathname);
    await show(reply);
    for (const part of root.querySelectorAll("[data-started]")) part.removeAttribute("hidden");
    tell(reply.problem);
    const board = areaRoot.querySelector(`[data-stays-in-view="${reply.game}"]`);
    if (!reply.problem && !change) board?.scrollIntoView({ behavior: "instant" });
    area?.reopen();
  } catch (error) {
    tell(`Practice can't start. ${/** @type {Error} */ (error).message}`);
  }
  find(root, "loading").hidden = true;
}

/**
 * Do a button's action, unless the last one is still running.
 * @param {string} name
 * @param {object} args
 */
async function tap(name, args) {
  if (!root.hasAttribute("aria-busy")) tell(await act(name, args));
}

/**
 * Do an action and show its result. Return why it failed, or nothing.
 * @param {string} name
 * @param {object} args
 */
async function act(name, args) {
  root.setAttribute("aria-busy", "true");
  const goBack = ["play", "undo"].includes(name) ? placeInView() : null;
  try {
    /** @type {Reply} */
    const reply = await engine.call(`practice.${name}`, args);
    if (reply.problem && name === "play") return reply.problem;
    tell("");
    for (const entry of areaRoot.querySelectorAll("[data-offer]")) entry.removeAttribute("open");
    // The menu keeps a form that has the focus, even if its phase has ended.
    report.focus({ preventScroll: true });
    await show(reply);
    if (goBack?.()) return reply.problem;
    if (["play", "next_nday"].includes(name)) report.scrollIntoView();
    else scrollTo(0, 0);
    return reply.problem;
  } catch (error) {
    return `That could not be done. ${/** @type {Error} */ (error).message}`;
  } finally {
    root.removeAttribute("aria-busy");
  }
}

/**
 * A board that shows the result of each Move itself stays where it is on the screen. If one is in
 * view, return a function that scrolls back to it, and says whether it is still there.
 */
function placeInView() {
  for (const panel of areaRoot.querySelectorAll("[data-stays-in-view]")) {
    const { top, bottom } = panel.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) continue;
    return () => {
      const same = document.getElementById(panel.id);
      if (!same) return false;
      scrollBy({ top: same.getBoundingClientRect().top - top, behavior: "instant" });
      // It may be much shorter now, as when its game has ended.
      if (same.getBoundingClientRect().bottom < innerHeight / 2) same.scrollIntoView();
      return true;
    };
  }
  return null;
}

/** @param {Reply} reply */
async function show({ login, game, canUndo, saved, html }) {
  gameInView = game;
  storage.set("game", saved);
  for (const part of drawn)
    part.replaceChildren(parse(html[part.getAttribute("data-drawn") ?? ""]));
  find(root, 'call="undo"').disabled = !canUndo;
  if (area?.login !== login) {
    // The scripts of the old panels and forms belong to the old player.
    areaRoot.replaceChildren(parse("<div data-panels></div><div data-menu></div>"));
    area = new PlayArea(areaRoot, { engine, storage, outbox, firstGame: page.firstGame });
  }
  await area.setPlayer(login);
}

/** @param {string} text */
function tell(text) {
  problem.textContent = text;
  problem.hidden = !text;
  if (text) scrollTo(0, 0);
}

/**
 * A link to a form, or to trying a Change, is followed here and not in the real game.
 * @param {Event} event
 * @param {HTMLAnchorElement} link
 */
function keepInPractice(event, link) {
  const { move, change } = Object.fromEntries(new URLSearchParams(link.search));
  if (!move && !change) return;
  event.preventDefault();
  if (move) area?.openLinked(link.search);
  else tap("apply", { change });
}
