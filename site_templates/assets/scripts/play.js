// The Play page: who is playing, their forms and their outbox.

import { kindOf, MoveForm } from "./forms.js";
import { memory } from "./memory.js";
import { Outbox } from "./outbox.js";

const root = document.querySelector("[data-desk]");
const desk = JSON.parse(root.dataset.desk);
export const kept = memory(desk.ledger);
const asked = new URLSearchParams(location.search);

const forms = [...root.querySelectorAll("form[data-move]")].map((form) => new MoveForm(form, add, withdraw));
const formFor = (kind) => forms.find((form) => form.kind === kind);
const wantedGame = asked.get("game") === desk.firstGame ? null : asked.get("game");
const wantedKind = kindOf({ game: wantedGame, move: asked.get("move") });
// One of the ledger's Moves, such as `propose`, has the game among its keys.
const wanted = formFor(wantedKind) ?? forms.find((form) => form.kind === asked.get("move") && form.takes("game"));
for (const form of forms) form.first = formFor(form.needs);

const firsts = new Map(forms.map((form) => [form.kind, form.first]));
const places = [...forms.map((form) => form.place).filter(Boolean), ...JSON.parse(root.dataset.places ?? "[]")];
let queued = [[], []];
const followers = [...forms];
const refresh = () => followers.forEach((each) => each.follow(...queued));
export const outbox = new Outbox(root, { ...desk, firsts, places }, kept, (...moves) => {
  queued = moves;
  refresh();
});
// A form tells of the Move that it would bring with it, as that one is filled in.
root.addEventListener("change", refresh);
refresh();
const sender = desk.isSeated ? atSeat() : atDoor();

/** A Subgame's composer is told of the queued Moves, as a form is. */
export function enlist(composer) {
  followers.push(composer);
  composer.follow(...queued);
}

function add(form) {
  const login = sender();
  if (!login) return "";
  kept.set("player", login);
  if (form.lacksIt && form.first.holdsUp(form)) return "";
  return outbox.add(form.move, form.lacksIt && form.first.move);
}

function withdraw(form) {
  outbox.withdraw(form.place, `You have changed "${form.title}". Seal it again to send it.`);
}

/** The form that a link asks for, or else why there is none. */
function openWanted() {
  if (wanted) return wanted.open(asked);
  const reasons = [...root.querySelectorAll("[data-left-out]")];
  const reason = reasons.find(({ dataset }) => dataset.leftOut.split(",").includes(wantedKind));
  if (!reason) return;
  reason.hidden = false;
  reason.focus();
}

function atSeat() {
  outbox.player = desk.login;
  const leave = document.querySelector("[data-leave]");
  leave.search = location.search;
  leave.addEventListener("click", () => kept.set("player", null));
  openWanted();
  return () => desk.login;
}

function atDoor() {
  const door = document.querySelector("[data-newcomer]");
  const field = door.querySelector("input");
  const shape = new RegExp(`^(?:${field.dataset.shape})$`, "i");
  const typed = () => field.value.trim().match(shape)?.[1].toLowerCase();
  const seats = new Map();
  for (const seat of document.querySelectorAll("[data-seat]")) {
    seat.search = location.search;
    seat.addEventListener("click", () => kept.set("player", seat.dataset.seat));
    seats.set(seat.dataset.seat, seat.href);
  }

  // The engine foretold these Moves for a made-up login.
  const mentions = [...root.querySelectorAll(".il-forecast :is(p, span, b), .il-why, [data-left-out]")]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeValue?.includes(desk.login))
    .map((node) => [node, node.nodeValue]);
  const welcome = (login) => {
    outbox.player = login;
    for (const [node, text] of mentions) node.nodeValue = text.replaceAll(desk.login, login);
  };

  const known = kept.get("player");
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (seats.has(known) && !cameBack) location.replace(seats.get(known));
  else if (known && !seats.has(known)) {
    welcome((field.value = known));
    openWanted();
  }

  /** None, too, for someone who has a seat, and is sent to it. */
  const newcomer = () => {
    const login = typed();
    field.setCustomValidity(login ? "" : "Write your account's name: letters, digits and hyphens, with no spaces.");
    if (!field.reportValidity()) return null;
    kept.set("player", login);
    if (seats.has(login)) location.assign(seats.get(login));
    else welcome(login);
    return seats.has(login) ? null : login;
  };
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => typed() && newcomer());
  door.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!newcomer()) return;
    if (wantedGame || (wanted && !wanted.isClosed)) openWanted();
    else forms[0].open(asked);
  });
  door.querySelector("button").disabled = false;
  return newcomer;
}
