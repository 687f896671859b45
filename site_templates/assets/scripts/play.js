// The Play page: who is playing, their forms and their outbox.

import { MoveForm } from "./forms.js";
import { memory } from "./memory.js";
import { Outbox } from "./outbox.js";

const root = document.querySelector("[data-desk]");
const desk = JSON.parse(root.dataset.desk);
const kept = memory(desk.ledger);
const asked = new URLSearchParams(location.search);

const forms = [...root.querySelectorAll("form[data-move]")].map(
  (form) => new MoveForm(form, (title, keys) => isNamed() && outbox.add(title, keys)),
);
const outbox = new Outbox(root, desk, kept, (queued) => {
  for (const form of forms) form.follows = queued > 0;
});
const formFor = (move) => forms.find(({ name }) => name === move);
const isNamed = desk.player ? atSeat() : atDoor();

function atSeat() {
  kept.set("player", desk.player);
  outbox.player = desk.player;
  const leave = document.querySelector("[data-leave]");
  leave.search = location.search;
  leave.addEventListener("click", () => kept.set("player", null));
  formFor(asked.get("move"))?.open(asked);
  return () => true;
}

function atDoor() {
  const door = document.querySelector("[data-newcomer]");
  const field = door.querySelector("input");
  const shape = new RegExp(`^(?:${field.dataset.shape})$`, "i");
  const typed = () => field.value.trim().match(shape)?.[1].toLowerCase();
  const seats = new Map();
  for (const seat of document.querySelectorAll("[data-seat]")) {
    seat.search = location.search;
    seats.set(seat.dataset.seat, seat.href);
  }

  const known = kept.get("player");
  if (seats.has(known)) location.replace(seats.get(known));
  else if (known) outbox.player = field.value = known;

  /** False, too, for someone who has a seat, and is sent to it. */
  const isNewcomer = () => {
    const login = typed();
    field.setCustomValidity(login ? "" : "Write your account's name: letters, digits and hyphens, with no spaces.");
    if (!field.reportValidity()) return false;
    kept.set("player", login);
    if (seats.has(login)) location.assign(seats.get(login));
    else outbox.player = login;
    return !seats.has(login);
  };
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => typed() && isNewcomer());
  door.addEventListener("submit", (event) => {
    event.preventDefault();
    const wanted = root.querySelector(`form:not([data-closed])[data-move="${CSS.escape(asked.get("move"))}"]`);
    if (isNewcomer()) (formFor(wanted?.dataset.move) ?? forms[0]).open(asked);
  });
  door.querySelector("button").disabled = false;
  return isNewcomer;
}
