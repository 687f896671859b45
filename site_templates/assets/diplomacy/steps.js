// Stepping through the phases of a game. The page has every unit, centre and arrow once, and each
// step lists the numbers of its own. See the macro `stepper`.

import { writeAnchor } from "../scripts/address.js";
import "./map.js";

const LAYERS = ["centres", "units", "arrows"];

const root = /** @type {HTMLElement} */ (document.querySelector(".il-game-steps"));
/** @param {string} selector */
const query = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @param {string} name */
function shared(name) {
  const template = /** @type {HTMLTemplateElement} */ (query(`[data-shared="${name}"]`));
  return [...(template.content.firstElementChild?.children ?? [])];
}

const steps = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("section[data-year]")]);
const select = root.querySelector("select");
const marks = shared("marks");
const ground = query('[data-layer="ground"]');
const baseMaps = [ground, ...shared("base-maps").slice(1)].map((each) => [...each.children]);
let current = steps.length - 1;

/** @param {HTMLElement} step */
function draw(step) {
  ground.replaceChildren(...baseMaps[Number(step.dataset.ground)]);
  for (const layer of LAYERS) {
    const numbers = (step.dataset[layer] ?? "").split(" ").filter(Boolean);
    const copies = numbers.map((number) => marks[Number(number)].cloneNode(true));
    query(`[data-layer="${layer}"]`).replaceChildren(...copies);
  }
  const centres = /** @type {SVGElement[]} */ ([...query('[data-layer="centres"]').children]);
  const colours = new Map(centres.map(({ dataset }) => [dataset.province, dataset.colour]));
  for (const province of ground.querySelectorAll("path[data-province]")) {
    const colour = colours.get(province.getAttribute("data-province") ?? "");
    if (colour) province.setAttribute("data-colour", colour);
    else province.removeAttribute("data-colour");
  }
}

/**
 * Return the step that a button leads to. "Year back" goes to this year's first step, or from
 * there to last year's.
 * @param {string | null} way
 */
function target(way) {
  const last = steps.length - 1;
  const starts = [...steps.keys()].filter(
    (index) => steps[index].dataset.year !== steps[index - 1]?.dataset.year,
  );
  if (way === "year-back") return starts.filter((index) => index < current).pop() ?? 0;
  if (way === "year-on") return starts.find((index) => index > current) ?? last;
  return Math.min(last, Math.max(0, current + (way === "back" ? -1 : 1)));
}

/** @param {number} index */
function show(index) {
  current = index;
  draw(steps[index]);
  const words = [...steps[index].children].map((each) => each.cloneNode(true));
  query(".il-game-steps__shown").replaceChildren(...words);
  if (select) select.selectedIndex = index;
  for (const button of root.querySelectorAll("[data-go]")) {
    button.setAttribute("aria-disabled", String(target(button.getAttribute("data-go")) === index));
  }
}

/** @param {number} index */
function go(index) {
  show(index);
  writeAnchor(steps[index].id);
}

function followAddress() {
  const index = steps.findIndex((step) => `#${step.id}` === location.hash);
  show(index < 0 ? current : index);
  if (index >= 0) root.scrollIntoView();
}

for (const button of root.querySelectorAll("[data-go]")) {
  button.addEventListener("click", () => go(target(button.getAttribute("data-go"))));
}
select?.addEventListener("change", () => go(select.selectedIndex));
addEventListener("hashchange", followAddress);
root.querySelector(".il-game-steps__controls")?.removeAttribute("hidden");
query(".il-game-steps__shown").hidden = false;
query(".il-game-steps__all").hidden = true;
followAddress();
