// The Play page: it joins the engine, the player, the forms and the outbox.

import { startEngine } from "../engine/client.js";
import { offerToRetry } from "../engine/retry.js";
import { memory } from "../memory.js";
import { coverSecrets } from "../secrets/cover.js";
import { forgetEndedDrafts, offerToForget } from "../secrets/device.js";
import { takeLinkedKey } from "../secrets/linked-key.js";
import { PlayArea } from "./area.js";
import { find } from "./dom.js";
import { askWhoIsPlaying } from "./login.js";
import { Outbox } from "./outbox.js";
import { OutboxView } from "./outbox-view.js";

const root = find(document, "page");
const page = JSON.parse(root.dataset.page);
const storage = memory(page.ledger);
forgetEndedDrafts(storage, page.progress);
const engine = startEngine(page.engine);
const outbox = new Outbox(engine, storage, page.engine.state.split("/").at(-1), page.landed);
const view = new OutboxView(root, outbox, storage, page);
let askForLogin = () => true;
const area = new PlayArea(document, {
  engine,
  storage,
  outbox,
  firstGame: page.firstGame,
  plainForms: page.forms,
  askForLogin: () => askForLogin(),
});

outbox.onChecking = () => view.showChecking();
outbox.onChange = async () => {
  view.show();
  await area.setPlayer(outbox.login);
};
// Another tab, or a page that Back has woken, may have changed the files.
addEventListener("storage", ({ key }) => key?.includes(":files:") && outbox.check());
addEventListener("pageshow", ({ persisted }) => persisted && outbox.check());
addEventListener("storage", ({ key }) => key?.includes(":player-keys:") && area.refresh());
offerToRetry(engine, () => outbox.check());
coverSecrets();
offerToForget(find(document, "forget-secrets"), storage, () => outbox.login);
showEngineStatus();

if (page.login) {
  const leave = find(document, "leave");
  const query = new URLSearchParams(location.search);
  if (query.has("me")) storage.set("player", page.login);
  query.delete("me");
  leave.search = query.toString();
  leave.addEventListener("click", () => storage.set("player", null));
  askForLogin = () => {
    storage.set("player", page.login);
    return true;
  };
  area.login = page.login;
  const keyNews = find(document, "key-news");
  takeLinkedKey(area, keyNews);
  addEventListener("hashchange", () => takeLinkedKey(area, keyNews));
  outbox.setPlayer(page.login);
  if (!openLinkedForm()) area.reopen();
} else {
  askForLogin = askWhoIsPlaying(storage, (login, goOn) => {
    area.login = login;
    outbox.setPlayer(login);
    if (goOn && !openLinkedForm()) area.open(null, find(root, "offer").dataset.offer);
  });
  if (outbox.login && !location.search) area.reopen();
}

/** Open the form that the address asks for, and take that out of the address. */
function openLinkedForm() {
  const { pathname, search, hash } = location;
  const isOpen = area.openLinked(search);
  history.replaceState(history.state, "", pathname + (isOpen ? "" : hash));
  return isOpen;
}

async function showEngineStatus() {
  const status = find(document, "engine-status");
  status.textContent = "The engine is loading. Previews appear when it is ready.";
  try {
    await engine.ready;
    await outbox.check();
    status.textContent = "";
    status.dataset.engineStatus = "ready";
  } catch (error) {
    const why = /** @type {Error} */ (error).message;
    status.textContent = `${why} You can still write and send Moves, without previews.`;
    status.dataset.engineStatus = "failed";
  }
}
